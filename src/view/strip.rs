//! Rows of cards that stand alone as a picture.

use serde::Serialize;

/// For `figures/strip.svg`.
#[derive(Serialize)]
pub struct StripView {
    /// From the top down.
    pub lines: Vec<StripLine>,
    /// A longer row goes on below.
    pub width: f64,
    /// Empty, since the figure describes itself.
    pub alt: &'static str,
}

/// One row.
#[derive(Serialize)]
pub struct StripLine {
    /// The cards.
    pub row: String,
    /// Those that have just turned, the chosen one first.
    pub turned: Vec<usize>,
    /// What stands before it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// What stands after it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
}

impl StripLine {
    /// With nothing marked.
    pub fn plain(row: String) -> Self {
        Self {
            row,
            turned: Vec::new(),
            label: None,
            value: None,
        }
    }
}
