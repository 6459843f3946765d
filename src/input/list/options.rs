//! What the user says about how a list is to be read. Whatever is left out is worked out.

use encoding_rs::Encoding;

#[derive(Debug, Clone, Default)]
pub struct ListOptions {
    /// The heading or number of the column with the names, or several to join.
    pub name_column: Option<String>,
    pub encoding: Option<&'static Encoding>,
    /// The name or number of a workbook's sheet.
    pub sheet: Option<String>,
    pub has_header: Option<bool>,
    /// Headings or numbers.
    pub ignored_columns: Vec<String>,
    pub reads_hidden_rows: bool,
    /// The lines that hold people, whatever they look like.
    pub kept_lines: Vec<usize>,
    /// The lines of people who are not wanted this time.
    pub omitted_lines: Vec<usize>,
    /// The user's region, which is a hint for guessing the encoding.
    pub region: Option<String>,
}
