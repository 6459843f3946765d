purpose-homework = Devoir
purpose-test = Contrôle
sheet-version = Sujet { $letter }
sheet-score = Note
sheet-marks = Le barème est indiqué entre crochets.
sheet-hint = Indice :
sheet-extension = Défi : { $title }
sheet-extra = Question
row-cards = carte
row-worths = vaut
game-shortest = Partie la plus courte
game-longest = Partie la plus longue

key-seed = Code du tirage : { $seed }.
key-seed-open = Ne le montrez pas aux élèves : il redonne ces fiches, ainsi que tout devoir ou
    contrôle fait avec lui.
key-seed-sealed = À ne pas donner aux élèves. Pour refaire une fiche, il faut son code et celui-ci.
key-total = { $marks ->
    [one] { $marks } point
   *[other] { $marks } points
}
key-pupils = Élèves : { $names }
key-each = { $marks } : 1 par réponse
key-step = 1 point pour :
key-working = Explication :
key-answer = Réponse :
column-marks = Points

kinds-title = Types de questions
kinds-how = Choisissez les types par leur nom, avec au besoin un nombre de questions :
    mystery-binary:10,flip-moves:2
column-kind = Type
column-levels = Niveaux
column-task = Tâche de l’élève

spoken-digits = { $digits } chiffres binaires, de gauche à droite.
spoken-worths = Valeurs des rangs : { $worths }.
spoken-marked-digit = Le chiffre numéro { $place } est marqué.
spoken-dots = { $dots ->
    [one] { $dots } point
   *[other] { $dots } points
}
spoken-room = Suivent des rangées vides, pour noter les coups.

rules-of-binary = Comprendre le binaire
rules-of-mystery = Le secret du tour
rules-of-flip = Règle du jeu
rules-of-flipflop = Règle du jeu, à deux

binary-step-cards = La carte de droite a 1 point. Vers la gauche, on double à chaque carte.
binary-step-dots = Compte seulement les points que tu vois. Tu obtiens un nombre.
binary-step-digits = Écris 1 si la carte montre ses points, et 0 sinon. C’est du binaire !
binary-step-boxes = Sans cartes, les cases valent 1, 2, 4, 8… depuis la droite. Additionne celles
    qui ont un 1.
binary-step-bits = En binaire, il n’y a que deux chiffres : 0 et 1. Chaque chiffre s’appelle un bit.
binary-step-places = En partant de la droite, les rangs valent 1, 2, 4, 8… On double à chaque rang.
binary-step-read = Pour lire un nombre binaire, additionne les valeurs des rangs qui ont un 1.
binary-step-write = Pour en écrire un, retire la plus grande valeur possible, puis continue avec le
    reste.
binary-step-add = On pose l’addition. 1 + 1 : j’écris 0 et je retiens 1. 1 + 1 + 1 : j’écris 1 et je
    retiens 1.
binary-step-shift = Un décalage déplace tous les chiffres à gauche ou à droite. On complète par des
    0.
binary-step-hex = En hexadécimal, un chiffre remplace quatre bits : 0 à 9, puis A à F pour 10 à 15.
    En partant de la droite, les rangs valent 1, 16, 256…
binary-in-brief = En partant de la droite, les rangs valent 1, 2, 4, 8… Additionne ceux qui ont un
    1.
binary-example-1 = Tu vois { $terms } = { $number } points. Donc { $number } s’écrit { $binary } en
    binaire.
binary-example-2 = { $number } = { $terms }. On met 1 à ces rangs et 0 aux autres : { $number }
    s’écrit { $binary } en binaire.
binary-example-3 = Les retenues sont en haut. On vérifie : { $sum } = { $number }, et { $terms } =
    { $number } aussi. En hexadécimal, cela s’écrit { $hex }.

mystery-step-trick = C’est un tour de magie ! Un ami pense à un nombre et te dit sur quelles cartes
    il le voit.
mystery-step-keys = Le premier nombre d’une carte est sa clé. Les clés doublent : 1, 2, 4, 8, etc.
mystery-step-add = Additionne les clés des cartes où il voit son nombre. Le total, c’est son nombre.
mystery-step-binary = De la plus grande clé à la plus petite, note 1 (oui) ou 0 (non) : c’est le
    nombre en binaire.
mystery-step-sums = Chaque nombre est une somme de clés. Il ne figure que sur les cartes qui ont ces
    clés.
mystery-step-other-keys = D’autres clés conviennent, si chaque nombre n’a qu’une décomposition
    permise.
mystery-in-brief = Un ami te dit sur quelles cartes est son nombre secret. Le premier nombre d’une
    carte est sa clé : 1, 2, 4, 8… Additionne les clés de ces cartes pour le trouver.
mystery-example-1 = Le nombre de ton ami est sur les cartes { LIST($on, last: "et") }. Additionne
    leurs clés : { $sum } = { $number }. C’est { $number } !
mystery-example-2 = Le nombre est sur les cartes { LIST($on, last: "et") } : c’est { $sum } =
    { $number }. De la carte 4 à la carte 1, les réponses donnent { $binary }.
mystery-example-3 = Pour placer { $number }, prends chaque fois la plus grande clé possible :
    { $terms }. Il est donc sur les cartes { LIST($on, last: "et") }, et s’écrit { $binary } en
    binaire.

flip-step-sides = Des cartes forment une rangée. On note 1 une carte face cachée, et 0 une carte
    face visible.
flip-step-choose = Pour jouer un coup, choisis une carte face cachée.
flip-step-turn = Retourne-la, avec sa voisine de droite si elle en a une. Joue jusqu’à n’avoir que
    des 0.
flip-step-count = Chaque carte a sa valeur au-dessus. Additionne celles des 1 : c’est la valeur de
    la rangée.
flip-step-move = À chaque coup, choisis une carte face cachée. Retourne-la, avec sa voisine de
    droite si elle en a une. La partie finit quand toutes les cartes sont face visible.
flip-step-value = En partant de la droite, les cartes valent 1, 2, 4, 8… La valeur d’une rangée est
    la somme de ses cartes face cachée.
flip-step-end = Une rangée est donc un nombre binaire. Observe comment il change à chaque coup.
flip-step-measure = Pour raisonner sur toutes les parties, associe un nombre à la rangée et étudie
    l’effet d’un coup sur ce nombre.
flip-in-brief = 1 : face cachée ; 0 : face visible. À chaque coup, retourne une carte face cachée,
    avec sa voisine de droite si elle en a une. La valeur d’une rangée est le total de ce que valent
    ses 1.
flip-example-1 = La première rangée vaut { $terms }, donc 5. La flèche montre la carte choisie.
    Après deux coups, toutes les cartes sont face visible.
flip-example-2 = La première rangée vaut { $terms }, donc 11. Les cartes retournées sont encadrées.
    Au premier coup, la voisine de droite passe face cachée.
flip-example-3 = Les valeurs sont { $values }. On peut aussi compter les cartes face cachée : 3, 3,
    puis 2. La dernière carte se retourne seule.

flipflop-step-sides = Chaque carte a un côté bleu ({ initial-B }) et un côté rouge ({ initial-R }).
    { player-first } joue, puis { player-second }, à tour de rôle.
flipflop-step-choose = Pour jouer, choisis une carte bleue. Il faut au moins deux cartes à sa
    droite.
flipflop-step-turn = Retourne cette carte et les deux suivantes. Le bleu devient rouge, le rouge
    devient bleu.
flipflop-step-move = À chaque coup, choisis une carte bleue et retourne-la avec les deux suivantes,
    à sa droite. On ne peut donc jamais choisir les deux dernières cartes.
flipflop-step-end = Celui qui ne peut plus jouer a perdu.
flipflop-step-best = En jeu optimal, le gagnant gagne au plus vite et le perdant résiste au maximum.
flipflop-step-invariant = Un invariant est ce que chaque coup conserve, ou change toujours de la
    même façon. Il peut donner le gagnant sans qu’on ait à jouer.
flipflop-in-brief = À ton tour, choisis une carte bleue ({ initial-B }), sauf les deux dernières, et
    retourne-la avec les deux suivantes. Celui qui ne peut plus jouer a perdu.
flipflop-example-1 = La flèche montre la carte choisie. À la fin, les cartes 1 et 2 sont rouges.
    { player-second } ne peut plus jouer : { player-first } gagne.
flipflop-example-2 = Chacun n’a qu’un coup possible. Ensuite, les cartes 1 et 2 sont rouges :
    { player-first } ne peut plus jouer. { player-second } gagne en 2 coups.
flipflop-example-3 = { player-first } gagne tout de suite avec la carte 1. Avec la carte 2, il
    faudrait 3 coups. Le coup optimal est donc la carte 1.

binary-dots = Compte les points
binary-dots-about = Lire un nombre sur des cartes à points
binary-dots-stem = Certaines de ces cartes montrent leurs points.
binary-dots-hint = Compte carte par carte, puis additionne.
binary-dots-answer = { $binary } = { $number }
binary-dots-working = { $terms } = { $number }.

binary-place = Change un chiffre
binary-place-about = Changer un chiffre en s’aidant de la valeur de son rang
binary-place-stem = Ces chiffres font { $number }. Change celui que montre la flèche.
binary-place-hint = Que vaut son rang ?
binary-place-answer = { $changed }
binary-place-working = Son rang vaut { $worth }, et { $sum } = { $changed }.

binary-read = Lis le nombre
binary-read-about = Passer du binaire à l’écriture habituelle
binary-read-stem = Voici un nombre écrit en binaire.
binary-read-hint = Un 0 n’ajoute rien.
binary-read-answer = { $number }
binary-read-working = { $terms } = { $number }.

binary-write = Écris en binaire
binary-write-about = Passer de l’écriture habituelle au binaire
binary-write-stem = Écris { $number } comme une somme de nombres différents parmi 1, 2, 4, 8…
binary-write-hint = Pars du plus grand possible.
binary-write-answer = { $binary }
binary-write-working = On prend chaque fois la plus grande valeur possible. Les zéros de gauche sont
    facultatifs.

binary-count = Continue à compter
binary-count-about = Compter de 1 en 1 en binaire
binary-count-stem = On ajoute 1 à chaque ligne.
binary-count-hint = Cherche le 0 le plus à droite. Il devient 1, et les chiffres suivants deviennent
    0.
binary-count-answer = { $rows }
binary-count-working = Ce sont les nombres { $values }.

binary-add = Additionne en binaire
binary-add-about = Additionner deux nombres binaires, avec retenues
binary-add-stem = Additionne ces deux nombres.
binary-add-hint = Note chaque retenue sur la colonne suivante.
binary-add-answer = { $binary } = { $number }
binary-add-working = Les retenues sont en haut des colonnes. Le total vaut { $terms } = { $number }.

binary-shift = Décale les chiffres
binary-shift-about = Décaler les chiffres d’un nombre et en décrire l’effet
binary-shift-stem = Décale les chiffres { $places ->
        [one] d’un rang
       *[other] de { $places } rangs
    } vers la { $direction ->
        [left] gauche
       *[right] droite
    }.
binary-shift-hint = Que devient la valeur de chaque 1 ?
binary-shift-answer = { $binary } = { $changed }
binary-shift-working = À chaque rang, chaque 1 vaut deux fois { $direction ->
        [left] plus
       *[right] moins
    }. Entre { $number } et { $changed }, il y a un facteur { $factor }.

binary-hex = L’hexadécimal
binary-hex-about = Écrire et lire des nombres en hexadécimal
binary-hex-stem = En informatique, on abrège le binaire en hexadécimal.
binary-hex-hint = Groupe les bits par quatre.
binary-hex-answer = { $digits } ; { $number }
binary-hex-working = (a) Par groupes de quatre bits : { $groups }. (b) { $sum } = { $number }.

binary-bits = Combien de bits ?
binary-bits-about = Trouver combien de bits il faut pour écrire un nombre
binary-bits-stem = Tu veux écrire { $number } en binaire. Chaque chiffre s’appelle un bit.
binary-bits-hint = Double jusqu’à dépasser ce nombre.
binary-bits-answer = { $bits } bits ; { $reach }
binary-bits-working = Avec { $fewer } bits, on s’arrête à { $fewer_reach }. Avec { $bits } bits, on
    va jusqu’à { $reach }.

binary-message = Le mot secret
binary-message-about = Décoder un mot ; en ASCII au niveau 3
binary-message-stem = Chaque ligne donne le numéro d’une lettre.
binary-message-hint = Lis le mot de haut en bas.
binary-message-answer = { $word }
binary-message-working = A a le numéro { $first }, et les autres lettres suivent dans l’ordre.

binary-negative = Les nombres négatifs
binary-negative-about = Lire et écrire des nombres négatifs en complément à deux
binary-negative-stem = Pour coder les nombres négatifs sur huit bits, on donne au bit de gauche la
    valeur −128. Les autres valent toujours 64, 32…
binary-negative-hint = En (b), combien faut-il ajouter à −128 ?
binary-negative-answer = −{ $read } ; { $binary }
binary-negative-working = (a) −128 + { $read_terms } = −{ $read }. (b) −128 + { $terms } =
    −{ $size }.

mystery-number-about = Trouver un nombre d’après les cartes où il figure
mystery-number-stem = Ton ami dit si son nombre secret est sur chaque carte.
mystery-number-hint = Seuls les « oui » comptent.

mystery-cards-about = Trouver les cartes où figure un nombre
mystery-cards-stem = Écris { $number } comme une somme de clés différentes.
mystery-cards-hint = Pars de la plus grande possible.

mystery-binary-about = Passer des clés d’un nombre à son écriture binaire
mystery-binary-stem = Écris { $number } comme une somme de clés différentes. En binaire, on note 1
    une clé utilisée et 0 les autres.
mystery-binary-hint = { mystery-cards-hint }

mystery-gaps-about = Compléter les nombres d’une carte
mystery-gaps-stem = Ces nombres se suivent sur la carte de clé { $key }.
mystery-gaps-hint = Cherche la règle.

mystery-misprint-about = Trouver l’intrus sur une carte
mystery-misprint-stem = Ces nombres se suivent sur la carte de clé { $key }, mais l’un est faux.
mystery-misprint-hint = Cherche la règle.

mystery-fibonacci-about = Placer un nombre sur des cartes de Fibonacci
mystery-fibonacci-stem = Ici, chaque clé est la somme des deux précédentes. Écris { $number } comme
    une somme de clés différentes, sans prendre deux clés voisines.
mystery-fibonacci-hint = Pars de la plus grande possible.

mystery-ternary-about = Trouver un nombre avec des cartes en base trois
mystery-ternary-stem = Sur ces cartes, certains nombres sont entourés. Si le nombre secret est
    entouré, la clé de la carte compte double.
mystery-ternary-hint = Écris cette clé deux fois.

mystery-range-about = Trouver combien de cartes il faut pour un jeu plus grand
mystery-range-stem = Tu veux faire le tour avec les nombres de 1 à { $max }. Les clés continuent de
    doubler.
mystery-range-hint = Additionne les clés jusqu’à y arriver.

mystery-why-about = Expliquer pourquoi le tour réussit toujours
mystery-why-stem = Pourquoi n’y a-t-il qu’une façon d’obtenir { $number } avec des clés
    différentes ?
mystery-why-hint = Essaie sans { $key }.

mystery-lie-about = Repérer un mensonge grâce aux cartes de contrôle
mystery-lie-stem = Ces cartes portent des lettres, et certaines n’ont pas de clé. Sans mensonge,
    chaque lettre est sur un nombre pair de cartes « oui ». Mais ici, une réponse est fausse.
mystery-lie-hint = Le mensonge ne touche que les lettres de sa carte.

mystery-count = Combien de nombres ?
mystery-count-about = Dénombrer les nombres communs à plusieurs cartes
mystery-count-stem = Un jeu de { $cards } cartes, de clés 1, 2, 4…, porte les nombres de 1 à
    { $max }.
mystery-count-hint = Chaque nombre est une suite de oui et de non.
mystery-count-answer = { $on_all } ; { $on_exactly }
mystery-count-working = (b) { part-on-all-why-1 } (c) { part-on-exactly-answer }

flip-read = La valeur d’une rangée
flip-read-about = Calculer la valeur d’une rangée
flip-read-stem = Calcule la valeur de cette rangée.
flip-read-hint = Seules les cartes marquées 1 comptent.
flip-read-answer = { $value }
flip-read-working = Les cartes face visible n’ajoutent rien.

flip-card-about = Retrouver la carte choisie
flip-card-stem = On passe de la première rangée à la seconde en un coup.
flip-card-hint = Cherche les cartes qui ont changé.

flip-moves-about = Jouer des coups donnés et calculer la valeur de chaque rangée
flip-moves-stem = Choisis dans l’ordre les cartes { LIST($moves, last: "et") }.
flip-moves-hint = Recopie les cartes inchangées.

flip-follow-about = Dire si une rangée peut en suivre une autre
flip-follow-stem = Léa dit être passée d’« avant » à « après » en un coup.
flip-follow-hint = Quelles cartes ont changé ?

flip-gaps-about = Retrouver les rangées manquantes
flip-gaps-stem = Chaque coup donne la rangée suivante.
flip-gaps-hint = Essaie tous les coups.

flip-finish = Finis au plus vite
flip-finish-about = Finir une partie en un minimum de coups
flip-finish-stem = Mets toutes les cartes face visible, avec le moins de coups possible.
flip-finish-hint = Commence à gauche.
flip-finish-answer = { $shortest ->
    [one] { $shortest } coup
   *[other] { $shortest } coups
}
flip-finish-working = Pour retourner la carte face cachée la plus à gauche, il faut la choisir, et
    l’ordre des coups ne change pas le résultat. En la choisissant toujours, on a donc une partie de
    longueur minimale.

flip-extremes-about = Trouver la partie la plus courte et la plus longue
flip-extremes-stem = Joue deux parties entières à partir de cette rangée.
flip-extremes-hint = Essaie par la gauche, puis par la droite.

flip-proof-about = Démontrer que toute partie a une fin
flip-proof-stem = Dans une rangée de { $cards } cartes, la carte { $card } vaut { $worth } et sa
    voisine de droite { $neighbour }. Tu choisis la carte { $card }.
flip-proof-hint = Quelles cartes comptent avant le coup ? Et après ?

flip-parity = Pair ou impair ?
flip-parity-about = Raisonner sur le nombre de cartes face cachée
flip-parity-stem = On joue une partie entière à partir de cette rangée.
flip-parity-hint = Comment un coup change-t-il le nombre de cartes face cachée ?
flip-parity-answer = { $down } ; { part-parity-answer }
flip-parity-working = { part-parity-why-1 } { part-parity-why-2 }

flip-weight = La partie la plus longue
flip-weight-about = Trouver la longueur maximale d’une partie et la justifier
flip-weight-stem = En partant de la droite, les cartes pèsent 1, 2, 3, 4… Le poids d’une rangée est
    le poids total de ses cartes face cachée.
flip-weight-hint = La voisine de droite est face visible, face cachée, ou n’existe pas.
flip-weight-answer = { $weight }
flip-weight-working = (a) { $places } = { $weight }. (b) { part-lighter-1 } { part-lighter-2 } (c)
    { part-longest-game-1 } { part-longest-game-2 }

flipflop-legal-about = Trouver toutes les cartes que l’on peut choisir
flipflop-legal-stem = Voici les cartes. C’est à toi de jouer.
flipflop-legal-hint = Être bleue ne suffit pas.

flipflop-card = Quelle carte ?
flipflop-card-about = Retrouver la carte choisie
flipflop-card-stem = On passe de la première rangée à la seconde en un coup.
flipflop-card-hint = Trois cartes ont changé.
flipflop-card-answer = carte { $card }
flipflop-card-working = C’est la plus à gauche des trois cartes qui ont changé.

flipflop-moves = Joue les coups
flipflop-moves-about = Jouer des coups donnés
flipflop-moves-stem = Choisis dans l’ordre les cartes { LIST($moves, last: "et") }.
flipflop-moves-hint = Recopie les cartes inchangées.
flipflop-moves-answer = { $rows }
flipflop-moves-working = Chaque coup retourne la carte choisie et les deux suivantes.

flipflop-winner-about = Jouer une partie jusqu’au bout et dire qui gagne
flipflop-winner-stem = { player-first } commence. Chacun choisit toujours la première carte permise
    en partant de la gauche.
flipflop-winner-hint = Qui joue en dernier ?

flipflop-table-about = Compléter un tableau de positions gagnantes et perdantes
flipflop-table-stem = La couleur des deux dernières cartes (–) ne compte pas. Une position est
    gagnante ({ initial-won }) si celui qui doit jouer peut laisser à l’autre une position perdante.
    Sinon, elle est perdante ({ initial-lost }).
flipflop-table-hint = Descends chaque colonne, en partant de la gauche.

flipflop-fastest-about = Trouver le coup qui gagne le plus vite
flipflop-fastest-stem = { player-first } commence et veut gagner vite. { player-second } résiste au
    maximum.
flipflop-fastest-hint = Cherche un coup qui laisse peu de choix à { player-second }.

flipflop-scores-about = Trouver le nombre de coups et les scores en jeu optimal
flipflop-scores-stem = { player-first } commence. Le gagnant se dépêche, le perdant résiste. Ils se
    partagent 20 points : le perdant en reçoit 1 par coup de la partie, et le gagnant a le reste.
flipflop-scores-hint = Cherche d’abord qui gagne.

flipflop-invariant-about = Trouver qui gagne sur une longue rangée, grâce à un invariant
flipflop-invariant-stem = { player-first } commence. La rangée est trop longue pour tout essayer.
flipflop-invariant-hint = Pars de la dernière carte que l’on peut choisir.

flipflop-wide = Retourner plus de cartes
flipflop-wide-about = Adapter l’invariant à des coups qui retournent plus de cartes
flipflop-wide-stem = Il y a { $cards } cartes, toutes bleues. Un coup retourne ici { $width } cartes
    qui se suivent, dont la première doit être bleue. { player-first } commence.
flipflop-wide-hint = Marque des cartes pour que chaque coup en retourne une seule.
flipflop-wide-answer = carte { $last_leader } ; { part-winner-answer }
flipflop-wide-working = { part-wide-why-1 } { part-wide-why-2 }

part-digits = Écris 1 sous chaque carte à points, et 0 sous les autres.
part-digits-answer = { $binary }
part-dots = Combien de points vois-tu ?
part-dots-answer = { $number }
part-changed = Combien font-ils maintenant ?
part-changed-answer = { $changed }
part-terms = Écris la somme :
part-terms-answer = { $terms }
part-number = Quel est ce nombre ?
part-number-answer = { $number }
part-split = { $number } =
part-split-answer = { $terms }
part-binary = Écris { $number } en binaire dans les cases.
part-binary-answer = { $binary }
part-next = Écris les trois lignes suivantes.
part-next-answer = { $rows }
part-bits = Combien de bits faut-il au minimum ?
part-bits-answer = { $bits }
part-largest = Quel est le plus grand nombre avec autant de bits ?
part-largest-answer = { $reach }
part-codes = Écris le nombre de chaque ligne.
part-codes-answer = { $values }
part-word = Le mot est :
part-word-answer = { $word }
part-total = Écris le résultat dans les cases.
part-total-answer = { $binary }
part-check = Vérifie en base dix :
part-check-answer = { $sum } = { $number }
part-shifted = Écris le résultat dans les cases.
part-shifted-answer = { $binary }
part-before-after = Les deux lignes en base dix :
part-before-after-answer = { $number } et { $changed }
part-effect = Quel est l’effet de ce décalage sur un nombre ?
part-effect-answer = { $direction ->
    [left] Il le multiplie par { $factor }.
   *[right] Il le divise par { $factor }.
}
part-to-hex = Écris ce nombre en hexadécimal.
part-to-hex-answer = { $digits }
part-from-hex = Écris l’hexadécimal { $hex } en base dix.
part-from-hex-answer = { $number }
part-signed = Quel est ce nombre ?
part-signed-answer = −{ $read }
part-complement = Écris −{ $size } sur huit bits :
part-complement-answer = { $binary }

part-keys = Additionne les clés :
part-keys-answer = { $sum }
part-tick = Coche les cartes où se trouve { $number }.
part-tick-answer = cartes { $on }
part-gaps = Écris les nombres qui manquent.
part-gaps-answer = { $missing }
part-wrong = Quel nombre est l’intrus ?
part-wrong-answer = { $wrong }
part-right = Quel nombre faut-il à sa place ?
part-right-answer = { $right }
part-cards = Combien de cartes te faut-il ?
part-cards-answer = { $cards }
part-reach = Jusqu’à quel nombre peux-tu aller avec ces cartes ?
part-reach-answer = { $reach }
part-odd = Quelles lettres sont sur un nombre impair de cartes « oui » ?
part-odd-answer = { $odd }
part-lie = Le mensonge porte sur la carte qui a exactement ces lettres. Laquelle ?
part-lie-answer = carte { $lie }
part-secret = Corrige cette réponse. Quel est le nombre secret ?
part-secret-answer = { $number }
part-below = Additionne toutes les clés plus petites que { $key } : { $smaller } =
part-below-answer = { $smaller_total }
part-must = Explique pourquoi il faut la clé { $key } pour obtenir { $number }.
part-must-1 = Les clés plus petites ne font en tout que { $smaller_total }, donc moins que
    { $number }.
part-must-2 = Une clé plus grande ne convient pas : { $next_key } dépasse déjà { $number }.
part-rest = Retire { $key } de { $number }. Combien reste-t-il ?
part-rest-answer = { $rest }
part-unique = Explique pourquoi on n’a pas le choix pour la suite de la somme.
part-unique-1 = On raisonne de même pour { $rest }, puis pour chaque reste : la seule somme possible
    est { $terms }.
part-on-all = Combien de nombres sont sur chacune des { $first } premières cartes, quelles que
    soient les autres ?
part-on-all-answer = { $on_all }
part-on-all-why = Justifie sans en faire la liste.
part-on-all-why-1 = Pour chacune des { $others } autres cartes, c’est oui ou non : on double donc
    { $others } fois le nombre de cas.
part-on-exactly = Combien de nombres sont sur exactement { $exactly } cartes ?
part-on-exactly-answer = { $on_exactly } = { $picks } ÷ { $orders }

part-value = Quelle est sa valeur ?
part-value-answer = { $value }
part-chosen = Quelle carte a-t-on choisie ?
part-chosen-answer = carte { $card }
part-rows = Écris chaque nouvelle rangée.
part-rows-answer = { $rows }
part-values = Écris la valeur de chacune.
part-values-answer = { $values }
part-follows = Est-ce possible ?
part-follows-answer = { $reason ->
    [legal] oui
   *[other] non
}
part-follows-why = Explique ta réponse.
part-follows-why-1 = { $reason ->
    [legal] La carte { $card } est face cachée. On la choisit et on la retourne avec sa voisine de
        droite.
    [face-up] Il faudrait choisir la carte { $card }, mais elle est face visible.
   *[too-many] Trois cartes ont changé, or un coup en retourne au plus deux.
}
part-between = Complète les cartes vides.
part-between-answer = { $missing }
part-finish = Écris la rangée après chaque coup. Il peut rester des rangées vides.
part-finish-answer = Par exemple, cartes { $shortest_game }
part-games = Pour chaque partie, écris la rangée après chaque coup. Il peut rester des rangées
    vides.
part-games-answer = Par exemple : { $shortest_game } (la plus courte) et { $longest_game } (la plus
    longue)
part-shortest = Combien de coups dure la partie la plus courte ?
part-shortest-answer = { $shortest }
part-longest = Combien de coups dure la partie la plus longue ?
part-longest-answer = { $longest }
part-drop-down = Sa voisine est face cachée. De combien la valeur baisse-t-elle ?
part-drop-down-answer = { $drop_down }
part-drop-up = Sa voisine est face visible. De combien la valeur baisse-t-elle ?
part-drop-up-answer = { $drop_up }
part-ends = Explique pourquoi la partie finit toujours, quelles que soient les cartes choisies.
part-ends-1 = La voisine, s’il y en a une, ne vaut que la moitié de la carte choisie. Chaque coup
    fait donc baisser la valeur.
part-ends-2 = La valeur est un entier positif ou nul : elle ne peut pas baisser indéfiniment.
part-down = Combien de cartes sont face cachée ?
part-down-answer = { $down }
part-parity = La dernière carte est-elle choisie un nombre pair ou impair de fois ?
part-parity-answer = { $parity ->
    [odd] impair
   *[even] pair
}
part-parity-why = Explique pourquoi c’est vrai dans toutes les parties.
part-parity-why-1 = Le nombre de cartes face cachée baisse de 1 si l’on choisit la dernière carte,
    et de 0 ou 2 sinon.
part-parity-why-2 = Ce nombre passe de { $down } à 0, et { $down } est { part-parity-answer }.
part-weight = Combien pèse cette rangée ?
part-weight-answer = { $weight }
part-lighter = Montre que chaque coup fait baisser le poids.
part-lighter-1 = Si la voisine est face visible, on retire un poids p et on ajoute p − 1 : on perd
    1.
part-lighter-2 = Si elle est face cachée, ou s’il n’y en a pas, on ne fait que retirer du poids.
part-longest-game = Combien de coups dure ici la partie la plus longue ? Justifie.
part-longest-game-1 = Aucune partie ne dépasse { $weight } coups, car chaque coup retire au moins 1.
part-longest-game-2 = Choisir toujours la carte face cachée la plus à droite retire exactement 1,
    d’où { $weight } coups.

part-leaders = Quelles cartes peux-tu choisir ?
part-leaders-answer = { $leaders }
part-play = Écris la rangée après chaque coup. Il peut rester des rangées vides.
part-play-answer = Cartes choisies : { $game }
part-winner = Qui gagne ?
part-winner-answer = { $winner ->
    [first] { player-first }
   *[second] { player-second }
}
part-table = Écris { initial-won } ou { initial-lost } dans chaque case.
part-table-answer = gagnantes : { $won } ; perdantes : { $lost }
part-best-game = Écris les rangées de la partie. Il peut rester des rangées vides.
part-best-game-answer = Par exemple, cartes { $game }
part-first-move = Quelle est la première carte choisie par { player-first } ?
part-first-move-answer = carte { $leaders }
part-length = Combien de coups la partie dure-t-elle ?
part-length-answer = { $moves }
part-scores = Quel est le score de chacun ?
part-scores-answer = { player-first } { $first }, { player-second } { $second }
part-crossed = Fais une croix sous certaines des cartes 1 à { $leaders }. Quand on prend trois
    cartes qui se suivent, n’importe où, une seule doit avoir une croix.
part-crossed-answer = cartes { $cards }
part-blue = Combien de cartes marquées sont bleues ?
part-blue-answer = { $blue }
part-winner-why = Explique pourquoi c’est vrai dans toutes les parties.
part-winner-why-1 = Chaque coup retourne exactement une carte marquée. Toutes finissent rouges,
    sinon on pourrait encore jouer.
part-winner-why-2 = Le nombre de cartes marquées bleues passe de { $blue } à 0, en montant ou en
    baissant de 1 à chaque coup : il faut un nombre { $winner ->
        [first] impair
       *[second] pair
    } de coups.
part-last-leader = Quelle est la dernière carte que l’on peut choisir ?
part-last-leader-answer = carte { $last_leader }
part-wide-why = Explique pourquoi c’est vrai dans toutes les parties.
part-wide-why-1 = Chaque coup retourne exactement une des cartes { $key_cards }, et toutes finissent
    rouges.
part-wide-why-2 = Ces { $blue } cartes sont bleues au départ, donc toute partie a un nombre
    { $winner ->
        [first] impair
       *[second] pair
    } de coups.
