//! Tables as XLSX.

mod cells;
mod mark_grid;

use rust_xlsxwriter::{DocProperties, ExcelDateTime, IgnoreError, Workbook, XlsxError};
use unicode_width::UnicodeWidthStr;

use super::bytes::Bytes;
use crate::base::error::{Error, Result};
use crate::base::limits::{self, Budget};
use crate::document::table::DataTable;
use mark_grid::GridWriter;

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
    let first_row = table.marks.as_deref().map_or(1, mark_grid::first_row);
    let last_row = cells::write(table, first_row, sheet)?;
    let last_column = widths.len().saturating_sub(1) as u16;
    sheet.set_freeze_panes(1, 0)?;
    sheet.set_repeat_rows(0, 0)?;
    sheet.ignore_error_range(0, 0, last_row, last_column, IgnoreError::NumberStoredAsText)?;
    if let Some(grid) = &table.marks {
        let mut writer = GridWriter {
            grid,
            sheet,
            last_row,
        };
        writer.write(table, widths)?;
    }
    workbook.save_to_buffer()
}
