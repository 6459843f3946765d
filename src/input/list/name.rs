//! Putting a name together from the cells of a row.

use super::headings::NamePart;
use super::record::Record;

/// One part of a name. Of its columns, the first that is filled counts.
#[derive(Clone)]
pub struct NameColumns {
    pub part: NamePart,
    pub columns: Vec<usize>,
}

/// The parts of a name, in their Western order.
#[derive(Default)]
pub struct NameRecipe(pub Vec<NameColumns>);

impl NameRecipe {
    /// The column that each part usually comes from.
    pub fn columns(&self) -> Vec<usize> {
        self.0
            .iter()
            .filter_map(|part| part.columns.first().copied())
            .collect()
    }

    pub fn reads(&self, column: usize) -> bool {
        self.0.iter().any(|part| part.columns.contains(&column))
    }

    pub fn name_in(&self, row: &Record) -> String {
        // A register that demands a surname gets "-" or "_" from those who have none.
        let is_given = |cell: &&str| {
            self.0.len() == 1 && !cell.is_empty() || cell.contains(char::is_alphanumeric)
        };
        let mut parts = Vec::new();
        for NameColumns { part, columns } in &self.0 {
            if let Some(cell) = columns
                .iter()
                .map(|&column| row.cell(column))
                .find(is_given)
            {
                parts.push((*part, cell));
            }
        }
        let is_east_asian = parts
            .iter()
            .all(|(_, cell)| cell.chars().all(is_east_asian));
        if is_east_asian {
            parts.sort_by_key(|&(part, _)| part != NamePart::Last);
        }
        let cells: Vec<&str> = parts.into_iter().map(|(_, cell)| cell).collect();
        cells.join(if is_east_asian { "" } else { " " })
    }
}

/// Han, kana and Hangul, in whose names the family comes first and no space follows it.
fn is_east_asian(character: char) -> bool {
    matches!(
        character,
        '\u{1100}'..='\u{11ff}'
            | '\u{3005}'..='\u{3007}'
            | '\u{3040}'..='\u{30ff}'
            | '\u{3400}'..='\u{9fff}'
            | '\u{ac00}'..='\u{d7a3}'
            | '\u{f900}'..='\u{faff}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{ff66}'..='\u{ff9f}'
            | '\u{20000}'..='\u{323af}'
            | '\u{e0100}'..='\u{e01ef}'
    )
}

/// The name after a bullet, or after "3." or "3)".
pub fn after_list_mark(cell: &str) -> Option<&str> {
    let after_digits = cell.trim_start_matches(|digit: char| digit.is_ascii_digit());
    let name = if after_digits.len() < cell.len() {
        after_digits.strip_prefix(['.', ')'])
    } else {
        cell.strip_prefix(['•', '·', '◦', '▪', '-', '–', '*'])
    };
    Some(name?.trim_start()).filter(|name| name.starts_with(char::is_alphabetic))
}
