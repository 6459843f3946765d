flip-move = Retourne une carte face cachée, ainsi que sa voisine de droite.
flip-rules = Les cartes sont face cachée (1) ou face visible (0). Un coup consiste à retourner une
    carte face cachée, ainsi que sa voisine de droite.
flip-last-alone = La dernière carte peut être retournée seule.
flip-last-never = La dernière carte ne peut pas être choisie.
base-ten = base 10

trace-key-drawn = Chaque rangée est montrée après le coup : les cartes retournées sont encadrées, et
    la flèche indique la carte choisie.
trace-key-text = Chaque rangée est montrée après le coup, suivie des chiffres modifiés.
trace-alt = Une partie du jeu des retournements à partir de la rangée { $start }. Cartes :
    { $cards }. Coups : { $moves }.
trace-over = { $moves ->
    [one] La partie est finie après { $moves } coup.
   *[other] La partie est finie après { $moves } coups.
}
trace-open = { $moves ->
    [one] Après { $moves } coup, la partie n’est pas encore finie.
   *[other] Après { $moves } coups, la partie n’est pas encore finie.
}
trace-extremes = Avec ce départ, la partie la plus courte a pour longueur { $shortest }, et la plus
    longue { $longest }.
trace-why-heading = Pourquoi la partie finit toujours
trace-why-number = Lis la rangée comme un nombre binaire. La dernière carte vaut 1, et chaque autre
    carte le double de sa voisine de droite.
trace-why-falls = Un coup retire ce que vaut la carte choisie. Sa voisine n’en vaut que la moitié :
    qu’elle soit retirée aussi ou qu’elle revienne, la valeur baisse à chaque coup.
trace-why-floor = Un entier qui ne peut pas passer sous 0 ne peut pas baisser indéfiniment : toute
    partie a donc une fin.

chart-heading = La baisse de la valeur
chart-value = Valeur (échelle logarithmique)
chart-alt = Un graphique de la valeur de la rangée, qui baisse à chaque coup.

runs-intro = Parties au hasard : { $runs }. Cartes : { $cards }. Tous les coups permis sont
    équiprobables.
runs-length = Coups par partie (parties : { $runs }, cartes : { $cards })
runs-games = Parties
runs-shortest = minimum { $moves }
runs-mean = moyenne { $moves }
runs-longest = maximum { $moves }
runs-exact-shortest = Plus courte partie possible
runs-seen-shortest = Plus courte partie jouée
runs-mean-length = Longueur moyenne
runs-seen-longest = Plus longue partie jouée
runs-exact-longest = Plus longue partie possible
histogram-alt = Un diagramme en barres des longueurs de parties jouées au hasard, entre le minimum
    et le maximum possibles.

rules-lay = { $start ->
    [same] Aligne les cartes 1 à { $cards } de gauche à droite, toutes face cachée (1).
   *[other] Aligne les cartes 1 à { $cards } de gauche à droite, ainsi : { $start }.
}
rules-flip-watch = Après chaque coup, additionne les nombres des cartes face cachée. Joue tant qu’il
    reste un coup.
rules-flip-challenge = Peux-tu finir au coup { $shortest } ? Tenir jusqu’au coup { $longest } ?
    Pourquoi la partie finit-elle toujours ?

trace-why-last-alone = La dernière carte n’a pas de voisine : la choisir retire simplement 1.
trace-why-last-never = La dernière carte ne peut pas être choisie : toute carte choisie a donc une
    voisine.
flip-over = La partie est finie quand on ne peut plus choisir de carte.
flip-shortest-heading = Pourquoi la partie la plus courte a pour longueur { $moves }
flip-shortest-count = Regarde les cartes 1 à k, où la carte k peut être choisie. La choisir retourne
    une de ces cartes ; tout autre coup en retourne deux ou aucune. Toutes finissent face visible.
    La carte k est donc choisie un nombre impair de fois si et seulement si un nombre impair d’entre
    elles sont face cachée au départ.
flip-shortest-cards = Ici, c’est le cas de ces cartes : { $cards }. Chacune est choisie au moins une
    fois : aucune partie n’a une longueur inférieure à { $moves }.
flip-shortest-enough = En choisissant toujours la carte face cachée la plus à gauche, on ne prend
    que celles-là, une fois chacune.
flip-shortest-none = Ici, ce n’est vrai d’aucune carte, et la partie est déjà finie.
flip-longest-heading = Pourquoi la partie la plus longue a pour longueur { $moves }
row-weights = poids
flip-longest-weights-alone = Donne aux cartes les poids 1, 2, 3… depuis la droite.
flip-longest-weights-never = Donne aux cartes les poids 0, 1, 2… depuis la droite.
flip-longest-total = Celles qui sont face cachée pèsent en tout { $sum }.
flip-longest-falls = Un coup retire le poids w de la carte choisie, et sa voisine, si elle en a une,
    rend au plus w − 1. Le total baisse donc d’au moins 1, et aucune partie n’a une longueur
    supérieure à { $moves }.
flip-longest-enough = En choisissant toujours la carte permise la plus à droite, on retire
    exactement 1, jusqu’à ce que le total soit 0.
ask-flip-value = Lis la rangée comme un nombre binaire. Quelle est sa valeur ?
ask-flip-row = Choisis ces cartes dans l’ordre : { $cards }. Quelle rangée obtiens-tu ?
ask-flip-ends = Une partie peut-elle durer indéfiniment ?
ask-flip-shortest = { ask-shortest }
ask-flip-longest = { ask-longest }
answer-flip-ends = Non, toute partie finit.
