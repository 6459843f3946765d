//! The printing flags, checked against each other and against the paper.

use kurbo::Size;

use crate::base::error::{Error, Result};
use crate::base::length::{describe, millimetres};
use crate::base::setting::Setting;
use crate::base::stock::{NamedSize, Perforated, STOCK};
use crate::base::wording::listed;
use crate::document::target::Target;
use crate::job::request::PrintOptions;
use crate::job::values::Format;
use crate::job::values::Layout;
use crate::layout::impose::{Imposition, PRINTER_MARGIN, Reverse, Slots};
use crate::page::metadata::Duplex;
use crate::run::Run;

pub struct Plan<'a> {
    pub options: &'a PrintOptions,
    pub layout: Layout,
    pub paper: NamedSize,
    pub bleed: f64,
    pub duplex: Option<Duplex>,
    /// The card size, if the user or the layout fixed it.
    pub size: Option<NamedSize>,
}

impl<'a> Plan<'a> {
    /// Where cards go: a vendor takes only PNG, and any other use of these formats suits the paper ones.
    pub fn target(
        options: &PrintOptions,
        run: &Run,
        usual_name: &str,
        others: &[Format],
    ) -> Result<Target> {
        let formats = [&[Format::Pdf, Format::Svg, Format::Png], others].concat();
        let target = Target::main(
            run,
            usual_name,
            if options.vendor.is_some() {
                &[Format::Png]
            } else {
                &formats
            },
        )?;
        if options.cmyk && target.format != Format::Pdf {
            return Err(Error::input(format!("{} has no CMYK", target.format))
                .with_hint("write a PDF")
                .about(Setting::Cmyk));
        }
        Ok(target)
    }

    /// `two_sided` cards are useless without their backs, so they get them unasked.
    pub fn new(options: &'a PrintOptions, two_sided: bool, run: &mut Run) -> Result<Self> {
        let layout = match (options.vendor, options.layout) {
            (None, layout) => layout.unwrap_or(Layout::Sheet),
            (Some(_), None | Some(Layout::Single)) => Layout::Single,
            (Some(_), Some(_)) => {
                return Err(Error::input("a vendor takes one face a file")
                    .with_hint("leave the layout out")
                    .about(Setting::Layout));
            }
        };
        let folded = matches!(layout, Layout::Fold);
        if folded && options.duplex.is_some() {
            return Err(Error::input("folded cards are printed on one side")
                .with_hint("use either --layout fold or --duplex")
                .about(Setting::Duplex));
        }
        let duplex = options
            .duplex
            .or((two_sided && !folded).then_some(Duplex::Long));
        if duplex != options.duplex && options.vendor.is_none() {
            run.note("these cards are two-sided: print on both sides, turning on the long edge, or use --layout fold");
        }
        if duplex.is_none() {
            run.warn_unused(&["back-offset"], "without --duplex");
        }
        let bleed = options
            .vendor
            .map(|vendor| vendor.bleed)
            .or(options.bleed)
            .unwrap_or(0.0);
        let mut plan = Self {
            options,
            layout,
            paper: run.paper.clone(),
            bleed,
            duplex,
            size: options.size.clone(),
        };
        if let Layout::Perforated(sheet) = layout {
            plan.follow(sheet, run)?;
        }
        Ok(plan)
    }

    fn follow(&mut self, sheet: &Perforated, run: &mut Run) -> Result<()> {
        let same = |a: Size, b: Size| {
            (a.min_side() - b.min_side()).abs() + (a.max_side() - b.max_side()).abs() < 0.1
        };
        self.paper = NamedSize::paper(&sheet.paper)?;
        if !same(run.paper.size, self.paper.size) {
            run.note(format!(
                "{} is {} paper, so that is used",
                sheet.name, sheet.paper
            ));
        }
        let size = self
            .size
            .get_or_insert_with(|| NamedSize::new(&sheet.name, sheet.card));
        if !same(size.size, sheet.card) {
            let message = format!(
                "the cards of {} are {}, not {}",
                sheet.name,
                describe(sheet.card),
                describe(size.size)
            );
            return Err(Error::input(message)
                .with_hint("leave the size out")
                .about(Setting::Size));
        }
        let room = (sheet.pitch - sheet.card).min_side() / 2.0;
        if self.bleed > room + 0.01 {
            let message = format!(
                "{} has room for {} mm of bleed between its cards",
                sheet.name,
                millimetres(room).abs()
            );
            return Err(Error::input(message)
                .with_hint("use no more than that, or --layout sheet")
                .about(Setting::Bleed));
        }
        Ok(())
    }

    pub fn has_backs(&self) -> bool {
        self.duplex.is_some()
            || self.options.vendor.is_some()
            || matches!(self.layout, Layout::Fold)
    }

    pub fn reverse(&self) -> Option<Reverse> {
        self.duplex.map(|edge| Reverse {
            on_long_edge: edge == Duplex::Long,
            offset: self.options.back_offset.unwrap_or_default(),
        })
    }

    /// How runs of `count` cards lie on sheets; `None` for one face a page.
    pub fn imposition(&self, card: Size, count: usize) -> Result<Option<Imposition>> {
        let folded = matches!(self.layout, Layout::Fold);
        let piece = |card: Size| {
            if folded {
                Size::new(2.0 * card.width, card.height)
            } else {
                card
            }
        };
        let slots = match self.layout {
            Layout::Single => return Ok(None),
            Layout::Perforated(sheet) => {
                Slots::perforated(sheet, self.paper.size, card, self.bleed)
            }
            Layout::Sheet | Layout::Fold => {
                Slots::packed(self.paper.size, piece(card), self.bleed, count).ok_or_else(|| {
                    let fits = |size: &&NamedSize| {
                        Slots::packed(self.paper.size, piece(size.size), self.bleed, 1).is_some()
                    };
                    let smaller = STOCK
                        .cards
                        .iter()
                        .rfind(fits)
                        .map(|size| format!("--size {}", size.name));
                    let ways = self
                        .larger_paper(piece(card), self.bleed)
                        .into_iter()
                        .chain(smaller)
                        .chain(["--layout single".to_owned()]);
                    self.too_large(if folded { "a folded card" } else { "a card" }, piece(card))
                        .with_hint(format!("any of these works: {}", listed(ways)))
                        .about(Setting::Size)
                })?
            }
        };
        Ok(Some(Imposition {
            slots,
            card,
            folded,
            reverse: self.reverse(),
        }))
    }

    pub fn too_large(&self, what: &str, size: Size) -> Error {
        let bleed = if self.bleed > 0.0 {
            " with its bleed"
        } else {
            ""
        };
        let margin = millimetres(PRINTER_MARGIN);
        Error::input(format!(
            "{what} of {}{bleed} does not fit on {} paper inside a {margin} mm margin",
            describe(size),
            self.paper.name
        ))
    }

    pub fn larger_paper(&self, piece: Size, bleed: f64) -> Option<String> {
        let paper = STOCK
            .papers
            .iter()
            .find(|paper| Slots::packed(paper.size, piece, bleed, 1).is_some());
        paper.map(|paper| format!("--paper {}", paper.name))
    }
}
