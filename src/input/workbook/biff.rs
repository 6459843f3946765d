//! The records of an XLS file, and the numbers and strings in them, as [MS-XLS] lays them out.

use std::collections::VecDeque;

use encoding_rs::Encoding;

use super::archive::unreadable;
use crate::base::error::{Error, Result};

/// Carries on a record that is too long for one.
const CONTINUE: u16 = 0x003c;

/// The flags of a string: two bytes a character, a reading aid after it, and runs of styles.
const WIDE: u8 = 0x01;
const PHONETIC: u8 = 0x04;
const STYLED: u8 = 0x08;
const STYLE_RUN_BYTES: usize = 4;

pub fn broken_off() -> Error {
    unreadable("it breaks off")
}

/// A record that is read from its start to its end.
pub struct BiffRecord<'a> {
    pub kind: u16,
    /// What is left of it, and of each record that continues it.
    pieces: VecDeque<&'a [u8]>,
}

impl<'a> BiffRecord<'a> {
    /// Takes the next record off the stream.
    pub fn take(stream: &mut &'a [u8]) -> Result<Self> {
        let (kind, piece) = take_piece(stream).ok_or_else(broken_off)?;
        let mut pieces = VecDeque::from([piece]);
        while stream.starts_with(&CONTINUE.to_le_bytes()) {
            pieces.push_back(take_piece(stream).ok_or_else(broken_off)?.1);
        }
        Ok(Self { kind, pieces })
    }

    pub fn has(&self, bytes: usize) -> bool {
        let mut all = self.pieces.iter().flat_map(|piece| piece.iter());
        all.nth(bytes.saturating_sub(1)).is_some()
    }

    pub fn byte(&mut self) -> Result<u8> {
        loop {
            let piece = self.pieces.front_mut().ok_or_else(broken_off)?;
            match piece.split_off_first() {
                Some(&byte) => return Ok(byte),
                None => self.pieces.pop_front(),
            };
        }
    }

    pub fn bytes<const N: usize>(&mut self) -> Result<[u8; N]> {
        let mut bytes = [0; N];
        for byte in &mut bytes {
            *byte = self.byte()?;
        }
        Ok(bytes)
    }

    pub fn short(&mut self) -> Result<u16> {
        self.bytes().map(u16::from_le_bytes)
    }

    pub fn long(&mut self) -> Result<u32> {
        self.bytes().map(u32::from_le_bytes)
    }

    pub fn skip(&mut self, count: usize) -> Result<()> {
        (0..count).try_for_each(|_| self.byte().map(drop))
    }

    /// A number in four bytes: 30 bits of an integer or of a double, perhaps in hundredths.
    pub fn packed_number(&mut self) -> Result<f64> {
        let bits = self.long()?;
        let number = if bits & 2 == 0 {
            f64::from_bits(u64::from(bits & !3) << 32)
        } else {
            f64::from(bits.cast_signed() >> 2)
        };
        Ok(if bits & 1 == 0 {
            number
        } else {
            number / 100.0
        })
    }

    /// The string that follows its `length`: in Unicode, or before Excel 97 in a code page.
    pub fn string(&mut self, length: u16, code_page: Option<&'static Encoding>) -> Result<String> {
        if let Some(encoding) = code_page {
            let bytes: Vec<u8> = (0..length).map(|_| self.byte()).collect::<Result<_>>()?;
            return Ok(encoding.decode_without_bom_handling(&bytes).0.into_owned());
        }
        if length == 0 && !self.has(1) {
            return Ok(String::new());
        }
        let mut flags = self.byte()?;
        let runs = if flags & STYLED == 0 {
            0
        } else {
            self.short()?
        };
        let phonetic = if flags & PHONETIC == 0 {
            0
        } else {
            self.long()?
        };
        let mut units = Vec::new();
        for _ in 0..length {
            // Where a string goes on in another record, it says again how wide its characters are.
            if self.pieces.front().is_some_and(|piece| piece.is_empty()) {
                flags = self.byte()?;
            }
            units.push(match flags & WIDE {
                0 => self.byte()?.into(),
                _ => self.short()?,
            });
        }
        self.skip(usize::from(runs) * STYLE_RUN_BYTES)?;
        self.skip(phonetic as usize)?;
        Ok(String::from_utf16_lossy(&units))
    }
}

fn take_piece<'a>(stream: &mut &'a [u8]) -> Option<(u16, &'a [u8])> {
    let (kind, rest) = stream.split_first_chunk()?;
    let (length, rest) = rest.split_first_chunk()?;
    let (piece, rest) = rest.split_at_checked(u16::from_le_bytes(*length).into())?;
    *stream = rest;
    Some((u16::from_le_bytes(*kind), piece))
}
