//! What an ID of version 2 holds: a syllabus, and what makes one pupil's sheet of it.
//!
//! Its values are the digits of one number, each in a base of its own. The usual ones come to less
//! than 45 bits, which is twelve characters. A range, chosen kinds or a large count add more.

use num_bigint::BigUint;

use super::kinds::KindId;
use super::scope::Scope;
use super::syllabus::{KindCount, PURPOSES, Selection, Syllabus};
use crate::base::limits;
use crate::base::named::Named;
use crate::base::random::Random;
use crate::puzzle::question::terms::{Level, NumberRange, Purpose, Topic};

const LEVELS: [Level; 3] = [Level::One, Level::Two, Level::Three];
/// These two leave room for topics and kinds to come.
const TOPIC_BASE: usize = 8;
const KIND_BASE: usize = 64;
/// A count below its base is one digit. Any other is a 0, and then a digit of [`LARGE_BASE`].
const SHEET_COUNT_BASE: usize = 25;
const KIND_COUNT_BASE: usize = 8;
const LARGE_BASE: usize = 256;
const BOUND_BASE: usize = 1024;

/// How many ways there are to share out the pools.
const DEALS: usize = 64;
/// A wrong seed is taken for the right one once in so many.
const SEALS: usize = 4096;
/// With the deal or the seal, the hand makes 34 bits.
const OPEN_HANDS: usize = 1 << 28;
const SEALED_HANDS: usize = 1 << 22;

#[derive(Debug, Clone, PartialEq)]
pub struct SecondId {
    pub syllabus: Syllabus,
    /// Tells one pupil's sheet from another's.
    hand: usize,
    /// Of a sealed sheet, a check of the seed. Of any other, all that it needs of the seed: the deal.
    token: usize,
}

/// The bases of the hand and the token.
fn bases(purpose: Purpose) -> (usize, usize) {
    if purpose.is_sealed() {
        (SEALED_HANDS, SEALS)
    } else {
        (OPEN_HANDS, DEALS)
    }
}

fn topic_digit(topic: Topic) -> usize {
    match topic {
        Topic::Mystery => 0,
        Topic::Flip => 1,
        Topic::Flipflop => 2,
        Topic::Mixed => 3,
        Topic::Binary => 4,
        Topic::Nim => 5,
    }
}

fn seal(seed: &str, hand: usize) -> usize {
    Random::new(&["seal", seed, &hand.to_string()]).below(SEALS)
}

impl SecondId {
    pub fn new(syllabus: Syllabus, seed: &str, random: &mut Random) -> Self {
        let hand = random.below(bases(syllabus.purpose).0);
        let token = if syllabus.purpose.is_sealed() {
            seal(seed, hand)
        } else {
            Self::deal_of(seed)
        };
        Self {
            syllabus,
            hand,
            token,
        }
    }

    /// For a syllabus of practice, whose ID holds no more of a seed than its deal.
    pub fn of_deal(syllabus: Syllabus, deal: usize, random: &mut Random) -> Self {
        Self {
            syllabus,
            hand: random.below(OPEN_HANDS),
            token: deal,
        }
    }

    /// Which of the ways to share out the pools a seed stands for.
    pub fn deal_of(seed: &str) -> usize {
        Random::new(&["deal", seed]).below(DEALS)
    }

    /// `None` if it is sealed, and this is not its seed.
    pub fn deal(&self, seed: Option<&str>) -> Option<usize> {
        if self.syllabus.purpose.is_sealed() {
            let own = seed.filter(|seed| seal(seed, self.hand) == self.token);
            own.map(Self::deal_of)
        } else {
            Some(self.token)
        }
    }

    pub(super) fn random(&self, seed: &str) -> Random {
        let Syllabus { topic, purpose, .. } = self.syllabus;
        let secret = if purpose.is_sealed() { seed } else { "" };
        let hand = self.hand.to_string();
        Random::new(&["questions", topic.name(), purpose.name(), secret, &hand])
    }

    pub fn pack(&self) -> BigUint {
        let Syllabus {
            topic,
            purpose,
            scope,
            selection,
        } = &self.syllabus;
        let (hands, tokens) = bases(*purpose);
        let mut digits = DigitWriter::default();
        digits.put(*purpose as usize, PURPOSES.len());
        digits.put(self.hand, hands);
        digits.put(self.token, tokens);
        digits.put(topic_digit(*topic), TOPIC_BASE);
        digits.put(scope.level as usize, LEVELS.len());
        match selection {
            Selection::Counted(count) => digits.put_count(*count, SHEET_COUNT_BASE),
            Selection::Chosen(_) => digits.put_count(0, SHEET_COUNT_BASE),
        }
        digits.put(scope.range.is_some().into(), 2);
        if let Some(range) = scope.range {
            digits.put(range.least as usize, BOUND_BASE);
            digits.put(range.most as usize, BOUND_BASE);
        }
        if let Selection::Chosen(kinds) = selection {
            for chosen in kinds {
                digits.put(chosen.kind.place(), KIND_BASE);
                digits.put_count(chosen.count, KIND_COUNT_BASE);
            }
        }
        digits.number()
    }

    pub fn unpack(contents: &BigUint) -> Option<Self> {
        let mut digits = DigitReader(contents.clone());
        let purpose = PURPOSES[digits.take(PURPOSES.len())];
        let (hands, tokens) = bases(purpose);
        let (hand, token) = (digits.take(hands), digits.take(tokens));
        let digit = digits.take(TOPIC_BASE);
        let topic = *Topic::ALL
            .iter()
            .find(|&&topic| topic_digit(topic) == digit)?;
        let level = LEVELS[digits.take(LEVELS.len())];
        let count = digits.take_count(SHEET_COUNT_BASE);
        let mut range = None;
        if digits.take(2) == 1 {
            let (least, most) = (digits.take(BOUND_BASE), digits.take(BOUND_BASE));
            range = Some(NumberRange::new(least as u32, most as u32).ok()?);
        }
        let scope = Scope { level, range };
        let mut kinds = Vec::new();
        while count == 0 && !digits.is_spent() {
            kinds.push(KindCount {
                kind: KindId::all().nth(digits.take(KIND_BASE))?,
                count: Some(digits.take_count(KIND_COUNT_BASE)).filter(|&count| count > 0)?,
            });
        }
        let syllabus = match count {
            0 => Syllabus::of_chosen(&kinds, purpose, scope),
            _ => Syllabus {
                topic,
                purpose,
                scope,
                selection: Selection::Counted(count),
            },
        };
        let has_questions = (1..=limits::QUESTIONS.most).contains(&syllabus.count());
        let id = Self {
            syllabus,
            hand,
            token,
        };
        (has_questions && id.pack() == *contents).then_some(id)
    }
}

/// The first digit is the lowest, so zeros at the end take no room.
#[derive(Default)]
struct DigitWriter {
    digits_and_bases: Vec<(usize, usize)>,
}

impl DigitWriter {
    fn put(&mut self, digit: usize, base: usize) {
        self.digits_and_bases.push((digit, base));
    }

    fn put_count(&mut self, count: usize, base: usize) {
        if (1..base).contains(&count) {
            self.put(count, base);
        } else {
            self.put(0, base);
            self.put(count, LARGE_BASE);
        }
    }

    fn number(self) -> BigUint {
        let from_highest = self.digits_and_bases.into_iter().rev();
        from_highest.fold(BigUint::ZERO, |number, (digit, base)| number * base + digit)
    }
}

struct DigitReader(BigUint);

impl DigitReader {
    fn take(&mut self, base: usize) -> usize {
        let digit = usize::try_from(&self.0 % base).unwrap_or_default();
        self.0 /= base;
        digit
    }

    fn take_count(&mut self, base: usize) -> usize {
        match self.take(base) {
            0 => self.take(LARGE_BASE),
            count => count,
        }
    }

    fn is_spent(&self) -> bool {
        self.0 == BigUint::ZERO
    }
}
