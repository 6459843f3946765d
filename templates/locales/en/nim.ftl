## The games with a strategy. Each has a -title, a nim-move- and a nim-values- under its name.

turtles-title = Turning Turtles
twins-title = Twins
mock-turtles-title = Mock Turtles
ruler-title = Ruler
moebius-title = Moebius
mogul-title = Mogul
up-to-title = Free Choice
turn-title = Patterns

nim-move-turtles = A move turns a blue card, the leader, and if you like one more card of either
    colour, anywhere to its right.
nim-move-twins = A move turns a blue card, the leader, and exactly one more card of either colour,
    anywhere to its right.
nim-move-mock-turtles = A move turns a blue card, the leader, and if you like one or two more cards
    of either colour, anywhere to its right.
nim-move-ruler = A move turns a blue card, the leader, and as many of the next cards to its right as
    you like, without a gap. It may be none.
nim-move-up-to = { $others ->
    [0] A move turns one blue card, the leader, and no other.
   *[other] A move turns a blue card, the leader, and if you like up to { $others } more cards of
        either colour, anywhere to its right.
}
nim-move-turn = A move lays the pattern { LIST($patterns, last: "or") } within the row, and turns
    each card under an x; one under a dot stays. The first x must lie on a blue card, the leader.
nim-notation = A move is written as its cards: 2+5 is cards 2 and 5, and 2-5 is all cards from 2 to
    5.
nim-rules-challenge = Every row is either won or lost for the player who is to move. Can you tell
    which?

## The questions, and their answers in short.

ask-winning-move = Which first moves win for { $first }, if any do?
ask-values = What is the nim value of each card?
ask-lost-rows = Of all the ways to colour the row, how many make { $first } lose?
answer-winning-moves = Winning moves
answer-values = Nim values, from the left
answer-lost-rows = Starts that { $first } loses

## The method.

row-values = value
column-reached = Its moves reach
nim-sum-label = Nim sum
nim-values-heading = Give each card a value
nim-values-rule = Work from the right, and imagine one card as the only blue one. Each of its moves
    leaves some cards blue, and reaches the total of their values, added in binary without carrying;
    with none left, it reaches 0. The card’s nim value is the least of 0, 1, 2, … that it cannot
    reach.
nim-values-turtles = Each card reaches 0 and every value to its right, so its own is one more than
    its neighbour’s: its place, counted from the right.
nim-values-twins = Each card reaches just the values to its right, so its own is one more than its
    neighbour’s: the number of cards to its right.
nim-values-mock-turtles = { nim-values-up-to } They are the numbers with an odd count of 1s in
    binary, in order.
nim-values-ruler = { nim-values-up-to } Each is the largest power of 2 that divides the card’s place
    from the right, like the marks on a ruler.
nim-values-up-to = A computer found the other values in the same way.
nim-values-turn = { nim-values-up-to }
nim-sum-heading = Add without carrying
nim-sum-rule = Write the blue cards’ values in binary, one under another. Under each column, write 1
    if it has an odd number of 1s, and otherwise 0. That is the nim sum, and its sign is ⊕.
nim-sum-is = { $sum ->
    [0] The nim sum is 0, so { $first } loses and { $second } wins.
   *[other] The nim sum is { $sum }, and not 0, so { $first } wins.
}
nim-win-heading = Make the sum 0
nim-reply-heading = Every move has a reply
nim-try = Say that { $first } plays { $move }. The nim sum is then { $sum }, and { $second } brings
    it back to 0.
nim-win-column = The leftmost 1 of { $sum } is in the column for { $column }, and card { $leader }
    has a 1 there too.
nim-win-leader = It is worth { $value }, and turning it leaves { $sum } ⊕ { $value } = { $others }.
nim-win-others = { $count ->
    [0] No other card need turn.
    [1] Card { $cards } is worth just that, so turn it too.
   *[other] Cards { LIST($cards, last: "and") } are worth { $values } = { $others }, so turn them
        too.
}
nim-win-many = The values of cards { $cards } add up to { $others }, so turn them too.
nim-win-zero = The nim sum is now 0.
nim-every-heading = Every winning move
nim-every = A move wins exactly if its cards’ values add up to the nim sum, { $sum }. So try each
    blue card as the leader: the other cards must make { $sum } ⊕ its value.
nim-every-searched = A computer did that to make the list.
column-needed = Others make
nim-why-heading = Why this wins
nim-why-spoils = No move keeps the nim sum at 0. Turning a card either way adds its value to the
    sum. A move adds its leader’s value v, and a number that the leader reaches, which is never v.
    Two different numbers do not cancel.
nim-why-mends = From any other sum s, some move makes it 0. Take the leftmost column in which s has
    a 1, and a blue card whose value v has a 1 there. Then s ⊕ v is less than v, so that card
    reaches it, and its move adds exactly s.
nim-why-ends = So whoever leaves 0 always has a reply, and is never the one without a move. And the
    game does end: read with blue as 1, the row is a binary number that falls with every move.
nim-lost-title = The lost starts.
nim-lost = Set aside one card for each binary column, worth { LIST($worths, last: "and") }. Whatever
    else is blue, exactly one colouring of those makes every column even.
nim-lost-count = { $others ->
    [0] There is no other card, so just one start is lost.
    [1] There is one other card, so 2 starts are lost.
   *[other] There are { $others } other cards, so { $power } starts are lost.
}

## What only a search tells.

working-heading = Working back from the end
nim-misere = Nim values do not decide a game in which the last move loses. A row without a move is
    won, since the other player moved last.
nim-no-move = A row without a move is lost.
nim-working = A row that has a move is won if some move leads to a lost one, and otherwise lost.
    From a won row, best play takes the quickest such move; from a lost one, the slowest of all.

## The other views.

verdict-losing = gives the win away
verdict-red = card { $card } is red
verdict-no-move = against the rule
nim-referee-key = “Slower” marks a legal move that keeps the winner but is not best: the winner
    takes longer, or the loser gives in sooner. An illegal move changes nothing, and the same player
    moves again.
nim-table-key = Each row is won or lost for the player who is to move; { $won } of the { $all } are
    won. Beside it stand the number of moves that best play lasts, and its first best moves.
nim-games-optimal = Start: { $start }. Best games in all: { $total }.
nim-games-all = Start: { $start }. Games in all: { $total }.
nim-graph-optimal = Best play on { $cards } cards. Rows: { $positions }. Moves: { $moves }. Each
    arrow starts at the cards that it turns; 2-5 is all from 2 to 5.
nim-graph-all = Every move on { $cards } cards. Rows: { $positions }. Moves: { $moves }. Each arrow
    starts at the cards that it turns; 2-5 is all from 2 to 5.
