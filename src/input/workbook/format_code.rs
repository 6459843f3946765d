//! One of Excel's format codes, such as `[$£-809]#,##0.00;[Red]-#,##0.00`, taken apart.
//!
//! ssfmt writes digits and dates well, but drops the words around a fraction, misplaces those around
//! `General`, and passes over what it does not know. So it only gets the core of each section.

use std::str::Chars;

use ssfmt::ast::{Condition, NamedColor};

/// Excel's own limit.
const LONGEST_CODE: usize = 255;

/// What stands between two semicolons.
#[derive(Default)]
pub struct CodeSection {
    pub condition: Option<Condition>,
    /// In lower case: `809` of `[$£-809]`, or `fr-fr` of `[$-fr-FR]`.
    pub language: Option<String>,
    pub before: String,
    /// From the first placeholder to the last.
    pub core: String,
    pub after: String,
}

/// `None` for a code that is damaged, or asks for other digits or another calendar.
pub fn sections(code: &str) -> Option<Vec<CodeSection>> {
    if code.chars().count() > LONGEST_CODE {
        return None;
    }
    let mut sections = Vec::new();
    let mut section = CodeSection::default();
    let mut rest = code.chars();
    loop {
        if let Some(word) = ["General", "AM/PM", "A/P", "E+", "E-"]
            .into_iter()
            .find_map(|word| take_word(&mut rest, word))
        {
            section.add_placeholder(word);
            continue;
        }
        match rest.next() {
            None => break,
            Some(';') => sections.push(std::mem::take(&mut section)),
            Some('"') => section.add_literal(take_until(&mut rest, '"')?),
            Some('\\') => section.add_literal(&rest.next()?.to_string()),
            // Room as wide as the next character.
            Some('_') => {
                rest.next();
                section.add_literal(" ");
            }
            // The next character, as often as the column's width allows.
            Some('*') => drop(rest.next()),
            // ssfmt would lose the point of `hh.mm`.
            Some('.')
                if section.core.ends_with(char::is_alphabetic)
                    && !rest.as_str().starts_with('0') =>
            {
                section.add_literal(".");
            }
            Some('[') => section.add_bracket(take_until(&mut rest, ']')?)?,
            Some(sign) if "0#?.,%@ymdhs".contains(sign.to_ascii_lowercase()) => {
                section.add_placeholder(&sign.to_string());
            }
            // The stroke in a date or a fraction, and the denominator of `?/8`.
            Some(sign @ ('/' | '1'..='9')) if !section.core.is_empty() => {
                section.add_placeholder(&sign.to_string());
            }
            // Eras, Buddhist years, Asian weekdays, and other programs' quarters and weeks.
            Some(letter) if "abegnqrw".contains(letter.to_ascii_lowercase()) => return None,
            Some(other) => section.add_literal(&other.to_string()),
        }
    }
    sections.push(section);
    Some(sections)
}

fn take_word<'a>(rest: &mut Chars<'a>, word: &str) -> Option<&'a str> {
    let (start, after) = rest.as_str().split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then(|| {
        *rest = after.chars();
        start
    })
}

fn take_until<'a>(rest: &mut Chars<'a>, end: char) -> Option<&'a str> {
    let (inside, after) = rest.as_str().split_once(end)?;
    *rest = after.chars();
    Some(inside)
}

impl CodeSection {
    fn add_literal(&mut self, text: &str) {
        if self.core.is_empty() {
            self.before.push_str(text);
        } else {
            self.after.push_str(text);
        }
    }

    fn add_placeholder(&mut self, placeholder: &str) {
        for character in std::mem::take(&mut self.after).chars() {
            // ssfmt knows fractions and minutes by these two, if they are bare.
            if !" :".contains(character) {
                self.core.push('\\');
            }
            self.core.push(character);
        }
        self.core.push_str(placeholder);
    }

    fn add_bracket(&mut self, inside: &str) -> Option<()> {
        let lower = inside.to_ascii_lowercase();
        if let Some(currency) = inside.strip_prefix('$') {
            let (symbol, language) = currency.split_once('-').unwrap_or((currency, ""));
            // Above the language's 16 bits are the calendar and the digits, both 0 or 1 for ours.
            let number = u32::from_str_radix(language, 16).unwrap_or(0);
            if number & 0xfefe_0000 != 0 || language.contains(',') {
                return None;
            }
            self.add_literal(symbol);
            if !language.is_empty() {
                self.language = Some(language.to_ascii_lowercase());
            }
        } else if ["h", "hh", "m", "mm", "s", "ss"].contains(&lower.as_str()) {
            self.add_placeholder(&format!("[{lower}]"));
        } else if lower.parse::<NamedColor>().is_err() && !lower.starts_with("color") {
            self.condition = Some(condition(inside)?);
        }
        Some(())
    }
}

fn condition(text: &str) -> Option<Condition> {
    let number = text.trim_start_matches(['<', '>', '=']);
    let bound = number.trim().parse().ok()?;
    Some(match &text[..text.len() - number.len()] {
        "<" => Condition::LessThan(bound),
        "<=" => Condition::LessOrEqual(bound),
        ">" => Condition::GreaterThan(bound),
        ">=" => Condition::GreaterOrEqual(bound),
        "=" => Condition::Equal(bound),
        "<>" => Condition::NotEqual(bound),
        _ => return None,
    })
}
