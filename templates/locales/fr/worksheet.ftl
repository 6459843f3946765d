sheet-name = Nom :
sheet-date = Date :
sheet-id = Fiche { $id }
key-marking = Grille de correction
key-level = Niveau { $level }
key-is = clé { $key }

said-0 = non
said-1 = oui
said-2 = entouré

row-start = départ
row-before = avant
row-after = après
row-turn = choisis la carte { $card }
row-lead = { $player } joue la { $card }
blank-sum = Somme :
blank-number = Nombre :
blank-binary = En binaire :
blank-wrong = Erreur :
blank-right = Il faudrait :
blank-lie = Mensonge sur la carte :
blank-card = Carte :
blank-shortest = Coups au minimum :
blank-longest = Coups au maximum :

figure-cards = Quatre cartes magiques avec leurs nombres.
figure-card = Une carte magique avec ses nombres.
figure-keys = Des cartes magiques, chacune avec sa clé.
figure-positions = Des positions gagnantes, perdantes ou à compléter.

mystery-rules = Le premier nombre de chaque carte est sa clé. Les clés doublent : 1, 2, 4, 8, etc.
    Tout nombre est une somme de clés distinctes, et il figure exactement sur les cartes qui ont ces
    clés.
mystery-example = { $number } est sur les cartes { $on }. Additionne leurs clés : { $sum } =
    { $number }.

mystery-number = Trouve le nombre
mystery-number-prompt = Un nombre secret figure sur les cartes { $on }, et sur aucune autre. Quel
    est ce nombre ?
mystery-number-answer = { $number }
mystery-number-working = Les clés des cartes { $on } ont pour somme { $sum } = { $number }.

mystery-cards = Trouve les cartes
mystery-cards-prompt = Écris { $number } comme somme de clés distinctes. Coche les cartes où il
    figure.
mystery-cards-answer = cartes { $on }
mystery-cards-working = { $number } = { $sum }.

mystery-binary = Écris en binaire
mystery-binary-prompt = Écris { $number } comme somme de clés distinctes. Écris-le ensuite en
    binaire : de la plus grande clé de la somme jusqu’à la clé 1, note 1 si la clé est utilisée et 0
    sinon.
mystery-binary-answer = { $binary }
mystery-binary-working = { $number } = { $sum }.

mystery-gaps = Complète la carte
mystery-gaps-prompt = Voici la carte de clé { $key } d’un jeu qui va jusqu’à { $max }. Écris les
    nombres manquants.
mystery-gaps-answer = { $missing }
mystery-gaps-working = { $key ->
    [1] La carte porte tous les nombres impairs.
   *[other] À partir de { $key }, la carte prend les nombres par séries de { $key } et en saute
        autant.
}

mystery-misprint = Trouve l’erreur
mystery-misprint-prompt = Sur cette carte de clé { $key }, un nombre est faux. Lequel ? Par quoi
    faut-il le remplacer ?
mystery-misprint-answer = { $wrong } → { $right }
mystery-misprint-working = { $wrong } ({ $wrong_sum }) n’utilise pas la clé { $key }, alors que
    { $right } ({ $right_sum }) l’utilise.

mystery-range = Combien de cartes ?
mystery-range-prompt = Combien de ces cartes faut-il au minimum pour réussir le tour avec tous les
    nombres de 1 à { $max } ? Justifie.
mystery-range-answer = { $cards } cartes
mystery-range-working = { $fewer } cartes ne vont que jusqu’à { $fewer_reach }. { $cards } cartes
    vont jusqu’à { $reach }, ce qui suffit pour { $max }.

mystery-fibonacci = Les cartes de Fibonacci
mystery-fibonacci-prompt = Dans ce jeu, chaque clé est la somme des deux précédentes, et aucun
    nombre ne figure sur deux cartes voisines. Écris { $number } comme somme de clés distinctes et
    non voisines, et coche ses cartes.
mystery-fibonacci-answer = cartes { $on }
mystery-fibonacci-working = On prend chaque fois la plus grande clé possible : { $number } =
    { $sum }.

mystery-ternary = Des cartes en base trois
mystery-ternary-prompt = Dans ce jeu, les clés sont { $keys }. Quand un nombre est entouré, la clé
    de la carte compte double. Quel nombre donne ces réponses ?
mystery-ternary-answer = { $number }
mystery-ternary-working = { $sum } = { $number }.

mystery-lie = Démasque le mensonge
mystery-lie-prompt = Sans mensonge, chaque lettre figure sur un nombre pair de cartes « oui ». Ici,
    une réponse est fausse. Trouve les lettres en nombre impair : le mensonge porte sur la carte qui
    a exactement ces lettres. Corrige-le, puis additionne les clés.
mystery-lie-answer = carte { $lie } ; { $number }
mystery-lie-working = Le compte est impair pour { $odd }, ce qui désigne la carte { $lie }. Une fois
    cette réponse corrigée, { $sum } = { $number }.

mystery-why = Pourquoi le tour fonctionne
mystery-why-prompt = (a) Additionne les clés inférieures à { $key } : { $smaller }. (b) Explique
    pourquoi une somme de clés distinctes égale à { $number } doit utiliser { $key }. (c) Que
    reste-t-il ? Continue, et explique pourquoi cette somme est unique.
mystery-why-answer = (a) { $smaller_total } (c) { $rest }
mystery-why-working = (b) Les clés plus petites ne totalisent que { $smaller_total }, et la clé
    suivante dépasse { $number }. (c) Il en va de même pour le reste à chaque étape, donc chaque
    choix est imposé : { $sum }.

flip-value = En partant de la droite, les cartes valent 1, 2, 4, 8, etc. La valeur d’une rangée est
    la somme de ses cartes face cachée. La partie finit quand toutes sont face visible.
flip-example = La rangée 101 a pour valeur 4 + 1 = 5. À chaque coup, la flèche indique la carte
    choisie.

flip-moves = Joue les coups
flip-moves-prompt = Choisis les cartes { $moves }, dans cet ordre. Écris chaque nouvelle rangée et
    sa valeur.
flip-moves-answer = { $values }
flip-moves-working = À partir de { $start }, les cartes { $moves } donnent les rangées { $rows }.

flip-card = Quelle carte ?
flip-card-prompt = On est passé de la première rangée à la seconde en un coup. Quelle carte a été
    choisie ?
flip-card-answer = carte { $card }
flip-card-working = De { $before } à { $after }, c’est la plus à gauche des cartes qui ont changé.

flip-follow = Est-ce possible ?
flip-follow-prompt = Peut-on passer de la première rangée à la seconde en un coup ? Si oui,
    comment ? Sinon, pourquoi ?
flip-follow-answer = { $reason ->
    [legal] oui, carte { $card }
   *[other] non
}
flip-follow-working = { $reason ->
    [legal] En choisissant la carte { $card }, on passe de { $before } à { $after }.
    [face-up] Dans { $before }, la carte { $card } est face visible et ne peut pas être choisie. La
        valeur monterait de { $from } à { $to }.
   *[too-many] { $before } et { $after } diffèrent par trois cartes, or un coup en retourne au plus
        deux.
}

flip-gaps = Complète les rangées
flip-gaps-prompt = On passe de chaque rangée à la suivante en un coup. Complète les cartes vides.
flip-gaps-answer = { $missing }
flip-gaps-working = Les cartes choisies sont { $moves }. Aucune autre rangée ne convient.

flip-extremes = La plus courte et la plus longue
flip-extremes-prompt = Joue jusqu’au bout à partir de cette rangée. Combien de coups une partie
    compte-t-elle au minimum ? Et au maximum ?
flip-extremes-answer = { $shortest } et { $longest }
flip-extremes-working = À partir de { $start }, toujours choisir la carte la plus à gauche donne le
    minimum ({ $shortest_game }), et la plus à droite le maximum ({ $longest_game }). D’autres
    parties peuvent être aussi courtes ou aussi longues.

flip-proof = Démontre que la partie a une fin
flip-proof-prompt = Dans une rangée de { $cards } cartes, la carte { $card } vaut { $worth } et sa
    voisine de droite { $neighbour }. On choisit la carte { $card }. De combien la valeur
    baisse-t-elle si la voisine était (a) face cachée, (b) face visible ? (c) Explique pourquoi
    chaque coup fait baisser la valeur, et pourquoi toute partie a une fin.
flip-proof-answer = (a) { $drop_down } (b) { $drop_up }
flip-proof-working = { $worth } + { $neighbour } et { $worth } − { $neighbour }. (c) La voisine ne
    vaut que la moitié de la carte choisie, donc la valeur baisse toujours. Or c’est un entier qui
    ne peut pas passer sous 0.

flipflop-rules = Les cartes sont bleues (B) d’un côté et rouges (R) de l’autre. { player-first } et
    { player-second } jouent à tour de rôle, et { player-first } commence. Un coup consiste à
    choisir une carte bleue, la meneuse, et à la retourner avec les deux suivantes : les deux
    dernières cartes ne peuvent donc pas mener.
flipflop-example = Après ces { $moves } coups, { player-second } ne peut plus jouer.
    { player-first } gagne et marque { $first } points ; { player-second } en marque { $second }.

flipflop-legal = Trouve les coups
flipflop-legal-prompt = Quelles cartes peuvent mener dans cette rangée ? Donne-les toutes.
flipflop-legal-answer = cartes { $leaders }
flipflop-legal-working = Dans { $row }, ce sont les cartes bleues parmi les cartes 1 à
    { $last_leader }.

flipflop-table = Gagnante ou perdante ?
flipflop-table-prompt = Avec { $cards } cartes, seules les { $leaders } premières comptent. Une
    position est gagnante pour qui doit jouer si un coup au moins conduit à une position perdante ;
    sinon, elle est perdante. Complète le tableau colonne par colonne, de haut en bas.
flipflop-table-answer = gagnantes : { $won }
flipflop-table-working = Les autres positions à compléter sont perdantes : { $lost }.

flipflop-winner = Qui gagne ?
flipflop-winner-prompt = C’est à { player-first } de jouer. Qui gagne ? Joue la partie jusqu’au
    bout.
flipflop-winner-answer = { $winner ->
    [first] { player-first }
   *[second] { player-second }
}
flipflop-winner-working = À partir de { $row }, une partie possible a pour meneuses { $game }.
    Toutes les autres ont le même gagnant.

flipflop-scores = Les scores
flipflop-scores-prompt = { player-first } commence avec cette rangée, et le jeu est optimal des deux
    côtés. Combien de coups sont joués, et quels sont les deux scores ?
flipflop-scores-answer = { $moves } coups ; { player-first } { $first }, { player-second }
    { $second }
flipflop-scores-working = À partir de { $row }, une partie optimale a pour meneuses { $game }.

flipflop-fastest = La victoire la plus rapide
flipflop-fastest-prompt = { player-first } doit jouer et va gagner, mais { player-second } résiste
    le plus longtemps possible. Quel premier coup gagne le plus vite ? Combien de coups la partie
    compte-t-elle alors en tout ?
flipflop-fastest-answer = meneuse { $leaders } ; longueur { $moves }
flipflop-fastest-working = Aucun autre premier coup n’est aussi rapide. À partir de { $row }, une
    partie optimale a pour meneuses { $game }.

flipflop-invariant = Trouve l’invariant
flipflop-invariant-prompt = (a) Parmi les cartes 1 à { $leaders }, trouve un ensemble dont trois
    cartes consécutives quelconques de toute la rangée, donc tout coup, contiennent exactement une
    carte. (b) Combien de ces cartes sont bleues maintenant, et combien à la fin ? (c) C’est à
    { player-first } de jouer. Qui gagne, et pourquoi ?
flipflop-invariant-answer = cartes { $cards } ; { $winner ->
    [first] { player-first }
   *[second] { player-second }
}
flipflop-invariant-working = Bleues maintenant : { $blue } ; à la fin : 0. Chaque coup fait varier
    ce nombre de 1, donc { $winner ->
        [first] toute partie compte un nombre impair de coups.
       *[second] toute partie compte un nombre pair de coups.
    }
