flip-move = Decke eine verdeckte Karte auf und drehe auch ihre rechte Nachbarkarte um.
flip-rules = Die Karten liegen verdeckt (1) oder offen (0). Ein Zug deckt eine verdeckte Karte auf
    und dreht auch ihre rechte Nachbarkarte um.
flip-last-alone = Die letzte Karte darf allein aufgedeckt werden.
flip-last-never = Die letzte Karte darf nicht gewählt werden.
base-ten = Basis 10

trace-key-drawn = Jede Reihe ist nach ihrem Zug gezeigt: Die umgedrehten Karten sind umrahmt, der
    Pfeil zeigt auf die gewählte.
trace-key-text = Jede Reihe ist nach ihrem Zug gezeigt; daneben stehen die geänderten Ziffern.
trace-alt = Eine Partie des Umdrehspiels ab der Reihe { $start }. Karten: { $cards }. Züge:
    { $moves }.
trace-over = { $moves ->
    [one] Die Partie ist nach 1 Zug zu Ende.
   *[other] Die Partie ist nach { $moves } Zügen zu Ende.
}
trace-open = { $moves ->
    [one] Nach 1 Zug ist die Partie noch nicht zu Ende.
   *[other] Nach { $moves } Zügen ist die Partie noch nicht zu Ende.
}
trace-extremes = Bei diesem Start hat die kürzeste Partie die Länge { $shortest }, die längste die
    Länge { $longest }.
trace-why-heading = Warum jede Partie endet
trace-why-number = Lies die Reihe als Binärzahl. Die letzte Karte zählt 1, jede andere doppelt so
    viel wie ihre rechte Nachbarkarte.
trace-why-falls = Ein Zug nimmt weg, was die gewählte Karte zählt. Die Nachbarkarte zählt nur halb
    so viel: Ob sie auch wegfällt oder hinzukommt, der Wert sinkt mit jedem Zug.
trace-why-floor = Eine ganze Zahl, die nie kleiner als 0 wird, kann nicht endlos sinken. Also endet
    jede Partie.

chart-heading = So sinkt der Wert
chart-value = Wert (logarithmische Skala)
chart-alt = Ein Diagramm des Werts der Reihe, der mit jedem Zug sinkt.

runs-intro = Zufällige Partien: { $runs }. Karten: { $cards }. Jeder erlaubte Zug ist gleich
    wahrscheinlich.
runs-length = Züge pro Partie (Partien: { $runs }, Karten: { $cards })
runs-games = Partien
runs-shortest = Minimum { $moves }
runs-mean = Mittel { $moves }
runs-longest = Maximum { $moves }
runs-exact-shortest = Kürzeste mögliche Partie
runs-seen-shortest = Kürzeste gespielte Partie
runs-mean-length = Mittlere Länge
runs-seen-longest = Längste gespielte Partie
runs-exact-longest = Längste mögliche Partie
histogram-alt = Ein Säulendiagramm der Längen zufälliger Partien, zwischen der kürzesten und der
    längsten möglichen.

rules-lay = { $start ->
    [same] Lege die Karten 1 bis { $cards } von links in eine Reihe, alle verdeckt (1).
   *[other] Lege die Karten 1 bis { $cards } von links so in eine Reihe: { $start }.
}
rules-flip-watch = Addiere nach jedem Zug die Zahlen der verdeckten Karten. Spiele, bis kein Zug
    mehr geht.
rules-flip-challenge = Kannst du mit Zug { $shortest } fertig sein? Oder erst mit Zug { $longest }?
    Warum geht es nie endlos weiter?

trace-why-last-alone = Die letzte Karte hat keine Nachbarin; sie zu wählen nimmt einfach 1 weg.
trace-why-last-never = Die letzte Karte kann nicht gewählt werden; jede gewählte Karte hat also eine
    Nachbarin.
flip-over = Das Spiel ist aus, wenn keine Karte mehr gewählt werden kann.
flip-shortest-heading = Warum das kürzeste Spiel die Länge { $moves } hat
flip-shortest-count = Betrachte die Karten 1 bis k, wobei Karte k wählbar ist. Sie zu wählen dreht
    eine davon um, jeder andere Zug zwei oder keine. Am Ende liegen alle offen. Karte k wird also
    genau dann ungerade oft gewählt, wenn anfangs ungerade viele davon verdeckt sind.
flip-shortest-cards = Hier gilt das für diese Karten: { $cards }. Jede wird mindestens einmal
    gewählt; kein Spiel ist also kürzer als { $moves }.
flip-shortest-enough = Wählt man immer die verdeckte Karte ganz links, nimmt man genau diese, jede
    einmal.
flip-shortest-none = Hier gilt das für keine Karte, und das Spiel ist schon zu Ende.
flip-longest-heading = Warum das längste Spiel die Länge { $moves } hat
row-weights = Gewicht
flip-longest-weights-alone = Gib den Karten von rechts die Gewichte 1, 2, 3, …
flip-longest-weights-never = Gib den Karten von rechts die Gewichte 0, 1, 2, …
flip-longest-total = Die verdeckten wiegen zusammen { $sum }.
flip-longest-falls = Ein Zug nimmt das Gewicht w der gewählten Karte weg, und ihre Nachbarin, falls
    es sie gibt, bringt höchstens w − 1 zurück. Die Summe sinkt also um mindestens 1, und kein Spiel
    ist länger als { $moves }.
flip-longest-enough = Wählt man immer die erlaubte Karte ganz rechts, sinkt die Summe um genau 1,
    bis sie 0 ist.
ask-flip-value = Lies die Reihe als Binärzahl. Welchen Wert hat sie?
ask-flip-row = Wähle der Reihe nach diese Karten: { $cards }. Welche Reihe bleibt?
ask-flip-ends = Kann ein Spiel ewig dauern?
ask-flip-shortest = { ask-shortest }
ask-flip-longest = { ask-longest }
answer-flip-ends = Nein, jedes Spiel endet.
