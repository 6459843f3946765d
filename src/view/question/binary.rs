//! Questions on binary numbers. A row has the greatest place value at the left.

use serde::Serialize;

use crate::base::wording::joined;
use crate::puzzle::question::binary::{BinaryQuestion, COUNTED, Numeral, SIGN_WORTH, negative};
use crate::puzzle::question::{Level, example};
use crate::puzzle::row::bits;

/// What the pupil is told.
#[derive(Serialize)]
#[serde(untagged)]
pub enum BinaryGiven {
    /// `binary-dots`, `binary-read` and `binary-count`.
    Row {
        /// The digits.
        row: String,
    },
    /// `binary-place`.
    MarkedDigit {
        /// The digits.
        row: String,
        /// What they are worth.
        number: u32,
        /// The one that changes, counted from the left.
        place: usize,
    },
    /// `binary-write`.
    ToWrite {
        /// The number.
        number: u32,
        /// How many boxes there are for it.
        digits: usize,
    },
    /// `binary-bits`.
    Number {
        /// The number.
        number: u32,
    },
    /// `binary-message`.
    Message {
        /// One for each letter.
        rows: Vec<String>,
        /// The number of A.
        first: u32,
    },
    /// `binary-add`.
    Addends {
        /// The two numbers.
        rows: [String; 2],
    },
    /// `binary-shift`.
    Shift {
        /// The digits.
        row: String,
        /// "left" or "right".
        direction: &'static str,
        /// By how many places.
        places: u32,
    },
    /// `binary-hex`.
    Hexadecimal {
        /// To be written in hexadecimal.
        row: String,
        /// To be read.
        hex: String,
    },
    /// `binary-negative`.
    Signed {
        /// To be read.
        row: String,
        /// Minus this is to be written.
        size: u32,
    },
}

impl From<&BinaryQuestion> for BinaryGiven {
    fn from(question: &BinaryQuestion) -> Self {
        use BinaryQuestion::*;
        match *question {
            CountDots(number) | Read(number) | CountOn(number) => Self::Row {
                row: number.spell(),
            },
            ChangeDigit(number, worth) => Self::MarkedDigit {
                row: number.spell(),
                number: number.value,
                place: number.digits + 1 - bits(worth),
            },
            Write(number) => Self::ToWrite {
                number: number.value,
                digits: number.digits,
            },
            CountBits { number } => Self::Number { number },
            Decode(coded) => Self::Message {
                rows: coded.letters().into_iter().map(Numeral::spell).collect(),
                first: coded.first,
            },
            Add(one, other) => Self::Addends {
                rows: [one.spell(), other.spell()],
            },
            Shift(number, places) => Self::Shift {
                row: number.spell(),
                direction: if places < 0 { "right" } else { "left" },
                places: places.unsigned_abs(),
            },
            Hexadecimal { to, from } => Self::Hexadecimal {
                row: to.spell(),
                hex: format!("{from:X}"),
            },
            Negative { read, write } => Self::Signed {
                row: negative(read).spell(),
                size: write,
            },
        }
    }
}

/// A number in both ways of writing it.
#[derive(Serialize)]
pub struct Conversion {
    /// The number.
    number: u32,
    /// Its binary digits.
    binary: String,
    /// What its 1s are worth, as "16 + 4 + 2".
    terms: String,
}

impl From<Numeral> for Conversion {
    fn from(numeral: Numeral) -> Self {
        Self {
            number: numeral.value,
            binary: numeral.spell(),
            terms: joined(numeral.terms(), " + "),
        }
    }
}

/// An addition.
#[derive(Serialize)]
pub struct Addition {
    /// The sum.
    #[serde(flatten)]
    total: Conversion,
    /// The two numbers that are added, as "6 + 7".
    sum: String,
    /// What is carried into each place, with a space for nothing.
    carries: String,
}

impl Addition {
    /// The sum must fit their digits.
    fn of(one: Numeral, other: Numeral) -> Self {
        let total = one.with(one.value + other.value);
        Self {
            total: total.into(),
            sum: joined([one.value, other.value], " + "),
            carries: one.carries(other).spell().replace('0', " "),
        }
    }
}

/// The answer, and the steps to it.
#[derive(Serialize)]
#[serde(untagged)]
pub enum BinaryFound {
    /// `binary-dots`, `binary-read` and `binary-write`.
    Converted(Conversion),
    /// `binary-place`.
    Changed {
        /// Of the marked digit.
        worth: u32,
        /// The new number.
        changed: u32,
        /// How it is found, as "22 − 4".
        sum: String,
    },
    /// `binary-count`.
    Counted {
        /// The next rows.
        rows: Vec<String>,
        /// Each as a number.
        values: Vec<u32>,
    },
    /// `binary-bits`.
    Bits {
        /// The fewest that do.
        bits: usize,
        /// The largest number that they write.
        reach: u32,
        /// One bit less.
        fewer: usize,
        /// The largest number that those write.
        fewer_reach: u32,
    },
    /// `binary-message`.
    Word {
        /// The number of each letter.
        values: Vec<u32>,
        /// In capitals.
        word: &'static str,
    },
    /// `binary-add`.
    Added(Addition),
    /// `binary-shift`.
    Shifted {
        /// The new digits.
        binary: String,
        /// The number before.
        number: u32,
        /// The number after.
        changed: u32,
        /// By which it is multiplied or divided.
        factor: u32,
    },
    /// `binary-hex`.
    Hexadecimal {
        /// The row in fours, parted by spaces.
        groups: String,
        /// The row in hexadecimal.
        digits: String,
        /// What the other number is worth.
        number: u32,
        /// Its digits' worths, as "2 × 16 + 11".
        sum: String,
    },
    /// `binary-negative`.
    Signed {
        /// The row is worth minus this.
        read: u32,
        /// What its other 1s are worth, as "16 + 4".
        read_terms: String,
        /// The digits that were asked for.
        binary: String,
        /// What their other 1s are worth.
        terms: String,
    },
}

impl From<&BinaryQuestion> for BinaryFound {
    fn from(question: &BinaryQuestion) -> Self {
        use BinaryQuestion::*;
        match *question {
            CountDots(number) | Read(number) | Write(number) => Self::Converted(number.into()),
            ChangeDigit(Numeral { value, .. }, worth) => Self::Changed {
                worth,
                changed: value ^ worth,
                sum: joined(
                    [value, worth],
                    if value & worth == 0 { " + " } else { " − " },
                ),
            },
            CountOn(number) => {
                let values = Vec::from_iter((1..=COUNTED).map(|step| number.value + step));
                Self::Counted {
                    rows: values
                        .iter()
                        .map(|&value| number.with(value).spell())
                        .collect(),
                    values,
                }
            }
            CountBits { number } => {
                let (bits, fewer) = (bits(number), bits(number) - 1);
                Self::Bits {
                    bits,
                    reach: (1 << bits) - 1,
                    fewer,
                    fewer_reach: (1 << fewer) - 1,
                }
            }
            Decode(coded) => Self::Word {
                values: coded.letters().iter().map(|letter| letter.value).collect(),
                word: coded.word,
            },
            Add(one, other) => Self::Added(Addition::of(one, other)),
            Shift(number, places) => Self::Shifted {
                binary: number.shifted(places).spell(),
                number: number.value,
                changed: number.shifted(places).value,
                factor: 1 << places.unsigned_abs(),
            },
            Hexadecimal { to, from } => Self::Hexadecimal {
                groups: joined(
                    hex_digits(to.value).map(|(digit, _)| format!("{digit:04b}")),
                    " ",
                ),
                digits: format!("{:X}", to.value),
                number: from,
                sum: joined(
                    hex_digits(from).map(|(digit, worth)| format!("{digit} × {worth}")),
                    " + ",
                ),
            },
            Negative { read, write } => {
                let rest = |size| joined(negative(size).with(SIGN_WORTH - size).terms(), " + ");
                Self::Signed {
                    read,
                    read_terms: rest(read),
                    binary: negative(write).spell(),
                    terms: rest(write),
                }
            }
        }
    }
}

/// From the left, each with its place value.
fn hex_digits(number: u32) -> impl Iterator<Item = (u32, u32)> {
    let worths = (0..bits(number).div_ceil(4))
        .rev()
        .map(|place| 1 << (4 * place));
    worths.map(move |worth| (number / worth % 16, worth))
}

/// The worked example.
#[derive(Serialize)]
#[serde(untagged)]
pub enum BinaryExample {
    /// At levels 1 and 2.
    Number(Conversion),
    /// At level 3.
    Sum {
        /// The two numbers that are added.
        rows: [String; 2],
        /// Their sum.
        #[serde(flatten)]
        addition: Addition,
        /// The same in hexadecimal.
        hex: String,
    },
}

impl From<Level> for BinaryExample {
    fn from(level: Level) -> Self {
        match example::binary(level) {
            (number, None) => Self::Number(number.into()),
            (one, Some(other)) => Self::Sum {
                rows: [one.spell(), other.spell()],
                addition: Addition::of(one, other),
                hex: format!("{:X}", one.value + other.value),
            },
        }
    }
}
