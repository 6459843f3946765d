//! The part that a text becomes in each format.

use serde::Serialize;

use super::source::{Chapter, Prose};
use crate::base::error::Result;
use crate::base::language::Language;
use crate::base::parallel::map_in_parallel;
use crate::document::part::{DIAGRAM_DPI, HtmlPiece, Part, ProseText};
use crate::layout::flow::FIGURE_TEXT;
use crate::page::metadata::Metadata;
use crate::page::source::PageSource;
use crate::spec::choices::Format;
use crate::view::page::{HtmlPart, HtmlView};

pub const FORMATS: [Format; 6] = [
    Format::Text,
    Format::Markdown,
    Format::Html,
    Format::Pdf,
    Format::Svg,
    Format::Png,
];

/// Marks where a chapter's HTML goes. No title or name can hold a control character.
const SLOT: char = '\u{1}';

impl Prose {
    /// A document that is one rendering of its template.
    pub fn set(&self, view: impl Serialize, format: Format) -> Result<Part> {
        if format.is_paged() {
            self.composer.check_title()?;
            return Ok(self.paged(self.long_pages(&view, format)?));
        }
        let language = self.composer.language;
        let source = self.source(&view, language, format)?;
        self.unpaged(vec![(language, source)], format)
    }

    /// `chapter` makes the one at an index, whenever that is wanted.
    pub fn set_chapters<V: Serialize>(
        &self,
        count: usize,
        chapter: impl Fn(usize) -> Result<Chapter<V>> + Send + Sync + 'static,
        format: Format,
    ) -> Result<Part> {
        if format.is_paged() {
            self.composer.check_title()?;
            let prose = self.clone();
            let pages = move |index| prose.chapter_pages(&chapter(index)?, format);
            let progress = self.composer.progress.clone();
            return Ok(self.paged(PageSource::new(count, progress, pages)));
        }
        let sources = map_in_parallel(&Vec::from_iter(0..count), |&index| {
            let Chapter { view, language, .. } = chapter(index)?;
            Ok((language, self.source(&view, language, format)?))
        })?;
        self.unpaged(sources, format)
    }

    fn metadata(&self) -> Metadata {
        Metadata {
            duplex: self.duplex,
            ..self.composer.metadata(&self.title)
        }
    }

    fn paged(&self, pages: PageSource) -> Part {
        Part::pages(&self.composer, pages, self.metadata(), DIAGRAM_DPI)
    }

    fn unpaged(&self, sources: Vec<(Language, String)>, format: Format) -> Result<Part> {
        let (languages, sources): (Vec<_>, _) = sources.into_iter().unzip();
        let text = ProseText {
            sources,
            figures: self.composer.clone(),
            metadata: self.metadata(),
            template: self.composer.templates.suspect(self.template),
        };
        if format != Format::Html {
            return Ok(Part::Prose(text));
        }
        Ok(Part::Html {
            text,
            frame: self.html_frame(&languages)?,
            figure_zoom: self.scale().text / FIGURE_TEXT,
        })
    }

    /// A class's sheets with their figures are far more than a template may write, so `page.html`
    /// only gets a mark for each.
    fn html_frame(&self, languages: &[Language]) -> Result<Vec<HtmlPiece>> {
        let slot = |(index, &lang)| HtmlPart {
            lang,
            html: format!("{SLOT}{index}{SLOT}"),
        };
        let view = HtmlView {
            title: &self.title,
            parts: languages.iter().enumerate().map(slot).collect(),
            size: self.scale().text,
            duplex: self.duplex.is_some(),
        };
        let mut frame = Vec::new();
        for (place, text) in self
            .composer
            .render("page.html", &view)?
            .split(SLOT)
            .enumerate()
        {
            if place % 2 == 0 {
                frame.push(HtmlPiece::Markup(text.to_owned()));
            } else if let Ok(index) = text.parse() {
                frame.push(HtmlPiece::Source(index));
            }
        }
        Ok(frame)
    }
}
