//! A slip for each pupil, several to a page, with lines to cut along.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::feedback::Feedback;
use super::report::share_of;
use super::titles::MarkTitles;
use crate::base::error::Result;
use crate::base::language::Language;
use crate::base::report::Reported;
use crate::base::score::Score;
use crate::document::composer::Composer;
use crate::document::part::{Document, Part};
use crate::document::prose::{self, Chapter, Foot, Prose, TypeSize};
use crate::document::worksheet::{SheetEntry, Wording};
use crate::input::mark_book::{KindTally, MarkedPupil};
use crate::spec::choices::Format;
use crate::view::marks::{LevelledExample, Slip, SlipsView};

/// A chapter is set at once, so a whole school's slips take several.
const SLIPS_A_CHAPTER: usize = 40;

pub struct Slips(pub Arc<Feedback>);

/// Pupils whose slips can share a page.
struct SlipBatch {
    language: Language,
    has_large_print: bool,
    /// Their places in the class.
    pupils: Vec<usize>,
}

impl Slips {
    pub const FORMATS: [Format; 6] = prose::FORMATS;

    fn batches(&self) -> Vec<SlipBatch> {
        let mut alike: BTreeMap<_, Vec<usize>> = BTreeMap::new();
        for (index, pupil) in self.0.class.pupils.iter().enumerate() {
            if !pupil.is_absent {
                let reader = self.0.reader(pupil);
                (alike
                    .entry((reader.has_large_print, reader.language))
                    .or_default())
                .push(index);
            }
        }
        let mut batches = Vec::new();
        for ((has_large_print, language), pupils) in alike {
            batches.extend(pupils.chunks(SLIPS_A_CHAPTER).map(|pupils| SlipBatch {
                language,
                has_large_print,
                pupils: pupils.to_vec(),
            }));
        }
        batches
    }
}

impl Document for Slips {
    fn compose(&self, composer: &Arc<Composer>, format: Format) -> Result<Reported<Part>> {
        let class = &self.0.class;
        let titles = MarkTitles::new(&class.pupils, composer, composer.language);
        let title = composer.say_with("slips-title", "title", titles.of_sheets()?)?;
        let prose = Prose::new(composer, "marks/slips.md", &title);
        let (feedback, composer, batches) = (self.0.clone(), composer.clone(), self.batches());
        let count = batches.len();
        let make = move |index: usize| chapter(&feedback, &batches[index], &title, &composer);
        prose.set_chapters(count, make, format).map(Reported::plain)
    }
}

fn chapter(
    feedback: &Feedback,
    batch: &SlipBatch,
    title: &str,
    composer: &Composer,
) -> Result<Chapter<SlipsView>> {
    let language = batch.language;
    let pupils = batch
        .pupils
        .iter()
        .map(|&index| &feedback.class.pupils[index]);
    let slips = pupils.map(|pupil| slip(feedback, pupil, language, composer));
    Ok(Chapter {
        view: SlipsView {
            slips: slips.collect::<Result<_>>()?,
        },
        language,
        size: if batch.has_large_print {
            TypeSize::Large
        } else {
            TypeSize::Close
        },
        foot: Foot {
            left: composer.templates.say(language, "slips-foot", &())?,
            middle: String::new(),
        },
        name: title.to_owned(),
    })
}

fn slip(
    feedback: &Feedback,
    pupil: &MarkedPupil,
    language: Language,
    composer: &Composer,
) -> Result<Slip> {
    let titles = MarkTitles::new([pupil], composer, language);
    let headings = |is_meant: fn(&KindTally) -> bool| {
        let tallies = pupil.kinds.iter().filter(|tally| is_meant(tally));
        (tallies.map(|tally| titles.of_kind(tally.kind))).collect::<Result<Vec<_>>>()
    };
    let wording = Wording::of_examples(&composer.templates, language);
    let mut examples = Vec::new();
    for (number, (question, scope)) in (1..).zip(feedback.examples_for(pupil)) {
        examples.push(LevelledExample {
            level: scope.level.number(),
            question: wording.answered(number, SheetEntry::Drawn(question))?,
        });
    }
    Ok(Slip {
        name: pupil.name.clone(),
        id: pupil.id.to_string(),
        title: titles.of_sheets()?,
        share: share_of(&pupil.kinds),
        mastered: headings(|tally| !tally.is_weak())?,
        begun: headings(|tally| tally.is_weak() && tally.score > Score::default())?,
        missed: headings(KindTally::is_weak)?,
        examples,
    })
}
