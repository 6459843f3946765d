//! A lesson's cards: one large set to hold up, and a small one for each pair.

use std::sync::Arc;

use kurbo::Size;

use super::course::Course;
use super::turtle_cards::TurtleCards;
use crate::base::diagnostic::Severity;
use crate::base::error::Result;
use crate::base::length::MM;
use crate::base::report::{Report, Reported};
use crate::base::stock::NamedSize;
use crate::document::cards::{Deck, PrintedSet, Trick};
use crate::document::composer::Composer;
use crate::document::dot_cards::DotCards;
use crate::document::part::{Document, Part};
use crate::document::print::{PrintPlan, PrintedPack, Sides};
use crate::document::solve::{self, ProblemGame};
use crate::document::trace;
use crate::puzzle::flip::{self, LastCard};
use crate::puzzle::question::flipflop::{POINTS, WIDTH, wide_game};
use crate::puzzle::question::{Level, Topic};
use crate::puzzle::row::Row;
use crate::spec::cards::SetSettings;
use crate::spec::choices::Format;
use crate::spec::printing::PrintSettings;

/// What two large cards leave free of the paper's length and of its width, for the cut marks.
const FREE_LENGTH: f64 = 28.0 * MM;
const FREE_WIDTH: f64 = 24.0 * MM;
/// A poker card's height, in its widths.
const CARD_SHAPE: f64 = 1.4;

#[derive(Clone, Copy, PartialEq)]
pub enum CardUse {
    Teacher,
    Pairs,
}

impl CardUse {
    pub fn sets(self, pupils: usize) -> usize {
        match self {
            Self::Teacher => 1,
            Self::Pairs => pupils.div_ceil(2),
        }
    }

    fn size(self, paper: Size) -> Result<NamedSize> {
        if self == Self::Pairs {
            return NamedSize::card("mini");
        }
        let width = (paper.max_side() - FREE_LENGTH) / 2.0;
        let width = width.min((paper.min_side() - FREE_WIDTH) / CARD_SHAPE);
        Ok(NamedSize::new(
            "large",
            Size::new(width, CARD_SHAPE * width),
        ))
    }
}

pub struct LessonCards {
    pub topic: Topic,
    pub level: Level,
    pub used_by: CardUse,
    pub pupils: usize,
}

impl LessonCards {
    /// A mixed lesson opens with its first puzzle, and pairs play both games with the last one's cards.
    fn course(&self) -> Course {
        let courses = Course::all_of(self.topic, self.level);
        match self.used_by {
            CardUse::Teacher => courses[0],
            CardUse::Pairs => courses[courses.len() - 1],
        }
    }

    fn document(&self, composer: &Composer) -> Result<PrintedPack> {
        let course = self.course();
        let (count, paper) = (course.cards(), &composer.paper);
        let settings = PrintSettings::plain(
            self.used_by.size(paper.size)?,
            self.used_by.sets(self.pupils),
        );
        // The teacher's notes say how to print them.
        let plan = |sides| {
            PrintPlan::new(&settings, paper, sides).map(|plan| Report::default().keep(plan))
        };
        Ok(match course.puzzle {
            Topic::Binary => PrintedPack::new(DotCards { count }, plan(Sides::One)?),
            Topic::Mystery | Topic::Mixed => {
                let deck = Deck::new(&SetSettings::up_to((1 << count) - 1), Vec::new())?;
                PrintedPack::new(PrintedSet(Arc::new(Trick::of(deck))), plan(Sides::One)?)
            }
            Topic::Flip => {
                let game = flip::Game::from_row(Row::all_set(count), LastCard::Alone);
                PrintedPack::new(trace::pack(&game), plan(Sides::Two)?)
            }
            Topic::Flipflop => {
                let game = ProblemGame::Flipflop(wide_game(count, WIDTH));
                PrintedPack::new(solve::pack(&game, POINTS, composer)?, plan(Sides::Two)?)
            }
            Topic::Nim => PrintedPack::new(TurtleCards { count }, plan(Sides::Two)?),
        })
    }
}

impl Document for LessonCards {
    fn compose(&self, composer: &Arc<Composer>, format: Format) -> Result<Reported<Part>> {
        let mut said = Report::default();
        let part = said.keep(self.document(composer)?.compose(composer, format)?);
        // Among a whole pack's messages, each set's proof would only be noise.
        let mut report = Report::default();
        report.extend((said.into_iter()).filter(|said| said.severity() != Severity::Note));
        Ok(report.with(part))
    }
}
