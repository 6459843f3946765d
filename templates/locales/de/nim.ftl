turtles-title = Schildkröten
twins-title = Zwillinge
mock-turtles-title = Falsche Schildkröten
ruler-title = Lineal
moebius-title = Moebius
mogul-title = Mogul
up-to-title = Freie Wahl
turn-title = Muster

nim-move-turtles = Ein Zug dreht eine blaue Karte um, die Leitkarte, und nach Belieben eine weitere
    Karte gleich welcher Farbe irgendwo rechts davon.
nim-move-twins = Ein Zug dreht eine blaue Karte um, die Leitkarte, und genau eine weitere Karte
    gleich welcher Farbe irgendwo rechts davon.
nim-move-mock-turtles = Ein Zug dreht eine blaue Karte um, die Leitkarte, und nach Belieben eine
    oder zwei weitere Karten gleich welcher Farbe irgendwo rechts davon.
nim-move-ruler = Ein Zug dreht eine blaue Karte um, die Leitkarte, und beliebig viele der nächsten
    Karten rechts davon, ohne Lücke. Es darf auch keine sein.
nim-move-up-to = { $others ->
    [0] Ein Zug dreht nur eine blaue Karte um, die Leitkarte.
   *[other] Ein Zug dreht eine blaue Karte um, die Leitkarte, und nach Belieben bis zu { $others }
        weitere Karten gleich welcher Farbe irgendwo rechts davon.
}
nim-move-turn = Ein Zug legt das Muster { LIST($patterns, last: "oder") } ganz auf die Reihe und
    dreht jede Karte unter einem x um; unter einem Punkt bleibt sie liegen. Das erste x muss auf
    einer blauen Karte liegen, der Leitkarte.
nim-notation = Ein Zug wird mit seinen Karten geschrieben: 2+5 sind die Karten 2 und 5, und 2-5 sind
    alle Karten von 2 bis 5.
nim-rules-challenge = Jede Reihe ist für den, der am Zug ist, gewonnen oder verloren. Erkennst du,
    welche?

ask-winning-move = Mit welchen ersten Zügen gewinnt { $first }, falls es solche gibt?
ask-values = Welchen Nim-Wert hat jede Karte?
ask-lost-rows = Bei wie vielen aller Färbungen der Reihe verliert { $first }?
answer-winning-moves = Gewinnzüge
answer-values = Nim-Werte, von links
answer-lost-rows = Startstellungen, in denen { $first } verliert

row-values = Wert
column-reached = Ihre Züge erreichen
nim-sum-label = Nim-Summe
nim-values-heading = Jeder Karte einen Wert geben
nim-values-rule = Beginne rechts und stelle dir eine Karte als einzige blaue vor. Jeder ihrer Züge
    hinterlässt blaue Karten und erreicht die Summe ihrer Werte, binär ohne Übertrag addiert; bleibt
    keine, erreicht er 0. Der Nim-Wert der Karte ist die kleinste der Zahlen 0, 1, 2, …, die sie
    nicht erreicht.
nim-values-turtles = Jede Karte erreicht 0 und alle Werte rechts von ihr. Ihr eigener ist also um 1
    größer als der ihrer Nachbarin: ihr Platz, von rechts gezählt.
nim-values-twins = Jede Karte erreicht genau die Werte rechts von ihr. Ihr eigener ist also um 1
    größer als der ihrer Nachbarin: die Anzahl der Karten rechts von ihr.
nim-values-mock-turtles = { nim-values-up-to } Es sind der Reihe nach die Zahlen mit ungerade vielen
    Einsen im Binärsystem.
nim-values-ruler = { nim-values-up-to } Jeder ist die größte Zweierpotenz, die den Platz der Karte
    von rechts teilt, wie die Striche auf einem Lineal.
nim-values-up-to = Die übrigen Werte hat ein Computer ebenso gefunden.
nim-values-turn = { nim-values-up-to }
nim-sum-heading = Ohne Übertrag addieren
nim-sum-rule = Schreibe die Werte der blauen Karten binär untereinander. Notiere unter jeder Spalte
    1, wenn sie ungerade viele Einsen hat, sonst 0. Das ist die Nim-Summe; ihr Zeichen ist ⊕.
nim-sum-is = { $sum ->
    [0] Die Nim-Summe ist 0, also verliert { $first }, und { $second } gewinnt.
   *[other] Die Nim-Summe ist { $sum } und nicht 0, also gewinnt { $first }.
}
nim-win-heading = Die Summe auf 0 bringen
nim-reply-heading = Auf jeden Zug gibt es eine Antwort
nim-try = Angenommen, { $first } spielt { $move }. Die Nim-Summe ist dann { $sum }, und { $second }
    bringt sie wieder auf 0.
nim-win-column = Die erste 1 von { $sum } steht in der Spalte für { $column }, und dort hat auch
    Karte { $leader } eine 1.
nim-win-leader = Sie hat den Wert { $value }; dreht man sie um, bleibt { $sum } ⊕ { $value } =
    { $others }.
nim-win-others = { $count ->
    [0] Eine weitere Karte ist nicht nötig.
    [1] Karte { $cards } hat genau diesen Wert; drehe sie auch um.
   *[other] Die Karten { LIST($cards, last: "und") } ergeben { $values } = { $others }; drehe sie
        auch um.
}
nim-win-many = Die Karten { $cards } ergeben zusammen { $others }; drehe sie auch um.
nim-win-zero = Die Nim-Summe ist jetzt 0.
nim-every-heading = Alle Gewinnzüge
nim-every = Ein Zug gewinnt genau dann, wenn die Werte seiner Karten die Nim-Summe { $sum } ergeben.
    Probiere also jede blaue Karte als Leitkarte: Die übrigen Karten müssen { $sum } ⊕ ihr Wert
    ergeben.
nim-every-searched = So hat ein Computer die Liste erstellt.
column-needed = Die übrigen
nim-why-heading = Warum das gewinnt
nim-why-spoils = Kein Zug lässt die Nim-Summe bei 0. Jedes Umdrehen addiert den Wert der Karte zur
    Summe. Ein Zug addiert den Wert v seiner Leitkarte und eine Zahl, die sie erreicht, also nie v.
    Zwei verschiedene Zahlen heben sich nicht auf.
nim-why-mends = Von jeder anderen Summe s führt ein Zug auf 0. Nimm die Spalte ganz links, in der s
    eine 1 hat, und eine blaue Karte, deren Wert v dort eine 1 hat. Dann ist s ⊕ v kleiner als v;
    die Karte erreicht diese Zahl also, und ihr Zug addiert genau s.
nim-why-ends = Wer 0 hinterlässt, hat also immer eine Antwort und bleibt nie ohne Zug. Und die
    Partie endet: Mit Blau als 1 ist die Reihe eine Binärzahl, die mit jedem Zug sinkt.
nim-lost-title = Die verlorenen Startstellungen.
nim-lost = Lege für jede Binärspalte eine Karte beiseite, mit dem Wert
    { LIST($worths, last: "und") }. Was auch sonst blau ist: Genau eine Färbung dieser Karten macht
    alle Spalten gerade.
nim-lost-count = { $others ->
    [0] Es gibt keine weitere Karte, also ist nur eine Startstellung verloren.
    [1] Es gibt eine weitere Karte, also sind 2 Startstellungen verloren.
   *[other] Es gibt { $others } weitere Karten, also sind { $power } Startstellungen verloren.
}

working-heading = Vom Ende her rechnen
nim-misere = Nim-Werte entscheiden kein Spiel, in dem der letzte Zug verliert. Eine Reihe ohne Zug
    ist gewonnen, denn die Gegenseite hat zuletzt gezogen.
nim-no-move = Eine Reihe ohne Zug ist verloren.
nim-working = Eine Reihe mit einem Zug ist gewonnen, wenn ein Zug zu einer verlorenen führt, sonst
    verloren. Optimales Spiel nimmt in einer gewonnenen Reihe den schnellsten solchen Zug, in einer
    verlorenen den langsamsten von allen.

verdict-losing = verschenkt den Sieg
verdict-red = Karte { $card } ist rot
verdict-no-move = gegen die Regel
nim-referee-key = „Schwächer“ steht bei einem erlaubten Zug, der nicht ändert, wer gewinnt, aber
    nicht optimal ist: Der Sieg kommt später oder die Niederlage früher. Ein ungültiger Zug ändert
    nichts, und dieselbe Person zieht noch einmal.
nim-table-key = Jede Reihe ist für den, der am Zug ist, gewonnen oder verloren; { $won } von
    { $all } sind gewonnen. Daneben stehen die Zugzahl bei optimalem Spiel und die ersten besten
    Züge.
nim-games-optimal = Start: { $start }. Optimale Partien insgesamt: { $total }.
nim-games-all = Start: { $start }. Partien insgesamt: { $total }.
nim-graph-optimal = Optimales Spiel mit { $cards } Karten. Reihen: { $positions }. Züge: { $moves }.
    Jeder Pfeil beginnt bei den Karten, die er umdreht; 2-5 heißt 2 bis 5.
nim-graph-all = Alle Züge mit { $cards } Karten. Reihen: { $positions }. Züge: { $moves }. Jeder
    Pfeil beginnt bei den Karten, die er umdreht; 2-5 heißt 2 bis 5.
