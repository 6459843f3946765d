book-title = Cartes sur table
book-subtitle = { $count ->
    [one] Une énigme de cartes
   *[other] { $count } énigmes de cartes
}
book-blurb = Il suffit de quelques pièces ou cartes. Chaque énigme a son indice et sa solution
    détaillée.
book-contents = Sommaire
book-rules = Les règles
book-puzzles = Les énigmes
book-hints = Indices
book-answers = Solutions
book-notes = Pour essayer
book-puzzle = Énigme
book-hint = Indice
book-answer = Solution
book-page = p. { $page }
book-how-heading = Mode d’emploi
book-how = Dispose une énigme avec des pièces ou des cartes à deux faces, et joue-la. Si tu bloques,
    son indice te met sur la voie, et sa solution montre le raisonnement. Chacun des trois renvoie
    aux deux autres.
book-stars-heading = Ce que mesurent les étoiles
book-stars-games = Dans un jeu à deux, sa durée si tu te hâtes et que l’adversaire résiste : une
    étoile pour 3 ou 5 coups, deux pour 7, trois pour 9, quatre pour 11, et cinq au-delà.
book-stars-flip = Dans le jeu des retournements, les cartes face cachée : une étoile pour trois, et
    une de plus par carte en plus.
book-stars-mystery = Dans un tour de cartes, sa taille : une ou deux étoiles pour 5 ou 7 réponses
    vraies, et de trois à cinq pour 7, 9 ou 10 réponses dont un mensonge.
book-seed = Réalisé avec flipdeck, à partir de la graine { $seed }.

book-games-heading = Les jeux à deux
book-games-cards = Les cartes sont bleues ({ initial-B }) d’un côté et rouges ({ initial-R }) de
    l’autre, et numérotées depuis la gauche.
book-games-move = Deux personnes jouent à tour de rôle. Chaque jeu dit quelles cartes un coup
    retourne ; son image montre un coup, avec une flèche sous la première carte.
book-games-task = Dans chaque énigme, c’est à toi de jouer, et un seul coup gagne contre toute
    défense.
book-mystery-rules = Quelqu’un pense à un nombre et dit, pour chaque carte, s’il y figure. Tu ne
    vois que le premier nombre de chaque carte, sa clé. Les clés des cartes « oui » donnent le
    secret : ici 1 + 4 + 8 = 13.
book-lie-rules = Quand les cartes portent des lettres, une réponse est un mensonge. Sans mensonge,
    chaque lettre serait sur un nombre pair de cartes « oui ». Une carte sans clé n’ajoute rien.

book-ask-winning-move = Trouve le coup gagnant.
book-ask-shortest = Finis en un minimum de coups.
book-ask-longest = Combien de coups au plus ?
book-ask-number = Trouve le nombre.
book-ask-lie = Un mensonge ! Quel nombre ?
book-hint-winning-move = Somme de nim { $sum }. Pars de la { $card }.
book-hint-shortest = Pars de la gauche. Saute la { $card }.
book-hint-longest = Seule, la 1 dure { $moves } coups.
book-hint-number = Seul un « oui » ajoute sa clé.
book-hint-lie = Le compte de { $letter } est impair.
book-method-heading = Le secret des jeux à deux
book-method-values = Chaque carte a une valeur, qui dépend du jeu et de son rang depuis la droite :
book-values-column = La dernière carte, l’avant-dernière, etc.
book-method-sum = Un coup gagne si et seulement s’il ramène la somme de nim à 0.
book-each-heading = Un indice par énigme

book-turn = Retourne les cartes { LIST($cards, last: "et") }.
book-sums = Les cartes bleues font { $blue }. Ce coup ajoute { $turned }, ce qui laisse 0.
book-moves = { $moves } coups.
book-shortest = Choisis les cartes { LIST($cards, last: "et") }, chacune étant alors la première
    face cachée. Aucune n’est de trop : jusqu’à chacune, un nombre impair de cartes sont face
    cachée, et seul le choix de cette carte peut le rendre pair.
book-longest = Donne aux cartes les poids 1, 2, 3… depuis la droite. Celles face cachée pèsent
    { $sum }. Chaque coup retire au moins 1, et choisir la plus à droite retire juste 1.
book-number = Le nombre est { $number }.
book-lie = Le compte est impair pour { LIST($letters, last: "et") }. Seule la carte { $card } a
    exactement ces lettres : sa réponse est le mensonge.
book-keys = Les vrais « oui » font { $sum }.
