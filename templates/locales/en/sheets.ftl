## Around the questions.

purpose-homework = Homework
purpose-test = Test
sheet-version = Version { $letter }
sheet-score = Score
sheet-marks = The number in square brackets is the marks for that part.
sheet-hint = Hint:
sheet-extension = Extension: { $title }
sheet-extra = Question
row-cards = card
row-worths = worth
game-shortest = A shortest game
game-longest = A longest game

## The key.

key-seed = Seed: { $seed }.
key-seed-open = Keep it from the pupils: it makes these sheets again, and any homework or test that
    shares it.
key-seed-sealed = Keep it from the pupils. A sheet’s ID brings it back only with this seed.
key-total = { $marks ->
    [one] 1 mark
   *[other] { $marks } marks
}
key-pupils = Given to: { $names }
key-each = 1 each, { $marks } in all
key-step = 1 mark for:
key-working = Working:
key-answer = Answer:
column-marks = Marks

## The list of kinds.

kinds-title = Kinds of question
kinds-how = Choose kinds by name, each with a count if you like: mystery-binary:10,flip-moves:2
column-kind = Kind
column-levels = Levels
column-task = The pupil’s task

## Only for screen readers.

spoken-digits = { $digits } binary digits, from the left.
spoken-worths = Their place values: { $worths }.
spoken-marked-digit = Digit { $place } is marked.
spoken-dots = { $dots ->
    [one] 1 dot
   *[other] { $dots } dots
}
spoken-room = Empty rows follow, for the moves.

## The rules, as numbered steps. Each level picks its own; -in-brief is all that mixed homework has
## room for. Each level has its own -example.

rules-of-binary = How binary works
rules-of-mystery = How the trick works
rules-of-flip = How to play
rules-of-flipflop = How to play, for two players

binary-step-cards = The card on the right has 1 dot. Each card to its left has twice as many.
binary-step-dots = Count only the dots that you can see. They make a number.
binary-step-digits = Write 1 for a card that shows its dots, and 0 for one that does not. That is
    binary!
binary-step-boxes = Without cards, each box is worth 1, 2, 4, 8, … from the right. Add up the
    boxes with a 1.
binary-step-bits = A binary number has only the digits 0 and 1. Each digit is called a bit.
binary-step-places = From the right, the places are worth 1, 2, 4, 8, … Each is twice the one
    before.
binary-step-read = To read a binary number, add up the places that hold a 1.
binary-step-write = To write one, take away the largest place that fits, and go on with what is
    left.
binary-step-add = Add in columns from the right. 1 + 1 is 0, carry 1; and 1 + 1 + 1 is 1, carry 1.
binary-step-shift = A shift moves every digit left or right. Digits drop off one end, and 0s fill
    the other.
binary-step-hex = Hexadecimal has one digit for every four bits: 0 to 9, and then A to F for 10
    to 15. From the right, its places are worth 1, 16, 256, …
binary-in-brief = From the right, the places are worth 1, 2, 4, 8, … Add up those that hold a 1.
binary-example-1 = You can see { $terms } = { $number } dots. So { $number } is { $binary } in
    binary.
binary-example-2 = { $number } = { $terms }. Those places get a 1 and the others a 0, so
    { $number } is { $binary } in binary.
binary-example-3 = The carries stand above the columns. As a check, { $sum } = { $number }, and
    { $terms } = { $number } too. In hexadecimal that is { $hex }.

mystery-step-trick = This trick reads minds! A friend picks a number, and says which cards show it.
mystery-step-keys = The first number on a card is its key. The keys double: 1, 2, 4, 8 and so on.
mystery-step-add = Add the keys of the cards that show the number. The total is your friend’s
    number.
mystery-step-binary = Write 1 for “yes” and 0 for “no”, largest key first: that is the number in
    binary.
mystery-step-sums = Each number is on just the cards whose keys add up to it. So adding them reveals
    it.
mystery-step-other-keys = Other keys work too, as long as each number has only one allowed sum.
mystery-in-brief = A friend says which cards show a secret number. Each card’s first number is its
    key: 1, 2, 4, 8, … Add the keys of those cards to find the number.
mystery-example-1 = Your friend’s number is on cards { LIST($on, last: "and") }. Add their keys:
    { $sum } = { $number }. The number is { $number }!
mystery-example-2 = The number is on cards { LIST($on, last: "and") }, so it is { $sum } =
    { $number }. From card 4 down to card 1, the answers give { $binary }.
mystery-example-3 = To place { $number }, keep taking the largest key that fits: { $terms }. So it
    is printed on cards { LIST($on, last: "and") }, and in binary it is { $binary }.

flip-step-sides = Cards lie in a row. A 1 is a face-down card, and a 0 is a face-up card.
flip-step-choose = To make a move, choose a face-down card.
flip-step-turn = Turn it over, and the card to its right too, if there is one. Play until all are
    face up.
flip-step-count = Above each card is its worth. Add what the face-down cards are worth: that is the
    row’s value.
flip-step-move = In a move, choose a face-down card. Turn it over, and the card to its right too, if
    there is one. The game ends when all cards are face up.
flip-step-value = From the right, the cards are worth 1, 2, 4, 8, … A row’s value is the sum for its
    face-down cards.
flip-step-end = So a row is a binary number. Watch what each move does to it.
flip-step-measure = To prove something about every game, measure the row and ask what one move can
    do to that measure.
flip-in-brief = A 1 is face down and a 0 face up. In a move, turn up a face-down card, and turn over
    the next card to its right, if there is one. From the right, the 1s are worth 1, 2, 4, …
flip-example-1 = The first row has the value { $terms }, which is 5. A pointer shows the card that
    was chosen. After two moves, all cards are face up.
flip-example-2 = The first row has the value { $terms }, which is 11. A frame shows the cards that
    were turned. In the first move, card 2 turns face down.
flip-example-3 = The values are { $values }. The numbers of face-down cards are 3, 3 and 2, which is
    another measure. Card 4 has no card on its right, and turns alone.

flipflop-step-sides = Each card is blue ({ initial-B }) on one side and red ({ initial-R }) on the
    other. { player-first } starts, then { player-second }, in turns.
flipflop-step-choose = To make a move, choose a blue card. It must have at least two cards to its
    right.
flipflop-step-turn = Turn over that card and the next two. Blue becomes red, and red becomes blue.
flipflop-step-move = In a move, choose a blue card and turn over three cards: it and the next two to
    its right. The last two cards can never be chosen.
flipflop-step-end = Whoever cannot move loses the game.
flipflop-step-best = In best play, the winner wins as fast as possible and the loser holds out as
    long as possible.
flipflop-step-invariant = An invariant is something that every move keeps, or changes in the same
    way. It can name the winner without any play.
flipflop-in-brief = In turns, choose a blue card ({ initial-B }) and turn it over, with the next
    two. The last two cards cannot be chosen. Whoever cannot move loses.
flipflop-example-1 = A pointer shows the card that was chosen. In the end, cards 1 and 2 are red.
    { player-second } cannot move, so { player-first } wins.
flipflop-example-2 = Each player has only one move. Then cards 1 and 2 are red, and
    { player-first } cannot move. { player-second } wins in 2 moves.
flipflop-example-3 = { player-first } wins at once with card 1. Card 2 would win too, but only after
    3 moves. So card 1 is best play.

## Each kind of question has a -stem, which stands before its parts, a -hint for practice sheets,
## and a line -about it for the list of kinds. One that edition 1 lacks has its title, its short
## -answer and its -working here too.

binary-dots = Count the dots
binary-dots-about = Read a number from dot cards
binary-dots-stem = Some of these cards show their dots.
binary-dots-hint = Count card by card, then add.
binary-dots-answer = { $binary } = { $number }
binary-dots-working = { $terms } = { $number }.

binary-place = Change one digit
binary-place-about = Use place value to change one digit of a number
binary-place-stem = These digits make { $number }. Change the one at the pointer.
binary-place-hint = What is its place worth?
binary-place-answer = { $changed }
binary-place-working = Its place is worth { $worth }, and { $sum } = { $changed }.

binary-read = Read the number
binary-read-about = Turn a binary number into an ordinary one
binary-read-stem = Here is a number in binary.
binary-read-hint = A place with a 0 adds nothing.
binary-read-answer = { $number }
binary-read-working = { $terms } = { $number }.

binary-write = Write it in binary
binary-write-about = Turn an ordinary number into a binary one
binary-write-stem = Write { $number } as a sum of different numbers from 1, 2, 4, 8, …
binary-write-hint = Start with the largest that fits.
binary-write-answer = { $binary }
binary-write-working = Take the largest place that fits each time. Zeros at the left may be left
    out.

binary-count = Count on
binary-count-about = Count on in binary
binary-count-stem = Each row is 1 more than the row above it.
binary-count-hint = Find the 0 furthest to the right. It becomes 1, and all digits after it become
    0.
binary-count-answer = { $rows }
binary-count-working = These are the numbers { $values }.

binary-add = Add in binary
binary-add-about = Add two binary numbers, with carries
binary-add-stem = Add these two numbers.
binary-add-hint = Write each carry above the next column.
binary-add-answer = { $binary } = { $number }
binary-add-working = The carries stand above the columns. The total is { $terms } = { $number }.

binary-shift = Shift the digits
binary-shift-about = Shift a number, and say what that does
binary-shift-stem = Shift this number by { $places ->
        [one] one place
       *[other] { $places } places
    } to the { $direction ->
        [left] left
       *[right] right
    }.
binary-shift-hint = What happens to the worth of each 1?
binary-shift-answer = { $binary } = { $changed }
binary-shift-working = With each place, every 1 is worth { $direction ->
        [left] twice
       *[right] half
    } as much. From { $number } to { $changed } is a factor of { $factor }.

binary-hex = Hexadecimal
binary-hex-about = Write and read hexadecimal numbers
binary-hex-stem = Programmers write long binary numbers in hexadecimal.
binary-hex-hint = Take the bits four at a time.
binary-hex-answer = { $digits }; { $number }
binary-hex-working = (a) In fours, the bits are { $groups }. (b) { $sum } = { $number }.

binary-bits = How many bits?
binary-bits-about = Find how many binary digits a number needs
binary-bits-stem = You want to write { $number } in binary. Each digit is called a bit.
binary-bits-hint = Keep doubling until you pass it.
binary-bits-answer = { $bits } bits; { $reach }
binary-bits-working = { $fewer } bits reach only { $fewer_reach }. { $bits } bits reach { $reach }.

binary-message = A secret word
binary-message-about = Read a word in a letter code; ASCII at level 3
binary-message-stem = Each row is the number of one letter.
binary-message-hint = Read the word from the top down.
binary-message-answer = { $word }
binary-message-working = A is { $first }, and the other letters follow in order.

binary-negative = Numbers below zero
binary-negative-about = Read and write negative numbers in two’s complement
binary-negative-stem = Computers store negative numbers in eight bits by letting the leftmost bit be
    worth −128. The others are worth 64, 32, … as usual.
binary-negative-hint = For (b), how much must you add to −128?
binary-negative-answer = −{ $read }; { $binary }
binary-negative-working = (a) −128 + { $read_terms } = −{ $read }. (b) −128 + { $terms } =
    −{ $size }.

mystery-number-about = Find a number from the cards that show it
mystery-number-stem = Your friend looks for a secret number on each card, and says yes or no.
mystery-number-hint = Only “yes” counts.

mystery-cards-about = Find the cards that show a number
mystery-cards-stem = Write { $number } as a sum of different keys.
mystery-cards-hint = Start with the largest key that fits.

mystery-binary-about = Go from a number’s keys to its binary digits
mystery-binary-stem = Write { $number } as a sum of different keys. In binary, a key that you use
    gets a 1, and any other a 0.
mystery-binary-hint = { mystery-cards-hint }

mystery-gaps-about = Fill in the numbers that a card lacks
mystery-gaps-stem = These numbers follow each other on the card with the key { $key }.
mystery-gaps-hint = Look for the pattern.

mystery-misprint-about = Find the wrong number on a card
mystery-misprint-stem = These numbers follow each other on the card with the key { $key }, but one
    is a misprint.
mystery-misprint-hint = Where does the pattern break?

mystery-fibonacci-about = Place a number on Fibonacci cards
mystery-fibonacci-stem = In this set, each key is the sum of the two before it. Write { $number }
    as a sum of different keys, and never use two neighbours.
mystery-fibonacci-hint = Start with the largest key that fits.

mystery-ternary-about = Find a number from cards that count in threes
mystery-ternary-stem = On these cards, some numbers have a ring around them. If the secret number is
    ringed, that card’s key counts twice.
mystery-ternary-hint = Write such a key down twice.

mystery-range-about = Find how many cards a larger set needs
mystery-range-stem = You want to do the trick with every number from 1 to { $max }. The keys go on
    doubling.
mystery-range-hint = Add up the keys until you get there.

mystery-why-about = Explain why the trick always works
mystery-why-stem = Why can { $number } be made from different keys in only one way?
mystery-why-hint = Try to do without { $key }.

mystery-lie-about = Catch one lie with check cards
mystery-lie-stem = Some of these cards have no key, and all have letters. With true answers, each
    letter is on an even number of “yes” cards. But one answer is a lie.
mystery-lie-hint = The lie spoils just the letters of its own card.

mystery-count = Counting the numbers
mystery-count-about = Count the numbers on several cards at once
mystery-count-stem = A set of { $cards } cards, with the keys 1, 2, 4, …, covers the numbers 1 to
    { $max }.
mystery-count-hint = Each number is one list of yes and no.
mystery-count-answer = { $on_all }; { $on_exactly }
mystery-count-working = (b) { part-on-all-why-1 } (c) { part-on-exactly-answer }

flip-read = The value of a row
flip-read-about = Work out the value of a row
flip-read-stem = Find the value of this row.
flip-read-hint = Only the cards with a 1 count.
flip-read-answer = { $value }
flip-read-working = The face-up cards add nothing.

flip-card-about = Name the card that was chosen
flip-card-stem = One move turned the first row into the second.
flip-card-hint = Find the cards that changed.

flip-moves-about = Play given moves, and find each row’s value
flip-moves-stem = Choose cards { LIST($moves, last: "and") }, in that order.
flip-moves-hint = Copy the cards that do not turn.

flip-follow-about = Decide whether one row can follow another
flip-follow-stem = Someone says that one move turned the first row into the second.
flip-follow-hint = Which cards changed?

flip-gaps-about = Find the rows between given ones
flip-gaps-stem = One move leads from each row to the next.
flip-gaps-hint = Try each move in turn.

flip-finish = Finish fast
flip-finish-about = Finish a game in the fewest moves
flip-finish-stem = Turn all the cards face up, in as few moves as you can.
flip-finish-hint = Work from the left.
flip-finish-answer = { $shortest } moves
flip-finish-working = A shortest game always chooses the leftmost face-down card. No other move can
    turn that card up, so every game must choose it. As the order of moves does not change their
    result, the same goes for each later one.

flip-extremes-about = Find the shortest and the longest game
flip-extremes-stem = Play from this row to the end, twice.
flip-extremes-hint = Try choosing from the left, then from the right.

flip-proof-about = Prove that every game ends
flip-proof-stem = In a row of { $cards } cards, card { $card } is worth { $worth } and the next card
    { $neighbour }. You choose card { $card }.
flip-proof-hint = Which cards count before the move, and which after it?

flip-parity = Odd or even?
flip-parity-about = Argue from the number of face-down cards
flip-parity-stem = A game is played from this row to the end.
flip-parity-hint = What can one move do to the number of face-down cards?
flip-parity-answer = { $down }; { part-parity-answer }
flip-parity-working = { part-parity-why-1 } { part-parity-why-2 }

flip-weight = The longest game
flip-weight-about = Prove how long the longest game is
flip-weight-stem = From the right, give the cards the weights 1, 2, 3, 4, … A row weighs as much as
    its face-down cards together.
flip-weight-hint = A move can meet a face-up card, a face-down card, or the end of the row.
flip-weight-answer = { $weight }
flip-weight-working = (a) { $places } = { $weight }. (b) { part-lighter-1 } { part-lighter-2 } (c)
    { part-longest-game-1 } { part-longest-game-2 }

flipflop-legal-about = List the cards that can be chosen
flipflop-legal-stem = It is your turn, and the cards lie like this.
flipflop-legal-hint = Not every blue card will do.

flipflop-card = Which card?
flipflop-card-about = Name the card that was chosen
flipflop-card-stem = One move turned the first row into the second.
flipflop-card-hint = Find the three cards that changed.
flipflop-card-answer = card { $card }
flipflop-card-working = It is the leftmost of the three cards that changed.

flipflop-moves = Make the moves
flipflop-moves-about = Play given moves
flipflop-moves-stem = Choose cards { LIST($moves, last: "and") }, in that order.
flipflop-moves-hint = Copy the cards that do not turn.
flipflop-moves-answer = { $rows }
flipflop-moves-working = Each move turns the chosen card and the next two.

flipflop-winner-about = Play a game out, and name the winner
flipflop-winner-stem = { player-first } starts. Each player always chooses the leftmost card that is
    allowed.
flipflop-winner-hint = Who makes the last move?

flipflop-table-about = Complete a table of won and lost positions
flipflop-table-stem = The colours of the last two cards (–) do not matter. For the player to move, a
    position is won ({ initial-won }) if some move leads to a lost one. Otherwise it is lost
    ({ initial-lost }).
flipflop-table-hint = Work down the columns, from the left.

flipflop-fastest-about = Find the move that wins fastest
flipflop-fastest-stem = { player-first } starts and wants to win fast. { player-second } holds out
    as long as possible.
flipflop-fastest-hint = Look for a move that leaves { player-second } little choice.

flipflop-scores-about = Find the length and the scores of best play
flipflop-scores-stem = { player-first } starts, and both play their best: the winner hurries, and
    the loser holds out. They share 20 points. The loser gets 1 for each move of the game, and the
    winner gets the rest.
flipflop-scores-hint = First find out who wins.

flipflop-invariant-about = Name the winner of a long row by an invariant
flipflop-invariant-stem = { player-first } starts. This row is too long to try every game.
flipflop-invariant-hint = Begin with the last card that can be chosen.

flipflop-wide = Wider moves
flipflop-wide-about = Carry the invariant over to wider moves
flipflop-wide-stem = There are { $cards } cards, all blue. A move now turns { $width } neighbouring
    cards, of which the leftmost must be blue. { player-first } starts.
flipflop-wide-hint = Find cards of which every move turns exactly one.
flipflop-wide-answer = card { $last_leader }; { part-winner-answer }
flipflop-wide-working = { part-wide-why-1 } { part-wide-why-2 }

## The parts of questions. Each has what is asked, and then its -answer, or else the steps -1, -2 of
## an argument, which earn a mark each.

part-digits = Write 1 under each card with dots, and 0 under the others.
part-digits-answer = { $binary }
part-dots = How many dots can you see?
part-dots-answer = { $number }
part-changed = What do they make now?
part-changed-answer = { $changed }
part-terms = Write it as a sum:
part-terms-answer = { $terms }
part-number = What is the number?
part-number-answer = { $number }
part-split = { $number } =
part-split-answer = { $terms }
part-binary = Write { $number } in binary, in the boxes.
part-binary-answer = { $binary }
part-next = Write the next three rows.
part-next-answer = { $rows }
part-bits = How many bits do you need at least?
part-bits-answer = { $bits }
part-largest = What is the largest number with that many bits?
part-largest-answer = { $reach }
part-codes = Write the number of each row.
part-codes-answer = { $values }
part-word = The word is:
part-word-answer = { $word }
part-total = Write the total in the boxes.
part-total-answer = { $binary }
part-check = Check it in decimal:
part-check-answer = { $sum } = { $number }
part-shifted = Write the new digits in the boxes.
part-shifted-answer = { $binary }
part-before-after = Both rows in decimal:
part-before-after-answer = { $number } and { $changed }
part-effect = What has the shift done to the number?
part-effect-answer = { $direction ->
    [left] It multiplied it by { $factor }.
   *[right] It divided it by { $factor }.
}
part-to-hex = Write this number in hexadecimal.
part-to-hex-answer = { $digits }
part-from-hex = What is hexadecimal { $hex } in decimal?
part-from-hex-answer = { $number }
part-signed = Which number is this?
part-signed-answer = −{ $read }
part-complement = Write −{ $size } in eight bits:
part-complement-answer = { $binary }

part-keys = Add the keys:
part-keys-answer = { $sum }
part-tick = Tick the cards that show { $number }.
part-tick-answer = cards { $on }
part-gaps = Write the missing numbers in the boxes.
part-gaps-answer = { $missing }
part-wrong = Which number does not belong on this card?
part-wrong-answer = { $wrong }
part-right = Which number is missing in its place?
part-right-answer = { $right }
part-cards = How many cards do you need?
part-cards-answer = { $cards }
part-reach = What is the largest number that those cards can find?
part-reach-answer = { $reach }
part-odd = Which letters are on an odd number of “yes” cards?
part-odd-answer = { $odd }
part-lie = The lie is about the card with just those letters. Which card is that?
part-lie-answer = card { $lie }
part-secret = Put that answer right. What is the secret number?
part-secret-answer = { $number }
part-below = Add up all the keys that are smaller than { $key }: { $smaller } =
part-below-answer = { $smaller_total }
part-must = Explain why the sum for { $number } must use the key { $key }.
part-must-1 = All the smaller keys together make only { $smaller_total }, which is less than
    { $number }.
part-must-2 = A larger key cannot help: { $next_key } alone is already more than { $number }.
part-rest = Take { $key } away from { $number }. What is left?
part-rest-answer = { $rest }
part-unique = Explain why there is no choice in the rest of the sum.
part-unique-1 = The same argument holds for { $rest }, and for each later rest. So the whole sum can
    only be { $terms }.
part-on-all = How many numbers are on all of the first { $first } cards, whatever the others say?
part-on-all-answer = { $on_all }
part-on-all-why = Explain how you know, without listing them.
part-on-all-why-1 = Each of the other { $others } cards can be yes or no, which doubles the count
    { $others } times.
part-on-exactly = How many numbers are on exactly { $exactly } cards?
part-on-exactly-answer = { $on_exactly } = { $picks } ÷ { $orders }

part-value = What is the value?
part-value-answer = { $value }
part-chosen = Which card was chosen?
part-chosen-answer = card { $card }
part-rows = Write each new row.
part-rows-answer = { $rows }
part-values = Write the value of each new row.
part-values-answer = { $values }
part-follows = Can that be true?
part-follows-answer = { $reason ->
    [legal] yes
   *[other] no
}
part-follows-why = Say how, or why not.
part-follows-why-1 = { $reason ->
    [legal] Card { $card } is face down. Choosing it turns it and the card to its right.
    [face-up] Card { $card } would have to be chosen, but it is face up.
   *[too-many] Three cards changed, and a move turns only two.
}
part-between = Fill in the empty cards.
part-between-answer = { $missing }
part-finish = Write the row after each move. You may not need all the rows.
part-finish-answer = For example, cards { $shortest_game }
part-games = Write the row after each move of both games. You may not need all the rows.
part-games-answer = For example, shortest: { $shortest_game }; longest: { $longest_game }
part-shortest = How many moves does the shortest game have?
part-shortest-answer = { $shortest }
part-longest = How many moves does the longest game have?
part-longest-answer = { $longest }
part-drop-down = If that next card is face down, by how much does the row’s value fall?
part-drop-down-answer = { $drop_down }
part-drop-up = If it is face up, by how much does the row’s value fall?
part-drop-up-answer = { $drop_up }
part-ends = Explain why every game must end, whichever cards are chosen.
part-ends-1 = The next card, if there is one, is worth only half of the chosen one. So every move
    lowers the value.
part-ends-2 = The value is a whole number and cannot go below 0, so it cannot fall for ever.
part-down = How many cards are face down?
part-down-answer = { $down }
part-parity = Is the rightmost card chosen an odd or an even number of times?
part-parity-answer = { $parity ->
    [odd] odd
   *[even] even
}
part-parity-why = Explain why that is so in every game.
part-parity-why-1 = Choosing the rightmost card leaves 1 card fewer face down. Any other move leaves
    as many, or 2 fewer.
part-parity-why-2 = That number goes from { $down } to 0, and { $down } is { part-parity-answer }.
part-weight = What does this row weigh?
part-weight-answer = { $weight }
part-lighter = Show that every move makes a row lighter.
part-lighter-1 = If the next card is face up, a weight w goes and w − 1 comes, which is 1 less.
part-lighter-2 = If it is face down, or there is none, weights only go.
part-longest-game = How long is the longest game from this row, and why?
part-longest-game-1 = No game has more than { $weight } moves, since each takes off at least 1.
part-longest-game-2 = Always choosing the rightmost face-down card takes off just 1, and so makes
    { $weight } moves.

part-leaders = List the cards that you can choose:
part-leaders-answer = { $leaders }
part-play = Write the row after each move. You may not need all the rows.
part-play-answer = Cards chosen: { $game }
part-winner = Who wins?
part-winner-answer = { $winner ->
    [first] { player-first }
   *[second] { player-second }
}
part-table = Write { initial-won } or { initial-lost } in each box.
part-table-answer = won: { $won }; lost: { $lost }
part-best-game = Write the rows of such a game. You may not need them all.
part-best-game-answer = For example, cards { $game }
part-first-move = Which card does { player-first } choose first?
part-first-move-answer = card { $leaders }
part-length = How many moves does the game have?
part-length-answer = { $moves }
part-scores = What does each player score?
part-scores-answer = { player-first } { $first }, { player-second } { $second }
part-crossed = Put a cross under some of cards 1 to { $leaders }. Any three cards side by side,
    anywhere in the row, must have exactly one cross.
part-crossed-answer = cards { $cards }
part-blue = How many of those cards are blue now?
part-blue-answer = { $blue }
part-winner-why = Explain why, however the two play.
part-winner-why-1 = Each move turns exactly one card with a cross. All of those end red, since a
    blue one could still be chosen.
part-winner-why-2 = So the count of blue ones goes from { $blue } to 0 in steps of 1, up or down,
    which takes an { $winner ->
        [first] odd
       *[second] even
    } number of moves.
part-last-leader = Which is the last card that can be chosen?
part-last-leader-answer = card { $last_leader }
part-wide-why = Explain why, however the two play.
part-wide-why-1 = Each move turns exactly one of cards { $key_cards }, and all of those end red.
part-wide-why-2 = All { $blue } of them start blue, so every game has an { $winner ->
        [first] odd
       *[second] even
    } number of moves.
