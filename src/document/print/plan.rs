//! The printing settings, checked against each other and against the paper.

use kurbo::Size;

use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, Result};
use crate::base::length::{MM, describe, is_same_size, millimetres};
use crate::base::limits;
use crate::base::phrase::phrase;
use crate::base::report::{Report, Reported};
use crate::base::setting::Setting;
use crate::base::stock::{NamedSize, Perforated, Vendor};
use crate::layout::box_net::{BoxNet, Stack};
use crate::layout::impose::{Imposition, PRINTER_MARGIN, Reverse, Slots};
use crate::page::metadata::Duplex;
use crate::page::press::Press;
use crate::spec::choices::SheetLayout;
use crate::spec::printing::PrintSettings;

/// In points: what is left over when one length is given in inches and in millimetres.
const SAME_LENGTH: f64 = 0.01;
/// Enough for scissors, and it stays clear of the key under the net.
const HOME_BOX_BLEED: f64 = 1.5 * MM;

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
    /// For a PDF in CMYK.
    pub press: Option<Press>,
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
        plan.check_rivals()?;
        let mut report = Report::default();
        let is_told = settings.vendor.is_some() || settings.backs.is_some();
        if plan.duplex != settings.duplex && !is_told {
            let how = match plan.duplex {
                Some(Duplex::Short) => {
                    "these cards are two-sided: print on both sides, turning on the short edge"
                }
                _ => "these cards are two-sided: print on both sides, turning on the long edge",
            };
            let mut note = phrase![how];
            if plan.could_be_folded() {
                note = phrase![note, ", or use ", Setting::Layout.set_to("fold")];
            }
            report.push(Diagnostic::note(note).about(Setting::Duplex));
        }
        if let SheetLayout::Perforated(sheet) = plan.layout
            && !is_same_size(paper.size, plan.paper.size)
        {
            let message = format!("{} is {} paper, so that is used", sheet.name, sheet.paper);
            report.push(Diagnostic::note(message).about(Setting::Paper));
        }
        if matches!(plan.layout, SheetLayout::Perforated(_)) && settings.has_box {
            let message = "the box has a page of its own: print that on plain card";
            report.push(Diagnostic::note(message).about(Setting::Box));
        }
        Ok(report.with(plan))
    }

    fn unchecked(settings: &PrintSettings, paper: &NamedSize, sides: Sides) -> Self {
        let layout = match settings.vendor {
            Some(_) => SheetLayout::Single,
            None => settings.layout.unwrap_or(SheetLayout::Packed),
        };
        // A vendor gets a back in any case.
        let has_own_back = settings.needs_backs() && settings.vendor.is_none();
        let needs_backs = sides == Sides::Two || has_own_back || settings.backs.is_some();
        let needs_duplex = needs_backs && !layout.is_folded();
        // A wide page's backs are upright only if it is turned on its short edge.
        let is_wide =
            (settings.size.as_ref()).is_some_and(|card| card.size.width > card.size.height);
        let usual_edge = match layout {
            SheetLayout::Single if is_wide => Duplex::Short,
            _ => Duplex::Long,
        };
        let vendors_bleed = settings.vendor.map(|vendor| vendor.bleed);
        let mut plan = Self {
            settings: settings.clone(),
            layout,
            paper: paper.clone(),
            asked_paper: paper.clone(),
            sides,
            bleed: vendors_bleed.or(settings.bleed).unwrap_or(0.0),
            duplex: settings.duplex.or(needs_duplex.then_some(usual_edge)),
            size: settings.size.clone(),
            owners: vec![String::new()],
            press: settings.cmyk.then_some(Press::Plain),
        };
        // A perforated sheet fixes the paper and the card.
        if let SheetLayout::Perforated(sheet) = layout {
            plan.paper = NamedSize::paper(&sheet.paper).unwrap_or(plan.paper);
            plan.size
                .get_or_insert_with(|| NamedSize::new(&sheet.name, sheet.card));
        }
        plan
    }

    /// Refuses what no other size or paper would mend.
    fn check_rivals(&self) -> Result<()> {
        let settings = &self.settings;
        let second_side = (settings.duplex.map(|_| Setting::Duplex))
            .or(settings.backs.as_ref().map(|_| Setting::Backs));
        if let Some(rival) = second_side.filter(|_| self.layout.is_folded()) {
            let fold = Setting::Layout.set_to("fold");
            return Err(Error::input("folded cards are printed on one side")
                .with_hint(phrase!["use either ", fold, " or ", rival])
                .about(rival));
        }
        if let SheetLayout::Perforated(sheet) = self.layout
            && settings.skip >= sheet.columns * sheet.rows
        {
            let places = sheet.columns * sheet.rows;
            let message = format!("a sheet of {} has only {places} cards", sheet.name);
            return Err(Error::input(message)
                .with_hint("count those that are gone, row by row from the top left")
                .about(Setting::Skip));
        }
        if let Some(vendor) = settings.vendor
            && settings.has_box
            && vendor.tuck_box.is_none()
        {
            let message = format!(
                "flipdeck does not have the measures of {}'s boxes",
                vendor.name
            );
            return Err(Error::input(message)
                .with_hint(phrase![
                    "leave ",
                    Setting::Box,
                    " out and order a plain box there, or leave ",
                    Setting::Vendor,
                    " out and print the box yourself"
                ])
                .about(Setting::Box));
        }
        Ok(())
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
            let net = self.box_net(card, count)?;
            if !self.settings.has_box_file() {
                self.box_slots(&net)?;
            }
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
        let are_several = self.settings.copies > 1 || self.settings.roster.is_some();
        are_several && self.settings.has_set_mark
    }

    /// How many places stay empty on the first sheet.
    pub fn skip(&self) -> usize {
        match self.layout {
            SheetLayout::Perforated(_) => self.settings.skip,
            _ => 0,
        }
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
            slots: slots.moved(self.settings.offset),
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

    pub fn stack(&self, card: Size, count: usize) -> Stack {
        Stack {
            card,
            layers: count * if self.layout.is_folded() { 2 } else { 1 },
            thickness: self.settings.thickness,
        }
    }

    /// For a set of so many cards.
    pub fn box_net(&self, card: Size, count: usize) -> Result<BoxNet> {
        let Some(Vendor {
            name,
            tuck_box: Some(measures),
            ..
        }) = self.settings.vendor
        else {
            return Ok(BoxNet::new(
                &self.stack(card, count),
                !self.settings.has_box_file(),
            ));
        };
        if !is_same_size(card, measures.card) || count > measures.holds {
            let message = format!(
                "the box of {name} is for up to {} cards of {}, not {count} of {}",
                measures.holds,
                describe(measures.card),
                describe(card)
            );
            return Err(Error::input(message).about(Setting::Box));
        }
        Ok(BoxNet::of_vendor(measures))
    }

    /// How the boxes lie on sheets: with a bleed, if the paper has room for one.
    pub fn box_slots(&self, net: &BoxNet) -> Result<Slots> {
        let with = |bleed| Slots::packed(self.paper.size, net.size, bleed, self.settings.copies);
        match with(HOME_BOX_BLEED).or_else(|| with(0.0)) {
            Some(slots) => Ok(slots.moved(self.settings.offset)),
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
