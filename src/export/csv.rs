//! Tables as CSV that is safe to open in a spreadsheet.

use std::io::{self, Write};

use crate::document::table::DataTable;

pub fn write(table: &DataTable, sink: &mut dyn Write) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(sink);
    for row in table.lines() {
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
