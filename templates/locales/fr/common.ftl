mystery-title = Cartes magiques
flip-title = Le jeu des retournements
flipflop-title = Flip-flop
mixed-title = Jeux de cartes binaires
answers-title = { $title } : corrigé
player-first = Alice
player-second = Bob
decimal-mark = ,
colon = { "\u00A0" }:
example = Exemple.
none = aucune

column-adds = Ajoute
column-best = Optimal
column-better = Mieux
column-binary = Binaire
column-card = Carte
column-cards = Cartes
column-changed = Changé
column-drop = Baisse
column-game = Partie
column-item = Élément
column-leader = Meneuse
column-leaders = Meneuses dans l’ordre
column-leads = Coups menés par les cartes 1 à { $leaders }
column-left = Coups
column-length = Coups
column-letters = Lettres
column-move = Coup
column-number = N°
column-player = Qui
column-position = Position
column-result = Issue
column-row = Rangée
column-sheet = Fiche
column-sum = Somme
column-value = Valeur
column-verdict = Verdict
column-why = Calcul

side-1 = face cachée
side-0 = face visible
side-B = bleu
side-R = rouge

result-won = gagnante
result-lost = perdante

spoken-cards-from-left = Cartes 1 à { $cards }, de gauche à droite.
spoken-blank = à compléter
spoken-all-blank = tout est à compléter
spoken-value = valeur { $value }
spoken-ringed = { $entry } entouré
spoken-letters = lettres : { $letters }
spoken-no-key = sans clé
spoken-box = une case à cocher
spoken-bar = Longueur { $moves }, parties : { $games }.
spoken-move = { $card } mène à { $to }
spoken-rulers = Une règle horizontale de 100 mm, une de 4 pouces et une règle verticale de 100 mm.
spoken-scales = Des graduations en X et en Y, de −10 à 10 mm, autour du centre de la page.
spoken-net = Découper le long des traits pleins, plier le long des pointillés et coller la
    longue patte.
spoken-windows = Elle a des fenêtres à découper, et se pose avec { card-yes } ou { card-no } en
    haut.
