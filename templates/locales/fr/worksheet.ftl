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

figure-card = Une carte magique avec ses nombres.
figure-keys = Des cartes magiques, chacune avec sa clé.
figure-positions = Des positions gagnantes, perdantes ou à compléter.

mystery-number = Trouve le nombre
mystery-number-answer = { $number }
mystery-number-working = Les clés des cartes { $on } ont pour somme { $sum } = { $number }.

mystery-cards = Trouve les cartes
mystery-cards-answer = cartes { $on }
mystery-cards-working = { $number } = { $sum }.

mystery-binary = Écris en binaire
mystery-binary-answer = { $binary }
mystery-binary-working = { $number } = { $sum }.

mystery-gaps = Complète la carte
mystery-gaps-answer = { $missing }
mystery-gaps-working = { $key ->
    [1] La carte porte tous les nombres impairs.
   *[other] À partir de { $key }, la carte prend les nombres par séries de { $key } et en saute
        autant.
}

mystery-misprint = Trouve l’erreur
mystery-misprint-answer = { $wrong } → { $right }
mystery-misprint-working = La somme pour { $wrong } ({ $wrong_sum }) n’utilise pas la clé { $key }.
    Celle pour { $right } ({ $right_sum }) l’utilise.

mystery-range = Combien de cartes ?
mystery-range-answer = { $cards } cartes ; { $reach }
mystery-range-working = { $fewer } cartes ne vont que jusqu’à { $fewer_reach }. { $cards } cartes
    vont jusqu’à { $reach }, ce qui suffit pour { $max }.

mystery-fibonacci = Les cartes de Fibonacci
mystery-fibonacci-answer = cartes { $on }
mystery-fibonacci-working = On prend chaque fois la plus grande clé possible : { $number } =
    { $sum }.

mystery-ternary = Des cartes en base trois
mystery-ternary-answer = { $number }
mystery-ternary-working = { $sum } = { $number }.

mystery-lie = Démasque le mensonge
mystery-lie-answer = carte { $lie } ; { $number }
mystery-lie-working = Le compte est impair pour { $odd }, ce qui désigne la carte { $lie }. Une fois
    cette réponse corrigée, { $sum } = { $number }.

mystery-why = Pourquoi le tour fonctionne
mystery-why-answer = (a) { $smaller_total } (c) { $rest }
mystery-why-working = { part-must-1 } { part-must-2 } { part-unique-1 }

flip-moves = Joue les coups
flip-moves-answer = { $rows } ; { $values }
flip-moves-working = À partir de { $start }, les cartes { $moves } donnent les rangées { $rows }.

flip-card = Quelle carte ?
flip-card-answer = carte { $card }
flip-card-working = De { $before } à { $after }, c’est la plus à gauche des cartes qui ont changé.

flip-follow = Est-ce possible ?
flip-follow-answer = { $reason ->
    [legal] oui, carte { $card }
    [face-up] non, la carte { $card } est face visible
   *[too-many] non, trois cartes changent
}
flip-follow-working = { $reason ->
    [legal] En choisissant la carte { $card }, on passe de { $before } à { $after }.
    [face-up] Dans { $before }, la carte { $card } est face visible et ne peut pas être choisie. La
        valeur monterait de { $from } à { $to }.
   *[too-many] { $before } et { $after } diffèrent par trois cartes, or un coup en retourne au plus
        deux.
}

flip-gaps = Complète les rangées
flip-gaps-answer = { $missing }
flip-gaps-working = Les cartes choisies sont { $moves }. Dans un autre ordre, l’une d’elles serait
    face visible à son tour.

flip-extremes = La plus courte et la plus longue
flip-extremes-answer = { $shortest } et { $longest }
flip-extremes-working = { flip-finish-working } Pour la plus longue, on additionne les rangs des
    cartes face cachée, comptés depuis la droite : { $places } = { $longest }. Chaque coup retire au
    moins 1 à ce total, et exactement 1 si l’on choisit la plus à droite.

flip-proof = Démontre que la partie a une fin
flip-proof-answer = (a) { $drop_down } (b) { $drop_up }
flip-proof-working = (a) { $worth } + { $neighbour }. (b) { $worth } − { $neighbour }. (c)
    { part-ends-1 } { part-ends-2 }

flipflop-legal = Trouve les coups
flipflop-legal-answer = cartes { $leaders }
flipflop-legal-working = Ce sont les cartes bleues parmi les cartes 1 à { $last_leader }. On ne peut
    jamais choisir les deux dernières.

flipflop-table = Gagnante ou perdante ?
flipflop-table-answer = gagnantes : { $won }
flipflop-table-working = D’une position gagnante, un coup conduit à une position perdante :
    { $wins }. Depuis { $lost }, tous les coups conduisent à une position gagnante.

flipflop-winner = Qui gagne ?
flipflop-winner-answer = { part-winner-answer } ; { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}
flipflop-winner-working = Les cartes choisies sont { $game }. { part-winner-answer } joue le dernier
    coup, et gagne donc.

flipflop-scores = Les scores
flipflop-scores-answer = { $moves } coups ; { player-first } { $first }, { player-second }
    { $second }
flipflop-scores-working = Nombre de coups selon la première carte choisie, si la suite est
    optimale : { $options }. { $winner ->
        [first] { player-first } gagne, et prend donc la partie la plus courte.
       *[second] { player-first } perd, et prend donc la partie la plus longue.
    }

flipflop-fastest = La victoire la plus rapide
flipflop-fastest-answer = carte { $leaders } ; { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}
flipflop-fastest-working = Nombre de coups selon la première carte choisie, si la suite est
    optimale : { $options }. Aucune autre ne gagne aussi vite.

flipflop-invariant = Trouve l’invariant
flipflop-invariant-answer = cartes { $cards } ; { $winner ->
    [first] { player-first }
   *[second] { player-second }
}
flipflop-invariant-working = Cartes marquées bleues : { $blue }. { part-winner-why-1 }
    { part-winner-why-2 }
