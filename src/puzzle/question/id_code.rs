//! How a number is printed as an ID, in groups of four characters of Crockford's base 32.
//!
//! The first character is the version, and the last two are a check. The contents lie between them.

use num_bigint::BigUint;

const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CHARACTER_BITS: usize = 5;
const CHECK_BITS: usize = 10;
const GROUP_LENGTH: usize = 4;
pub const SHORTEST: usize = 3 * GROUP_LENGTH;

/// A whole ID is a multiple of this prime. One wrong character, or two neighbours swapped, changes
/// it by a power of two times a number whose factors are below 32, so never to another multiple.
const CHECK_PRIME: u32 = 1021;

/// The value of each character. Any letter case is read, with or without dashes, and O, I and L as
/// the digits that they look like.
pub fn digits(text: &str) -> Option<Vec<u8>> {
    let digit = |character: char| {
        let character = match character.to_ascii_uppercase() {
            'O' => '0',
            'I' | 'L' => '1',
            other => other,
        };
        let mut known = (0..).zip(ALPHABET);
        let (digit, _) = known.find(|&(_, &known)| char::from(known) == character)?;
        Some(digit)
    };
    let characters = text.chars().filter(|character| character.is_alphanumeric());
    characters.map(digit).collect()
}

pub fn has_whole_groups(digits: &[u8]) -> bool {
    digits.len() >= SHORTEST && digits.len().is_multiple_of(GROUP_LENGTH)
}

/// `None` if the check fails.
pub fn contents(digits: &[u8]) -> Option<BigUint> {
    let value = |digits| BigUint::from_radix_be(digits, ALPHABET.len() as u32);
    let is_sound = value(digits)? % CHECK_PRIME == BigUint::ZERO;
    let after_version = value(digits.get(1..)?)?;
    is_sound.then(|| after_version >> CHECK_BITS)
}

/// In as few groups as hold the contents.
pub fn spell(version: usize, contents: &BigUint) -> String {
    let needed = 1 + (contents.bits() as usize + CHECK_BITS).div_ceil(CHARACTER_BITS);
    let length = needed.next_multiple_of(GROUP_LENGTH).max(SHORTEST);
    let body =
        (BigUint::from(version) << (CHARACTER_BITS * (length - 1))) + (contents << CHECK_BITS);
    let whole = (body + (CHECK_PRIME - 1)) / CHECK_PRIME * CHECK_PRIME;

    let mut text = String::new();
    for group in whole
        .to_radix_be(ALPHABET.len() as u32)
        .chunks(GROUP_LENGTH)
    {
        if !text.is_empty() {
            text.push('-');
        }
        text.extend(
            group
                .iter()
                .map(|&digit| char::from(ALPHABET[usize::from(digit)])),
        );
    }
    text
}
