//! The front ends: flags, a job file or JSON become a spec, and a spec becomes a job file.

mod entries;
pub mod flags;
mod help;
pub mod job_file;
pub mod json;
pub mod origin;
#[cfg(feature = "cli")]
pub mod save;
