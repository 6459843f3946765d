# Only the templates under worksheet/ use these. A folder that replaces any of them, and none of
# sheets.ftl, gets those templates and edition 1 of the questions.

blank-sum = Sum:
blank-number = Number:
blank-binary = In binary:
blank-wrong = Misprint:
blank-right = It should be:
blank-lie = The lie is about card:
blank-card = Card:
blank-shortest = Fewest moves:
blank-longest = Most moves:
figure-cards = Four mystery cards with their numbers.
mystery-rules = The first number on each card is its key. The keys double: 1, 2, 4, 8 and so on.
    Every number is a sum of different keys, and it is printed on just the cards with those keys.
mystery-example = { $number } is on cards { $on }. Add their keys: { $sum } = { $number }.
mystery-number-prompt = A friend’s number is on cards { $on }, and on no other. What is the number?
mystery-cards-prompt = Write { $number } as a sum of different keys. Tick the cards that show it.
mystery-binary-prompt = Write { $number } as a sum of different keys. Then write it in binary: from
    the largest key in the sum down to 1, put 1 for a key that is used and 0 for one that is not.
mystery-gaps-prompt = This is the card with the key { $key }, from a set that goes up to { $max }.
    Write in the missing numbers.
mystery-misprint-prompt = One number does not belong on this card, which has the key { $key }.
    Which one? Which number is missing in its place?
mystery-range-prompt = What is the smallest number of these cards that does the trick for every
    number from 1 to { $max }? Show why.
mystery-fibonacci-prompt = In this set each key is the sum of the two before it, and no number is on
    two neighbouring cards. Write { $number } as a sum of different keys, no two of them neighbours,
    and tick its cards.
mystery-ternary-prompt = In this set the keys are { $keys }. Where a number has a ring, that card’s
    key counts twice. Which number gives these answers?
mystery-lie-prompt = With true answers, each letter is on an even number of “yes” cards. One of
    these answers is a lie. Find the letters with an odd count: the card with just those letters is
    the lie. Put it right, then add the keys.
mystery-why-prompt = (a) Add up the keys below { $key }: { $smaller }. (b) Explain why a sum of
    different keys that makes { $number } must use { $key }. (c) What is left? Go on, and explain
    why there is only one such sum.
flip-value = Read from the right, the cards are worth 1, 2, 4, 8 and so on. A row’s value is the sum
    for its face-down cards. The game ends when all are face up.
flip-example = The row 101 has the value 4 + 1 = 5. A pointer marks each chosen card.
flip-moves-prompt = Choose cards { $moves }, in that order. Write each new row and its value.
flip-card-prompt = One move turned the first row into the second. Which card was chosen?
flip-follow-prompt = Can one move turn the first row into the second? Say how, or why not.
flip-gaps-prompt = Each row follows from the one above it by one move. Fill in the empty cards.
flip-extremes-prompt = Play from this row to the end. What are the fewest moves that a game can
    take, and the most?
flip-proof-prompt = In a row of { $cards } cards, card { $card } is worth { $worth } and its right
    neighbour { $neighbour }. Card { $card } is chosen. By how much does the value fall if the
    neighbour was (a) face down, (b) face up? (c) Explain why every move lowers the value, and why
    every game must end.
flipflop-rules = Cards are blue (B) on one side and red (R) on the other. { player-first } and
    { player-second } take turns, and { player-first } starts. A move picks a blue card, the leader,
    and turns it and the next two cards over, so the last two cards cannot lead.
flipflop-example = After these { $moves } moves { player-second } cannot move. { player-first } wins
    and scores { $first }; { player-second } scores { $second }.
flipflop-legal-prompt = Which cards can lead the next move? List them all.
flipflop-table-prompt = { flipflop-table-stem } { part-table }
flipflop-winner-prompt = { player-first } is to move. Who wins? Play it out.
flipflop-scores-prompt = { player-first } starts from this row, and both play their best. How many
    moves are made, and what does each player score?
flipflop-fastest-prompt = { player-first } is to move and will win, while { player-second } holds
    out as long as possible. Which first move wins fastest? How many moves does the game then have
    in all?
flipflop-invariant-prompt = (a) { part-crossed } (b) { part-blue } (c) { player-first } starts. Who
    wins, and why?
