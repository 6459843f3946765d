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
