//! A Markdown template in every format that it can take: Markdown, text, HTML and pages.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use kurbo::{Affine, Insets, Rect};
use serde::Serialize;

use super::composer::Composer;
use super::part::{DIAGRAM_DPI, HtmlPiece, Part, ProseText};
use crate::base::error::Result;
use crate::base::language::Language;
use crate::base::length::MM;
use crate::base::parallel::map_in_parallel;
use crate::layout::flow::{self, FIGURE_TEXT, Scale};
use crate::layout::markdown;
use crate::page::Page;
use crate::page::drawing::{Drawing, Item};
use crate::page::metadata::{Duplex, Metadata};
use crate::spec::choices::Format;
use crate::view::page::{HtmlPart, HtmlView, PageView, ProseView};

pub const FORMATS: [Format; 6] = [
    Format::Text,
    Format::Markdown,
    Format::Html,
    Format::Pdf,
    Format::Svg,
    Format::Png,
];

const USUAL: Scale = Scale {
    text: FIGURE_TEXT,
    least: 8.0,
    tight: false,
};
const LARGE_PRINT: Scale = Scale {
    text: 18.0,
    least: 18.0,
    tight: false,
};

/// The side margins as a share of the paper's shorter side: 18 mm on A4.
const MARGIN: f64 = 0.086;
const LEAST_MARGIN: f64 = 8.0 * MM;
const MOST_MARGIN: f64 = 20.0 * MM;
/// The margins above the text and below the foot, as shares of those at the sides.
const TOP_MARGIN: f64 = 0.85;
const BOTTOM_MARGIN: f64 = 0.65;
/// The foot takes two lines of the smallest type, and this many points more.
const FOOT_GAP: f64 = 6.0;

/// Marks where a chapter's HTML goes. No title or name can hold a control character.
const SLOT: char = '\u{1}';

/// One rendering of a template, which starts on a new page and counts its own pages.
pub struct Chapter<V> {
    pub view: V,
    pub language: Language,
    /// At the left of each page's foot.
    pub foot_left: String,
    /// Beside each page's number.
    pub foot_middle: String,
    /// The chapter's only bookmark, in place of those of its headings.
    pub bookmark: Option<String>,
}

pub struct Prose<'a> {
    pub composer: &'a Arc<Composer>,
    pub template: &'a str,
    pub title: &'a str,
    pub large_print: bool,
    pub duplex: Option<Duplex>,
}

impl<'a> Prose<'a> {
    pub fn new(composer: &'a Arc<Composer>, template: &'a str, title: &'a str) -> Self {
        Self {
            composer,
            template,
            title,
            large_print: false,
            duplex: None,
        }
    }

    /// A document of one chapter.
    pub fn set(&self, view: impl Serialize + Sync, format: Format) -> Result<Part> {
        let chapter = Chapter {
            view,
            language: self.composer.language,
            foot_left: self.title.to_owned(),
            foot_middle: String::new(),
            bookmark: None,
        };
        self.set_chapters(&[chapter], format)
    }

    pub fn set_chapters<V: Serialize + Sync>(
        &self,
        chapters: &[Chapter<V>],
        format: Format,
    ) -> Result<Part> {
        let composer = self.composer;
        let metadata = Metadata {
            duplex: self.duplex,
            ..composer.metadata(self.title)
        };
        if format.is_paged() {
            composer.check_title()?;
            let done = AtomicUsize::new(0);
            let pages = map_in_parallel(chapters, |chapter| {
                composer.progress.tell(
                    "setting pages",
                    done.fetch_add(1, Ordering::Relaxed),
                    chapters.len(),
                );
                let source = self.source(chapter, format)?;
                self.pages(chapter, &source).map_err(|error| {
                    let is_sound = |source: &str| self.pages(chapter, source).is_ok();
                    let view = self.view(chapter, format);
                    let templates = &composer.templates;
                    error.in_file(&templates.culprit(
                        self.template,
                        chapter.language,
                        &view,
                        is_sound,
                    ))
                })
            })?;
            let pages = pages.into_iter().flatten().collect();
            return Ok(Part::pages(composer, pages, metadata, DIAGRAM_DPI));
        }
        let text = ProseText {
            sources: map_in_parallel(chapters, |chapter| self.source(chapter, format))?,
            figures: composer.clone(),
            metadata,
            template: composer.templates.suspect(self.template),
        };
        if format == Format::Html {
            return Ok(Part::Html {
                text,
                frame: self.html_frame(chapters)?,
            });
        }
        Ok(Part::Prose(text))
    }

    fn scale(&self) -> Scale {
        if self.large_print { LARGE_PRINT } else { USUAL }
    }

    /// Where the text stands on a page.
    pub fn area(&self) -> Rect {
        let paper = self.composer.paper.size;
        let side = (MARGIN * paper.min_side()).clamp(LEAST_MARGIN, MOST_MARGIN);
        let bottom = BOTTOM_MARGIN * side + 2.0 * self.scale().least + FOOT_GAP;
        paper.to_rect() - Insets::new(side, TOP_MARGIN * side, side, bottom)
    }

    fn view<'v, V>(&self, chapter: &'v Chapter<V>, format: Format) -> ProseView<'v, V> {
        ProseView {
            // Figures are enlarged with the text, so in large print they have less room to plan
            // for.
            width: (self.area().width() * FIGURE_TEXT / self.scale().text).floor(),
            drawn: format.is_paged() || format == Format::Html,
            paged: format.is_paged(),
            content: &chapter.view,
        }
    }

    fn source(&self, chapter: &Chapter<impl Serialize>, format: Format) -> Result<String> {
        let (templates, view) = (&self.composer.templates, self.view(chapter, format));
        templates.render(self.template, chapter.language, &view)
    }

    fn pages(&self, chapter: &Chapter<impl Serialize>, source: &str) -> Result<Vec<Page>> {
        let (composer, area) = (self.composer, self.area());
        let paper = composer.paper.size;
        let blocks = markdown::parse(source)?;
        let pictures = |address: &str| composer.picture(address);
        let texts = flow::paginate(
            &blocks,
            area.size(),
            self.scale(),
            composer.resources(&pictures, chapter.language),
        )?;
        let count = texts.len();
        let mut pages = Vec::new();
        for (number, text) in (1..).zip(texts) {
            let view = PageView {
                width: paper.width,
                height: paper.height,
                area: area.into(),
                size: self.scale().least,
                left: &chapter.foot_left,
                middle: &chapter.foot_middle,
                page: number,
                pages: count,
            };
            let mut drawing = composer.draw_in(chapter.language, "page.svg", &view)?;
            let to_area = Affine::translate(area.origin().to_vec2());
            drawing.items.insert(0, Item::group(to_area, text.items));
            let bookmarks = match &chapter.bookmark {
                None => text.bookmarks,
                Some(name) if number == 1 => vec![name.clone()],
                Some(_) => Vec::new(),
            };
            pages.push(Page {
                bookmarks,
                ..drawing.into()
            });
        }
        // The next chapter must not start on the back of this one's last leaf.
        if self.duplex.is_some() && count % 2 == 1 {
            pages.push(Drawing::new(paper, Vec::new()).into());
        }
        Ok(pages)
    }

    /// A class's sheets with their figures are far more than a template may write, so `page.html`
    /// only gets a mark for each.
    fn html_frame<V>(&self, chapters: &[Chapter<V>]) -> Result<Vec<HtmlPiece>> {
        let slot = |(index, chapter): (usize, &Chapter<V>)| HtmlPart {
            lang: chapter.language,
            html: format!("{SLOT}{index}{SLOT}"),
        };
        let view = HtmlView {
            title: self.title,
            parts: chapters.iter().enumerate().map(slot).collect(),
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
