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

/// One rendering of the template, for a format without pages.
struct Article {
    source: String,
    language: Language,
    /// Of running text, in points.
    size: f64,
}

impl Prose {
    /// A document that is one rendering of its template.
    pub fn set(&self, view: impl Serialize, format: Format) -> Result<Part> {
        if format.is_paged() {
            self.composer.check_title()?;
            return Ok(self.paged(self.long_pages(&view, format)?));
        }
        let prose = self.sized(self.size, format);
        let article = prose.article(&view, self.composer.language, format)?;
        self.unpaged(vec![article], format)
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
            let pages = move |index| {
                let chapter = chapter(index)?;
                let prose = prose.sized(chapter.size, format);
                prose.chapter_pages(&chapter, format)
            };
            let progress = self.composer.progress.clone();
            return Ok(self.paged(PageSource::new(count, progress, pages)));
        }
        let articles = map_in_parallel(&Vec::from_iter(0..count), |&index| {
            let chapter = chapter(index)?;
            let prose = self.sized(chapter.size, format);
            prose.article(&chapter.view, chapter.language, format)
        })?;
        self.unpaged(articles, format)
    }

    fn article(
        &self,
        view: &impl Serialize,
        language: Language,
        format: Format,
    ) -> Result<Article> {
        Ok(Article {
            source: self.source(view, language, format)?,
            language,
            size: self.scale().text,
        })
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

    fn unpaged(&self, articles: Vec<Article>, format: Format) -> Result<Part> {
        let frame = (format == Format::Html).then(|| self.html_frame(&articles));
        let text = ProseText {
            sources: articles.into_iter().map(|article| article.source).collect(),
            figures: self.composer.clone(),
            metadata: self.metadata(),
            template: self.composer.templates.suspect(self.template),
        };
        Ok(match frame.transpose()? {
            Some(frame) => Part::Html { text, frame },
            None => Part::Prose(text),
        })
    }

    /// A class's sheets with their figures are far more than a template may write, so `page.html`
    /// only gets a mark for each.
    fn html_frame(&self, articles: &[Article]) -> Result<Vec<HtmlPiece>> {
        let sizes = articles.iter().map(|article| article.size);
        let slot = |(index, article): (usize, &Article)| HtmlPart {
            lang: article.language,
            size: article.size,
            html: format!("{SLOT}{index}{SLOT}"),
        };
        let view = HtmlView {
            title: &self.title,
            parts: articles.iter().enumerate().map(slot).collect(),
            size: sizes.reduce(f64::min).unwrap_or(FIGURE_TEXT),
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
            } else if let Ok(index) = text.parse::<usize>()
                && let Some(article) = articles.get(index)
            {
                let figure_zoom = article.size / FIGURE_TEXT;
                frame.push(HtmlPiece::Source { index, figure_zoom });
            }
        }
        Ok(frame)
    }
}
