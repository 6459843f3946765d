## Around every lesson.

lesson-job-comment = „flipdeck build { $file }“ erzeugt diese Stunde neu. Ändern Sie unter
    „defaults“ die Vorgaben für alles, oder geben Sie einer Blattart beliebige Einstellungen von
    „flipdeck worksheet“. Die Handreichung nennt weiterhin den Umfang der üblichen Blätter.
lesson-computing = Bezug zur Informatik

slides-title = { $title }: Folien
slide-hook = Eine Herausforderung
slide-reveal = Die Auflösung
slide-aims = Heute lernt ihr, …
slide-pairs = Zu zweit
slide-question = Jetzt du: { $title }
slide-answer = Lösung: { $title }
slide-reason = Warum es funktioniert

notes-title = { $title }: Handreichung
notes-class = Stufe { $level }, { $level ->
        [1] 8 bis 10 Jahre
        [2] 11 bis 14 Jahre
       *[other] ab 15 Jahren
    } · { $minutes } Minuten · Lernende: { $pupils }
notes-idea = Die Idee
notes-aims = Ziele: Die Klasse lernt, …
notes-print = Zum Ausdrucken
notes-print-how = Drucken Sie jede Datei einmal: Sie enthält alle Exemplare. Beidseitiges über die
    lange Kante wenden. Karten vorher ausschneiden; die eines Paares tragen dasselbe Zeichen.
    Projizieren Sie slides.pdf.
notes-plan = Der Verlauf
notes-answers = Lösungen zu den Folien:
notes-slide = Folie { $slide }:
notes-script = So steigen Sie ein
notes-ask = Fragen an die Klasse
notes-mistakes = Typische Fehler
notes-adapt = Differenzierung
notes-support = Fördern:
notes-extension = Fordern:
notes-after = Nach der Stunde
notes-after-how = Beginnen Sie die nächste Stunde mit dem Test (etwa 15 Minuten). Tragen Sie die
    Punkte in marks.xlsx ein. Ziehen Sie die Datei auf flipdeck studio oder rufen Sie damit
    „flipdeck mark“ auf. Sie erfahren, was zu wiederholen ist, und erhalten auf Wunsch pro Person
    eine Rückmeldung und ein neues Blatt.

column-file = Datei
column-sides = Seiten
column-printing = Druck
column-holds = Inhalt
column-minutes = Minuten
column-slides = Folien
column-activity = Ablauf
print-one-sided = einseitig
print-two-sided = beidseitig
file-cards-large = Ein Satz zum Vorführen
file-cards-small = Ein Satz pro Paar, insgesamt { $pairs }
file-practice = Ein Blatt pro Person für diese Stunde, insgesamt { $pupils }
file-homework = Ein Blatt pro Person als Hausaufgabe, insgesamt { $pupils }
file-test = Ein Test pro Person fürs nächste Mal, insgesamt { $pupils }
file-keys = Die Lösungen, nur für Sie. Der Bildschirm genügt.

stage-opening = Einstieg
stage-opening-how = Mit den großen Karten, wie unten beschrieben. Dann die Ziele nennen.
stage-examples = Regeln und Beispiele
stage-examples-how = Ein Schritt pro Folie. Den nächsten erst erfragen, dann zeigen.
stage-pairs = Zu zweit
stage-pairs-how = Kleine Karten austeilen. Herumgehen; zum Schluss die Begründung zeigen.
stage-questions = Kontrolle
stage-questions-how = Alle notieren eine Antwort und halten sie hoch. Dann die nächste Folie.
stage-puzzle-how = Regeln und Beispiel besprechen, ausprobieren lassen, dann begründen.
stage-practice = Übung
stage-practice-how = Übungsblätter austeilen. Einzelarbeit auf Papier.
stage-close = Abschluss
stage-close-how = Fragen stellen (siehe unten), letzte Folie zeigen, Hausaufgabe austeilen.

## Worked examples. Each has a heading, a -start, a -step for each slide after that, and an -end.

walk-dots = Beispiel: Von Punkten zu Ziffern
walk-dots-start = Welche Zahl zeigen diese Karten? Geh sie einzeln durch.
walk-dots-step = Schreibe 1 für diese Karte und zähle ihre Punkte: { $worth }. Bisher: { $sum }.
walk-dots-skip = Die nächste Karte zeigt keine Punkte. Schreibe 0 und zähle nichts dazu.
walk-dots-end = { $sum }. Als Binärzahl schreibst du { $number } also { $row }.

walk-read = Beispiel: Eine Binärzahl lesen
walk-read-start = Welche Zahl ist { $row }? Sieh dir nacheinander jede 1 an.
walk-read-step = Diese 1 hat den Stellenwert { $worth }. Bisher: { $sum }.
walk-read-end = Nullen zählen nicht mit. Also ist { $row } die Zahl { $number }.

walk-write = Beispiel: Eine Binärzahl schreiben
walk-write-start = Wie schreibst du { $number }? Suche den größten Stellenwert, der passt.
walk-write-step = Der größte Stellenwert, der in { $before } passt, ist { $worth }. Schreibe dort 1.
    Rest: { $before } − { $worth } = { $rest }.
walk-write-end = Es bleibt kein Rest. An die übrigen Stellen kommt eine 0. Aus { $number } wird die
    Binärzahl { $row }.

walk-add = Beispiel: Binärzahlen addieren
walk-add-start = Addiere Spalte für Spalte. Beginne rechts.
walk-add-step = Beim Stellenwert { $worth } rechnest du { $column }. Schreibe { $digit }{ $carry ->
        [1] , übertrage 1.
       *[other] .
    }
walk-add-end = Die Summe ist { $digits }. Probe im Zehnersystem: { $sum }.

walk-keys = Beispiel: Die Zahl finden
walk-keys-start = Jemand denkt sich eine Zahl. Frage Karte für Karte, ob sie darauf steht.
walk-keys-step = Karte { $place }: „Ja.“ Addiere ihren Schlüssel { $worth }. Bisher: { $sum }.
walk-keys-skip = Karte { $place }: „Nein.“ Addiere nichts.
walk-keys-end = { $sum }. Die gedachte Zahl ist { $number }!

walk-place = Beispiel: Die Karten finden
walk-place-start = Auf welchen Karten steht die { $number }? Suche den größten Schlüssel, der passt.
walk-place-step = Der größte Schlüssel, der in { $before } passt, ist { $worth }. Kreuze die Karte
    an. Rest: { $before } − { $worth } = { $rest }.
walk-place-end = { $sum }. Die { $number } steht also genau auf den Karten
    { LIST($on, last: "und") }.

walk-fibonacci = Beispiel: Andere Schlüssel
walk-fibonacci-start = Hier ist jeder Schlüssel die Summe der beiden vorigen. Auf welchen Karten
    steht die { $number }?
walk-fibonacci-step = { walk-place-step }
walk-fibonacci-end = { $sum }. Nimmst du immer den größten Schlüssel, kommen nie zwei benachbarte
    vor.

walk-flip = Beispiel: Den Wert beobachten
walk-flip-start = Die verdeckten Karten zählen { $terms }. Die Reihe hat also den Wert { $to }.
walk-flip-step = Wähle Karte { $card }. Der Rahmen zeigt, was umgedreht wurde. Der Wert sinkt von
    { $from } auf { $to }.
walk-flip-end = Die Werte waren { $values }. Jeder Zug hat die Zahl kleiner gemacht.

walk-weigh = Beispiel: Ein anderes Maß
walk-weigh-start = Gib den Karten von rechts die Gewichte 1, 2, 3, … Die verdeckten wiegen
    { $terms } = { $to }.
walk-weigh-step = Wähle Karte { $card }. Das Gewicht sinkt von { $from } auf { $to }.
walk-weigh-end = Die Gewichte waren { $values }. Jeder Zug nimmt mindestens 1 weg. Kein Spiel hat
    also mehr Züge, als seine Reihe wiegt.

walk-play = Beispiel: Ein ganzes Spiel
walk-play-start = { player-first } beginnt und darf jede blaue Karte wählen, nur nicht die letzten
    beiden der Reihe.
walk-play-step = { $player ->
        [first] { player-first }
       *[second] { player-second }
    } wählt Karte { $card } und dreht sie und die nächsten beiden um.
walk-play-end = Jetzt ist keine Karte mehr wählbar. { $player ->
        [first] { player-first }
       *[second] { player-second }
    } hat zuletzt gezogen und gewinnt.

walk-watch = Beispiel: Karten beobachten
walk-watch-start = Beobachte die Karten { LIST($terms, last: "und") }. Notiere neben jeder Reihe,
    wie viele davon blau sind.
walk-watch-step = Der Zug dreht genau eine der Karten { LIST($terms, last: "und") } um. Die Anzahl
    ändert sich von { $from } auf { $to }.
walk-watch-end = Jeder Zug ändert die Anzahl um 1, am Ende ist sie 0. Ist sie anfangs ungerade,
    gewinnt also { player-first }, sonst { player-second }.

## Each puzzle has its -idea, -script, -support and -computing for the notes, and its -hook,
## -reveal, -pairs and -reason for the slides. Its five -aims and questions to -ask, its four
## -mistakes and its three -extensions go from easy to hard, and each level takes its own.

binary-idea = Karten mit { LIST($worths, last: "und") } Punkten zeigen jede Zahl von 0 bis
    { $reach } auf genau eine Weise. Schreibt man 1 für jede Karte, deren Punkte man sieht, und 0
    für jede andere, erhält man die Binärzahl.
binary-hook = Jede Karte zeigt alle ihre Punkte oder keinen. Könnt ihr genau { $number } Punkte
    zeigen?
binary-reveal = { $terms } = { $number }. Ein Computer schreibt dafür { $binary }.
binary-pairs = Legt eure Karten so hin. Nennt euch abwechselnd eine Zahl bis { $reach }. Wer dran
    ist, legt sie und schreibt sie binär. Prüft gemeinsam.
binary-reason = Jede Karte zählt 1 mehr als alle kleineren zusammen: { $smaller } = { $below }, dann
    kommt { $top }. So fehlt keine Zahl, und keine lässt sich auf zwei Arten legen.
binary-aim-1 = eine Zahl mit Punktekarten zu legen und mit 0 und 1 zu schreiben
binary-aim-2 = eine Binärzahl durch Addieren der Stellenwerte zu lesen
binary-aim-3 = eine Zahl binär zu schreiben, von der größten Stelle an
binary-aim-4 = anzugeben, wie viele Bits eine Zahl braucht
binary-aim-5 = Binärzahlen zu addieren, zu verschieben und hexadezimal abzukürzen
binary-script-1 = Holen Sie vor der ersten Folie { $cards } Freiwillige nach vorn. Verteilen Sie die
    großen Karten einzeln, zuerst die mit einem Punkt, von der Klasse aus rechts. Fragen Sie jedes
    Mal: „Wie viele Punkte hat die nächste?“ Die Folge ist { $worths }.
binary-script-2 = Zeigen Sie die Herausforderung: „Eine Karte zeigt alle Punkte oder keinen. Schafft
    ihr genau { $number }?“ Von der größten Karte an ruft die Klasse „bleibt“ oder „umdrehen“. Übrig
    bleibt { $terms }.
binary-script-3 = Schreiben Sie für jede Karte mit Punkten 1 an die Tafel, sonst 0: { $binary }. „So
    schreibt ein Computer die { $number }.“
binary-script-4 = „Nennt eine Zahl bis { $reach }, die wir nicht zeigen können.“ Es gibt keine.
    Lassen Sie dann alle Punkte verdecken und zählen Sie gemeinsam von 0 an. Wer muss am häufigsten
    umdrehen?
binary-ask-1 = Welches ist die größte Zahl, die unsere { $cards } Karten zeigen können?
binary-ask-1-answer = { $reach }, mit allen Punkten. Das ist 1 weniger, als die nächste Karte hätte.
binary-ask-2 = Woran seht ihr sofort, dass eine Binärzahl ungerade ist?
binary-ask-2-answer = Sie endet auf 1. Alle anderen Stellenwerte sind gerade.
binary-ask-3 = Was brächte uns eine weitere Karte?
binary-ask-3-answer = Doppelt so viele Zahlen: jede bisherige ohne und mit den { $next } neuen
    Punkten. Wir kämen bis { $next_reach }.
binary-ask-4 = Was passiert, wenn wir an { $binary } eine 0 anhängen?
binary-ask-4-answer = Jede 1 rückt auf den doppelten Stellenwert. Aus { $number } wird also
    { $doubled }.
binary-ask-5 = Warum programmiert man gern mit Hexadezimalzahlen?
binary-ask-5-answer = Vier Bits haben { $nibble } Muster, also ist jede Vierergruppe genau eine
    Ziffer. Man muss nichts rechnen.
binary-mistake-1 = Die Stellenwerte links beginnen: { $binary } wird als { $reversed } statt als
    { $number } gelesen. Lassen Sie zuerst die Werte von rechts über die Ziffern schreiben.
binary-mistake-2 = Nullen weglassen. Wie in jeder Zahl hält jede 0 eine Stelle besetzt. Unter jede
    Karte gehört eine Ziffer.
binary-mistake-3 = Beim Zerlegen mit einem kleinen Stellenwert beginnen und ihn dann zweimal
    brauchen. Immer den größten nehmen, der passt.
binary-mistake-4 = Eine 2 in eine Spalte schreiben oder den Übertrag vergessen. Zwei an einer Stelle
    sind eins an der nächsten. Verlangen Sie stets die Probe im Zehnersystem.
binary-support = Die Karten beim Schreiben liegen lassen und mit den drei kleinsten beginnen. Die
    Punkte erst laut zählen, dann addieren.
binary-extension-1 = Wie weit kannst du mit einer Hand zählen, wenn jeder Finger eine Karte ist? Und
    mit zweien? (Bis { $hand } und bis { $hands }.)
binary-extension-2 = Wie viele Bits braucht man, um bis { NUMBER($million) } zu zählen? (Nur
    { $million_bits }, denn jedes Bit verdoppelt den Zahlenraum.)
binary-extension-3 = Verdreifache { $binary } mit einer Verschiebung und einer Addition.
    ({ $doubled_binary } + { $binary } = { $tripled_binary }, also { $tripled }.)
binary-computing = Ein Computerspeicher ist eine riesige Reihe winziger Schalter, jeder an oder aus
    wie eine Karte. Acht bilden ein Byte mit { $byte } Mustern: genug für einen Buchstaben oder den
    Rotanteil eines Bildpunkts. Texte, Lieder und Filme sind lange Reihen solcher Ziffern.

mystery-idea = Jede Zahl von 1 bis { $reach } ist auf genau eine Weise eine Summe verschiedener
    Schlüssel und steht genau auf deren Karten. Die Antworten ergeben also ihre Binärziffern, und
    man muss nur addieren.
mystery-hook = Denkt euch eine Zahl von 1 bis { $reach }. Mit { $cards } Fragen lese ich eure
    Gedanken.
mystery-reveal = Das Geheimnis ist die erste Zahl jeder Karte. „Ja“ bei den Karten
    { LIST($on, last: "und") } heißt { $sum } = { $number }.
mystery-pairs = Denkt euch abwechselnd eine Zahl bis { $reach } und gebt die Karten ab, auf denen
    sie steht. Wer sie bekommt, addiert die Schlüssel und nennt die Zahl.
mystery-reason = Jeder Schlüssel ist um 1 größer als alle kleineren zusammen: { $smaller } =
    { $below }, dann kommt { $top }. So hat jede Zahl genau eine Zerlegung und steht genau auf
    diesen Karten.
mystery-aim-1 = den Trick durch Addieren der Schlüssel vorzuführen
mystery-aim-2 = herauszufinden, auf welchen Karten eine Zahl steht
mystery-aim-3 = anzugeben, wie viele Karten ein größerer Trick braucht
mystery-aim-4 = die Antworten als Binärzahl zu lesen und zu erklären, warum der Trick immer gelingt
mystery-aim-5 = den Trick auf andere Schlüssel zu übertragen und eine Lüge zu entlarven
mystery-script-1 = Zeigen Sie die Herausforderung und drehen Sie sich weg. Jemand schreibt für alle
    eine Zahl von 1 bis { $reach } an die Tafel und wischt sie weg. „Denkt ganz fest daran. Ich lese
    jetzt eure Gedanken.“
mystery-script-2 = Halten Sie die { $cards } großen Karten einzeln hoch: „Steht eure Zahl auf dieser
    Karte? Schaut genau hin!“ Addieren Sie bei jedem „Ja“ im Kopf die erste Zahl der Karte, links
    oben.
mystery-script-3 = Nennen Sie die Summe langsam, als koste es Mühe. „Ja“ bei den Karten
    { LIST($on, last: "und") } ergibt zum Beispiel { $sum } = { $number }. Proben Sie das vor der
    Stunde.
mystery-script-4 = Führen Sie es noch zweimal vor. „Ich kann die Karten nicht auswendig. Wohin
    schaue ich also?“ Sammeln Sie Vermutungen, bevor Sie die nächste Folie zeigen.
mystery-ask-1 = Welche Zahl steht auf allen Karten, und welche stehen nur auf einer?
mystery-ask-1-answer = Auf allen steht { $reach }, die Summe aller Schlüssel. Die Schlüssel selbst
    stehen nur auf einer.
mystery-ask-2 = Was haben die Zahlen auf Karte 1 gemeinsam?
mystery-ask-2-answer = Sie sind ungerade. Die anderen Schlüssel sind gerade, also braucht jede
    ungerade Zahl den Schlüssel 1.
mystery-ask-3 = Welchen Schlüssel hätte eine weitere Karte, und wie weit ginge der Trick?
mystery-ask-3-answer = { $next }, also 1 mehr als alle anderen zusammen. Er ginge bis
    { $next_reach }.
mystery-ask-4 = Können zwei Zahlen auf genau denselben Karten stehen?
mystery-ask-4-answer = Nein. Dieselben Karten haben dieselben Schlüssel, und die haben nur eine
    Summe.
mystery-ask-5 = Käme ein geschickterer Satz mit einer Karte weniger aus?
mystery-ask-5-answer = Nicht mit Ja und Nein allein. { $fewer } Antworten ergeben nur { $top }
    Muster, zu wenige für { $reach } Zahlen.
mystery-mistake-1 = Die Kartennummern statt der Schlüssel addieren. Bei den Karten
    { LIST($on, last: "und") } ergibt das { $card_sum } statt { $number }. Lassen Sie den Finger auf
    den Schlüssel legen.
mystery-mistake-2 = Die Zahl auf einer Karte übersehen. Bei einem falschen „Nein“ fehlt deren
    Schlüssel in der Summe. Lassen Sie noch einmal nachsehen.
mystery-mistake-3 = Einen Schlüssel zweimal verwenden, obwohl er nur eine Karte hat. Mit dem größten
    beginnen, der passt.
mystery-mistake-4 = Ein paar Beispiele für einen Beweis halten. Fragen Sie, warum der größte
    passende Schlüssel nötig ist: Alle kleineren zusammen reichen nicht.
mystery-support = Nur die ersten vier Karten und Zahlen bis { $small_reach } verwenden. Jeden
    Schlüssel vor dem Addieren aufschreiben.
mystery-extension-1 = Bastle eigene Karten für die Zahlen 1 bis { $small_reach }, ohne auf unsere zu
    schauen. (Jede Zahl in Schlüssel zerlegen und auf deren Karten schreiben.)
mystery-extension-2 = Wie viele Karten braucht man für alle Zahlen bis { NUMBER($million) }? (Nur
    { $million_bits }, denn jede Karte verdoppelt den Zahlenraum.)
mystery-extension-3 = Wie viele Karten mehr braucht man, um eine Lüge zu entlarven?
    ({ $check_cards }, denn ihre Antworten müssen auf jede der { $all_cards } Karten oder auf keine
    zeigen können.)
mystery-computing = Jede Antwort ist ein Bit und halbiert die Anzahl der möglichen Zahlen. So findet
    ein Computer einen Namen in einer sortierten Liste: Für { NUMBER($million) } Namen genügen
    { $million_bits } Fragen. Mit ein paar Zusatzbits kann er sogar ein falsches Bit korrigieren.
    Darum funktioniert auch ein zerkratzter QR-Code.

flip-idea = Ein Zug kann eine Karte wieder verdecken, also scheint ein Spiel ewig dauern zu können.
    Das täuscht: Liest man die Reihe als Binärzahl, wird sie mit jedem Zug kleiner, aber nie kleiner
    als 0.
flip-hook = Wählt eine verdeckte Karte, eine 1. Dreht sie und die nächste um, wenn es eine gibt.
    Schafft ihr mehr als { $longest } Züge?
flip-reveal = Das schafft niemand! Mit { $cards } Karten endet jedes Spiel nach { $shortest } bis
    { $longest } Zügen. Aber warum muss es enden?
flip-pairs = Legt { $cards } Karten verdeckt hin. Eine Person zieht, die andere notiert den Wert
    jeder Reihe. Tauscht dann. Wessen Spiel ist länger?
flip-reason = Die gewählte Karte zählt mehr als jede rechts von ihr. Also senkt jeder Zug den Wert
    um mindestens 1. Unter 0 kann er nicht sinken, darum muss das Spiel enden.
flip-aim-1 = das Spiel zu spielen und die Reihen aufzuschreiben
flip-aim-2 = den Wert einer Reihe zu berechnen
flip-aim-3 = zu beschreiben, wie ein Zug den Wert ändert
flip-aim-4 = zu erklären, warum jedes Spiel enden muss
flip-aim-5 = mit einem passenden Maß zu beweisen, wie lange ein Spiel dauern kann
flip-script-1 = Stellen Sie die { $cards } großen Karten gut sichtbar in eine Reihe, alle mit der 1
    nach vorn, Karte 1 links. „Diese Karten sind verdeckt. Wählt eine, und ich drehe sie und die
    Karte rechts daneben um.“
flip-script-2 = Zeigen Sie die Herausforderung: „Sind alle offen, gewinne ich. Schafft ihr mehr als
    { $longest } Züge, gewinnt ihr.“ Die Klasse nennt die Karten, Sie führen an der Tafel eine
    Strichliste.
flip-script-3 = Sie können nicht verlieren: Kein Spiel hat mehr als { $longest } Züge, das kürzeste
    hat { $shortest }. Lassen Sie es erneut versuchen. (Am längsten dauert es, wenn man immer die
    erste verdeckte Karte von rechts wählt.)
flip-script-4 = „Immer wieder werden Karten verdeckt. Warum geht es trotzdem nie im Kreis?“ Sammeln
    Sie Ideen und lassen Sie die Frage offen.
flip-ask-1 = Welchen Wert hat unsere Reihe am Anfang und am Ende?
flip-ask-1-answer = Am Anfang { $terms } = { $value }, am Ende 0.
flip-ask-2 = Karte 1 liegt offen. Kann sie wieder verdeckt werden?
flip-ask-2-answer = Nein. Dazu müsste man die Karte links daneben wählen, und die gibt es nicht.
flip-ask-3 = Karte 1 zählt { $top }. Wie ändert sich der Wert, wenn man sie wählt?
flip-ask-3-answer = Er sinkt um { $drop_down }, wenn Karte 2 verdeckt war, sonst um { $drop_up }. Er
    steigt nie.
flip-ask-4 = Kann dieselbe Reihe in einem Spiel zweimal vorkommen?
flip-ask-4-answer = Nein. Der Wert sinkt mit jedem Zug, also wiederholt er sich nie.
flip-ask-5 = Der Wert ist anfangs { $value }. Warum gibt es höchstens { $longest } Züge?
flip-ask-5-answer = Jede Karte wiege so viel wie ihre Platznummer von rechts: { $weights } =
    { $longest }. Jeder Zug nimmt mindestens 1 davon weg, der langsamste genau 1.
flip-mistake-1 = Eine offene Karte wählen oder die linke Nachbarkarte umdrehen. Lassen Sie zeigen
    und mitsprechen: „Diese und die nächste.“
flip-mistake-2 = Die Nachbarkarte immer offen hinlegen. Sie wird in jedem Fall umgedreht, aus 0 wird
    also 1.
flip-mistake-3 = Nummer und Wert einer Karte verwechseln. Nummeriert wird von links, die Werte
    verdoppeln sich von rechts.
flip-mistake-4 = Behaupten, es seien immer weniger Karten verdeckt. Ihre Anzahl kann gleich bleiben.
    Ein Beweis braucht ein Maß, das bei jedem Zug sinkt.
flip-support = Mit drei Karten beginnen. Jeden Zug erst mit echten Karten ausführen, dann die Reihe
    aufschreiben.
flip-extension-1 = Finde das kürzeste und das längste Spiel mit { $cards } Karten. ({ $shortest }
    Züge, wenn man von links wählt, { $longest } von rechts.)
flip-extension-2 = Finde das längste Spiel mit einer Karte, mit zwei Karten und so weiter. Erkennst
    du das Muster? ({ $longests }: Der Zuwachs steigt mit jeder Karte um 1.)
flip-extension-3 = Endet das Spiel auch, wenn ein Zug beliebige Karten rechts der gewählten mit
    umdrehen darf? (Ja. Die gewählte zählt mehr als sie alle zusammen.)
flip-computing = Ein Programm in einer Endlosschleife antwortet nie. Dass eine Schleife endet,
    beweist man wie bei uns: mit einer ganzen Zahl, die in jedem Durchlauf sinkt, aber nie unter 0.
    Das ist wichtig, wo Software nie hängen darf, etwa in der Bahn oder im Herzschrittmacher.

flipflop-idea = Es wirkt wie ein Strategiespiel, doch der Sieg steht vor dem ersten Zug fest. Man
    betrachtet die letzte wählbare Karte und von dort jede dritte nach links, bei { $cards } Karten
    also { LIST($key_cards, last: "und") }. Jeder Zug dreht genau eine davon um, und am Ende sind
    alle rot. Ist anfangs eine ungerade Anzahl davon blau, gewinnt also, wer beginnt, sonst die
    Gegenseite.
flipflop-hook = Wählt eine blaue Karte, auf die noch zwei folgen, und dreht alle drei um. Wer nicht
    ziehen kann, verliert. Könnt ihr mich schlagen?
flipflop-reveal = Heute nicht! Wer bei { $cards } blauen Karten beginnt, { $winner ->
        [first] gewinnt
       *[second] verliert
    } jedes Spiel, egal wie gezogen wird. Aber warum?
flipflop-pairs = Spielt mit { $cards } blauen Karten und zählt die Züge. Beginnt abwechselnd. Nehmt
    dann { $other_cards } Karten. Wer gewinnt jetzt?
flipflop-reason = Jeder Zug dreht genau eine der Karten { LIST($key_cards, last: "und") } (mit ×)
    um. Diese { $blue } sind anfangs blau und am Ende rot. Also ist die Anzahl der Züge immer
    { $winner ->
        [first] ungerade
       *[second] gerade
    }.
flipflop-aim-1 = die erlaubten Züge zu finden
flipflop-aim-2 = ein Spiel zu spielen und die Reihen aufzuschreiben
flipflop-aim-3 = an der Anzahl der Züge zu erkennen, wer gewinnt
flipflop-aim-4 = mit einer Invariante vorherzusagen, wer gewinnt, ohne zu spielen
flipflop-aim-5 = vom Ende her Gewinn- und Verluststellungen zu finden
flipflop-script-1 = Stellen Sie die { $cards } großen Karten in eine Reihe, Blau nach vorn. Zeigen
    Sie die Herausforderung: „Wählt eine blaue Karte und dreht sie und die nächsten beiden um. Die
    letzten beiden sind also nicht wählbar. Wer nicht ziehen kann, verliert.“
flipflop-script-2 = „Dieses Spiel habe ich noch nie verloren.“ { $winner ->
        [first] Beginnen Sie selbst: Nur darauf kommt es an.
       *[second] Lassen Sie höflich die Klasse beginnen: Nur darauf kommt es an.
    } Runzeln Sie die Stirn, grübeln Sie und machen Sie beliebige erlaubte Züge: Ganz links geht es
    am schnellsten. Sie werden gewinnen.
flipflop-script-3 = Spielen Sie in derselben Reihenfolge noch einmal und zählen Sie die Züge laut.
    Es sind { $shortest } bis { $longest }, immer eine { $winner ->
        [first] ungerade
       *[second] gerade
    } Anzahl.
flipflop-script-4 = Nun wählt jemand Ihre Züge für Sie, so schlecht wie möglich. Sie gewinnen
    trotzdem. „Wenn es nicht am Können liegt, woran dann?“ Zeigen Sie dann die nächste Folie.
flipflop-ask-1 = Ist das Spiel erst aus, wenn alle { $cards } Karten rot sind?
flipflop-ask-1-answer = Nein, schon wenn die Karten 1 bis { $leaders } rot sind. Die Farben der
    letzten beiden sind egal.
flipflop-ask-2 = Ein Spiel hatte { $shortest } Züge. Wer hat gewonnen?
flipflop-ask-2-answer = Wer { $winner ->
        [first] begonnen
       *[second] nicht begonnen
    } hat. Wer beginnt, macht die ungeraden Züge, die Gegenseite die geraden, und der letzte Zug
    gewinnt.
flipflop-ask-3 = Kann ein Spiel ewig dauern?
flipflop-ask-3-answer = Nein. Lest Blau als 1 und Rot als 0. Die linke der umgedrehten Karten wird
    von 1 zu 0, also sinkt die Binärzahl der Reihe mit jedem Zug.
flipflop-ask-4 = Warum dreht jeder Zug genau eine der Karten { LIST($key_cards, last: "und") } um?
flipflop-ask-4-answer = Sie liegen im Abstand 3 über alle wählbaren Karten verteilt, und ein Zug
    dreht drei benachbarte Karten um. Er kann weder alle verfehlen noch zwei treffen.
flipflop-ask-5 = Wann ist eine Stellung für die Person am Zug verloren?
flipflop-ask-5-answer = Wenn es keinen Zug gibt oder jeder Zug der Gegenseite eine Gewinnstellung
    überlässt.
flipflop-mistake-1 = Eine der letzten beiden Karten wählen. Ein Stift hinter Karte { $leaders }
    zeigt, wo die Auswahl endet.
flipflop-mistake-2 = Alle drei Karten auf Rot legen. Jede wird umgedreht, eine rote wird also wieder
    blau.
flipflop-mistake-3 = Glauben, der letzte Zug verliere. Es verliert, wer keinen Zug mehr hat.
flipflop-mistake-4 = Jede dritte Karte von links abzählen. Bei der letzten wählbaren Karte beginnen
    und rückwärts zählen.
flipflop-support = Mit vier Karten beginnen, dann sind die Spiele kurz. Jeden Zug erst mit echten
    Karten ausführen, dann die Reihe aufschreiben.
flipflop-extension-1 = Leih dir Karten und probiere Reihen mit bis zu { $last_tried } blauen aus.
    Wann gewinnt, wer beginnt? (Bei { LIST($first_wins, last: "oder") } Karten.)
flipflop-extension-2 = Wer gewinnt bei { $long_row } blauen Karten? ({ $long_blue } Karten sind zu
    beobachten. Wer beginnt, { $long_winner ->
        [first] gewinnt
       *[second] verliert
    } also.)
flipflop-extension-3 = Ein Zug dreht nun vier Karten um. Wer gewinnt bei { $long_row } blauen? (Jede
    vierte Karte beobachten, das sind { $wide_blue }. Wer beginnt, { $wide_winner ->
        [first] gewinnt
       *[second] verliert
    } also.)
flipflop-computing = Ein kleines Spiel löst ein Programm vom Ende her und markiert jede Stellung als
    gewonnen oder verloren. Wir haben eine Abkürzung gefunden: Die Frage „gerade oder ungerade?“
    ersetzt die ganze Suche. Mit derselben Prüfung, der Paritätsprüfung, erkennen Computer ein
    verfälschtes Bit.

mixed-idea = Drei Rätsel, ein Geheimnis: Eine Reihe von Dingen mit je zwei Zuständen ist eine
    Binärzahl.
mixed-cards = Beim Umdrehspiel heißt auf den kleinen Karten Blau verdeckt und Rot offen.
mixed-support = Länger bei einem Rätsel bleiben und nur vier Karten verwenden. Jeden Zug erst mit
    echten Karten ausführen, dann aufschreiben.
mixed-computing = Eine Karte mit zwei Seiten ist ein Bit, und ein Computer speichert nichts anderes.
    Mit Ja-Nein-Fragen durchsucht er { NUMBER($million) } sortierte Namen in { $million_bits }
    Schritten. Eine natürliche Zahl, die immer sinkt, beweist, dass ein Programm endet. Die Frage
    „gerade oder ungerade?“ verrät ein verfälschtes Bit.
