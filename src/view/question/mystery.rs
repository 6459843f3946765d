//! Questions on the mystery calculator. An answer is 0 for no, 1 for yes and 2 for ringed.

use serde::Serialize;

use crate::base::wording::joined;
use crate::puzzle::mystery::{CardSet, Scheme};
use crate::puzzle::question::mystery::ways_to_choose;
use crate::puzzle::question::mystery::{ChosenNumber, MysteryQuestion};

/// What the pupil is told.
#[derive(Serialize)]
#[serde(untagged)]
pub enum MysteryGiven {
    /// `mystery-number`.
    CardsShowing {
        /// Of all cards.
        keys: Vec<u32>,
        /// The spectator's, for each card.
        answers: Vec<u8>,
        /// The cards that show the number.
        on: Vec<usize>,
    },
    /// `mystery-cards`, `mystery-binary` and `mystery-fibonacci`.
    Number {
        /// Of all cards.
        keys: Vec<u32>,
        /// The number to write as a sum of them.
        number: u32,
    },
    /// `mystery-gaps` and `mystery-misprint`.
    Card {
        /// The card's smallest number.
        key: u32,
        /// What is shown of it begins at this number or after it.
        from: u32,
        /// It ends at this one or before it.
        max: u32,
        /// As they are printed, with null for a gap.
        numbers: Vec<Option<u32>>,
    },
    /// `mystery-range`.
    Range {
        /// The largest number that the cards must cover.
        max: u32,
    },
    /// `mystery-ternary`.
    Answers {
        /// Of all cards.
        keys: Vec<u32>,
        /// The spectator's, for each card.
        answers: Vec<u8>,
    },
    /// `mystery-lie`.
    AnswersWithLie {
        /// Of all cards; 0 for a check card.
        keys: Vec<u32>,
        /// Those on each card.
        letters: Vec<String>,
        /// The spectator's, of which one is false.
        answers: Vec<u8>,
    },
    /// `mystery-why`.
    LargestKey {
        /// The number to write as a sum.
        number: u32,
        /// The largest key in that sum.
        key: u32,
        /// All smaller keys, as "1 + 2 + 4".
        smaller: String,
    },
    /// `mystery-count`.
    WholeSet {
        /// How many cards it has.
        cards: u32,
        /// Its largest number.
        max: u32,
        /// The numbers on all of cards 1 to this are to be counted.
        first: u32,
        /// And those that are on exactly so many cards.
        exactly: u32,
    },
}

impl From<&MysteryQuestion> for MysteryGiven {
    fn from(question: &MysteryQuestion) -> Self {
        match *question {
            MysteryQuestion::FindNumber(chosen) => Self::CardsShowing {
                keys: chosen.set().keys,
                answers: chosen.answers(),
                on: chosen.set().cards_showing(chosen.number),
            },
            MysteryQuestion::FindCards(chosen) | MysteryQuestion::InBinary(chosen) => {
                Self::Number {
                    keys: chosen.set().keys,
                    number: chosen.number,
                }
            }
            MysteryQuestion::FillGaps { card, ref gaps } => {
                let mut numbers: Vec<_> = card.numbers().into_iter().map(Some).collect();
                for &place in gaps {
                    numbers[place] = None;
                }
                Self::Card {
                    key: card.key,
                    from: card.from,
                    max: card.max,
                    numbers,
                }
            }
            MysteryQuestion::SpotMisprint { card, place, wrong } => {
                let mut numbers: Vec<_> = card.numbers().into_iter().map(Some).collect();
                numbers[place] = Some(wrong);
                Self::Card {
                    key: card.key,
                    from: card.from,
                    max: card.max,
                    numbers,
                }
            }
            MysteryQuestion::CountCards { max } => Self::Range { max },
            MysteryQuestion::FromTernary(chosen) => Self::Answers {
                keys: chosen.set().keys,
                answers: chosen.answers(),
            },
            MysteryQuestion::CatchLie { chosen, lie } => {
                let set = chosen.set();
                Self::AnswersWithLie {
                    keys: (0..set.len()).map(|index| set.key(index)).collect(),
                    letters: (0..set.len()).map(|index| set.letters(index)).collect(),
                    answers: chosen.answers_with_lie(lie),
                }
            }
            MysteryQuestion::Explain(chosen) => Self::LargestKey {
                number: chosen.number,
                key: chosen.largest_key(),
                smaller: joined(chosen.smaller_keys(), " + "),
            },
            MysteryQuestion::CountNumbers {
                cards,
                first,
                exactly,
            } => Self::WholeSet {
                cards,
                max: (1 << cards) - 1,
                first,
                exactly,
            },
        }
    }
}

/// All that can be said of one number of a set.
#[derive(Serialize)]
pub struct NumberFacts {
    /// The number.
    number: u32,
    /// The cards that show it.
    on: Vec<usize>,
    /// Their keys, as "1 + 4 + 8".
    sum: String,
    /// The same from the largest down.
    terms: String,
}

impl From<ChosenNumber> for NumberFacts {
    fn from(chosen: ChosenNumber) -> Self {
        Self {
            number: chosen.number,
            on: chosen.set().cards_showing(chosen.number),
            sum: joined(chosen.terms(), " + "),
            terms: joined(chosen.terms().into_iter().rev(), " + "),
        }
    }
}

/// The answer, and the steps to it.
#[derive(Serialize)]
#[serde(untagged)]
pub enum MysteryFound {
    /// `mystery-number`, `mystery-cards`, `mystery-fibonacci` and `mystery-ternary`.
    Number(NumberFacts),
    /// `mystery-binary`.
    Binary {
        /// The number and its sum.
        #[serde(flatten)]
        facts: NumberFacts,
        /// Its digits, without leading zeros.
        binary: String,
    },
    /// `mystery-gaps`.
    Missing {
        /// The number for each gap.
        missing: Vec<u32>,
    },
    /// `mystery-misprint`.
    Misprint {
        /// The number that does not belong.
        wrong: u32,
        /// The one that should stand there.
        right: u32,
        /// The keys of the first, which lack the card's.
        wrong_sum: String,
        /// The keys of the second.
        right_sum: String,
    },
    /// `mystery-range`.
    CardCount {
        /// The fewest that do.
        cards: usize,
        /// The largest number that they cover.
        reach: u32,
        /// One card less.
        fewer: usize,
        /// The largest number that those cover.
        fewer_reach: u32,
    },
    /// `mystery-lie`.
    Lie {
        /// The number and its sum.
        #[serde(flatten)]
        facts: NumberFacts,
        /// The card that was lied about.
        lie: usize,
        /// The letters with an odd count, which are that card's.
        odd: String,
    },
    /// `mystery-why`.
    Rest {
        /// The number and its sum.
        #[serde(flatten)]
        facts: NumberFacts,
        /// What all smaller keys add up to.
        smaller_total: u32,
        /// The number less its largest key.
        rest: u32,
        /// The key after its largest.
        next_key: u32,
    },
    /// `mystery-count`.
    Counts {
        /// The cards that are left to choose, beside the first ones.
        others: u32,
        /// How many numbers are on all of the first ones.
        on_all: u32,
        /// How many are on exactly so many cards.
        on_exactly: u32,
        /// The ways to pick so many cards one after another, as "8 × 7 × 6".
        picks: String,
        /// In how many orders the same cards are picked.
        orders: u32,
    },
}

impl From<&MysteryQuestion> for MysteryFound {
    fn from(question: &MysteryQuestion) -> Self {
        match *question {
            MysteryQuestion::FindNumber(chosen)
            | MysteryQuestion::FindCards(chosen)
            | MysteryQuestion::FromTernary(chosen) => Self::Number(chosen.into()),
            MysteryQuestion::InBinary(chosen) => Self::Binary {
                facts: chosen.into(),
                binary: format!("{:b}", chosen.number),
            },
            MysteryQuestion::FillGaps { card, ref gaps } => {
                let numbers = card.numbers();
                Self::Missing {
                    missing: gaps.iter().map(|&place| numbers[place]).collect(),
                }
            }
            MysteryQuestion::SpotMisprint { card, place, wrong } => {
                let right = card.numbers()[place];
                Self::Misprint {
                    wrong,
                    right,
                    wrong_sum: joined(card.choose(wrong).terms(), " + "),
                    right_sum: joined(card.choose(right).terms(), " + "),
                }
            }
            MysteryQuestion::CountCards { max } => {
                let keys = CardSet::covering(Scheme::Binary, max).keys;
                let fewer = keys.len() - 1;
                Self::CardCount {
                    cards: keys.len(),
                    reach: keys.iter().sum(),
                    fewer,
                    fewer_reach: keys[..fewer].iter().sum(),
                }
            }
            MysteryQuestion::CatchLie { chosen, lie } => Self::Lie {
                facts: chosen.into(),
                lie,
                odd: chosen.odd_letters(lie),
            },
            MysteryQuestion::Explain(chosen) => Self::Rest {
                facts: chosen.into(),
                smaller_total: chosen.smaller_keys().iter().sum(),
                rest: chosen.number - chosen.largest_key(),
                next_key: 2 * chosen.largest_key(),
            },
            MysteryQuestion::CountNumbers {
                cards,
                first,
                exactly,
            } => Self::Counts {
                others: cards - first,
                picks: joined((0..exactly).map(|taken| cards - taken), " × "),
                orders: (1..=exactly).product(),
                on_all: 1 << (cards - first),
                on_exactly: ways_to_choose(exactly, cards),
            },
        }
    }
}

/// The worked example.
#[derive(Serialize)]
pub struct MysteryExample {
    /// The number and its sum.
    #[serde(flatten)]
    facts: NumberFacts,
    /// The numbers on each card.
    cards: Vec<Vec<u32>>,
    /// The number in binary.
    binary: String,
}

impl From<ChosenNumber> for MysteryExample {
    fn from(chosen: ChosenNumber) -> Self {
        let cards = chosen.set().cards();
        Self {
            facts: chosen.into(),
            cards: cards.into_iter().map(|card| card.numbers).collect(),
            binary: format!("{:b}", chosen.number),
        }
    }
}
