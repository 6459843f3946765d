//! From a byte of a text to the line on which it stands.

/// The offset of each line's end.
pub struct LineIndex(Vec<usize>);

impl LineIndex {
    pub fn of(text: &str) -> Self {
        Self(text.match_indices('\n').map(|(offset, _)| offset).collect())
    }

    /// Lines are counted from 1.
    pub fn at(&self, offset: usize) -> usize {
        self.0.partition_point(|&line_end| line_end < offset) + 1
    }
}
