//! A book's pages, from its cover to its last answer.

use std::collections::BTreeMap;

use kurbo::Affine;

use crate::base::error::Result;
use crate::document::prose::Prose;
use crate::layout::flow::TextArea;
use crate::layout::impose::booklet::PAGES_A_SHEET;
use crate::page::Page;
use crate::page::drawing::{Drawing, Item};
use crate::page::tag::Role;
use crate::spec::choices::Format;
use crate::view::book::{BookPage, BookText, BookView, GameMethod};

/// The cover is page 1.
const FIRST_TEXT_PAGE: usize = 2;
/// A text is set again until its page numbers are true. They are too short to move it more than once
/// or twice.
const MOST_SETTINGS: usize = 5;

pub struct BookSetter<'a> {
    pub book: &'a BookView,
    pub methods: &'a [GameMethod],
    pub prose: &'a Prose,
}

impl BookSetter<'_> {
    pub fn pages(&self, format: Format) -> Result<Vec<Page>> {
        let cover = self.draw("book/cover.svg", 1)?;
        let mut pages = vec![cover.read_at_least_as_figure(&self.book.title).into()];
        let corner = Affine::translate(self.prose.area().origin().to_vec2());
        for (number, text) in (FIRST_TEXT_PAGE..).zip(self.text(format)?) {
            let mut drawing = self.draw("book/page.svg", number)?;
            drawing.items = vec![
                Item::group(corner, text.items),
                Item::tagged(Role::Foot, drawing.items),
            ];
            pages.push(Page {
                bookmarks: text.bookmarks,
                anchors: text.anchors,
                ..drawing.into()
            });
        }
        Ok(pages)
    }

    /// With a back cover, and pages to work on before it.
    pub fn fill_last_sheet(&self, pages: &mut Vec<Page>) -> Result<()> {
        let last = pages.len().next_multiple_of(PAGES_A_SHEET);
        for number in pages.len() + 1..=last {
            let template = if number == last {
                "book/cover.svg"
            } else {
                "book/notes.svg"
            };
            let mut drawing = self.draw(template, number)?;
            drawing.items = vec![Item::tagged(Role::Ornament, drawing.items)];
            pages.push(drawing.into());
        }
        Ok(())
    }

    fn text(&self, format: Format) -> Result<Vec<TextArea>> {
        let (mut pages, mut areas) = (BTreeMap::new(), Vec::new());
        for _ in 0..MOST_SETTINGS {
            let text = BookText {
                book: self.book,
                methods: self.methods,
                pages: &pages,
            };
            areas = self.prose.even_areas(&text, format)?;
            let mut found = BTreeMap::new();
            for (page, area) in (FIRST_TEXT_PAGE..).zip(&areas) {
                found.extend(area.anchors.iter().map(|anchor| (anchor.clone(), page)));
            }
            if found == pages {
                break;
            }
            pages = found;
        }
        Ok(areas)
    }

    fn draw(&self, template: &str, page: usize) -> Result<Drawing> {
        let composer = &self.prose.composer;
        let view = BookPage {
            title: &self.book.title,
            count: self.book.puzzles.len(),
            games: &self.book.games,
            seed: &self.book.seed,
            width: composer.paper.size.width,
            height: composer.paper.size.height,
            area: self.prose.area().into(),
            page,
        };
        composer.draw(template, &view)
    }
}
