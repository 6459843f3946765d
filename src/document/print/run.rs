//! Every copy of a set, tagged and laid on its sheets.

use std::collections::HashMap;
use std::sync::Arc;

use kurbo::{Affine, Vec2};

use super::batches::{CardPaper, Copies, Owner, PageChoice, Pieces};
use super::pack::{DrawnPack, PrintFile};
use super::plan::PrintPlan;
use super::tuck_box::TuckBox;
use super::{cutting, inspect};
use crate::base::error::Result;
use crate::base::length::millimetres;
use crate::base::parallel::map_in_parallel;
use crate::base::report::{Report, Reported};
use crate::document::composer::Composer;
use crate::document::part::Part;
use crate::layout::impose::{Imposition, Reverse, Singles, TwoSided};
use crate::page::drawing::{Drawing, Item};
use crate::page::metadata::Metadata;
use crate::spec::choices::SheetLayout;
use crate::view::printing::{CardSheetView, TagView};

/// What vendors ask for.
const CARD_DPI: u32 = 300;
/// How a vendor lays a back behind its front.
const LIKE_A_BOOK: Reverse = Reverse {
    on_long_edge: true,
    offset: Vec2::ZERO,
};

pub struct PrintRun<'a> {
    pub plan: &'a PrintPlan,
    pub drawn: &'a DrawnPack,
    pub tuck_box: Option<TuckBox>,
    pub composer: &'a Composer,
}

impl PrintRun<'_> {
    pub fn pages(self, file: PrintFile) -> Result<Reported<Part>> {
        let Self { plan, composer, .. } = self;
        let is_lines = matches!(file, PrintFile::Die | PrintFile::Cuts);
        let choice = match file {
            PrintFile::Die | PrintFile::Cuts => PageChoice::Lines(composer.say("spoken-lines")?),
            PrintFile::Backs => PageChoice::Backs,
            PrintFile::Cards if plan.settings.backs.is_some() => PageChoice::Fronts,
            PrintFile::Cards | PrintFile::Box => PageChoice::All,
        };
        let has_both_sides = file == PrintFile::Cards && matches!(choice, PageChoice::All);
        let metadata = Metadata {
            duplex: plan.duplex.filter(|_| has_both_sides),
            press: plan.press.clone().filter(|_| file != PrintFile::Cuts),
            is_for_cutting: is_lines,
            ..composer.metadata(self.drawn.frame.title())
        };

        let mut report = Report::default();
        let owners = match file {
            PrintFile::Die => vec![nobody(1)],
            // Every owner's sheets are cut alike, unless the first starts part-way down.
            PrintFile::Cuts => {
                let unlike = plan.owners.len().min(if plan.skip() > 0 { 2 } else { 1 });
                (0..unlike).map(|_| nobody(plan.settings.copies)).collect()
            }
            _ => report.keep(self.owners()?),
        };
        let mut shapes = Vec::new();
        let is_of_box = matches!(file, PrintFile::Box | PrintFile::Die);
        if !is_of_box {
            shapes.push(self.cards(file)?);
        }
        if let Some(tuck_box) = self.tuck_box
            && is_of_box == tuck_box.sheets.is_none()
        {
            shapes.push(boxes(tuck_box, is_lines)?);
        }
        let copies = Copies {
            shapes,
            owners,
            choice,
            language: composer.language,
        };
        let pages = copies.into_pages(composer.progress.clone());
        Ok(report.with(Part::pages(composer, pages, metadata, CARD_DPI)))
    }

    fn owners(&self) -> Result<Reported<Vec<Owner>>> {
        let owners = map_in_parallel(&self.plan.owners, |name| {
            Ok(Owner {
                name: name.clone(),
                tags: self.tags(name)?,
            })
        })?;
        let mut report = Report::default();
        for owner in &owners {
            if let Some(Some(tag)) = owner.tags.first() {
                report.extend(inspect::small_name(tag, &owner.name));
            }
        }
        Ok(report.with(owners))
    }

    fn tags(&self, name: &str) -> Result<Vec<Option<Arc<Drawing>>>> {
        let copies = self.plan.settings.copies;
        let Some(tag) = self.drawn.frame.measures.tag else {
            return Ok(vec![None; copies]);
        };
        let draw = |copy| {
            let view = TagView {
                width: tag.width(),
                height: tag.height(),
                name,
                mark: (copies > 1).then_some(copy),
            };
            Ok(Some(Arc::new(self.composer.draw("cards/tag.svg", &view)?)))
        };
        (1..=copies).map(draw).collect()
    }

    fn cards(&self, file: PrintFile) -> Result<Pieces> {
        let piece = |card: &TwoSided| match file {
            PrintFile::Cuts => cutting::of_card(card, self.plan.layout.is_folded()),
            // Nothing else in that file would be read.
            PrintFile::Backs => TwoSided {
                is_back_read: true,
                ..card.clone()
            },
            _ => card.clone(),
        };
        Ok(Pieces {
            pieces: self.drawn.cards.iter().map(piece).collect(),
            tag_corner: self.drawn.frame.measures.tag.unwrap_or_default().origin(),
            paper: self.paper()?,
        })
    }

    fn paper(&self) -> Result<CardPaper> {
        let Self { plan, drawn, .. } = *self;
        let cards_an_owner = drawn.cards.len() * plan.settings.copies;
        let Some(imposition) = plan.imposition(drawn.frame.size, cards_an_owner)? else {
            let is_vendors = plan.settings.vendor.is_some();
            let usual_back = drawn.cards.first().and_then(|card| card.back.clone());
            return Ok(CardPaper::Singles {
                singles: Singles {
                    bleed: plan.bleed,
                    is_upright: is_vendors,
                    reverse: plan
                        .reverse()
                        .filter(|_| !is_vendors)
                        .unwrap_or(LIKE_A_BOOK),
                },
                one_back: usual_back.filter(|_| plan.duplex.is_none()),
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
            skip: plan.skip(),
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
            card_width: millimetres(sheets.card.width),
            card_height: millimetres(sheets.card.height),
            duplex: self.plan.duplex,
        };
        let mut drawing = self.composer.draw("cards/sheet.svg", &view)?;
        drawing.items.extend(sheets.cut_marks(count));
        Ok(vec![Item::Placed(Arc::new(drawing), Affine::IDENTITY)])
    }
}

fn nobody(copies: usize) -> Owner {
    Owner {
        name: String::new(),
        tags: vec![None; copies],
    }
}

fn boxes(tuck_box: TuckBox, is_lines: bool) -> Result<Pieces> {
    let face = if is_lines {
        cutting::of_box(&tuck_box.net)?
    } else {
        tuck_box.artwork
    };
    let paper = match tuck_box.sheets {
        Some(imposition) => CardPaper::Sheets {
            imposition,
            furniture: HashMap::new(),
            skip: 0,
        },
        None => CardPaper::Singles {
            singles: Singles {
                bleed: tuck_box.bleed,
                is_upright: false,
                reverse: LIKE_A_BOOK,
            },
            one_back: None,
        },
    };
    Ok(Pieces {
        pieces: vec![TwoSided::new(face, None)],
        tag_corner: tuck_box.tag_corner,
        paper,
    })
}
