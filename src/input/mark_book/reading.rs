//! Each row's marks, held against the sheet that its ID stands for.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::entry::MarkEntry;
use super::results::{KindTally, MarkedClass, MarkedPupil};
use super::table::{BookColumn, BookTable};
use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, Result};
use crate::base::language::Language;
use crate::base::limits::{self, Budget};
use crate::base::report::{Report, Reported};
use crate::base::score::Score;
use crate::base::wording::{excerpt, listed};
use crate::input::list::cells::yes_or_no;
use crate::input::list::options::ListOptions;
use crate::input::list::record::Record;
use crate::input::roster::labels::{RowLabel, label_of};
use crate::puzzle::question::SheetId;
use crate::puzzle::question::outline::{Outliner, QuestionOutline};
use crate::puzzle::question::parts::{OWN_KIND, part_label};

pub fn read(bytes: &[u8], path: &Path, options: &ListOptions) -> Result<Reported<MarkedClass>> {
    Report::gather(|report| {
        let table = BookTable::read(bytes, path, options, report)?;
        let mut reader = BookReader {
            table: &table,
            path,
            outliner: Outliner::default(),
            questions: Budget::of(limits::CLASS_QUESTIONS),
            columns: BTreeMap::new(),
            report,
        };
        reader.class()
    })
}

struct BookReader<'a> {
    table: &'a BookTable,
    path: &'a Path,
    outliner: Outliner,
    questions: Budget,
    /// Of each part that some sheet has, by its label.
    columns: BTreeMap<String, usize>,
    report: &'a mut Report,
}

/// One part of one pupil's sheet.
struct PartCell {
    kind: &'static str,
    label: String,
    most: usize,
    column: usize,
}

impl BookReader<'_> {
    fn class(&mut self) -> Result<MarkedClass> {
        let (table, path) = (self.table, self.path);
        let mut sheets = Vec::new();
        for row in &table.rows {
            let sheet = self
                .sheet(row)
                .map_err(|error| error.at_line(path, row.line))?;
            sheets.extend(sheet.map(|(id, parts)| (row, id, parts)));
        }
        if sheets.is_empty() {
            return Err(Error::input("there are no pupils in this mark book").in_file(path));
        }
        (limits::PUPILS.check(sheets.len())).map_err(|error| error.in_file(path))?;
        let mut pupils = Vec::new();
        for (row, id, parts) in sheets {
            let pupil = self.pupil(row, id, &parts);
            pupils.push(pupil.map_err(|error| error.at_line(path, row.line))?);
        }
        self.warn_of_unknown_parts();
        self.warn_of_doubles(&pupils);
        Ok(MarkedClass {
            title: table.title().map_err(|error| error.in_file(path))?,
            pupils,
        })
    }

    /// `None` for a row that is nobody's: the most marks, an average or a note.
    fn sheet(&mut self, row: &Record) -> Result<Option<(SheetId, Vec<PartCell>)>> {
        let (text, cell) = (
            row.cell(self.table.id_column),
            row.cell_name(self.table.id_column),
        );
        let id = match SheetId::parse(text) {
            Ok(id) => id,
            Err(_) if self.is_about_the_class(row) => return Ok(None),
            Err(_) if text.is_empty() => return self.pass_over(row, &cell).map(|()| None),
            Err(error) => return Err(in_cell(error, &cell)),
        };
        let mut questions = (self.outliner.outline(&id)).map_err(|error| in_cell(error, &cell))?;
        questions.extend(self.own_questions(row)?);
        self.questions.spend(questions.len())?;
        let mut parts = Vec::new();
        for (number, QuestionOutline { kind, marks }) in (1..).zip(questions) {
            for (index, &most) in marks.iter().enumerate() {
                let label = part_label(number, index, marks.len());
                parts.push(PartCell {
                    kind,
                    column: self.column_of(&label)?,
                    label,
                    most,
                });
            }
        }
        Ok(Some((id, parts)))
    }

    fn is_about_the_class(&self, row: &Record) -> bool {
        let (name, id) = (self.table.name(row), row.cell(self.table.id_column));
        match (name, id) {
            ("", "") => self.table.is_of_most_marks(row),
            (word, "") | ("", word) => label_of(word) == Some(RowLabel::Summary),
            _ => false,
        }
    }

    /// Marks that belong to a pupil must not be lost. Max may be one, or the highest mark.
    fn pass_over(&mut self, row: &Record, id_cell: &str) -> Result<()> {
        let mut parts = self.table.part_columns();
        let has_marks = parts.any(|(column, _)| MarkEntry::of(row, column) != MarkEntry::Empty);
        let name = self.table.name(row);
        let is_of_a_sheet = [BookColumn::Version, BookColumn::Seed]
            .iter()
            .any(|&column| !self.table.cell(row, column).is_empty());
        if has_marks && (is_of_a_sheet || !name.is_empty() && label_of(name).is_none()) {
            return Err(Error::input(format!("cell {id_cell} has no sheet ID"))
                .with_hint("copy it from the foot of this pupil's sheet"));
        }
        if has_marks || row.line > self.table.header.line {
            let message = format!(
                "this row has no sheet ID and was left out: {}",
                row.quoted()
            );
            self.warn(row.line, &message);
        }
        Ok(())
    }

    /// No ID knows of the teacher's own questions, so the book has their marks, as in `2+3`.
    fn own_questions(&self, row: &Record) -> Result<Vec<QuestionOutline>> {
        let Some(column) = self.table.column(BookColumn::Extra) else {
            return Ok(Vec::new());
        };
        let own = |marks: &str| {
            let marks = marks.trim().parse().ok();
            let marks = marks.filter(|&marks| marks <= limits::MARKS.most)?;
            Some(QuestionOutline {
                kind: OWN_KIND,
                marks: vec![marks],
            })
        };
        let listed = row.cell(column).split_terminator('+');
        listed.map(own).collect::<Option<_>>().ok_or_else(|| {
            let cell = row.cell_name(column);
            Error::input(format!(
                "cell {cell} does not hold the marks of your own questions"
            ))
            .with_hint("write them as in 2+3, or give this column another heading")
        })
    }

    fn column_of(&mut self, label: &str) -> Result<usize> {
        if let Some(&column) = self.columns.get(label) {
            return Ok(column);
        }
        let at_header = |error: Error| error.at_line(self.path, self.table.header.line);
        let column = self.table.column_of_part(label).map_err(at_header)?;
        let column = column.ok_or_else(|| {
            Error::input(format!(
                "this sheet has a part {label}, but no column is headed so"
            ))
            .with_hint("put that heading back, or check the sheet's ID")
        })?;
        self.columns.insert(label.to_owned(), column);
        Ok(column)
    }

    fn pupil(&mut self, row: &Record, id: SheetId, parts: &[PartCell]) -> Result<MarkedPupil> {
        self.check_other_parts(row, parts)?;
        let is_unmarked = |part: &PartCell| {
            matches!(
                MarkEntry::of(row, part.column),
                MarkEntry::Empty | MarkEntry::Absent
            )
        };
        let is_absent = parts.iter().all(is_unmarked);
        let mut kinds: Vec<KindTally> = Vec::new();
        let mut blanks = Vec::new();
        for part in parts {
            let given = if is_absent { None } else { mark(row, part)? };
            if given.is_none() && !is_absent {
                blanks.push(part);
            }
            let score = given.unwrap_or_default();
            match kinds.iter_mut().find(|tally| tally.kind == part.kind) {
                Some(tally) => {
                    tally.score = [tally.score, score].into_iter().sum();
                    tally.out_of += part.most;
                }
                None => kinds.push(KindTally {
                    kind: part.kind,
                    score,
                    out_of: part.most,
                }),
            }
        }
        self.warn_of_blanks(row, &blanks);
        if is_absent {
            self.warn_of_lone_total(row);
        }
        let seed = self.table.cell(row, BookColumn::Seed);
        Ok(MarkedPupil {
            line: row.line,
            name: self.table.typed_name(row)?,
            id,
            seed: (!seed.is_empty()).then(|| seed.to_owned()),
            language: Language::parse(self.table.cell(row, BookColumn::Lang)),
            has_large_print: yes_or_no(self.table.cell(row, BookColumn::LargePrint)) == Some(true),
            is_absent,
            kinds,
            blank_parts: blanks.iter().map(|part| part.label.clone()).collect(),
        })
    }

    /// A mark under another level's part shows that the row was typed out of step.
    fn check_other_parts(&self, row: &Record, own: &[PartCell]) -> Result<()> {
        let own = BTreeSet::from_iter(own.iter().map(|part| part.column));
        for (label, &column) in &self.columns {
            if !own.contains(&column)
                && matches!(MarkEntry::of(row, column), MarkEntry::Given(score) if score > Score::default())
            {
                let cell = row.cell_name(column);
                let message =
                    format!("cell {cell} holds a mark, but this sheet has no part {label}");
                let hint = "leave that cell empty, or copy the ID of the sheet that this pupil sat";
                return Err(Error::input(message).with_hint(hint));
            }
        }
        Ok(())
    }

    fn warn(&mut self, line: usize, doubt: &str) {
        let message = format!("{}, line {line}: {doubt}", self.path.display());
        (self.report).push(Diagnostic::warning(message).at_line(self.path, line));
    }

    /// Two pupils may share a name and a version, so both rows count.
    fn warn_of_doubles(&mut self, pupils: &[MarkedPupil]) {
        let mut lines = BTreeMap::new();
        for pupil in pupils.iter().filter(|pupil| !pupil.name.is_empty()) {
            if let Some(line) = lines.insert((&pupil.name, pupil.id.to_string()), pupil.line) {
                let message = format!("line {line} has the same name and ID, and both rows count");
                self.warn(pupil.line, &message);
            }
        }
    }

    fn warn_of_lone_total(&mut self, row: &Record) {
        let total = (self.table.column(BookColumn::Total)).map(|column| MarkEntry::of(row, column));
        if matches!(total, Some(MarkEntry::Given(score)) if score > Score::default()) {
            let message = "this row has a total but no marks for the parts, so it counts as absent";
            self.warn(row.line, message);
        }
    }

    fn warn_of_blanks(&mut self, row: &Record, blanks: &[&PartCell]) {
        if blanks.is_empty() {
            return;
        }
        let place = |part: &&PartCell| format!("{} ({})", row.cell_name(part.column), part.label);
        let whose = match self.table.name(row) {
            "" => row.cell(self.table.id_column),
            name => name,
        };
        let message = format!(
            "{} has empty cells, which count 0: {}",
            excerpt(whose),
            listed(blanks.iter().map(place))
        );
        self.warn(row.line, &message);
    }

    fn warn_of_unknown_parts(&mut self) {
        let header = &self.table.header;
        for (column, label) in self.table.part_columns() {
            if !self.columns.contains_key(&label) {
                let cell = header.cell_name(column);
                let message = format!(
                    "no sheet has the part {label} of cell {cell}, so that column does not count"
                );
                self.warn(header.line, &message);
            }
        }
    }
}

/// `None` for an empty cell.
fn mark(row: &Record, part: &PartCell) -> Result<Option<Score>> {
    let PartCell { label, most, .. } = part;
    let (cell, text) = (row.cell_name(part.column), excerpt(row.cell(part.column)));
    let message = match MarkEntry::of(row, part.column) {
        MarkEntry::Empty => return Ok(None),
        MarkEntry::Given(score) if score <= Score::whole(*most) => return Ok(Some(score)),
        MarkEntry::Given(_) => {
            format!("cell {cell} holds {text}, and the most for part {label} is {most}")
        }
        MarkEntry::Absent | MarkEntry::Unreadable => {
            format!("cell {cell} holds \"{text}\", which is not a mark")
        }
    };
    let hint =
        format!("write a number from 0 to {most}; leave the whole row empty for an absent pupil");
    Err(Error::input(message).with_hint(hint))
}

fn in_cell(error: Error, cell: &str) -> Error {
    let message = format!("cell {cell}: ");
    error.edited(|said| said.prefixed(message))
}
