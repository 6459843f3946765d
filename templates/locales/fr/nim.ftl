turtles-title = Les tortues
twins-title = Les jumelles
mock-turtles-title = Les fausses tortues
ruler-title = La règle
moebius-title = Moebius
mogul-title = Mogul
up-to-title = Au choix
turn-title = Les motifs

nim-move-turtles = Un coup retourne une carte bleue, la meneuse, et si l’on veut une autre carte, de
    n’importe quelle couleur, n’importe où à sa droite.
nim-move-twins = Un coup retourne une carte bleue, la meneuse, et exactement une autre carte, de
    n’importe quelle couleur, n’importe où à sa droite.
nim-move-mock-turtles = Un coup retourne une carte bleue, la meneuse, et si l’on veut une ou deux
    autres cartes, de n’importe quelle couleur, n’importe où à sa droite.
nim-move-ruler = Un coup retourne une carte bleue, la meneuse, et autant de cartes que l’on veut
    juste à sa droite, sans en sauter. Ce peut être aucune.
nim-move-up-to = { $others ->
    [0] Un coup retourne une seule carte bleue, la meneuse.
   *[other] Un coup retourne une carte bleue, la meneuse, et si l’on veut jusqu’à { $others } autres
        cartes, de n’importe quelle couleur, n’importe où à sa droite.
}
nim-move-turn = Un coup pose le motif { LIST($patterns, last: "ou") } dans la rangée et retourne
    chaque carte sous un x ; sous un point, elle reste. Le premier x doit couvrir une carte bleue,
    la meneuse.
nim-notation = Un coup s’écrit par ses cartes : 2+5 désigne les cartes 2 et 5, et 2-5 toutes les
    cartes de 2 à 5.
nim-rules-challenge = Chaque rangée est gagnante ou perdante pour qui doit jouer. Sauras-tu les
    distinguer ?

ask-winning-move = Quels premiers coups font gagner { $first }, s’il y en a ?
ask-values = Quelle est la valeur de nim de chaque carte ?
ask-lost-rows = Parmi toutes les façons de colorer la rangée, combien font perdre { $first } ?
answer-winning-moves = Coups gagnants
answer-values = Valeurs de nim, depuis la gauche
answer-lost-rows = Départs qui font perdre { $first }

row-values = valeur
column-reached = Ses coups atteignent
nim-sum-label = Somme de nim
nim-values-heading = Donner une valeur à chaque carte
nim-values-rule = Pars de la droite et imagine qu’une carte est la seule bleue. Chacun de ses coups
    laisse des cartes bleues et atteint le total de leurs valeurs, additionnées en binaire sans
    retenue ; s’il n’en reste aucune, il atteint 0. La valeur de nim de la carte est le plus petit
    des nombres 0, 1, 2… qu’elle ne peut pas atteindre.
nim-values-turtles = Chaque carte atteint 0 et toutes les valeurs à sa droite. La sienne vaut donc 1
    de plus que celle de sa voisine : c’est son rang depuis la droite.
nim-values-twins = Chaque carte atteint juste les valeurs à sa droite. La sienne vaut donc 1 de plus
    que celle de sa voisine : c’est le nombre de cartes à sa droite.
nim-values-mock-turtles = { nim-values-up-to } Ce sont, dans l’ordre, les nombres qui ont un nombre
    impair de 1 en binaire.
nim-values-ruler = { nim-values-up-to } Chacune est la plus grande puissance de 2 qui divise le rang
    de la carte depuis la droite, comme les traits d’une règle.
nim-values-up-to = Un ordinateur a trouvé les autres valeurs de la même façon.
nim-values-turn = { nim-values-up-to }
nim-sum-heading = Additionner sans retenue
nim-sum-rule = Écris en binaire les valeurs des cartes bleues, l’une sous l’autre. Sous chaque
    colonne, écris 1 si elle a un nombre impair de 1, et 0 sinon. C’est la somme de nim, notée ⊕.
nim-sum-is = { $sum ->
    [0] La somme de nim est 0 : { $first } perd et { $second } gagne.
   *[other] La somme de nim est { $sum }, et non 0 : { $first } gagne.
}
nim-win-heading = Ramener la somme à 0
nim-reply-heading = Chaque coup a sa réponse
nim-try = Supposons que { $first } joue { $move }. La somme de nim est alors { $sum }, et
    { $second } la ramène à 0.
nim-win-column = Le premier 1 de { $sum } est dans la colonne du { $column }, où la carte
    { $leader } a aussi un 1.
nim-win-leader = Elle vaut { $value }, et la retourner laisse { $sum } ⊕ { $value } = { $others }.
nim-win-others = { $count ->
    [0] Inutile d’en retourner une autre.
    [1] La carte { $cards } vaut justement cela : retourne-la aussi.
   *[other] Les cartes { LIST($cards, last: "et") } valent { $values } = { $others } : retourne-les
        aussi.
}
nim-win-many = Les cartes { $cards } valent ensemble { $others } : retourne-les aussi.
nim-win-zero = La somme de nim est maintenant 0.
nim-every-heading = Tous les coups gagnants
nim-every = Un coup gagne exactement si les valeurs de ses cartes font la somme de nim, { $sum }.
    Essaie donc chaque carte bleue comme meneuse : les autres cartes doivent faire { $sum } ⊕ sa
    valeur.
nim-every-searched = Un ordinateur l’a fait pour dresser la liste.
column-needed = Les autres font
nim-why-heading = Pourquoi cela gagne
nim-why-spoils = Aucun coup ne garde la somme de nim à 0. Retourner une carte, dans un sens ou dans
    l’autre, ajoute sa valeur à la somme. Un coup ajoute la valeur v de sa meneuse et un nombre
    qu’elle atteint, qui n’est jamais v. Deux nombres différents ne s’annulent pas.
nim-why-mends = Depuis toute autre somme s, un coup la ramène à 0. Prends la colonne la plus à
    gauche où s a un 1, et une carte bleue dont la valeur v y a un 1. Alors s ⊕ v est inférieur à
    v : cette carte l’atteint donc, et son coup ajoute exactement s.
nim-why-ends = Qui laisse 0 a donc toujours une réponse, et ne reste jamais sans coup. Et la partie
    finit bien : si le bleu vaut 1, la rangée est un nombre binaire qui baisse à chaque coup.
nim-lost-title = Les départs perdants.
nim-lost = Mets de côté une carte par colonne binaire, de valeur { LIST($worths, last: "et") }. Quel
    que soit le reste, une seule coloration de celles-ci rend toutes les colonnes paires.
nim-lost-count = { $others ->
    [0] Il n’y a pas d’autre carte, donc un seul départ est perdant.
    [1] Il y a une autre carte, donc 2 départs perdants.
   *[other] Il y a { $others } autres cartes, donc { $power } départs perdants.
}

working-heading = Remonter depuis la fin
nim-misere = Les valeurs de nim ne décident pas d’un jeu où le dernier coup perd. Une rangée sans
    coup est gagnante, car l’autre a joué en dernier.
nim-no-move = Une rangée sans coup est perdante.
nim-working = Une rangée où l’on peut jouer est gagnante si un coup mène à une rangée perdante, et
    perdante sinon. Depuis une rangée gagnante, le jeu optimal prend le plus rapide de ces coups ;
    depuis une perdante, le plus lent de tous.

verdict-losing = laisse échapper la victoire
verdict-red = la carte { $card } est rouge
verdict-no-move = contraire à la règle
nim-referee-key = « Moins bon » signale un coup permis qui ne change pas le gagnant, sans être
    optimal : le gagnant met plus de temps, ou le perdant cède plus tôt. Un coup interdit ne change
    rien, et la même personne rejoue.
nim-table-key = Chaque rangée est gagnante ou perdante pour qui doit jouer ; { $won } sur { $all }
    sont gagnantes. À côté figurent la durée du jeu optimal et ses premiers coups optimaux.
nim-games-optimal = Départ : { $start }. Parties optimales en tout : { $total }.
nim-games-all = Départ : { $start }. Parties en tout : { $total }.
nim-graph-optimal = Jeu optimal sur { $cards } cartes. Rangées : { $positions }. Coups : { $moves }.
    Chaque flèche part des cartes qu’elle retourne ; 2-5 va de 2 à 5.
nim-graph-all = Tous les coups sur { $cards } cartes. Rangées : { $positions }. Coups : { $moves }.
    Chaque flèche part des cartes qu’elle retourne ; 2-5 va de 2 à 5.
