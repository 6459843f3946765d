## $first and $second are the players' names. A "leader" is the card that a move starts at.

flipflop-cards = { $cards ->
    [one] One card lies on the table, blue (B) on one side and red (R) on the other.
   *[other] { $cards } cards lie in a row, each blue (B) on one side and red (R) on the other.
} { $first } and { $second } take turns, and { $first } starts.
flipflop-move = { $others ->
    [0] A move picks a blue card, the leader, and turns it over.
    [one] A move picks a blue card, the leader, and turns it and the next card over.
   *[other] A move picks a blue card, the leader, and turns it and the next { $others } cards over.
} { $leaders ->
    [one] Only card 1 can lead.
   *[other] Cards 1 to { $leaders } can lead.
}
flipflop-normal = Whoever cannot move loses.
flipflop-misere = Whoever cannot move wins.
flipflop-score = After m moves in all, the winner scores { $points } − m and the loser m.
flipflop-best = In best play, the winner wins as fast as possible and the loser holds out as long as
    possible.
flipflop-all-blue = All cards start blue.

problem-heading = The problem
ask-winner = Who wins?
ask-moves = How many moves does best play last, and what are the scores?
ask-starts = Of all the ways to colour the cards that can lead, how many let { $first } win?
ask-odd = Which cards lead an odd number of times?
ask-games = How many best games are there, and how many games in all?

problem-1019-source = After problem 1019 of “Affaire de logique” in Le Monde.
problem-1019-1A = Who wins? Answer 1 for { $first } or 2 for { $second }.
problem-1019-1B = How many moves does best play last?
problem-1019-1C = Of all the ways to colour the first { $leaders } cards at the start, how many let
    { $first } win?
problem-1019-2 = The game is played again from { $large } blue cards. How many cards lead an odd
    number of times?
problem-1019-boxes = Question 2 has the same answer in every game.
problem-1019-large = The game on { $cards } cards

answers-heading = The answers
answer-winner = Winner
answer-moves = Moves in best play
answer-scores = Scores in best play
answer-starts = Starts that { $first } wins
answer-odd = Cards that lead an odd number of times
answer-optimal = Best games
answer-all = All games
answer-shortest = Shortest game
answer-longest = Longest game
answer-outscores = { $loser } loses the game and yet outscores { $winner }, by { $loser_score } to
    { $winner_score }.
some-of = { $some } of { $all }
many-digits = a number of { $digits } digits
past-limit = not worked out: the limit is { $leaders } leaders

reason-heading = Why
reason-ends-title = The game ends.
reason-ends = Read the row as a binary number, with blue as 1. The leftmost card that a move turns
    goes from 1 to 0, so the number falls with every move. It cannot fall for ever.
reason-parity-title = The start settles the winner.
reason-keys = { $count ->
    [one] Call card { $keys } the key card. Every move turns it, and it must end red, since it can
        lead.
   *[other] Call cards { $keys } the key cards. They stand { $flip } apart and end at the last
        leader, so every move turns exactly one of them. All must end red, since they can lead.
}
reason-parity = So each move changes the number of blue key cards by one, from { $blue } at the
    start to 0 at the end. { $parity ->
        [odd] The number of moves is therefore odd, however the game is played.
       *[even] The number of moves is therefore even, however the game is played.
    }
reason-normal = The player left without a move loses, so { $winner } wins.
reason-misere = The player left without a move wins, and that is { $winner }.
reason-starts-title = Half of the starts win.
reason-starts = Changing the colour of card { $leaders } changes the number of blue key cards by
    one, and with it the winner. That pairs off the starts, so { $first } wins exactly half of them.
reason-odd-title = The same cards always lead an odd number of times.
reason-odd = Card k must end red. It is turned by its own leads, and by those of the leaders just
    before it. Two turns cancel, so only the leaders with an odd count matter. If card k is blue
    after one turn by each of those, it must lead an odd number of times, and otherwise an even
    number. That settles the cards one by one from the left, however the game is played.
reason-best-title = Best play.
reason-best = Work upwards from the position with no blue leader. From a won position, the mover
    takes the shortest continuation; from a lost position, the longest. The position lasts one move
    more than that. For the start this gives { $moves }.
best-game-heading = One best game
best-game-leaders = Its leaders
best-game-moves = Its moves

referee-heading = The game as it was played
referee-key = No move can change the winner. “Slower” marks any legal move that is not best: the
    winner takes longer, or the loser gives in sooner. An illegal move changes nothing, and the same
    player moves again.
referee-over = { $winner } wins. Moves played: { $moves }.
referee-open = The game is not over. With best play from here, { $winner } wins. Moves played:
    { $moves }; still to come: { $left }.
referee-forecast = The score would then be:
referee-scores = Final score:
verdict-best = best
verdict-slower = slower
verdict-illegal = illegal
verdict-later = wins { $moves } moves later
verdict-sooner = loses { $moves } moves sooner

table-intro = Cards: { $cards }. Turned by a move: { $flip }. A position gives the colours of the
    leaders, cards 1 to { $leaders }, with B for blue and R for red.
table-key = Each position is won or lost for the player who is to move; { $won } of the { $all } are
    won. Beside it stand the number of moves that best play lasts, and every best leader.

games-optimal = Cards: { $cards }. Turned by a move: { $flip }. Best games in all: { $total }.
games-all = Cards: { $cards }. Turned by a move: { $flip }. Games in all: { $total }.
games-cut = Listed here: the first { $listed }.
games-key = Each game gives its leaders in turn, and then how often each of cards 1 to { $leaders }
    leads.

graph-optimal = Best play on { $cards } cards: { $positions } positions and { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }. A position shows cards 1 to { $leaders }, which can lead. Each arrow starts at the number of
    its leader.
graph-all = Every move on { $cards } cards: { $positions } positions and { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }. A position shows cards 1 to { $leaders }, which can lead. Each arrow starts at the number of
    its leader.
graph-won = won for the player to move
graph-lost = lost for the player to move
graph-best = best play
graph-key-dot = Double frame: won for the player to move. In brackets: moves left. Heavy arrows:
    best play.

rules-lay-blue = { $start ->
    [same] Lay cards 1 to { $cards } in a row from the left, all blue. Two players take turns.
   *[other] Lay cards 1 to { $cards } in a row from the left, as { $start }. Two players take turns.
}

## Further questions, and the steps of the proofs.

ask-length = How many moves does best play last?
ask-shortest = How few moves can a game have?
ask-longest = How many moves can a game have at most?
reason-marked = The key cards are marked with a cross.
reason-odd-blue = Here card 1 is odd. One lead of it turns just the first { $flip } cards red, so
    the pattern starts again after them. The odd leaders are { $cards }.
reason-odd-more = Going on along the row gives { $cards }.
column-start = Starts
column-turned-by = Turned by
column-times = Leads
times-odd = odd
times-even = even
reason-shortest-title = The shortest game.
reason-shortest = A card that leads an odd number of times leads at least once, so no game is
    shorter than { $moves }. Always taking the leftmost blue card makes each of those lead just
    once, and no other. So there is a game of that length.
working-key = The table has every position that play can reach. Each move is followed by the
    position that it leaves, and how long that lasts. The best are bold.
working-too-long = There are too many positions to show here, so this result rests on a computer
    search through all of them.
column-options = Its moves
by-search = by computer search
search-heading = Found by computer
search-intro = These figures come from a search through the positions, and are not proved here.
graph-tile = Row { $row } of { $rows }, column { $column } of { $columns }. Cut along any dashed
    line, and glue this piece over the one before it.
