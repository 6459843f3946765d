//! Questions on binary numbers themselves.

use crate::puzzle::row::bits;

/// In an eight-digit signed number, the leftmost digit counts minus this.
pub const SIGN_WORTH: u32 = 128;
/// How many numbers a pupil counts on.
pub const COUNTED: u32 = 3;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum BinaryQuestion {
    CountDots(Numeral),
    /// The digit that is worth so much changes.
    ChangeDigit(Numeral, u32),
    Read(Numeral),
    Write(Numeral),
    CountOn(Numeral),
    CountBits {
        number: u32,
    },
    Decode(CodedWord),
    /// Both have as many digits as their sum.
    Add(Numeral, Numeral),
    /// By so many places to the left, or to the right if that is negative. No 1 falls off.
    Shift(Numeral, i32),
    /// One number is to be written in hexadecimal, and another read from it.
    Hexadecimal {
        to: Numeral,
        from: u32,
    },
    /// Of two negative numbers in two's complement, one is to be read and the other written. Both
    /// stand here without their sign.
    Negative {
        read: u32,
        write: u32,
    },
}

/// A number in so many binary digits.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Numeral {
    pub value: u32,
    pub digits: usize,
}

impl Numeral {
    /// A 1 in each column that something is carried into, when the two are added.
    pub fn carries(self, other: Self) -> Self {
        self.with((self.value + other.value) ^ self.value ^ other.value)
    }

    /// Another number in as many digits.
    pub fn with(self, value: u32) -> Self {
        Self { value, ..self }
    }

    pub fn spell(self) -> String {
        format!("{:0digits$b}", self.value, digits = self.digits)
    }

    /// What each 1 is worth, from the left.
    pub fn terms(self) -> Vec<u32> {
        let worths = (0..self.digits).rev().map(|place| 1 << place);
        worths.filter(|worth| self.value & worth != 0).collect()
    }

    /// The number whose digits are the same from the other end.
    pub fn reversed(self) -> Self {
        self.with(self.value.reverse_bits() >> (u32::BITS as usize - self.digits))
    }

    pub fn shifted(self, places: i32) -> Self {
        if places < 0 {
            self.with(self.value >> places.unsigned_abs())
        } else {
            self.with(self.value << places)
        }
    }
}

/// The two's complement of minus `size`, in eight digits.
pub fn negative(size: u32) -> Numeral {
    Numeral {
        value: 2 * SIGN_WORTH - size,
        digits: bits(SIGN_WORTH),
    }
}

/// A word in capitals, in a code that numbers the alphabet.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CodedWord {
    pub word: &'static str,
    /// The number of A.
    pub first: u32,
}

impl CodedWord {
    pub fn letters(self) -> Vec<Numeral> {
        let code = |letter: u8| self.first + u32::from(letter - b'A');
        let digits = bits(code(b'Z'));
        let numeral = |letter| Numeral {
            value: code(letter),
            digits,
        };
        self.word.bytes().map(numeral).collect()
    }
}
