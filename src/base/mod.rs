//! What every room needs: diagnostics, limits, lengths, languages and random choices.

pub mod bidi;
pub mod cache;
pub mod coverage;
pub mod diagnostic;
pub mod error;
pub mod han;
pub mod language;
pub mod length;
pub mod limits;
pub mod lines;
pub mod markdown;
pub mod named;
pub mod parallel;
pub mod paths;
pub mod phrase;
pub mod progress;
pub mod random;
pub mod region;
pub mod remedy;
pub mod report;
pub mod score;
pub mod setting;
pub mod shared_memory;
pub mod stock;
pub mod wording;
