binary-title = Binary Numbers
mystery-title = Mystery Calculator
birthday-title = Birthday Cards
covert-title = Mind Reader
flip-title = The Flip Game
flipflop-title = Flip-Flop
mixed-title = Binary Card Puzzles
answers-title = { $title }: answers
player-first = Alice
player-second = Bob
decimal-mark = { "." }
colon = :
example = Example.
none = none

## Table headings. Keep them short: they stand over narrow columns.

column-adds = Adds
column-best = Best
column-better = Better
column-binary = Binary
column-card = Card
column-cards = Cards
column-changed = Changed
column-day = Day
column-drop = Drop
column-game = Game
column-item = Item
column-leader = Leader
column-leaders = Leaders in turn
column-leads = Leads of cards 1 to { $leaders }
column-left = Moves
column-length = Moves
column-letters = Letters
column-month = Month
column-move = Move
column-number = No.
column-player = Player
column-position = Position
column-result = Result
column-row = Row
column-sheet = Sheet
column-sum = Sum
column-value = Value
column-verdict = Verdict
column-why = Why

## The sides of a card. An initial is the one letter that a flip-flop card shows.

side-1 = face down
side-0 = face up
side-B = blue
side-R = red
initial-B = B
initial-R = R

## A flip-flop position, for the player who is to move.

result-won = won
result-lost = lost
initial-won = W
initial-lost = L

## Only for screen readers: parts of what is said of a card or a figure.

spoken-cards-from-left = Cards 1 to { $cards }, from the left.
spoken-blank = blank
spoken-all-blank = all blank
spoken-value = value { $value }
spoken-ringed = { $entry } ringed
spoken-framed = { $entry } framed
spoken-letters = letters: { $letters }
spoken-no-key = no key
spoken-box = a box to tick
spoken-bar = Length { $moves }, games: { $games }.
spoken-move = { $card } leads to { $to }
spoken-rulers = A ruler of 100 mm across the page, one of 4 inches, and one of 100 mm down the page.
spoken-scales = Scales for X and Y, from −10 to 10 mm, around the middle of the page.
spoken-net = Cut along the solid lines, fold along the dashed ones, and glue the long flap.
spoken-windows = It has windows to cut out, and is turned with { card-yes } or { card-no } at
    the top.
spoken-card = A card
spoken-petal = petal { $petal } is hollow
spoken-lines = Lines for a machine: red to cut, blue to score.
spoken-values = Their values: { $values }.
spoken-turned = Turned: { $cards }.
spoken-marked = Marked: { $cards }.
