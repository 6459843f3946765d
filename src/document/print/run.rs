//! Every copy of a set, tagged and laid on its sheets.

use std::collections::HashMap;
use std::sync::Arc;

use kurbo::Affine;

use super::batches::{CardPaper, Copies, Owner};
use super::frame::Frame;
use super::inspect;
use super::plan::PrintPlan;
use super::tuck_box::TuckBoxes;
use crate::base::error::Result;
use crate::base::length::millimetres;
use crate::base::parallel::map_in_parallel;
use crate::base::report::{Report, Reported};
use crate::document::composer::Composer;
use crate::document::part::Part;
use crate::layout::impose::{Imposition, TwoSided};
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

    pub fn pages(&self, cards: &[TwoSided]) -> Result<Reported<Part>> {
        let Self {
            plan,
            frame,
            composer,
        } = *self;
        let cards_an_owner = cards.len() * plan.settings.copies;
        let sheets = plan.imposition(frame.size, cards_an_owner)?;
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

        let owners = map_in_parallel(&plan.owners, |name| {
            Ok(Owner {
                name: name.clone(),
                tags: self.tags(name)?,
            })
        })?;
        for owner in &owners {
            if let Some(Some(tag)) = owner.tags.first() {
                report.extend(inspect::small_name(tag, &owner.name));
            }
        }
        let copies = Copies {
            cards: cards.to_vec(),
            tag_corner: frame.tag.origin(),
            owners,
            paper: self.paper(sheets, cards_an_owner)?,
            boxes,
            language: composer.language,
        };
        let pages = copies.into_pages(composer.progress.clone());
        let metadata = Metadata {
            duplex: plan.duplex,
            cmyk: plan.settings.cmyk,
            ..composer.metadata(frame.title())
        };
        Ok(report.with(Part::pages(composer, pages, metadata, CARD_DPI)))
    }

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

    fn paper(&self, sheets: Option<Imposition>, cards_an_owner: usize) -> Result<CardPaper> {
        let Some(imposition) = sheets else {
            return Ok(CardPaper::Singles {
                bleed: self.plan.bleed,
                back_offset: self.plan.settings.back_offset,
                has_one_back: self.plan.duplex.is_none(),
            });
        };
        let on_first = imposition.cards_a_sheet().min(cards_an_owner);
        let mut furniture = HashMap::new();
        for count in [on_first, cards_an_owner % on_first] {
            if count > 0 {
                furniture.insert(count, self.furniture(&imposition, count)?);
            }
        }
        Ok(CardPaper::Sheets {
            imposition,
            furniture,
        })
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
