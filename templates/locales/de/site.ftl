## The index.

site-tagline = Vier Spiele, ein Geheimnis: Eine Kartenreihe ist eine Binärzahl.
site-mystery-pitch = Denk dir eine Zahl. Sag, auf welchen Karten sie steht, und schon ist sie
    erraten.
site-flip-pitch = Drehst du eine Karte um, dreht sich die nächste mit. Geht das ewig so weiter?
site-flipflop-pitch = Blau oder Rot, drei Karten auf einmal. Schlägst du einen perfekten Gegner?
site-play = Spielen
site-print = Zum Ausdrucken
site-for-class = Für die Klasse
site-file-cards = Binärkarten
site-file-cards-fibonacci = Fibonacci-Karten
site-file-cards-ternary = Ternärkarten
site-file-cards-lie = Lügendetektor-Karten
site-file-flip-cards = Spielkarten
site-file-flip-trace = Eine Partie, Zug um Zug
site-file-flipflop-cards = Blau-rote Karten
site-file-flipflop-answers = Lösungsblatt
site-file-nim-cards = Karten für die Schildkröten
site-file-worksheet = Arbeitsblatt
site-file-worksheet-key = Lösungen zum Arbeitsblatt

## On every game's page. The script fills in the arguments, so no message below may select on one.

site-puzzles = Rätsel
site-needs-script = Dieses Spiel braucht JavaScript.
site-range = ({ $least } bis { $most })
site-brought-into-range = Nur ganze Zahlen von { $least } bis { $most }: auf { $number } geändert.
site-fewer = Eine Karte weniger
site-more = Eine Karte mehr
site-undo = Zurück
site-card = Karte { $card }, { $side }
site-trace = Zug um Zug

## The mystery calculator. $typed is the performer's guess.

site-mode = Spielweise
site-mode-tap = Antippen
site-mode-ask = Gedankenlesen
site-mode-rehearse = Üben
site-scheme = Kartensatz
site-scheme-binary = Binär
site-scheme-fibonacci = Fibonacci
site-scheme-ternary = Ternär
site-scheme-lie = Mit Lüge
site-key-cards = Schlüssel
site-prompt-tap = Denk dir eine Zahl von 1 bis { $max }. Tippe jede Karte an, auf der sie steht.
site-prompt-ask = Denk dir eine Zahl von 1 bis { $max } und verrate sie nicht.
site-prompt-rehearse = Jetzt zauberst du. Jemand denkt an eine Zahl von 1 bis { $max } und hat so
    geantwortet.
site-twist-ternary-tap = Tippe zweimal, wenn sie einen Kreis hat.
site-twist-ternary = Achte darauf, ob sie einen Kreis hat.
site-twist-lie = Eine Antwort darf gelogen sein.
site-waiting = Hier erscheint deine Zahl.
site-until-done = Wenn du deine Karten angetippt hast, drücke „Fertig“.
site-done = Fertig
site-question = Karte { $card } von { $count }: Ist deine Zahl dabei?
site-ask-ring = Hat sie einen Kreis?
site-reply-plain = Ja, ohne Kreis
site-reply-ringed = Ja, mit Kreis
site-your-number = Deine Zahl ist { $number }.
site-no-number = Zu diesen Antworten passt keine Zahl. Sieh dir die Karten noch einmal an.
site-lie = Bei Karte { $card } wurde gelogen.
site-no-lie = Es wurde nicht gelogen.
site-lie-stamp = gelogen!
site-yes-cards = Karten mit „Ja“: { $card }. Wie heißt die Zahl?
site-guess = Die gedachte Zahl
site-type-guess = Gib eine ganze Zahl ein
site-check = Prüfen
site-right = Richtig, es ist die { $number }!
site-wrong = Nicht { $typed }, sondern { $number }.
site-tally = Treffer: { $right } von { $count }.
site-show-sum = Summe zeigen
site-digits = Wie oft jeder Schlüssel zählt
site-again = Neue Zahl

## The flip game.

site-strategy = Die Automatik nimmt
site-strategy-random = Eine zufällige Karte
site-strategy-leftmost = Die linke: kürzeste Partie
site-strategy-rightmost = Die rechte: längste Partie
site-last-card = Letzte Karte
site-last-alone = Allein wählbar
site-last-never = Nie wählbar
site-locked = (erst lösen)
site-restart = Neustart
site-auto = Automatik
site-pause = Pause
site-playing = Die Automatik spielt …
site-flip-start = Tippe eine verdeckte Karte an.
site-flip-locked = Spiel zu Ende, dann gibt es bis zu { $most } Karten.
site-flip-unlocked = Wähle jetzt bis zu { $most } Karten!
site-flip-moved = Karte { $card } gewählt.
site-flip-undone = Zug zurückgenommen.
site-flip-value = Der Wert ist { $value }.
site-face-up = Karte { $card } liegt offen. Wähle eine verdeckte Karte.
site-flip-falls = Ein Zug nimmt den Wert der gewählten Karte weg. Ihre Nachbarkarte bringt höchstens
    die Hälfte zurück, also sinkt der Wert mit jedem Zug.

## Flip-flop. $player and $winner are Alice or Bob.

site-opponent = Gegenüber
site-computer-as = Der Computer als { $player }
site-person = Eine zweite Person
site-start = Start
site-start-blue = Alle blau
site-start-random = Zufällig
site-you = du
site-computer = Computer
site-points = Punkte
site-flipflop-prompt = Tippe eine blaue Karte an: Sie dreht sich mit den nächsten beiden um.
site-hint = Tipp
site-new-game = Neue Partie
site-to-move = { $player } ist am Zug.
site-led = { $player } hat Karte { $card } gewählt.
site-is-red = Karte { $card } ist rot. Wähle eine blaue Karte.
site-cannot-lead = Karte { $card } kann nicht Leitkarte sein: Rechts von ihr müssen zwei Karten
    liegen.
site-hint-text = Karte { $card } ist ein bester Zug. Restliche Züge bei optimalem Spiel: { $moves }.
site-wins = { $winner } gewinnt mit Zug { $moves }! Punkte: { $winner } { $winner_score },
    { $loser } { $loser_score }.
site-why-start = Der Start, mit einem Stern unter jeder Schlüsselkarte
site-why-counts = Blaue Schlüsselkarten, Zug um Zug
site-key-card = Schlüsselkarte

site-nim-pitch = Hier zählt der richtige Zug. Ein Fehler, und der Computer gewinnt.
site-starter = Erster Zug
site-nim-turn = Umdrehen
site-nim-yours = Wähle die Karten deines Zugs.
site-nim-thinking = Der Computer überlegt.
site-nim-played = Der Computer hat { $card } umgedreht.
site-nim-illegal = Das ist in diesem Spiel kein Zug. Die Karte ganz links muss blau sein: Lies die
    Regel oben.
site-nim-hint = { $card } umzudrehen gewinnt.
site-nim-no-hint = Von hier gewinnt kein Zug: Die Nim-Summe ist schon 0.
site-nim-won = Du gewinnst: Der Computer kann nicht mehr ziehen!
site-nim-lost = Du kannst nicht mehr ziehen; der Computer gewinnt.
site-nim-method = Du kannst jedes neue Spiel gewinnen. Jede Karte hat einen Wert. Addiere die Werte
    der blauen Karten binär ohne Übertrag: Das ist die Nim-Summe. Bring sie mit jedem Zug auf 0,
    dann gehört dir der letzte.
site-nim-values = Werte zeigen
site-nim-sum = Nim-Summe: { $value }
