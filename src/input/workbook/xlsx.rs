//! An XLSX file. calamine reads the values and formats, and gives no word of hidden rows.

use std::collections::HashMap;
use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Style, Xlsx};
use ssfmt::DateSystem;

use super::archive::{Archive, unreadable};
use super::conventions::Conventions;
use super::grid::{Merge, SheetGrid, ShownCell, WorkbookSheet};
use super::number_format::CellFormats;
use super::xml::{self, XmlStep};
use crate::base::error::Result;
use crate::base::limits;

/// Formats from this number on are the workbook's own.
const FIRST_CUSTOM_FORMAT: u32 = 164;

pub fn sheets(
    bytes: &[u8],
    archive: &mut Archive,
    conventions: &'static Conventions,
) -> Result<Vec<WorkbookSheet>> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut formats = CellFormats::new(conventions);
    if workbook.has_1904_epoch() {
        formats.date_system = DateSystem::Date1904;
    }
    let parts = sheet_parts(archive)?;
    let mut shown = workbook.sheets_metadata().to_vec();
    limits::SHEETS.check(shown.len())?;
    shown.retain(|sheet| {
        sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet
    });

    let mut grid = SheetGrid::new();
    let mut sheets = Vec::new();
    for name in shown.into_iter().map(|sheet| sheet.name) {
        let part = parts.get(&name).map_or("", String::as_str);
        let missing = || unreadable("one of its sheets is missing");
        read_layout(&archive.text(part)?.ok_or_else(missing)?, &mut grid)?;
        // Cell by cell, since one stray value in a far corner would make the whole range enormous.
        let mut reader = workbook.worksheet_cells_reader(&name).map_err(unreadable)?;
        while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(unreadable)? {
            let format = format_id(reader.styles().get(style), &mut formats);
            let (row, column) = cell.get_position();
            let cell = shown_cell(cell.get_value(), format, &formats);
            grid.set(row as usize, column as usize, cell)?;
        }
        sheets.push(grid.finish(name)?);
    }
    Ok(sheets)
}

fn format_id(style: Option<&Style>, formats: &mut CellFormats) -> u32 {
    let Some(format) = style.and_then(|style| style.number_format.as_ref()) else {
        return 0;
    };
    let id = format.format_id.unwrap_or(0);
    // calamine says "General" for the currencies and Asian dates that Excel knows by number alone.
    if id >= FIRST_CUSTOM_FORMAT || format.format_code != "General" {
        formats.define(id, &format.format_code);
    }
    id
}

fn shown_cell(value: &DataRef, format: u32, formats: &CellFormats) -> ShownCell {
    match value {
        DataRef::Empty => ShownCell::default(),
        DataRef::Int(number) => formats.number(*number as f64, format),
        DataRef::Float(number) => formats.number(*number, format),
        DataRef::DateTime(date) => formats.number(date.as_f64(), format),
        DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            match day_number(text, formats.date_system) {
                Some(number) if format != 0 => formats.number(number, format),
                _ => ShownCell::new(text),
            }
        }
        DataRef::String(text) => formats.text(text, format),
        DataRef::SharedString(text) => formats.text(text, format),
        DataRef::Bool(truth) => ShownCell::truth(*truth),
        DataRef::Error(error) => ShownCell::new(&error.to_string()),
    }
}

/// Strict XLSX spells dates and times out: `2025-03-14T09:30:00`, or either half of that.
fn day_number(text: &str, system: DateSystem) -> Option<f64> {
    let mut days = 0.0;
    for half in text.trim_end_matches('Z').split('T') {
        days += match half.split(['-', ':']).collect::<Vec<_>>()[..] {
            [year, month, day] if half.contains('-') => {
                let year = year
                    .parse()
                    .ok()
                    .filter(|year| (1900..=9999).contains(year))?;
                let month = month
                    .parse()
                    .ok()
                    .filter(|month| (1..=12).contains(month))?;
                let day = day.parse().ok().filter(|day| (1..=31).contains(day))?;
                ssfmt::date_serial::date_to_serial(year, month, day, system)
            }
            [hours, minutes, seconds] => {
                let [hours, minutes, seconds] =
                    [hours, minutes, seconds].map(|count| count.parse::<f64>().ok());
                ((seconds? / 60.0 + minutes?) / 60.0 + hours?) / 24.0
            }
            _ => return None,
        };
    }
    Some(days)
}

/// The part of the archive that holds each sheet, by the sheet's name.
fn sheet_parts(archive: &mut Archive) -> Result<HashMap<String, String>> {
    let mut workbook = String::new();
    each_element(
        archive,
        "_rels/.rels",
        "Relationship",
        ["Type", "Target"],
        |kind, target| {
            if kind.ends_with("/officeDocument") {
                workbook = target;
            }
        },
    )?;
    let (folder, file) = workbook.split_at(workbook.rfind('/').map_or(0, |slash| slash + 1));
    let mut targets = HashMap::new();
    let relations = format!("{folder}_rels/{file}.rels");
    each_element(
        archive,
        &relations,
        "Relationship",
        ["Id", "Target"],
        |id, target| {
            let folder = if target.starts_with('/') { "" } else { folder };
            targets.insert(id, format!("{folder}{target}"));
        },
    )?;
    let mut parts = HashMap::new();
    each_element(archive, &workbook, "sheet", ["name", "id"], |name, id| {
        if let Some(part) = targets.remove(&id) {
            parts.entry(name).or_insert(part);
        }
    })?;
    Ok(parts)
}

/// Gives two attributes of each element with this name.
fn each_element(
    archive: &mut Archive,
    part: &str,
    element: &str,
    wanted: [&str; 2],
    mut visit: impl FnMut(String, String),
) -> Result<()> {
    xml::walk(&archive.text(part)?.unwrap_or_default(), |step| {
        if let XmlStep::Open(name, attributes) = step
            && name == element
            && let [Some(first), Some(second)] = wanted.map(|name| attributes.text(name))
        {
            visit(first, second);
        }
        Ok(())
    })
}

/// Reads hidden rows, merges, and the formulas that a script wrote and nothing has worked out,
/// which would pass for empty cells.
fn read_layout(sheet: &str, grid: &mut SheetGrid) -> Result<()> {
    // Rows and cells need not say where they are.
    let (mut row, mut column) = (0usize, 0usize);
    let (mut formula, mut is_in_formula, mut has_value) = (None::<String>, false, false);
    xml::walk(sheet, |step| {
        match step {
            XmlStep::Open("row", attributes) => {
                let line = attributes.parsed::<usize>("r");
                (row, column) = (line.map_or(row, |line| line.saturating_sub(1)), 0);
                if attributes.is_one_of("hidden", &["1", "true"])
                    || attributes.parsed("ht") == Some(0.0)
                {
                    grid.hide(row..row.saturating_add(1));
                }
            }
            XmlStep::Close("row") => row = row.saturating_add(1),
            XmlStep::Open("c", attributes) => {
                let place = attributes.text("r").and_then(|name| position(&name));
                column = place.map_or(column, |(_, column)| column);
                // A formula that gives text may well give none.
                (formula, has_value) = (None, attributes.is_one_of("t", &["str"]));
            }
            XmlStep::Open("f", _) => (formula, is_in_formula) = (Some("=".into()), true),
            XmlStep::Close("f") => is_in_formula = false,
            XmlStep::Text(text) if is_in_formula => formula.get_or_insert_default().push_str(text),
            XmlStep::Text(text) => has_value |= !text.trim().is_empty(),
            XmlStep::Close("c") => {
                if let Some(formula) = formula.take().filter(|_| !has_value) {
                    let fault = "holds a formula that was saved without its result".to_owned();
                    grid.set(row, column, ShownCell::unshown(&formula, fault))?;
                }
                column = column.saturating_add(1);
            }
            XmlStep::Open("mergeCell", attributes) => {
                if let Some(merge) = attributes.text("ref").and_then(|range| merge(&range)) {
                    grid.merge(merge);
                }
            }
            _ => {}
        }
        Ok(())
    })
}

/// From `A1:C2`.
fn merge(range: &str) -> Option<Merge> {
    let (first, last) = range.split_once(':')?;
    let ((top, left), (bottom, right)) = (position(first)?, position(last)?);
    Some(Merge {
        rows: top..=bottom,
        columns: left..=right,
    })
}

/// The row and column of `C2`, from 0.
fn position(name: &str) -> Option<(usize, usize)> {
    let (letters, digits) = name.split_at(name.find(|sign: char| !sign.is_ascii_alphabetic())?);
    let column = letters.bytes().try_fold(0usize, |column, letter| {
        let digit = letter.to_ascii_uppercase() - b'A' + 1;
        column.checked_mul(26)?.checked_add(digit.into())
    })?;
    let row = digits.parse::<usize>().ok()?;
    Some((row.checked_sub(1)?, column.checked_sub(1)?))
}
