//! XLSX, ODS and XLS workbooks, read as a spreadsheet program shows them.

mod archive;
mod biff;
mod conventions;
mod date_format;
mod format_code;
mod grid;
mod number_format;
mod ods;
mod refusal;
mod xls;
mod xlsx;
mod xml;

use crate::base::error::Result;
use archive::Archive;
use conventions::Conventions;
pub use grid::WorkbookSheet;

const ZIP: &[u8] = b"PK\x03\x04";
/// Old Office files, and new ones behind a password.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

/// The sheets that a spreadsheet program shows, in their order; `None` for a file of plain text.
///
/// A file is known by its contents, since exports are often misnamed. Excel's files leave part of
/// how a number or a date is written to the reader's `region`.
pub fn sheets(bytes: &[u8], region: Option<&str>) -> Result<Option<Vec<WorkbookSheet>>> {
    let conventions = Conventions::of(region);
    if bytes.starts_with(COMPOUND_FILE) {
        return xls::sheets(bytes, conventions).map(Some);
    }
    if !bytes.starts_with(ZIP) {
        return refusal::check_text(bytes).map(|()| None);
    }
    let mut archive = Archive::open(bytes)?;
    refusal::check_archive(&mut archive)?;
    match archive.text("content.xml")? {
        Some(content) => ods::sheets(&content, conventions).map(Some),
        None => xlsx::sheets(bytes, &mut archive, conventions).map(Some),
    }
}
