flip-move = Turn a face-down card up, and also turn over the card to its right.
flip-rules = Cards lie face down (1) or face up (0). A move turns a face-down card up, and also
    turns over the card to its right.
flip-last-alone = The last card can be turned by itself.
flip-last-never = The last card cannot be chosen.
base-ten = base 10

trace-key-drawn = Each row is shown after its move: the cards that turned are framed, and the
    pointer marks the chosen one.
trace-key-text = Each row is shown after its move, with the digits that changed beside it.
trace-alt = A flip game from the row { $start }. Cards: { $cards }. Moves: { $moves }.
trace-over = { $moves ->
    [one] The game is over after 1 move.
   *[other] The game is over after { $moves } moves.
}
trace-open = { $moves ->
    [one] After 1 move the game is not over yet.
   *[other] After { $moves } moves the game is not over yet.
}
trace-extremes = From this start, the shortest game has length { $shortest } and the longest
    { $longest }.
trace-why-heading = Why the game must end
trace-why-number = Read the row as a binary number. The last card is worth 1, and each other card
    twice as much as its right neighbour.
trace-why-falls = A move takes away the chosen card’s worth. Its neighbour is worth only half of
    that, and is either taken away too or comes back. Either way, the value falls.
trace-why-floor = A whole number that keeps falling and cannot go below 0 must stop, so every game
    ends.

chart-heading = The fall of the value
chart-value = Value (logarithmic scale)
chart-alt = A chart of the row’s value, which falls with every move.

runs-intro = Random games: { $runs }. Cards: { $cards }. Every legal move is equally likely.
runs-length = Moves in a game (games: { $runs }, cards: { $cards })
runs-games = Games
runs-shortest = shortest { $moves }
runs-mean = mean { $moves }
runs-longest = longest { $moves }
runs-exact-shortest = Shortest possible game
runs-seen-shortest = Shortest game played
runs-mean-length = Mean length
runs-seen-longest = Longest game played
runs-exact-longest = Longest possible game
histogram-alt = A bar chart of the lengths of random games, between the shortest and the longest
    possible.

## The rules card. $start is a row, or "same" when all cards lie alike.

rules-lay = { $start ->
    [same] Lay cards 1 to { $cards } in a row from the left, all face down (1).
   *[other] Lay cards 1 to { $cards } in a row from the left, as { $start }.
}
rules-flip-watch = Add up the numbers on the face-down cards after each move. Play until no move is
    left.
rules-flip-challenge = Can you end it in { $shortest }? Can you make it last { $longest }? Why can
    it never go on for ever?

## The last card, the shortest and the longest game, and the questions of a problem.

trace-why-last-alone = The last card has no neighbour, and choosing it just takes away 1.
trace-why-last-never = The last card cannot be chosen, so every chosen card has a neighbour.
flip-over = The game is over when no card can be chosen.
flip-shortest-heading = Why the shortest game has length { $moves }
flip-shortest-count = Look at cards 1 to k, where card k can be chosen. Choosing card k turns one of
    them, and any other move turns two or none. They all end face up. So card k is chosen an odd
    number of times exactly if an odd number of them start face down.
flip-shortest-cards = Here that holds for these cards: { $cards }. Each is chosen at least once, so
    no game is shorter than { $moves }.
flip-shortest-enough = Always choosing the leftmost face-down card takes just those, once each.
flip-shortest-none = Here that holds for no card, and the game is over already.
flip-longest-heading = Why the longest game has length { $moves }
row-weights = weight
flip-longest-weights-alone = Let the cards weigh 1, 2, 3, … from the right.
flip-longest-weights-never = Let the cards weigh 0, 1, 2, … from the right.
flip-longest-total = The face-down ones weigh { $sum } in all.
flip-longest-falls = A move takes away the chosen card’s weight w, and its neighbour, if it has one,
    brings back at most w − 1. So the total falls by at least 1, and no game is longer than
    { $moves }.
flip-longest-enough = Always choosing the rightmost card that is allowed takes off exactly 1, until
    the total is 0.
ask-flip-value = Read the row as a binary number. What is its value?
ask-flip-row = Choose these cards in turn: { $cards }. Which row is left?
ask-flip-ends = Can a game go on for ever?
ask-flip-shortest = { ask-shortest }
ask-flip-longest = { ask-longest }
answer-flip-ends = No, every game ends.
