## The index.

site-tagline = Quatre jeux, un seul secret : une rangée de cartes est un nombre binaire.
site-mystery-pitch = Pense à un nombre. Dis sur quelles cartes il figure, et le voilà deviné.
site-flip-pitch = Retourne une carte, et sa voisine la suit. Peux-tu continuer sans fin ?
site-flipflop-pitch = Bleu ou rouge, trois cartes à la fois. Battras-tu un adversaire parfait ?
site-play = Jouer
site-print = À imprimer
site-for-class = Pour la classe
site-file-cards = Cartes binaires
site-file-cards-fibonacci = Cartes de Fibonacci
site-file-cards-ternary = Cartes ternaires
site-file-cards-lie = Cartes anti-mensonge
site-file-flip-cards = Cartes à jouer
site-file-flip-trace = Une partie, coup par coup
site-file-flipflop-cards = Cartes bleues et rouges
site-file-flipflop-answers = Solution
site-file-nim-cards = Cartes pour les tortues
site-file-worksheet = Fiche d’exercices
site-file-worksheet-key = Corrigé de la fiche

## On every game's page. The script fills in the arguments, so no message below may select on one.

site-puzzles = Jeux
site-needs-script = Ce jeu a besoin de JavaScript.
site-range = ({ $least } à { $most })
site-brought-into-range = Entiers de { $least } à { $most } seulement : remplacé par { $number }.
site-fewer = Une carte de moins
site-more = Une carte de plus
site-undo = Annuler
site-card = Carte { $card }, { $side }
site-trace = Coup par coup

## The mystery calculator. $typed is the performer's guess.

site-mode = Façon de jouer
site-mode-tap = Toucher
site-mode-ask = Devine !
site-mode-rehearse = S’entraîner
site-scheme = Jeu de cartes
site-scheme-binary = Binaire
site-scheme-fibonacci = Fibonacci
site-scheme-ternary = Ternaire
site-scheme-lie = Mensonge
site-key-cards = Cartes à clé
site-prompt-tap = Pense à un nombre de 1 à { $max }. Touche chaque carte où il figure.
site-prompt-ask = Pense à un nombre de 1 à { $max }, et garde-le secret.
site-prompt-rehearse = À toi de faire le tour. Quelqu’un a choisi un nombre de 1 à { $max } et a
    donné ces réponses.
site-twist-ternary-tap = Touche deux fois s’il est entouré.
site-twist-ternary = Regarde bien s’il est entouré.
site-twist-lie = Une des réponses peut être un mensonge.
site-waiting = Ton nombre apparaîtra ici.
site-until-done = Quand tu as touché tes cartes, appuie sur « J’ai fini ».
site-done = J’ai fini
site-question = Carte { $card } sur { $count } : ton nombre est-il ici ?
site-ask-ring = Est-il entouré ?
site-reply-plain = Oui, pas entouré
site-reply-ringed = Oui, entouré
site-your-number = Ton nombre est { $number }.
site-no-number = Aucun nombre ne donne ces réponses. Regarde encore les cartes.
site-lie = Le mensonge portait sur la carte { $card }.
site-no-lie = Il n’y a pas eu de mensonge.
site-lie-stamp = faux !
site-yes-cards = Cartes « oui » : { $card }. Quel est le nombre ?
site-guess = Le nombre choisi
site-type-guess = Écris un nombre entier
site-check = Vérifier
site-right = Bravo, c’est { $number } !
site-wrong = Ce n’est pas { $typed }, mais { $number }.
site-tally = Score : { $right } sur { $count }.
site-show-sum = Voir la somme
site-digits = Combien de fois compte chaque clé
site-again = Autre nombre

## The flip game.

site-strategy = Le jeu automatique prend
site-strategy-random = Une carte au hasard
site-strategy-leftmost = La plus à gauche : partie courte
site-strategy-rightmost = La plus à droite : partie longue
site-last-card = Dernière carte
site-last-alone = Se joue seule
site-last-never = Jamais choisie
site-locked = (finis d’abord)
site-restart = Rejouer
site-auto = Jeu auto
site-pause = Pause
site-playing = La partie se joue toute seule…
site-flip-start = Touche une carte face cachée.
site-flip-locked = Finis cette partie pour débloquer jusqu’à { $most } cartes.
site-flip-unlocked = Choisis maintenant jusqu’à { $most } cartes !
site-flip-moved = Carte { $card } choisie.
site-flip-undone = Coup annulé.
site-flip-value = La valeur est { $value }.
site-face-up = La carte { $card } est face visible. Choisis une carte face cachée.
site-flip-falls = Un coup retire la valeur de la carte choisie. Sa voisine ne peut en rendre que la
    moitié : la valeur baisse donc à chaque coup.

## Flip-flop. $player and $winner are Alice or Bob.

site-opponent = Adversaire
site-computer-as = L’ordinateur joue { $player }
site-person = Une autre personne
site-start = Départ
site-start-blue = Tout bleu
site-start-random = Au hasard
site-you = toi
site-computer = ordinateur
site-points = points
site-flipflop-prompt = Touche une carte bleue : elle se retourne avec les deux suivantes.
site-hint = Indice
site-new-game = Nouvelle partie
site-to-move = À { $player } de jouer.
site-led = { $player } a joué la carte { $card }.
site-is-red = La carte { $card } est rouge. Choisis une carte bleue.
site-cannot-lead = Tu ne peux pas choisir la carte { $card } : il faut deux cartes à sa droite.
site-hint-text = La carte { $card } est un coup optimal. Coups restants en jeu optimal : { $moves }.
site-wins = { $winner } gagne au coup { $moves } ! Points : { $winner } { $winner_score },
    { $loser } { $loser_score }.
site-why-start = Le départ, avec une étoile sous chaque carte clé
site-why-counts = Cartes clés bleues, coup par coup
site-key-card = carte clé

site-nim-pitch = Ici, le bon coup compte. Une seule erreur, et l’ordinateur gagne.
site-starter = Premier coup
site-nim-turn = Retourner
site-nim-yours = Choisis les cartes de ton coup.
site-nim-thinking = L’ordinateur réfléchit.
site-nim-played = L’ordinateur a retourné { $card }.
site-nim-illegal = Ce n’est pas un coup de ce jeu. La carte la plus à gauche doit être bleue : relis
    la règle ci-dessus.
site-nim-hint = Retourner { $card } fait gagner.
site-nim-no-hint = Aucun coup ne gagne ici : la somme de nim est déjà 0.
site-nim-won = Tu as gagné : l’ordinateur ne peut plus jouer !
site-nim-lost = Tu ne peux plus jouer : l’ordinateur gagne.
site-nim-method = Tu peux gagner chaque nouvelle partie. Chaque carte a une valeur. Additionne
    celles des cartes bleues en binaire sans retenue : c’est la somme de nim. Ramène-la à 0 à chaque
    coup, et le dernier sera pour toi.
site-nim-values = Montrer les valeurs
site-nim-sum = Somme de nim : { $value }
