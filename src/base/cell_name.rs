//! How spreadsheets name their columns.

/// `A` for column 0, and `AA` after `Z`.
pub fn column_letters(column: usize) -> String {
    let mut letters = (column / 26)
        .checked_sub(1)
        .map_or_else(String::new, column_letters);
    letters.push(char::from(b'A' + (column % 26) as u8));
    letters
}
