## The index.

site-tagline = Four games, one secret: a row of cards is a binary number.
site-mystery-pitch = Think of a number. Say which cards show it, and your mind is read.
site-flip-pitch = Turn one card and its neighbour turns too. Can you keep going for ever?
site-flipflop-pitch = Blue and red, three cards at a time. Can you beat a perfect opponent?
site-play = Play
site-print = Print and play
site-for-class = For a class
site-file-cards = Binary cards
site-file-cards-fibonacci = Fibonacci cards
site-file-cards-ternary = Ternary cards
site-file-cards-lie = Cards that catch a lie
site-file-flip-cards = Playing cards
site-file-flip-trace = A game, move by move
site-file-flipflop-cards = Blue and red cards
site-file-flipflop-answers = Answer sheet
site-file-nim-cards = Cards for turtles
site-file-worksheet = Worksheet
site-file-worksheet-key = Worksheet answers

## On every game's page. The script fills in the arguments, so no message below may select on one.

site-puzzles = Puzzles
site-needs-script = This game needs JavaScript.
site-range = ({ $least } to { $most })
site-brought-into-range = Whole numbers from { $least } to { $most } only: changed to { $number }.
site-fewer = One card fewer
site-more = One card more
site-undo = Undo
site-card = Card { $card }, { $side }
site-trace = Move by move

## The mystery calculator. $typed is the performer's guess.

site-mode = Way to play
site-mode-tap = Tap cards
site-mode-ask = Read my mind
site-mode-rehearse = Rehearse
site-scheme = Card set
site-scheme-binary = Binary
site-scheme-fibonacci = Fibonacci
site-scheme-ternary = Ternary
site-scheme-lie = Catch a lie
site-key-cards = Key cards
site-prompt-tap = Think of a number from 1 to { $max }. Tap every card that shows it.
site-prompt-ask = Think of a number from 1 to { $max }, and keep it secret.
site-prompt-rehearse = You are the performer. A spectator has a number from 1 to { $max }, and gave
    these answers.
site-twist-ternary-tap = Tap twice where it has a ring.
site-twist-ternary = Watch for rings around it.
site-twist-lie = One answer may be a lie.
site-waiting = Your number will appear here.
site-until-done = When you have tapped your cards, press Done.
site-done = Done
site-question = Card { $card } of { $count }: is your number here?
site-ask-ring = Does it have a ring?
site-reply-plain = Yes, no ring
site-reply-ringed = Yes, ringed
site-your-number = Your number is { $number }.
site-no-number = No number gives these answers. Look at the cards again.
site-lie = The lie was about card { $card }.
site-no-lie = There was no lie.
site-lie-stamp = a lie!
site-yes-cards = Cards with a “yes”: { $card }. What is the number?
site-guess = The spectator’s number
site-type-guess = Type a whole number
site-check = Check
site-right = Right, it is { $number }!
site-wrong = Not { $typed }: it is { $number }.
site-tally = Score: { $right } of { $count }.
site-show-sum = Show the sum
site-digits = How often each key counts
site-again = New number

## The flip game.

site-strategy = Automatic play takes
site-strategy-random = Any card, at random
site-strategy-leftmost = The leftmost: shortest game
site-strategy-rightmost = The rightmost: longest game
site-last-card = Last card
site-last-alone = Turns alone
site-last-never = Never chosen
site-locked = (finish first)
site-restart = Restart
site-auto = Auto-play
site-pause = Pause
site-playing = Playing by itself…
site-flip-start = Tap a face-down card.
site-flip-locked = Finish this game to unlock up to { $most } cards.
site-flip-unlocked = Now choose up to { $most } cards!
site-flip-moved = Card { $card } chosen.
site-flip-undone = Move taken back.
site-flip-value = The value is { $value }.
site-face-up = Card { $card } is face up. Choose a face-down card.
site-flip-falls = A move takes away the chosen card’s worth. Its neighbour can bring back only half
    of that, so the value falls with every move.

## Flip-flop. $player and $winner are Alice or Bob.

site-opponent = Opponent
site-computer-as = The computer, as { $player }
site-person = A second person
site-start = Start
site-start-blue = All blue
site-start-random = Random
site-you = you
site-computer = computer
site-points = points
site-flipflop-prompt = Tap a blue card: it turns, with the next two.
site-hint = Hint
site-new-game = New game
site-to-move = { $player } to move.
site-led = { $player } led card { $card }.
site-is-red = Card { $card } is red. Choose a blue card.
site-cannot-lead = Card { $card } cannot lead: it needs two cards to its right.
site-hint-text = Card { $card } is a best move. Moves left in best play: { $moves }.
site-wins = { $winner } wins on move { $moves }! Points: { $winner } { $winner_score }, { $loser }
    { $loser_score }.
site-why-start = The start, with a star under each key card
site-why-counts = Blue key cards, move by move
site-key-card = key card

## The games with a strategy.

site-nim-pitch = Here the right move matters. One slip, and the computer wins.
site-starter = First move
site-nim-turn = Turn them
site-nim-yours = Pick the cards of your move.
site-nim-thinking = The computer is thinking.
site-nim-played = The computer turned { $card }.
site-nim-illegal = That is no move in this game. The leftmost card must be blue: see the rule above.
site-nim-hint = Turning { $card } wins.
site-nim-no-hint = No move wins from here: the nim sum is already 0.
site-nim-won = You win: the computer cannot move!
site-nim-lost = You cannot move, so the computer wins.
site-nim-method = You can win every new game. Each card has a value. Add the blue cards’ values in
    binary without carrying: that is the nim sum. Make it 0 with every move, and the last move is
    yours.
site-nim-values = Show the values
site-nim-sum = Nim sum: { $value }
