//! Any set of cards, and the files in which it is printed.

use super::frame::Frame;
use super::plan::PrintPlan;
use crate::base::error::Result;
use crate::base::report::Reported;
use crate::document::composer::Composer;
use crate::document::part::Part;
use crate::layout::impose::TwoSided;
use crate::spec::choices::Format;
use crate::view::printing::BoxContents;

pub const CUT_FORMATS: [Format; 2] = [Format::Svg, Format::Pdf];

pub trait CardPack: Send + Sync {
    fn draw(&self, plan: &PrintPlan, composer: &Composer) -> Result<Reported<DrawnPack>>;

    /// Fails if what the pages lay over the cards spoils them.
    fn check_pages(&self, _: &DrawnPack, _: &Part, _: &Composer) -> Result<()> {
        Ok(())
    }
}

pub struct DrawnPack {
    pub frame: Frame,
    pub cards: Vec<TwoSided>,
    pub contents: BoxContents,
}

#[derive(Clone, Copy, PartialEq)]
pub enum PrintFile {
    /// With their backs and, at home, their boxes, unless those have files of their own.
    Cards,
    Backs,
    /// The artwork, for a shop.
    Box,
    /// The lines of that box.
    Die,
    /// The lines of all that `Cards` holds.
    Cuts,
}
