sheet-name = Name:
sheet-date = Datum:
sheet-id = Blatt { $id }
key-marking = Korrekturtabelle
key-level = Stufe { $level }
key-is = Schlüssel { $key }

said-0 = nein
said-1 = ja
said-2 = Kreis

row-start = Start
row-before = vorher
row-after = nachher
row-turn = wähle Karte { $card }
row-lead = { $player } wählt { $card }

figure-card = Eine Zauberkarte mit ihren Zahlen.
figure-keys = Zauberkarten, jede mit ihrem Schlüssel.
figure-positions = Stellungen, jeweils gewonnen, verloren oder noch auszufüllen.

mystery-number = Finde die Zahl
mystery-number-answer = { $number }
mystery-number-working = Die Schlüssel der Karten { $on } ergeben { $sum } = { $number }.

mystery-cards = Finde die Karten
mystery-cards-answer = Karten { $on }
mystery-cards-working = { $number } = { $sum }.

mystery-binary = Schreibe als Binärzahl
mystery-binary-answer = { $binary }
mystery-binary-working = { $number } = { $sum }.

mystery-gaps = Fülle die Lücken
mystery-gaps-answer = { $missing }
mystery-gaps-working = { $key ->
    [1] Auf der Karte stehen alle ungeraden Zahlen.
   *[other] Ab { $key } stehen immer { $key } Zahlen nacheinander auf der Karte, dann fehlen
        { $key }.
}

mystery-misprint = Finde den Druckfehler
mystery-misprint-answer = { $wrong } → { $right }
mystery-misprint-working = In { $wrong } ({ $wrong_sum }) fehlt der Schlüssel { $key }. In
    { $right } ({ $right_sum }) kommt er vor.

mystery-range = Wie viele Karten?
mystery-range-answer = { $cards } Karten; { $reach }
mystery-range-working = { $fewer } Karten reichen nur bis { $fewer_reach }. { $cards } Karten
    reichen bis { $reach }, also auch für { $max }.

mystery-fibonacci = Fibonacci-Karten
mystery-fibonacci-answer = Karten { $on }
mystery-fibonacci-working = Nimm jeweils den größten Schlüssel, der passt: { $number } = { $sum }.

mystery-ternary = Karten im Dreiersystem
mystery-ternary-answer = { $number }
mystery-ternary-working = { $sum } = { $number }.

mystery-lie = Entlarve die Lüge
mystery-lie-answer = Karte { $lie }; { $number }
mystery-lie-working = Die Anzahl ist bei { $odd } ungerade, das ist Karte { $lie }. Mit korrigierter
    Antwort: { $sum } = { $number }.

mystery-why = Warum es funktioniert
mystery-why-answer = (a) { $smaller_total } (c) { $rest }
mystery-why-working = { part-must-1 } { part-must-2 } { part-unique-1 }

flip-moves = Führe die Züge aus
flip-moves-answer = { $rows }; { $values }
flip-moves-working = Aus { $start } entstehen mit den Karten { $moves } die Reihen { $rows }.

flip-card = Welche Karte?
flip-card-answer = Karte { $card }
flip-card-working = Es ist die erste Karte von links, die sich von { $before } zu { $after } ändert.

flip-follow = Geht das?
flip-follow-answer = { $reason ->
    [legal] ja, Karte { $card }
    [face-up] nein, Karte { $card } liegt offen
   *[too-many] nein, drei Karten ändern sich
}
flip-follow-working = { $reason ->
    [legal] Mit Karte { $card } wird aus { $before } die Reihe { $after }.
    [face-up] In { $before } liegt Karte { $card } offen und darf nicht gewählt werden. Der Wert
        würde von { $from } auf { $to } steigen.
   *[too-many] { $before } und { $after } unterscheiden sich in drei Karten, ein Zug dreht aber
        höchstens zwei um.
}

flip-gaps = Ergänze die Reihen
flip-gaps-answer = { $missing }
flip-gaps-working = Gewählt werden die Karten { $moves }. In anderer Reihenfolge läge eine davon
    offen, wenn sie dran ist.

flip-extremes = Kürzestes und längstes Spiel
flip-extremes-answer = { $shortest } und { $longest }
flip-extremes-working = { flip-finish-working } Für das längste Spiel zählt jede verdeckte Karte so
    viel wie ihre Platznummer von rechts: { $places } = { $longest }. Jeder Zug senkt diese Summe um
    mindestens 1, die erste verdeckte Karte von rechts um genau 1.

flip-proof = Beweise, dass das Spiel endet
flip-proof-answer = (a) { $drop_down } (b) { $drop_up }
flip-proof-working = (a) { $worth } + { $neighbour }. (b) { $worth } − { $neighbour }. (c)
    { part-ends-1 } { part-ends-2 }

flipflop-legal = Finde alle Züge
flipflop-legal-answer = Karten { $leaders }
flipflop-legal-working = Das sind die blauen unter den Karten 1 bis { $last_leader }. Die letzten
    beiden Karten darf man nie wählen.

flipflop-table = Gewonnen oder verloren?
flipflop-table-answer = { initial-won }: { $won }
flipflop-table-working = Aus einer Gewinnstellung führt ein Zug in eine Verluststellung: { $wins }.
    Aus { $lost } führt jeder Zug in eine Gewinnstellung.

flipflop-winner = Wer gewinnt?
flipflop-winner-answer = { part-winner-answer }; { $moves } Züge
flipflop-winner-working = Gewählt werden die Karten { $game }. { part-winner-answer } macht den
    letzten Zug und gewinnt.

flipflop-scores = Die Punkte
flipflop-scores-answer = { $moves } Züge; { player-first } { $first }, { player-second } { $second }
flipflop-scores-working = Erste Karte → Anzahl der Züge, wenn beide danach optimal spielen:
    { $options }.
    { $winner ->
        [first] { player-first } gewinnt und wählt daher das kürzeste Spiel.
       *[second] { player-first } verliert und wählt daher das längste Spiel.
    }

flipflop-fastest = Der schnellste Sieg
flipflop-fastest-answer = Karte { $leaders }; { $moves } Züge
flipflop-fastest-working = Erste Karte → Anzahl der Züge, wenn beide danach optimal spielen:
    { $options }. Keine andere Karte gewinnt also so schnell.

flipflop-invariant = Finde die Invariante
flipflop-invariant-answer = Karten { $cards }; { $winner ->
    [first] { player-first }
   *[second] { player-second }
}
flipflop-invariant-working = Jetzt blau: { $blue }. { part-winner-why-1 } { part-winner-why-2 }
