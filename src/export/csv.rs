//! Tables as CSV that is safe to open in a spreadsheet.

use std::io::{self, Write};

/// A title, which CSV has no place for, becomes a last column that the first row fills.
pub fn write(
    header: Vec<String>,
    rows: impl Iterator<Item = Vec<String>>,
    title: Option<&str>,
    sink: &mut dyn Write,
) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(sink);
    for (index, mut row) in std::iter::once(header).chain(rows).enumerate() {
        if let Some(title) = title {
            row.push(
                match index {
                    0 => "title",
                    1 => title,
                    _ => "",
                }
                .to_owned(),
            );
        }
        // A closed pipe must keep its kind, by which the command knows to end quietly.
        writer
            .write_record(row.into_iter().map(inert))
            .map_err(|error| match error.into_kind() {
                csv::ErrorKind::Io(error) => error,
                other => io::Error::other(format!("{other:?}")),
            })?;
    }
    writer.flush()
}

/// A leading apostrophe makes a spreadsheet show a cell that it would otherwise run as a formula.
fn inert(cell: String) -> String {
    let is_formula =
        cell.starts_with(['=', '+', '-', '@', '\t', '\r']) && cell.parse::<i64>().is_err();
    if is_formula { format!("'{cell}") } else { cell }
}
