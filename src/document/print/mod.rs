//! From the faces of one set of cards to the pages that print it, at home or in a shop.

mod batches;
mod cutting;
mod frame;
mod inspect;
mod measures;
mod pack;
mod plan;
mod printed;
pub mod remedy;
mod run;
mod tuck_box;

pub use frame::Frame;
pub use measures::{Crowding, FaceMeasures};
pub use pack::{CUT_FORMATS, CardPack, DrawnPack, PrintFile};
pub use plan::{PrintPlan, Sides};
pub use printed::PrintedPack;
pub use remedy::Pile;
