//! An XLS file of Excel 5 to 2003.
//!
//! calamine gives neither the formats nor the hidden rows of one, and copies a shared string into
//! every cell that names it, without limit. So its records are read here.

use std::io::{Cursor, Read};

use encoding_rs::{Encoding, WINDOWS_1252};
use ssfmt::DateSystem;

use super::archive::unreadable;
use super::biff::{BiffRecord, broken_off};
use super::conventions::Conventions;
use super::grid::{Merge, SheetGrid, ShownCell, WorkbookSheet};
use super::number_format::CellFormats;
use super::refusal;
use crate::base::error::Result;
use crate::base::limits::{self, Budget};

const BEGIN: u16 = 0x0809;
const END: u16 = 0x000a;
const PASSWORD: u16 = 0x002f;
const CODE_PAGE: u16 = 0x0042;
const DATE_SYSTEM: u16 = 0x0022;
const FORMAT: u16 = 0x041e;
const STYLE: u16 = 0x00e0;
const SHEET: u16 = 0x0085;
const SHARED_STRINGS: u16 = 0x00fc;

const ROW: u16 = 0x0208;
const MERGES: u16 = 0x00e5;
const NUMBER: u16 = 0x0203;
const PACKED_NUMBER: u16 = 0x027e;
const PACKED_NUMBERS: u16 = 0x00bd;
const SHARED_STRING: u16 = 0x00fd;
const STRING: u16 = 0x0204;
const STYLED_STRING: u16 = 0x00d6;
const TRUTH_OR_ERROR: u16 = 0x0205;
const FORMULA: u16 = 0x0006;
/// Follows a formula whose result is text.
const FORMULA_STRING: u16 = 0x0207;

const EXCEL_5: u16 = 0x0500;
const HIDDEN_ROW: u16 = 0x0020;

pub fn sheets(bytes: &[u8], conventions: &'static Conventions) -> Result<Vec<WorkbookSheet>> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(unreadable)?;
    let Some(name) = ["Workbook", "Book"]
        .into_iter()
        .find(|name| file.is_stream(name))
    else {
        return Err(refusal::of_compound_file(|name| file.is_stream(name)));
    };
    let mut stream = Vec::new();
    let opened = file.open_stream(name).map_err(unreadable)?;
    (opened.take(bytes.len() as u64).read_to_end(&mut stream)).map_err(unreadable)?;

    let book = XlsBook::read(&stream, conventions)?;
    limits::SHEETS.check(book.sheets.len())?;
    let mut grid = SheetGrid::new();
    // Any number of sheets can begin at the same place.
    let mut readings = Budget::of(limits::WORKBOOK_BYTES);
    let mut sheets = Vec::new();
    for (name, start) in &book.sheets {
        let mut rest = stream.get(*start..).ok_or_else(broken_off)?;
        book.read_sheet(&mut rest, &mut grid)?;
        readings.spend(stream.len() - start - rest.len())?;
        sheets.push(grid.finish(name.clone())?);
    }
    Ok(sheets)
}

/// What all sheets share.
struct XlsBook {
    /// `None` where strings are in Unicode.
    code_page: Option<&'static Encoding>,
    formats: CellFormats,
    /// The format of each style.
    styles: Vec<u16>,
    strings: Vec<String>,
    /// The worksheets that are shown, and where each begins.
    sheets: Vec<(String, usize)>,
}

#[derive(Clone, Copy, Default)]
struct XlsPlace {
    row: usize,
    column: usize,
    format: u32,
}

impl XlsBook {
    fn read(mut stream: &[u8], conventions: &'static Conventions) -> Result<Self> {
        let mut book = Self {
            code_page: None,
            formats: CellFormats::new(conventions),
            styles: Vec::new(),
            strings: Vec::new(),
            sheets: Vec::new(),
        };
        loop {
            let mut record = BiffRecord::take(&mut stream)?;
            match record.kind {
                END => return Ok(book),
                PASSWORD => return Err(refusal::locked()),
                _ => book.add(&mut record)?,
            }
        }
    }

    fn add(&mut self, record: &mut BiffRecord) -> Result<()> {
        match record.kind {
            BEGIN => self.code_page = (record.short()? == EXCEL_5).then_some(WINDOWS_1252),
            CODE_PAGE if self.code_page.is_some() => {
                let number = record.short()?;
                let unknown = || unreadable(format!("its text is in code page {number}"));
                self.code_page = Some(codepage::to_encoding(number).ok_or_else(unknown)?);
            }
            DATE_SYSTEM => {
                self.formats.date_system = match record.short()? {
                    1 => DateSystem::Date1904,
                    _ => DateSystem::Date1900,
                };
            }
            FORMAT => {
                let id = record.short()?;
                let length = match self.code_page {
                    Some(_) => record.byte()?.into(),
                    None => record.short()?,
                };
                // A damaged format only matters in a cell that is printed, which is then refused.
                if let Ok(code) = record.string(length, self.code_page) {
                    self.formats.define(id.into(), &code);
                }
            }
            STYLE => {
                let _font = record.short()?;
                self.styles.push(record.short()?);
            }
            SHEET => {
                let start = record.long()? as usize;
                let [hiding, kind, length] = record.bytes()?;
                let name = record.string(length.into(), self.code_page)?;
                if hiding & 3 == 0 && kind == 0 {
                    self.sheets.push((name, start));
                }
            }
            SHARED_STRINGS => {
                let (_uses, count) = (record.long()?, record.long()?);
                while self.strings.len() < count as usize && record.has(1) {
                    let length = record.short()?;
                    self.strings.push(record.string(length, None)?);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn read_sheet(&self, stream: &mut &[u8], grid: &mut SheetGrid) -> Result<()> {
        // A chart on the sheet has a beginning, an end and cells of its own.
        let mut depth = 0;
        let mut last_place = XlsPlace::default();
        loop {
            let mut record = BiffRecord::take(stream)?;
            match record.kind {
                BEGIN => depth += 1,
                END if depth <= 1 => return Ok(()),
                END => depth -= 1,
                _ if depth > 1 => {}
                ROW => {
                    let row = usize::from(record.short()?);
                    record.skip(10)?;
                    if record.short()? & HIDDEN_ROW != 0 {
                        grid.hide(row..row + 1);
                    }
                }
                MERGES => {
                    for _ in 0..record.short()? {
                        let mut span = || Ok(record.short()?.into()..=record.short()?.into());
                        let (rows, columns): (Result<_>, Result<_>) = (span(), span());
                        grid.merge(Merge {
                            rows: rows?,
                            columns: columns?,
                        });
                    }
                }
                PACKED_NUMBERS => {
                    let (row, mut column) = (record.short()?.into(), record.short()?.into());
                    while record.has(6) {
                        let format = self.format(&mut record)?;
                        let number = record.packed_number()?;
                        grid.set(row, column, self.formats.number(number, format))?;
                        column += 1;
                    }
                }
                NUMBER | PACKED_NUMBER | SHARED_STRING | STRING | STYLED_STRING
                | TRUTH_OR_ERROR | FORMULA | FORMULA_STRING => {
                    if record.kind != FORMULA_STRING {
                        last_place = XlsPlace {
                            row: record.short()?.into(),
                            column: record.short()?.into(),
                            format: self.format(&mut record)?,
                        };
                    }
                    let cell = self.cell(&mut record, last_place.format)?;
                    grid.set(last_place.row, last_place.column, cell)?;
                }
                _ => {}
            }
        }
    }

    fn format(&self, record: &mut BiffRecord) -> Result<u32> {
        let style = usize::from(record.short()?);
        Ok(self.styles.get(style).map_or(0, |&format| format.into()))
    }

    fn cell(&self, record: &mut BiffRecord, format: u32) -> Result<ShownCell> {
        let number = |number: f64| self.formats.number(number, format);
        Ok(match record.kind {
            NUMBER => number(f64::from_le_bytes(record.bytes()?)),
            PACKED_NUMBER => number(record.packed_number()?),
            SHARED_STRING => {
                let text = self.strings.get(record.long()? as usize);
                self.formats.text(text.ok_or_else(broken_off)?, format)
            }
            TRUTH_OR_ERROR => match record.bytes()? {
                [truth, 0] => ShownCell::truth(truth != 0),
                [code, _] => error_cell(code),
            },
            // A result that is no number stands in the bytes of a NaN.
            FORMULA => match record.bytes::<8>()? {
                [1, _, truth, .., 0xff, 0xff] => ShownCell::truth(truth != 0),
                [2, _, code, .., 0xff, 0xff] => error_cell(code),
                [.., 0xff, 0xff] => ShownCell::default(),
                bytes => number(f64::from_le_bytes(bytes)),
            },
            _ => {
                let length = record.short()?;
                let text = record.string(length, self.code_page)?;
                self.formats.text(&text, format)
            }
        })
    }
}

fn error_cell(code: u8) -> ShownCell {
    ShownCell::new(match code {
        0x00 => "#NULL!",
        0x07 => "#DIV/0!",
        0x0f => "#VALUE!",
        0x17 => "#REF!",
        0x1d => "#NAME?",
        0x24 => "#NUM!",
        _ => "#N/A",
    })
}
