//! The front ends: flags, a job file or JSON become a spec, and a spec becomes a job file or a
//! command line.

pub mod command_line;
pub mod entries;
pub mod flags;
mod help;
pub mod job_file;
pub mod json;
pub mod origin;
pub mod save;
