//! Three binary card puzzles as documents that people print: mystery-calculator card sets,
//! annotated flip games and flip-flop solutions, with worksheets on all three.
//!
//! A [`Job`] makes anything that the `flipdeck` command makes. It reaches files and fonts only
//! through a [`Host`], and returns named files for the caller to write. The puzzles alone are in
//! [`mystery`], [`flip`] and [`flipflop`].

mod base;
#[doc(hidden)]
pub mod cli;
mod document;
mod export;
mod host;
mod input;
mod job;
mod layout;
mod output;
mod page;
mod puzzle;
mod run;
mod template;

pub use base::diagnostic::{Diagnostic, Severity};
pub use base::error::{Error, Result};
pub use host::Host;
pub use host::disk::Disk;
pub use job::Job;
pub use output::{File, Output};
pub use puzzle::{flip, flipflop, mystery};
