//! What the user is told before a large document is written.

use crate::base::diagnostic::Diagnostic;
use crate::base::error::Result;
use crate::base::limits;
use crate::base::phrase::phrase;
use crate::base::progress::patience;
use crate::base::report::Report;
use crate::base::setting::Setting;
use crate::page::source::PageSource;

const MANY_FILES: usize = 200;
/// Each is up to a minute's work for two cores.
const PIXELS_A_MINUTE: f64 = 1.5e9;
const SVG_FILES_A_MINUTE: usize = 25_000;
const PDF_BATCHES_A_MINUTE: usize = 20_000;

/// Of a document that is a file for each page or figure. `pixels` are those of all together.
pub fn of_files(files: usize, pixels: f64) -> Result<Report> {
    let hint = phrase!["write a PDF, or ask for fewer ", Setting::Copies];
    (limits::FILES.check(files)).map_err(|error| error.with_hint(hint).about(Setting::Copies))?;
    let mut report = Report::default();
    if pixels > PIXELS_A_MINUTE || files > SVG_FILES_A_MINUTE {
        report.push(patience());
    }
    Ok(report)
}

pub fn many_files(files: usize) -> Option<Diagnostic> {
    (files >= MANY_FILES).then(|| Diagnostic::note(format!("this document is {files} files")))
}

pub fn is_long_pdf(pages: &PageSource) -> bool {
    pages.batches() > PDF_BATCHES_A_MINUTE
}
