//! Hints that offer changes to a request, each of which is known to work.

use super::phrase::{Phrase, phrase};
use super::setting::Setting;

const AND: &str = " and ";

/// Offers the ways to choose from; `None` if there are none.
pub fn any_of(ways: impl IntoIterator<Item = Phrase>) -> Option<Phrase> {
    let ways: Vec<Phrase> = ways.into_iter().collect();
    let count = ways.len();
    // A comma would not show where a way of several changes ends.
    let has_long_way = ways.iter().any(|way| way.as_str().contains(AND));
    let between = if has_long_way { "; or " } else { ", " };
    let list = ways
        .into_iter()
        .reduce(|list, next| phrase![list, between, next])?;
    match count {
        1 => Some(phrase![list, " will work"]),
        _ => Some(phrase!["any of these works: ", list]),
    }
}

/// One way that takes several changes.
pub fn together(changes: impl IntoIterator<Item = Phrase>) -> Phrase {
    let all = changes
        .into_iter()
        .reduce(|all, next| phrase![all, AND, next]);
    all.unwrap_or_default()
}

pub fn leaving_out(setting: Setting) -> Phrase {
    phrase!["leaving out ", setting]
}
