//! XLSX and ODS workbooks.

use std::io::{Cursor, Read};

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Xlsx};

use super::record::Record;
use super::text::tidy;

use crate::base::error::{Error, Result};
use crate::base::limits;

const ZIP: &[u8] = b"PK\x03\x04";
/// Old Excel files, and new ones behind a password.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

/// Cells are cut to this many characters. More than the longest name is never needed, and one long
/// string can stand in every cell.
const LONGEST_CELL: usize = 4 * limits::TEXT.most;

pub struct WorkbookSheet {
    pub name: String,
    pub records: Vec<Record>,
}

/// The sheets that a spreadsheet program shows, in their order; `None` for a file of plain text.
pub fn sheets(bytes: &[u8]) -> Result<Option<Vec<WorkbookSheet>>> {
    if bytes.starts_with(COMPOUND_FILE) {
        return Err(unreadable("it is an old .xls file, or has a password"));
    }
    if !bytes.starts_with(ZIP) {
        return Ok(None);
    }
    match unpack(bytes)? {
        Some(content) => {
            check_extent(&content)?;
            ods_sheets(bytes).map(Some)
        }
        None => xlsx_sheets(bytes).map(Some),
    }
}

fn unreadable(why: impl std::fmt::Display) -> Error {
    Error::input(format!("this workbook cannot be read: {why}"))
        .with_hint("save it again as XLSX, ODS or CSV")
}

/// Measures the real unpacked size, whatever the archive claims.
/// Returns the content of an ODS file.
fn unpack(bytes: &[u8]) -> Result<Option<String>> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut room = limits::WORKBOOK_BYTES.most as u64;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(unreadable)?;
        let size =
            std::io::copy(&mut entry.take(room + 1), &mut std::io::sink()).map_err(unreadable)?;
        room = room
            .checked_sub(size)
            .ok_or_else(|| limits::WORKBOOK_BYTES.passed())?;
    }
    archive
        .by_name("content.xml")
        .ok()
        .map(std::io::read_to_string)
        .transpose()
        .map_err(unreadable)
}

/// ODS can say "repeat this a million times", and calamine would fill that whole rectangle.
fn check_extent(content: &str) -> Result<()> {
    let document = roxmltree::Document::parse(content).map_err(unreadable)?;
    let repeats = |node: roxmltree::Node| {
        let attribute = node.attributes().find(|attribute| {
            matches!(
                attribute.name(),
                "number-rows-repeated" | "number-columns-repeated"
            )
        });
        attribute
            .and_then(|attribute| attribute.value().parse().ok())
            .unwrap_or(1usize)
    };
    let mut cells = 0usize;
    for table in document
        .descendants()
        .filter(|node| node.has_tag_name("table"))
    {
        let (mut row, mut rows, mut columns) = (0usize, 0, 0);
        for line in table
            .descendants()
            .filter(|node| node.has_tag_name("table-row"))
        {
            row = row.saturating_add(repeats(line));
            let mut column = 0usize;
            for cell in line.children().filter(roxmltree::Node::is_element) {
                column = column.saturating_add(repeats(cell));
                if cell.has_children()
                    || cell
                        .attributes()
                        .any(|attribute| attribute.name() == "value-type")
                {
                    (rows, columns) = (row, column.max(columns));
                }
            }
        }
        cells = cells.saturating_add(rows.saturating_mul(columns));
    }
    limits::CELLS.check(cells)
}

fn visible_sheets<'a>(workbook: &impl Reader<Cursor<&'a [u8]>>) -> Vec<String> {
    let sheets = workbook.sheets_metadata().iter().filter(|sheet| {
        sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet
    });
    sheets.map(|sheet| sheet.name.clone()).collect()
}

fn ods_sheets(bytes: &[u8]) -> Result<Vec<WorkbookSheet>> {
    let mut workbook = Ods::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut sheets = Vec::new();
    for name in visible_sheets(&workbook) {
        let range = workbook.worksheet_range(&name).map_err(unreadable)?;
        let (top, left) = range.start().unwrap_or_default();
        let mut cells = Collector::default();
        for (row, column, value) in range.used_cells() {
            cells.add(top as usize + row, left as usize + column, value)?;
        }
        let records = cells.records;
        sheets.push(WorkbookSheet { name, records });
    }
    Ok(sheets)
}

/// Cell by cell, since one stray value in a far corner would make the whole range enormous.
fn xlsx_sheets(bytes: &[u8]) -> Result<Vec<WorkbookSheet>> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut sheets = Vec::new();
    let mut cells = Collector::default();
    for name in visible_sheets(&workbook) {
        let mut reader = workbook.worksheet_cells_reader(&name).map_err(unreadable)?;
        while let Some(cell) = reader.next_cell().map_err(unreadable)? {
            let (row, column) = cell.get_position();
            cells.add(
                row as usize,
                column as usize,
                &cell.get_value().clone().into(),
            )?;
        }
        let records = std::mem::take(&mut cells.records);
        sheets.push(WorkbookSheet { name, records });
    }
    Ok(sheets)
}

#[derive(Default)]
struct Collector {
    records: Vec<Record>,
    cells: usize,
}

impl Collector {
    fn add(&mut self, row: usize, column: usize, value: &Data) -> Result<()> {
        let text: String = value.to_string().chars().take(LONGEST_CELL).collect();
        let text = tidy(&text);
        if text.is_empty() {
            return Ok(());
        }
        let mut record = self
            .records
            .pop_if(|record| record.line == row + 1)
            .unwrap_or(Record::new(row + 1, Vec::new()));
        self.cells += (column + 1).saturating_sub(record.cells.len());
        if self.cells > limits::CELLS.most {
            return Err(limits::CELLS.passed());
        }
        record
            .cells
            .resize(record.cells.len().max(column + 1), String::new());
        record.cells[column] = text;
        self.records.push(record);
        Ok(())
    }
}
