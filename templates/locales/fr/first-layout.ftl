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
mystery-rules = Le premier nombre de chaque carte est sa clé. Les clés doublent : 1, 2, 4, 8, etc.
    Tout nombre est une somme de clés distinctes, et il figure exactement sur les cartes qui ont ces
    clés.
mystery-example = { $number } est sur les cartes { $on }. Additionne leurs clés : { $sum } =
    { $number }.
mystery-number-prompt = Un nombre secret figure sur les cartes { $on }, et sur aucune autre. Quel
    est ce nombre ?
mystery-cards-prompt = Écris { $number } comme somme de clés distinctes. Coche les cartes où il
    figure.
mystery-binary-prompt = Écris { $number } comme somme de clés distinctes. Écris-le ensuite en
    binaire : de la plus grande clé de la somme jusqu’à la clé 1, note 1 si la clé est utilisée et 0
    sinon.
mystery-gaps-prompt = Voici la carte de clé { $key } d’un jeu qui va jusqu’à { $max }. Écris les
    nombres manquants.
mystery-misprint-prompt = Sur cette carte de clé { $key }, un nombre est faux. Lequel ? Par quoi
    faut-il le remplacer ?
mystery-range-prompt = Combien de ces cartes faut-il au minimum pour réussir le tour avec tous les
    nombres de 1 à { $max } ? Justifie.
mystery-fibonacci-prompt = Dans ce jeu, chaque clé est la somme des deux précédentes, et aucun
    nombre ne figure sur deux cartes voisines. Écris { $number } comme somme de clés distinctes et
    non voisines, et coche ses cartes.
mystery-ternary-prompt = Dans ce jeu, les clés sont { $keys }. Quand un nombre est entouré, la clé
    de la carte compte double. Quel nombre donne ces réponses ?
mystery-lie-prompt = Sans mensonge, chaque lettre figure sur un nombre pair de cartes « oui ». Ici,
    une réponse est fausse. Trouve les lettres en nombre impair : le mensonge porte sur la carte qui
    a exactement ces lettres. Corrige-le, puis additionne les clés.
mystery-why-prompt = (a) Additionne les clés inférieures à { $key } : { $smaller }. (b) Explique
    pourquoi une somme de clés distinctes égale à { $number } doit utiliser { $key }. (c) Que
    reste-t-il ? Continue, et explique pourquoi cette somme est unique.
flip-value = En partant de la droite, les cartes valent 1, 2, 4, 8, etc. La valeur d’une rangée est
    la somme de ses cartes face cachée. La partie finit quand toutes sont face visible.
flip-example = La rangée 101 a pour valeur 4 + 1 = 5. À chaque coup, la flèche indique la carte
    choisie.
flip-moves-prompt = Choisis les cartes { $moves }, dans cet ordre. Écris chaque nouvelle rangée et
    sa valeur.
flip-card-prompt = On est passé de la première rangée à la seconde en un coup. Quelle carte a été
    choisie ?
flip-follow-prompt = Peut-on passer de la première rangée à la seconde en un coup ? Si oui,
    comment ? Sinon, pourquoi ?
flip-gaps-prompt = On passe de chaque rangée à la suivante en un coup. Complète les cartes vides.
flip-extremes-prompt = Joue jusqu’au bout à partir de cette rangée. Combien de coups une partie
    compte-t-elle au minimum ? Et au maximum ?
flip-proof-prompt = Dans une rangée de { $cards } cartes, la carte { $card } vaut { $worth } et sa
    voisine de droite { $neighbour }. On choisit la carte { $card }. De combien la valeur
    baisse-t-elle si la voisine était (a) face cachée, (b) face visible ? (c) Explique pourquoi
    chaque coup fait baisser la valeur, et pourquoi toute partie a une fin.
flipflop-rules = Les cartes sont bleues (B) d’un côté et rouges (R) de l’autre. { player-first } et
    { player-second } jouent à tour de rôle, et { player-first } commence. À chaque coup, on choisit
    une carte bleue et on la retourne avec les deux suivantes. On ne peut donc pas choisir les deux
    dernières cartes.
flipflop-example = Après ces { $moves } coups, { player-second } ne peut plus jouer.
    { player-first } gagne et marque { $first } points ; { player-second } en marque { $second }.
flipflop-legal-prompt = Quelles cartes peux-tu choisir dans cette rangée ? Donne-les toutes.
flipflop-table-prompt = { flipflop-table-stem } { part-table }
flipflop-winner-prompt = C’est à { player-first } de jouer. Qui gagne ? Joue la partie jusqu’au
    bout.
flipflop-scores-prompt = { player-first } commence avec cette rangée, et le jeu est optimal des deux
    côtés. Combien de coups sont joués, et quels sont les deux scores ?
flipflop-fastest-prompt = { player-first } doit jouer et va gagner, mais { player-second } résiste
    le plus longtemps possible. Quel premier coup gagne le plus vite ? Combien de coups la partie
    compte-t-elle alors en tout ?
flipflop-invariant-prompt = (a) { part-crossed } (b) { part-blue } (c) { player-first } commence.
    Qui gagne, et pourquoi ?
