## The birthday set. $first and $last are the numbers of cards.

month-1 = January
month-2 = February
month-3 = March
month-4 = April
month-5 = May
month-6 = June
month-7 = July
month-8 = August
month-9 = September
month-10 = October
month-11 = November
month-12 = December

card-question-day = Is your day here?
card-question-month = Is your month here?
birthday-heading = Name a birthday
birthday-think = Ask a friend to think of their birthday.
birthday-day = { $place ->
    [last] Show cards { $first } to { $last }. Add the last number of each that has their day.
   *[first] Show cards { $first } to { $last }. Add the top-left number of each that has their day.
}
birthday-month = { $place ->
    [last] Do the same for the month, with cards { $first } to { $last }. Their last months count:
   *[first] Do the same for the month, with cards { $first } to { $last }. Their first months count:
}
birthday-day-is = Day:
birthday-month-is = Month:
why-months = The month cards work alike, with the keys { $keys }: January stands for 1, and December
    for 12.
answers-days = Every day
answers-months = Every month

## The leaflet of a covert set. $subject is "number", "item" or "birthday".

leaflet-title = { $title }: the secret
leaflet-effect = { $subject ->
    [birthday] A spectator thinks of their birthday, and sorts { $count } cards into those that show
        it and those that do not. You never see a face, and you name the date.
    [item] A spectator makes a secret choice, and sorts { $count } cards into those that show it and
        those that do not. You never see a face, and you name their choice.
   *[number] A spectator thinks of a number, and sorts { $count } cards into those that show it and
        those that do not. You never see a face, and you name the number.
}
leaflet-secret = The marks
leaflet-marks = Each card has a rosette in the corners of its back, and a small one at the foot of
    its face. One petal is hollow. Count clockwise from the top petal: if the first is hollow it is
    card 1, if the second, card 2. On a back, read a corner that is farthest from you; the card may
    lie either way up. The number under each rosette here is what that card adds.
leaflet-letters = The letters find a lie, and are not on the cards: learn them, or keep this leaflet
    out of sight.
leaflet-two-sums = The first { $days } are for the day, and the others for the month.
leaflet-method = The method
leaflet-ask = Hand over the cards, and let them shuffle. They keep those that show their choice, and
    lay them face down, side by side: these are the “yes” cards.
leaflet-ask-ternary = Hand over the cards, and let them shuffle. They lay those that show their
    choice face down in two rows: one where it has a ring, and one where it has none. These are the
    “yes” cards.
leaflet-ask-lie = Hand over the cards, and let them shuffle. They lay those that show their choice
    face down, side by side: these are the “yes” cards. They may cheat with one card.
leaflet-mend = Put that answer right. If no letter is odd, there was no lie.
leaflet-add = { $subject ->
    [birthday] Read the marks of the “yes” cards. Add up those for the day, and then those for the
        month: that is the date.
    [item] Read the marks of the “yes” cards, and add up what they stand for. The list of sums names
        their choice.
   *[number] Read the marks of the “yes” cards, and add up what they stand for. That is their
        number.
}
leaflet-patter = The patter
leaflet-opening = As you begin: “A thought is faint until it is repeated. Each time that you see
    yours on a card, it will grow a little louder.”
leaflet-sorting = While they sort: “Take your time, and look at every row. I will turn away. Lay the
    cards face down, so that I cannot see a thing.”
leaflet-ending = As you read the marks: “Now cover them with your hands, and look at me. Say it to
    yourself, once more. There it is!”
leaflet-advice = Add up before the cards are covered, and then do not look at them again. Wait a
    little before you speak, and perform it only once for the same people.
leaflet-sums = The sums
