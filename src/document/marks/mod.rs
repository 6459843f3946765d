//! From a filled mark book to the next lesson: a report, a slip for each pupil, and their next sheets.

mod feedback;
mod follow_up;
mod report;
mod slips;
mod titles;

pub use feedback::Feedback;
pub use follow_up::follow_up;
pub use report::MarkReport;
pub use slips::Slips;
