## The mark book.

book-refusal = Geben Sie eine Punktzahl von 0 bis zur Höchstpunktzahl dieser Teilaufgabe ein (siehe
    oben). Bei Abwesenden bleibt die Zeile leer.

## The teacher's report.

marks-title = { $title }: Auswertung
marks-attendance = Bewertet: { $present }. Abwesend: { $absent }.
marks-overall = Die Anwesenden haben zusammen { $percent } % der Punkte erreicht.
marks-percent = { $percent } %
marks-teach-next = Das sollten Sie wiederholen
marks-lost-by = Hier gab es bei { $weak } von { $pupils } Punktabzug.
marks-none-lost = Niemand hat Punkte verloren. Die Klasse ist bereit für Schwierigeres.
marks-of-pupils = { $weak } von { $pupils }
marks-by-kind = Nach Aufgabentyp
marks-by-level = Nach Stufe
marks-by-pupil = Einzelergebnisse
marks-chart = Der Anteil der Punkte, den die Klasse bei jedem Aufgabentyp erreicht hat.
marks-own-questions = Aufgaben der Lehrkraft
marks-absent = abwesend
marks-blank = Nicht bewertet, zählt als 0: { $parts }
column-name = Name
column-level = Stufe
column-share = Anteil
column-pupils = Lernende
column-lost-marks = Lernende mit Punktabzug
column-weakest = Schwächster Typ
column-work-on = Noch zu üben

## A pupil's slip.

slips-title = { $title }: Rückmeldezettel
slips-foot = Einseitig drucken und an den gestrichelten Linien schneiden.
slip-well = Das war gut:
slip-all = Alles. Du hast die volle Punktzahl!
slip-begun = Hier hast du schon Punkte geholt:
slip-nothing-yet = Diesmal war es schwer für dich. Die Beispiele unten helfen dir beim Einstieg.
slip-work-on = Das solltest du üben:
slip-example = Beispiel mit Lösung: { $title }
