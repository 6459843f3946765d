//! Keeping text that runs right to left apart from the words around it.
//!
//! Between Unicode's isolate marks, a text takes the direction of its first letter and is ordered
//! on its own, as in HTML's `dir="auto"`. Without them, the "7" of `مريم 7B` joins the Arabic word
//! and the "B" joins the page.

use std::borrow::Cow;

use icu_properties::CodePointMapData;
use icu_properties::props::BidiClass;

pub const LEFT_TO_RIGHT_ISOLATE: char = '\u{2066}';
pub const RIGHT_TO_LEFT_ISOLATE: char = '\u{2067}';
pub const FIRST_STRONG_ISOLATE: char = '\u{2068}';
pub const END_OF_ISOLATE: char = '\u{2069}';

pub fn is_isolate_mark(character: char) -> bool {
    (LEFT_TO_RIGHT_ISOLATE..=END_OF_ISOLATE).contains(&character)
}

/// Whether anything in the text can change the order of a line that runs left to right.
pub fn reorders(text: &str) -> bool {
    let classes = CodePointMapData::<BidiClass>::new();
    let turns = |character| {
        matches!(
            classes.get(character),
            BidiClass::RightToLeft
                | BidiClass::ArabicLetter
                | BidiClass::ArabicNumber
                | BidiClass::RightToLeftEmbedding
                | BidiClass::RightToLeftOverride
                | BidiClass::RightToLeftIsolate
        )
    };
    !text.is_ascii() && text.chars().any(turns)
}

/// Text that needs no marks gets none. Nor do several lines, which are paragraphs already.
pub fn isolated(text: &str) -> Cow<'_, str> {
    if !reorders(text) || text.contains('\n') {
        return text.into();
    }
    format!("{FIRST_STRONG_ISOLATE}{}{END_OF_ISOLATE}", balanced(text)).into()
}

/// A pasted name can hold half of a pair of marks, which would pair off with one of ours.
pub fn balanced(text: &str) -> Cow<'_, str> {
    if !text.contains(is_isolate_mark) {
        return text.into();
    }
    let mut kept = String::new();
    let mut open = 0;
    for character in text.chars() {
        match character {
            END_OF_ISOLATE if open == 0 => continue,
            END_OF_ISOLATE => open -= 1,
            _ if is_isolate_mark(character) => open += 1,
            _ => {}
        }
        kept.push(character);
    }
    kept.extend(std::iter::repeat_n(END_OF_ISOLATE, open));
    kept.into()
}

/// For text that is compared, stored or shown in a terminal.
pub fn bare(text: &str) -> Cow<'_, str> {
    if text.contains(is_isolate_mark) {
        text.replace(is_isolate_mark, "").into()
    } else {
        text.into()
    }
}
