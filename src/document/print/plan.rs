//! The printing settings, checked against each other and against the paper.

use kurbo::Size;

use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, Result};
use crate::base::length::{describe, millimetres};
use crate::base::limits;
use crate::base::phrase::{Phrase, phrase};
use crate::base::report::{Report, Reported};
use crate::base::setting::Setting;
use crate::base::stock::{NamedSize, Perforated, STOCK};
use crate::layout::impose::{Imposition, PRINTER_MARGIN, Reverse, Slots};
use crate::page::metadata::Duplex;
use crate::spec::choices::SheetLayout;
use crate::spec::printing::PrintSettings;

/// In points: what is left over when one size is given in inches and in millimetres.
const SAME_SIZE: f64 = 0.1;
const SAME_LENGTH: f64 = 0.01;

#[derive(Clone, Copy, PartialEq)]
pub enum Sides {
    /// Backs are ornament, and printed only if they are asked for.
    One,
    /// The cards are useless without their backs.
    Two,
}

pub struct PrintPlan {
    pub settings: PrintSettings,
    pub layout: SheetLayout,
    pub paper: NamedSize,
    pub bleed: f64,
    /// Never set for folded cards.
    pub duplex: Option<Duplex>,
    /// The card size, if the user or the layout fixed it.
    pub size: Option<NamedSize>,
    /// Who gets the copies; one empty name when the sets have none.
    pub owners: Vec<String>,
}

impl PrintPlan {
    pub fn new(
        settings: &PrintSettings,
        paper: &NamedSize,
        sides: Sides,
    ) -> Result<Reported<Self>> {
        let layout = match (settings.vendor, settings.layout) {
            (None, layout) => layout.unwrap_or(SheetLayout::Packed),
            (Some(_), None | Some(SheetLayout::Single)) => SheetLayout::Single,
            (Some(_), Some(_)) => {
                return Err(Error::input("a vendor takes one face a file")
                    .with_hint("leave the layout out")
                    .about(Setting::Layout));
            }
        };
        let fold = Setting::Layout.set_to("fold");
        if layout.is_folded() && settings.duplex.is_some() {
            return Err(Error::input("folded cards are printed on one side")
                .with_hint(phrase!["use either ", fold, " or ", Setting::Duplex])
                .about(Setting::Duplex));
        }
        let mut report = Report::default();
        let mut duplex = settings.duplex;
        if duplex.is_none() && sides == Sides::Two && !layout.is_folded() {
            duplex = Some(Duplex::Long);
            if settings.vendor.is_none() {
                let how =
                    "these cards are two-sided: print on both sides, turning on the long edge";
                report
                    .push(Diagnostic::note(phrase![how, ", or use ", fold]).about(Setting::Duplex));
            }
        }
        let mut plan = Self {
            settings: settings.clone(),
            layout,
            paper: paper.clone(),
            bleed: settings
                .vendor
                .map(|vendor| vendor.bleed)
                .or(settings.bleed)
                .unwrap_or(0.0),
            duplex,
            size: settings.size.clone(),
            owners: vec![String::new()],
        };
        if let SheetLayout::Perforated(sheet) = layout {
            plan.follow(sheet)?;
            if !is_same_size(paper.size, plan.paper.size) {
                let message = format!("{} is {} paper, so that is used", sheet.name, sheet.paper);
                report.push(Diagnostic::note(message).about(Setting::Paper));
            }
        }
        Ok(report.with(plan))
    }

    /// A perforated sheet fixes the paper and the card.
    fn follow(&mut self, sheet: &Perforated) -> Result<()> {
        self.paper = NamedSize::paper(&sheet.paper)?;
        let size = self
            .size
            .get_or_insert_with(|| NamedSize::new(&sheet.name, sheet.card))
            .size;
        if !is_same_size(size, sheet.card) {
            let message = format!(
                "the cards of {} are {}, not {}",
                sheet.name,
                describe(sheet.card),
                describe(size)
            );
            return Err(Error::input(message)
                .with_hint("leave the size out")
                .about(Setting::Size));
        }
        let room = (sheet.pitch - sheet.card).min_side() / 2.0;
        if self.bleed > room + SAME_LENGTH {
            let message = format!(
                "{} has room for {} mm of bleed between its cards",
                sheet.name,
                millimetres(room).abs()
            );
            let hint = phrase![
                "use no more than that, or ",
                Setting::Layout.set_to("sheet")
            ];
            return Err(Error::input(message).with_hint(hint).about(Setting::Bleed));
        }
        Ok(())
    }

    /// `None` leaves the sets without names.
    pub fn for_owners(mut self, names: Option<Vec<String>>) -> Result<Self> {
        if let Some(names) = names {
            self.owners = names;
        }
        let sets = self.owners.len().saturating_mul(self.settings.copies);
        limits::SETS
            .check(sets)
            .map_err(|error| error.about(Setting::Copies))?;
        Ok(self)
    }

    /// Whether each set needs a name or a mark to tell it from the others.
    pub fn is_tagged(&self) -> bool {
        self.settings.copies > 1 || self.settings.roster.is_some()
    }

    pub fn has_backs(&self) -> bool {
        self.duplex.is_some() || self.settings.vendor.is_some() || self.layout.is_folded()
    }

    pub fn reverse(&self) -> Option<Reverse> {
        self.duplex.map(|edge| Reverse {
            on_long_edge: edge == Duplex::Long,
            offset: self.settings.back_offset,
        })
    }

    /// How runs of `count` cards lie on sheets; `None` for one face a page.
    pub fn imposition(&self, card: Size, count: usize) -> Result<Option<Imposition>> {
        let slots = match self.layout {
            SheetLayout::Single => return Ok(None),
            SheetLayout::Perforated(sheet) => {
                Slots::perforated(sheet, self.paper.size, card, self.bleed)
            }
            SheetLayout::Packed | SheetLayout::Folded => {
                Slots::packed(self.paper.size, self.piece(card), self.bleed, count)
                    .ok_or_else(|| self.card_too_large(card))?
            }
        };
        Ok(Some(Imposition {
            slots,
            card,
            folded: self.layout.is_folded(),
            reverse: self.reverse(),
        }))
    }

    /// What is cut out for one card.
    fn piece(&self, card: Size) -> Size {
        if self.layout.is_folded() {
            Size::new(2.0 * card.width, card.height)
        } else {
            card
        }
    }

    fn card_too_large(&self, card: Size) -> Error {
        let fits = |size: &&NamedSize| {
            Slots::packed(self.paper.size, self.piece(size.size), self.bleed, 1).is_some()
        };
        let ways = [
            paper_that_holds(self.piece(card), self.bleed),
            STOCK
                .cards
                .iter()
                .rfind(fits)
                .map(|size| Setting::Size.set_to(&size.name)),
            Some(Setting::Layout.set_to("single")),
        ];
        let what = if self.layout.is_folded() {
            "a folded card"
        } else {
            "a card"
        };
        self.too_large(what, self.piece(card))
            .with_hint(phrase![
                "any of these works: ",
                Phrase::listed(ways.into_iter().flatten())
            ])
            .about(Setting::Size)
    }

    pub fn too_large(&self, what: &str, size: Size) -> Error {
        let bleed = if self.bleed > 0.0 {
            " with its bleed"
        } else {
            ""
        };
        Error::input(format!(
            "{what} of {}{bleed} does not fit on {} paper inside a {} mm margin",
            describe(size),
            self.paper.name,
            millimetres(PRINTER_MARGIN)
        ))
    }
}

/// The setting for the first named paper that the piece fits on.
pub fn paper_that_holds(piece: Size, bleed: f64) -> Option<Phrase> {
    let paper = STOCK
        .papers
        .iter()
        .find(|paper| Slots::packed(paper.size, piece, bleed, 1).is_some())?;
    Some(Setting::Paper.set_to(&paper.name))
}

/// Either may be turned.
fn is_same_size(a: Size, b: Size) -> bool {
    (a.min_side() - b.min_side()).abs() + (a.max_side() - b.max_side()).abs() < SAME_SIZE
}
