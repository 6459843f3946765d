//! The pools of binary numbers.

use std::ops::RangeInclusive;

use super::offer::{Fact, Offer};
use super::scope::{Scope, sample, sampler};
use crate::puzzle::question::binary::{BinaryQuestion, COUNTED, CodedWord, Numeral, SIGN_WORTH};
use crate::puzzle::question::data::QuestionData;
use crate::puzzle::question::example;
use crate::puzzle::question::terms::Level;
use crate::puzzle::row::bits;

const NUMBERS: [(u32, u32); 3] = [(1, 31), (32, 255), (256, 1023)];
const BYTES: [(u32, u32); 3] = [(1, 255); 3];
/// The largest of six dot cards has 32 dots, which can still be counted.
const MOST_DOTS: u32 = 63;
const SAMPLE: usize = 240;
const ASCII_A: u32 = 65;

/// An ID holds no language, so these are words in all four.
const SHORT_WORDS: &str = "TAXI KIWI YOGA JUDO GOLF PUMA JAZZ ROCK CLUB TEST KILO SOFA SURF POLO \
    EURO SOLO TRIO MINI WIFI CHAT BLOG TUBA";
const LONG_WORDS: &str = "PIZZA RADIO HOTEL PANDA KOALA PIANO TANGO VIDEO SUSHI BINGO DISCO RUGBY \
    LASER RADAR ATLAS BONUS VIRUS SALSA SAMBA SAUNA PIXEL HOBBY BANJO";

pub fn example_facts(scope: Scope) -> Vec<Fact> {
    let (number, added) = example::binary(scope.level);
    let mut values = vec![number.value];
    if let Some(added) = added {
        values.extend([added.value, number.value + added.value]);
    }
    // Most questions draw as many places as the largest number has.
    let reach = Fact::Reach(bits(*scope.numbers(NUMBERS).end()));
    values
        .into_iter()
        .map(Fact::Number)
        .chain([reach])
        .collect()
}

fn offer(question: BinaryQuestion, facts: impl IntoIterator<Item = Fact>) -> Offer {
    Offer::new(QuestionData::Binary(question), facts)
}

/// Those that take a real sum, each in as many digits as the largest.
fn numerals(numbers: RangeInclusive<u32>) -> impl Iterator<Item = Numeral> {
    let digits = bits(*numbers.end());
    let sums = numbers.filter(|value| value.count_ones() >= 2);
    sums.map(move |value| Numeral { value, digits })
}

fn about_each(numbers: RangeInclusive<u32>, ask: fn(Numeral) -> BinaryQuestion) -> Vec<Offer> {
    let about = |number: Numeral| offer(ask(number), [Fact::Number(number.value)]);
    numerals(numbers).map(about).collect()
}

pub fn count_dots(scope: Scope) -> Vec<Offer> {
    let (least, most) = scope.numbers([(1, 31), (1, 63), (1, 63)]).into_inner();
    about_each(least..=most.min(MOST_DOTS), BinaryQuestion::CountDots)
}

/// Neither number is 0, and the digit is not the last, whose worth needs no thought.
pub fn change_digit(scope: Scope) -> Vec<Offer> {
    let numbers = scope.numbers(NUMBERS);
    let mut pool = Vec::new();
    for number in numerals(numbers.clone()) {
        for place in 1..number.digits {
            let changed = number.value ^ (1 << place);
            if numbers.contains(&changed) {
                let question = BinaryQuestion::ChangeDigit(number, 1 << place);
                let facts = [number.value, changed].map(Fact::Number);
                pool.push(offer(question, facts).ending_in(place));
            }
        }
    }
    pool
}

pub fn read(scope: Scope) -> Vec<Offer> {
    about_each(scope.numbers(NUMBERS), BinaryQuestion::Read)
}

/// From level 2 the numbers lie above those that the mystery sheets ask for in binary.
pub fn write(scope: Scope) -> Vec<Offer> {
    let numbers = scope.numbers([(1, 31), (128, 255), (256, 1023)]);
    about_each(numbers, BinaryQuestion::Write)
}

/// On the way, a carry runs through at least two places, or from level 2 three.
pub fn count_on(scope: Scope) -> Vec<Offer> {
    let (least, most) = scope.numbers(NUMBERS).into_inner();
    let carry = if scope.range.is_some() {
        4
    } else {
        scope.level.pick([4, 8, 8])
    };
    let digits = bits(most);
    let from = |value: u32| {
        let facts = (value..=value + COUNTED).map(Fact::Successor);
        offer(BinaryQuestion::CountOn(Numeral { value, digits }), facts)
    };
    (least..=most.saturating_sub(COUNTED))
        .filter(|value| value / carry < (value + COUNTED) / carry)
        .map(from)
        .collect()
}

/// The number is neither the first nor the last of its length, which would be its own answer.
pub fn count_bits(scope: Scope) -> Vec<Offer> {
    let numbers = scope.numbers([(9, 126), (129, 2046), (2049, 32_766)]);
    let inside = numbers.filter(|&number| {
        number > 4 && !number.is_power_of_two() && !(number + 1).is_power_of_two()
    });
    let inside = Vec::from_iter(inside);
    let mut random = sampler("binary-bits");
    let mut pool = Vec::new();
    for alike in inside.chunk_by(|&one, &next| bits(one) == bits(next)) {
        for &number in sample(alike, 24, &mut random) {
            let facts = [Fact::Reach(bits(number))];
            pool.push(offer(BinaryQuestion::CountBits { number }, facts).ending_in(bits(number)));
        }
    }
    pool
}

/// Level 3 has ASCII.
pub fn decode(scope: Scope) -> Vec<Offer> {
    let words = scope.level.pick([SHORT_WORDS, LONG_WORDS, LONG_WORDS]);
    let has_ascii = scope.level == Level::Three && scope.reaches(ASCII_A + 25);
    let first = if has_ascii { ASCII_A } else { 1 };
    let is_allowed = |coded: &CodedWord| {
        coded
            .letters()
            .iter()
            .all(|letter| scope.allows(letter.value))
    };
    (words.split(' ').map(|word| CodedWord { word, first }))
        .filter(is_allowed)
        .map(|coded| offer(BinaryQuestion::Decode(coded), [Fact::Word(coded.word)]))
        .collect()
}

/// At least two places hold a 1 in both numbers, and so must be carried.
pub fn add(scope: Scope) -> Vec<Offer> {
    let numbers = scope.numbers(BYTES);
    let all = Vec::from_iter(numerals(numbers.clone()));
    let mut random = sampler("binary-add");
    let mut pool = Vec::new();
    for &larger in sample(&all, SAMPLE, &mut random) {
        let fits = |smaller: &&Numeral| {
            smaller.value < larger.value
                && (smaller.value & larger.value).count_ones() >= 2
                && numbers.contains(&(smaller.value + larger.value))
        };
        for &smaller in sample(all.iter().filter(fits), 2, &mut random) {
            let values = [larger.value, smaller.value, larger.value + smaller.value];
            pool.push(offer(
                BinaryQuestion::Add(larger, smaller),
                values.map(Fact::Number),
            ));
        }
    }
    pool
}

pub fn shift(scope: Scope) -> Vec<Offer> {
    let numbers = scope.numbers(BYTES);
    let mut pool = Vec::new();
    for number in numerals(numbers.clone()) {
        for (outcome, places) in [-3, -2, -1, 1, 2, 3].into_iter().enumerate() {
            let shifted = number.shifted(places);
            if numbers.contains(&shifted.value) && shifted.shifted(-places) == number {
                let facts = [number.value, shifted.value].map(Fact::Number);
                pool.push(offer(BinaryQuestion::Shift(number, places), facts).ending_in(outcome));
            }
        }
    }
    pool
}

/// Each number has two digits or more, of which one is a letter.
pub fn hexadecimal(scope: Scope) -> Vec<Offer> {
    let has_letter =
        |value: &u32| *value > 16 && format!("{value:X}").contains(char::is_alphabetic);
    let numbers = scope.numbers(BYTES).filter(has_letter);
    let values = sample(numbers, SAMPLE, &mut sampler("binary-hex"));
    let pair = |pair: &[u32]| {
        let to = Numeral {
            value: pair[0],
            digits: bits(pair[0]).next_multiple_of(4),
        };
        let question = BinaryQuestion::Hexadecimal { to, from: pair[1] };
        offer(question, pair.iter().copied().map(Fact::Number))
    };
    values.chunks_exact(2).map(pair).collect()
}

pub fn negative(scope: Scope) -> Vec<Offer> {
    let sizes = (3..SIGN_WORTH).filter(|&size| {
        scope.allows(size) && scope.reaches(SIGN_WORTH) && (SIGN_WORTH - size).count_ones() >= 2
    });
    let sizes = sample(sizes, SAMPLE, &mut sampler("binary-negative"));
    let pair = |pair: &[u32]| {
        let question = BinaryQuestion::Negative {
            read: pair[0],
            write: pair[1],
        };
        offer(question, pair.iter().copied().map(Fact::Negative))
    };
    sizes.chunks_exact(2).map(pair).collect()
}
