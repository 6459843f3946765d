sheet-name = Name:
sheet-date = Date:
sheet-id = Sheet { $id }
key-marking = Marking table
key-level = Level { $level }
key-is = key { $key }

## A spectator's answer under a small card: seven letters at most.

said-0 = no
said-1 = yes
said-2 = ringed

## Beside a row of cards, and before a line to write on.

row-start = start
row-before = before
row-after = after
row-turn = choose card { $card }
row-lead = { $player } leads { $card }
blank-sum = Sum:
blank-number = Number:
blank-binary = In binary:
blank-wrong = Misprint:
blank-right = It should be:
blank-lie = The lie is about card:
blank-card = Card:
blank-shortest = Fewest moves:
blank-longest = Most moves:

## What a screen reader says of a figure.

figure-cards = Four mystery cards with their numbers.
figure-card = One mystery card with its numbers.
figure-keys = Mystery cards, each with its key.
figure-positions = Positions, each won, lost or left blank.

## Each kind of question has a title, a -prompt, a short -answer for the marking table, and its
## -working.

mystery-rules = The first number on each card is its key. The keys double: 1, 2, 4, 8 and so on.
    Every number is a sum of different keys, and it is printed on just the cards with those keys.
mystery-example = { $number } is on cards { $on }. Add their keys: { $sum } = { $number }.

mystery-number = Find the number
mystery-number-prompt = A friend’s number is on cards { $on }, and on no other. What is the number?
mystery-number-answer = { $number }
mystery-number-working = The keys of cards { $on } add up to { $sum } = { $number }.

mystery-cards = Find the cards
mystery-cards-prompt = Write { $number } as a sum of different keys. Tick the cards that show it.
mystery-cards-answer = cards { $on }
mystery-cards-working = { $number } = { $sum }.

mystery-binary = Write it in binary
mystery-binary-prompt = Write { $number } as a sum of different keys. Then write it in binary: from
    the largest key in the sum down to 1, put 1 for a key that is used and 0 for one that is not.
mystery-binary-answer = { $binary }
mystery-binary-working = { $number } = { $sum }.

mystery-gaps = Fill the gaps
mystery-gaps-prompt = This is the card with the key { $key }, from a set that goes up to { $max }.
    Write in the missing numbers.
mystery-gaps-answer = { $missing }
mystery-gaps-working = { $key ->
    [1] The card has every odd number.
   *[other] From { $key } on, the card takes numbers in runs of { $key } and skips as many.
}

mystery-misprint = Spot the misprint
mystery-misprint-prompt = One number on this card, which has the key { $key }, is wrong. Which one?
    What should stand there?
mystery-misprint-answer = { $wrong } → { $right }
mystery-misprint-working = { $wrong } ({ $wrong_sum }) does not use the key { $key }, but { $right }
    ({ $right_sum }) does.

mystery-range = How many cards?
mystery-range-prompt = What is the smallest number of these cards that does the trick for every
    number from 1 to { $max }? Show why.
mystery-range-answer = { $cards } cards
mystery-range-working = { $fewer } cards reach only { $fewer_reach }. { $cards } cards reach
    { $reach }, which covers { $max }.

mystery-fibonacci = Fibonacci cards
mystery-fibonacci-prompt = In this set each key is the sum of the two before it, and no number is on
    two neighbouring cards. Write { $number } as a sum of different keys, no two of them neighbours,
    and tick its cards.
mystery-fibonacci-answer = cards { $on }
mystery-fibonacci-working = Take the largest key that fits each time: { $number } = { $sum }.

mystery-ternary = Cards that count in threes
mystery-ternary-prompt = In this set the keys are { $keys }. Where a number has a ring, that card’s
    key counts twice. Which number gives these answers?
mystery-ternary-answer = { $number }
mystery-ternary-working = { $sum } = { $number }.

mystery-lie = Catch the lie
mystery-lie-prompt = With true answers, each letter is on an even number of “yes” cards. One of
    these answers is a lie. Find the letters with an odd count: the card with just those letters is
    the lie. Put it right, then add the keys.
mystery-lie-answer = card { $lie }; { $number }
mystery-lie-working = The count is odd for { $odd }, which names card { $lie }. With that answer
    changed, { $sum } = { $number }.

mystery-why = Why it works
mystery-why-prompt = (a) Add up the keys below { $key }: { $smaller }. (b) Explain why a sum of
    different keys that makes { $number } must use { $key }. (c) What is left? Go on, and explain
    why there is only one such sum.
mystery-why-answer = (a) { $smaller_total } (c) { $rest }
mystery-why-working = (b) The smaller keys reach only { $smaller_total }, and the next key is too
    large for { $number }. (c) The same holds for what is left at each step, so every choice is
    forced: { $sum }.

flip-value = Read from the right, the cards are worth 1, 2, 4, 8 and so on. A row’s value is the sum
    for its face-down cards. The game ends when all are face up.
flip-example = The row 101 has the value 4 + 1 = 5. A pointer marks each chosen card.

flip-moves = Make the moves
flip-moves-prompt = Choose cards { $moves }, in that order. Write each new row and its value.
flip-moves-answer = { $values }
flip-moves-working = From { $start }, cards { $moves } give the rows { $rows }.

flip-card = Which card?
flip-card-prompt = One move turned the first row into the second. Which card was chosen?
flip-card-answer = card { $card }
flip-card-working = From { $before } to { $after }, it is the leftmost card that changed.

flip-follow = Can it follow?
flip-follow-prompt = Can one move turn the first row into the second? Say how, or why not.
flip-follow-answer = { $reason ->
    [legal] yes, card { $card }
   *[other] no
}
flip-follow-working = { $reason ->
    [legal] Choosing card { $card } turns { $before } into { $after }.
    [face-up] Card { $card } of { $before } is face up and cannot be chosen. The value would rise
        from { $from } to { $to }.
   *[too-many] { $before } and { $after } differ in three cards, and a move turns at most two.
}

flip-gaps = Fill the gaps
flip-gaps-prompt = Each row follows from the one above it by one move. Fill in the empty cards.
flip-gaps-answer = { $missing }
flip-gaps-working = The cards chosen are { $moves }. No other rows fit.

flip-extremes = Shortest and longest
flip-extremes-prompt = Play from this row to the end. What are the fewest moves that a game can
    take, and the most?
flip-extremes-answer = { $shortest } and { $longest }
flip-extremes-working = From { $start }, always choosing the leftmost card is shortest
    ({ $shortest_game }), and the rightmost is longest ({ $longest_game }). Other games may be as
    short or as long.

flip-proof = Prove that the game ends
flip-proof-prompt = In a row of { $cards } cards, card { $card } is worth { $worth } and its right
    neighbour { $neighbour }. Card { $card } is chosen. By how much does the value fall if the
    neighbour was (a) face down, (b) face up? (c) Explain why every move lowers the value, and why
    every game must end.
flip-proof-answer = (a) { $drop_down } (b) { $drop_up }
flip-proof-working = { $worth } + { $neighbour } and { $worth } − { $neighbour }. (c) A neighbour is
    worth only half of the chosen card, so the value always falls. It is a whole number and cannot
    go below 0.

flipflop-rules = Cards are blue (B) on one side and red (R) on the other. { player-first } and
    { player-second } take turns, and { player-first } starts. A move picks a blue card, the leader,
    and turns it and the next two cards over, so the last two cards cannot lead.
flipflop-example = After these { $moves } moves { player-second } cannot move. { player-first } wins
    and scores { $first }; { player-second } scores { $second }.

flipflop-legal = List the moves
flipflop-legal-prompt = Which cards can lead the next move? List them all.
flipflop-legal-answer = cards { $leaders }
flipflop-legal-working = In { $row }, these are the blue ones among cards 1 to { $last_leader }.

flipflop-table = Won or lost?
flipflop-table-prompt = With { $cards } cards, only the first { $leaders } matter. A position is won
    for the player to move if some move leads to a lost one; otherwise it is lost. Complete the
    table, working down each column.
flipflop-table-answer = won: { $won }
flipflop-table-working = The other blanks are lost: { $lost }.

flipflop-winner = Who wins?
flipflop-winner-prompt = { player-first } is to move. Who wins? Play it out.
flipflop-winner-answer = { $winner ->
    [first] { player-first }
   *[second] { player-second }
}
flipflop-winner-working = One game from { $row } has the leaders { $game }. Every other game has the
    same winner.

flipflop-scores = The scores
flipflop-scores-prompt = { player-first } starts from this row, and both play their best. How many
    moves are made, and what does each player score?
flipflop-scores-answer = { $moves } moves; { player-first } { $first }, { player-second }
    { $second }
flipflop-scores-working = One best game from { $row } has the leaders { $game }.

flipflop-fastest = The fastest win
flipflop-fastest-prompt = { player-first } is to move and will win, while { player-second } holds
    out as long as possible. Which first move wins fastest? How many moves does the game then have
    in all?
flipflop-fastest-answer = lead { $leaders }; length { $moves }
flipflop-fastest-working = No other first move is as fast. One best game from { $row } has the
    leaders { $game }.

flipflop-invariant = Find the invariant
flipflop-invariant-prompt = (a) Choose some of cards 1 to { $leaders } so that any three
    neighbouring cards of the whole row include exactly one that you chose. Every move then turns
    just one of them. (b) How many of them are blue now, and how many at the end?
    (c) { player-first } is to move. Who wins, and why?
flipflop-invariant-answer = cards { $cards }; { $winner ->
    [first] { player-first }
   *[second] { player-second }
}
flipflop-invariant-working = Blue now: { $blue }; at the end: 0. Each move changes that count by
    one, so { $winner ->
        [first] every game has an odd number of moves.
       *[second] every game has an even number of moves.
    }
