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
