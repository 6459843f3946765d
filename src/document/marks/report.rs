//! The teacher's report: each pupil's score, and the class by kind of question and by level.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::titles::MarkTitles;
use crate::base::error::Result;
use crate::base::report::Reported;
use crate::base::score::Score;
use crate::base::wording::joined;
use crate::document::composer::Composer;
use crate::document::lazy::Lazy;
use crate::document::part::{Document, Part};
use crate::document::prose::Prose;
use crate::document::table::CellKind;
use crate::input::mark_book::{KindTally, MarkedClass, MarkedPupil};
use crate::puzzle::question::second::KindId;
use crate::spec::choices::Format::{self, Csv, Html, Json, Markdown, Pdf, Png, Svg, Text, Xlsx};
use crate::view::marks::{KindResult, LevelResult, MarkShare, PupilResult, ReportView};
use crate::view::page::Titled;

/// One table holds all of the report, and its first column says what a row is about.
const COLUMNS: [(&str, CellKind); 9] = [
    ("row", CellKind::Text),
    ("name", CellKind::Text),
    ("id", CellKind::Text),
    ("level", CellKind::Number),
    ("kind", CellKind::Text),
    ("score", CellKind::Decimal),
    ("out_of", CellKind::Number),
    ("percent", CellKind::Number),
    ("weak_kinds", CellKind::Text),
];

pub struct MarkReport(pub Arc<MarkedClass>);

impl MarkReport {
    pub const FORMATS: [Format; 9] = [Text, Markdown, Html, Pdf, Svg, Png, Json, Csv, Xlsx];

    fn view(&self, titles: &MarkTitles) -> Result<ReportView> {
        let class = &self.0;
        let present = Vec::from_iter(class.present());
        let mut levels = Vec::new();
        for level in BTreeSet::from_iter(present.iter().map(|pupil| pupil.id.level())) {
            let pupils = Vec::from_iter(class.present().filter(|pupil| pupil.id.level() == level));
            levels.push(LevelResult {
                level: level.number(),
                pupils: pupils.len(),
                share: share_of(pupils.iter().flat_map(|pupil| &pupil.kinds)),
                kinds: by_kind(&pupils, titles)?,
            });
        }
        Ok(ReportView {
            pupils: class.pupils.iter().map(pupil_result).collect(),
            kinds: by_kind(&present, titles)?,
            levels,
            class: share_of(present.iter().flat_map(|pupil| &pupil.kinds)),
            present: present.len(),
            absent: class.pupils.len() - present.len(),
        })
    }
}

impl Document for MarkReport {
    fn compose(&self, composer: &Arc<Composer>, format: Format) -> Result<Reported<Part>> {
        let titles = MarkTitles::new(&self.0.pupils, composer, composer.language);
        let content = self.view(&titles)?;
        let title = &composer.say_with("marks-title", "title", titles.of_sheets()?)?;
        Ok(Reported::plain(match format {
            Json => Part::json(&Titled { title, content })?,
            Csv | Xlsx => Part::table(composer, COLUMNS, Lazy::of(table_rows(&content))),
            _ => Prose::new(composer, "marks/report.md", title)
                .set(Titled { title, content }, format)?,
        }))
    }
}

pub(super) fn share_of<'a>(
    tallies: impl IntoIterator<Item = &'a KindTally, IntoIter: Clone>,
) -> MarkShare {
    let tallies = tallies.into_iter();
    let score: Score = tallies.clone().map(|tally| tally.score).sum();
    let out_of = tallies.map(|tally| tally.out_of).sum();
    MarkShare {
        score,
        out_of,
        percent: score.percent_of(out_of),
    }
}

fn pupil_result(pupil: &MarkedPupil) -> PupilResult {
    let share = share_of(&pupil.kinds);
    PupilResult {
        name: pupil.name.clone(),
        id: pupil.id.to_string(),
        level: pupil.id.level().number(),
        score: (!pupil.is_absent).then_some(share.score),
        out_of: share.out_of,
        percent: share.percent.filter(|_| !pupil.is_absent),
        weak_kinds: pupil.weak_kinds().collect(),
        blank_parts: pupil.blank_parts.clone(),
    }
}

fn by_kind(pupils: &[&MarkedPupil], titles: &MarkTitles) -> Result<Vec<KindResult>> {
    let mut all: BTreeMap<&'static str, Vec<&KindTally>> = BTreeMap::new();
    for tally in pupils.iter().flat_map(|pupil| &pupil.kinds) {
        all.entry(tally.kind).or_default().push(tally);
    }
    let mut results = Vec::new();
    for (kind, tallies) in all {
        results.push(KindResult {
            kind,
            title: titles.of_kind(kind)?,
            share: share_of(tallies.iter().copied()),
            pupils: tallies.len(),
            weak_pupils: tallies.iter().filter(|tally| tally.is_weak()).count(),
        });
    }
    // The teacher's own questions come last, as on the sheet.
    results.sort_by_key(|result| {
        let kind = KindId::named(result.kind).ok();
        (kind.is_none(), kind)
    });
    Ok(results)
}

fn table_rows(view: &ReportView) -> Vec<Vec<String>> {
    let mut rows = Vec::new();
    for pupil in &view.pupils {
        rows.push(vec![
            "pupil".to_owned(),
            pupil.name.clone(),
            pupil.id.clone(),
            pupil.level.to_string(),
            String::new(),
            joined(pupil.score, ""),
            pupil.out_of.to_string(),
            joined(pupil.percent, ""),
            joined(&pupil.weak_kinds, " "),
        ]);
    }
    let summary = |about: &str, level: Option<usize>, kind: &str, share: MarkShare| {
        vec![
            about.to_owned(),
            String::new(),
            String::new(),
            joined(level, ""),
            kind.to_owned(),
            share.score.to_string(),
            share.out_of.to_string(),
            joined(share.percent, ""),
            String::new(),
        ]
    };
    rows.extend((view.kinds.iter()).map(|kind| summary("kind", None, kind.kind, kind.share)));
    rows.extend(
        (view.levels.iter()).map(|level| summary("level", Some(level.level), "", level.share)),
    );
    rows
}
