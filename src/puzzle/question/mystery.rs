//! Questions on the mystery calculator.

use serde_json::{Value as Json, json};

use super::{Case, Kind, Level};
use crate::base::wording::joined;
use crate::puzzle::mystery::{CardSet, Scheme, hamming};

pub static KINDS: [Kind; 10] = [
    Kind::new("mystery-number", sums, find_number),
    Kind::new("mystery-cards", sums, find_cards),
    Kind::new("mystery-binary", sums, in_binary),
    Kind::new("mystery-gaps", gap_places, fill_gaps),
    Kind::new("mystery-misprint", misprints, spot_misprint),
    Kind::new("mystery-range", ranges, count_cards),
    Kind::new("mystery-fibonacci", fibonacci_sums, in_fibonacci),
    Kind::new("mystery-ternary", ternary_sums, from_ternary),
    Kind::new("mystery-lie", lies, catch_lie),
    Kind::new("mystery-why", sums, explain),
];

const EXAMPLE_MAX: u32 = 15;
const EXAMPLE_NUMBER: u32 = 13;
/// So many numbers of each card stand in the worked example, and are never asked for.
const SHOWN_IN_EXAMPLE: usize = 8;
/// Keeps questions about a card apart from those about a number.
const CARD_SUBJECTS: u32 = 10_000;

fn binary(level: Level) -> CardSet {
    CardSet::covering(Scheme::Binary, level.pick([31, 63, 127]))
}

/// All that can be said of one number of a set.
fn facts(set: &CardSet, number: u32) -> Json {
    json!({ "number": number, "on": set.cards_showing(number), "sum": joined(set.terms(number), " + ") })
}

pub fn example() -> Json {
    let set = CardSet::covering(Scheme::Binary, EXAMPLE_MAX);
    let mut example = facts(&set, EXAMPLE_NUMBER);
    example["cards"] = set.cards().into_iter().map(|card| card.numbers).collect();
    example
}

/// Numbers that take a real sum.
fn numbers_with(set: &CardSet, least_terms: usize) -> impl Iterator<Item = u32> + '_ {
    (1..=set.max)
        .filter(move |&number| number != EXAMPLE_NUMBER && set.terms(number).len() >= least_terms)
}

fn sums(level: Level) -> Vec<Case> {
    numbers_with(&binary(level), level.pick([2, 3, 3]))
        .map(Case::about)
        .collect()
}

fn find_number(level: Level, case: &Case) -> (Json, Json) {
    let set = binary(level);
    (
        json!({ "keys": set.keys, "answers": set.answers(case.subject), "on": set.cards_showing(case.subject) }),
        facts(&set, case.subject),
    )
}

fn find_cards(level: Level, case: &Case) -> (Json, Json) {
    let set = binary(level);
    (
        json!({ "keys": set.keys, "number": case.subject }),
        facts(&set, case.subject),
    )
}

fn in_binary(level: Level, case: &Case) -> (Json, Json) {
    let set = binary(level);
    let digits = joined(set.answers(case.subject).iter().rev(), "");
    let mut found = facts(&set, case.subject);
    found["binary"] = digits.trim_start_matches('0').into();
    (json!({ "keys": set.keys, "number": case.subject }), found)
}

/// A case for each card and each list of details that its numbers allow. The last card, which is
/// a plain run of numbers, would be trivial.
fn card_cases(level: Level, details: impl Fn(&[u32]) -> Vec<Vec<usize>>) -> Vec<Case> {
    let mut cards = binary(level).cards();
    cards.pop();
    let cases = (CARD_SUBJECTS..).zip(cards).map(|(subject, card)| {
        details(&card.numbers)
            .into_iter()
            .map(move |details| Case { subject, details })
    });
    cases.flatten().collect()
}

fn card_of(level: Level, case: &Case) -> Vec<u32> {
    binary(level)
        .cards()
        .swap_remove((case.subject - CARD_SUBJECTS) as usize)
        .numbers
}

fn gap_places(level: Level) -> Vec<Case> {
    let (gaps, step) = level.pick([(3, 2), (4, 5), (5, 9)]);
    card_cases(level, |numbers| {
        (SHOWN_IN_EXAMPLE..numbers.len() - (gaps - 1) * step)
            .map(|first| (first..).step_by(step).take(gaps).collect())
            .collect()
    })
}

fn fill_gaps(level: Level, case: &Case) -> (Json, Json) {
    let numbers = card_of(level, case);
    let shown: Vec<Option<u32>> = numbers
        .iter()
        .enumerate()
        .map(|(place, &number)| (!case.details.contains(&place)).then_some(number))
        .collect();
    let missing: Vec<u32> = case.details.iter().map(|&place| numbers[place]).collect();
    (
        json!({ "key": numbers[0], "max": binary(level).max, "numbers": shown }),
        json!({ "missing": missing }),
    )
}

/// A number that is off by one and not on the card keeps the order, so only the rule betrays it.
fn misprints(level: Level) -> Vec<Case> {
    card_cases(level, |numbers| {
        let near = (SHOWN_IN_EXAMPLE..numbers.len() - 1)
            .flat_map(|place| [numbers[place] - 1, numbers[place] + 1].map(|wrong| (place, wrong)));
        near.filter(|(_, wrong)| !numbers.contains(wrong))
            .map(|(place, wrong)| vec![place, wrong as usize])
            .collect()
    })
}

fn spot_misprint(level: Level, case: &Case) -> (Json, Json) {
    let (set, mut numbers) = (binary(level), card_of(level, case));
    let wrong = case.details[1] as u32;
    let right = std::mem::replace(&mut numbers[case.details[0]], wrong);
    let sum = |number| joined(set.terms(number), " + ");
    let found =
        json!({ "wrong": wrong, "right": right, "wrong_sum": sum(wrong), "right_sum": sum(right) });
    (
        json!({ "key": numbers[0], "max": set.max, "numbers": numbers }),
        found,
    )
}

fn ranges(level: Level) -> Vec<Case> {
    let (first, last, step) = level.pick([(35, 120, 5), (70, 500, 10), (130, 1000, 10)]);
    (first..=last).step_by(step).map(Case::about).collect()
}

fn count_cards(_: Level, case: &Case) -> (Json, Json) {
    let keys = CardSet::covering(Scheme::Binary, case.subject).keys;
    let reach: u32 = keys.iter().sum();
    (
        json!({ "max": case.subject }),
        json!({ "cards": keys.len(), "reach": reach, "fewer": keys.len() - 1, "fewer_reach": reach / 2 }),
    )
}

/// The other schemes begin at level 2.
fn other_set(scheme: Scheme, level: Level) -> CardSet {
    let max = match scheme {
        Scheme::Fibonacci => [0, 54, 143],
        Scheme::Ternary => [0, 26, 80],
        _ => [0, 7, 15],
    };
    CardSet::covering(scheme, level.pick(max))
}

fn fibonacci_sums(level: Level) -> Vec<Case> {
    numbers_with(&other_set(Scheme::Fibonacci, level), 3)
        .map(Case::about)
        .collect()
}

fn in_fibonacci(level: Level, case: &Case) -> (Json, Json) {
    let set = other_set(Scheme::Fibonacci, level);
    (
        json!({ "keys": set.keys, "number": case.subject }),
        facts(&set, case.subject),
    )
}

fn ternary_sums(level: Level) -> Vec<Case> {
    let set = other_set(Scheme::Ternary, level);
    numbers_with(&set, 3)
        .filter(|&number| set.answers(number).contains(&2))
        .map(Case::about)
        .collect()
}

fn from_ternary(level: Level, case: &Case) -> (Json, Json) {
    let set = other_set(Scheme::Ternary, level);
    (
        json!({ "keys": set.keys, "answers": set.answers(case.subject) }),
        facts(&set, case.subject),
    )
}

fn lies(level: Level) -> Vec<Case> {
    let set = other_set(Scheme::Lie, level);
    numbers_with(&set, 2)
        .flat_map(|subject| {
            (0..set.len()).map(move |card| Case {
                subject,
                details: vec![card],
            })
        })
        .collect()
}

fn catch_lie(level: Level, case: &Case) -> (Json, Json) {
    let set = other_set(Scheme::Lie, level);
    let codes = hamming::codes(set.keys.len());
    let mut answers = set.answers(case.subject);
    answers[case.details[0]] ^= 1;
    let mut found = facts(&set, case.subject);
    found["lie"] = (case.details[0] + 1).into();
    found["odd"] = hamming::letters(hamming::odd_letters(&codes, &answers)).into();
    let keys: Vec<u32> = (0..set.len()).map(|card| set.key(card)).collect();
    (
        json!({ "keys": keys, "letters": (0..set.len()).map(|card| set.letters(card)).collect::<Vec<_>>(), "answers": answers }),
        found,
    )
}

fn explain(level: Level, case: &Case) -> (Json, Json) {
    let set = binary(level);
    let key = set.terms(case.subject).into_iter().max().unwrap_or(1);
    let smaller = || set.keys.iter().filter(|&&other| other < key);
    let mut found = facts(&set, case.subject);
    found["smaller_total"] = smaller().sum::<u32>().into();
    found["rest"] = (case.subject - key).into();
    (
        json!({ "number": case.subject, "key": key, "smaller": joined(smaller(), " + ") }),
        found,
    )
}
