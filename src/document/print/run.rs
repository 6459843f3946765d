//! Every copy of a set, tagged and laid on its sheets.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use kurbo::Affine;

use super::frame::Frame;
use super::inspect;
use super::plan::PrintPlan;
use super::tuck_box::TuckBoxes;
use crate::base::cache::Cache;
use crate::base::error::Result;
use crate::base::length::millimetres;
use crate::base::parallel::map_in_parallel;
use crate::base::report::{Report, Reported};
use crate::document::composer::Composer;
use crate::document::part::Part;
use crate::layout::impose::{self, Imposition, TwoSided};
use crate::page::Page;
use crate::page::drawing::{Drawing, Item};
use crate::page::metadata::Metadata;
use crate::spec::choices::SheetLayout;
use crate::view::face::{BackView, FaceWords};
use crate::view::printing::{CardSheetView, TagView};

/// What vendors ask for.
const CARD_DPI: u32 = 300;

#[derive(Clone, Copy)]
pub struct PrintRun<'a> {
    pub plan: &'a PrintPlan,
    pub frame: &'a Frame,
    pub composer: &'a Composer,
}

impl PrintRun<'_> {
    /// The usual back, which all cards of a set share, if backs are printed.
    pub fn back(&self) -> Result<Option<Arc<Drawing>>> {
        if !self.plan.has_backs() {
            return Ok(None);
        }
        let words = FaceWords {
            description: self.frame.title().to_owned(),
            ..FaceWords::default()
        };
        self.frame
            .draw(self.composer, "cards/back.svg", words, BackView {})
            .map(Some)
    }

    /// Each owner's copies start on a new sheet, and are followed by their boxes.
    pub fn pages(&self, cards: &[TwoSided]) -> Result<Reported<Part>> {
        let Self {
            plan,
            frame,
            composer,
        } = *self;
        let sheets = plan.imposition(frame.size, cards.len() * plan.settings.copies)?;
        let boxes = if plan.settings.has_box {
            Some(TuckBoxes::new(plan, frame, composer, cards.len())?)
        } else {
            None
        };
        let mut report = Report::default();
        report.extend(inspect::safe_area(plan, frame, cards));
        report.extend(inspect::small_words(cards));
        report.extend(inspect::blurred_pictures(
            composer,
            cards,
            boxes.as_ref().map(TuckBoxes::net),
        ));

        let furniture = Cache::default();
        let done = AtomicUsize::new(0);
        let by_owner = map_in_parallel(&plan.owners, |name| {
            let done = done.fetch_add(1, Ordering::Relaxed);
            composer
                .progress
                .tell("laying out sets", done, plan.owners.len());
            let tags = self.tags(name)?;
            let cards = self.tagged(cards, &tags);
            let mut pages = match &sheets {
                Some(sheets) => sheets.pages(&cards, |count| {
                    furniture.get_or_make(count, |_| self.furniture(sheets, count))
                })?,
                None => self.singles(cards),
            };
            if let Some(boxes) = &boxes {
                pages.extend(boxes.pages(&tags)?);
            }
            if let Some(first) = pages.first_mut()
                && !name.is_empty()
            {
                first.bookmarks.push(name.clone());
            }
            let mut report = Report::default();
            if let Some(Some(tag)) = tags.first() {
                report.extend(inspect::small_name(tag, name));
            }
            Ok(report.with(pages))
        })?;
        let pages = by_owner
            .into_iter()
            .flat_map(|pages| report.keep(pages))
            .collect();
        let metadata = Metadata {
            duplex: plan.duplex,
            cmyk: plan.settings.cmyk,
            ..composer.metadata(frame.title())
        };
        Ok(report.with(Part::pages(composer, pages, metadata, CARD_DPI)))
    }

    /// For each of an owner's copies, the tag that tells it from other sets, if it needs one.
    fn tags(&self, name: &str) -> Result<Vec<Option<Arc<Drawing>>>> {
        let copies = self.plan.settings.copies;
        if !self.plan.is_tagged() {
            return Ok(vec![None; copies]);
        }
        let draw = |copy| {
            let view = TagView {
                width: self.frame.tag.width(),
                height: self.frame.tag.height(),
                name,
                mark: (copies > 1).then_some(copy),
            };
            Ok(Some(Arc::new(self.composer.draw("cards/tag.svg", &view)?)))
        };
        (1..=copies).map(draw).collect()
    }

    /// The whole set once for each tag.
    fn tagged(&self, cards: &[TwoSided], tags: &[Option<Arc<Drawing>>]) -> Vec<TwoSided> {
        let mut all = Vec::new();
        for tag in tags {
            for card in cards {
                let tag = tag.clone().map(|tag| (tag, self.frame.tag.origin()));
                all.push(TwoSided {
                    tag,
                    ..card.clone()
                });
            }
        }
        all
    }

    /// Unless it prints on both sides, a vendor gets the shared back just once, after the fronts.
    fn singles(&self, mut cards: Vec<TwoSided>) -> Vec<Page> {
        if self.plan.duplex.is_none() {
            for card in cards.iter_mut().rev().skip(1) {
                card.back = None;
            }
        }
        impose::singles(&cards, self.plan.bleed, self.plan.settings.back_offset)
    }

    /// Cut marks and the note at the foot, stored once for all sheets with this many cards.
    fn furniture(&self, sheets: &Imposition, count: usize) -> Result<Vec<Item>> {
        if matches!(self.plan.layout, SheetLayout::Perforated(_)) {
            return Ok(Vec::new());
        }
        let [foot, side] = sheets.free_margins(count);
        let view = CardSheetView {
            width: sheets.slots.paper.width,
            height: sheets.slots.paper.height,
            foot: foot.into(),
            side: side.into(),
            folded: sheets.folded,
            card_width: millimetres(self.frame.size.width),
            card_height: millimetres(self.frame.size.height),
            duplex: self.plan.duplex,
        };
        let mut drawing = self.composer.draw("cards/sheet.svg", &view)?;
        drawing.items.extend(sheets.cut_marks(count));
        Ok(vec![Item::Placed(Arc::new(drawing), Affine::IDENTITY)])
    }
}
