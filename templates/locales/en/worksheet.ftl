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

## Beside a row of cards.

row-start = start
row-before = before
row-after = after
row-turn = choose card { $card }
row-lead = { $player } chooses { $card }

## What a screen reader says of a figure.

figure-card = One mystery card with its numbers.
figure-keys = Mystery cards, each with its key.
figure-positions = Positions, each won, lost or left blank.

## Each kind of question of edition 1 has its title, its short -answer for the marking table, and
## its -working here. The rest of its words are in sheets.ftl.

mystery-number = Find the number
mystery-number-answer = { $number }
mystery-number-working = The keys of cards { $on } add up to { $sum } = { $number }.

mystery-cards = Find the cards
mystery-cards-answer = cards { $on }
mystery-cards-working = { $number } = { $sum }.

mystery-binary = Write it in binary
mystery-binary-answer = { $binary }
mystery-binary-working = { $number } = { $sum }.

mystery-gaps = Fill the gaps
mystery-gaps-answer = { $missing }
mystery-gaps-working = { $key ->
    [1] The card has every odd number.
   *[other] From { $key } on, the card has { $key } numbers in a row, skips { $key }, and so on.
}

mystery-misprint = Spot the misprint
mystery-misprint-answer = { $wrong } → { $right }
mystery-misprint-working = The sum for { $wrong } ({ $wrong_sum }) lacks the key { $key }. The sum
    for { $right } ({ $right_sum }) has it.

mystery-range = How many cards?
mystery-range-answer = { $cards } cards; { $reach }
mystery-range-working = { $fewer } cards reach only { $fewer_reach }. { $cards } cards reach
    { $reach }, which covers { $max }.

mystery-fibonacci = Fibonacci cards
mystery-fibonacci-answer = cards { $on }
mystery-fibonacci-working = Take the largest key that fits each time: { $number } = { $sum }.

mystery-ternary = Cards that count in threes
mystery-ternary-answer = { $number }
mystery-ternary-working = { $sum } = { $number }.

mystery-lie = Catch the lie
mystery-lie-answer = card { $lie }; { $number }
mystery-lie-working = The count is odd for { $odd }, which names card { $lie }. With that answer
    changed, { $sum } = { $number }.

mystery-why = Why it works
mystery-why-answer = (a) { $smaller_total } (c) { $rest }
mystery-why-working = { part-must-1 } { part-must-2 } { part-unique-1 }

flip-moves = Make the moves
flip-moves-answer = { $rows }; { $values }
flip-moves-working = From { $start }, cards { $moves } give the rows { $rows }.

flip-card = Which card?
flip-card-answer = card { $card }
flip-card-working = From { $before } to { $after }, it is the leftmost card that changed.

flip-follow = Can it follow?
flip-follow-answer = { $reason ->
    [legal] yes, card { $card }
    [face-up] no, card { $card } is face up
   *[too-many] no, three cards change
}
flip-follow-working = { $reason ->
    [legal] Choosing card { $card } turns { $before } into { $after }.
    [face-up] Card { $card } of { $before } is face up and cannot be chosen. The value would rise
        from { $from } to { $to }.
   *[too-many] { $before } and { $after } differ in three cards, and a move turns at most two.
}

flip-gaps = Fill in the rows
flip-gaps-answer = { $missing }
flip-gaps-working = The cards chosen are { $moves }. In any other order, one of them would be face
    up when its turn came.

flip-extremes = Shortest and longest
flip-extremes-answer = { $shortest } and { $longest }
flip-extremes-working = { flip-finish-working } For the longest, count each face-down card as its
    place from the right: { $places } = { $longest }. Every move lowers that by at least 1, and
    choosing the rightmost face-down card lowers it by just 1.

flip-proof = Prove that the game ends
flip-proof-answer = (a) { $drop_down } (b) { $drop_up }
flip-proof-working = (a) { $worth } + { $neighbour }. (b) { $worth } − { $neighbour }. (c)
    { part-ends-1 } { part-ends-2 }

flipflop-legal = Find the moves
flipflop-legal-answer = cards { $leaders }
flipflop-legal-working = These are the blue ones among cards 1 to { $last_leader }. The last two
    cards can never be chosen.

flipflop-table = Won or lost?
flipflop-table-answer = won: { $won }
flipflop-table-working = A won position has a move to a lost one: { $wins }. From { $lost }, every
    move leads to a won one.

flipflop-winner = Who wins?
flipflop-winner-answer = { part-winner-answer }; { $moves } moves
flipflop-winner-working = The cards chosen are { $game }. { part-winner-answer } makes the last
    move, and so wins.

flipflop-scores = The scores
flipflop-scores-answer = { $moves } moves; { player-first } { $first }, { player-second }
    { $second }
flipflop-scores-working = Each first card → the number of moves, with best play after it:
    { $options }. { $winner ->
        [first] { player-first } wins, and so takes the shortest.
       *[second] { player-first } loses, and so takes the longest.
    }

flipflop-fastest = The fastest win
flipflop-fastest-answer = card { $leaders }; { $moves } moves
flipflop-fastest-working = Each first card → the number of moves, with best play after it:
    { $options }. So no other card wins as fast.

flipflop-invariant = Find the invariant
flipflop-invariant-answer = cards { $cards }; { $winner ->
    [first] { player-first }
   *[second] { player-second }
}
flipflop-invariant-working = Blue now: { $blue }. { part-winner-why-1 } { part-winner-why-2 }
