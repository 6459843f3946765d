//! What each release promised, held against today's program. See `docs/compatibility.md`.
//!
//! Each folder here is named for a release, and holds what that release's own binary read and
//! wrote. Those files are never edited or made again: a failure means that the program has broken
//! a promise. A later release adds its folder beside them, and its name to `support::RELEASES`.
//!
//! This crate shares no code with `tests/it`, so that work on those tests cannot loosen these.

mod compare;
mod library_jobs;
mod library_puzzles;
mod questions;
mod runs;
mod support;
mod template_folder;
mod template_names;
