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
blank-sum = Summe:
blank-number = Zahl:
blank-binary = Binär:
blank-wrong = Druckfehler:
blank-right = Richtig ist:
blank-lie = Gelogen bei Karte:
blank-card = Karte:
blank-shortest = Züge mindestens:
blank-longest = Züge höchstens:

figure-cards = Vier Zauberkarten mit ihren Zahlen.
figure-card = Eine Zauberkarte mit ihren Zahlen.
figure-keys = Zauberkarten, jede mit ihrem Schlüssel.
figure-positions = Stellungen, jeweils gewonnen, verloren oder noch auszufüllen.

mystery-rules = Die erste Zahl jeder Karte ist ihr Schlüssel. Die Schlüssel verdoppeln sich: 1, 2,
    4, 8 und so weiter. Jede Zahl ist eine Summe verschiedener Schlüssel und steht genau auf den
    Karten mit diesen Schlüsseln.
mystery-example = { $number } steht auf den Karten { $on }. Addiere ihre Schlüssel: { $sum } =
    { $number }.

mystery-number = Finde die Zahl
mystery-number-prompt = Eine geheime Zahl steht auf den Karten { $on } und auf keiner anderen. Wie
    heißt die Zahl?
mystery-number-answer = { $number }
mystery-number-working = Die Schlüssel der Karten { $on } ergeben { $sum } = { $number }.

mystery-cards = Finde die Karten
mystery-cards-prompt = Schreibe { $number } als Summe verschiedener Schlüssel. Kreuze die Karten an,
    auf denen die Zahl steht.
mystery-cards-answer = Karten { $on }
mystery-cards-working = { $number } = { $sum }.

mystery-binary = Schreibe binär
mystery-binary-prompt = Schreibe { $number } als Summe verschiedener Schlüssel und dann als
    Binärzahl: Gehe vom größten Schlüssel der Summe abwärts bis zur 1. Notiere 1, wenn der Schlüssel
    vorkommt, und sonst 0.
mystery-binary-answer = { $binary }
mystery-binary-working = { $number } = { $sum }.

mystery-gaps = Fülle die Lücken
mystery-gaps-prompt = Das ist die Karte mit dem Schlüssel { $key } aus einem Satz, der bis { $max }
    reicht. Trage die fehlenden Zahlen ein.
mystery-gaps-answer = { $missing }
mystery-gaps-working = { $key ->
    [1] Auf der Karte stehen alle ungeraden Zahlen.
   *[other] Ab { $key } nimmt die Karte die Zahlen in Blöcken der Länge { $key } und lässt jeweils
        ebenso viele aus.
}

mystery-misprint = Finde den Druckfehler
mystery-misprint-prompt = Auf dieser Karte mit dem Schlüssel { $key } ist eine Zahl falsch. Welche?
    Was müsste dort stehen?
mystery-misprint-answer = { $wrong } → { $right }
mystery-misprint-working = { $wrong } ({ $wrong_sum }) enthält den Schlüssel { $key } nicht,
    { $right } ({ $right_sum }) dagegen schon.

mystery-range = Wie viele Karten?
mystery-range-prompt = Wie viele solcher Karten brauchst du mindestens, damit der Trick für jede
    Zahl von 1 bis { $max } gelingt? Begründe.
mystery-range-answer = { $cards } Karten
mystery-range-working = { $fewer } Karten reichen nur bis { $fewer_reach }. { $cards } Karten
    reichen bis { $reach }, also auch für { $max }.

mystery-fibonacci = Fibonacci-Karten
mystery-fibonacci-prompt = In diesem Satz ist jeder Schlüssel die Summe der beiden vorigen, und
    keine Zahl steht auf zwei benachbarten Karten. Schreibe { $number } als Summe verschiedener,
    nicht benachbarter Schlüssel und kreuze die passenden Karten an.
mystery-fibonacci-answer = Karten { $on }
mystery-fibonacci-working = Nimm jeweils den größten Schlüssel, der passt: { $number } = { $sum }.

mystery-ternary = Karten im Dreiersystem
mystery-ternary-prompt = Dieser Satz hat die Schlüssel { $keys }. Hat eine Zahl einen Kreis, zählt
    der Schlüssel dieser Karte doppelt. Zu welcher Zahl gehören diese Antworten?
mystery-ternary-answer = { $number }
mystery-ternary-working = { $sum } = { $number }.

mystery-lie = Entlarve die Lüge
mystery-lie-prompt = Ohne Lüge steht jeder Buchstabe auf einer geraden Anzahl von Ja-Karten. Eine
    dieser Antworten ist gelogen. Finde die Buchstaben mit ungerader Anzahl: Bei der Karte mit genau
    diesen Buchstaben wurde gelogen. Korrigiere die Antwort und addiere dann die Schlüssel.
mystery-lie-answer = Karte { $lie }; { $number }
mystery-lie-working = Die Anzahl ist bei { $odd } ungerade, das ist Karte { $lie }. Mit korrigierter
    Antwort: { $sum } = { $number }.

mystery-why = Warum es funktioniert
mystery-why-prompt = (a) Addiere die Schlüssel unter { $key }: { $smaller }. (b) Erkläre, warum eine
    Summe verschiedener Schlüssel, die { $number } ergibt, die { $key } enthalten muss. (c) Welcher
    Rest bleibt? Mache so weiter und erkläre, warum es nur eine solche Summe gibt.
mystery-why-answer = (a) { $smaller_total } (c) { $rest }
mystery-why-working = (b) Die kleineren Schlüssel ergeben nur { $smaller_total }, und der nächste
    Schlüssel ist größer als { $number }. (c) Dasselbe gilt in jedem Schritt für den Rest, also ist
    jede Wahl erzwungen: { $sum }.

flip-value = Von rechts gelesen zählen die Karten 1, 2, 4, 8 und so weiter. Der Wert einer Reihe ist
    die Summe ihrer verdeckten Karten. Die Partie endet, wenn alle offen liegen.
flip-example = Die Reihe 101 hat den Wert 4 + 1 = 5. Bei jedem Zug zeigt der Pfeil auf die gewählte
    Karte.

flip-moves = Führe die Züge aus
flip-moves-prompt = Wähle nacheinander die Karten { $moves }. Notiere jede neue Reihe und ihren
    Wert.
flip-moves-answer = { $values }
flip-moves-working = Aus { $start } entstehen mit den Karten { $moves } die Reihen { $rows }.

flip-card = Welche Karte?
flip-card-prompt = Ein Zug hat aus der ersten Reihe die zweite gemacht. Welche Karte wurde gewählt?
flip-card-answer = Karte { $card }
flip-card-working = Es ist die erste Karte von links, die sich von { $before } zu { $after } ändert.

flip-follow = Geht das?
flip-follow-prompt = Kann ein Zug aus der ersten Reihe die zweite machen? Erkläre, wie das geht oder
    warum nicht.
flip-follow-answer = { $reason ->
    [legal] ja, Karte { $card }
   *[other] nein
}
flip-follow-working = { $reason ->
    [legal] Mit Karte { $card } wird aus { $before } die Reihe { $after }.
    [face-up] In { $before } liegt Karte { $card } offen und darf nicht gewählt werden. Der Wert
        würde von { $from } auf { $to } steigen.
   *[too-many] { $before } und { $after } unterscheiden sich in drei Karten, ein Zug dreht aber
        höchstens zwei um.
}

flip-gaps = Fülle die Lücken
flip-gaps-prompt = Jede Reihe entsteht durch einen Zug aus der Reihe darüber. Fülle die leeren
    Karten aus.
flip-gaps-answer = { $missing }
flip-gaps-working = Gewählt werden die Karten { $moves }. Andere Reihen passen nicht.

flip-extremes = Kürzeste und längste Partie
flip-extremes-prompt = Spiele von dieser Reihe aus bis zum Ende. Wie viele Züge hat eine Partie
    mindestens, wie viele höchstens?
flip-extremes-answer = { $shortest } und { $longest }
flip-extremes-working = Ab { $start } geht es am schnellsten, wenn man stets möglichst weit links
    wählt ({ $shortest_game }), und am langsamsten möglichst weit rechts ({ $longest_game }). Andere
    Partien können ebenso kurz oder lang sein.

flip-proof = Beweise, dass die Partie endet
flip-proof-prompt = In einer Reihe aus { $cards } Karten hat Karte { $card } den Wert { $worth },
    ihre rechte Nachbarkarte den Wert { $neighbour }. Karte { $card } wird gewählt. Um wie viel
    sinkt der Wert der Reihe, wenn die Nachbarkarte (a) verdeckt, (b) offen lag? (c) Erkläre, warum
    jeder Zug den Wert senkt und warum jede Partie enden muss.
flip-proof-answer = (a) { $drop_down } (b) { $drop_up }
flip-proof-working = { $worth } + { $neighbour } und { $worth } − { $neighbour }. (c) Die
    Nachbarkarte zählt nur halb so viel wie die gewählte Karte, also sinkt der Wert immer. Er ist
    eine ganze Zahl und wird nie kleiner als 0.

flipflop-rules = Die Karten sind auf einer Seite blau (B), auf der anderen rot (R). { player-first }
    und { player-second } ziehen abwechselnd; { player-first } beginnt. Wer am Zug ist, wählt eine
    blaue Karte, die Leitkarte, und dreht sie und die nächsten beiden Karten um. Die letzten beiden
    Karten können also nicht Leitkarte sein.
flipflop-example = Nach diesen { $moves } Zügen kann { player-second } nicht mehr ziehen.
    { player-first } gewinnt und bekommt { $first } Punkte, { player-second } bekommt { $second }.

flipflop-legal = Finde alle Züge
flipflop-legal-prompt = Welche Karten können in dieser Reihe Leitkarte sein? Nenne alle.
flipflop-legal-answer = Karten { $leaders }
flipflop-legal-working = In { $row } sind das die blauen unter den Karten 1 bis { $last_leader }.

flipflop-table = Gewonnen oder verloren?
flipflop-table-prompt = Bei { $cards } Karten kommt es nur auf die ersten { $leaders } an. Eine
    Stellung ist für die Person am Zug gewonnen, wenn ein Zug zu einer verlorenen Stellung führt;
    sonst ist sie verloren. Ergänze die Tabelle spaltenweise von oben nach unten.
flipflop-table-answer = gewonnen: { $won }
flipflop-table-working = Die übrigen gesuchten Stellungen sind verloren: { $lost }.

flipflop-winner = Wer gewinnt?
flipflop-winner-prompt = { player-first } ist am Zug. Wer gewinnt? Spiele die Partie zu Ende.
flipflop-winner-answer = { $winner ->
    [first] { player-first }
   *[second] { player-second }
}
flipflop-winner-working = Eine Partie ab { $row } hat die Leitkarten { $game }. Jede andere Partie
    gewinnt dieselbe Person.

flipflop-scores = Die Punkte
flipflop-scores-prompt = { player-first } beginnt mit dieser Reihe, und beide spielen optimal. Wie
    viele Züge werden gemacht, und wer bekommt wie viele Punkte?
flipflop-scores-answer = { $moves } Züge; { player-first } { $first }, { player-second } { $second }
flipflop-scores-working = Eine optimale Partie ab { $row } hat die Leitkarten { $game }.

flipflop-fastest = Der schnellste Sieg
flipflop-fastest-prompt = { player-first } ist am Zug und wird gewinnen; { player-second } hält
    möglichst lange durch. Welcher erste Zug gewinnt am schnellsten? Wie viele Züge hat die Partie
    dann insgesamt?
flipflop-fastest-answer = Leitkarte { $leaders }; Länge { $moves }
flipflop-fastest-working = Kein anderer erster Zug ist so schnell. Eine optimale Partie ab { $row }
    hat die Leitkarten { $game }.

flipflop-invariant = Finde die Invariante
flipflop-invariant-prompt = (a) Finde unter den Karten 1 bis { $leaders } eine Menge, von der je
    drei aufeinanderfolgende Karten der ganzen Reihe, also jeder Zug, genau eine Karte enthalten.
    (b) Wie viele dieser Karten sind jetzt blau, wie viele am Ende? (c) { player-first } ist am Zug.
    Wer gewinnt, und warum?
flipflop-invariant-answer = Karten { $cards }; { $winner ->
    [first] { player-first }
   *[second] { player-second }
}
flipflop-invariant-working = Jetzt blau: { $blue }; am Ende: 0. Jeder Zug ändert diese Anzahl um 1,
    also { $winner ->
        [first] hat jede Partie eine ungerade Anzahl von Zügen.
       *[second] hat jede Partie eine gerade Anzahl von Zügen.
    }
