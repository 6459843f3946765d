## The worksheet topic "nim". Its messages are named as those in sheets.ftl are.

nim-title = Turtles and Nim
rules-of-nim = { rules-of-flipflop }
row-key = key { $key }
row-turtles = turn { LIST($cards, last: "and") }
spoken-turtles = Cards { $cards } down to 1, from the left.
spoken-count = Count: { $count }.

nim-step-sides = The cards are blue ({ initial-B }) on one side and red ({ initial-R }) on the
    other. They are numbered from the right.
nim-step-move = Turn a blue card over. If you like, also turn one card of either colour to its
    right.
nim-step-end = Take turns. Whoever makes all the cards red wins.
nim-step-count = Each binary card shows some numbers, and the smallest is its key. On each, count
    the numbers that are blue in the row.
nim-step-safe = A row is safe if every count is even. Always leave a safe row, and the last move is
    yours: you win.
nim-step-find = To make a row safe, change just the odd counts. Start with a blue card that is on
    the largest odd key.
nim-step-sum = The keys with odd counts add up to the nim sum: binary addition without carrying. The
    last move wins, so leave a safe row, with nim sum 0.
nim-in-brief = In turns, turn over a blue card, and if you like one more to its right. The last move
    wins. A row is safe to leave if each binary card shows an even count of its blue numbers.
nim-example-1 = Cards { LIST($numbers, last: "and") } are blue. The counts are odd for keys
    { LIST($odd, last: "and") }, so the row is not safe. Turning { LIST($win, last: "and") } makes
    it safe.
nim-example-2 = Only the count for key { $odd } is odd. Cards { LIST($win, last: "and") } differ in
    just that key, so turning both makes the row safe.
nim-example-3 = In binary, cards { LIST($numbers, last: "and") } are { LIST($binary, last: "and") }.
    Their nim sum is { $sum_binary }, which is { $nim_sum }. Turning { LIST($win, last: "and") }
    adds just that, and leaves 0.

## The kinds of question.

nim-moves = { flipflop-moves }
nim-moves-about = Play given moves of turtles
nim-moves-stem = Make these two moves.
nim-moves-hint = A red card turns blue.
nim-moves-answer = { $rows }
nim-moves-working = Only the named cards change colour.

nim-follow = Is it a move?
nim-follow-about = Tell a move from a cheat
nim-follow-stem = { player-second } says that one move did this.
nim-follow-hint = Which cards changed?
nim-follow-answer = { part-follows-answer }
nim-follow-working = { part-turtle-follows-why-1 }

nim-choices = Count the moves
nim-choices-about = Count the moves that a row allows
nim-choices-stem = It is your turn.
nim-choices-hint = A blue card can also turn alone.
nim-choices-answer = { $leftmost }; { $choices }
nim-choices-working = A blue card turns alone, or with any smaller number. So it has as many moves
    as its number: { $terms } = { $choices }.

nim-safe = Safe or not?
nim-safe-about = Test a row with the binary cards
nim-safe-stem = You have just left this row.
nim-safe-hint = Ring the numbers under blue cards.
nim-safe-answer = { $counts }; { part-safe-answer }
nim-safe-working = { $nim_sum ->
    [0] Every count is even.
   *[other] Keys with an odd count: { $odd }.
}

nim-missing = The missing turtle
nim-missing-about = Complete a safe row
nim-missing-stem = One more blue card would make this row safe.
nim-missing-hint = Add the keys with odd counts.
nim-missing-answer = { $counts }; { part-missing-turtle-answer }
nim-missing-working = Just one number is on the odd binary cards alone: the sum of their keys,
    { $odd_sum }.

nim-win = The winning move
nim-win-about = Find the only winning move
nim-win-stem = It is your turn, and just one move leaves a safe row.
nim-win-hint = Every odd count must change.
nim-win-answer = { $counts }; { part-turtle-move-answer }
nim-win-working = Keys with an odd count: { $odd }. Turning { LIST($win, last: "and") } changes
    those, and leaves the others even.

nim-sum = The nim sum
nim-sum-about = Add without carrying, and find every winning move
nim-sum-stem = It is your turn, and several moves win.
nim-sum-hint = Add the nim sum to each blue number, without carrying.
nim-sum-answer = { $nim_sum }; { $wins }
nim-sum-working = The sum is { $sum_binary }. A blue number that gets smaller when this is added is
    turned, with the card that it becomes.

nim-why = No way back
nim-why-about = Explain why every move spoils a safe row
nim-why-stem = This row is safe. { player-second } turns { LIST($turn, last: "and") }.
nim-why-hint = Can two numbers be on just the same binary cards?
nim-why-answer = { $odd }
nim-why-working = { part-spoils-1 } { part-spoils-2 }

nim-values = Another game
nim-values-about = Work out the nim values of another game
nim-values-stem = Now a move turns a blue card and the card { LIST($distances, last: "or") } places
    to its right. It reaches the values there, and its own is the least of 0, 1, 2, … that it does
    not reach.
nim-values-hint = Work from the right.
nim-values-answer = { $reached }; { $found_values }
nim-values-working = Each value is the least that is missing among those of the cards
    { LIST($distances, last: "and") } places to the right.

## The parts of questions.

part-leftmost-moves = How many moves start with the leftmost blue card?
part-leftmost-moves-answer = { $leftmost }
part-all-moves = How many moves are there in all?
part-all-moves-answer = { $choices }
part-turtle-follows-why = { part-follows-why }
part-turtle-follows-why-1 = { $reason ->
    [legal] Card { $card } was blue, and one more card to its right turned.
    [red] The leftmost card that changed, { $card }, was red.
   *[too-many] Three cards changed, and a move turns at most two.
}
part-counts = Write each count in its box.
part-counts-answer = { $counts }
part-safe = Is the row safe?
part-safe-answer = { $nim_sum ->
    [0] yes
   *[other] no
}
part-missing-turtle = Which card is it?
part-missing-turtle-answer = card { $nim_sum }
part-turtle-move = What do you turn?
part-turtle-move-answer = { $win_cards ->
    [1] card { $win } alone
   *[other] cards { LIST($win, last: "and") }
}
part-odd-keys = Which keys now have odd counts?
part-odd-keys-answer = { $odd }
part-spoils = Why does no move from a safe row leave it safe?
part-spoils-1 = Turning a card changes by 1 the count of each binary card that shows it.
part-spoils-2 = Every number is on some binary card, and no two are on just the same ones. So some
    count turns odd.
part-in-binary = The blue numbers in binary:
part-in-binary-answer = { $binary }
part-nim-sum = Their nim sum, in decimal:
part-nim-sum-answer = { $nim_sum }
part-turtle-moves = Every winning move:
part-turtle-moves-answer = { $wins }
part-reached = Which values can card { $next } reach?
part-reached-answer = { $reached }
part-further-values = Fill in the values of cards { LIST($asked, last: "and") }.
part-further-values-answer = { $found_values }

## The lesson. Its messages are named as those in lesson.ftl are.

walk-turtles = Example: two moves
walk-turtles-start = Cards { LIST($numbers, last: "and") } are blue. A move starts with one of them.
walk-turtles-step = { $turn_cards ->
    [1] Turn card { $turn } alone. It was blue, and is now red.
   *[other] Turn cards { LIST($turn, last: "and") }. The left one must be blue.
}
walk-turtles-end = A red card can turn blue again, but only with a larger number.
walk-balance = Example: the winning move
walk-balance-start = Cards { LIST($numbers, last: "and") } are blue. Count them on each binary card.
walk-balance-step = The card with key { $key } shows { $count } of them. That is { $parity ->
        [odd] odd.
       *[even] even.
    }
walk-balance-sum = Keys with an odd count: { $odd }. Which move changes just those?
walk-balance-end = Turn { LIST($turn, last: "and") }. Now every count is even: the row is safe.
walk-nim-sum = Example: the nim sum
walk-nim-sum-start = Cards { LIST($numbers, last: "and") } are blue. Write them in binary.
walk-nim-sum-step = { $parity ->
    [odd] The column for { $key } has an odd count of 1s, so write 1. Carry nothing.
   *[even] The column for { $key } has an even count of 1s, so write 0. Carry nothing.
}
walk-nim-sum-sum = The nim sum is { $nim_sum }. Which move adds just that?
walk-nim-sum-end = Turn { LIST($turn, last: "and") }. Their nim sum is { $nim_sum } too, so 0 is
    left.

nim-idea = Here skill decides, and the skill is binary. Every move spoils a safe row, and every
    spoilt row can be made safe again. The last row, all red, is safe. So whoever leaves a safe row
    once can do so to the end.
nim-hook = Turn a blue card, and if you like one more to its right. Whoever makes them all red wins.
    You may start!
nim-reveal = The secret is on these binary cards. I always left an even count of blue numbers on
    each.
nim-pairs = Lay out { $cards } cards, with card 1 at the right. One of you chooses their colours,
    and the other chooses who starts. Play, and then swap.
nim-reason = No two numbers are on just the same binary cards. So every move makes some count odd,
    and you can always make them all even again.
nim-aim-1 = play turtles, and write down its rows
nim-aim-2 = test a row with the binary cards
nim-aim-3 = find a move that leaves a safe row
nim-aim-4 = explain why the strategy never fails
nim-aim-5 = add in binary without carrying
nim-script-1 = Stand the { $cards } large cards in a row, all blue, with card 1 at the right. Show
    the challenge, and politely let the class start.
nim-script-2 = Keep the binary cards, with the keys { LIST($keys, last: "and") }, in your hand.
    After each of their moves, count the blue numbers on each. Choose a blue card on the largest key
    with an odd count.
nim-script-3 = Turn it. Add the keys whose counts are odd now, and turn that card too, if there are
    any. If they open with { LIST($opening, last: "and") }, keys { LIST($odd, last: "and") } are
    odd, and you turn { LIST($reply, last: "and") }. Practise this beforehand.
nim-script-4 = Win twice more. Then ask: “You had { $choices } first moves to choose from. Why does
    none of them help?” Show the next slide.
nim-ask-1 = Just two cards are blue. Who wins?
nim-ask-1-answer = The player to move, who turns both.
nim-ask-2 = Why did I let you start?
nim-ask-2-answer = The blue row is safe already: each binary card shows { $each } of its numbers.
nim-ask-3 = Could a game go on for ever?
nim-ask-3-answer = No. Every move lowers the total of the blue numbers.
nim-ask-4 = Why can a spoilt row always be made safe?
nim-ask-4-answer = Some blue card is on the largest odd key. The number that differs from it in just
    the odd keys is smaller, so it lies to the right, or is 0 and needs no card.
nim-ask-5 = How many of the { $rows } rows are safe?
nim-ask-5-answer = { $safe_rows }. Colour the other cards as you like, and just one colouring of
    cards { LIST($keys, last: "and") } makes every count even.
nim-mistake-1 = Starting with a red card, or turning one to the left. Of two cards, the larger
    number must be blue.
nim-mistake-2 = Numbering from the left. Put a finger on card 1, at the right, before each count.
nim-mistake-3 = Taking 0 for odd, or a safe row for a win of the player to move. It is safe for the
    one who left it.
nim-mistake-4 = Carrying in the nim sum. Each column stands alone: two 1s cancel.
nim-support = Start with cards 3, 2 and 1 alone, and find the reply to each move. Ring the numbers
    before counting.
nim-extension-1 = Find every safe row with just three blue cards. (There are { $safe_triples }.)
nim-extension-2 = Try blue rows of up to { $last_tried } cards. When should you let the other player
    start? (With { LIST($safe_lengths, last: "or") } cards.)
nim-extension-3 = How do you win with { $long_row } blue cards? (Their nim sum is { $long_sum }, so
    turn that card alone.)
nim-computing = The { $safe_rows } safe rows of { $cards } cards are a code that repairs itself. If
    one card is turned by mistake, the odd keys add up to its number. Computer memory uses this
    Hamming code to mend a damaged bit.
