book-title = Das Blatt wenden
book-subtitle = { $count ->
    [one] Ein Kartenrätsel
   *[other] { $count } Kartenrätsel
}
book-blurb = Ein paar Münzen oder Karten genügen. Zu jedem Rätsel gibt es einen Tipp und eine
    ausführliche Lösung.
book-contents = Inhalt
book-rules = Die Regeln
book-puzzles = Die Rätsel
book-hints = Tipps
book-answers = Lösungen
book-notes = Zum Ausprobieren
book-puzzle = Rätsel
book-hint = Tipp
book-answer = Lösung
book-page = S. { $page }
book-how-heading = So benutzt du dieses Buch
book-how = Lege ein Rätsel mit Münzen oder zweiseitigen Karten aus und spiele es durch. Wenn du
    nicht weiterkommst, hilft der Tipp beim Einstieg, und die Lösung zeigt den Weg. Alle drei
    verweisen aufeinander.
book-stars-heading = Was die Sterne messen
book-stars-games = Bei einem Spiel zu zweit seine Dauer, wenn du dich beeilst und die Gegenseite
    durchhält: ein Stern für 3 oder 5 Züge, zwei für 7, drei für 9, vier für 11 und fünf für mehr.
book-stars-flip = Beim Umdrehspiel die verdeckten Karten: ein Stern für drei und einer mehr für jede
    weitere.
book-stars-mystery = Bei einem Kartentrick seine Größe: ein oder zwei Sterne für 5 oder 7 wahre
    Antworten, drei bis fünf für 7, 9 oder 10 Antworten mit einer Lüge.
book-seed = Erstellt mit flipdeck, aus dem Startwert { $seed }.

book-games-heading = Spiele zu zweit
book-games-cards = Die Karten sind auf einer Seite blau ({ initial-B }), auf der anderen rot
    ({ initial-R }), und werden von links gezählt.
book-games-move = Zwei Personen ziehen abwechselnd. Jedes Spiel legt fest, welche Karten ein Zug
    umdreht; sein Bild zeigt einen Zug, mit einem Pfeil an der ersten Karte.
book-games-task = In jedem Rätsel bist du am Zug, und nur ein Zug gewinnt gegen jede Verteidigung.
book-mystery-rules = Jemand denkt sich eine Zahl und sagt zu jeder Karte, ob sie darauf steht. Du
    siehst nur die erste Zahl jeder Karte, ihren Schlüssel. Die Schlüssel der Ja-Karten ergeben das
    Geheimnis: hier 1 + 4 + 8 = 13.
book-lie-rules = Tragen die Karten Buchstaben, ist eine Antwort gelogen. Ohne Lüge stünde jeder
    Buchstabe auf einer geraden Anzahl von Ja-Karten. Eine Karte ohne Schlüssel zählt nichts.

book-ask-winning-move = Finde den Gewinnzug.
book-ask-shortest = Beende es in möglichst wenigen Zügen.
book-ask-longest = Wie viele Züge höchstens?
book-ask-number = Nenne die Zahl.
book-ask-lie = Finde die Lüge und die Zahl.
book-hint-winning-move = Nim-Summe { $sum }. Beginne mit Karte { $card }.
book-hint-shortest = Von links. Karte { $card } auslassen.
book-hint-longest = Karte 1 allein hält { $moves } Züge.
book-hint-number = Nur ein „Ja“ zählt.
book-hint-lie = Die Anzahl für { $letter } ist ungerade.
book-method-heading = Das Geheimnis der Spiele zu zweit
book-method-values = Jede Karte hat einen Wert, der vom Spiel und von ihrem Platz von rechts
    abhängt:
book-values-column = Die letzte Karte, die vorletzte und so weiter
book-method-sum = Ein Zug gewinnt genau dann, wenn er die Nim-Summe auf 0 bringt.
book-each-heading = Ein Tipp zu jedem Rätsel

book-turn = Drehe die Karten { LIST($cards, last: "und") } um.
book-sums = Die blauen Karten ergeben { $blue }. Dieser Zug addiert { $turned }; es bleibt 0.
book-moves = { $moves } Züge.
book-shortest = Wähle die Karten { LIST($cards, last: "und") }, jeweils als erste verdeckte. Keine
    ist entbehrlich: Bis zu jeder sind ungerade viele Karten verdeckt, und nur die Wahl dieser Karte
    macht die Anzahl gerade.
book-longest = Die Karten wiegen von rechts 1, 2, 3, … Die verdeckten wiegen { $sum }. Jeder Zug
    nimmt mindestens 1 weg, die verdeckte ganz rechts genau 1.
book-number = Die Zahl ist { $number }.
book-lie = Die Anzahl ist ungerade für { LIST($letters, last: "und") }. Nur Karte { $card } hat
    genau diese Buchstaben; ihre Antwort ist die Lüge.
book-keys = Die wahren Ja-Karten ergeben { $sum }.
