//! The slides, as pages of 16 by 9.

use std::sync::Arc;

use kurbo::{Insets, Rect, Size};

use super::plan::LessonPlan;
use crate::base::error::Result;
use crate::base::report::Reported;
use crate::document::composer::Composer;
use crate::document::part::{DIAGRAM_DPI, Document, Part};
use crate::layout::markdown::{self, Block};
use crate::layout::slides;
use crate::layout::text::plain;
use crate::page::Page;
use crate::page::drawing::Item;
use crate::page::source::PageSource;
use crate::page::tag::Role;
use crate::spec::choices::Format;
use crate::view::lesson::SlideView;
use crate::view::page::PageView;

const TEMPLATE: &str = "lesson/slide.md";
/// A stored `lesson/step.md` knows nothing of these examples.
const TURTLES_TEMPLATE: &str = "lesson/turtles.md";
/// In points: what presentation programs call widescreen.
const SLIDE: Size = Size::new(960.0, 540.0);
const MARGINS: Insets = Insets::new(44.0, 22.0, 44.0, 52.0);
/// Of the title and the number at the foot, which only the teacher needs.
const FOOT_SIZE: f64 = 16.0;
/// What a figure may plan for, so that it is still legible when it fills the width.
const FIGURE_WIDTH: f64 = 392.0;

pub struct Slides(pub Arc<LessonPlan>);

impl Document for Slides {
    fn compose(&self, composer: &Arc<Composer>, _: Format) -> Result<Reported<Part>> {
        composer.check_title()?;
        let title = composer.say_with("slides-title", "title", &self.0.view.title)?;
        let (plan, own) = (self.0.clone(), composer.clone());
        let run = move |index| {
            let pages = pages(&plan, index, &own);
            pages.map_err(|error| error.in_file(&own.templates.suspect(TEMPLATE)))
        };
        let pages = PageSource::new(self.0.slides.len(), composer.progress.clone(), run);
        let part = Part::pages(composer, pages, composer.metadata(&title), DIAGRAM_DPI);
        Ok(Reported::plain(part))
    }
}

fn area() -> Rect {
    SLIDE.to_rect() - MARGINS
}

/// The run of slides at an index. Its first has a bookmark.
fn pages(plan: &LessonPlan, index: usize, composer: &Composer) -> Result<Vec<Page>> {
    let mut texts = Vec::new();
    for slide in &plan.slides[index] {
        let view = SlideView {
            width: FIGURE_WIDTH,
            lesson: &plan.view,
            slide,
        };
        let template = match &slide.step {
            Some(step) if step.walk.is_of_turtles() => TURTLES_TEMPLATE,
            _ => TEMPLATE,
        };
        texts.push(markdown::parse(&composer.render(template, &view)?)?);
    }
    let mut bookmark = match texts.first().and_then(|blocks| blocks.first()) {
        Some(Block::Heading(_, spans)) => Some(plain(spans)),
        _ => None,
    };
    let pictures = |address: &str| composer.picture(address);
    let resources = composer.resources(&pictures, composer.language);
    let first = 1 + plan.slides[..index].iter().map(Vec::len).sum::<usize>();

    let mut pages = Vec::new();
    for (page, mut items) in (first..).zip(slides::set(texts, area(), resources)?) {
        let foot = PageView {
            width: SLIDE.width,
            height: SLIDE.height,
            area: area().into(),
            size: FOOT_SIZE,
            left: &plan.view.title,
            middle: "",
            lines: &[],
            page,
            pages: plan.slide_count(),
        };
        let mut drawing = composer.draw("page.svg", &foot)?;
        items.push(Item::tagged(Role::Foot, drawing.items));
        drawing.items = items;
        pages.push(Page {
            bookmarks: Vec::from_iter(bookmark.take()),
            ..drawing.into()
        });
    }
    Ok(pages)
}
