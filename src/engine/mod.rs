//! Running a spec: resolve, compose, write. `Job` is its face.

mod bundle;
mod demo;
pub mod job;
pub mod looks;
pub mod output;
mod pupil_files;
mod resolve;
mod resolver;
pub mod run;
pub mod series;
pub mod target;

pub use resolve::survey;
