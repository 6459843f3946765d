mystery-title = Mystery Calculator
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
column-drop = Drop
column-game = Game
column-item = Item
column-leader = Leader
column-leaders = Leaders in turn
column-leads = Leads of cards 1 to { $leaders }
column-left = Moves
column-length = Moves
column-letters = Letters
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

## The sides of a card. B and R are the letters on flip-flop cards in every language.

side-1 = face down
side-0 = face up
side-B = blue
side-R = red

## A flip-flop position, for the player who is to move.

result-won = won
result-lost = lost
