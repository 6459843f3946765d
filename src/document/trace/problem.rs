//! Questions on a flip game's start, and their answers.

use std::sync::Arc;

use super::chart::TITLE;
use crate::base::error::Result;
use crate::base::report::Reported;
use crate::document::composer::Composer;
use crate::document::part::{Document, Part};
use crate::document::prose::Prose;
use crate::puzzle::flip::Game;
use crate::puzzle::row::DIGITS;
use crate::spec::asking::{Asking, TraceQuestion};
use crate::spec::choices::Format::{self, Html, Json, Markdown, Pdf, Png, Svg, Text};
use crate::view::flip_problem::{FlipAnswers, FlipProblemView};

/// A reader is asked to add up so many cards' worths.
const CARDS_BY_HAND: usize = 12;

pub struct FlipProblem {
    /// With the moves that the reader is to make, if any.
    pub game: Game,
    pub asking: Asking<TraceQuestion>,
}

impl FlipProblem {
    pub const FORMATS: [Format; 7] = [Text, Markdown, Html, Pdf, Svg, Png, Json];

    fn usual_questions(&self) -> Vec<TraceQuestion> {
        use TraceQuestion::{Ends, Longest, Row, Shortest, Value};
        let mut questions = Vec::new();
        if self.game.start.len() <= CARDS_BY_HAND {
            questions.push(Value);
        }
        if !self.game.moves().is_empty() {
            questions.push(Row);
        }
        questions.extend([Ends, Shortest, Longest]);
        questions
    }
}

impl Document for FlipProblem {
    fn compose(&self, composer: &Arc<Composer>, format: Format) -> Result<Reported<Part>> {
        let (game, title) = (&self.game, composer.title_or(TITLE)?);
        let view = FlipProblemView {
            title: &title,
            cards: game.start.len(),
            start: game.start.spell(DIGITS),
            last_card: game.rule,
            chosen: game.moves(),
            asked: (self.asking.questions.clone()).unwrap_or_else(|| self.usual_questions()),
            solution_only: self.asking.solution_only,
            answers: (!self.asking.question_only).then(|| FlipAnswers::from(game)),
        };
        let part = match format {
            Json => Part::json(&view),
            _ => Prose::new(composer, "trace/problem.md", &title).set(view, format),
        };
        part.map(Reported::plain)
    }
}
