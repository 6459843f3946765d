//! Cutting text into the stretches that must each come from one font.

use std::ops::Range;

use icu_properties::props::{
    DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup, Script,
};
use icu_properties::{CodePointMapData, CodePointSetData};

use crate::base::han::HanStyle;

/// These join two halves of a name, as in "O'Neill" and "Anne-Zoë".
const JOINERS: [char; 3] = ['\'', '’', '-'];

/// The letters of one script that stand together, or else one sign with its marks.
pub struct Word {
    pub range: Range<usize>,
    /// The characters that its font must have.
    pub letters: String,
    /// `None` for a digit, a punctuation mark or a symbol.
    pub script: Option<Script>,
}

/// Line breaks and invisible characters are in no word, unless they stand inside one.
pub fn words(text: &str) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    for (start, character) in text.char_indices() {
        if character.is_control() || is_invisible(character) {
            continue;
        }
        let range = start..start + character.len_utf8();
        let script = script_of(character);
        if let Some(word) = word_before(&mut words, text, start, script)
            && (is_mark(character) || word.takes(script))
        {
            word.range.end = range.end;
            word.letters.push(character);
            if word.script == Some(Script::Common) {
                word.script = script.or(word.script);
            }
        } else {
            words.push(Word {
                range,
                letters: character.into(),
                script,
            });
        }
    }
    words
}

/// The word that a character at `start` could continue. A letter reaches over a joiner.
fn word_before<'a>(
    words: &'a mut Vec<Word>,
    text: &str,
    start: usize,
    script: Option<Script>,
) -> Option<&'a mut Word> {
    if let [.., word, joiner] = &words[..]
        && word.takes(script)
        && text[word.range.end..start].strip_prefix(JOINERS) == Some("")
        && joiner.range.end == start
    {
        words.pop();
        return words.last_mut();
    }
    let is_next_to = |word: &&mut Word| text[word.range.end..start].chars().all(is_invisible);
    words.last_mut().filter(is_next_to)
}

impl Word {
    fn takes(&self, script: Option<Script>) -> bool {
        let (Some(own), Some(other)) = (self.script, script) else {
            return false;
        };
        own == other || own == Script::Common || other == Script::Common
    }
}

/// The script of a letter. Those of East Asia mix within a word, and all count as Han.
fn script_of(character: char) -> Option<Script> {
    let category = CodePointMapData::<GeneralCategory>::new().get(character);
    let is_native_digit = category == GeneralCategory::DecimalNumber && !character.is_ascii();
    if !GeneralCategoryGroup::Letter.contains(category) && !is_native_digit {
        return None;
    }
    Some(match CodePointMapData::<Script>::new().get(character) {
        Script::Hiragana | Script::Katakana | Script::Hangul | Script::Bopomofo => Script::Han,
        script => script,
    })
}

fn is_mark(character: char) -> bool {
    GeneralCategoryGroup::Mark.contains(CodePointMapData::<GeneralCategory>::new().get(character))
}

/// Joiners, direction marks and variation selectors steer shaping and need no glyph.
fn is_invisible(character: char) -> bool {
    !character.is_ascii()
        && CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(character)
}

/// Kana show that the Han characters beside them are Japanese, and Hangul that they are Korean.
pub fn evident_han_style(text: &str) -> Option<HanStyle> {
    let scripts = CodePointMapData::<Script>::new();
    text.chars().find_map(|letter| match scripts.get(letter) {
        Script::Hiragana | Script::Katakana => Some(HanStyle::Japanese),
        Script::Hangul => Some(HanStyle::Korean),
        Script::Bopomofo => Some(HanStyle::Traditional),
        _ => None,
    })
}
