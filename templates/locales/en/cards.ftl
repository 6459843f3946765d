## On the cards. $subject is "number", or "item" when words or pictures stand in for numbers.
## $place is where the key stands on a card: "first", "last" or "hidden".

card-label = Card { $number }
card-question = { $subject ->
    [item] Is yours on this card?
   *[number] Is your number here?
}
card-yes = Yes
# It is seen upside down, where a word could be misread.
card-no = ×
card-turn = Not here? Turn { $no } to the top.
card-base = Base card
card-base-help = Lay this card down first, and stack the others on it.
card-instructions = Instructions
card-crib = Crib
card-overview = All pictures
card-choose = Choose one in secret.
card-rules = Rules
card-back = The back of a card.

how-heading = Read a mind
how-think = { $subject ->
    [item] Ask a friend to choose anything on the cards, in secret.
   *[number] Ask a friend to think of a number from 1 to { $max }.
}
how-think-picture = Ask a friend to choose in secret from “{ card-overview }”, and then put that
    aside.
how-ask = Show each card, and ask if it is there.
how-ask-fibonacci = Show the cards in order, from card 1, and ask if it is there.
how-ask-ternary = Show each card. Ask if it is there, and if it has a ring.
how-ask-lie = Show all { $count } cards, and ask if it is there. They may lie once.
how-add = { $place ->
    [last] Add up the last number of each “yes” card. That is their number!
   *[first] Add up the top-left number of each “yes” card. That is their number!
}
how-add-item = The crib says what each “yes” card adds. Look up the sum there.
how-twice = A ring counts twice.
how-skip = After a “yes”, skip the next card: it is always “no”.
how-catch = Count each letter on the “yes” cards. The letters with an odd count spell the card lied
    about.
how-add-lie = Put that answer right. Add the “yes” cards, as the crib shows.
how-cut = First cut out the windows marked ✂.
how-stack = Show each card. Lay it on the base card with YES at the top if it is there, and × at the
    top if not.
how-window = Through the stack, only their choice shows!
how-example = { $name } is on cards { $cards }.
how-example-marked = Cards where it has a ring: { $marked }.
how-example-window = For { $name }, cards { $cards } lie YES up and the rest × up.
how-example-lie = They say yes to { $said }. Odd letters: { $odd }. So card { $lie } is really a
    “yes”.

crib-place = { $place ->
    [hidden] Each card’s key is on the leaflet, under its rosette.
    [last] Each card’s key is hidden as its last number.
   *[first] Each card’s key is its top-left number.
}
crib-lie = One-letter cards add nothing. No odd letter: no lie.

## Around the cards. $edge is "long" or "short".

sheet-scale = Print at actual size (100%): each card is { $width } × { $height } mm.
sheet-fold = Fold at the dashed marks, glue, then cut.
sheet-duplex = { $edge ->
    [short] Print on both sides, turning on the short edge.
   *[long] Print on both sides, turning on the long edge.
}
box-alt = The net of a tuck box.
box-cut = cut
box-fold = score and fold
box-glue = glue here
box-inside = Inside
box-blurb-numbers = A friend thinks of a number from 1 to { $max }, and only says which cards show
    it. You name it at once, every time.
box-blurb-items = A friend makes a secret choice among { $max }, and only says which cards show it.
    You name it, every time.
box-blurb-birthday = A friend only says which cards show the day and the month of their birthday.
    You name the date at once.
box-blurb-window = A friend makes a secret choice among { $max }. Stack the cards as they answer,
    and it appears in the window.
box-blurb-game = Lay the cards in a row and turn them by the rules. The game always ends. Can you
    say why?
box-number-cards = { $count ->
    [one] { $count } number card
   *[other] { $count } number cards
}
box-word-cards = { $count ->
    [one] { $count } word card
   *[other] { $count } word cards
}
box-picture-cards = { $count ->
    [one] { $count } picture card
   *[other] { $count } picture cards
}
box-window-cards = { $count ->
    [one] { $count } window card and a base card
   *[other] { $count } window cards and a base card
}
box-day-cards = { $count } cards for the day
box-month-cards = { $count } cards for the month
box-playing-cards = { $count ->
    [one] { $count } two-sided card
   *[other] { $count } two-sided cards
}
box-overviews = { $count ->
    [one] { $count } card to choose from
   *[other] { $count } cards to choose from
}
box-instructions = { $count ->
    [one] { $count } instruction card
   *[other] { $count } instruction cards
}
box-cribs = { $count ->
    [one] { $count } crib card
   *[other] { $count } crib cards
}
box-leaflet = { $count ->
    [one] { $count } leaflet
   *[other] { $count } leaflets
}
box-rules = 1 card with the rules

calibrate-title = Printer check
calibrate-front = front
calibrate-back = back
calibrate-print = { $edge ->
    [short] Print both pages on one sheet at actual size (100%), turning on the short edge.
   *[long] Print both pages on one sheet at actual size (100%), turning on the long edge.
}
calibrate-measure = Measure the rulers. If they are short, turn off “fit to page” and print again.
calibrate-read = Hold the sheet against a light with the back facing you, its words upright. Read X
    where the upright line of the cross meets the top scale, and Y where the level line meets the
    left scale.
calibrate-use = Give those two numbers whenever you print backs:
calibrate-studio = In the studio, that is “Move the backs”.

## The answer sheet.

why-heading = Why the trick works
why-binary = The keys are { $keys }: each is one more than all the smaller ones together. So every
    number from 1 to { $max } is a sum of different keys in exactly one way, which is its binary
    form. A card lists the numbers whose sum uses its key. Saying which cards show a number
    therefore spells out its sum.
why-fibonacci = The keys are the Fibonacci numbers { $keys }. Take the largest key that fits into a
    number, and repeat with what is left. What is left is always smaller than the key before, so no
    two neighbouring keys are taken. By Zeckendorf’s theorem every number from 1 to { $max } has
    exactly one such sum. A card lists the numbers whose sum uses its key.
why-ternary = The keys are { $keys }: each is three times the one before. Every number from 1 to
    { $max } is a sum that uses each key never, once or twice, in exactly one way, which is its form
    in base 3. A card lists the numbers whose sum uses its key, and rings those that use it twice.
why-lie = The last { $checks } cards are check cards, with one letter each. They are filled so that
    every number is on an even number of the cards that bear any one letter. A lie about one card
    makes the count odd for exactly that card’s letters, and no two cards have the same letters.
    This is a Hamming code. With the lie put right, the other cards are the binary trick.
why-window = With YES at the top, a card’s windows uncover exactly the places on the base card whose
    numbers are on that card. Turned round, they uncover exactly the others. So each card hides half
    of what is left, and only the number that agrees with every answer shows through them all.
why-items = Each item stands for the number beside it in the table.
answers-every = { $subject ->
    [item] Every item
   *[number] Every number
}
answers-marked = A card in brackets shows the number with a ring:

## The commands reveal and check. $scheme is a name that users type, so it stays as it is.

reveal-lie = { $card ->
    [0] There was no lie.
   *[other] The lie was about card { $card }.
}
check-scheme = scheme: { $scheme }, { $cards } cards, 1 to { $max }
check-unknown = These { $cards } cards are not near any binary, fibonacci, ternary or lie set.
check-own-rule = scheme: none that is known, { $cards } cards, { $min } to { $max }
check-alike = { $found } and { $expected } get the same answers
check-fails = The trick fails: not every number can be told from the others.
check-lie-missed = The trick works: every number can be told from the others.
    A lie can go unnoticed.
check-lie-noticed = The trick works: every number can be told from the others.
    One lie is always noticed, but cannot always be put right.
check-lie-found = The trick works: every number can be told from the others.
    One lie can always be found and put right.
check-wrong = card { $card } has { $found } where { $expected } belongs
check-extra = card { $card } has { $found }, which does not belong on it
check-missing = card { $card } lacks { $expected }
check-unmarked = card { $card } has { $found } unmarked, where it should be marked
check-marked = card { $card } has { $found } marked, where it should be plain
check-missing-card = card { $card }, with the key { $expected }, is missing
check-extra-card = the card in line { $line } is no part of the set
check-unguarded = the check cards would not catch a lie about card { $card }
check-line = (line { $line })
check-verdict = { $faults ->
    [0] No misprints: every number is revealed as itself.
    [one] 1 misprint.
   *[other] { $faults } misprints.
}
