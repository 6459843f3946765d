//! Someone else's set as lines of text, whichever kind of file it came in.

use std::path::Path;

use crate::base::error::Result;
use crate::base::report::{Report, Reported};
use crate::input::list::delimited;
use crate::input::list::header::{Evidence, HeaderRule};
use crate::input::list::left_out;
use crate::input::list::options::ListOptions;
use crate::input::list::source::{self, ListSource};
use crate::input::list::table::List;

/// Cells are parted by tabs, and every row keeps its line.
pub fn read(bytes: &[u8], path: &Path, options: &ListOptions) -> Result<Reported<String>> {
    // The labels of cards are for the reader of sets to tell.
    let rule = HeaderRule {
        evidence: &|_| Evidence::None,
        lists_words: false,
    };
    let drops_header = options.has_header == Some(true);
    let mut report = Report::default();
    let records = match report.keep(source::open(bytes, path, options, &rule)?) {
        ListSource::Text(text) if !drops_header && options.ignored_columns.is_empty() => {
            return Ok(report.with(text));
        }
        ListSource::Text(text) => report.keep(delimited::read(&text, path, &rule)?),
        ListSource::Sheet(records) => records,
    };
    // The first row stands as the header here, so that a column can be ignored by its heading.
    let mut list = List::divided(records, None, options);
    if !list.rows.is_empty() {
        list.header = Some(list.rows.remove(0));
    }
    for column in &options.ignored_columns {
        list.ignore(column).map_err(|error| error.in_file(path))?;
    }
    report.extend(left_out::messages(&list.left_out, path));
    if drops_header {
        list.header = None;
    }
    let mut lines = Vec::new();
    for row in list.header.iter().chain(&list.rows) {
        lines.resize(row.line - 1, String::new());
        lines.push(row.cells.join("\t"));
    }
    Ok(report.with(lines.join("\n")))
}
