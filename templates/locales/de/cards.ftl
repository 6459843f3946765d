card-label = Karte { $number }
card-question = { $subject ->
    [item] Ist deine Wahl dabei?
   *[number] Ist deine Zahl dabei?
}
card-yes = Ja
card-no = ×
card-turn = Nicht dabei? { $no } nach oben.
card-base = Grundkarte
card-base-help = Lege diese Karte zuerst hin und die anderen darauf.
card-instructions = Anleitung
card-crib = Spickzettel
card-overview = Alle Bilder
card-choose = Wähle heimlich eines.
card-rules = Regeln
card-back = Die Rückseite einer Karte.

how-heading = Gedanken lesen
how-think = { $subject ->
    [item] Lass jemanden heimlich etwas von den Karten wählen.
   *[number] Lass jemanden an eine Zahl von 1 bis { $max } denken.
}
how-think-picture = Lass jemanden heimlich auf „{ card-overview }“ wählen, und lege diese Karte weg.
how-ask = Zeige jede Karte und frage, ob das Gewählte dabei ist.
how-ask-fibonacci = Zeige die Karten der Reihe nach, ab Karte 1, und frage: „Dabei?“
how-ask-ternary = Zeige jede Karte und frage: „Dabei? Mit Kreis?“
how-ask-lie = Zeige alle { $count } Karten und frage: „Dabei?“ Eine Lüge ist erlaubt.
how-add = { $place ->
    [last] Addiere von jeder Ja-Karte die letzte Zahl. Das ist die gedachte Zahl!
   *[first] Addiere von jeder Ja-Karte die Zahl oben links. Das ist die gedachte Zahl!
}
how-add-item = Der Spickzettel sagt, was jede Ja-Karte zählt. Suche dort die Summe.
how-twice = Mit Kreis zählt die Karte doppelt.
how-skip = Überspringe nach einem Ja die nächste Karte: Dort kommt immer ein Nein.
how-catch = Zähle jeden Buchstaben auf den Ja-Karten. Die mit ungerader Anzahl verraten, wo gelogen
    wurde.
how-add-lie = Korrigiere diese Antwort. Addiere die Ja-Karten laut Spickzettel.
how-cut = Schneide zuerst die Fenster mit ✂ aus.
how-stack = Zeige jede Karte und frage: „Dabei?“ Lege sie auf die Grundkarte: wenn ja, mit JA oben,
    sonst mit × oben.
how-window = Durch den Stapel siehst du nur das Gewählte!
how-example = { $name } steht auf den Karten { $cards }.
how-example-marked = Mit Kreis auf Karte { $marked }.
how-example-window = Für { $name } ist bei den Karten { $cards } JA oben, sonst ×.
how-example-lie = Ja bei { $said }: ungerade Anzahl bei { $odd }, also ist Karte { $lie } eine
    Ja-Karte.

crib-place = { $place ->
    [hidden] Der Schlüssel jeder Karte steht im Beiblatt, unter ihrer Rosette.
    [last] Der Schlüssel jeder Karte ist als letzte Zahl versteckt.
   *[first] Der Schlüssel jeder Karte ist die Zahl oben links.
}
crib-lie = Karten mit einem Buchstaben zählen 0. Alles gerade: keine Lüge.

sheet-scale = In Originalgröße (100 %) drucken: Jede Karte misst { $width } × { $height } mm.
sheet-fold = An den gestrichelten Marken falten, kleben, dann schneiden.
sheet-duplex = { $edge ->
    [short] Beidseitig drucken, über die kurze Kante wenden.
   *[long] Beidseitig drucken, über die lange Kante wenden.
}
box-alt = Das Netz einer Faltschachtel.
box-cut = schneiden
box-fold = rillen und falten
box-glue = hier kleben
box-inside = Inhalt
box-blurb-numbers = Jemand denkt an eine Zahl von 1 bis { $max } und sagt nur, auf welchen Karten
    sie steht. Du nennst sie sofort, jedes Mal.
box-blurb-items = Jemand wählt heimlich eines von { $max } Dingen und sagt nur, auf welchen Karten
    es steht. Du nennst es, jedes Mal.
box-blurb-birthday = Jemand sagt nur, auf welchen Karten Tag und Monat des Geburtstags stehen. Du
    nennst sofort das Datum.
box-blurb-window = Jemand wählt heimlich aus { $max } Möglichkeiten. Staple die Karten nach den
    Antworten, und die Wahl erscheint im Fenster.
box-blurb-game = Lege die Karten in eine Reihe und wende sie nach den Regeln. Das Spiel endet immer.
    Weißt du, warum?
box-number-cards = { $count ->
    [one] { $count } Zahlenkarte
   *[other] { $count } Zahlenkarten
}
box-word-cards = { $count ->
    [one] { $count } Wortkarte
   *[other] { $count } Wortkarten
}
box-picture-cards = { $count ->
    [one] { $count } Bildkarte
   *[other] { $count } Bildkarten
}
box-window-cards = { $count ->
    [one] { $count } Fensterkarte und Grundkarte
   *[other] { $count } Fensterkarten und Grundkarte
}
box-day-cards = { $count } Karten für den Tag
box-month-cards = { $count } Karten für den Monat
box-playing-cards = { $count ->
    [one] { $count } zweiseitige Karte
   *[other] { $count } zweiseitige Karten
}
box-overviews = { $count ->
    [one] { $count } Karte zum Auswählen
   *[other] { $count } Karten zum Auswählen
}
box-instructions = { $count ->
    [one] { $count } Anleitung
   *[other] { $count } Anleitungen
}
box-cribs = { $count ->
    [one] { $count } Spickzettel
   *[other] { $count } Spickzettel
}
box-leaflet = { $count ->
    [one] { $count } Beiblatt
   *[other] { $count } Beiblätter
}
box-rules = 1 Regelkarte

calibrate-title = Druckertest
calibrate-front = Vorderseite
calibrate-back = Rückseite
calibrate-print = { $edge ->
    [short] Drucke beide Seiten in Originalgröße (100 %) auf ein Blatt, über die kurze Kante
        gewendet.
   *[long] Drucke beide Seiten in Originalgröße (100 %) auf ein Blatt, über die lange Kante
        gewendet.
}
calibrate-measure = Miss die Lineale nach. Sind sie zu kurz, schalte „An Seite anpassen“ aus und
    drucke noch einmal.
calibrate-read = Halte das Blatt gegen das Licht, die Rückseite zu dir, ihre Schrift aufrecht. Lies
    X ab, wo die senkrechte Linie des Kreuzes die obere Skala trifft, und Y, wo die waagerechte die
    linke Skala trifft.
calibrate-use = Gib diese beiden Zahlen immer an, wenn du Rückseiten druckst:
calibrate-studio = Im Studio heißt das „Rückseiten verschieben“.

why-heading = Warum der Trick funktioniert
why-binary = Die Schlüssel sind { $keys }: Jeder ist um 1 größer als alle kleineren zusammen. Daher
    ist jede Zahl von 1 bis { $max } auf genau eine Weise eine Summe verschiedener Schlüssel; das
    ist ihre Binärdarstellung. Auf einer Karte stehen die Zahlen, deren Summe den Schlüssel der
    Karte enthält. Wer sagt, auf welchen Karten eine Zahl steht, verrät also ihre Summe.
why-fibonacci = Die Schlüssel sind die Fibonacci-Zahlen { $keys }. Nimm den größten Schlüssel, der
    in eine Zahl passt, und verfahre mit dem Rest ebenso. Der Rest ist stets kleiner als der
    nächstkleinere Schlüssel, also werden nie zwei benachbarte Schlüssel genommen. Nach dem Satz von
    Zeckendorf hat jede Zahl von 1 bis { $max } genau eine solche Summe. Auf einer Karte stehen die
    Zahlen, deren Summe den Schlüssel der Karte enthält.
why-ternary = Die Schlüssel sind { $keys }: Jeder ist das Dreifache des vorigen. Jede Zahl von 1 bis
    { $max } ist auf genau eine Weise eine Summe, die jeden Schlüssel gar nicht, einmal oder zweimal
    enthält; das ist ihre Darstellung im Dreiersystem. Auf einer Karte stehen die Zahlen, deren
    Summe den Schlüssel der Karte enthält; kommt er zweimal vor, hat die Zahl einen Kreis.
why-lie = Die letzten { $checks } Karten sind Prüfkarten mit je einem Buchstaben. Sie sind so
    gefüllt, dass für jeden Buchstaben gilt: Jede Zahl steht auf einer geraden Anzahl der Karten mit
    diesem Buchstaben. Eine Lüge bei einer Karte macht die Anzahl genau für deren Buchstaben
    ungerade, und keine zwei Karten haben dieselben Buchstaben. Das ist ein Hamming-Code. Ist die
    Lüge korrigiert, bilden die übrigen Karten den binären Trick.
why-window = Ist JA oben, geben die Fenster einer Karte genau die Felder der Grundkarte frei, deren
    Zahlen auf dieser Karte stehen. Nach einer halben Drehung geben sie genau die anderen frei. So
    verdeckt jede Karte die Hälfte des Rests, und durch alle hindurch ist nur die Zahl zu sehen, die
    zu jeder Antwort passt.
why-items = Jedes Motiv steht für die Zahl, die in der Tabelle daneben steht.
answers-every = { $subject ->
    [item] Alle Motive
   *[number] Alle Zahlen
}
answers-marked = Auf einer Karte in Klammern hat die Zahl einen Kreis:

reveal-lie = { $card ->
    [0] Es wurde nicht gelogen.
   *[other] Gelogen wurde bei Karte { $card }.
}
check-scheme = System: { $scheme }, { $cards } Karten, 1 bis { $max }
check-unknown = Diese { $cards } Karten ähneln keinem Satz der Art binary, fibonacci, ternary oder
    lie.
check-own-rule = System: unbekannt, { $cards } Karten, { $min } bis { $max }
check-alike = { $found } und { $expected } ergeben dieselben Antworten
check-fails = Der Trick misslingt: Nicht jede Zahl lässt sich von den anderen unterscheiden.
check-lie-missed = Der Trick gelingt: Jede Zahl lässt sich von den anderen unterscheiden.
    Eine Lüge kann unbemerkt bleiben.
check-lie-noticed = Der Trick gelingt: Jede Zahl lässt sich von den anderen unterscheiden.
    Eine Lüge fällt immer auf, lässt sich aber nicht immer berichtigen.
check-lie-found = Der Trick gelingt: Jede Zahl lässt sich von den anderen unterscheiden.
    Eine Lüge lässt sich immer finden und berichtigen.
check-wrong = auf Karte { $card } steht { $found } statt { $expected }
check-extra = auf Karte { $card } steht { $found }, gehört aber nicht dorthin
check-missing = auf Karte { $card } fehlt { $expected }
check-unmarked = auf Karte { $card } ist { $found } nicht markiert, sollte es aber sein
check-marked = auf Karte { $card } ist { $found } markiert, sollte es aber nicht sein
check-missing-card = Karte { $card } mit dem Schlüssel { $expected } fehlt
check-extra-card = die Karte in Zeile { $line } gehört nicht zum Satz
check-unguarded = die Prüfkarten würden eine Lüge bei Karte { $card } nicht aufdecken
check-line = (Zeile { $line })
check-verdict = { $faults ->
    [0] Keine Druckfehler: Jede Zahl wird richtig erraten.
    [one] 1 Druckfehler.
   *[other] { $faults } Druckfehler.
}
