flipflop-cards = { $cards ->
    [one] Une carte est posée sur la table, bleue (B) d’un côté et rouge (R) de l’autre.
   *[other] { $cards } cartes forment une rangée ; chacune est bleue (B) d’un côté et rouge (R) de
        l’autre.
} { $first } et { $second } jouent à tour de rôle, et { $first } commence.
flipflop-move = { $others ->
    [0] Un coup consiste à choisir une carte bleue et à la retourner.
    [one] Un coup consiste à choisir une carte bleue et à la retourner avec la suivante.
   *[other] Un coup consiste à choisir une carte bleue et à la retourner avec les { $others }
        suivantes.
} { $leaders ->
    [one] On ne peut choisir que la carte 1 : c’est la seule carte jouable.
   *[other] On choisit parmi les cartes 1 à { $leaders } : ce sont les cartes jouables.
}
flipflop-normal = Qui ne peut plus jouer a perdu.
flipflop-misere = Qui ne peut plus jouer a gagné.
flipflop-score = Après m coups en tout, le gagnant marque { $points } − m points et le perdant m.
flipflop-best = En jeu optimal, le gagnant gagne le plus vite possible et le perdant résiste le plus
    longtemps possible.
flipflop-all-blue = Au départ, toutes les cartes sont bleues.

problem-heading = Le problème
ask-winner = Qui gagne ?
ask-moves = Combien de coups la partie dure-t-elle en jeu optimal, et quels sont les scores ?
ask-starts = Parmi toutes les façons de colorer les cartes jouables, combien font gagner
    { $first } ?
ask-odd = Quelles cartes sont choisies un nombre impair de fois ?
ask-games = Combien y a-t-il de parties optimales, et de parties en tout ?

problem-1019-source = D’après le problème 1019 de la rubrique « Affaire de logique » du Monde.
problem-1019-1A = Qui gagne ? Réponds 1 pour { $first } ou 2 pour { $second }.
problem-1019-1B = Combien de coups la partie dure-t-elle en jeu optimal ?
problem-1019-1C = Parmi toutes les façons de colorer les { $leaders } premières cartes au départ,
    combien font gagner { $first } ?
problem-1019-2 = On rejoue avec { $large } cartes bleues. Combien de cartes sont choisies un nombre
    impair de fois ?
problem-1019-boxes = La réponse à la question 2 est la même dans toutes les parties.
problem-1019-large = Le jeu à { $cards } cartes

answers-heading = Les réponses
answer-winner = Victoire
answer-moves = Coups en jeu optimal
answer-scores = Scores en jeu optimal
answer-starts = Départs qui font gagner { $first }
answer-odd = Cartes choisies un nombre impair de fois
answer-optimal = Parties optimales
answer-all = Parties en tout
answer-shortest = Partie la plus courte
answer-longest = Partie la plus longue
answer-outscores = { $loser } perd la partie, mais devance { $winner } aux points, par
    { $loser_score } à { $winner_score }.
some-of = { $some } sur { $all }
many-digits = un nombre de { $digits } chiffres
past-limit = non calculé : la limite est de { $leaders } cartes jouables

reason-heading = Pourquoi
reason-ends-title = La partie a une fin.
reason-ends = Lis la rangée comme un nombre binaire, où le bleu vaut 1. La carte la plus à gauche
    que retourne un coup passe de 1 à 0 : le nombre baisse donc à chaque coup. Il ne peut pas
    baisser indéfiniment.
reason-parity-title = Le départ décide de la victoire.
reason-keys = { $count ->
    [one] Appelons carte clé la carte { $keys }. Chaque coup la retourne, et elle doit finir rouge,
        puisqu’elle est jouable.
   *[other] Appelons cartes clés les cartes { $keys }. Elles vont de { $flip } en { $flip } jusqu’à
        la dernière carte jouable : chaque coup en retourne donc exactement une. Toutes doivent
        finir rouges, puisqu’elles sont jouables.
}
reason-parity = Chaque coup fait ainsi varier de 1 le nombre de cartes clés bleues, qui passe de
    { $blue } au départ à 0 à la fin. { $parity ->
        [odd] Le nombre de coups est donc impair, quelle que soit la façon de jouer.
       *[even] Le nombre de coups est donc pair, quelle que soit la façon de jouer.
    }
reason-normal = Qui ne peut plus jouer a perdu : c’est donc { $winner } qui gagne.
reason-misere = Qui ne peut plus jouer a gagné : ici, c’est { $winner }.
reason-starts-title = La moitié des départs sont gagnants.
reason-starts = Changer la couleur de la carte { $leaders } fait varier de 1 le nombre de cartes
    clés bleues, et change donc le gagnant. Les départs vont ainsi par paires, et { $first } en
    gagne exactement la moitié.
reason-odd-title = Les cartes choisies un nombre impair de fois sont toujours les mêmes.
reason-odd = La carte k doit finir rouge. Elle est retournée quand on la choisit, et quand on
    choisit une carte juste avant elle. Deux retournements s’annulent : seules comptent les cartes
    choisies un nombre impair de fois. Si la carte k est bleue après un retournement par chacune
    d’elles, il faut la choisir un nombre impair de fois, et sinon un nombre pair. Cela fixe les
    cartes une à une depuis la gauche, quelle que soit la partie.
reason-best-title = Le jeu optimal.
reason-best = Remonte à partir de la position où toutes les cartes jouables sont rouges. Depuis une
    position gagnante, on prend la suite la plus courte ; depuis une position perdante, la plus
    longue. La position dure un coup de plus que cette suite. Pour le départ, on trouve { $moves }.
best-game-heading = Une partie optimale
best-game-leaders = Ses meneuses
best-game-moves = Ses coups

referee-heading = La partie jouée
referee-key = Aucun coup ne peut changer le gagnant. « Moins bon » signale un coup permis qui n’est
    pas optimal : le gagnant met plus de temps, ou le perdant cède plus tôt. Un coup interdit ne
    change rien, et la même personne rejoue.
referee-over = { $winner } gagne. Coups joués : { $moves }.
referee-open = La partie n’est pas finie. Si la suite est optimale, { $winner } gagne. Coups joués :
    { $moves } ; coups restants : { $left }.
referee-forecast = Le score serait alors :
referee-scores = Score final :
verdict-best = optimal
verdict-slower = moins bon
verdict-illegal = interdit
verdict-later = gagne { $moves } coups plus tard
verdict-sooner = perd { $moves } coups plus tôt

table-intro = Cartes : { $cards }. Retournées à chaque coup : { $flip }. Une position donne les
    couleurs des cartes jouables, de 1 à { $leaders }, avec B pour bleu et R pour rouge.
table-key = Chaque position est gagnante ou perdante pour qui doit jouer (positions gagnantes :
    { $won } sur { $all }). À côté figurent le nombre de coups en jeu optimal et toutes les
    meilleures cartes à choisir.

games-optimal = Cartes : { $cards }. Retournées à chaque coup : { $flip }. Parties optimales en
    tout : { $total }.
games-all = Cartes : { $cards }. Retournées à chaque coup : { $flip }. Parties en tout : { $total }.
games-cut = La liste s’arrête à la partie { $listed }.
games-key = Pour chaque partie, on donne les cartes choisies, dans l’ordre, puis le nombre de fois
    où l’on choisit chacune des cartes 1 à { $leaders }.

graph-optimal = Jeu optimal à { $cards } cartes : { $positions } positions et { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }. Une position montre les cartes jouables, de 1 à { $leaders }. Chaque flèche part du numéro de
    la carte choisie.
graph-all = Tous les coups à { $cards } cartes : { $positions } positions et { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }. Une position montre les cartes jouables, de 1 à { $leaders }. Chaque flèche part du numéro de
    la carte choisie.
graph-won = gagnante pour qui doit jouer
graph-lost = perdante pour qui doit jouer
graph-best = jeu optimal
graph-key-dot = Cadre double : position gagnante pour qui doit jouer. Entre parenthèses : coups
    restants. Flèches épaisses : jeu optimal.

rules-lay-blue = { $start ->
    [same] Aligne les cartes 1 à { $cards } de gauche à droite, côté bleu. On joue à deux, à tour de
        rôle.
   *[other] Aligne les cartes 1 à { $cards } de gauche à droite, ainsi : { $start }. On joue à deux,
        à tour de rôle.
}

ask-length = Combien de coups la partie dure-t-elle en jeu optimal ?
ask-shortest = Combien de coups une partie compte-t-elle au minimum ?
ask-longest = Combien de coups une partie compte-t-elle au maximum ?
reason-marked = Les cartes clés sont marquées d’une croix.
reason-odd-blue = Ici, la carte 1 est impaire. La choisir une fois rend rouges les { $flip }
    premières cartes et elles seules : le motif reprend donc après elles. Les cartes impaires sont
    { $cards }.
reason-odd-more = En continuant le long de la rangée, on obtient { $cards }.
column-start = Départ
column-turned-by = Retournée par
column-times = Choix
times-odd = impair
times-even = pair
reason-shortest-title = La partie la plus courte.
reason-shortest = Une carte choisie un nombre impair de fois l’est au moins une fois : aucune partie
    n’a donc une longueur inférieure à { $moves }. En prenant toujours la carte bleue la plus à
    gauche, on choisit chacune d’elles une seule fois, et aucune autre. Une partie de cette longueur
    existe donc.
working-key = Le tableau donne toutes les positions possibles dans la partie. Chaque coup est suivi
    de la position qu’il laisse et de la durée de celle-ci. Les meilleurs sont en gras.
working-too-long = Il y a trop de positions pour les montrer ici : ce résultat repose sur un examen
    de toutes par ordinateur.
column-options = Ses coups
by-search = par recherche informatique
search-heading = Trouvé par ordinateur
search-intro = Ces nombres viennent d’un examen des positions, et ne sont pas démontrés ici.
graph-tile = Ligne { $row } sur { $rows }, colonne { $column } sur { $columns }. Coupez le long des
    pointillés, s’il y en a, et collez ce morceau sur le précédent.
