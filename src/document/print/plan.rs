//! The printing settings, checked against each other and against the paper.

use kurbo::Size;

use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, Result};
use crate::base::length::{describe, millimetres};
use crate::base::limits;
use crate::base::phrase::phrase;
use crate::base::report::{Report, Reported};
use crate::base::setting::Setting;
use crate::base::stock::{NamedSize, Perforated};
use crate::layout::box_net::BoxNet;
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
    /// The same, unless a perforated sheet has overruled it.
    pub asked_paper: NamedSize,
    sides: Sides,
    pub bleed: f64,
    /// Never set for folded cards.
    pub duplex: Option<Duplex>,
    /// The card size, if the user or the layout fixed it.
    pub size: Option<NamedSize>,
    /// Who gets the copies; one empty name when the sets have none.
    pub owners: Vec<String>,
}

impl PrintPlan {
    /// For cards that have no numbers to choose their size by.
    pub fn size_or_usual(&self) -> Size {
        self.size.as_ref().unwrap_or(NamedSize::usual_card()).size
    }

    pub fn new(
        settings: &PrintSettings,
        paper: &NamedSize,
        sides: Sides,
    ) -> Result<Reported<Self>> {
        let is_single = matches!(settings.layout, None | Some(SheetLayout::Single));
        if settings.vendor.is_some() && !is_single {
            return Err(Error::input("a vendor takes one face a file")
                .with_hint(phrase!["leave ", Setting::Layout, " out"])
                .about(Setting::Layout));
        }
        let plan = Self::unchecked(settings, paper, sides);
        let fold = Setting::Layout.set_to("fold");
        if plan.layout.is_folded() && settings.duplex.is_some() {
            return Err(Error::input("folded cards are printed on one side")
                .with_hint(phrase!["use either ", fold, " or ", Setting::Duplex])
                .about(Setting::Duplex));
        }
        let mut report = Report::default();
        if plan.duplex != settings.duplex && settings.vendor.is_none() {
            let how = "these cards are two-sided: print on both sides, turning on the long edge";
            let mut note = phrase![how];
            if plan.could_be_folded() {
                note = phrase![note, ", or use ", fold];
            }
            report.push(Diagnostic::note(note).about(Setting::Duplex));
        }
        if let SheetLayout::Perforated(sheet) = plan.layout
            && !is_same_size(paper.size, plan.paper.size)
        {
            let message = format!("{} is {} paper, so that is used", sheet.name, sheet.paper);
            report.push(Diagnostic::note(message).about(Setting::Paper));
        }
        Ok(report.with(plan))
    }

    fn unchecked(settings: &PrintSettings, paper: &NamedSize, sides: Sides) -> Self {
        let layout = match settings.vendor {
            Some(_) => SheetLayout::Single,
            None => settings.layout.unwrap_or(SheetLayout::Packed),
        };
        let needs_duplex = sides == Sides::Two && !layout.is_folded();
        let vendors_bleed = settings.vendor.map(|vendor| vendor.bleed);
        let mut plan = Self {
            settings: settings.clone(),
            layout,
            paper: paper.clone(),
            asked_paper: paper.clone(),
            sides,
            bleed: vendors_bleed.or(settings.bleed).unwrap_or(0.0),
            duplex: settings.duplex.or(needs_duplex.then_some(Duplex::Long)),
            size: settings.size.clone(),
            owners: vec![String::new()],
        };
        // A perforated sheet fixes the paper and the card.
        if let SheetLayout::Perforated(sheet) = layout {
            plan.paper = NamedSize::paper(&sheet.paper).unwrap_or(plan.paper);
            plan.size
                .get_or_insert_with(|| NamedSize::new(&sheet.name, sheet.card));
        }
        plan
    }

    fn could_be_folded(&self) -> bool {
        let settings = PrintSettings {
            layout: Some(SheetLayout::Folded),
            ..self.settings.clone()
        };
        let card = settings.size.as_ref().unwrap_or(NamedSize::usual_card());
        let folded = self.with(&settings, &self.asked_paper);
        folded.imposition(card.size, 1).is_ok()
    }

    /// The plan that other settings would give for the same cards, without their owners.
    pub fn with(&self, settings: &PrintSettings, paper: &NamedSize) -> Self {
        Self::unchecked(settings, paper, self.sides)
    }

    /// Whether a set of so many cards goes on the sheets, and its box too. The error has no hint.
    pub fn check(&self, card: Size, count: usize) -> Result<()> {
        if let SheetLayout::Perforated(sheet) = self.layout {
            self.check_perforation(sheet, card)?;
        }
        self.imposition(card, 1)?;
        if self.settings.has_box {
            self.boxes(card, count)?;
        }
        Ok(())
    }

    fn check_perforation(&self, sheet: &Perforated, card: Size) -> Result<()> {
        if !is_same_size(card, sheet.card) {
            let message = format!(
                "the cards of {} are {}, not {}",
                sheet.name,
                describe(sheet.card),
                describe(card)
            );
            return Err(Error::input(message).about(Setting::Size));
        }
        let room = (sheet.pitch - sheet.card).min_side() / 2.0;
        if self.bleed > room + SAME_LENGTH {
            let message = format!(
                "{} has room for {} mm of bleed between its cards",
                sheet.name,
                millimetres(room).abs()
            );
            return Err(Error::input(message).about(Setting::Bleed));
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

    /// The net of the box for a set of so many cards, and how the boxes lie on sheets.
    pub fn boxes(&self, card: Size, count: usize) -> Result<(BoxNet, Slots)> {
        let layers = if self.layout.is_folded() { 2 } else { 1 };
        let net = BoxNet::new(card, layers * count);
        match Slots::packed(self.paper.size, net.size, 0.0, self.settings.copies) {
            Some(slots) => Ok((net, slots)),
            None => Err(self
                .too_large(format!("the box's net of {}", describe(net.size)))
                .about(Setting::Box)),
        }
    }

    fn card_too_large(&self, card: Size) -> Error {
        let folded = if self.layout.is_folded() {
            "folded "
        } else {
            ""
        };
        let bleed = if self.bleed > 0.0 {
            " with its bleed"
        } else {
            ""
        };
        let size = describe(self.piece(card));
        self.too_large(format!("a {folded}card of {size}{bleed}"))
            .about(Setting::Size)
    }

    fn too_large(&self, what: String) -> Error {
        Error::input(format!(
            "{what} does not fit on {} paper inside a {} mm margin",
            self.paper.name,
            millimetres(PRINTER_MARGIN)
        ))
    }
}

/// Either may be turned.
fn is_same_size(a: Size, b: Size) -> bool {
    (a.min_side() - b.min_side()).abs() + (a.max_side() - b.max_side()).abs() < SAME_SIZE
}
