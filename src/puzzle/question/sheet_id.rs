//! The ID printed on a sheet, from which its questions can be made again.

use std::fmt;

use super::first::FirstId;
use super::id_code::{self, SHORTEST};
use super::second::{Scope, SecondId};
use super::terms::{Edition, Level, NumberRange, Purpose, Topic};
use crate::base::error::{Error, Result};
use crate::base::wording::excerpt;

/// No sheet has a longer one, and reading takes time by the square of the length.
const LONGEST: usize = 400;

/// Its version is the number of its edition.
#[derive(Debug, Clone, PartialEq)]
pub enum SheetId {
    First(FirstId),
    Second(SecondId),
}

impl SheetId {
    pub fn parse(text: &str) -> Result<Self> {
        let refuse = |why: &str| {
            Error::input(format!("\"{}\" is not a sheet ID: {why}", excerpt(text))).with_hint(
                "copy it from the foot of the sheet: three or more groups of four letters and digits",
            )
        };
        let typo = || refuse("it has a typo");
        let digits = id_code::digits(text).filter(|digits| digits.len() <= LONGEST);
        let digits = digits.ok_or_else(typo)?;
        let (version, length) = (digits.first().copied().unwrap_or(0), digits.len());
        if length < SHORTEST || (version < 2 && length > SHORTEST) {
            return Err(refuse(&format!(
                "it has {length} characters and not {SHORTEST}"
            )));
        }
        let contents = id_code::contents(&digits).filter(|_| id_code::has_whole_groups(&digits));
        let contents = contents.ok_or_else(typo)?;
        let id = match version {
            0 => None,
            1 => FirstId::unpack(&contents).map(Self::First),
            2 => SecondId::unpack(&contents).map(Self::Second),
            _ => {
                let message = format!(
                    "this ID is of version {version}, and this flipdeck knows versions 1 and 2"
                );
                return Err(Error::input(message).with_hint("use a newer flipdeck"));
            }
        };
        id.ok_or_else(typo)
    }

    pub fn edition(&self) -> Edition {
        match self {
            Self::First(_) => Edition::First,
            Self::Second(_) => Edition::Second,
        }
    }

    pub fn topic(&self) -> Topic {
        match self {
            Self::First(id) => id.topic,
            Self::Second(id) => id.syllabus.topic,
        }
    }

    pub fn level(&self) -> Level {
        match self {
            Self::First(id) => id.level,
            Self::Second(id) => id.syllabus.scope.level,
        }
    }

    pub fn range(&self) -> Option<NumberRange> {
        match self {
            Self::First(_) => None,
            Self::Second(id) => id.syllabus.scope.range,
        }
    }

    pub fn scope(&self) -> Scope {
        Scope {
            level: self.level(),
            range: self.range(),
        }
    }

    pub fn purpose(&self) -> Purpose {
        match self {
            Self::First(_) => Purpose::Practice,
            Self::Second(id) => id.syllabus.purpose,
        }
    }
}

impl fmt::Display for SheetId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let contents = match self {
            Self::First(id) => id.pack(),
            Self::Second(id) => id.pack(),
        };
        f.write_str(&id_code::spell(self.edition().number(), &contents))
    }
}
