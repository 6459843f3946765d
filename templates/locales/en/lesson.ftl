## Around every lesson.

lesson-job-comment = “flipdeck build { $file }” makes this lesson again. Change the defaults for all
    of it, or give one kind of sheet any setting of “flipdeck worksheet”. The notes go on counting
    the sides of the usual sheets.
lesson-computing = The link to computing

slides-title = { $title }: slides
slide-hook = A challenge
slide-reveal = The answer
slide-aims = Today you learn to…
slide-pairs = In pairs
slide-question = Your turn: { $title }
slide-answer = Answer: { $title }
slide-reason = Why it works

notes-title = { $title }: teacher’s notes
notes-class = Level { $level }, for ages { $level ->
        [1] 8 to 10
        [2] 11 to 14
       *[other] 15 and over
    } · { $minutes } minutes · Pupils: { $pupils }
notes-idea = The idea
notes-aims = Objectives: pupils learn to…
notes-print = What to print
notes-print-how = Print each file once: it holds every copy. Turn two-sided ones on the long edge.
    Cut the cards out beforehand; those of one set have the same sign. Project slides.pdf.
notes-plan = The hour
notes-answers = Answers to the slides’ questions:
notes-slide = slide { $slide }:
notes-script = Your script for the opening
notes-ask = Questions to ask
notes-mistakes = Common mistakes
notes-adapt = Support and extension
notes-support = Support:
notes-extension = Extension:
notes-after = After the lesson
notes-after-how = Open the next lesson with the test, which takes about a quarter of an hour. Type
    the marks into marks.xlsx, and drop it on flipdeck studio or run “flipdeck mark” on it. You get
    a report on what to go over, and can add a slip and a new sheet for each pupil.

column-file = File
column-sides = Sides
column-printing = Print
column-holds = What it is
column-minutes = Minutes
column-slides = Slides
column-activity = What happens
print-one-sided = one-sided
print-two-sided = two-sided
file-cards-large = One set for you to show
file-cards-small = A set for each pair: { $pairs } in all
file-practice = A sheet for each pupil, for this lesson: { $pupils } in all
file-homework = A sheet for each pupil, to take home: { $pupils } in all
file-test = A sheet for each pupil, for next time: { $pupils } in all
file-keys = The answers, for you alone. You can read them on a screen.

stage-opening = Opening
stage-opening-how = Follow the script below, with the large cards. Then share the objectives.
stage-examples = Rules and examples
stage-examples-how = Each slide adds one step. Ask for the next one before you show it.
stage-pairs = In pairs
stage-pairs-how = Hand out the small cards. Go round and listen. End with why it works.
stage-questions = Check
stage-questions-how = Everyone writes an answer and holds it up. Then show the next slide.
stage-puzzle-how = Go through the rules and the example, let pupils try, and end with the reason.
stage-practice = Practice
stage-practice-how = Hand out the practice sheets. Pupils work alone, on paper.
stage-close = Close
stage-close-how = Ask the questions below, show the last slide, and hand out the homework.

## Worked examples. Each has a heading, a -start, a -step for each slide after that, and an -end.

walk-dots = Example: from dots to digits
walk-dots-start = Which number do these cards show? Take them one by one.
walk-dots-step = Write 1 for this card, and count its dots: { $worth }. So far: { $sum }.
walk-dots-skip = The next card shows no dots. Write 0, and count nothing.
walk-dots-end = { $sum }. So { $number } is { $row } in binary.

walk-read = Example: reading a binary number
walk-read-start = Which number is { $row }? Look at each 1 in turn.
walk-read-step = This 1 is worth { $worth }. So far: { $sum }.
walk-read-end = The 0s add nothing. So { $row } is { $number }.

walk-write = Example: writing a number in binary
walk-write-start = How do we write { $number }? Look for the largest place that fits.
walk-write-step = The largest place that fits into { $before } is { $worth }. Write 1 there. That
    leaves { $before } − { $worth } = { $rest }.
walk-write-end = Nothing is left, and the other places get a 0. So { $number } is { $row } in
    binary.

walk-add = Example: adding in binary
walk-add-start = Add the columns one by one, starting at the right.
walk-add-step = In the column worth { $worth }, we have { $column }. Write { $digit }{ $carry ->
        [1] , and carry 1.
       *[other] .
    }
walk-add-end = The total is { $digits }. Check it in decimal: { $sum }.

walk-keys = Example: finding the number
walk-keys-start = Your friend has a secret number. Ask about each card in turn.
walk-keys-step = Card { $place }: “Yes.” Add its key, { $worth }. So far: { $sum }.
walk-keys-skip = Card { $place }: “No.” Add nothing.
walk-keys-end = { $sum }. Your friend’s number is { $number }!

walk-place = Example: finding the cards
walk-place-start = Which cards show { $number }? Look for the largest key that fits.
walk-place-step = The largest key that fits into { $before } is { $worth }. Tick that card. That
    leaves { $before } − { $worth } = { $rest }.
walk-place-end = { $sum }. So { $number } is on cards { LIST($on, last: "and") }, and on no others.

walk-fibonacci = Example: other keys
walk-fibonacci-start = Here each key is the sum of the two before it. Which cards show { $number }?
walk-fibonacci-step = { walk-place-step }
walk-fibonacci-end = { $sum }. Always taking the largest key that fits never uses two neighbours.

walk-flip = Example: watching the value
walk-flip-start = The face-down cards are worth { $terms }. So the row’s value is { $to }.
walk-flip-step = Choose card { $card }. The frame shows what turned over. The value falls from
    { $from } to { $to }.
walk-flip-end = The values were { $values }. Every move made the number smaller.

walk-weigh = Example: another measure
walk-weigh-start = From the right, let the cards weigh 1, 2, 3, … The face-down ones weigh
    { $terms } = { $to }.
walk-weigh-step = Choose card { $card }. The weight falls from { $from } to { $to }.
walk-weigh-end = The weights were { $values }. Each move takes off at least 1, so no game has more
    moves than its first row weighs.

walk-play = Example: a whole game
walk-play-start = { player-first } starts, and can choose any blue card that has two more to its
    right.
walk-play-step = { $player ->
        [first] { player-first }
       *[second] { player-second }
    } chooses card { $card }. It turns over, with the next two.
walk-play-end = No card can be chosen now. { $player ->
        [first] { player-first }
       *[second] { player-second }
    } made the last move, and wins.

walk-watch = Example: cards to watch
walk-watch-start = Watch cards { LIST($terms, last: "and") }. Beside each row, count how many of
    them are blue.
walk-watch-step = The move turns just one of cards { LIST($terms, last: "and") }. The count goes
    from { $from } to { $to }.
walk-watch-end = Each move changes the count by 1, and it ends at 0. So an odd count at the start is
    a win for { player-first }, and an even one for { player-second }.

## Each puzzle has its -idea, -script, -support and -computing for the notes, and its -hook,
## -reveal, -pairs and -reason for the slides. Its five -aims and questions to -ask, its four
## -mistakes and its three -extensions go from easy to hard, and each level takes its own.

binary-idea = Cards with { LIST($worths, last: "and") } dots can show every number from 0 to
    { $reach }, each in just one way. Write 1 for a card that shows its dots and 0 for one that does
    not, and you have the number in binary.
binary-hook = Each card shows all its dots, or none. Can you show exactly { $number } dots?
binary-reveal = { $terms } = { $number }. A computer writes that as { $binary }.
binary-pairs = Lay your cards out like this. One of you names a number up to { $reach }. The other
    shows it, and writes it in binary. Check, and swap.
binary-reason = Each card is worth one more than all smaller ones together: { $smaller } =
    { $below }, and next comes { $top }. So no number is left out, and none can be made in two ways.
binary-aim-1 = show a number with dot cards, and write it with 0s and 1s
binary-aim-2 = read a binary number by adding up its places
binary-aim-3 = write a number in binary, largest place first
binary-aim-4 = say how many bits a number needs
binary-aim-5 = add and shift in binary, and shorten it to hexadecimal
binary-script-1 = Before you show any slide, call { $cards } pupils to the front. Hand them the
    large cards one by one, starting with the single dot at the class’s right. Each time ask: “How
    many dots will the next card have?” They go { $worths }.
binary-script-2 = Show the challenge, and say: “A card shows all its dots, or none. Can you show
    exactly { $number }?” Go from the largest card down, and let the class call “keep” or “turn”.
    You end with { $terms }.
binary-script-3 = On the board, write 1 for each card with dots and 0 for each without: { $binary }.
    Say: “That is { $number }, the way a computer writes it.”
binary-script-4 = Say: “Name a number up to { $reach } that we cannot make.” They will not find one.
    Then turn all cards away and count up from 0 together. Who has to turn most often?
binary-ask-1 = What is the largest number that our { $cards } cards can show?
binary-ask-1-answer = { $reach }, with all the dots. That is one less than the next card would have.
binary-ask-2 = How can you tell at a glance that a binary number is odd?
binary-ask-2-answer = Its last digit is 1. Every other place is worth an even number.
binary-ask-3 = What would one more card give us?
binary-ask-3-answer = Twice as many numbers: each old one without its { $next } dots, and with them.
    We would reach { $next_reach }.
binary-ask-4 = What happens if we write a 0 after { $binary }?
binary-ask-4-answer = Every 1 moves to a place that is worth twice as much, so { $number } becomes
    { $doubled }.
binary-ask-5 = Why do programmers like hexadecimal?
binary-ask-5-answer = Four bits have { $nibble } patterns, so each group of four is exactly one
    digit. There is no sum to do.
binary-mistake-1 = Starting the places at the left. Then { $binary } is read as { $reversed }, and
    not as { $number }. Have pupils write the worths above the digits first, from the right.
binary-mistake-2 = Leaving out the 0s. Each one holds a place, as it does in any number. Ask for one
    digit under every card.
binary-mistake-3 = Starting with a small place when writing a number, and then needing it twice.
    Always take the largest that fits.
binary-mistake-4 = Writing 2 in a column, or losing a carry. Two in one place are one in the next.
    Have pupils check each total in decimal.
binary-support = Keep the cards on the desk while writing, and start with the three smallest. Count
    the dots aloud before adding them.
binary-extension-1 = How far can you count on one hand, with each finger as a card? And on two? (To
    { $hand }, and to { $hands }.)
binary-extension-2 = How many bits does it take to count to { NUMBER($million) }? (Only
    { $million_bits }, since each bit doubles the reach.)
binary-extension-3 = Multiply { $binary } by three, with one shift and one addition.
    ({ $doubled_binary } + { $binary } = { $tripled_binary }, which is { $tripled }.)
binary-computing = A computer’s memory is a vast row of tiny switches, each on or off like a card.
    Eight of them make a byte, which has { $byte } patterns: enough for a letter, or for the amount
    of red in one dot of a photo. Texts, songs and films are all long rows of these digits.

mystery-idea = Every number from 1 to { $reach } is a sum of different keys in just one way, and it
    is printed on just the cards whose keys are in that sum. So the answers spell the number in
    binary, and all you do is add.
mystery-hook = Think of a number from 1 to { $reach }. With { $cards } questions, I will read your
    mind.
mystery-reveal = The secret is the first number on each card. “Yes” to cards
    { LIST($on, last: "and") } means { $sum } = { $number }.
mystery-pairs = One of you thinks of a number up to { $reach }, and hands over the cards that show
    it. The other adds their keys, and names it. Then swap.
mystery-reason = Each key is one more than all smaller ones together: { $smaller } = { $below }, and
    next comes { $top }. So every number has just one sum, and is printed on the cards of its keys.
mystery-aim-1 = do the trick by adding the keys
mystery-aim-2 = work out which cards show a number
mystery-aim-3 = say how many cards a larger trick needs
mystery-aim-4 = link the answers to binary, and explain why the trick never fails
mystery-aim-5 = carry the trick over to other keys, and catch a lie
mystery-script-1 = Show the challenge, and turn your back. A pupil writes a number from 1 to
    { $reach } on the board for all to see, and wipes it off. Say: “Think of it, hard. I am going to
    read your minds.”
mystery-script-2 = Hold up the { $cards } large cards one by one, and ask: “Is your number on this
    card? Look carefully!” At each “yes”, silently add that card’s first number, at the top left.
mystery-script-3 = Name your total slowly, as if it were an effort. “Yes” to cards
    { LIST($on, last: "and") }, for example, gives { $sum } = { $number }. Try that by yourself
    before the lesson.
mystery-script-4 = Do it twice more. Then ask: “I have not learnt these cards by heart. So where am
    I looking?” Take some guesses before you show the next slide.
mystery-ask-1 = Which number is on every card, and which are on only one?
mystery-ask-1-answer = { $reach }, the sum of all keys, is on every card. The keys themselves are on
    only one.
mystery-ask-2 = What do the numbers on card 1 have in common?
mystery-ask-2-answer = They are all odd. The other keys are even, so no odd number can do without
    the key 1.
mystery-ask-3 = What key would one more card have, and how far would the trick go?
mystery-ask-3-answer = { $next }, which is one more than all the others together. It would go up to
    { $next_reach }.
mystery-ask-4 = Could two numbers be on just the same cards?
mystery-ask-4-answer = No. The same cards have the same keys, and those add up to only one number.
mystery-ask-5 = Could a cleverer set do it with one card fewer?
mystery-ask-5-answer = Not with yes and no alone. { $fewer } answers have only { $top } patterns,
    which is too few for { $reach } numbers.
mystery-mistake-1 = Adding the labels “Card 1”, “Card 2”…, and not the keys. For cards
    { LIST($on, last: "and") } that gives { $card_sum } in place of { $number }. Have pupils put a
    finger on the key.
mystery-mistake-2 = Overlooking the number on a card. One wrong “no” makes the total too small by
    that card’s key. Ask the friend to look again.
mystery-mistake-3 = Using a key twice in a sum, though there is only one card for each. Start with
    the largest key that fits.
mystery-mistake-4 = Taking a few examples for a proof. Ask why the largest key that fits must be
    used: all the smaller ones together fall short.
mystery-support = Use only the first four cards, and numbers up to { $small_reach }. Write each key
    down before adding.
mystery-extension-1 = Make your own cards for the numbers 1 to { $small_reach }, without looking at
    ours. (Write each number as a sum of keys, and put it on those cards.)
mystery-extension-2 = How many cards would find any number up to { NUMBER($million) }? (Only
    { $million_bits }, since each card doubles the reach.)
mystery-extension-3 = How many more cards does it take to find which answer is a lie?
    ({ $check_cards }. Their answers must be able to point to any of the { $all_cards } cards, or to
    none.)
mystery-computing = Each answer is one bit, and rules out half of what is left. A computer finds a
    name in a sorted list in the same way: { NUMBER($million) } names take only { $million_bits }
    questions. With a few spare bits it can even repair a wrong one, which is why a scratched QR
    code still works.

flip-idea = A move can turn a card face down again, so it looks as if a game could go on for ever.
    It cannot. Read the row as a binary number: every move makes that smaller, and it cannot go
    below 0.
flip-hook = Choose a face-down card, a 1. Turn it over, and the next one if there is one. Can you
    keep going for more than { $longest } moves?
flip-reveal = Nobody can! With { $cards } cards, every game ends after { $shortest } to { $longest }
    moves. But why must it end?
flip-pairs = Lay out { $cards } cards, all face down. One of you moves, and the other writes down
    each row’s value. Then swap. Whose game is longer?
flip-reason = The chosen card is worth more than any card to its right. So every move lowers the
    value by at least 1. It cannot go below 0, so the game must end.
flip-aim-1 = play the game, and write down its rows
flip-aim-2 = work out the value of a row
flip-aim-3 = say what a move does to that value
flip-aim-4 = explain why every game must end
flip-aim-5 = prove how long a game can last, by choosing a measure
flip-script-1 = Stand the { $cards } large cards in a row where all can see them, each with its 1
    showing and card 1 at the left. Say: “These are face down. Choose one, and I turn it over, and
    the card to its right too.”
flip-script-2 = Show the challenge, and say: “When all are face up, I win. Last for more than
    { $longest } moves, and you win.” Let pupils call the cards, and keep a tally on the board.
flip-script-3 = You cannot lose: no game has more than { $longest } moves, and the shortest has
    { $shortest }. Let them try again. (Always choosing the rightmost face-down card lasts longest.)
flip-script-4 = Ask: “Cards keep turning face down again. So why can you never go round in a
    circle?” Collect some ideas, and leave the question open.
flip-ask-1 = What is our row worth at the start, and at the end?
flip-ask-1-answer = { $terms } = { $value } at the start, and 0 at the end.
flip-ask-2 = Once card 1 is face up, can it turn face down again?
flip-ask-2-answer = No. Only a move on the card to its left could do that, and there is none.
flip-ask-3 = Card 1 is worth { $top }. What does choosing it do to the value?
flip-ask-3-answer = It falls by { $drop_down } if card 2 was face down, and by { $drop_up } if that
    was face up. It never rises.
flip-ask-4 = Can the same row come up twice in one game?
flip-ask-4-answer = No. The value falls with every move, so it never gets back to where it was.
flip-ask-5 = The value starts at { $value }. Why is { $longest } the most moves?
flip-ask-5-answer = Let the cards weigh 1, 2, 3, … from the right: { $weights } = { $longest }.
    Every move takes at least 1 off that, and the slowest takes off just 1.
flip-mistake-1 = Choosing a face-up card, or turning the neighbour on the left. Have pupils point,
    and say “this one, and the next”.
flip-mistake-2 = Always leaving the neighbour face up. It turns over whichever way it lay, so a 0
    becomes a 1.
flip-mistake-3 = Mixing up a card’s number and its worth. Cards are numbered from the left, but
    their worths double from the right.
flip-mistake-4 = Arguing that fewer and fewer cards are face down. Their number can stay the same. A
    proof needs a measure that falls with every move.
flip-support = Start with three cards, and make each move with real cards before writing the row
    down.
flip-extension-1 = Find the shortest game with { $cards } cards, and the longest. ({ $shortest }
    moves, choosing from the left, and { $longest }, choosing from the right.)
flip-extension-2 = Find the longest game for one card, two cards, and so on. What is the pattern?
    ({ $longests }: the gap grows by 1 each time.)
flip-extension-3 = Would the game still end if a move could turn any cards to the right of the
    chosen one? (Yes. The chosen card is worth more than all of those together.)
flip-computing = A program that is stuck in a loop never answers. To prove that a loop ends,
    programmers do what we did: they find a whole number that falls each time round, and cannot go
    below 0. That matters where software must never hang, as in a train or a pacemaker.

flipflop-idea = It looks like a game of skill, but the winner is fixed before the first move. Take
    the last card that can be chosen, and every third card to its left: with { $cards } cards, those
    are { LIST($key_cards, last: "and") }. Every move turns exactly one of them, and all end red. So
    if an odd number of them start blue, the first player wins, and otherwise the second.
flipflop-hook = Choose a blue card with two more to its right, and turn all three over. Whoever
    cannot move loses. Can you beat your teacher?
flipflop-reveal = Not today! With { $cards } blue cards, the { $winner ->
        [first] first
       *[second] second
    } player wins every game, whatever the moves. But why?
flipflop-pairs = Play with { $cards } blue cards, and count the moves. Take turns to start. Then try
    { $other_cards } cards. Who wins now?
flipflop-reason = Every move turns exactly one of cards { LIST($key_cards, last: "and") }, marked ×.
    Each of these { $blue } goes from blue to red, so every game has an { $winner ->
        [first] odd
       *[second] even
    } number of moves.
flipflop-aim-1 = find the moves that are allowed
flipflop-aim-2 = play a game, and write down its rows
flipflop-aim-3 = tell the winner from the number of moves
flipflop-aim-4 = name the winner without playing, by an invariant
flipflop-aim-5 = work back from the end, to find won and lost positions
flipflop-script-1 = Stand the { $cards } large cards in a row, with their blue sides showing. Show
    the challenge, and say: “Choose a blue card, and turn it over with the next two. So the last two
    cannot be chosen. Whoever cannot move loses.”
flipflop-script-2 = Say: “I have never lost this game.” { $winner ->
        [first] Make the first move yourself: that is all that matters.
       *[second] Politely let the class start: that is all that matters.
    } Frown, think hard, and make any move that is allowed: the leftmost keeps the game short. You
    will win.
flipflop-script-3 = Play again in the same order, and count the moves aloud. There will be
    { $shortest } to { $longest } of them, and always an { $winner ->
        [first] odd
       *[second] even
    } number.
flipflop-script-4 = Now let a pupil choose your moves for you, as badly as they can. You still win.
    Ask: “If it is not skill, what is it?” Then show the next slide.
flipflop-ask-1 = Is the game over only when all { $cards } cards are red?
flipflop-ask-1-answer = No. It is over when cards 1 to { $leaders } are red. The last two can be any
    colour.
flipflop-ask-2 = A game had { $shortest } moves. Who won?
flipflop-ask-2-answer = The { $winner ->
        [first] first
       *[second] second
    } player. The first makes the odd moves and the second the even ones, and the last move wins.
flipflop-ask-3 = Could a game go on for ever?
flipflop-ask-3-answer = No. Read blue as 1 and red as 0. The leftmost card that turns goes from 1 to
    0, so the row’s binary number falls with every move.
flipflop-ask-4 = Why does every move turn exactly one of cards { LIST($key_cards, last: "and") }?
flipflop-ask-4-answer = They lie three apart all along the cards that can be chosen, and a move
    turns three neighbours. It can neither miss them nor reach two.
flipflop-ask-5 = When is a position lost for the player who is to move?
flipflop-ask-5-answer = When there is no move, or when every move leaves the other player a won
    position.
flipflop-mistake-1 = Choosing one of the last two cards. Lay a pencil after card { $leaders }, to
    mark where the choice ends.
flipflop-mistake-2 = Making all three cards red. Each one turns over, so a red card becomes blue
    again.
flipflop-mistake-3 = Thinking that the last move loses. The loser is the one who is left without a
    move.
flipflop-mistake-4 = Counting every third card from the left. Start at the last card that can be
    chosen, and count back.
flipflop-support = Start with four cards, where games are short. Make each move with real cards
    before writing the row down.
flipflop-extension-1 = Borrow some cards, and try rows of up to { $last_tried } blue ones. When does
    the first player win? (With { LIST($first_wins, last: "or") } cards.)
flipflop-extension-2 = Who wins with { $long_row } blue cards? (There are { $long_blue } cards to
    watch, so the { $long_winner ->
        [first] first
       *[second] second
    } player.)
flipflop-extension-3 = Let a move turn four cards. Who wins with { $long_row } blue ones? (Watch
    every fourth card. There are { $wide_blue }, so the { $wide_winner ->
        [first] first
       *[second] second
    } player.)
flipflop-computing = To solve a small game, a program works back from the end, and marks each
    position as won or lost. We found a short cut: one check of odd or even replaces the whole
    search. Computers use that same check, called parity, to notice when a bit has been damaged.

mixed-idea = Three puzzles share one secret: a row of things that can each be one of two ways is a
    binary number.
mixed-cards = On the small cards, for the flip game, blue is face down and red is face up.
mixed-support = Stay with one puzzle for longer, and use only four cards. Make each move with real
    cards before writing it down.
mixed-computing = A card with two sides is a bit, and a computer holds nothing else. Yes-or-no
    questions let it search { NUMBER($million) } sorted names in { $million_bits } steps. A count
    that falls towards 0 at every step proves that a program ends. A check of odd or even shows when
    a bit has been damaged.
