card-label = Carte { $number }
card-question = { $subject ->
    [item] Ton choix est-il ici ?
   *[number] Ton nombre est-il ici ?
}
card-yes = Oui
card-no = ×
card-turn = Absent ? Mets { $no } en haut.
card-base = Carte de base
card-base-help = Pose cette carte, puis empile les autres dessus.
card-instructions = Mode d’emploi
card-crib = Mémo
card-overview = Les images
card-choose = Choisis-en une en secret.
card-rules = Règles
card-back = Le dos d’une carte.

how-heading = Lis dans les pensées
how-think = { $subject ->
    [item] Fais choisir en secret un élément des cartes.
   *[number] Fais choisir en secret un nombre de 1 à { $max }.
}
how-think-picture = Fais choisir en secret sur « { card-overview } », puis mets cette carte de côté.
how-ask = Montre chaque carte et demande s’il y figure.
how-ask-fibonacci = Montre les cartes dans l’ordre, dès la carte 1, et demande s’il y figure.
how-ask-ternary = Montre chaque carte. Demande s’il y figure et s’il est entouré.
how-ask-lie = Montre les { $count } cartes et demande s’il y est. On peut mentir une fois.
how-add = { $place ->
    [last] Additionne le dernier nombre de chaque carte « oui ». Tu as trouvé !
   *[first] Additionne le nombre en haut à gauche de chaque carte « oui ». Tu as trouvé !
}
how-add-item = Le mémo dit ce qu’ajoute chaque carte « oui ». Cherches-y la somme.
how-twice = Une carte où il est entouré compte double.
how-skip = Après un « oui », saute la carte suivante : c’est toujours « non ».
how-catch = Compte chaque lettre des cartes « oui ». Celles en nombre impair désignent la carte du
    mensonge.
how-add-lie = Corrige cette réponse. Additionne les cartes « oui » selon le mémo.
how-cut = Découpe d’abord les fenêtres marquées ✂.
how-stack = Montre chaque carte. Pose-la sur la carte de base, OUI en haut s’il y figure, × en haut
    sinon.
how-window = À travers la pile, seul son choix apparaît !
how-example = { $name } est sur les cartes { $cards }.
how-example-marked = Entouré sur : { $marked }.
how-example-window = Pour { $name }, OUI en haut sur les cartes { $cards }, × sur les autres.
how-example-lie = « Oui » à { $said } : { $odd } en nombre impair, donc la carte { $lie } est un
    « oui ».

crib-place = { $place ->
    [hidden] La clé de chaque carte est dans le livret, sous sa rosace.
    [last] La clé d’une carte est cachée : c’est son dernier nombre.
   *[first] La clé d’une carte est son nombre en haut à gauche.
}
crib-lie = Les cartes à une lettre n’ajoutent rien. Tout est pair : pas de mensonge.

sheet-scale = Imprime en taille réelle (100 %) : chaque carte mesure { $width } × { $height } mm.
sheet-fold = Plie aux repères en pointillé, colle, puis découpe.
sheet-duplex = { $edge ->
    [short] Imprime en recto verso, retourné sur le bord court.
   *[long] Imprime en recto verso, retourné sur le bord long.
}
box-alt = Le patron d’un étui à cartes.
box-cut = couper
box-fold = marquer et plier
box-glue = coller ici
box-inside = Contenu
box-blurb-numbers = Quelqu’un pense à un nombre de 1 à { $max } et dit seulement sur quelles cartes
    il figure. Tu le devines aussitôt, à tous les coups.
box-blurb-items = Quelqu’un fait un choix secret parmi { $max } et dit seulement sur quelles cartes
    il figure. Tu le devines à tous les coups.
box-blurb-birthday = Quelqu’un dit seulement sur quelles cartes figurent le jour et le mois de son
    anniversaire. Tu annonces aussitôt la date.
box-blurb-window = Quelqu’un fait un choix secret parmi { $max }. Empile les cartes selon ses
    réponses : il apparaît dans la fenêtre.
box-blurb-game = Aligne les cartes et retourne-les selon les règles. La partie finit toujours.
    Sauras-tu dire pourquoi ?
box-number-cards = { $count ->
    [one] { $count } carte de nombres
   *[other] { $count } cartes de nombres
}
box-word-cards = { $count ->
    [one] { $count } carte de mots
   *[other] { $count } cartes de mots
}
box-picture-cards = { $count ->
    [one] { $count } carte d’images
   *[other] { $count } cartes d’images
}
box-window-cards = { $count ->
    [one] { $count } carte à fenêtres et une de base
   *[other] { $count } cartes à fenêtres et une de base
}
box-day-cards = { $count } cartes pour le jour
box-month-cards = { $count } cartes pour le mois
box-playing-cards = { $count ->
    [one] { $count } carte à deux faces
   *[other] { $count } cartes à deux faces
}
box-overviews = { $count ->
    [one] { $count } carte pour choisir
   *[other] { $count } cartes pour choisir
}
box-instructions = { $count ->
    [one] { $count } mode d’emploi
   *[other] { $count } modes d’emploi
}
box-cribs = { $count ->
    [one] { $count } carte mémo
   *[other] { $count } cartes mémo
}
box-leaflet = { $count ->
    [one] { $count } livret
   *[other] { $count } livrets
}
box-rules = 1 carte de règles

calibrate-title = Test de l’imprimante
calibrate-front = recto
calibrate-back = verso
calibrate-print = { $edge ->
    [short] Imprime les deux pages en recto verso, en taille réelle (100 %), en retournant sur le
        bord court.
   *[long] Imprime les deux pages en recto verso, en taille réelle (100 %), en retournant sur le
        bord long.
}
calibrate-measure = Mesure les règles. Si elles sont trop courtes, désactive « Ajuster à la page »
    et imprime de nouveau.
calibrate-read = Tiens la feuille à contre-jour, le verso vers toi, son texte à l’endroit. Lis X là
    où le trait vertical de la croix coupe la graduation du haut, et Y là où le trait horizontal
    coupe celle de gauche.
calibrate-use = Indique ces deux nombres chaque fois que tu imprimes des dos :
calibrate-studio = Dans le studio, c’est « Décalage des dos ».

why-heading = Pourquoi le tour fonctionne
why-binary = Les clés sont { $keys } : chacune dépasse de 1 la somme de toutes les précédentes. Tout
    nombre de 1 à { $max } s’écrit donc d’une seule façon comme somme de clés distinctes : c’est son
    écriture binaire. Une carte porte les nombres dont la somme utilise sa clé. Dire sur quelles
    cartes figure un nombre, c’est donc dicter sa somme.
why-fibonacci = Les clés sont les nombres de Fibonacci { $keys }. Retire d’un nombre la plus grande
    clé possible, puis recommence avec le reste. Ce reste est toujours inférieur à la clé
    précédente : on ne prend donc jamais deux clés voisines. D’après le théorème de Zeckendorf, tout
    nombre de 1 à { $max } s’écrit ainsi d’une seule façon. Une carte porte les nombres dont la
    somme utilise sa clé.
why-ternary = Les clés sont { $keys } : chacune est le triple de la précédente. Tout nombre de 1 à
    { $max } s’écrit d’une seule façon comme une somme où chaque clé figure zéro, une ou deux fois :
    c’est son écriture en base 3. Une carte porte les nombres dont la somme utilise sa clé ; ceux
    qui l’utilisent deux fois sont entourés.
why-lie = Les { $checks } dernières cartes sont des cartes de contrôle, à une seule lettre. Elles
    sont remplies de sorte que, pour chaque lettre, tout nombre figure sur un nombre pair de cartes
    portant cette lettre. Un mensonge sur une carte rend le compte impair pour les lettres de cette
    carte, et pour elles seules ; or deux cartes n’ont jamais les mêmes lettres. C’est un code de
    Hamming. Une fois le mensonge corrigé, les autres cartes forment le tour binaire.
why-window = Avec OUI en haut, les fenêtres d’une carte découvrent exactement les cases de la carte
    de base dont les nombres figurent sur cette carte. Après un demi-tour, elles découvrent
    exactement les autres. Chaque carte cache ainsi la moitié de ce qui reste, et seul le nombre qui
    s’accorde avec toutes les réponses reste visible.
why-items = Chaque élément représente le nombre placé à côté de lui dans le tableau.
answers-every = { $subject ->
    [item] Tous les éléments
   *[number] Tous les nombres
}
answers-marked = Sur une carte entre parenthèses, le nombre est entouré :

reveal-lie = { $card ->
    [0] Il n’y a pas eu de mensonge.
   *[other] Le mensonge portait sur la carte { $card }.
}
check-scheme = système : { $scheme }, { $cards } cartes, de 1 à { $max }
check-unknown = Ces { $cards } cartes ne ressemblent à aucun jeu binary, fibonacci, ternary ou lie.
check-own-rule = système : inconnu, { $cards } cartes, de { $min } à { $max }
check-alike = { $found } et { $expected } donnent les mêmes réponses
check-fails = Le tour échoue : certains nombres ne se distinguent pas des autres.
check-lie-missed = Le tour fonctionne : chaque nombre se distingue des autres.
    Un mensonge peut passer inaperçu.
check-lie-noticed = Le tour fonctionne : chaque nombre se distingue des autres.
    Un mensonge se remarque toujours, mais ne peut pas toujours être corrigé.
check-lie-found = Le tour fonctionne : chaque nombre se distingue des autres.
    Un mensonge peut toujours être repéré et corrigé.
check-wrong = la carte { $card } porte { $found } au lieu de { $expected }
check-extra = la carte { $card } porte { $found }, qui ne doit pas y figurer
check-missing = il manque { $expected } sur la carte { $card }
check-unmarked = sur la carte { $card }, { $found } n’est pas marqué et devrait l’être
check-marked = sur la carte { $card }, { $found } est marqué et ne devrait pas l’être
check-missing-card = il manque la carte { $card }, de clé { $expected }
check-extra-card = la carte de la ligne { $line } ne fait pas partie du jeu
check-unguarded = les cartes de contrôle ne détecteraient pas un mensonge sur la carte { $card }
check-line = (ligne { $line })
check-verdict = { $faults ->
    [0] Aucune erreur : chaque nombre est bien retrouvé.
    [one] 1 erreur.
   *[other] { $faults } erreurs.
}
