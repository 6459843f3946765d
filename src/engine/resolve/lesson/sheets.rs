//! A lesson's practice sheets, homework and test, just as `worksheet` makes them from its seed.

use std::sync::Arc;

use crate::base::error::Result;
use crate::base::report::Report;
use crate::document::composer::Composer;
use crate::document::part::Document;
use crate::document::worksheet::{Class, Dealer, Pupil, SheetRequest, SheetStyle, Worksheets};
use crate::engine::resolve::edition::marked;
use crate::engine::resolver::Resolver;
use crate::page::metadata::Duplex;
use crate::puzzle::question::{Edition, Purpose, Topic};
use crate::spec::choices::Format;
use crate::spec::lesson::LessonPart;
use crate::spec::worksheet::WorksheetSettings;

pub const MARK_BOOK: &str = "marks.xlsx";
/// About a quarter of an hour. A mixed test has one question on each puzzle.
const TEST_QUESTIONS: usize = 4;
const MIXED_TEST_QUESTIONS: usize = 3;

const PURPOSES: [(LessonPart, Purpose); 3] = [
    (LessonPart::Practice, Purpose::Practice),
    (LessonPart::Homework, Purpose::Homework),
    (LessonPart::Test, Purpose::Test),
];

/// The class's sheets for one purpose.
pub struct SheetSet {
    pub part: LessonPart,
    pub class: Arc<Class>,
    /// `None` is the usual number.
    pub questions: Option<usize>,
    pub duplex: Option<Duplex>,
}

impl SheetSet {
    pub fn sheets(&self) -> Worksheets {
        Worksheets {
            class: self.class.clone(),
            wanted: 0..self.class.sheets.len(),
            duplex: self.duplex,
        }
    }

    /// A leaf for each pupil takes the least paper: on both sides, unless most need only one.
    fn needs_both_sides(&self, composer: &Arc<Composer>) -> Result<bool> {
        let part = Report::default().keep(self.sheets().compose(composer, Format::Pdf)?);
        let pages = part.pages_by_batch()?;
        Ok(2 * pages.iter().filter(|&&count| count > 1).count() >= pages.len())
    }
}

pub fn all(
    settings: &WorksheetSettings,
    pupils: &[Pupil],
    seed: &str,
    composer: &Arc<Composer>,
    resolver: &mut Resolver,
) -> Result<Vec<SheetSet>> {
    let mut sets = Vec::new();
    for (part, purpose) in PURPOSES {
        let questions = match (purpose, settings.topic) {
            (Purpose::Test, Topic::Mixed) => Some(MIXED_TEST_QUESTIONS),
            (Purpose::Test, _) => Some(TEST_QUESTIONS),
            _ => None,
        };
        let request = SheetRequest {
            edition: Edition::Second,
            topic: settings.topic,
            count: questions,
            purpose,
            range: None,
            kinds: Vec::new(),
        };
        let sheets = Dealer::deal(pupils.to_vec(), &request, settings.versions, seed)?;
        let sheets = resolver.report.keep(sheets);
        let class = Class::new(sheets, Vec::new(), Some(marked(seed)), SheetStyle::Current);
        let mut set = SheetSet {
            part,
            class: Arc::new(class),
            questions,
            duplex: None,
        };
        set.duplex = set.needs_both_sides(composer)?.then_some(Duplex::Long);
        sets.push(set);
    }
    Ok(sets)
}
