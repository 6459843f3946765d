//! A text on pages, which are set when they are wanted.

use kurbo::Affine;
use serde::Serialize;

use super::foot::{Foot, PagePlan};
use super::source::{Chapter, Prose};
use crate::base::bidi;
use crate::base::error::Result;
use crate::base::language::Language;
use crate::layout::flow::{self, LongText, TextArea};
use crate::layout::markdown;
use crate::layout::resources::Resources;
use crate::page::Page;
use crate::page::drawing::{Drawing, Item};
use crate::page::source::PageSource;
use crate::page::tag::{Role, Tag};
use crate::spec::choices::Format;
use crate::view::page::PageView;

/// Of a text that is one chapter, and may have thousands.
const PAGES_A_BATCH: usize = 2;

impl Prose {
    pub(super) fn long_pages(&self, view: &impl Serialize, format: Format) -> Result<PageSource> {
        let language = self.composer.language;
        let text = self.typeset(view, language, format, |source| {
            let blocks = markdown::parse(source)?;
            self.with_resources(language, |resources| {
                LongText::measure(blocks, self.area().size(), self.scale(), resources)
            })
        })?;
        let count = text.page_count();
        let foot = Foot {
            left: self.title.clone(),
            middle: String::new(),
        };
        let prose = self.clone();
        let batch = move |index| {
            let first = index * PAGES_A_BATCH;
            let wanted = first..count.min(first + PAGES_A_BATCH);
            let areas = prose.with_resources(language, |resources| text.draw(wanted, resources))?;
            let plan = PagePlan {
                area: prose.area(),
                foot: &foot,
                lines: Vec::new(),
            };
            let page = |(number, area)| prose.page(area, &plan, language, number, count);
            (first + 1..).zip(areas).map(page).collect()
        };
        let progress = self.composer.progress.clone();
        Ok(PageSource::new(
            count.div_ceil(PAGES_A_BATCH),
            progress,
            batch,
        ))
    }

    pub(super) fn chapter_pages(
        &self,
        chapter: &Chapter<impl Serialize>,
        format: Format,
    ) -> Result<Vec<Page>> {
        let language = chapter.language;
        let plan = self.with_resources(language, |resources| {
            (chapter.foot).plan(self.area(), self.scale().least, resources)
        })?;
        let areas = self.typeset(&chapter.view, language, format, |source| {
            let blocks = markdown::parse(source)?;
            self.with_resources(language, |resources| {
                flow::paginate(&blocks, plan.area.size(), self.scale(), resources)
            })
        })?;
        let count = areas.len();
        let mut pages = Vec::new();
        for (number, area) in (1..).zip(areas) {
            let section = Tag {
                role: Role::Section {
                    title: bidi::bare(&chapter.name).into_owned(),
                    language,
                },
                goes_on: number > 1,
            };
            let area = TextArea {
                items: vec![Item::tagged(section, area.items)],
                bookmarks: Vec::from_iter((number == 1).then(|| chapter.name.clone())),
                anchors: area.anchors,
            };
            pages.push(self.page(area, &plan, language, number, count)?);
        }
        // The next chapter must not start on the back of this one's last leaf.
        if self.duplex.is_some() && count % 2 == 1 {
            pages.push(Drawing::new(self.composer.paper.size, Vec::new()).into());
        }
        Ok(pages)
    }

    /// The text of a book, for pages that it frames itself.
    pub fn even_areas(&self, view: &impl Serialize, format: Format) -> Result<Vec<TextArea>> {
        let language = self.composer.language;
        self.typeset(view, language, format, |source| {
            let blocks = markdown::parse(source)?;
            self.with_resources(language, |resources| {
                flow::paginate_evenly(&blocks, self.area().size(), self.scale(), resources)
            })
        })
    }

    /// Hands the template's Markdown to `set`. If that fails, the file at fault is named.
    fn typeset<T>(
        &self,
        view: &impl Serialize,
        language: Language,
        format: Format,
        set: impl Fn(&str) -> Result<T>,
    ) -> Result<T> {
        set(&self.source(view, language, format)?).map_err(|error| {
            let (templates, view) = (&self.composer.templates, self.view(view, format));
            let is_sound = |source: &str| set(source).is_ok();
            error.in_file(&templates.culprit(self.template, language, &view, is_sound))
        })
    }

    fn with_resources<T>(&self, language: Language, set: impl FnOnce(Resources) -> T) -> T {
        let pictures = |address: &str| self.composer.picture(address);
        set(self.composer.resources(&pictures, language))
    }

    fn page(
        &self,
        text: TextArea,
        plan: &PagePlan,
        language: Language,
        number: usize,
        count: usize,
    ) -> Result<Page> {
        let (paper, area) = (self.composer.paper.size, plan.area);
        let view = PageView {
            width: paper.width,
            height: paper.height,
            area: area.into(),
            size: self.scale().least,
            left: &plan.foot.left,
            middle: &plan.foot.middle,
            lines: &plan.lines,
            page: number,
            pages: count,
        };
        let mut drawing = self.composer.draw_in(language, "page.svg", &view)?;
        drawing.items = vec![
            Item::group(Affine::translate(area.origin().to_vec2()), text.items),
            Item::tagged(Role::Foot, drawing.items),
        ];
        Ok(Page {
            bookmarks: text.bookmarks,
            anchors: text.anchors,
            ..drawing.into()
        })
    }
}
