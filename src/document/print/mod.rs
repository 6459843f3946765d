//! From the faces of one set of cards to the pages that print it, at home or in a shop.

mod frame;
mod inspect;
mod plan;
mod tuck_box;

use std::path::PathBuf;
use std::sync::Arc;

use serde_json::json;

pub use frame::Frame;
pub use plan::Plan;

use super::rect_view;
use super::studio::Studio;
use super::target::Target;
use crate::base::cache::Cache;
use crate::base::error::Result;
use crate::base::length::millimetres;
use crate::base::limits;
use crate::base::parallel::map_in_parallel;
use crate::base::setting::Setting;
use crate::input::{picture, roster};
use crate::job::values::Layout;
use crate::layout::impose::{self, Imposition, TwoSided};
use crate::page::Page;
use crate::page::drawing::{Drawing, Item};
use crate::page::metadata::{Duplex, Metadata};
use crate::run::Run;

const CARD_DPI: u32 = 300;
/// The address by which templates draw the logo.
const LOGO: &str = "logo";

/// The flags that only matter when cards are printed.
pub const FLAGS: [&str; 12] = [
    "size",
    "layout",
    "bleed",
    "duplex",
    "back-offset",
    "vendor",
    "cmyk",
    "logo",
    "box",
    "no-instructions",
    "copies",
    "roster",
];

/// Who the sets are for, and the picture files in them.
pub struct Order {
    /// One empty name when the sets have none.
    names: Vec<String>,
    copies: usize,
    /// The file behind each picture's address, for warnings.
    pub pictures: Vec<(String, PathBuf)>,
}

impl Order {
    pub fn read(
        plan: &Plan,
        name_column: Option<&str>,
        studio: &mut Studio,
        run: &mut Run,
    ) -> Result<Self> {
        let options = plan.options;
        let mut order = Self {
            names: vec![String::new()],
            copies: options.copies.unwrap_or(1),
            pictures: Vec::new(),
        };
        if let Some(path) = &options.roster {
            let (path, bytes) = run.read_flag(Setting::Roster, path, limits::LIST_BYTES)?;
            let people = run.output.keep(roster::read(&bytes, &path, name_column)?);
            people.iter().try_for_each(|person| {
                studio
                    .typesetter
                    .check(&person.name)
                    .map_err(|error| error.at_line(&path, person.line))
            })?;
            if people.iter().any(|person| !person.language.is_empty()) {
                run.note(format!(
                    "the lang column of {} is for worksheets: all cards are in {}",
                    path.display(),
                    studio.language
                ));
            }
            order.names = people.into_iter().map(|person| person.name).collect();
        }
        limits::SETS
            .check(order.names.len().saturating_mul(order.copies))
            .map_err(|error| error.about(Setting::Copies))?;
        if let Some(path) = &options.logo {
            let (path, bytes) = run.read_flag(Setting::Logo, path, limits::ASSET_BYTES)?;
            studio.pictures.insert(
                LOGO.into(),
                Arc::new(run.output.keep(picture::read(bytes, &path)?)),
            );
            order.pictures.push((LOGO.into(), path));
        }
        Ok(order)
    }

    pub fn is_tagged(&self) -> bool {
        self.copies > 1 || !self.names[0].is_empty()
    }
}

pub struct Printing<'a> {
    pub plan: &'a Plan<'a>,
    pub order: &'a Order,
    pub frame: &'a Frame,
    pub studio: &'a Studio,
}

impl Printing<'_> {
    /// The usual back, which all cards of a set share, if backs are printed.
    pub fn back(&self) -> Result<Option<Arc<Drawing>>> {
        self.plan
            .has_backs()
            .then(|| self.frame.draw(self.studio, "cards/back.svg", json!({})))
            .transpose()
    }

    pub fn write(&self, cards: &[TwoSided], target: &Target, run: &mut Run) -> Result<()> {
        let Self {
            plan,
            order,
            frame,
            studio,
        } = *self;
        let sheets = plan.imposition(frame.size, cards.len() * order.copies)?;
        let boxes = plan
            .options
            .tuck_box
            .then(|| tuck_box::Boxes::new(self, cards.len()))
            .transpose()?;
        inspect::report(self, cards, boxes.as_ref().map(tuck_box::Boxes::net), run);

        let furniture = Cache::default();
        let pages = map_in_parallel(&order.names, |name| {
            let tags = (1..=order.copies)
                .map(|copy| self.tag(name, copy))
                .collect::<Result<Vec<_>>>()?;
            let warning = tags[0].as_ref().and_then(|tag| {
                inspect::small_text(tag, &format!("the name \"{name}\""), "a larger --size")
            });
            let tagged = |tag: &Option<Arc<Drawing>>| {
                let tag = tag.clone().map(|tag| (tag, frame.tag.origin()));
                cards.iter().map(move |card| TwoSided {
                    tag: tag.clone(),
                    ..card.clone()
                })
            };
            let cards: Vec<TwoSided> = tags.iter().flat_map(tagged).collect();
            let mut pages = match &sheets {
                Some(sheets) => sheets.pages(&cards, |count| {
                    furniture.get_or_make(count, |_| self.furniture(sheets, count))
                })?,
                None => self.singles(cards),
            };
            pages.extend(
                boxes
                    .iter()
                    .map(|boxes| boxes.pages(&tags))
                    .collect::<Result<Vec<_>>>()?
                    .into_iter()
                    .flatten(),
            );
            pages
                .iter_mut()
                .take(1)
                .filter(|_| !name.is_empty())
                .for_each(|page| page.bookmarks.push(name.clone()));
            Ok((pages, warning))
        })?;
        let (pages, warnings): (Vec<_>, Vec<_>) = pages.into_iter().unzip();
        run.output.warnings.extend(warnings.into_iter().flatten());
        let duplex: Option<Duplex> = plan.duplex.filter(|_| !matches!(plan.layout, Layout::Fold));
        let metadata = Metadata {
            duplex,
            cmyk: plan.options.cmyk,
            ..studio.metadata(frame.title.clone())
        };
        run.output.files.extend(target.pages(
            pages.into_iter().flatten().collect(),
            metadata,
            studio.dpi_or(CARD_DPI),
        )?);
        Ok(())
    }

    fn tag(&self, name: &str, copy: usize) -> Result<Option<Arc<Drawing>>> {
        let mark = (self.order.copies > 1).then_some(copy);
        let view = json!({ "width": self.frame.tag.width(), "height": self.frame.tag.height(), "name": name, "mark": mark });
        self.order
            .is_tagged()
            .then(|| self.studio.draw("cards/tag.svg", &view).map(Arc::new))
            .transpose()
    }

    /// Without `--duplex` a vendor gets the back that all cards share just once, after the fronts.
    fn singles(&self, mut cards: Vec<TwoSided>) -> Vec<Page> {
        if self.plan.duplex.is_none() {
            cards
                .iter_mut()
                .rev()
                .skip(1)
                .for_each(|card| card.back = None);
        }
        impose::singles(
            &cards,
            self.plan.bleed,
            self.plan.options.back_offset.unwrap_or_default(),
        )
    }

    /// Cut marks and the note at the foot, stored once for all sheets with this many cards.
    fn furniture(&self, sheets: &Imposition, count: usize) -> Result<Vec<Item>> {
        if matches!(self.plan.layout, Layout::Perforated(_)) {
            return Ok(Vec::new());
        }
        let (paper, card) = (sheets.slots.paper, self.frame.size);
        let [foot, side] = sheets.free_margins(count).map(rect_view);
        let view = json!({
            "width": paper.width, "height": paper.height, "foot": foot, "side": side, "folded": sheets.folded,
            "card_width": millimetres(card.width), "card_height": millimetres(card.height), "duplex": self.plan.duplex,
        });
        let mut drawing = self.studio.draw("cards/sheet.svg", &view)?;
        drawing.items.extend(sheets.cut_marks(count));
        Ok(vec![Item::Placed(
            Arc::new(drawing),
            kurbo::Affine::IDENTITY,
        )])
    }
}
