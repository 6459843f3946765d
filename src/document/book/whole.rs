//! The book in each of its formats.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::pages::BookSetter;
use crate::base::diagnostic::Diagnostic;
use crate::base::error::Result;
use crate::base::report::{Report, Reported};
use crate::base::setting::Setting;
use crate::base::wording::counted;
use crate::document::composer::Composer;
use crate::document::part::{DIAGRAM_DPI, Document, Part};
use crate::document::prose::{Prose, TypeSize};
use crate::layout::impose::booklet;
use crate::page::metadata::Duplex;
use crate::page::source::PageSource;
use crate::puzzle::book::{self, BookGame};
use crate::puzzle::row::COLOURS;
use crate::spec::book::BookSettings;
use crate::spec::choices::Format::{self, Html, Json, Markdown, Pdf, Png, Svg, Text};
use crate::view::book::{BookText, BookView, GameMethod};
use crate::view::book_puzzle::SolvedPuzzle;

/// In points: a wider page than this takes the usual size of type.
const SMALL_PAGE: f64 = 500.0;

pub struct Book {
    pub settings: BookSettings,
    pub seed: String,
}

impl Book {
    pub const FORMATS: [Format; 7] = [Pdf, Svg, Png, Html, Markdown, Text, Json];

    fn view(&self, composer: &Composer) -> Result<BookView> {
        let BookSettings { puzzles, games, .. } = &self.settings;
        let puzzles = book::choose(*puzzles, games, &self.seed)
            .map_err(|error| error.about(Setting::Puzzles))?;
        let has_puzzle = |game: &BookGame| puzzles.iter().any(|puzzle| puzzle.game == *game);
        let mut games = Vec::from_iter(games.iter().copied().filter(has_puzzle));
        // The games for two share their rules, and so stand together.
        games.sort_by_key(|game| game.rule().is_none());
        Ok(BookView {
            title: composer.title_or("book-title")?,
            seed: self.seed.clone(),
            games,
            puzzles: (1..)
                .zip(&puzzles)
                .map(|(number, puzzle)| SolvedPuzzle::new(number, puzzle))
                .collect(),
        })
    }
}

impl Document for Book {
    fn compose(&self, composer: &Arc<Composer>, format: Format) -> Result<Reported<Part>> {
        let mut book = self.view(composer)?;
        if format == Json {
            for puzzle in &mut book.puzzles {
                puzzle.working = None;
            }
            return Part::json(&book).map(Reported::plain);
        }
        let methods = methods(&book.games)?;
        let mut prose = Prose::new(composer, "book/book.md", &book.title);
        if !format.is_paged() {
            let text = BookText {
                book: &book,
                methods: &methods,
                pages: &BTreeMap::new(),
            };
            return prose.set(text, format).map(Reported::plain);
        }
        if composer.paper.size.width < SMALL_PAGE {
            prose.size = TypeSize::Close;
        }
        let setter = BookSetter {
            book: &book,
            methods: &methods,
            prose: &prose,
        };
        let mut pages = setter.pages(format)?;
        let mut metadata = composer.metadata(&book.title);
        let mut report = Report::default();
        if self.settings.is_booklet {
            setter.fill_last_sheet(&mut pages)?;
            let sheets = counted(pages.len() / booklet::PAGES_A_SHEET, "sheet");
            let note = format!("print the {sheets} on both sides, turned on the short edge");
            report.push(Diagnostic::note(note).about(Setting::Booklet));
            metadata.duplex = Some(Duplex::Short);
            pages = booklet::impose(&pages);
        }
        let pages = PageSource::few(pages);
        Ok(report.with(Part::pages(composer, pages, metadata, DIAGRAM_DPI)))
    }
}

fn methods(games: &[BookGame]) -> Result<Vec<GameMethod>> {
    let mut methods = Vec::new();
    for &game in games {
        if let Some(rule) = game.rule() {
            let (longest, example) = book::example_of(rule)?;
            methods.push(GameMethod {
                game,
                values: longest.values(),
                start: example.start.spell(COLOURS),
                method: (&example).into(),
            });
        }
    }
    Ok(methods)
}
