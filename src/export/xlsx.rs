//! Tables as XLSX, in which a cell is a number or a text and never has to be guessed at.
//!
//! The rows go straight into the archive. rust_xlsxwriter would hold them all, and reads the clock,
//! which WebAssembly does not have.

use std::fmt::Write as _;
use std::io::{self, BufWriter, Write};

use quick_xml::escape::partial_escape;
use unicode_width::UnicodeWidthStr;
use zip::write::SimpleFileOptions;

use super::bytes::Bytes;
use crate::base::cell_name::column_letters;
use crate::base::error::Result;
use crate::base::limits::{self, Allowance};
use crate::document::part::{ColumnKind, DataTable};

/// A spreadsheet would round a longer number, so that stays text.
const MOST_DIGITS: usize = 15;
/// In digits: the room beside a column's longest cell, and the bounds of its width.
const PADDING: usize = 3;
const NARROWEST: usize = 8;
const WIDEST: usize = 80;

/// The styles in `xlsx/styles.xml`.
const TEXT: u8 = 1;
const NUMBER: u8 = 2;
const LONG_NUMBER: u8 = 3;
const TEXT_HEADING: u8 = 4;
const NUMBER_HEADING: u8 = 5;

const FIXED_PARTS: [(&str, &str); 5] = [
    ("[Content_Types].xml", include_str!("xlsx/types.xml")),
    ("_rels/.rels", include_str!("xlsx/package.rels")),
    ("xl/workbook.xml", include_str!("xlsx/workbook.xml")),
    (
        "xl/_rels/workbook.xml.rels",
        include_str!("xlsx/workbook.rels"),
    ),
    ("xl/styles.xml", include_str!("xlsx/styles.xml")),
];

/// A table that no sheet can hold is refused now, before any file is written.
pub fn encode(table: DataTable) -> Result<Bytes> {
    let extent = SheetExtent::measure(&table)
        .map_err(|error| error.with_hint("use csv, which has no such limit"))?;
    Ok(Bytes::streamed(move |sink| write(&table, &extent, sink)))
}

/// What a sheet says before its first row.
struct SheetExtent {
    rows: usize,
    widths: Vec<usize>,
}

impl SheetExtent {
    fn measure(table: &DataTable) -> Result<Self> {
        let mut extent = Self {
            rows: 0,
            widths: Vec::new(),
        };
        let mut room = Allowance::of(limits::SHEET_BYTES);
        for row in table.lines() {
            if extent.rows == limits::SHEET_ROWS.most {
                return Err(limits::SHEET_ROWS.passed());
            }
            room.spend(row_xml(table, extent.rows, &row).len())?;
            extent.rows += 1;
            extent.widths.resize(row.len(), NARROWEST);
            for (width, cell) in extent.widths.iter_mut().zip(&row) {
                limits::SHEET_CELL.check(cell.encode_utf16().count())?;
                *width = (cell.width() + PADDING).clamp(*width, WIDEST);
            }
        }
        Ok(extent)
    }
}

fn write(table: &DataTable, extent: &SheetExtent, sink: &mut dyn Write) -> io::Result<()> {
    // A fixed date and system keep the bytes the same on every run and computer.
    let options = SimpleFileOptions::DEFAULT.system(zip::System::Dos);
    let mut archive = zip::ZipWriter::new_stream(sink);
    for (name, xml) in FIXED_PARTS {
        archive.start_file(name, options)?;
        archive.write_all(xml.as_bytes())?;
    }
    archive.start_file("xl/worksheets/sheet1.xml", options)?;
    write_sheet(table, extent, &mut BufWriter::new(&mut archive))?;
    archive.finish()?;
    Ok(())
}

fn write_sheet(table: &DataTable, extent: &SheetExtent, sink: &mut impl Write) -> io::Result<()> {
    let last_column = column_letters(extent.widths.len().saturating_sub(1));
    let range = format!("A1:{last_column}{}", extent.rows);
    let mut columns = String::new();
    for (number, width) in (1..).zip(&extent.widths) {
        let _ = write!(
            columns,
            r#"<col min="{number}" max="{number}" width="{width}" customWidth="1"/>"#
        );
    }
    let sheet = include_str!("xlsx/sheet.xml")
        .replace("{range}", &range)
        .replace("{columns}", &columns);
    let (head, tail) = sheet.split_once("{rows}").unwrap_or_default();
    sink.write_all(head.as_bytes())?;
    for (index, row) in table.lines().enumerate() {
        sink.write_all(row_xml(table, index, &row).as_bytes())?;
    }
    sink.write_all(tail.as_bytes())?;
    sink.flush()
}

/// Row 0 is the header.
fn row_xml(table: &DataTable, index: usize, row: &[String]) -> String {
    let line = index + 1;
    let mut xml = format!(r#"<row r="{line}">"#);
    for (column, cell) in row.iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
        let style = match (table.kind(column), index) {
            (ColumnKind::Text, 0) => TEXT_HEADING,
            (ColumnKind::Text, _) => TEXT,
            (ColumnKind::Number, 0) => NUMBER_HEADING,
            (ColumnKind::Number, _) if is_exact_number(cell) => NUMBER,
            (ColumnKind::Number, _) => LONG_NUMBER,
        };
        let letters = column_letters(column);
        let _ = match style {
            NUMBER => write!(
                xml,
                r#"<c r="{letters}{line}" s="{style}"><v>{cell}</v></c>"#
            ),
            _ => write!(
                xml,
                r#"<c r="{letters}{line}" s="{style}" t="inlineStr"><is><t>{}</t></is></c>"#,
                escaped(cell)
            ),
        };
    }
    xml + "</row>"
}

fn is_exact_number(cell: &str) -> bool {
    cell.len() <= MOST_DIGITS && cell.parse::<i64>().is_ok()
}

/// XLSX writes a character that XML forbids as `_x0001_`, so text that looks like that needs an
/// escape of its own.
fn escaped(text: &str) -> String {
    let is_escape = |rest: &[u8]| match rest {
        [b'_', b'x', digits @ .., b'_'] => digits.iter().all(u8::is_ascii_hexdigit),
        _ => false,
    };
    let mut plain = String::with_capacity(text.len());
    for (at, character) in text.char_indices() {
        let is_forbidden = matches!(character, '\0'..='\x1f' | '\u{fffe}' | '\u{ffff}');
        if is_forbidden || text.as_bytes().get(at..at + 7).is_some_and(is_escape) {
            let _ = write!(plain, "_x{:04X}_", u32::from(character));
        } else {
            plain.push(character);
        }
    }
    partial_escape(plain).into_owned()
}
