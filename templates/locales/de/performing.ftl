month-1 = Januar
month-2 = Februar
month-3 = März
month-4 = April
month-5 = Mai
month-6 = Juni
month-7 = Juli
month-8 = August
month-9 = September
month-10 = Oktober
month-11 = November
month-12 = Dezember

card-question-day = Ist dein Tag dabei?
card-question-month = Ist dein Monat dabei?
birthday-heading = Geburtstag erraten
birthday-think = Lass jemanden an den eigenen Geburtstag denken.
birthday-day = { $place ->
    [last] Karten { $first } bis { $last }: Addiere die letzte Zahl, wo der Tag dabei ist.
   *[first] Karten { $first } bis { $last }: Addiere die erste Zahl, wo der Tag dabei ist.
}
birthday-month = { $place ->
    [last] Ebenso für den Monat, Karten { $first } bis { $last }. Ihr letzter Monat zählt:
   *[first] Ebenso für den Monat, Karten { $first } bis { $last }. Ihr erster Monat zählt:
}
birthday-day-is = Tag:
birthday-month-is = Monat:
why-months = Die Monatskarten arbeiten ebenso, mit den Schlüsseln { $keys }: Januar steht für 1,
    Dezember für 12.
answers-days = Alle Tage
answers-months = Alle Monate

leaflet-title = { $title }: das Geheimnis
leaflet-effect = { $subject ->
    [birthday] Jemand denkt an den eigenen Geburtstag und sortiert { $count } Karten danach, ob er
        darauf steht. Du siehst keine Vorderseite und nennst das Datum.
    [item] Jemand wählt heimlich etwas und sortiert { $count } Karten danach, ob es darauf steht. Du
        siehst keine Vorderseite und nennst die Wahl.
   *[number] Jemand denkt an eine Zahl und sortiert { $count } Karten danach, ob sie darauf steht.
        Du siehst keine Vorderseite und nennst die Zahl.
}
leaflet-secret = Die Zeichen
leaflet-marks = Jede Karte hat eine Rosette in den Ecken der Rückseite und eine kleine unten auf der
    Vorderseite. Ein Blütenblatt ist hohl. Zähle im Uhrzeigersinn vom obersten an: Ist das erste
    hohl, ist es Karte 1, beim zweiten Karte 2. Lies auf der Rückseite eine der Ecken, die von dir
    weg zeigen; die Karte darf auch kopfüber liegen. Die Zahl unter jeder Rosette hier ist das, was
    die Karte zählt.
leaflet-letters = Die Buchstaben finden eine Lüge und stehen nicht auf den Karten: Lerne sie, oder
    halte dieses Beiblatt verdeckt bereit.
leaflet-two-sums = Die ersten { $days } sind für den Tag, die anderen für den Monat.
leaflet-method = So geht es
leaflet-ask = Gib die Karten aus der Hand und lass mischen. Die mit dem Gewählten werden verdeckt
    nebeneinander gelegt: Das sind die Ja-Karten.
leaflet-ask-ternary = Gib die Karten aus der Hand und lass mischen. Die mit dem Gewählten werden
    verdeckt in zwei Reihen gelegt: eine mit Kreis, eine ohne. Das sind die Ja-Karten.
leaflet-ask-lie = Gib die Karten aus der Hand und lass mischen. Die mit dem Gewählten werden
    verdeckt nebeneinander gelegt: Das sind die Ja-Karten. Bei einer Karte darf geschummelt werden.
leaflet-mend = Korrigiere diese Antwort. Ist alles gerade, wurde nicht gelogen.
leaflet-add = { $subject ->
    [birthday] Lies die Zeichen der Ja-Karten. Addiere die für den Tag, dann die für den Monat: Das
        ist das Datum.
    [item] Lies die Zeichen der Ja-Karten und addiere ihre Werte. Die Liste der Summen nennt das
        Gewählte.
   *[number] Lies die Zeichen der Ja-Karten und addiere ihre Werte. Das ist die gedachte Zahl.
}
leaflet-patter = Der Vortrag
leaflet-opening = Zu Beginn: „Ein Gedanke ist leise, bis man ihn wiederholt. Jedes Mal, wenn du
    deinen auf einer Karte siehst, wird er ein wenig lauter.“
leaflet-sorting = Beim Sortieren: „Lass dir Zeit und sieh dir jede Zeile an. Ich drehe mich um. Lege
    die Karten verdeckt hin, damit ich nichts sehen kann.“
leaflet-ending = Beim Lesen der Zeichen: „Jetzt leg die Hände darauf und sieh mich an. Sag es dir
    noch einmal, ganz still. Da ist es!“
leaflet-advice = Addiere, bevor die Karten bedeckt sind, und sieh sie dann nicht mehr an. Warte
    kurz, ehe du sprichst, und zeige den Trick denselben Leuten nur einmal.
leaflet-sums = Die Summen
