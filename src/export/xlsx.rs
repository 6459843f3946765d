//! Tables as XLSX, in which a cell is a number or a text and never has to be guessed at.

use rust_xlsxwriter::{
    DocProperties, ExcelDateTime, Format, FormatAlign, FormatBorder, IgnoreError, Workbook,
    Worksheet, XlsxError,
};
use unicode_width::UnicodeWidthStr;

use super::bytes::Bytes;
use crate::base::error::{Error, Result};
use crate::base::limits::{self, Budget};
use crate::document::part::{CellKind, DataTable};

/// A spreadsheet would round a longer number, so that stays text.
const MOST_DIGITS: usize = 15;
/// In digits: the room beside a column's longest cell, and the bounds of its width.
const PADDING: usize = 3;
const NARROWEST: usize = 8;
const WIDEST: usize = 80;

pub fn encode(table: &DataTable) -> Result<Bytes> {
    let widths =
        measure(table).map_err(|error| error.with_hint("use csv, which has no such limit"))?;
    let bytes = workbook(table, &widths)
        .map_err(|error| Error::failure(format!("the workbook cannot be written: {error}")))?;
    Ok(Bytes::whole(bytes))
}

/// The width of each column, for a table that is small enough: a workbook is held whole.
fn measure(table: &DataTable) -> Result<Vec<usize>> {
    let mut widths = Vec::new();
    let mut cells = Budget::of(limits::SHEET_CELLS);
    let mut text = Budget::of(limits::SHEET_BYTES);
    for row in table.lines() {
        cells.spend(row.len())?;
        widths.resize(row.len(), NARROWEST);
        for (width, cell) in widths.iter_mut().zip(&row) {
            text.spend(cell.len())?;
            limits::SHEET_CELL.check(cell.encode_utf16().count())?;
            *width = (cell.width() + PADDING).clamp(*width, WIDEST);
        }
    }
    Ok(widths)
}

fn workbook(table: &DataTable, widths: &[usize]) -> std::result::Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    // A fixed date keeps the bytes the same on every run.
    let date = ExcelDateTime::from_ymd(2000, 1, 1)?;
    workbook.set_properties(&DocProperties::new().set_creation_datetime(&date));
    let sheet = workbook.add_worksheet().set_name("flipdeck")?;
    for (column, &width) in (0..).zip(widths) {
        sheet.set_column_width(column, width as f64)?;
    }
    let last_row = write_cells(table, sheet)?;
    let last_column = widths.len().saturating_sub(1) as u16;
    sheet.set_freeze_panes(1, 0)?;
    sheet.set_repeat_rows(0, 0)?;
    sheet.ignore_error_range(0, 0, last_row, last_column, IgnoreError::NumberStoredAsText)?;
    workbook.save_to_buffer()
}

/// Returns the last row's index. Row 0 is the header.
fn write_cells(table: &DataTable, sheet: &mut Worksheet) -> std::result::Result<u32, XlsxError> {
    // In this format a row of bits stays text when it is edited, too.
    let text = Format::new().set_num_format("@");
    let number = Format::new().set_num_format("0");
    let long_number = text.clone().set_align(FormatAlign::Right);
    let text_heading = text
        .clone()
        .set_bold()
        .set_border_bottom(FormatBorder::Thin);
    let number_heading = text_heading.clone().set_align(FormatAlign::Right);

    let mut last_row = 0;
    for (row, cells) in (0..).zip(table.lines()) {
        for (column, cell) in (0..).zip(cells).filter(|(_, cell)| !cell.is_empty()) {
            let format = match (table.kind(usize::from(column)), row, exact_number(&cell)) {
                (CellKind::Text, 0, _) => &text_heading,
                (CellKind::Text, ..) => &text,
                (CellKind::Number, 0, _) => &number_heading,
                (CellKind::Number, _, None) => &long_number,
                (CellKind::Number, _, Some(value)) => {
                    sheet.write_number_with_format(row, column, value, &number)?;
                    continue;
                }
            };
            sheet.write_string_with_format(row, column, cell, format)?;
        }
        last_row = row;
    }
    Ok(last_row)
}

fn exact_number(cell: &str) -> Option<f64> {
    let value: i64 = cell.parse().ok()?;
    (cell.len() <= MOST_DIGITS).then_some(value as f64)
}
