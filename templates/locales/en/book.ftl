## The cover and the contents.

book-title = Turn the Tables
book-subtitle = { $count ->
    [one] One card puzzle
   *[other] { $count } card puzzles
}
book-blurb = All you need is a few coins or cards. Every puzzle has a hint and a worked answer.
book-contents = Contents
book-rules = The rules
book-puzzles = The puzzles
book-hints = Hints
book-answers = Answers
book-notes = Try it here
book-puzzle = Puzzle
book-hint = Hint
book-answer = Answer
book-page = p. { $page }
book-how-heading = How to use this book
book-how = Lay a puzzle out with coins or two-sided cards, and play it through. If you are stuck,
    its hint gives you a start, and its answer shows the working. Each of the three names the pages
    of the other two.
book-stars-heading = What the stars measure
book-stars-games = In a game for two, how long it lasts if you hurry and your opponent holds out:
    one star for 3 or 5 moves, two for 7, three for 9, four for 11, and five for more.
book-stars-flip = In the flip game, the face-down cards: one star for three, and another for each
    one more.
book-stars-mystery = In a card trick, its size: one or two stars for 5 or 7 true answers, and three
    to five for 7, 9 or 10 answers with a lie among them.
book-seed = Made with flipdeck, from the seed { $seed }.

## The rules.

book-games-heading = Games for two
book-games-cards = The cards are blue ({ initial-B }) on one side and red ({ initial-R }) on the
    other, and are numbered from the left.
book-games-move = Two players take turns to move. Each game says which cards a move turns; its
    picture shows one move, with a pointer at the first card.
book-games-task = In every puzzle it is your turn, and just one move wins against any defence.
book-mystery-rules = A friend thinks of a number, and says of each card whether the number is on it.
    You see only each card’s first number, its key. The keys of the “yes” cards add up to the
    secret: here 1 + 4 + 8 = 13.
book-lie-rules = Where the cards have letters, one answer is a lie. With true answers, each letter
    would be on an even number of “yes” cards. A card with only a letter adds nothing.

## Each task has a book-ask- and a book-hint-.

book-ask-winning-move = Find the winning move.
book-ask-shortest = End it in the fewest moves.
book-ask-longest = How many moves at most?
book-ask-number = Name the number.
book-ask-lie = Catch the lie. Name the number.
book-hint-winning-move = Nim sum { $sum }. Start with card { $card }.
book-hint-shortest = Go from the left. Skip card { $card }.
book-hint-longest = Card 1 alone lasts { $moves } moves.
book-hint-number = Only a “yes” adds anything.
book-hint-lie = The count for { $letter } is odd.
book-method-heading = The secret of the games for two
book-method-values = Each card has a value, which depends on the game and on its place from the
    right:
book-values-column = The last card, the one before it, and so on
book-method-sum = A move wins exactly if it makes the nim sum 0.
book-each-heading = A hint for each puzzle

## The answers.

book-turn = Turn cards { LIST($cards, last: "and") }.
book-sums = The blue cards make { $blue }. This move adds { $turned }, which leaves 0.
book-moves = { $moves } moves.
book-shortest = Choose cards { LIST($cards, last: "and") }, each when it is the leftmost face-down
    card. None can be spared: up to each, an odd number of cards are face down, and only choosing
    that very card can make it even.
book-longest = Let the cards weigh 1, 2, 3, … from the right. The face-down ones weigh { $sum }.
    Every move takes off at least 1, and choosing the rightmost of them just 1.
book-number = The number is { $number }.
book-lie = The count is odd for { LIST($letters, last: "and") }. Only card { $card } has just those
    letters, so its answer is the lie.
book-keys = The true “yes” cards make { $sum }.
