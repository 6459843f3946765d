//! A game move by move: typeset, drawn, or at any length as text, a table or JSON.

use std::sync::Arc;

use super::chart::{self, TITLE};
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::phrase::phrase;
use crate::base::progress::Progress;
use crate::base::report::Reported;
use crate::base::setting::Setting;
use crate::base::wording::listed;
use crate::document::composer::Composer;
use crate::document::lazy::Lazy;
use crate::document::part::{DIAGRAM_DPI, Document, Part};
use crate::document::prose::Prose;
use crate::document::table::CellKind;
use crate::page::source::PageSource;
use crate::puzzle::flip::Game;
use crate::puzzle::row::DIGITS;
use crate::spec::choices::Format::{self, Csv, Html, Json, Markdown, Pdf, Png, Svg, Text, Xlsx};
use crate::view::chart::Charted;
use crate::view::page::Titled;
use crate::view::trace::{
    DiagramView, FlipGameView, PlainStep, PlainTraceHead, ProvedTrace, RowBefore, StepView,
    TraceView,
};

/// An SVG or PNG diagram goes on in another file after this many moves.
const MOVES_IN_A_DIAGRAM: usize = 250;
/// How many moves are written between two reports of progress.
const PROGRESS_STEP: usize = 4096;
/// In points on paper: the narrowest card that still shows its digit, the width of a digit in the
/// table, and the width of the table's other contents.
const NARROWEST_CARD: f64 = 6.0;
const DIGIT: f64 = 5.7;
const OTHER_COLUMNS: f64 = 185.0;
/// A narrow column has only the rows and their values.
const OTHER_IN_A_COLUMN: f64 = 20.0;

const COLUMNS: [(&str, CellKind); 5] = [
    ("move", CellKind::Number),
    ("card", CellKind::Number),
    ("row", CellKind::Text),
    ("value", CellKind::Number),
    ("drop", CellKind::Number),
];

#[derive(Clone)]
pub struct Trace {
    pub game: Arc<Game>,
    /// Told of the moves while they are written, which is after the job has run.
    pub progress: Progress,
}

impl Document for Trace {
    fn compose(&self, composer: &Arc<Composer>, format: Format) -> Result<Reported<Part>> {
        let title = &composer.title_or(TITLE)?;
        let game = FlipGameView::from(&*self.game);
        let part = match format {
            Text => {
                let head = PlainTraceHead {
                    title: composer.title.clone(),
                    game,
                };
                let steps = self.steps().map(|step| PlainStep {
                    indent: " ".repeat(step.card - 1),
                    step,
                });
                Part::in_batches(composer, "trace/steps.txt", head, "steps", steps)
            }
            Json => Part::json_list(
                &Titled {
                    title,
                    content: game,
                },
                "steps",
                self.steps(),
            )?,
            Csv | Xlsx => Part::table(composer, COLUMNS, self.rows()),
            _ => {
                let prose = Prose::new(composer, "trace/trace.md", title);
                self.check_size(format, prose.area().width(), composer.paper.is_column())?;
                let steps: Vec<StepView> = StepView::all(&self.game).collect();
                if matches!(format, Svg | Png) {
                    let pages = self.diagrams(steps, title.clone(), composer.clone());
                    Part::pages(composer, pages, composer.metadata(title), DIAGRAM_DPI)
                } else {
                    let content = Charted {
                        content: ProvedTrace {
                            trace: TraceView {
                                game: &game,
                                steps: &steps,
                            },
                            lengths: self.game.as_ref().into(),
                        },
                        chart: chart::values(&self.game),
                    };
                    prose.set(Titled { title, content }, format)?
                }
            }
        };
        Ok(Reported::plain(part))
    }
}

impl Trace {
    pub const FORMATS: [Format; 9] = [Text, Markdown, Html, Pdf, Svg, Png, Json, Csv, Xlsx];

    fn told_steps(&self) -> impl Iterator<Item = StepView> + '_ {
        StepView::all(&self.game).inspect(|step| {
            if step.number % PROGRESS_STEP == 0 {
                self.progress
                    .tell("writing moves", step.number, self.game.moves().len());
            }
        })
    }

    fn steps(&self) -> Lazy<StepView> {
        Lazy::new(self.clone(), |trace| Box::new(trace.told_steps()))
    }

    /// The start is move 0.
    fn rows(&self) -> Lazy<Vec<String>> {
        Lazy::new(self.clone(), |trace| {
            let start = &trace.game.start;
            let start = vec![
                "0".into(),
                String::new(),
                start.spell(DIGITS),
                start.value().to_string(),
                String::new(),
            ];
            let row = |step: StepView| {
                vec![
                    step.number.to_string(),
                    step.card.to_string(),
                    step.row,
                    step.value,
                    step.drop,
                ]
            };
            Box::new(std::iter::once(start).chain(trace.told_steps().map(row)))
        })
    }

    fn check_size(&self, format: Format, text_width: f64, is_column: bool) -> Result<()> {
        // Each card adds log₁₀ 2 of a digit to both the value and the drop.
        let (numbers, others) = if is_column {
            (1.0, OTHER_IN_A_COLUMN)
        } else {
            (2.0, OTHER_COLUMNS)
        };
        let card_width = NARROWEST_CARD + numbers * DIGIT * 2f64.log10();
        let fits_paper = |&cards: &usize| cards as f64 * card_width + others <= text_width;
        let most_cards = |format: Format| match format {
            Pdf => (1..=limits::DRAWN_CARDS.most)
                .rfind(fits_paper)
                .unwrap_or(1),
            Svg | Png | Html => limits::DRAWN_CARDS.most,
            _ => limits::FLIP_CARDS.most,
        };
        let chart = Setting::View.set_to("chart");
        let (cards, most) = (self.game.start.len(), most_cards(format));
        let moves = limits::TYPESET_MOVES.check(self.game.moves().len());
        if cards > most {
            let others = match moves {
                Ok(()) => &[Svg, Png, Html, Markdown, Text, Csv, Xlsx, Json][..],
                Err(_) => &[Text, Csv, Xlsx, Json],
            };
            let working = listed(others.iter().filter(|&&other| cards <= most_cards(other)));
            let message = format!(
                "a row of {cards} cards is too wide to read as {format}, where the limit is {most}"
            );
            return Err(Error::input(message)
                .with_hint(phrase![format!("use one of {working}, or "), chart])
                .about(Setting::Cards));
        }
        let hint = phrase!["use one of txt, csv, json, or ", chart];
        moves.map_err(|error| error.with_hint(hint))
    }

    fn diagrams(&self, steps: Vec<StepView>, title: String, composer: Arc<Composer>) -> PageSource {
        let (start, game) = (self.game.start.clone(), FlipGameView::from(&*self.game));
        // A game without moves still shows its start.
        let count = steps.len().div_ceil(MOVES_IN_A_DIAGRAM).max(1);
        PageSource::new(count, composer.progress.clone(), move |index| {
            let (earlier, later) = steps.split_at(index * MOVES_IN_A_DIAGRAM);
            let before = match earlier.last() {
                Some(step) => RowBefore::Move(step),
                None => RowBefore::Start {
                    number: 0,
                    row: start.spell(DIGITS),
                    value: start.value().to_string(),
                },
            };
            let trace = TraceView {
                game: &game,
                steps: &later[..later.len().min(MOVES_IN_A_DIAGRAM)],
            };
            let view = Titled {
                title: &title,
                content: DiagramView { trace, before },
            };
            Ok(vec![composer.draw("trace/diagram.svg", &view)?.into()])
        })
    }
}
