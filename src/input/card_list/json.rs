//! A set as `cards` writes it in JSON.

use serde::Deserialize;

use crate::base::lines::LineIndex;
use crate::puzzle::mystery::check::TypedCard;

#[derive(Deserialize)]
struct JsonSet {
    cards: Vec<JsonCard>,
}

#[derive(Deserialize)]
struct JsonCard {
    numbers: Vec<u32>,
    #[serde(default)]
    marked: std::collections::HashSet<u32>,
}

/// `None` for any other text.
pub fn cards(text: &str) -> Option<Vec<TypedCard>> {
    // serde would also take a list of lists for these structs.
    if !text.trim_start().starts_with('{') {
        return None;
    }
    let set: JsonSet = serde_json::from_str(text).ok()?;
    let lines = LineIndex::of(text);
    let mut starts = text.match_indices("\"numbers\"");
    let typed = |card: &JsonCard| TypedCard {
        line: starts.next().map_or(1, |(start, _)| lines.at(start)),
        entries: (card.numbers.iter())
            .map(|number| (*number, card.marked.contains(number)))
            .collect(),
    };
    Some(set.cards.iter().map(typed).collect())
}
