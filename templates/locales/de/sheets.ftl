purpose-homework = Hausaufgabe
purpose-test = Test
sheet-version = Gruppe { $letter }
sheet-score = Punkte
sheet-marks = In eckigen Klammern steht, wie viele Punkte es gibt.
sheet-hint = Tipp:
sheet-extension = Zum Knobeln: { $title }
sheet-extra = Aufgabe
row-cards = Karte
row-worths = Wert
game-shortest = Ein kürzestes Spiel
game-longest = Ein längstes Spiel

key-seed = Code der Zufallsauswahl: { $seed }.
key-seed-open = Nicht an die Klasse weitergeben: Er ergibt wieder diese Blätter und alle
    Hausaufgaben und Tests mit demselben Code.
key-seed-sealed = Nicht an die Klasse weitergeben. Nur mit diesem Code lässt sich ein Blatt aus
    seiner Kennung neu erzeugen.
key-total = { $marks ->
    [one] 1 Punkt
   *[other] { $marks } Punkte
}
key-pupils = Ausgeteilt an: { $names }
key-each = { $marks }: je 1
key-step = 1 Punkt für:
key-working = Lösungsweg:
key-answer = Lösung:
column-marks = Punkte

kinds-title = Aufgabentypen
kinds-how = Wähle die Typen mit ihrem Namen, auf Wunsch mit Anzahl: mystery-binary:10,flip-moves:2
column-kind = Typ
column-levels = Stufen
column-task = Aufgabe

spoken-digits = { $digits } Binärziffern, von links.
spoken-worths = Ihre Stellenwerte: { $worths }.
spoken-marked-digit = Die { $place }. Ziffer ist markiert.
spoken-dots = { $dots ->
    [one] 1 Punkt
   *[other] { $dots } Punkte
}
spoken-room = Es folgen leere Reihen für die Züge.

rules-of-binary = So funktionieren Binärzahlen
rules-of-mystery = So geht der Trick
rules-of-flip = So wird gespielt
rules-of-flipflop = So spielt ihr zu zweit

binary-step-cards = Die Karte ganz rechts hat 1 Punkt. Nach links werden es immer doppelt so viele.
binary-step-dots = Zähle nur die Punkte, die du siehst. Sie ergeben eine Zahl.
binary-step-digits = Siehst du die Punkte einer Karte, schreibe 1, sonst 0. Das ist eine Binärzahl!
binary-step-boxes = Ohne Karten zählen die Kästchen von rechts 1, 2, 4, 8, … Addiere alle mit einer
    1.
binary-step-bits = Eine Binärzahl hat nur die Ziffern 0 und 1. Jede Ziffer heißt Bit.
binary-step-places = Die Stellenwerte sind von rechts 1, 2, 4, 8, … Sie verdoppeln sich immer.
binary-step-read = Binärzahl lesen: Addiere die Stellenwerte, bei denen eine 1 steht.
binary-step-write = Binärzahl schreiben: Ziehe den größten Stellenwert ab, der passt. Mache mit dem
    Rest weiter.
binary-step-add = Addiere schriftlich von rechts. 1 + 1 ergibt 0, Übertrag 1; 1 + 1 + 1 ergibt 1,
    Übertrag 1.
binary-step-shift = Beim Verschieben rücken alle Ziffern nach links oder rechts. Freie Stellen
    werden 0.
binary-step-hex = Im Hexadezimalsystem steht eine Ziffer für vier Bits: 0 bis 9, dann A bis F für 10
    bis 15. Die Stellenwerte sind von rechts 1, 16, 256, …
binary-in-brief = Die Stellenwerte sind von rechts 1, 2, 4, 8, … Addiere alle, bei denen eine 1
    steht.
binary-example-1 = Du siehst { $terms } = { $number } Punkte. Als Binärzahl schreibst du { $number }
    also { $binary }.
binary-example-2 = { $number } = { $terms }. An diese Stellen kommt eine 1, an die anderen eine 0.
    Aus { $number } wird die Binärzahl { $binary }.
binary-example-3 = Die Überträge stehen über den Spalten. Probe: { $sum } = { $number } und
    { $terms } = { $number }. Hexadezimal ist das { $hex }.

mystery-step-trick = Lies Gedanken! Jemand denkt sich eine Zahl und sagt, auf welchen Karten sie
    steht.
mystery-step-keys = Die erste Zahl jeder Karte ist ihr Schlüssel. Die Schlüssel verdoppeln sich: 1,
    2, 4, 8, …
mystery-step-add = Addiere die Schlüssel der genannten Karten. Das ergibt die gedachte Zahl.
mystery-step-binary = Schreibe 1 für „ja“ und 0 für „nein“, vom größten Schlüssel an. Das ist die
    Binärzahl.
mystery-step-sums = Jede Zahl steht genau auf den Karten, deren Schlüssel zusammen diese Zahl
    ergeben.
mystery-step-other-keys = Es geht auch mit anderen Schlüsseln, wenn jede Zahl nur eine erlaubte
    Zerlegung hat.
mystery-in-brief = Jemand sagt dir, auf welchen Karten seine Zahl steht. Die erste Zahl jeder Karte
    ist ihr Schlüssel: 1, 2, 4, 8, … Addiere die Schlüssel dieser Karten.
mystery-example-1 = Die gedachte Zahl steht auf den Karten { LIST($on, last: "und") }. Addiere die
    Schlüssel: { $sum } = { $number }. Es ist die { $number }!
mystery-example-2 = Die Zahl steht auf den Karten { LIST($on, last: "und") }, also ist sie { $sum }
    = { $number }. Die Antworten von Karte 4 bis Karte 1 ergeben { $binary }.
mystery-example-3 = Zerlege { $number }. Nimm immer den größten Schlüssel, der passt: { $terms }.
    Die Zahl steht also auf den Karten { LIST($on, last: "und") } und lautet binär { $binary }.

flip-step-sides = Karten liegen in einer Reihe. 1 heißt: Die Karte ist verdeckt. 0 heißt: Sie liegt
    offen.
flip-step-choose = Wähle bei jedem Zug eine verdeckte Karte.
flip-step-turn = Drehe sie um und, wenn es eine gibt, die Karte rechts daneben. Spiele, bis alle
    offen liegen.
flip-step-count = Über jeder Karte steht ihr Wert. Die verdeckten ergeben zusammen den Wert der
    Reihe.
flip-step-move = Ein Zug: Wähle eine verdeckte Karte und drehe sie um. Liegt rechts daneben eine
    Karte, drehe auch diese um. Das Spiel endet, wenn alle offen liegen.
flip-step-value = Die Karten zählen von rechts 1, 2, 4, 8, … Die verdeckten ergeben den Wert der
    Reihe.
flip-step-end = Eine Reihe ist also eine Binärzahl. Beobachte, wie jeder Zug sie verändert.
flip-step-measure = Für einen Beweis: Miss die Reihe und prüfe, wie ein Zug dieses Maß ändern kann.
flip-in-brief = 1 heißt verdeckt, 0 offen. Ein Zug: Drehe eine verdeckte Karte um und, falls
    vorhanden, die Karte rechts daneben. Die Werte der verdeckten Karten ergeben den Wert der Reihe.
flip-example-1 = Die erste Reihe hat den Wert { $terms } = 5. Der Pfeil zeigt auf die gewählte
    Karte. Nach zwei Zügen liegen alle Karten offen.
flip-example-2 = Die erste Reihe hat den Wert { $terms } = 11. Die umgedrehten Karten sind umrahmt.
    Im ersten Zug wird Karte 1 aufgedeckt und Karte 2 verdeckt.
flip-example-3 = Die Werte sind { $values }. Du kannst auch die verdeckten Karten zählen: 3, 3 und
    2. Die letzte Karte wird allein umgedreht.

flipflop-step-sides = Die Karten sind auf einer Seite blau ({ initial-B }), auf der anderen rot
    ({ initial-R }). { player-first } beginnt, dann zieht { player-second }, immer abwechselnd.
flipflop-step-choose = Wähle eine blaue Karte. Rechts von ihr müssen mindestens zwei Karten liegen.
flipflop-step-turn = Drehe diese Karte und die nächsten beiden um. Aus Blau wird Rot, aus Rot wird
    Blau.
flipflop-step-move = Ein Zug: Wähle eine blaue Karte. Drehe sie und die beiden Karten rechts daneben
    um. Die letzten beiden Karten kannst du also nie wählen.
flipflop-step-end = Wer nicht mehr ziehen kann, verliert.
flipflop-step-best = Optimal spielen heißt: möglichst schnell gewinnen oder möglichst spät
    verlieren.
flipflop-step-invariant = Eine Invariante bleibt bei jedem Zug gleich oder ändert sich immer auf
    dieselbe Weise. Sie kann schon vor dem Spiel verraten, wer gewinnt.
flipflop-in-brief = Wer am Zug ist, dreht eine blaue Karte ({ initial-B }) und die nächsten beiden
    um. Die letzten beiden darf man nicht wählen. Wer nicht ziehen kann, verliert.
flipflop-example-1 = Der Pfeil zeigt auf die gewählte Karte. Am Ende sind die Karten 1 und 2 rot.
    { player-second } kann nicht mehr ziehen, also gewinnt { player-first }.
flipflop-example-2 = Beide haben nur einen möglichen Zug. Dann sind die Karten 1 und 2 rot, und
    { player-first } kann nicht ziehen. { player-second } gewinnt nach 2 Zügen.
flipflop-example-3 = Mit Karte 1 gewinnt { player-first } sofort, mit Karte 2 erst nach 3 Zügen.
    Karte 1 ist also der optimale Zug.

binary-dots = Zähle die Punkte
binary-dots-about = Eine Zahl von Punktekarten ablesen
binary-dots-stem = Bei manchen Karten siehst du die Punkte.
binary-dots-hint = Zähle Karte für Karte. Addiere dann.
binary-dots-answer = { $binary } = { $number }
binary-dots-working = { $terms } = { $number }.

binary-place = Ändere eine Ziffer
binary-place-about = Mit dem Stellenwert eine Ziffer ändern
binary-place-stem = Diese Ziffern ergeben { $number }. Ändere die Ziffer am Pfeil.
binary-place-hint = Wie viel ist ihre Stelle wert?
binary-place-answer = { $changed }
binary-place-working = Ihre Stelle ist { $worth } wert, und { $sum } = { $changed }.

binary-read = Lies die Zahl
binary-read-about = Eine Binärzahl ins Zehnersystem umwandeln
binary-read-stem = Hier steht eine Binärzahl.
binary-read-hint = Stellen mit einer 0 zählen nicht mit.
binary-read-answer = { $number }
binary-read-working = { $terms } = { $number }.

binary-write = Schreibe als Binärzahl
binary-write-about = Eine Zahl aus dem Zehnersystem in eine Binärzahl umwandeln
binary-write-stem = Zerlege { $number } in die Zahlen 1, 2, 4, 8, … Nimm keine doppelt.
binary-write-hint = Beginne mit der größten, die passt.
binary-write-answer = { $binary }
binary-write-working = Nimm immer den größten Stellenwert, der passt. Führende Nullen dürfen fehlen.

binary-count = Zähle weiter
binary-count-about = Im Binärsystem weiterzählen
binary-count-stem = Die Zahl wird in jeder Zeile um 1 größer.
binary-count-hint = Suche von rechts die erste 0. Sie wird zur 1. Alle Ziffern rechts davon werden
    0.
binary-count-answer = { $rows }
binary-count-working = Das sind die Zahlen { $values }.

binary-add = Addiere Binärzahlen
binary-add-about = Zwei Binärzahlen mit Übertrag addieren
binary-add-stem = Addiere die beiden Zahlen.
binary-add-hint = Schreibe jeden Übertrag über die nächste Spalte.
binary-add-answer = { $binary } = { $number }
binary-add-working = Die Überträge stehen über den Spalten. Die Summe ist { $terms } = { $number }.

binary-shift = Verschiebe die Ziffern
binary-shift-about = Ziffern verschieben und die Wirkung beschreiben
binary-shift-stem = Verschiebe alle Ziffern um { $places ->
        [one] eine Stelle
       *[other] { $places } Stellen
    } nach { $direction ->
        [left] links
       *[right] rechts
    }.
binary-shift-hint = Wie ändert sich der Stellenwert jeder 1?
binary-shift-answer = { $binary } = { $changed }
binary-shift-working = Mit jeder Stelle { $direction ->
        [left] verdoppelt
       *[right] halbiert
    } sich der Wert jeder 1. { $number } und { $changed } unterscheiden sich um den Faktor
    { $factor }.

binary-hex = Hexadezimalzahlen
binary-hex-about = Hexadezimalzahlen schreiben und lesen
binary-hex-stem = Beim Programmieren schreibt man lange Binärzahlen hexadezimal.
binary-hex-hint = Fasse je vier Bits zusammen.
binary-hex-answer = { $digits }; { $number }
binary-hex-working = (a) Die Vierergruppen sind { $groups }. (b) { $sum } = { $number }.

binary-bits = Wie viele Bits?
binary-bits-about = Bestimmen, wie viele Binärziffern eine Zahl braucht
binary-bits-stem = Du willst { $number } als Binärzahl schreiben. Jede Ziffer heißt Bit.
binary-bits-hint = Verdopple von 1 an, bis du darüber liegst.
binary-bits-answer = { $bits } Bits; { $reach }
binary-bits-working = Mit { $fewer } Bits kommt man nur bis { $fewer_reach }, mit { $bits } Bits bis
    { $reach }.

binary-message = Ein Geheimwort
binary-message-about = Ein Wort entschlüsseln; auf Stufe 3 in ASCII
binary-message-stem = Jede Zeile ist die Nummer eines Buchstabens.
binary-message-hint = Lies das Wort von oben nach unten.
binary-message-answer = { $word }
binary-message-working = A hat die Nummer { $first }, dann geht es nach dem Alphabet weiter.

binary-negative = Negative Zahlen
binary-negative-about = Negative Zahlen im Zweierkomplement lesen und schreiben
binary-negative-stem = So speichern Computer negative Zahlen in acht Bits: Das Bit ganz links hat
    den Stellenwert −128, die anderen wie gewohnt 64, 32, …
binary-negative-hint = Zu (b): Wie viel musst du zu −128 addieren?
binary-negative-answer = −{ $read }; { $binary }
binary-negative-working = (a) −128 + { $read_terms } = −{ $read }. (b) −128 + { $terms } =
    −{ $size }.

mystery-number-about = Eine Zahl aus den Karten bestimmen, auf denen sie steht
mystery-number-stem = Jemand sucht seine Geheimzahl auf jeder Karte und sagt „ja“ oder „nein“.
mystery-number-hint = Nur „ja“ zählt.

mystery-cards-about = Die Karten finden, auf denen eine Zahl steht
mystery-cards-stem = Zerlege { $number } in verschiedene Schlüssel.
mystery-cards-hint = Beginne mit dem größten, der passt.

mystery-binary-about = Von den Schlüsseln einer Zahl zu ihren Binärziffern kommen
mystery-binary-stem = Schreibe { $number } als Summe verschiedener Schlüssel. Binär bekommt jeder
    benutzte Schlüssel eine 1, jeder andere eine 0.
mystery-binary-hint = { mystery-cards-hint }

mystery-gaps-about = Fehlende Zahlen auf einer Karte ergänzen
mystery-gaps-stem = Diese Zahlen stehen nacheinander auf der Karte mit dem Schlüssel { $key }.
mystery-gaps-hint = Suche das Muster.

mystery-misprint-about = Die falsche Zahl auf einer Karte finden
mystery-misprint-stem = Diese Zahlen stehen nacheinander auf der Karte mit dem Schlüssel { $key }.
    Eine ist falsch.
mystery-misprint-hint = Wo stimmt das Muster nicht?

mystery-fibonacci-about = Eine Zahl auf Fibonacci-Karten eintragen
mystery-fibonacci-stem = Hier ist jeder Schlüssel die Summe der beiden vorigen. Zerlege { $number }
    in verschiedene Schlüssel. Nimm nie zwei benachbarte.
mystery-fibonacci-hint = Beginne mit dem größten, der passt.

mystery-ternary-about = Eine Zahl mit Karten im Dreiersystem bestimmen
mystery-ternary-stem = Hier sind manche Zahlen eingekreist. Hat die Geheimzahl einen Kreis, zählt
    der Schlüssel der Karte doppelt.
mystery-ternary-hint = Schreibe ihn dann zweimal auf.

mystery-range-about = Bestimmen, wie viele Karten ein größerer Satz braucht
mystery-range-stem = Der Trick soll mit jeder Zahl von 1 bis { $max } klappen. Die Schlüssel
    verdoppeln sich weiter.
mystery-range-hint = Addiere die Schlüssel, bis es reicht.

mystery-why-about = Erklären, warum der Trick immer gelingt
mystery-why-stem = Warum gibt es nur eine Zerlegung von { $number } in verschiedene Schlüssel?
mystery-why-hint = Geht es ohne { $key }?

mystery-lie-about = Eine Lüge mit Prüfkarten entlarven
mystery-lie-stem = Nicht alle Karten haben einen Schlüssel. Ohne Lüge steht jeder Buchstabe auf
    einer geraden Anzahl von Ja-Karten. Doch eine Antwort ist gelogen.
mystery-lie-hint = Nur die Buchstaben dieser Karte fallen auf.

mystery-count = Wie viele Zahlen?
mystery-count-about = Zahlen zählen, die auf mehreren Karten zugleich stehen
mystery-count-stem = { $cards } Karten mit den Schlüsseln 1, 2, 4, … reichen für die Zahlen 1 bis
    { $max }.
mystery-count-hint = Jede Zahl ist eine Folge aus „ja“ und „nein“.
mystery-count-answer = { $on_all }; { $on_exactly }
mystery-count-working = (b) { part-on-all-why-1 } (c) { part-on-exactly-answer }

flip-read = Der Wert einer Reihe
flip-read-about = Den Wert einer Reihe berechnen
flip-read-stem = Berechne den Wert dieser Reihe.
flip-read-hint = Nur Karten mit einer 1 zählen.
flip-read-answer = { $value }
flip-read-working = Offene Karten zählen nicht mit.

flip-card-about = Die gewählte Karte nennen
flip-card-stem = Ein Zug hat aus der ersten Reihe die zweite gemacht.
flip-card-hint = Suche die umgedrehten Karten.

flip-moves-about = Vorgegebene Züge ausführen und die Werte der Reihen berechnen
flip-moves-stem = Wähle nacheinander die Karten { LIST($moves, last: "und") }.
flip-moves-hint = Schreibe ab, was gleich bleibt.

flip-follow-about = Entscheiden, ob eine Reihe auf eine andere folgen kann
flip-follow-stem = Jemand sagt: „Ein Zug macht aus der ersten Reihe die zweite.“
flip-follow-hint = Welche Karten sind anders?

flip-gaps-about = Fehlende Reihen zwischen vorgegebenen finden
flip-gaps-stem = Von Reihe zu Reihe ist es genau ein Zug.
flip-gaps-hint = Probiere alle Züge aus.

flip-finish = Schnell ans Ziel
flip-finish-about = Ein Spiel mit möglichst wenigen Zügen beenden
flip-finish-stem = Decke alle Karten mit möglichst wenigen Zügen auf.
flip-finish-hint = Beginne links.
flip-finish-answer = { $shortest } Züge
flip-finish-working = Die erste verdeckte Karte von links wird nur umgedreht, wenn man sie wählt.
    Die Reihenfolge der Züge ändert das Ergebnis nicht. Am schnellsten geht es also, wenn man immer
    diese Karte wählt.

flip-extremes-about = Das kürzeste und das längste Spiel finden
flip-extremes-stem = Spiele von dieser Reihe aus zweimal bis zum Ende.
flip-extremes-hint = Wähle einmal immer links, einmal immer rechts.

flip-proof-about = Beweisen, dass jedes Spiel endet
flip-proof-stem = In einer Reihe aus { $cards } Karten hat Karte { $card } den Wert { $worth }, die
    Karte rechts daneben den Wert { $neighbour }. Du wählst Karte { $card }.
flip-proof-hint = Welche Karten zählen vor dem Zug, welche danach?

flip-parity = Gerade oder ungerade?
flip-parity-about = Mit der Anzahl der verdeckten Karten argumentieren
flip-parity-stem = Von dieser Reihe aus wird bis zum Ende gespielt.
flip-parity-hint = Wie kann ein Zug die Anzahl der verdeckten Karten ändern?
flip-parity-answer = { $down }; { part-parity-answer }
flip-parity-working = { part-parity-why-1 } { part-parity-why-2 }

flip-weight = Das längste Spiel
flip-weight-about = Beweisen, wie lang das längste Spiel ist
flip-weight-stem = Gib den Karten von rechts die Gewichte 1, 2, 3, 4, … Eine Reihe wiegt so viel wie
    ihre verdeckten Karten zusammen.
flip-weight-hint = Die nächste Karte ist offen, verdeckt oder fehlt.
flip-weight-answer = { $weight }
flip-weight-working = (a) { $places } = { $weight }. (b) { part-lighter-1 } { part-lighter-2 } (c)
    { part-longest-game-1 } { part-longest-game-2 }

flipflop-legal-about = Alle wählbaren Karten nennen
flipflop-legal-stem = Du bist am Zug. Die Karten liegen so.
flipflop-legal-hint = Nicht jede blaue Karte ist erlaubt.

flipflop-card = Welche Karte?
flipflop-card-about = Die gewählte Karte nennen
flipflop-card-stem = Ein Zug hat aus der ersten Reihe die zweite gemacht.
flipflop-card-hint = Suche die drei umgedrehten Karten.
flipflop-card-answer = Karte { $card }
flipflop-card-working = Es ist die linke der drei umgedrehten Karten.

flipflop-moves = Führe die Züge aus
flipflop-moves-about = Vorgegebene Züge ausführen
flipflop-moves-stem = Wähle nacheinander die Karten { LIST($moves, last: "und") }.
flipflop-moves-hint = Drehe immer drei um.
flipflop-moves-answer = { $rows }
flipflop-moves-working = Jeder Zug dreht die gewählte Karte und die nächsten beiden um.

flipflop-winner-about = Zu Ende spielen und sagen, wer gewinnt
flipflop-winner-stem = { player-first } beginnt. Beide wählen immer die erste erlaubte Karte von
    links.
flipflop-winner-hint = Wer zieht zuletzt?

flipflop-table-about = Eine Tabelle der Gewinn- und Verluststellungen ergänzen
flipflop-table-stem = Die Farben der letzten beiden Karten (–) sind egal. Du bist am Zug. Führt ein
    Zug zu einer Verluststellung ({ initial-lost }), hast du eine Gewinnstellung ({ initial-won }),
    sonst eine Verluststellung.
flipflop-table-hint = Beginne links oben und gehe spaltenweise vor.

flipflop-fastest-about = Den Zug finden, der am schnellsten gewinnt
flipflop-fastest-stem = { player-first } beginnt und will schnell gewinnen, { player-second }
    möglichst spät verlieren.
flipflop-fastest-hint = Lass { player-second } möglichst wenig Auswahl.

flipflop-scores-about = Länge und Punktestand bei optimalem Spiel bestimmen
flipflop-scores-stem = { player-first } beginnt, beide spielen optimal. Es gibt 20 Punkte: Wer
    verliert, bekommt 1 Punkt für jeden Zug des Spiels, wer gewinnt, den Rest.
flipflop-scores-hint = Kläre zuerst, wer gewinnt.

flipflop-invariant-about = Bei einer langen Reihe mit einer Invariante bestimmen, wer gewinnt
flipflop-invariant-stem = { player-first } beginnt. Diese Reihe ist zu lang, um alles
    auszuprobieren.
flipflop-invariant-hint = Beginne bei der letzten wählbaren Karte.

flipflop-wide = Mehr Karten pro Zug
flipflop-wide-about = Die Invariante auf Züge mit mehr Karten übertragen
flipflop-wide-stem = In einer Reihe liegen { $cards } blaue Karten. Ein Zug dreht jetzt { $width }
    benachbarte Karten um; die linke muss blau sein. { player-first } beginnt.
flipflop-wide-hint = Suche Karten, von denen jeder Zug genau eine umdreht.
flipflop-wide-answer = Karte { $last_leader }; { part-winner-answer }
flipflop-wide-working = { part-wide-why-1 } { part-wide-why-2 }

part-digits = Schreibe 1 unter jede Karte mit Punkten, sonst 0.
part-digits-answer = { $binary }
part-dots = Wie viele Punkte siehst du?
part-dots-answer = { $number }
part-changed = Was ergeben sie jetzt?
part-changed-answer = { $changed }
part-terms = Schreibe als Summe:
part-terms-answer = { $terms }
part-number = Wie heißt die Zahl?
part-number-answer = { $number }
part-split = { $number } =
part-split-answer = { $terms }
part-binary = Trage { $number } als Binärzahl in die Kästchen ein.
part-binary-answer = { $binary }
part-next = Fülle die nächsten drei Zeilen aus.
part-next-answer = { $rows }
part-bits = Wie viele Bits brauchst du mindestens?
part-bits-answer = { $bits }
part-largest = Wie heißt die größte Zahl mit so vielen Bits?
part-largest-answer = { $reach }
part-codes = Schreibe zu jeder Zeile die Zahl.
part-codes-answer = { $values }
part-word = Das Wort heißt:
part-word-answer = { $word }
part-total = Trage die Summe in die Kästchen ein.
part-total-answer = { $binary }
part-check = Probe im Zehnersystem:
part-check-answer = { $sum } = { $number }
part-shifted = Trage die neuen Ziffern ein.
part-shifted-answer = { $binary }
part-before-after = Beide Zahlen im Zehnersystem:
part-before-after-answer = { $number } und { $changed }
part-effect = Was passiert dabei mit einer Zahl?
part-effect-answer = { $direction ->
    [left] Sie wird mit { $factor } multipliziert.
   *[right] Sie wird durch { $factor } dividiert.
}
part-to-hex = Schreibe diese Zahl hexadezimal.
part-to-hex-answer = { $digits }
part-from-hex = Schreibe die Hexadezimalzahl { $hex } im Zehnersystem.
part-from-hex-answer = { $number }
part-signed = Welche Zahl ist das?
part-signed-answer = −{ $read }
part-complement = Schreibe −{ $size } mit acht Bits:
part-complement-answer = { $binary }

part-keys = Addiere die Schlüssel:
part-keys-answer = { $sum }
part-tick = Wo steht die { $number }? Kreuze an.
part-tick-answer = Karten { $on }
part-gaps = Trage die fehlenden Zahlen ein.
part-gaps-answer = { $missing }
part-wrong = Welche Zahl gehört nicht auf diese Karte?
part-wrong-answer = { $wrong }
part-right = Welche Zahl müsste dort stehen?
part-right-answer = { $right }
part-cards = Wie viele Karten brauchst du?
part-cards-answer = { $cards }
part-reach = Bis zu welcher Zahl reichen diese Karten?
part-reach-answer = { $reach }
part-odd = Bei welchen Buchstaben ist diese Anzahl ungerade?
part-odd-answer = { $odd }
part-lie = Gelogen wurde bei der Karte mit genau diesen Buchstaben. Welche ist es?
part-lie-answer = Karte { $lie }
part-secret = Korrigiere diese Antwort. Wie heißt die geheime Zahl?
part-secret-answer = { $number }
part-below = Addiere alle Schlüssel, die kleiner als { $key } sind: { $smaller } =
part-below-answer = { $smaller_total }
part-must = Erkläre, warum du für { $number } den Schlüssel { $key } brauchst.
part-must-1 = Alle kleineren Schlüssel ergeben zusammen nur { $smaller_total }, also weniger als
    { $number }.
part-must-2 = Ein größerer Schlüssel passt nicht: Schon { $next_key } ist größer als { $number }.
part-rest = Ziehe { $key } von { $number } ab. Welcher Rest bleibt?
part-rest-answer = { $rest }
part-unique = Erkläre, warum du auch beim Rest keine Wahl hast.
part-unique-1 = Dasselbe gilt für { $rest } und jeden weiteren Rest. Möglich ist also nur
    { $terms }.
part-on-all = Wie viele Zahlen stehen auf jeder der ersten { $first } Karten, egal ob auch auf
    anderen?
part-on-all-answer = { $on_all }
part-on-all-why = Begründe, ohne sie aufzuzählen.
part-on-all-why-1 = Bei jeder der { $others } anderen Karten ist „ja“ oder „nein“ möglich. Die
    Anzahl verdoppelt sich also { $others }-mal.
part-on-exactly = Wie viele Zahlen stehen auf genau { $exactly } Karten?
part-on-exactly-answer = { $on_exactly } = { $picks } ÷ { $orders }

part-value = Welchen Wert hat die Reihe?
part-value-answer = { $value }
part-chosen = Welche Karte wurde gewählt?
part-chosen-answer = Karte { $card }
part-rows = Trage jede neue Reihe ein.
part-rows-answer = { $rows }
part-values = Schreibe zu jeder neuen Reihe den Wert.
part-values-answer = { $values }
part-follows = Kann das stimmen?
part-follows-answer = { $reason ->
    [legal] ja
   *[other] nein
}
part-follows-why = Erkläre, wie es geht oder warum nicht.
part-follows-why-1 = { $reason ->
    [legal] Karte { $card } ist verdeckt. Man dreht sie und die Karte rechts daneben um.
    [face-up] Man müsste Karte { $card } wählen, aber sie liegt offen.
   *[too-many] Drei Karten sind anders. Ein Zug dreht aber höchstens zwei um.
}
part-between = Fülle die leeren Karten aus.
part-between-answer = { $missing }
part-finish = Trage nach jedem Zug die Reihe ein. Es dürfen Reihen leer bleiben.
part-finish-answer = Zum Beispiel Karten { $shortest_game }
part-games = Trage für beide Spiele nach jedem Zug die Reihe ein. Es dürfen Reihen leer bleiben.
part-games-answer = Zum Beispiel am kürzesten: { $shortest_game }; am längsten: { $longest_game }
part-shortest = Wie viele Züge hat das kürzeste Spiel?
part-shortest-answer = { $shortest }
part-longest = Wie viele Züge hat das längste Spiel?
part-longest-answer = { $longest }
part-drop-down = Die Karte rechts daneben ist verdeckt. Um wie viel sinkt der Wert der Reihe?
part-drop-down-answer = { $drop_down }
part-drop-up = Die Karte rechts daneben liegt offen. Um wie viel sinkt der Wert der Reihe?
part-drop-up-answer = { $drop_up }
part-ends = Erkläre, warum jedes Spiel endet, egal welche Karten du wählst.
part-ends-1 = Die Karte rechts daneben, falls es eine gibt, zählt nur halb so viel wie die gewählte.
    Also senkt jeder Zug den Wert.
part-ends-2 = Der Wert ist eine ganze Zahl und nie kleiner als 0. Er kann also nicht endlos sinken.
part-down = Wie viele Karten sind verdeckt?
part-down-answer = { $down }
part-parity = Wird die Karte ganz rechts gerade oder ungerade oft gewählt?
part-parity-answer = { $parity ->
    [odd] ungerade
   *[even] gerade
}
part-parity-why = Erkläre, warum das in jedem Spiel so ist.
part-parity-why-1 = Wählt man die Karte ganz rechts, sinkt die Anzahl der verdeckten Karten um 1,
    sonst um 0 oder 2.
part-parity-why-2 = Diese Anzahl sinkt von { $down } auf 0, und { $down } ist
    { part-parity-answer }.
part-weight = Wie viel wiegt diese Reihe?
part-weight-answer = { $weight }
part-lighter = Zeige, dass jeder Zug eine Reihe leichter macht.
part-lighter-1 = Liegt die nächste Karte offen, fällt ein Gewicht g weg und g − 1 kommt hinzu, also
    1 weniger.
part-lighter-2 = Ist sie verdeckt oder gibt es keine, fallen nur Gewichte weg.
part-longest-game = Wie viele Züge hat das längste Spiel ab dieser Reihe? Begründe.
part-longest-game-1 = Kein Spiel hat mehr als { $weight } Züge, denn jeder Zug senkt das Gewicht um
    mindestens 1.
part-longest-game-2 = Wählt man immer die erste verdeckte Karte von rechts, sinkt es um genau 1. Das
    ergibt { $weight } Züge.

part-leaders = Nenne alle Karten, die du wählen darfst:
part-leaders-answer = { $leaders }
part-play = Trage nach jedem Zug die Reihe ein. Es dürfen Reihen leer bleiben.
part-play-answer = Gewählte Karten: { $game }
part-winner = Wer gewinnt?
part-winner-answer = { $winner ->
    [first] { player-first }
   *[second] { player-second }
}
part-table = Schreibe { initial-won } oder { initial-lost } in jedes Kästchen.
part-table-answer = { initial-won }: { $won }; { initial-lost }: { $lost }
part-best-game = Trage ein solches Spiel ein. Es dürfen Reihen leer bleiben.
part-best-game-answer = Zum Beispiel Karten { $game }
part-first-move = Welche Karte wählt { player-first } zuerst?
part-first-move-answer = Karte { $leaders }
part-length = Wie viele Züge hat das Spiel?
part-length-answer = { $moves }
part-scores = Wer bekommt wie viele Punkte?
part-scores-answer = { player-first } { $first }, { player-second } { $second }
part-crossed = Kreuze einige der Karten 1 bis { $leaders } an. In der ganzen Reihe soll gelten: Von
    drei Karten nebeneinander hat immer genau eine ein Kreuz.
part-crossed-answer = Karten { $cards }
part-blue = Wie viele dieser Karten sind jetzt blau?
part-blue-answer = { $blue }
part-winner-why = Erkläre, warum das so ist, egal wie die beiden spielen.
part-winner-why-1 = Jeder Zug dreht genau eine Karte mit Kreuz um. Am Ende sind sie alle rot, denn
    eine blaue wäre noch wählbar.
part-winner-why-2 = Die Anzahl der blauen unter ihnen steigt oder sinkt also immer um 1. Von
    { $blue } bis 0
    braucht man daher eine { $winner ->
        [first] ungerade
       *[second] gerade
    } Anzahl von Zügen.
part-last-leader = Welches ist die letzte wählbare Karte der Reihe?
part-last-leader-answer = Karte { $last_leader }
part-wide-why = Erkläre, warum das so ist, egal wie die beiden spielen.
part-wide-why-1 = Jeder Zug dreht genau eine der Karten { $key_cards } um. Am Ende sind diese Karten
    alle rot.
part-wide-why-2 = Zu Beginn sind alle { $blue } blau. Also hat jedes Spiel eine { $winner ->
        [first] ungerade
       *[second] gerade
    } Anzahl von Zügen.
