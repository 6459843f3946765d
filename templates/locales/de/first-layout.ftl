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
mystery-rules = Die erste Zahl jeder Karte ist ihr Schlüssel. Die Schlüssel verdoppeln sich: 1, 2,
    4, 8 und so weiter. Jede Zahl ist eine Summe verschiedener Schlüssel und steht genau auf den
    Karten mit diesen Schlüsseln.
mystery-example = { $number } steht auf den Karten { $on }. Addiere ihre Schlüssel: { $sum } =
    { $number }.
mystery-number-prompt = Eine geheime Zahl steht auf den Karten { $on } und auf keiner anderen. Wie
    heißt die Zahl?
mystery-cards-prompt = Schreibe { $number } als Summe verschiedener Schlüssel. Kreuze die Karten an,
    auf denen die Zahl steht.
mystery-binary-prompt = Schreibe { $number } als Summe verschiedener Schlüssel und dann als
    Binärzahl: Gehe vom größten Schlüssel der Summe abwärts bis zur 1. Notiere 1, wenn der Schlüssel
    vorkommt, und sonst 0.
mystery-gaps-prompt = Das ist die Karte mit dem Schlüssel { $key } aus einem Satz, der bis { $max }
    reicht. Trage die fehlenden Zahlen ein.
mystery-misprint-prompt = Auf dieser Karte mit dem Schlüssel { $key } ist eine Zahl falsch. Welche?
    Was müsste dort stehen?
mystery-range-prompt = Wie viele solcher Karten brauchst du mindestens, damit der Trick für jede
    Zahl von 1 bis { $max } gelingt? Begründe.
mystery-fibonacci-prompt = In diesem Satz ist jeder Schlüssel die Summe der beiden vorigen, und
    keine Zahl steht auf zwei benachbarten Karten. Schreibe { $number } als Summe verschiedener,
    nicht benachbarter Schlüssel und kreuze die passenden Karten an.
mystery-ternary-prompt = Dieser Satz hat die Schlüssel { $keys }. Hat eine Zahl einen Kreis, zählt
    der Schlüssel dieser Karte doppelt. Zu welcher Zahl gehören diese Antworten?
mystery-lie-prompt = Ohne Lüge steht jeder Buchstabe auf einer geraden Anzahl von Ja-Karten. Eine
    dieser Antworten ist gelogen. Finde die Buchstaben mit ungerader Anzahl: Bei der Karte mit genau
    diesen Buchstaben wurde gelogen. Korrigiere die Antwort und addiere dann die Schlüssel.
mystery-why-prompt = (a) Addiere die Schlüssel unter { $key }: { $smaller }. (b) Erkläre, warum eine
    Summe verschiedener Schlüssel, die { $number } ergibt, die { $key } enthalten muss. (c) Welcher
    Rest bleibt? Mache so weiter und erkläre, warum es nur eine solche Summe gibt.
flip-value = Von rechts gelesen zählen die Karten 1, 2, 4, 8 und so weiter. Die verdeckten ergeben
    zusammen den Wert der Reihe. Das Spiel endet, wenn alle offen liegen.
flip-example = Die Reihe 101 hat den Wert 4 + 1 = 5. Bei jedem Zug zeigt der Pfeil auf die gewählte
    Karte.
flip-moves-prompt = Wähle nacheinander die Karten { $moves }. Notiere jede neue Reihe und ihren
    Wert.
flip-card-prompt = Ein Zug hat aus der ersten Reihe die zweite gemacht. Welche Karte wurde gewählt?
flip-follow-prompt = Kann ein Zug aus der ersten Reihe die zweite machen? Erkläre, wie das geht oder
    warum nicht.
flip-gaps-prompt = Jede Reihe entsteht durch einen Zug aus der Reihe darüber. Fülle die leeren
    Karten aus.
flip-extremes-prompt = Spiele von dieser Reihe aus bis zum Ende. Wie viele Züge hat ein Spiel
    mindestens, wie viele höchstens?
flip-proof-prompt = In einer Reihe aus { $cards } Karten hat Karte { $card } den Wert { $worth },
    ihre rechte Nachbarkarte den Wert { $neighbour }. Karte { $card } wird gewählt. Um wie viel
    sinkt der Wert der Reihe, wenn die Nachbarkarte (a) verdeckt, (b) offen lag? (c) Erkläre, warum
    jeder Zug den Wert senkt und warum jedes Spiel enden muss.
flipflop-rules = Die Karten sind auf einer Seite blau (B), auf der anderen rot (R). { player-first }
    und { player-second } ziehen abwechselnd; { player-first } beginnt. Wer am Zug ist, wählt eine
    blaue Karte und dreht sie und die nächsten beiden Karten um. Die letzten beiden Karten kann man
    also nie wählen.
flipflop-example = Nach diesen { $moves } Zügen kann { player-second } nicht mehr ziehen.
    { player-first } gewinnt und bekommt { $first } Punkte, { player-second } bekommt { $second }.
flipflop-legal-prompt = Welche Karten darfst du im nächsten Zug wählen? Nenne alle.
flipflop-table-prompt = { flipflop-table-stem } { part-table }
flipflop-winner-prompt = { player-first } ist am Zug. Wer gewinnt? Spiele bis zum Ende.
flipflop-scores-prompt = { player-first } beginnt mit dieser Reihe, und beide spielen optimal. Wie
    viele Züge werden gemacht, und wer bekommt wie viele Punkte?
flipflop-fastest-prompt = { player-first } ist am Zug und wird gewinnen; { player-second } hält
    möglichst lange durch. Welcher erste Zug gewinnt am schnellsten? Wie viele Züge hat das Spiel
    dann insgesamt?
flipflop-invariant-prompt = (a) { part-crossed } (b) { part-blue } (c) { player-first } beginnt. Wer
    gewinnt, und warum?
