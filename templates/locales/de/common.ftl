mystery-title = Zauberkarten
flip-title = Das Umdrehspiel
flipflop-title = Flipflop
mixed-title = Binäre Kartenrätsel
answers-title = { $title }: Lösungen
player-first = Alice
player-second = Bob
decimal-mark = ,
colon = :
example = Beispiel.
none = keine

column-adds = Zählt
column-best = Optimal
column-better = Besser
column-binary = Binär
column-card = Karte
column-cards = Karten
column-changed = Geändert
column-drop = Abnahme
column-game = Partie
column-item = Motiv
column-leader = Leitkarte
column-leaders = Leitkarten der Reihe nach
column-leads = Wie oft Leitkarte (1 bis { $leaders })
column-left = Züge
column-length = Züge
column-letters = Buchst.
column-move = Zug
column-number = Nr.
column-player = Wer
column-position = Stellung
column-result = Ausgang
column-row = Reihe
column-sheet = Blatt
column-sum = Summe
column-value = Wert
column-verdict = Urteil
column-why = Rechnung

side-1 = verdeckt
side-0 = offen
side-B = blau
side-R = rot

result-won = gewonnen
result-lost = verloren

spoken-cards-from-left = Karten 1 bis { $cards }, von links.
spoken-blank = leer
spoken-all-blank = alle leer
spoken-value = Wert { $value }
spoken-ringed = { $entry } eingekreist
spoken-letters = Buchstaben: { $letters }
spoken-no-key = ohne Schlüssel
spoken-box = ein Kästchen zum Ankreuzen
spoken-bar = Länge { $moves }, Partien: { $games }.
spoken-move = { $card } führt zu { $to }
spoken-rulers = Ein waagerechtes Lineal von 100 mm, eines von 4 Zoll und ein senkrechtes von 100 mm.
spoken-scales = Skalen für X und Y, von −10 bis 10 mm, um die Mitte der Seite.
spoken-net = An den durchgezogenen Linien schneiden, an den gestrichelten falten, die lange
    Lasche kleben.
spoken-windows = Sie hat Fenster zum Ausschneiden und liegt mit { card-yes } oder { card-no }
    nach oben.
