//! Rows that are unlike the rest of their list by their shape alone, in any language.

use crate::input::list::cells::{self, most};
use crate::input::list::name::NameRecipe;
use crate::input::list::record::Record;

/// With a figure in it, a name of so many words is more likely a title.
const TITLE_WORDS: usize = 3;

/// For each row, whether it may be a note, a total or a signature.
pub fn find(rows: &[Record], recipe: &NameRecipe) -> Vec<bool> {
    let is_odd = |row: &Record| reads_as_a_note(&recipe.name_in(row));
    let notes_are_usual = most(rows, is_odd);
    let identifying = identifying_columns(rows, recipe);
    let is_anonymous = |row: &Record| {
        !identifying.is_empty()
            && identifying
                .iter()
                .all(|&column| row.cell(column).is_empty())
    };
    let afterthoughts = afterthoughts(rows);
    let is_stray = |(index, row)| {
        index >= afterthoughts || is_anonymous(row) || (is_odd(row) && !notes_are_usual)
    };
    rows.iter().enumerate().map(is_stray).collect()
}

fn reads_as_a_note(name: &str) -> bool {
    name.contains('=') || (cells::has_digits(name) && cells::word_count(name) >= TITLE_WORDS)
}

/// The columns beside the name in which most rows have an address, a login, or a number in a
/// register. A mark or a remark may be missing for any pupil.
fn identifying_columns(rows: &[Record], recipe: &NameRecipe) -> Vec<usize> {
    let is_identifying = |&column: &usize| {
        let filled = || cells::filled(rows, column);
        let numbers: Option<Vec<u64>> = filled().map(|cell| cell.parse().ok()).collect();
        let is_code = |cell: &str| cells::is_code(cell) && cells::has_letters(cell);
        let counts_up = numbers.is_some_and(|numbers| {
            numbers.len() > 2
                && numbers
                    .windows(2)
                    .all(|pair| pair[0].checked_add(1) == Some(pair[1]))
        });
        !recipe.reads(column)
            && most(rows, |row| !row.cell(column).is_empty())
            && (counts_up || filled().all(is_code))
    };
    let mut widths: Vec<usize> = rows.iter().map(|row| row.cells.len()).collect();
    widths.sort_unstable();
    let usual_width = widths.get(widths.len() / 2).copied().unwrap_or(0);
    (0..usual_width).filter(is_identifying).collect()
}

/// Where lone cells begin under an empty line, at the end of a table: late pupils, or notes.
fn afterthoughts(rows: &[Record]) -> usize {
    let Some(last_wide) = rows.iter().rposition(|row| row.filled() > 1) else {
        return rows.len();
    };
    let follows_a_gap = |&index: &usize| rows[index].line > rows[index - 1].line + 1;
    let is_table = most(&rows[..=last_wide], |row| row.filled() > 1);
    let start = (last_wide + 1..rows.len()).find(follows_a_gap);
    start.filter(|_| is_table).unwrap_or(rows.len())
}
