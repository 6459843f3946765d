flipflop-cards = { $cards ->
    [one] Auf dem Tisch liegt eine Karte, auf einer Seite blau (B), auf der anderen rot (R).
   *[other] { $cards } Karten liegen in einer Reihe, jede auf einer Seite blau (B), auf der anderen
        rot (R).
} { $first } und { $second } ziehen abwechselnd; { $first } beginnt.
flipflop-move = { $others ->
    [0] Wer am Zug ist, wählt eine blaue Karte, die Leitkarte, und dreht sie um.
    [one] Wer am Zug ist, wählt eine blaue Karte, die Leitkarte, und dreht sie und die nächste Karte
        um.
   *[other] Wer am Zug ist, wählt eine blaue Karte, die Leitkarte, und dreht sie und die nächsten
        { $others } Karten um.
} { $leaders ->
    [one] Nur Karte 1 kann Leitkarte sein.
   *[other] Die Karten 1 bis { $leaders } können Leitkarte sein.
}
flipflop-normal = Wer nicht ziehen kann, verliert.
flipflop-misere = Wer nicht ziehen kann, gewinnt.
flipflop-score = Nach insgesamt m Zügen gibt es { $points } − m Punkte für den Sieg und m für die
    Niederlage.
flipflop-best = Optimales Spiel heißt: Wer gewinnt, tut es möglichst schnell; wer verliert, hält
    möglichst lange durch.
flipflop-all-blue = Zu Beginn sind alle Karten blau.

problem-heading = Die Aufgabe
ask-winner = Wer gewinnt?
ask-moves = Wie viele Züge dauert die Partie bei optimalem Spiel, und wer bekommt wie viele Punkte?
ask-starts = Bei wie vielen aller Färbungen der möglichen Leitkarten gewinnt { $first }?
ask-odd = Welche Karten sind ungerade oft Leitkarte?
ask-games = Wie viele optimale Partien gibt es, und wie viele Partien insgesamt?

problem-1019-source = Nach Aufgabe 1019 der Rubrik „Affaire de logique“ in Le Monde.
problem-1019-1A = Wer gewinnt? Antworte 1 für { $first } oder 2 für { $second }.
problem-1019-1B = Wie viele Züge dauert die Partie bei optimalem Spiel?
problem-1019-1C = Die ersten { $leaders } Karten dürfen zu Beginn beliebig gefärbt sein. Bei wie
    vielen dieser Färbungen gewinnt { $first }?
problem-1019-2 = Nun wird mit { $large } blauen Karten gespielt. Wie viele Karten sind ungerade oft
    Leitkarte?
problem-1019-boxes = Frage 2 hat in jeder Partie dieselbe Antwort.
problem-1019-large = Das Spiel mit { $cards } Karten

answers-heading = Die Antworten
answer-winner = Es gewinnt
answer-moves = Züge bei optimalem Spiel
answer-scores = Punkte bei optimalem Spiel
answer-starts = Startstellungen, in denen { $first } gewinnt
answer-odd = Karten, die ungerade oft Leitkarte sind
answer-optimal = Optimale Partien
answer-all = Partien insgesamt
answer-shortest = Kürzeste Partie
answer-longest = Längste Partie
answer-outscores = { $loser } verliert die Partie und hat doch mehr Punkte als { $winner }:
    { $loser_score } zu { $winner_score }.
some-of = { $some } von { $all }
many-digits = eine Zahl mit { $digits } Stellen
past-limit = nicht berechnet: Die Grenze liegt bei { $leaders } Leitkarten

reason-heading = Begründung
reason-ends-title = Die Partie endet.
reason-ends = Lies die Reihe als Binärzahl, mit Blau als 1. Von den Karten, die ein Zug umdreht,
    wechselt die am weitesten links von 1 auf 0; die Zahl sinkt also mit jedem Zug. Sie kann nicht
    endlos sinken.
reason-parity-title = Der Start entscheidet, wer gewinnt.
reason-keys = { $count ->
    [one] Karte { $keys } nennen wir Schlüsselkarte. Jeder Zug dreht sie um, und am Ende muss sie
        rot sein, da sie Leitkarte sein kann.
   *[other] Die Karten { $keys } nennen wir Schlüsselkarten. Sie folgen im Abstand { $flip } bis zur
        letzten Leitkarte, also dreht jeder Zug genau eine von ihnen um. Am Ende müssen alle rot
        sein, da sie Leitkarte sein können.
}
reason-parity = Jeder Zug ändert somit die Anzahl der blauen Schlüsselkarten um 1; zu Beginn ist sie
    { $blue }, am Ende 0. { $parity ->
        [odd] Die Anzahl der Züge ist daher ungerade, wie auch immer gespielt wird.
       *[even] Die Anzahl der Züge ist daher gerade, wie auch immer gespielt wird.
    }
reason-normal = Wer keinen Zug mehr hat, verliert; also gewinnt { $winner }.
reason-misere = Wer keinen Zug mehr hat, gewinnt, und das ist { $winner }.
reason-starts-title = Die Hälfte der Startstellungen ist gewonnen.
reason-starts = Wechselt Karte { $leaders } die Farbe, so ändert sich die Anzahl der blauen
    Schlüsselkarten um 1 und damit auch, wer gewinnt. Die Startstellungen bilden also Paare, und
    { $first } gewinnt in genau der Hälfte.
reason-odd-title = Immer dieselben Karten sind ungerade oft Leitkarte.
reason-odd = Karte k muss am Ende rot sein. Sie wird umgedreht, wenn sie selbst oder eine Karte kurz
    vor ihr Leitkarte ist. Zweimal Umdrehen hebt sich auf; es zählen also nur die Karten, die
    ungerade oft Leitkarte sind. Ist Karte k nach je einer Drehung durch diese blau, muss sie
    ungerade oft Leitkarte sein, sonst gerade oft. Das legt die Karten von links der Reihe nach
    fest, wie auch gespielt wird.
reason-best-title = Optimales Spiel.
reason-best = Rechne von der Stellung ohne blaue Leitkarte aus rückwärts. In einer gewonnenen
    Stellung nimmt man die kürzeste Fortsetzung, in einer verlorenen die längste. Die Stellung
    dauert einen Zug länger als diese. Für den Start ergibt das { $moves }.
best-game-heading = Eine optimale Partie
best-game-leaders = Ihre Leitkarten
best-game-moves = Ihre Züge

referee-heading = Die gespielte Partie
referee-key = Kein Zug kann ändern, wer gewinnt. „Schwächer“ steht bei jedem erlaubten Zug, der
    nicht optimal ist: Der Sieg kommt später oder die Niederlage früher. Ein ungültiger Zug ändert
    nichts, und dieselbe Person zieht noch einmal.
referee-over = { $winner } gewinnt. Gespielte Züge: { $moves }.
referee-open = Die Partie ist nicht zu Ende. Bei optimalem Spiel ab hier gewinnt { $winner }.
    Gespielte Züge: { $moves }; noch zu spielen: { $left }.
referee-forecast = Der Endstand wäre dann:
referee-scores = Endstand:
verdict-best = optimal
verdict-slower = schwächer
verdict-illegal = ungültig
verdict-later = gewinnt { $moves } Züge später
verdict-sooner = verliert { $moves } Züge früher

table-intro = Karten: { $cards }. Pro Zug umgedreht: { $flip }. Eine Stellung gibt die Farben der
    Leitkarten an, also der Karten 1 bis { $leaders }, mit B für Blau und R für Rot.
table-key = Jede Stellung ist für die Person am Zug gewonnen oder verloren (gewonnen: { $won } von
    { $all }). Daneben stehen die Anzahl der Züge bei optimalem Spiel und alle optimalen Leitkarten.

games-optimal = Karten: { $cards }. Pro Zug umgedreht: { $flip }. Optimale Partien insgesamt:
    { $total }.
games-all = Karten: { $cards }. Pro Zug umgedreht: { $flip }. Partien insgesamt: { $total }.
games-cut = Die Liste endet mit Partie { $listed }.
games-key = Zu jeder Partie stehen die Leitkarten der Reihe nach und dann, wie oft jede der Karten 1
    bis { $leaders } Leitkarte ist.

graph-optimal = Optimales Spiel mit { $cards } Karten: { $positions } Stellungen und { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }. Eine Stellung zeigt die möglichen Leitkarten 1 bis { $leaders }. Jeder Pfeil beginnt bei der
    Nummer seiner Leitkarte.
graph-all = Alle Züge mit { $cards } Karten: { $positions } Stellungen und { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }. Eine Stellung zeigt die möglichen Leitkarten 1 bis { $leaders }. Jeder Pfeil beginnt bei der
    Nummer seiner Leitkarte.
graph-won = wer am Zug ist, gewinnt
graph-lost = wer am Zug ist, verliert
graph-best = optimales Spiel
graph-key-dot = Doppelter Rahmen: Wer am Zug ist, gewinnt. In Klammern: restliche Züge. Dicke
    Pfeile: optimales Spiel.

rules-lay-blue = { $start ->
    [same] Lege die Karten 1 bis { $cards } von links in eine Reihe, alle blau. Zwei ziehen
        abwechselnd.
   *[other] Lege die Karten 1 bis { $cards } von links so in eine Reihe: { $start }. Zwei ziehen
        abwechselnd.
}

ask-length = Wie viele Züge dauert die Partie bei optimalem Spiel?
ask-shortest = Wie viele Züge hat eine Partie mindestens?
ask-longest = Wie viele Züge hat eine Partie höchstens?
reason-marked = Die Schlüsselkarten sind mit einem Kreuz markiert.
reason-odd-blue = Hier ist Karte 1 ungerade. Ein Zug mit ihr macht genau die ersten { $flip } Karten
    rot; danach beginnt das Muster von vorn. Ungerade sind die Karten { $cards }.
reason-odd-more = Fährt man so fort, erhält man { $cards }.
column-start = Start
column-turned-by = Gedreht von
column-times = Leitet
times-odd = ungerade
times-even = gerade
reason-shortest-title = Die kürzeste Partie.
reason-shortest = Wer ungerade oft Leitkarte ist, ist es mindestens einmal; keine Partie ist also
    kürzer als { $moves }. Nimmt man immer die blaue Karte ganz links, kommt jede dieser Karten
    genau einmal an die Reihe und keine andere. Eine Partie dieser Länge gibt es also.
working-key = Die Tabelle enthält jede erreichbare Stellung. Auf jeden Zug folgen die Stellung, die
    er hinterlässt, und deren Dauer. Die besten sind fett.
working-too-long = Es sind zu viele Stellungen, um sie hier zu zeigen; dieses Ergebnis beruht daher
    auf einer Computersuche durch alle.
column-options = Ihre Züge
by-search = durch Computersuche
search-heading = Vom Computer gefunden
search-intro = Diese Zahlen stammen aus einer Suche durch die Stellungen und werden hier nicht
    bewiesen.
graph-tile = Zeile { $row } von { $rows }, Spalte { $column } von { $columns }. An gestrichelten
    Linien abschneiden und dieses Stück auf das vorige kleben.
