nim-title = Schildkröten und Nim
rules-of-nim = { rules-of-flipflop }
row-key = Schl. { $key }
row-turtles = drehe { LIST($cards, last: "und") }
spoken-turtles = Karten { $cards } bis 1, von links.
spoken-count = Anzahl: { $count }.

nim-step-sides = Die Karten sind blau ({ initial-B }) oder rot ({ initial-R }). Sie werden von
    rechts gezählt.
nim-step-move = Drehe eine blaue Karte um und, wenn du willst, eine weitere rechts davon, blau oder
    rot.
nim-step-end = Ihr zieht abwechselnd. Wer alle Karten rot macht, gewinnt.
nim-step-count = Jede Binärkarte zeigt Zahlen; die kleinste ist ihr Schlüssel. Zähle auf jeder die
    Zahlen, die in der Reihe blau sind.
nim-step-safe = Eine Reihe ist sicher, wenn alle Anzahlen gerade sind. Hinterlasse stets eine
    sichere: Du ziehst zuletzt und gewinnst.
nim-step-find = Ändere dazu nur die ungeraden Anzahlen. Beginne mit einer blauen Karte beim größten
    solchen Schlüssel.
nim-step-sum = Die Schlüssel mit ungerader Anzahl ergeben die Nim-Summe: binär ohne Übertrag. Der
    letzte Zug gewinnt; hinterlasse die sichere Summe 0.
nim-in-brief = Dreht abwechselnd eine blaue Karte um und nach Belieben eine weitere rechts davon.
    Der letzte Zug gewinnt. Sicher ist eine Reihe, wenn jede Binärkarte gerade viele ihrer blauen
    Nummern zeigt.
nim-example-1 = Die Karten { LIST($numbers, last: "und") } sind blau. Bei den Schlüsseln
    { LIST($odd, last: "und") } ist die Anzahl ungerade. Dreht man { LIST($win, last: "und") } um,
    wird die Reihe sicher.
nim-example-2 = Nur bei Schlüssel { $odd } ist die Anzahl ungerade. Die Karten
    { LIST($win, last: "und") } unterscheiden sich nur dort; dreht man beide um, ist die Reihe
    sicher.
nim-example-3 = Binär sind die Karten { LIST($numbers, last: "und") } gleich
    { LIST($binary, last: "und") }. Ihre Nim-Summe ist { $sum_binary }, also { $nim_sum }.
    { LIST($win, last: "und") } umzudrehen addiert genau das; es bleibt 0.

nim-moves = { flipflop-moves }
nim-moves-about = Vorgegebene Züge ausführen
nim-moves-stem = Mache diese beiden Züge.
nim-moves-hint = Eine rote Karte wird blau.
nim-moves-answer = { $rows }
nim-moves-working = Nur die genannten Karten wechseln die Farbe.

nim-follow = Ist das ein Zug?
nim-follow-about = Einen Zug vom Schummeln unterscheiden
nim-follow-stem = { player-second } sagt, das war ein einziger Zug.
nim-follow-hint = Welche Karten sind anders?
nim-follow-answer = { part-follows-answer }
nim-follow-working = { part-turtle-follows-why-1 }

nim-choices = Zähle die Züge
nim-choices-about = Die möglichen Züge zählen
nim-choices-stem = Du bist am Zug.
nim-choices-hint = Eine blaue Karte geht auch allein.
nim-choices-answer = { $leftmost }; { $choices }
nim-choices-working = Eine blaue Karte geht allein oder mit jeder kleineren Nummer. Ihre Nummer
    zählt also ihre Züge: { $terms } = { $choices }.

nim-safe = Sicher oder nicht?
nim-safe-about = Eine Reihe mit den Binärkarten prüfen
nim-safe-stem = Du hast diese Reihe hinterlassen.
nim-safe-hint = Kreise die Nummern unter blauen Karten ein.
nim-safe-answer = { $counts }; { part-safe-answer }
nim-safe-working = { $nim_sum ->
    [0] Alle Anzahlen sind gerade.
   *[other] Schlüssel mit ungerader Anzahl: { $odd }.
}

nim-missing = Die fehlende Schildkröte
nim-missing-about = Eine sichere Reihe ergänzen
nim-missing-stem = Mit einer blauen Karte mehr wäre diese Reihe sicher.
nim-missing-hint = Addiere die Schlüssel mit ungerader Anzahl.
nim-missing-answer = { $counts }; { part-missing-turtle-answer }
nim-missing-working = Nur eine Nummer steht genau auf den ungeraden Binärkarten: die Summe ihrer
    Schlüssel, { $odd_sum }.

nim-win = Der Gewinnzug
nim-win-about = Den einzigen Gewinnzug finden
nim-win-stem = Du bist am Zug. Nur ein Zug macht die Reihe sicher.
nim-win-hint = Jede ungerade Anzahl muss sich ändern.
nim-win-answer = { $counts }; { part-turtle-move-answer }
nim-win-working = Schlüssel mit ungerader Anzahl: { $odd }. { LIST($win, last: "und") } umzudrehen
    ändert diese und lässt die anderen gerade.

nim-sum = Die Nim-Summe
nim-sum-about = Ohne Übertrag addieren und alle Gewinnzüge finden
nim-sum-stem = Du bist am Zug. Mehrere Züge gewinnen.
nim-sum-hint = Addiere die Nim-Summe ohne Übertrag zu jeder blauen Nummer.
nim-sum-answer = { $nim_sum }; { $wins }
nim-sum-working = Die Summe ist { $sum_binary }. Wird eine blaue Nummer dadurch kleiner, dreht man
    sie und das Ergebnis um.

nim-why = Kein Ausweg
nim-why-about = Erklären, warum jeder Zug eine sichere Reihe verdirbt
nim-why-stem = Diese Reihe ist sicher. { player-second } dreht { LIST($turn, last: "und") } um.
nim-why-hint = Können zwei Nummern auf genau denselben Binärkarten stehen?
nim-why-answer = { $odd }
nim-why-working = { part-spoils-1 } { part-spoils-2 }

nim-values = Ein anderes Spiel
nim-values-about = Die Nim-Werte eines anderen Spiels bestimmen
nim-values-stem = Jetzt dreht ein Zug eine blaue Karte und die { LIST($distances, last: "oder") }
    Plätze weiter rechts um. Sie erreicht deren Werte; ihr eigener ist die kleinste nicht erreichte
    der Zahlen 0, 1, 2, …
nim-values-hint = Beginne rechts.
nim-values-answer = { $reached }; { $found_values }
nim-values-working = Jeder Wert ist der kleinste, der bei den Karten
    { LIST($distances, last: "und") } Plätze weiter rechts fehlt.

part-leftmost-moves = Wie viele Züge beginnen mit der linken blauen Karte?
part-leftmost-moves-answer = { $leftmost }
part-all-moves = Wie viele Züge gibt es insgesamt?
part-all-moves-answer = { $choices }
part-turtle-follows-why = { part-follows-why }
part-turtle-follows-why-1 = { $reason ->
    [legal] Karte { $card } war blau, und rechts davon wurde eine weitere umgedreht.
    [red] Die linke der geänderten Karten, { $card }, war rot.
   *[too-many] Drei Karten sind anders; ein Zug dreht höchstens zwei um.
}
part-counts = Schreibe jede Anzahl in ihr Kästchen.
part-counts-answer = { $counts }
part-safe = Ist die Reihe sicher?
part-safe-answer = { $nim_sum ->
    [0] ja
   *[other] nein
}
part-missing-turtle = Welche Karte ist es?
part-missing-turtle-answer = Karte { $nim_sum }
part-turtle-move = Was drehst du um?
part-turtle-move-answer = { $win_cards ->
    [1] nur Karte { $win }
   *[other] Karten { LIST($win, last: "und") }
}
part-odd-keys = Welche Schlüssel haben nun eine ungerade Anzahl?
part-odd-keys-answer = { $odd }
part-spoils = Warum bleibt eine sichere Reihe nach keinem Zug sicher?
part-spoils-1 = Jedes Umdrehen ändert die Anzahl jeder Binärkarte mit dieser Nummer um 1.
part-spoils-2 = Jede Nummer steht auf einer Binärkarte, keine zwei auf genau denselben. Also wird
    eine Anzahl ungerade.
part-in-binary = Die blauen Nummern binär:
part-in-binary-answer = { $binary }
part-nim-sum = Ihre Nim-Summe, dezimal:
part-nim-sum-answer = { $nim_sum }
part-turtle-moves = Alle Gewinnzüge:
part-turtle-moves-answer = { $wins }
part-reached = Welche Werte erreicht Karte { $next }?
part-reached-answer = { $reached }
part-further-values = Trage die Werte der Karten { LIST($asked, last: "und") } ein.
part-further-values-answer = { $found_values }

walk-turtles = Beispiel: zwei Züge
walk-turtles-start = Die Karten { LIST($numbers, last: "und") } sind blau. Ein Zug beginnt mit einer
    davon.
walk-turtles-step = { $turn_cards ->
    [1] Drehe nur Karte { $turn } um. Sie war blau und ist nun rot.
   *[other] Drehe die Karten { LIST($turn, last: "und") } um. Die linke muss blau sein.
}
walk-turtles-end = Eine rote Karte kann wieder blau werden, aber nur mit einer größeren Nummer.
walk-balance = Beispiel: der Gewinnzug
walk-balance-start = Die Karten { LIST($numbers, last: "und") } sind blau. Zähle sie auf jeder
    Binärkarte.
walk-balance-step = Die Karte mit Schlüssel { $key } zeigt { $count } davon. Das ist { $parity ->
        [odd] ungerade.
       *[even] gerade.
    }
walk-balance-sum = Schlüssel mit ungerader Anzahl: { $odd }. Welcher Zug ändert nur diese?
walk-balance-end = Drehe { LIST($turn, last: "und") } um. Nun sind alle Anzahlen gerade: Die Reihe
    ist sicher.
walk-nim-sum = Beispiel: die Nim-Summe
walk-nim-sum-start = Die Karten { LIST($numbers, last: "und") } sind blau. Schreibe sie binär.
walk-nim-sum-step = { $parity ->
    [odd] Die Spalte für { $key } hat ungerade viele Einsen: Schreibe 1, ohne Übertrag.
   *[even] Die Spalte für { $key } hat gerade viele Einsen: Schreibe 0, ohne Übertrag.
}
walk-nim-sum-sum = Die Nim-Summe ist { $nim_sum }. Welcher Zug addiert genau das?
walk-nim-sum-end = Drehe { LIST($turn, last: "und") } um. Auch ihre Nim-Summe ist { $nim_sum }, also
    bleibt 0.

nim-idea = Hier entscheidet Können, und das ist binär. Jeder Zug verdirbt eine sichere Reihe, und
    jede verdorbene lässt sich wieder sichern. Die letzte, ganz rote Reihe ist sicher. Wer einmal
    eine sichere hinterlässt, kann das also bis zum Schluss.
nim-hook = Drehe eine blaue Karte um und, wenn du willst, eine weitere rechts davon. Wer alle rot
    macht, gewinnt. Du beginnst!
nim-reveal = Das Geheimnis sind diese Binärkarten. Ich habe auf jeder stets gerade viele blaue
    Nummern hinterlassen.
nim-pairs = Legt { $cards } Karten aus, Karte 1 rechts. Eine Person wählt die Farben, die andere,
    wer beginnt. Spielt und tauscht dann.
nim-reason = Keine zwei Nummern stehen auf denselben Binärkarten. Jeder Zug macht also eine Anzahl
    ungerade, und du kannst stets alle wieder gerade machen.
nim-aim-1 = das Spiel zu spielen und die Reihen aufzuschreiben
nim-aim-2 = eine Reihe mit den Binärkarten zu prüfen
nim-aim-3 = einen Zug zu finden, der die Reihe sichert
nim-aim-4 = zu erklären, warum die Strategie nie versagt
nim-aim-5 = binär ohne Übertrag addieren
nim-script-1 = Stellen Sie die { $cards } großen Karten blau auf, Karte 1 rechts. Zeigen Sie die
    Aufgabe und lassen Sie die Klasse beginnen.
nim-script-2 = Halten Sie die Binärkarten mit den Schlüsseln { LIST($keys, last: "und") } in der
    Hand. Zählen Sie nach jedem Zug der Klasse auf jeder die blauen Nummern. Wählen Sie eine blaue
    Karte auf dem größten Schlüssel mit ungerader Anzahl.
nim-script-3 = Drehen Sie sie um. Sind nun noch Anzahlen ungerade, addieren Sie deren Schlüssel und
    drehen auch diese Karte um. Nach { LIST($opening, last: "und") } sind
    { LIST($odd, last: "und") } ungerade, und Sie drehen { LIST($reply, last: "und") }. Üben Sie das
    vorher.
nim-script-4 = Gewinnen Sie noch zweimal. Fragen Sie: „Ihr hattet { $choices } erste Züge zur Wahl.
    Warum hilft keiner?“ Zeigen Sie die nächste Folie.
nim-ask-1 = Nur zwei Karten sind blau. Wer gewinnt?
nim-ask-1-answer = Wer am Zug ist: Er dreht beide um.
nim-ask-2 = Warum durftet ihr beginnen?
nim-ask-2-answer = Die blaue Reihe ist schon sicher: Jede Binärkarte zeigt { $each } ihrer Nummern.
nim-ask-3 = Kann ein Spiel ewig dauern?
nim-ask-3-answer = Nein. Jeder Zug senkt die Summe der blauen Nummern.
nim-ask-4 = Warum lässt sich eine verdorbene Reihe immer sichern?
nim-ask-4-answer = Eine blaue Karte steht beim größten ungeraden Schlüssel. Die Nummer, die nur in
    den ungeraden Schlüsseln von ihr abweicht, ist kleiner: Sie liegt rechts oder ist 0 und braucht
    keine Karte.
nim-ask-5 = Wie viele der { $rows } Reihen sind sicher?
nim-ask-5-answer = { $safe_rows }. Wie auch die übrigen liegen, nur eine Färbung der Karten
    { LIST($keys, last: "und") } macht alle Anzahlen gerade.
nim-mistake-1 = Mit einer roten Karte beginnen oder links umdrehen. Von zwei Karten muss die größere
    Nummer blau sein.
nim-mistake-2 = Von links zählen. Vor jedem Zählen einen Finger auf Karte 1 ganz rechts legen.
nim-mistake-3 = 0 für ungerade halten, oder eine sichere Reihe für gewonnen, wenn man am Zug ist.
    Sicher ist sie für den, der sie hinterlässt.
nim-mistake-4 = In der Nim-Summe übertragen. Jede Spalte steht für sich: Zwei Einsen heben sich auf.
nim-support = Beginnen Sie nur mit den Karten 3, 2 und 1, und suchen Sie die Antwort auf jeden Zug.
    Nummern vor dem Zählen einkreisen.
nim-extension-1 = Finde alle sicheren Reihen mit genau drei blauen Karten. (Es gibt
    { $safe_triples }.)
nim-extension-2 = Probiere blaue Reihen mit bis zu { $last_tried } Karten. Wann lässt du besser die
    Gegenseite beginnen? (Bei { LIST($safe_lengths, last: "oder") } Karten.)
nim-extension-3 = Wie gewinnst du mit { $long_row } blauen Karten? (Ihre Nim-Summe ist
    { $long_sum }; drehe nur diese Karte um.)
nim-computing = Die { $safe_rows } sicheren Reihen aus { $cards } Karten sind ein Code, der sich
    selbst repariert. Wird eine Karte versehentlich umgedreht, ergeben die ungeraden Schlüssel ihre
    Nummer. Computerspeicher korrigieren mit diesem Hamming-Code ein Bit.
