//! Running a spec: resolve, compose, write. `Job` is its face.

mod bundle;
pub mod job;
pub mod output;
mod resolve;
mod resolver;
mod run;
pub mod series;
mod target;
