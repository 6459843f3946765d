## Around every lesson.

lesson-job-comment = « flipdeck build { $file } » refait cette séance. Changez les réglages par
    défaut pour l’ensemble, ou donnez à un type de fiche n’importe quel réglage de « flipdeck
    worksheet ». Le guide indiquera toujours le nombre de pages des fiches habituelles.
lesson-computing = Le lien avec l’informatique

slides-title = { $title } : diaporama
slide-hook = Un défi
slide-reveal = La réponse
slide-aims = Aujourd’hui, vous apprenez à…
slide-pairs = Par deux
slide-question = À vous : { $title }
slide-answer = Réponse : { $title }
slide-reason = Pourquoi ça marche

notes-title = { $title } : guide de séance
notes-class = Niveau { $level }, { $level ->
        [1] de 8 à 10 ans
        [2] de 11 à 14 ans
       *[other] 15 ans et plus
    } · { $minutes } minutes · Élèves : { $pupils }
notes-idea = L’idée
notes-aims = Objectifs : les élèves apprennent à…
notes-print = À imprimer
notes-print-how = Imprimez chaque fichier une fois : tous les exemplaires y sont. Recto verso : bord
    long. Découpez les cartes à l’avance ; celles d’un binôme ont le même repère. Projetez
    slides.pdf.
notes-plan = Le déroulement
notes-answers = Réponses aux questions projetées :
notes-slide = diapo { $slide } :
notes-script = Pour lancer la séance
notes-ask = Questions à poser
notes-mistakes = Erreurs fréquentes
notes-adapt = Différenciation
notes-support = Aide :
notes-extension = Défi :
notes-after = Après la séance
notes-after-how = Ouvrez la séance suivante par le contrôle (environ 15 minutes). Saisissez les
    points dans marks.xlsx, puis déposez-le dans flipdeck studio ou passez-le à « flipdeck mark ».
    Vous saurez quoi reprendre et pourrez ajouter, pour chaque élève, un bilan et une nouvelle
    fiche.

column-file = Fichier
column-sides = Pages
column-printing = Impression
column-holds = Contenu
column-minutes = Minutes
column-slides = Diapos
column-activity = Activité
print-one-sided = recto
print-two-sided = recto verso
file-cards-large = Un jeu à montrer à la classe
file-cards-small = Un jeu par binôme : { $pairs } en tout
file-practice = Une fiche par élève, pour la séance : { $pupils } en tout
file-homework = Un devoir par élève, pour la maison : { $pupils } en tout
file-test = Un contrôle par élève, pour la suite : { $pupils } en tout
file-keys = Les corrigés, pour vous seulement. Un écran suffit.

stage-opening = Lancement
stage-opening-how = Suivez le texte ci-dessous, avec les grandes cartes. Annoncez les objectifs.
stage-examples = Règles et exemples
stage-examples-how = Une étape par diapo. Faites-la trouver avant de la montrer.
stage-pairs = Par deux
stage-pairs-how = Distribuez les petites cartes. Circulez, puis donnez l’explication.
stage-questions = Vérification
stage-questions-how = Chacun écrit sa réponse et la montre. Puis passez à la diapo suivante.
stage-puzzle-how = Présentez les règles et l’exemple, laissez essayer, puis expliquez.
stage-practice = Exercices
stage-practice-how = Distribuez les fiches. Travail individuel, sur papier.
stage-close = Bilan
stage-close-how = Posez les questions ci-dessous, finissez le diaporama, distribuez le devoir.

## Worked examples. Each has a heading, a -start, a -step for each slide after that, and an -end.

walk-dots = Exemple : des points aux chiffres
walk-dots-start = Quel nombre ces cartes montrent-elles ? Prends-les une à une.
walk-dots-step = Écris 1 pour cette carte, et compte ses points : { $worth }. Jusqu’ici : { $sum }.
walk-dots-skip = La carte suivante ne montre aucun point. Écris 0, et n’ajoute rien.
walk-dots-end = { $sum }. Donc { $number } s’écrit { $row } en binaire.

walk-read = Exemple : lire un nombre binaire
walk-read-start = Que vaut { $row } ? Regarde chaque 1, l’un après l’autre.
walk-read-step = Ce 1 vaut { $worth }. Jusqu’ici : { $sum }.
walk-read-end = Les 0 n’ajoutent rien. Donc { $row } vaut { $number }.

walk-write = Exemple : écrire en binaire
walk-write-start = Comment écrire { $number } ? Cherche le plus grand rang possible.
walk-write-step = Dans { $before }, le plus grand rang possible vaut { $worth }. Écris 1 à ce rang.
    Il reste { $before } − { $worth } = { $rest }.
walk-write-end = Il ne reste rien : écris 0 aux autres rangs. Donc { $number } s’écrit { $row } en
    binaire.

walk-add = Exemple : additionner en binaire
walk-add-start = Additionne colonne par colonne, en partant de la droite.
walk-add-step = Dans la colonne qui vaut { $worth }, on a { $column }. { $carry ->
        [1] Écris { $digit } et retiens 1.
       *[other] Écris { $digit }.
    }
walk-add-end = Le total est { $digits }. Vérifie en base dix : { $sum }.

walk-keys = Exemple : trouver le nombre
walk-keys-start = Ton ami a un nombre secret. Est-il sur la carte ? Demande-le pour chacune.
walk-keys-step = Carte { $place } : « Oui. » Ajoute sa clé, { $worth }. Jusqu’ici : { $sum }.
walk-keys-skip = Carte { $place } : « Non. » N’ajoute rien.
walk-keys-end = { $sum }. Le nombre de ton ami est { $number } !

walk-place = Exemple : trouver les cartes
walk-place-start = Sur quelles cartes est { $number } ? Cherche la plus grande clé possible.
walk-place-step = La plus grande clé qui tient dans { $before } est { $worth }. Coche sa carte. Il
    reste { $before } − { $worth } = { $rest }.
walk-place-end = { $sum }. Donc { $number } est sur les cartes { LIST($on, last: "et") }, et sur
    aucune autre.

walk-fibonacci = Exemple : d’autres clés
walk-fibonacci-start = Ici, chaque clé est la somme des deux précédentes. Sur quelles cartes est
    { $number } ?
walk-fibonacci-step = { walk-place-step }
walk-fibonacci-end = { $sum }. En prenant toujours la plus grande clé possible, on n’a jamais deux
    clés voisines.

walk-flip = Exemple : suivre la valeur
walk-flip-start = Les cartes face cachée valent { $terms }. La rangée vaut donc { $to }.
walk-flip-step = Choisis la carte { $card }. Le cadre montre ce qui a changé. La valeur baisse de
    { $from } à { $to }.
walk-flip-end = Les valeurs étaient { $values }. Chaque coup a fait baisser le nombre.

walk-weigh = Exemple : une autre mesure
walk-weigh-start = Depuis la droite, les cartes pèsent 1, 2, 3… Celles qui sont face cachée pèsent
    { $terms } = { $to }.
walk-weigh-step = Choisis la carte { $card }. Le poids baisse de { $from } à { $to }.
walk-weigh-end = Les poids étaient { $values }. Chaque coup retire au moins 1 : le nombre de coups
    ne dépasse jamais le poids de départ.

walk-play = Exemple : une partie entière
walk-play-start = { player-first } commence et peut choisir toute carte bleue, sauf les deux
    dernières de la rangée.
walk-play-step = { $player ->
        [first] { player-first }
       *[second] { player-second }
    } choisit la carte { $card } et la retourne avec les deux suivantes.
walk-play-end = On ne peut plus choisir de carte. { $player ->
        [first] { player-first }
       *[second] { player-second }
    } a joué le dernier coup, et gagne.

walk-watch = Exemple : les cartes à surveiller
walk-watch-start = Surveille les cartes { LIST($terms, last: "et") }. À côté de chaque rangée, note
    combien d’entre elles sont bleues.
walk-watch-step = Le coup retourne une seule des cartes { LIST($terms, last: "et") }. Le compte
    passe de { $from } à { $to }.
walk-watch-end = Le compte varie de 1 à chaque coup et finit à 0. S’il est impair au départ,
    { player-first } gagne ; s’il est pair, c’est { player-second }.

## Each puzzle has its -idea, -script, -support and -computing for the notes, and its -hook,
## -reveal, -pairs and -reason for the slides. Its five -aims and questions to -ask, its four
## -mistakes and its three -extensions go from easy to hard, and each level takes its own.

binary-idea = Des cartes à { LIST($worths, last: "et") } points donnent chaque nombre de 0 à
    { $reach }, d’une seule façon. Notez 1 si une carte montre ses points, et 0 sinon : c’est le
    nombre en binaire.
binary-hook = Une carte montre tous ses points, ou aucun. Comment montrer exactement { $number }
    points ?
binary-reveal = { $terms } = { $number }. Un ordinateur l’écrit { $binary }.
binary-pairs = Posez vos cartes ainsi. L’un dit un nombre jusqu’à { $reach }. L’autre le montre et
    l’écrit en binaire. Vérifiez, puis changez de rôle.
binary-reason = Chaque carte vaut 1 de plus que toutes les plus petites réunies : { $smaller } =
    { $below }, puis vient { $top }. On obtient donc chaque nombre, et d’une seule façon.
binary-aim-1 = montrer un nombre avec des cartes à points, et l’écrire avec des 0 et des 1
binary-aim-2 = lire un nombre binaire en additionnant les valeurs des rangs
binary-aim-3 = écrire un nombre en binaire, en partant du plus grand rang
binary-aim-4 = dire combien de bits il faut pour un nombre
binary-aim-5 = additionner et décaler en binaire, et abréger en hexadécimal
binary-script-1 = Avant de projeter, appelez { $cards } élèves. Donnez-leur les grandes cartes une à
    une, en partant de celle à 1 point, à droite pour la classe. Demandez chaque fois : « Combien de
    points aura la suivante ? » On obtient { $worths }.
binary-script-2 = Projetez le défi : « Une carte montre tous ses points, ou aucun. Pouvez-vous en
    montrer exactement { $number } ? » Partez de la plus grande ; la classe dit « on garde » ou « on
    retourne ». Il reste { $terms }.
binary-script-3 = Au tableau, écrivez 1 par carte à points et 0 pour les autres : { $binary }.
    Dites : « Voilà { $number }, comme l’écrit un ordinateur. »
binary-script-4 = Dites : « Trouvez un nombre jusqu’à { $reach } impossible à montrer. » Il n’y en a
    pas. Puis cachez tous les points et comptez ensemble depuis 0. Qui retourne le plus sa carte ?
binary-ask-1 = Quel est le plus grand nombre avec nos { $cards } cartes ?
binary-ask-1-answer = { $reach }, avec tous les points. C’est 1 de moins que n’en aurait la carte
    suivante.
binary-ask-2 = Comment voir tout de suite qu’un nombre binaire est impair ?
binary-ask-2-answer = Il finit par 1. Tous les autres rangs ont une valeur paire.
binary-ask-3 = Que donnerait une carte de plus ?
binary-ask-3-answer = Deux fois plus de nombres : chacun des anciens, avec ou sans les { $next }
    nouveaux points. On irait jusqu’à { $next_reach }.
binary-ask-4 = Et si l’on écrit un 0 à droite de { $binary } ?
binary-ask-4-answer = Chaque 1 passe à un rang qui vaut le double : { $number } devient
    { $doubled }.
binary-ask-5 = Pourquoi les programmeurs aiment-ils l’hexadécimal ?
binary-ask-5-answer = Quatre bits offrent { $nibble } combinaisons : chaque groupe de quatre donne
    exactement un chiffre, sans calcul.
binary-mistake-1 = Compter les rangs depuis la gauche : { $binary } est lu { $reversed } au lieu de
    { $number }. Faites d’abord écrire les valeurs au-dessus des chiffres, depuis la droite.
binary-mistake-2 = Oublier les 0. Chacun occupe un rang, comme dans tout nombre. Exigez un chiffre
    sous chaque carte.
binary-mistake-3 = Décomposer un nombre en partant d’un petit rang, puis en avoir besoin deux fois.
    On prend toujours le plus grand possible.
binary-mistake-4 = Écrire 2 dans une colonne, ou oublier une retenue. Deux unités d’un rang en font
    une du suivant. Faites vérifier chaque total en base dix.
binary-support = Laissez les cartes sur la table pour écrire, et commencez par les trois plus
    petites. Faites compter les points à voix haute avant d’additionner.
binary-extension-1 = Si chaque doigt est une carte, jusqu’où compte-t-on sur une main ? Et sur
    deux ? (Jusqu’à { $hand }, et jusqu’à { $hands }.)
binary-extension-2 = Combien de bits faut-il pour compter jusqu’à { NUMBER($million) } ? (Seulement
    { $million_bits } : chaque bit double les possibilités.)
binary-extension-3 = Multiplier { $binary } par trois, avec un décalage et une addition.
    ({ $doubled_binary } + { $binary } = { $tripled_binary }, soit { $tripled }.)
binary-computing = La mémoire d’un ordinateur est une immense rangée de minuscules interrupteurs, à
    deux états comme nos cartes. Huit forment un octet, soit { $byte } combinaisons : assez pour une
    lettre, ou pour le rouge d’un pixel. Textes, chansons et films sont de longues suites de ces
    chiffres.

mystery-idea = Chaque nombre de 1 à { $reach } est, d’une seule façon, une somme de clés
    différentes, et ne figure que sur les cartes de ces clés. Les réponses l’écrivent donc en
    binaire : il suffit d’additionner.
mystery-hook = Pensez à un nombre de 1 à { $reach }. En { $cards } questions, je vais lire dans vos
    pensées.
mystery-reveal = Le secret, c’est le premier nombre de chaque carte. « Oui » aux cartes
    { LIST($on, last: "et") } donne { $sum } = { $number }.
mystery-pairs = L’un pense à un nombre jusqu’à { $reach } et donne les cartes où il figure. L’autre
    additionne leurs clés et l’annonce. Puis changez de rôle.
mystery-reason = Chaque clé vaut 1 de plus que toutes les plus petites réunies : { $smaller } =
    { $below }, puis vient { $top }. Chaque nombre a donc une seule décomposition, qui donne ses
    cartes.
mystery-aim-1 = faire le tour en additionnant les clés
mystery-aim-2 = trouver les cartes où figure un nombre
mystery-aim-3 = dire combien de cartes il faut pour aller plus loin
mystery-aim-4 = relier les réponses au binaire, et expliquer pourquoi le tour réussit toujours
mystery-aim-5 = adapter le tour à d’autres clés, et démasquer un mensonge
mystery-script-1 = Projetez le défi et tournez le dos. Un élève écrit au tableau un nombre de 1 à
    { $reach }, à la vue de tous, puis l’efface. Dites : « Pensez-y très fort. Je vais lire dans vos
    pensées. »
mystery-script-2 = Montrez une à une les { $cards } grandes cartes : « Votre nombre y est-il ?
    Regardez bien ! » À chaque « oui », ajoutez de tête le premier nombre de la carte, en haut à
    gauche.
mystery-script-3 = Annoncez le total lentement, comme avec effort. Par exemple, « oui » aux cartes
    { LIST($on, last: "et") } donne { $sum } = { $number }. Entraînez-vous avant la séance.
mystery-script-4 = Recommencez deux fois, puis demandez : « Je n’ai pas appris ces cartes par cœur.
    Alors, où est-ce que je regarde ? » Écoutez quelques idées avant la diapo suivante.
mystery-ask-1 = Quel nombre est sur toutes les cartes ? Lesquels sont sur une seule ?
mystery-ask-1-answer = { $reach }, la somme de toutes les clés, est partout. Les clés sont sur une
    seule carte.
mystery-ask-2 = Qu’ont en commun les nombres de la carte 1 ?
mystery-ask-2-answer = Ils sont impairs. Les autres clés sont paires, donc tout nombre impair a
    besoin de la clé 1.
mystery-ask-3 = Avec une carte de plus, quelle serait sa clé, et jusqu’où irait-on ?
mystery-ask-3-answer = { $next }, soit 1 de plus que toutes les autres réunies. On irait jusqu’à
    { $next_reach }.
mystery-ask-4 = Deux nombres peuvent-ils être exactement sur les mêmes cartes ?
mystery-ask-4-answer = Non. Les mêmes cartes ont les mêmes clés, donc la même somme.
mystery-ask-5 = Un jeu plus astucieux pourrait-il avoir une carte de moins ?
mystery-ask-5-answer = Pas avec seulement oui et non : { $fewer } réponses n’offrent que { $top }
    combinaisons, trop peu pour { $reach } nombres.
mystery-mistake-1 = Additionner les numéros des cartes, et non leurs clés. Les cartes
    { LIST($on, last: "et") } donnent alors { $card_sum } au lieu de { $number }. Faites poser le
    doigt sur la clé.
mystery-mistake-2 = Ne pas voir le nombre sur une carte. Avec un « non » de trop, sa clé manque au
    total. Demandez à l’ami de mieux regarder.
mystery-mistake-3 = Utiliser deux fois une clé, alors que chacune n’a qu’une carte. On part de la
    plus grande clé possible.
mystery-mistake-4 = Prendre quelques exemples pour une preuve. Demandez pourquoi il faut la plus
    grande clé possible : toutes les plus petites réunies ne suffisent pas.
mystery-support = Gardez les quatre premières cartes, et les nombres jusqu’à { $small_reach }.
    Faites écrire chaque clé avant d’additionner.
mystery-extension-1 = Fabriquer ses cartes pour les nombres de 1 à { $small_reach }, sans regarder
    les nôtres. (Écrire chaque nombre comme une somme de clés, et le placer sur leurs cartes.)
mystery-extension-2 = Combien de cartes faut-il pour aller jusqu’à { NUMBER($million) } ? (Seulement
    { $million_bits } : chaque carte double les possibilités.)
mystery-extension-3 = Combien de cartes ajouter pour repérer un mensonge ? ({ $check_cards }. Leurs
    réponses doivent pouvoir désigner chacune des { $all_cards } cartes, ou aucune.)
mystery-computing = Chaque réponse est un bit, et élimine la moitié des nombres restants. Un
    ordinateur cherche ainsi dans une liste triée : { $million_bits } questions suffisent pour
    { NUMBER($million) } de noms. Avec quelques bits de plus, il peut même corriger un bit faux :
    voilà pourquoi un QR code rayé marche encore.

flip-idea = Un coup peut remettre une carte face cachée : on croirait qu’une partie peut durer sans
    fin. Il n’en est rien. Lisez la rangée comme un nombre binaire : il baisse à chaque coup, et ne
    peut pas descendre sous 0.
flip-hook = Choisissez une carte face cachée, un 1. Retournez-la, avec la suivante s’il y en a une.
    Tiendrez-vous plus de { $longest } coups ?
flip-reveal = Impossible ! Avec { $cards } cartes, toute partie dure de { $shortest } à { $longest }
    coups. Mais pourquoi finit-elle toujours ?
flip-pairs = Alignez { $cards } cartes, face cachée. L’un joue, l’autre note la valeur de chaque
    rangée. Puis changez de rôle. Qui tient le plus longtemps ?
flip-reason = La carte choisie vaut plus que toute carte à sa droite. Chaque coup ôte donc au moins
    1 à la valeur. Comme elle ne peut pas descendre sous 0, la partie a une fin.
flip-aim-1 = jouer une partie et noter ses rangées
flip-aim-2 = calculer la valeur d’une rangée
flip-aim-3 = décrire l’effet d’un coup sur la valeur
flip-aim-4 = expliquer pourquoi toute partie a une fin
flip-aim-5 = établir la durée maximale d’une partie, en choisissant une mesure
flip-script-1 = Alignez les { $cards } grandes cartes bien en vue, côté 1, la carte 1 à gauche.
    Dites : « Elles sont face cachée. Choisissez-en une : je la retourne, avec sa voisine de
    droite. »
flip-script-2 = Projetez le défi : « Quand toutes sont face visible, je gagne. Tenez plus de
    { $longest } coups, et vous gagnez. » Les élèves choisissent les cartes ; comptez les coups au
    tableau.
flip-script-3 = Vous ne pouvez pas perdre : une partie dure de { $shortest } à { $longest } coups.
    Laissez-les réessayer. (Pour durer le plus, on choisit toujours la carte face cachée la plus à
    droite.)
flip-script-4 = Demandez : « Des cartes repassent sans cesse face cachée. Alors, pourquoi ne
    tourne-t-on jamais en rond ? » Recueillez des idées, et laissez la question ouverte.
flip-ask-1 = Que vaut notre rangée au départ ? Et à la fin ?
flip-ask-1-answer = { $terms } = { $value } au départ, et 0 à la fin.
flip-ask-2 = Une fois face visible, la carte 1 peut-elle repasser face cachée ?
flip-ask-2-answer = Non. Il faudrait choisir sa voisine de gauche, et elle n’en a pas.
flip-ask-3 = La carte 1 vaut { $top }. Si on la choisit, que devient la valeur ?
flip-ask-3-answer = Elle baisse de { $drop_down } si la carte 2 était face cachée, et de
    { $drop_up } sinon. Elle ne monte jamais.
flip-ask-4 = Une même rangée peut-elle revenir dans une partie ?
flip-ask-4-answer = Non. La valeur baisse à chaque coup, donc elle n’est jamais deux fois la même.
flip-ask-5 = La valeur part de { $value }. Pourquoi le maximum est-il de { $longest } coups ?
flip-ask-5-answer = Donnons à chaque carte pour poids son rang depuis la droite : { $weights } =
    { $longest }. Chaque coup retire au moins 1, et exactement 1 en jouant au plus lent.
flip-mistake-1 = Choisir une carte face visible, ou retourner la voisine de gauche. Faites montrer
    du doigt en disant « celle-ci, et la suivante ».
flip-mistake-2 = Toujours laisser la voisine face visible. On la retourne dans tous les cas : un 0
    devient un 1.
flip-mistake-3 = Confondre le numéro d’une carte et sa valeur. On numérote depuis la gauche, mais
    les valeurs doublent depuis la droite.
flip-mistake-4 = Affirmer qu’il y a de moins en moins de cartes face cachée. Leur nombre peut rester
    le même. Une preuve demande une mesure qui baisse à chaque coup.
flip-support = Commencez avec trois cartes. Faites jouer chaque coup avec de vraies cartes avant de
    noter la rangée.
flip-extension-1 = Trouver la partie la plus courte et la plus longue avec { $cards } cartes.
    ({ $shortest } coups en choisissant par la gauche, { $longest } par la droite.)
flip-extension-2 = Trouver la partie la plus longue avec une carte, deux cartes, etc. Que
    remarque-t-on ? ({ $longests } : chaque carte ajoute un coup de plus que la précédente.)
flip-extension-3 = La partie finirait-elle si un coup pouvait retourner n’importe quelles cartes à
    droite de la carte choisie ? (Oui : celle-ci vaut plus qu’elles toutes réunies.)
flip-computing = Un programme bloqué dans une boucle ne répond jamais. Pour prouver qu’une boucle
    s’arrête, les programmeurs font comme nous : ils trouvent un entier qui baisse à chaque tour,
    sans descendre sous 0. C’est vital là où un logiciel ne doit jamais se figer : dans un train, ou
    un stimulateur cardiaque.

flipflop-idea = On croit à un jeu de stratégie, mais le gagnant est fixé d’avance. Prenez la
    dernière carte que l’on peut choisir, puis une sur trois vers la gauche : avec { $cards }
    cartes, ce sont les cartes { LIST($key_cards, last: "et") }. Chaque coup en retourne exactement
    une, et toutes finissent rouges. Si les bleues y sont en nombre impair au départ, le premier
    joueur gagne ; sinon, c’est le second.
flipflop-hook = Choisissez une carte bleue suivie de deux autres, et retournez les trois. Qui ne
    peut plus jouer a perdu. Battrez-vous votre professeur ?
flipflop-reveal = Pas aujourd’hui ! Avec { $cards } cartes bleues, le { $winner ->
        [first] premier
       *[second] second
    } joueur gagne toujours, quels que soient les coups. Mais pourquoi ?
flipflop-pairs = Jouez avec { $cards } cartes bleues, et comptez les coups. Commencez chacun votre
    tour. Puis essayez avec { $other_cards } cartes. Qui gagne alors ?
flipflop-reason = Chaque coup retourne exactement une des cartes { LIST($key_cards, last: "et") },
    marquées ×. Ces { $blue } cartes, bleues au départ, finissent rouges : le nombre de coups est
    donc toujours { $winner ->
        [first] impair
       *[second] pair
    }.
flipflop-aim-1 = trouver les coups permis
flipflop-aim-2 = jouer une partie et noter ses rangées
flipflop-aim-3 = déduire le gagnant du nombre de coups
flipflop-aim-4 = prévoir le gagnant sans jouer, grâce à un invariant
flipflop-aim-5 = partir de la fin pour trouver les positions gagnantes et perdantes
flipflop-script-1 = Alignez les { $cards } grandes cartes, côté bleu. Projetez le défi :
    « Choisissez une carte bleue et retournez-la avec les deux suivantes. On ne peut donc pas
    choisir les deux dernières. Qui ne peut plus jouer a perdu. »
flipflop-script-2 = Dites : « Je n’ai jamais perdu à ce jeu. » { $winner ->
        [first] Jouez le premier coup : c’est tout ce qui compte.
       *[second] Laissez poliment la classe commencer : c’est tout ce qui compte.
    } Froncez les sourcils, réfléchissez, et jouez n’importe quel coup permis : le plus à gauche
    abrège la partie. Vous gagnerez.
flipflop-script-3 = Rejouez dans le même ordre, en comptant les coups à voix haute. Il y en aura de
    { $shortest } à { $longest }, toujours en nombre { $winner ->
        [first] impair
       *[second] pair
    }.
flipflop-script-4 = Laissez un élève choisir vos coups, le plus mal possible. Vous gagnez encore.
    Demandez : « Si ce n’est pas du talent, qu’est-ce que c’est ? » Puis passez à la diapo suivante.
flipflop-ask-1 = Faut-il que les { $cards } cartes soient rouges pour que la partie finisse ?
flipflop-ask-1-answer = Non, il suffit que les cartes 1 à { $leaders } le soient. Peu importe la
    couleur des deux dernières.
flipflop-ask-2 = Une partie a duré { $shortest } coups. Qui a gagné ?
flipflop-ask-2-answer = Le { $winner ->
        [first] premier
       *[second] second
    } joueur. Le premier joue les coups impairs, le second les coups pairs, et le dernier coup
    gagne.
flipflop-ask-3 = Une partie peut-elle durer sans fin ?
flipflop-ask-3-answer = Non. Notons 1 le bleu et 0 le rouge. La carte retournée la plus à gauche
    passe de 1 à 0 : le nombre binaire baisse à chaque coup.
flipflop-ask-4 = Pourquoi chaque coup retourne-t-il exactement une des cartes
    { LIST($key_cards, last: "et") } ?
flipflop-ask-4-answer = Elles vont de trois en trois sur toute la zone de choix, et un coup retourne
    trois cartes qui se suivent. Il ne peut ni les éviter, ni en toucher deux.
flipflop-ask-5 = Quand une position est-elle perdante pour celui qui doit jouer ?
flipflop-ask-5-answer = Quand il ne peut pas jouer, ou que tous ses coups laissent à l’autre une
    position gagnante.
flipflop-mistake-1 = Choisir une des deux dernières cartes. Posez un crayon après la carte
    { $leaders } pour marquer la limite.
flipflop-mistake-2 = Rendre les trois cartes rouges. On retourne chacune : une rouge redevient
    bleue.
flipflop-mistake-3 = Croire que le dernier coup fait perdre. Le perdant est celui qui ne peut plus
    jouer.
flipflop-mistake-4 = Compter de trois en trois depuis la gauche. On part de la dernière carte que
    l’on peut choisir, et on recule.
flipflop-support = Commencez avec quatre cartes : les parties sont courtes. Faites jouer chaque coup
    avec de vraies cartes avant de noter la rangée.
flipflop-extension-1 = Emprunter des cartes et essayer des rangées bleues, jusqu’à { $last_tried }
    cartes. Quand le premier joueur gagne-t-il ? (Avec { LIST($first_wins, last: "ou") } cartes.)
flipflop-extension-2 = Qui gagne avec { $long_row } cartes bleues ? (Il y a { $long_blue } cartes à
    surveiller, donc le { $long_winner ->
        [first] premier
       *[second] second
    } joueur.)
flipflop-extension-3 = Si un coup retourne quatre cartes, qui gagne avec { $long_row } cartes
    bleues ? (On en surveille une sur quatre. Il y en a { $wide_blue }, donc le { $wide_winner ->
        [first] premier
       *[second] second
    } joueur.)
flipflop-computing = Pour résoudre un petit jeu, un programme part de la fin, et classe chaque
    position : gagnante ou perdante. Nous avons trouvé un raccourci : un seul test, pair ou impair,
    remplace toute la recherche. Ce même test, dit de parité, permet aux ordinateurs de détecter un
    bit abîmé.

mixed-idea = Trois jeux, un même secret : une rangée d’objets à deux états est un nombre binaire.
mixed-cards = Sur les petites cartes, au jeu des retournements, le bleu est la face cachée, et le
    rouge la face visible.
mixed-support = Restez plus longtemps sur un jeu, avec quatre cartes seulement. Faites jouer chaque
    coup avec de vraies cartes avant de le noter.
mixed-computing = Une carte à deux faces est un bit, et un ordinateur ne contient rien d’autre. Par
    oui ou non, il cherche parmi { NUMBER($million) } de noms triés en { $million_bits } étapes. Un
    entier naturel qui baisse toujours prouve qu’un programme s’arrête. Un test de parité signale un
    bit abîmé.
