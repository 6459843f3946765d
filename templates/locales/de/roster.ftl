roster-title = Klassenliste
roster-read = { $count ->
    [one] Aus { $file } wurde ein Name gelesen.
   *[other] Aus { $file } wurden { $count } Namen gelesen.
}
roster-columns = { $count ->
    [one] Jeder stammt aus Spalte { $columns }.
   *[other] Jeder setzt sich aus den Spalten { $columns } zusammen.
}
roster-header = Die Kopfzeile ist Zeile { $line }.
roster-no-header = Es gibt keine Kopfzeile.
roster-line = Zeile
roster-name = Name
roster-level = Stufe
roster-language = Sprache
roster-large-print = Großdruck
roster-yes = ja
roster-no = nein
roster-left-out = Ausgelassen
roster-why = Grund
roster-text = Text
roster-all-read = Keine Zeile wurde ausgelassen.

left-out-title = ein Titel
left-out-above-header = über der Kopfzeile
left-out-repeated-header = noch einmal die Kopfzeile
left-out-hidden = eine ausgeblendete Zeile
left-out-no-name = kein Name
left-out-error = ein Fehlerwert der Tabelle
left-out-number = eine Zahl oder ein Datum
left-out-summary = eine Summe oder ein Durchschnitt
left-out-test-pupil = ein Testkonto
left-out-staff = laut Rollenspalte eine erwachsene Person
left-out-remark = ein Titel oder eine Fußzeile
left-out-second-table = eine andere Tabelle
left-out-unwanted = auf Wunsch ausgelassen
