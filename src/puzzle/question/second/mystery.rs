//! The pools of the mystery calculator.

use super::offer::{Fact, Offer};
use super::scope::{Scope, sample, sampler};
use crate::puzzle::mystery::Scheme;
use crate::puzzle::question::data::QuestionData;
use crate::puzzle::question::example;
use crate::puzzle::question::mystery::{BinaryCard, ChosenNumber, MysteryQuestion};
use crate::puzzle::question::terms::{Edition, Level};
use crate::puzzle::row::bits;

const NUMBERS: [(u32, u32); 3] = [(1, 63), (1, 127), (1, 255)];
/// A card is shown for so many numbers at a time, and has half of them: one line.
const STRETCH: u32 = 32;
/// Fewer numbers do not show a card's pattern.
const SHORTEST_STRETCH: usize = 7;
/// Nine cards, which are as many as fit side by side.
const LARGEST_LIE: u32 = 31;
/// Below this key there is no sum of smaller ones to speak of.
const LEAST_EXPLAINED_KEY: u32 = 8;

/// The example's cards show every number up to this.
fn shown_in_example(scope: Scope) -> u32 {
    example::mystery(Edition::Second, scope.level, scope.range).max
}

pub fn example_facts(scope: Scope) -> Vec<Fact> {
    let max = shown_in_example(scope);
    let numbers = (1..=max).map(Fact::Number);
    // The questions draw a whole set too.
    let reaches = [max, *scope.numbers(NUMBERS).end()].map(|max| Fact::Reach(bits(max)));
    numbers.chain(reaches).collect()
}

fn offer(question: MysteryQuestion, facts: impl IntoIterator<Item = Fact>) -> Offer {
    Offer::new(QuestionData::Mystery(question), facts)
}

/// The numbers that take a real sum. At level 1 it is a short one.
fn numbers(
    scheme: Scheme,
    scope: Scope,
    by_level: [(u32, u32); 3],
) -> impl Iterator<Item = ChosenNumber> {
    let terms = match (scope.range, scope.level) {
        (Some(_), _) => 2..=usize::MAX,
        (None, Level::One) => 2..=4,
        (None, _) => 3..=usize::MAX,
    };
    let all = scope.numbers(by_level);
    let max = *all.end();
    all.map(move |number| ChosenNumber {
        scheme,
        max,
        number,
    })
    .filter(move |chosen| terms.contains(&chosen.terms().len()))
}

fn about_each(
    numbers: impl Iterator<Item = ChosenNumber>,
    ask: fn(ChosenNumber) -> MysteryQuestion,
) -> Vec<Offer> {
    let about = |chosen: ChosenNumber| offer(ask(chosen), [Fact::Number(chosen.number)]);
    numbers.map(about).collect()
}

pub fn find_number(scope: Scope) -> Vec<Offer> {
    about_each(
        numbers(Scheme::Binary, scope, NUMBERS),
        MysteryQuestion::FindNumber,
    )
}

pub fn find_cards(scope: Scope) -> Vec<Offer> {
    about_each(
        numbers(Scheme::Binary, scope, NUMBERS),
        MysteryQuestion::FindCards,
    )
}

pub fn in_binary(scope: Scope) -> Vec<Offer> {
    about_each(
        numbers(Scheme::Binary, scope, NUMBERS),
        MysteryQuestion::InBinary,
    )
}

/// A larger key's numbers are a plain run within a stretch, and the odd numbers suit level 1 alone.
fn stretches(scope: Scope) -> Vec<BinaryCard> {
    let (least, most) = scope.numbers(NUMBERS).into_inner();
    let keys: &[u32] = scope.level.pick([&[1, 2, 4, 8], &[2, 4, 8], &[2, 4, 8]]);
    let mut cards = Vec::new();
    for &key in keys {
        for start in (0..=most).step_by(STRETCH as usize) {
            cards.push(BinaryCard {
                from: start.max(least),
                max: most.min(start + STRETCH - 1),
                key,
            });
        }
    }
    cards.retain(|card| {
        let numbers = card.numbers();
        numbers.len() >= SHORTEST_STRETCH && numbers.windows(2).any(|pair| pair[1] > pair[0] + 1)
    });
    cards
}

/// The places whose numbers can be asked for: not the two ends, nor any that the example shows.
fn askable_places(card: BinaryCard, scope: Scope) -> Vec<usize> {
    let numbers = card.numbers();
    let inner = 1..numbers.len() - 1;
    inner
        .filter(|&place| numbers[place] > shown_in_example(scope))
        .collect()
}

fn about_stretch(card: BinaryCard, question: MysteryQuestion) -> Offer {
    let BinaryCard { key, from, .. } = card;
    offer(question, [Fact::Stretch { key, from }])
}

/// At least one gap lies where the card skips, so that counting on by one does not fill them all.
pub fn fill_gaps(scope: Scope) -> Vec<Offer> {
    const TRIES: usize = 24;
    let count = scope.level.pick([3, 4, 4]);
    let mut random = sampler("mystery-gaps");
    let mut pool = Vec::new();
    for card in stretches(scope) {
        let (numbers, places) = (card.numbers(), askable_places(card, scope));
        let mut choices = Vec::new();
        for _ in 0..TRIES {
            let mut gaps = sample(places.iter().copied(), count, &mut random);
            gaps.sort_unstable();
            let has_skip = gaps
                .iter()
                .any(|&place| numbers[place] > numbers[place - 1] + 1);
            if gaps.len() == count && has_skip && !choices.contains(&gaps) {
                choices.push(gaps);
            }
        }
        let ask = |gaps| about_stretch(card, MysteryQuestion::FillGaps { card, gaps });
        pool.extend(choices.into_iter().map(ask));
    }
    pool
}

/// A number that is off by one and not on the card keeps the order, so only the rule betrays it.
pub fn spot_misprint(scope: Scope) -> Vec<Offer> {
    let mut pool = Vec::new();
    for card in stretches(scope) {
        let numbers = card.numbers();
        for place in askable_places(card, scope) {
            for wrong in [numbers[place] - 1, numbers[place] + 1] {
                if !numbers.contains(&wrong) {
                    let question = MysteryQuestion::SpotMisprint { card, place, wrong };
                    pool.push(about_stretch(card, question));
                }
            }
        }
    }
    pool
}

/// Round numbers, for more cards than the sheet shows. None is the reach of its own cards.
pub fn count_cards(scope: Scope) -> Vec<Offer> {
    let step = if scope.range.is_some() {
        1
    } else {
        scope.level.pick([10, 10, 20])
    };
    let maxima = scope.numbers([(64, 350), (128, 1023), (256, 2047)]);
    let ask = |max| {
        let question = MysteryQuestion::CountCards { max };
        offer(question, [Fact::Reach(bits(max))]).ending_in(bits(max))
    };
    maxima
        .filter(|&max| max > 8 && max % step == 0 && !(max + 1).is_power_of_two())
        .map(ask)
        .collect()
}

/// A rest of two keys or more leaves something to go on with.
pub fn explain(scope: Scope) -> Vec<Offer> {
    let is_fit = |chosen: &ChosenNumber| {
        chosen.largest_key() >= LEAST_EXPLAINED_KEY && chosen.terms().len() >= 3
    };
    let ask = |chosen: ChosenNumber| {
        let facts = [
            Fact::Number(chosen.number),
            Fact::Reach(chosen.smaller_keys().len()),
        ];
        offer(MysteryQuestion::Explain(chosen), facts).ending_in(bits(chosen.number))
    };
    numbers(Scheme::Binary, scope, NUMBERS)
        .filter(is_fit)
        .map(ask)
        .collect()
}

pub fn in_fibonacci(scope: Scope) -> Vec<Offer> {
    let by_level = [(1, 54), (1, 54), (1, 88)];
    about_each(
        numbers(Scheme::Fibonacci, scope, by_level),
        MysteryQuestion::FindCards,
    )
}

pub fn from_ternary(scope: Scope) -> Vec<Offer> {
    let all = numbers(Scheme::Ternary, scope, [(1, 80); 3]);
    let with_a_ring = all.filter(|chosen| chosen.answers().contains(&2));
    about_each(with_a_ring, MysteryQuestion::FromTernary)
}

pub fn catch_lie(scope: Scope) -> Vec<Offer> {
    let (least, most) = scope.numbers([(1, LARGEST_LIE); 3]).into_inner();
    let max = most.min(LARGEST_LIE);
    let mut pool = Vec::new();
    for number in (least..=max).filter(|number| number.count_ones() >= 2) {
        let chosen = ChosenNumber {
            scheme: Scheme::Lie,
            max,
            number,
        };
        for lie in 1..=chosen.set().len() {
            let question = MysteryQuestion::CatchLie { chosen, lie };
            pool.push(offer(question, [Fact::Number(number)]).ending_in(lie));
        }
    }
    pool
}

pub fn count_numbers(scope: Scope) -> Vec<Offer> {
    let mut pool = Vec::new();
    for cards in (6..=10).filter(|cards| scope.reaches((1 << cards) - 1)) {
        for first in 2..=4 {
            for exactly in 2..=3 {
                let question = MysteryQuestion::CountNumbers {
                    cards,
                    first,
                    exactly,
                };
                let facts = [Fact::Census(cards), Fact::Reach(cards as usize)];
                pool.push(offer(question, facts).ending_in((cards - first) as usize));
            }
        }
    }
    pool
}
