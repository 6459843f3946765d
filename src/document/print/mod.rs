//! From the faces of one set of cards to the pages that print it, at home or in a shop.

mod batches;
mod frame;
mod inspect;
mod plan;
pub mod remedy;
mod run;
mod tuck_box;

pub use frame::{Frame, HeaderRoom};
pub use plan::{PrintPlan, Sides};
pub use remedy::Pile;
pub use run::PrintRun;
