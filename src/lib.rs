//! Three binary card puzzles as documents that people print: mystery-calculator card sets,
//! annotated flip games and flip-flop solutions, with worksheets on all three.
//!
//! A [`Job`] makes anything that the `flipdeck` command makes. It reaches files and fonts only
//! through a [`Host`], and returns named files for the caller to write. The puzzles alone are in
//! [`mystery`], [`flip`] and [`flipflop`].

mod cache;
#[doc(hidden)]
pub mod cli;
mod disk;
mod document;
mod error;
mod export;
mod host;
mod input;
mod job;
mod limits;
mod named;
mod output;
mod page;
mod parallel;
mod phrases;
mod puzzle;
mod random;
mod run;
mod template;

pub use disk::Disk;
pub use error::{Error, Result};
pub use host::Host;
pub use job::Job;
pub use output::{File, Output};
pub use puzzle::{flip, flipflop, mystery};
