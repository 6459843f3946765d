//! A table's rows, in cells that are numbers or text and never have to be guessed at.

use rust_xlsxwriter::{Format, FormatAlign, FormatBorder, Worksheet, XlsxError};

use crate::document::table::{CellKind, DataTable};

/// A spreadsheet would round a longer number, so that stays text.
const MOST_DIGITS: usize = 15;

/// Row 0 is the header, and the others begin at `first_row`. Returns the last one's index.
pub fn write(table: &DataTable, first_row: u32, sheet: &mut Worksheet) -> Result<u32, XlsxError> {
    // In this format a row of bits stays text when it is edited, too.
    let text = Format::new().set_num_format("@");
    let number = Format::new().set_num_format("0");
    let long_number = text.clone().set_align(FormatAlign::Right);
    let text_heading = text
        .clone()
        .set_bold()
        .set_border_bottom(FormatBorder::Thin);
    let number_heading = text_heading.clone().set_align(FormatAlign::Right);

    // A mark book's narrow columns would otherwise run into each other.
    let is_centred = |column: u16| {
        (table.marks.as_ref()).is_some_and(|grid| usize::from(column) >= grid.level_column)
    };
    let placed = |format: &Format, column| {
        let format = format.clone();
        if is_centred(column) {
            format.set_align(FormatAlign::Center)
        } else {
            format
        }
    };

    let mut last_row = 0;
    for (row, cells) in std::iter::once(0).chain(first_row..).zip(table.lines()) {
        for (column, cell) in (0..).zip(cells).filter(|(_, cell)| !cell.is_empty()) {
            let format = match (table.kind(usize::from(column)), row, exact_number(&cell)) {
                (CellKind::Text, 0, _) => &text_heading,
                (CellKind::Text, ..) => &text,
                (_, 0, _) => &number_heading,
                (CellKind::Decimal, ..) if let Ok(value) = cell.parse::<f64>() => {
                    sheet.write_number(row, column, value)?;
                    continue;
                }
                (_, _, None) => &long_number,
                (_, _, Some(value)) => {
                    sheet.write_number_with_format(row, column, value, &placed(&number, column))?;
                    continue;
                }
            };
            sheet.write_string_with_format(row, column, cell, &placed(format, column))?;
        }
        last_row = row;
    }
    Ok(last_row)
}

fn exact_number(cell: &str) -> Option<f64> {
    let value: i64 = cell.parse().ok()?;
    (cell.len() <= MOST_DIGITS).then_some(value as f64)
}
