//! Three binary card puzzles as documents that people print: mystery-calculator card sets,
//! annotated flip games and flip-flop solutions, with worksheets on all three.
//!
//! A [`Job`] makes anything that the `flipdeck` command makes. It reaches files and fonts only
//! through a [`Host`], and returns named files for the caller to write. The puzzles alone are in
//! [`mystery`], [`flip`] and [`flipflop`].
//!
//! Two features are on by default: `disk`, which is the host `Disk`, and `cli`, which is the
//! command. Without them the library builds for `wasm32-unknown-unknown`.

mod base;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod document;
mod engine;
mod export;
mod host;
mod input;
mod layout;
mod page;
mod puzzle;
mod request;
mod spec;
#[doc(hidden)]
pub mod studio;
mod template;
mod view;

pub use base::diagnostic::{Diagnostic, Severity};
pub use base::error::{Error, Result};
pub use engine::job::Job;
pub use engine::output::{File, Output};
pub use host::Host;
#[cfg(feature = "disk")]
pub use host::disk::Disk;
pub use puzzle::{flip, flipflop, mystery};
