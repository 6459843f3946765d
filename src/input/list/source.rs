//! A list's file, text or workbook, as records.

use std::path::Path;

use super::header::HeaderRule;
use super::options::ListOptions;
use super::record::Record;
use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, Result};
use crate::base::phrase::phrase;
use crate::base::report::{Report, Reported};
use crate::base::setting::Setting;
use crate::base::wording::{excerpt, listed};
use crate::input::encoding::{self, EncodingChoice};
use crate::input::text::folded;
use crate::input::workbook::{self, WorkbookSheet};

/// A message names at most this many sheets.
const LISTED_SHEETS: usize = 20;

pub enum ListSource {
    Text(String),
    Sheet(Vec<Record>),
}

/// `rule` finds the sheet of a workbook, unless the user has chosen one.
pub fn open(
    bytes: &[u8],
    path: &Path,
    options: &ListOptions,
    rule: &HeaderRule,
) -> Result<Reported<ListSource>> {
    let mut report = Report::default();
    let no_effect = |setting: Setting, why: &str| {
        let message = phrase![
            setting,
            format!(" has no effect on {}, which is {why}", path.display())
        ];
        Diagnostic::warning(message).about(setting).in_file(path)
    };
    if let Some(sheets) =
        workbook::sheets(bytes, options.region.as_deref()).map_err(|error| error.in_file(path))?
    {
        if options.encoding.is_some() {
            report.push(no_effect(Setting::Encoding, "a workbook"));
        }
        let records = match &options.sheet {
            Some(chosen) => chosen_sheet(sheets, chosen)
                .map_err(|error| error.in_file(path).about(Setting::Sheet))?,
            None => report.keep(likeliest_sheet(sheets, path, rule)),
        };
        return Ok(report.with(ListSource::Sheet(records)));
    }
    if options.sheet.is_some() {
        report.push(no_effect(Setting::Sheet, "not a workbook"));
    }
    if options.reads_hidden_rows {
        report.push(no_effect(Setting::HiddenRows, "not a workbook"));
    }
    let choice = options
        .encoding
        .map_or(EncodingChoice::LeftOpen, EncodingChoice::Named);
    let text = report.keep(encoding::decode(
        bytes,
        path,
        choice,
        options.region.as_deref(),
    )?);
    Ok(report.with(ListSource::Text(text)))
}

fn names(sheets: &[WorkbookSheet]) -> String {
    let describe =
        |(number, sheet): (usize, &WorkbookSheet)| format!("{number} \"{}\"", excerpt(&sheet.name));
    listed((1..).zip(sheets).take(LISTED_SHEETS).map(describe))
}

/// A name goes before a number, since a sheet may be called "7".
fn chosen_sheet(mut sheets: Vec<WorkbookSheet>, chosen: &str) -> Result<Vec<Record>> {
    let exact = sheets.iter().position(|sheet| sheet.name == chosen);
    let alike = || {
        sheets
            .iter()
            .position(|sheet| folded(&sheet.name) == folded(chosen))
    };
    let numbered = || chosen.trim().parse::<usize>().ok()?.checked_sub(1);
    match exact.or_else(alike).or_else(numbered) {
        Some(index) if index < sheets.len() => Ok(sheets.swap_remove(index).records),
        _ => Err(
            Error::input(format!("there is no sheet \"{}\"", excerpt(chosen)))
                .with_hint(format!("the sheets are {}", names(&sheets))),
        ),
    }
}

/// The first sheet with a header, or else the first with anything on it.
fn likeliest_sheet(
    mut sheets: Vec<WorkbookSheet>,
    path: &Path,
    rule: &HeaderRule,
) -> Reported<Vec<Record>> {
    let is_filled = |sheet: &WorkbookSheet| !sheet.records.is_empty();
    let headed = sheets
        .iter()
        .position(|sheet| rule.find(&sheet.records).is_some());
    let Some(index) = headed.or_else(|| sheets.iter().position(is_filled)) else {
        return Reported::plain(Vec::new());
    };
    let mut report = Report::default();
    if sheets.iter().filter(|sheet| is_filled(sheet)).count() > 1 {
        let choice = format!(
            "{} has {} sheets; only \"{}\" was read. ",
            path.display(),
            sheets.len(),
            sheets[index].name
        );
        let message = phrase![
            choice,
            Setting::Sheet,
            format!(" chooses among {}", names(&sheets))
        ];
        report.push(
            Diagnostic::warning(message)
                .about(Setting::Sheet)
                .in_file(path),
        );
    }
    report.with(sheets.swap_remove(index).records)
}
