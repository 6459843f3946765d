//! The list of the kinds of question.

use serde::Serialize;

use crate::puzzle::question::Topic;

/// For `sheets/kinds.md` and JSON, with its title.
#[derive(Serialize)]
pub struct KindsView {
    /// 1 or 2.
    pub edition: usize,
    /// Topic by topic, from easy to hard.
    pub kinds: Vec<KindView>,
}

/// One kind of question.
#[derive(Serialize)]
pub struct KindView {
    /// The name by which it is chosen.
    pub kind: &'static str,
    /// What it is on.
    pub topic: Topic,
    /// Those at which it can be asked.
    pub levels: Vec<usize>,
    /// Its heading on a sheet.
    pub title: String,
    /// What the pupil does.
    pub description: String,
}
