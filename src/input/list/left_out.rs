//! The rows of a list that were not read, and why.

use std::path::Path;

use super::record::Record;
use crate::base::diagnostic::{Diagnostic, Severity};
use crate::base::named::named_enum;
use crate::base::phrase::{Phrase, phrase};
use crate::base::setting::Setting;
use crate::base::wording::counted;

/// Past this many rows that are told of one by one, the rest are only counted.
const MOST_TOLD: usize = 10;

named_enum! {
    /// Its name ends the name of its message, after `left-out-`.
    pub enum Omission {
        Title = "title",
        /// Above the header, but as wide as a row.
        AboveHeader = "above-header",
        RepeatedHeader = "repeated-header",
        Hidden = "hidden",
        NoName = "no-name",
        ErrorCell = "error",
        Number = "number",
        Summary = "summary",
        TestPupil = "test-pupil",
        Staff = "staff",
        Remark = "remark",
        SecondTable = "second-table",
        /// By the user's own choice.
        Unwanted = "unwanted",
    }
}

pub struct LeftOut {
    pub row: Record,
    pub why: Omission,
}

/// Hidden rows and a second table get one warning each, however many rows they have.
pub fn messages(left_out: &[LeftOut], path: &Path) -> Vec<Diagnostic> {
    let file = path.display();
    let all = |why| left_out.iter().filter(move |left| left.why == why);
    let mut messages = Vec::new();
    if let Some(first) = all(Omission::Hidden).next() {
        let rows = counted(all(Omission::Hidden).count(), "hidden row");
        let fact = format!(
            "{file} has {rows}, from line {} on, which were left out; ",
            first.row.line
        );
        let message = phrase![fact, Setting::HiddenRows, " reads them too"];
        messages.push(Diagnostic::warning(message).at_line(path, first.row.line));
    }
    let mut single = left_out.iter().filter_map(|left| single_row(left, path));
    messages.extend(single.by_ref().take(MOST_TOLD));
    let untold = single.count();
    if untold > 0 {
        let rows = counted(untold, "more row");
        let message = format!("{file} has {rows} that were left out; `flipdeck roster` lists them");
        messages.push(Diagnostic::warning(message).in_file(path));
    }
    if let Some(LeftOut { row, .. }) = all(Omission::SecondTable).next() {
        let message = format!(
            "{file}, line {} begins another table, of {}, which was left out: {}",
            row.line,
            counted(all(Omission::SecondTable).count(), "row"),
            row.quoted()
        );
        messages.push(Diagnostic::warning(message).at_line(path, row.line));
    }
    messages
}

fn single_row(LeftOut { row, why }: &LeftOut, path: &Path) -> Option<Diagnostic> {
    let (severity, what) = match why {
        Omission::Hidden
        | Omission::SecondTable
        | Omission::RepeatedHeader
        | Omission::Unwanted => return None,
        Omission::Title => (
            Severity::Note,
            "stands above the header and was passed over",
        ),
        Omission::AboveHeader => (
            Severity::Warning,
            "stands above the header and was passed over",
        ),
        Omission::NoName => (Severity::Warning, "has no name and was left out"),
        Omission::ErrorCell => (
            Severity::Warning,
            "has a spreadsheet's error for a name and was left out",
        ),
        Omission::Number => (
            Severity::Warning,
            "has a number or a date for a name and was left out",
        ),
        Omission::Summary => (Severity::Warning, "sums up the class and was left out"),
        Omission::TestPupil => (Severity::Warning, "is a test account and was left out"),
        Omission::Staff => (
            Severity::Warning,
            "has the role of an adult and was left out",
        ),
        Omission::Remark => (Severity::Warning, "is a title or a footer and was left out"),
    };
    let mut message = Phrase::from(format!(
        "{}, line {} {what}: {}",
        path.display(),
        row.line,
        row.quoted()
    ));
    if matches!(
        why,
        Omission::Number
            | Omission::Summary
            | Omission::TestPupil
            | Omission::Staff
            | Omission::Remark
    ) {
        message = phrase![
            message,
            "; ",
            Setting::KeepLines.set_to(row.line),
            " keeps it"
        ];
    }
    Some(Diagnostic::new(severity, message).at_line(path, row.line))
}
