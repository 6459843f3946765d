//! A Markdown template in every format that it can take: Markdown, text, HTML and pages.

use std::sync::atomic::{AtomicUsize, Ordering};

use kurbo::{Affine, Insets, Rect};
use serde_json::{Value as Json, json};

use super::studio::Studio;
use super::target::{DIAGRAM_DPI, Target};
use super::{merged, rect_view};
use crate::base::error::Result;
use crate::base::language::Language;
use crate::base::length::MM;
use crate::base::named::Named;
use crate::base::parallel::map_in_parallel;
use crate::export;
use crate::export::markdown::Figure;
use crate::export::svg::Purpose;
use crate::host::Host;
use crate::job::values::Format;
use crate::layout::flow::{self, FIGURE_TEXT, Scale};
use crate::layout::markdown;
use crate::output::File;
use crate::page::Page;
use crate::page::drawing::{Drawing, Item};
use crate::page::metadata::{Duplex, Metadata};
use crate::run::Run;

pub const FORMATS: [Format; 6] = [
    Format::Text,
    Format::Markdown,
    Format::Html,
    Format::Pdf,
    Format::Svg,
    Format::Png,
];
/// No title or name can hold a control character.
const SLOT: char = '\u{1}';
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

/// One rendering of a template, which starts on a new page and counts its own pages.
pub struct Part {
    pub view: Json,
    pub language: Language,
    /// What stands at the left and in the middle of each page's foot.
    pub footer: [String; 2],
    pub bookmark: Option<String>,
}

pub struct Prose<'a> {
    pub studio: &'a Studio,
    pub template: &'a str,
    pub title: String,
    pub large_print: bool,
    pub duplex: Option<Duplex>,
}

impl<'a> Prose<'a> {
    pub fn new(studio: &'a Studio, template: &'a str, title: String) -> Self {
        Self {
            studio,
            template,
            title,
            large_print: false,
            duplex: None,
        }
    }

    /// A document of one part, which gets `title` among its variables.
    pub fn write(&self, view: Json, target: &Target, run: &mut Run) -> Result<()> {
        let view = merged(view, json!({ "title": self.title }));
        let part = Part {
            view,
            language: self.studio.language,
            footer: [self.title.clone(), String::new()],
            bookmark: None,
        };
        run.output
            .files
            .extend(self.files(&[part], target, &*run.host)?);
        Ok(())
    }

    pub fn files(&self, parts: &[Part], target: &Target, host: &dyn Host) -> Result<Vec<File>> {
        let metadata = Metadata {
            duplex: self.duplex,
            ..self.studio.metadata(self.title.clone())
        };
        let in_template = |error: crate::base::error::Error| {
            error.in_file(&self.studio.templates.place(self.template))
        };
        if target.is_paged() {
            self.studio.check_title()?;
            let done = AtomicUsize::new(0);
            let pages = map_in_parallel(parts, |part| {
                host.progress(
                    "setting pages",
                    done.fetch_add(1, Ordering::Relaxed),
                    parts.len(),
                );
                self.pages(part, target).map_err(in_template)
            })?;
            return target.pages(
                pages.into_iter().flatten().collect(),
                metadata,
                self.studio.dpi_or(DIAGRAM_DPI),
            );
        }
        let sources = map_in_parallel(parts, |part| self.source(part, target))?;
        let files = match target.format {
            Format::Html => self
                .html(parts, &sources, &metadata)
                .map(|html| target.text(html)),
            Format::Markdown => self.markdown(&sources.join("\n\n---\n\n"), target, &metadata),
            _ => markdown::parse(&sources.join("\n\n---\n\n"))
                .and_then(|blocks| {
                    export::text::write(&blocks, &|address| self.studio.picture_as_text(address))
                })
                .map(|text| target.text(text)),
        };
        files.map_err(in_template)
    }

    fn scale(&self) -> Scale {
        if self.large_print { LARGE_PRINT } else { USUAL }
    }

    /// The text area: margins of 18 mm on A4, in proportion on other papers, and room for the foot.
    pub fn area(&self) -> Rect {
        let margin = (0.086 * self.studio.paper.min_side()).clamp(8.0 * MM, 20.0 * MM);
        self.studio.paper.to_rect()
            - Insets::new(
                margin,
                0.85 * margin,
                margin,
                0.65 * margin + 2.0 * self.scale().least + 6.0,
            )
    }

    fn source(&self, part: &Part, target: &Target) -> Result<String> {
        let setting = json!({
            "width": (self.area().width() * FIGURE_TEXT / self.scale().text).floor(),
            "drawn": target.is_paged() || target.format == Format::Html,
            "paged": target.is_paged(),
        });
        self.studio.templates.render(
            self.template,
            part.language,
            &merged(setting, part.view.clone()),
        )
    }

    fn pages(&self, part: &Part, target: &Target) -> Result<Vec<Page>> {
        let (studio, area) = (self.studio, self.area());
        let blocks = markdown::parse(&self.source(part, target)?)?;
        let sheets = flow::paginate(
            &blocks,
            area.size(),
            self.scale(),
            studio.tools(&|address| studio.picture(address)),
        )?;
        let count = sheets.len();
        let mut pages = Vec::new();
        for (number, sheet) in (1..).zip(sheets) {
            let view = json!({
                "width": studio.paper.width, "height": studio.paper.height, "area": rect_view(area), "size": self.scale().least,
                "left": part.footer[0], "middle": part.footer[1], "page": number, "pages": count,
            });
            let mut drawing = studio.draw_in(part.language, "page.svg", &view)?;
            drawing.items.insert(
                0,
                Item::group(Affine::translate(area.origin().to_vec2()), sheet.items),
            );
            let bookmarks = part.bookmark.as_ref().map_or(sheet.bookmarks, |name| {
                (number == 1).then(|| name.clone()).into_iter().collect()
            });
            pages.push(Page {
                bookmarks,
                ..drawing.into()
            });
        }
        if self.duplex.is_some() && count % 2 == 1 {
            pages.push(Drawing::new(studio.paper, Vec::new()).into());
        }
        Ok(pages)
    }

    fn html(&self, parts: &[Part], sources: &[String], metadata: &Metadata) -> Result<String> {
        let figure = |address: &str| {
            export::svg::write(&*self.studio.picture(address)?, metadata, Purpose::Figure)
        };
        let bodies = map_in_parallel(sources, |source| export::html::write(source, figure))?;
        // A class's sheets with their figures are far more than a template may write, so they go in afterwards.
        let slot = |(index, part): (usize, &Part)| json!({ "lang": part.language.name(), "html": format!("{SLOT}{index}{SLOT}") });
        let parts: Vec<Json> = parts.iter().enumerate().map(slot).collect();
        let view = json!({ "title": self.title, "parts": parts, "size": self.scale().text, "duplex": self.duplex.is_some() });
        let page = self.studio.render("page.html", &view)?;
        let body = |index: &str| bodies.get(index.parse::<usize>().ok()?).map(String::as_str);
        Ok(page
            .split(SLOT)
            .enumerate()
            .filter_map(|(place, text)| {
                if place % 2 == 0 {
                    Some(text)
                } else {
                    body(text)
                }
            })
            .collect())
    }

    /// Figures go in a folder beside the file, named after it.
    fn markdown(&self, source: &str, target: &Target, metadata: &Metadata) -> Result<Vec<File>> {
        let mut names = std::collections::HashMap::new();
        let mut figures = Vec::new();
        let text = export::markdown::write(source, |address| {
            let Some(path) = &target.path else {
                return self.studio.picture_as_text(address).map(Figure::Text);
            };
            let next = format!(
                "{}-figures/{:02}.svg",
                path.file_stem().unwrap_or_default().display(),
                names.len() + 1
            );
            let name = names.entry(address.to_owned()).or_insert(next.clone());
            if *name == next {
                let svg =
                    export::svg::write(&*self.studio.picture(address)?, metadata, Purpose::Page)?;
                figures.push(File::whole(Some(path.with_file_name(&next)), svg));
            }
            Ok(Figure::File(name.clone()))
        })?;
        Ok(target.text(text).into_iter().chain(figures).collect())
    }
}
