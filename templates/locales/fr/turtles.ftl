nim-title = Tortues et nim
rules-of-nim = { rules-of-flipflop }
row-key = clé { $key }
row-turtles = retourne { LIST($cards, last: "et") }
spoken-turtles = Cartes { $cards } à 1, depuis la gauche.
spoken-count = Compte : { $count }.

nim-step-sides = Les cartes sont bleues ({ initial-B }) d’un côté et rouges ({ initial-R }) de
    l’autre. On les numérote depuis la droite.
nim-step-move = Retourne une carte bleue et, si tu veux, une autre carte à sa droite, bleue ou
    rouge.
nim-step-end = Jouez à tour de rôle. Qui rend toutes les cartes rouges gagne.
nim-step-count = Chaque carte binaire porte des nombres, dont le plus petit est sa clé. Sur chacune,
    compte ceux qui sont bleus dans la rangée.
nim-step-safe = Une rangée est sûre si tous les comptes sont pairs. Laisse toujours une rangée
    sûre : tu joueras en dernier et gagneras.
nim-step-find = Pour rendre une rangée sûre, ne change que les comptes impairs. Pars d’une carte
    bleue de la plus grande clé impaire.
nim-step-sum = Les clés à compte impair donnent la somme de nim : l’addition binaire sans retenue.
    Le dernier coup gagne : laisse une rangée sûre, de somme 0.
nim-in-brief = À tour de rôle, retourne une carte bleue et, si tu veux, une autre à sa droite. Le
    dernier coup gagne. Une rangée est sûre si chaque carte binaire montre un nombre pair de ses
    numéros bleus.
nim-example-1 = Les cartes { LIST($numbers, last: "et") } sont bleues. Les clés
    { LIST($odd, last: "et") } ont un compte impair : la rangée n’est pas sûre. Retourner
    { LIST($win, last: "et") } la rend sûre.
nim-example-2 = Seule la clé { $odd } a un compte impair. Les cartes { LIST($win, last: "et") } ne
    diffèrent que par cette clé : les retourner rend la rangée sûre.
nim-example-3 = En binaire, les cartes { LIST($numbers, last: "et") } sont
    { LIST($binary, last: "et") }. Leur somme de nim est { $sum_binary }, soit { $nim_sum }.
    Retourner { LIST($win, last: "et") } ajoute juste cela, et laisse 0.

nim-moves = { flipflop-moves }
nim-moves-about = Jouer des coups donnés aux tortues
nim-moves-stem = Joue ces deux coups.
nim-moves-hint = Une carte rouge devient bleue.
nim-moves-answer = { $rows }
nim-moves-working = Seules les cartes nommées changent de couleur.

nim-follow = Est-ce un coup ?
nim-follow-about = Distinguer un coup d’une tricherie
nim-follow-stem = { player-second } dit qu’un seul coup a fait cela.
nim-follow-hint = Quelles cartes ont changé ?
nim-follow-answer = { part-follows-answer }
nim-follow-working = { part-turtle-follows-why-1 }

nim-choices = Compte les coups
nim-choices-about = Compter les coups possibles
nim-choices-stem = C’est à toi de jouer.
nim-choices-hint = Une carte bleue peut aussi être retournée seule.
nim-choices-answer = { $leftmost } ; { $choices }
nim-choices-working = Une carte bleue se retourne seule ou avec un numéro plus petit. Elle a donc
    autant de coups que son numéro : { $terms } = { $choices }.

nim-safe = Sûre ou non ?
nim-safe-about = Tester une rangée avec les cartes binaires
nim-safe-stem = Tu viens de laisser cette rangée.
nim-safe-hint = Entoure les numéros sous les cartes bleues.
nim-safe-answer = { $counts } ; { part-safe-answer }
nim-safe-working = { $nim_sum ->
    [0] Tous les comptes sont pairs.
   *[other] Clés à compte impair : { $odd }.
}

nim-missing = La tortue manquante
nim-missing-about = Compléter une rangée sûre
nim-missing-stem = Une carte bleue de plus rendrait cette rangée sûre.
nim-missing-hint = Additionne les clés à compte impair.
nim-missing-answer = { $counts } ; { part-missing-turtle-answer }
nim-missing-working = Un seul numéro n’est que sur les cartes binaires impaires : la somme de leurs
    clés, { $odd_sum }.

nim-win = Le coup gagnant
nim-win-about = Trouver le seul coup gagnant
nim-win-stem = À toi : un seul coup laisse une rangée sûre.
nim-win-hint = Chaque compte impair doit changer.
nim-win-answer = { $counts } ; { part-turtle-move-answer }
nim-win-working = Clés à compte impair : { $odd }. Retourner { LIST($win, last: "et") } les change,
    et laisse les autres paires.

nim-sum = La somme de nim
nim-sum-about = Additionner sans retenue et trouver tous les coups gagnants
nim-sum-stem = À toi : plusieurs coups gagnent.
nim-sum-hint = Ajoute la somme de nim à chaque numéro bleu, sans retenue.
nim-sum-answer = { $nim_sum } ; { $wins }
nim-sum-working = La somme est { $sum_binary }. Un numéro bleu qui diminue quand on l’ajoute se
    retourne, avec la carte qu’il devient.

nim-why = Sans issue
nim-why-about = Expliquer pourquoi tout coup gâche une rangée sûre
nim-why-stem = Cette rangée est sûre. { player-second } retourne { LIST($turn, last: "et") }.
nim-why-hint = Deux numéros peuvent-ils avoir les mêmes cartes binaires ?
nim-why-answer = { $odd }
nim-why-working = { part-spoils-1 } { part-spoils-2 }

nim-values = Un autre jeu
nim-values-about = Calculer les valeurs de nim d’un autre jeu
nim-values-stem = Ici, un coup retourne une carte bleue et celle située
    { LIST($distances, last: "ou") } places à sa droite. Elle atteint leurs valeurs, et la sienne
    est le plus petit de 0, 1, 2… qu’elle n’atteint pas.
nim-values-hint = Pars de la droite.
nim-values-answer = { $reached } ; { $found_values }
nim-values-working = Chaque valeur est la plus petite qui manque parmi celles des cartes situées
    { LIST($distances, last: "et") } rangs à droite.

part-leftmost-moves = Combien de coups partent de la carte bleue de gauche ?
part-leftmost-moves-answer = { $leftmost }
part-all-moves = Combien y a-t-il de coups en tout ?
part-all-moves-answer = { $choices }
part-turtle-follows-why = { part-follows-why }
part-turtle-follows-why-1 = { $reason ->
    [legal] La carte { $card } était bleue, et une seule autre a été retournée à sa droite.
    [red] La carte changée la plus à gauche, la { $card }, était rouge.
   *[too-many] Trois cartes ont changé ; un coup en retourne deux au plus.
}
part-counts = Écris chaque compte dans sa case.
part-counts-answer = { $counts }
part-safe = La rangée est-elle sûre ?
part-safe-answer = { $nim_sum ->
    [0] oui
   *[other] non
}
part-missing-turtle = Quelle carte est-ce ?
part-missing-turtle-answer = carte { $nim_sum }
part-turtle-move = Que retournes-tu ?
part-turtle-move-answer = { $win_cards ->
    [1] la carte { $win } seule
   *[other] cartes { LIST($win, last: "et") }
}
part-odd-keys = Quelles clés ont alors un compte impair ?
part-odd-keys-answer = { $odd }
part-spoils = Pourquoi aucun coup ne laisse-t-il sûre une rangée sûre ?
part-spoils-1 = Retourner une carte change de 1 le compte de chaque carte binaire qui la montre.
part-spoils-2 = Tout numéro est sur une carte binaire, et deux n’ont jamais les mêmes. Un compte
    devient donc impair.
part-in-binary = Les numéros bleus en binaire :
part-in-binary-answer = { $binary }
part-nim-sum = Leur somme de nim, en décimal :
part-nim-sum-answer = { $nim_sum }
part-turtle-moves = Tous les coups gagnants :
part-turtle-moves-answer = { $wins }
part-reached = Quelles valeurs la carte { $next } atteint-elle ?
part-reached-answer = { $reached }
part-further-values = Complète les valeurs des cartes { LIST($asked, last: "et") }.
part-further-values-answer = { $found_values }

walk-turtles = Exemple : deux coups
walk-turtles-start = Les cartes { LIST($numbers, last: "et") } sont bleues. Un coup part de l’une
    d’elles.
walk-turtles-step = { $turn_cards ->
    [1] Retourne la carte { $turn } seule. Elle passe du bleu au rouge.
   *[other] Retourne les cartes { LIST($turn, last: "et") }. Celle de gauche doit être bleue.
}
walk-turtles-end = Une carte rouge peut redevenir bleue, mais avec un numéro plus grand.
walk-balance = Exemple : le coup gagnant
walk-balance-start = Les cartes { LIST($numbers, last: "et") } sont bleues. Compte-les sur chaque
    carte binaire.
walk-balance-step = La carte de clé { $key } en montre { $count }. C’est { $parity ->
        [odd] impair.
       *[even] pair.
    }
walk-balance-sum = Clés à compte impair : { $odd }. Quel coup ne change que celles-là ?
walk-balance-end = Retourne { LIST($turn, last: "et") }. Tous les comptes sont pairs : la rangée est
    sûre.
walk-nim-sum = Exemple : la somme de nim
walk-nim-sum-start = Les cartes { LIST($numbers, last: "et") } sont bleues. Écris-les en binaire.
walk-nim-sum-step = { $parity ->
    [odd] La colonne du { $key } a un nombre impair de 1 : écris 1, sans retenue.
   *[even] La colonne du { $key } a un nombre pair de 1 : écris 0, sans retenue.
}
walk-nim-sum-sum = La somme de nim est { $nim_sum }. Quel coup ajoute juste cela ?
walk-nim-sum-end = Retourne { LIST($turn, last: "et") }. Leur somme de nim est aussi { $nim_sum } :
    il reste 0.

nim-idea = Ici, c’est l’adresse qui décide, et elle est binaire. Tout coup gâche une rangée sûre, et
    toute rangée gâchée peut redevenir sûre. La dernière rangée, toute rouge, est sûre. Qui laisse
    une fois une rangée sûre peut donc le faire jusqu’au bout.
nim-hook = Retourne une carte bleue et, si tu veux, une autre à sa droite. Qui les rend toutes
    rouges gagne. À toi de commencer !
nim-reveal = Le secret est sur ces cartes binaires. J’ai toujours laissé sur chacune un nombre pair
    de numéros bleus.
nim-pairs = Alignez { $cards } cartes, la carte 1 à droite. L’un choisit leurs couleurs, l’autre
    choisit qui commence. Jouez, puis échangez les rôles.
nim-reason = Deux numéros n’ont jamais les mêmes cartes binaires. Tout coup rend donc un compte
    impair, et tu peux toujours les rendre tous pairs.
nim-aim-1 = jouer aux tortues et noter les rangées
nim-aim-2 = tester une rangée avec les cartes binaires
nim-aim-3 = trouver un coup qui laisse une rangée sûre
nim-aim-4 = expliquer pourquoi la stratégie réussit toujours
nim-aim-5 = additionner en binaire sans retenue
nim-script-1 = Alignez les { $cards } grandes cartes, toutes bleues, la carte 1 à droite. Montrez le
    défi et laissez poliment la classe commencer.
nim-script-2 = Gardez en main les cartes binaires, de clés { LIST($keys, last: "et") }. Après chaque
    coup de la classe, comptez sur chacune les numéros bleus. Choisissez une carte bleue sur la plus
    grande clé au compte impair.
nim-script-3 = Retournez-la. Additionnez les clés alors impaires, s’il y en a, et retournez aussi
    cette carte. Après { LIST($opening, last: "et") }, les clés { LIST($odd, last: "et") } sont
    impaires, et vous retournez { LIST($reply, last: "et") }. Entraînez-vous avant.
nim-script-4 = Gagnez encore deux fois. Puis demandez : « Vous aviez { $choices } premiers coups
    possibles. Pourquoi aucun ne marche-t-il ? » Montrez la diapositive suivante.
nim-ask-1 = Deux cartes seulement sont bleues. Qui gagne ?
nim-ask-1-answer = Celui qui doit jouer : il retourne les deux.
nim-ask-2 = Pourquoi vous ai-je laissés commencer ?
nim-ask-2-answer = La rangée bleue est déjà sûre : chaque carte binaire montre { $each } de ses
    numéros.
nim-ask-3 = Une partie peut-elle durer indéfiniment ?
nim-ask-3-answer = Non. Chaque coup fait baisser le total des numéros bleus.
nim-ask-4 = Pourquoi une rangée gâchée peut-elle toujours redevenir sûre ?
nim-ask-4-answer = Une carte bleue est sur la plus grande clé impaire. Le numéro qui n’en diffère
    que par les clés impaires est plus petit : il est à sa droite, ou vaut 0 et ne demande aucune
    carte.
nim-ask-5 = Combien des { $rows } rangées sont sûres ?
nim-ask-5-answer = { $safe_rows }. Quelles que soient les autres, une seule coloration des cartes
    { LIST($keys, last: "et") } rend tous les comptes pairs.
nim-mistake-1 = Commencer par une carte rouge, ou en retourner une à gauche. De deux cartes, le plus
    grand numéro doit être bleu.
nim-mistake-2 = Numéroter depuis la gauche. Posez un doigt sur la carte 1, à droite, avant chaque
    compte.
nim-mistake-3 = Prendre 0 pour impair, ou croire qu’une rangée sûre fait gagner celui qui joue. Elle
    est sûre pour qui l’a laissée.
nim-mistake-4 = Faire une retenue dans la somme de nim. Chaque colonne est à part : deux 1
    s’annulent.
nim-support = Commencez avec les seules cartes 3, 2 et 1, et cherchez la réponse à chaque coup.
    Entourez les numéros avant de compter.
nim-extension-1 = Trouve toutes les rangées sûres à trois cartes bleues. (Il y en a
    { $safe_triples }.)
nim-extension-2 = Essaie des rangées bleues jusqu’à { $last_tried } cartes. Quand faut-il laisser
    l’autre commencer ? (Avec { LIST($safe_lengths, last: "ou") } cartes.)
nim-extension-3 = Comment gagner avec { $long_row } cartes bleues ? (Leur somme de nim est
    { $long_sum } : retourne cette carte seule.)
nim-computing = Les { $safe_rows } rangées sûres de { $cards } cartes forment un code qui se répare.
    Si une carte est retournée par erreur, les clés impaires donnent son numéro. Les mémoires
    d’ordinateur corrigent un bit abîmé avec ce code de Hamming.
