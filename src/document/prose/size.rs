//! How large a text is set.

use crate::layout::flow::{FIGURE_TEXT, Scale};
use crate::spec::choices::Format;

#[derive(Clone, Copy, PartialEq)]
pub enum TypeSize {
    Usual,
    /// Nothing is smaller than 18 pt.
    Large,
    /// A little smaller than usual, for a sheet that would otherwise take another leaf.
    Close,
    /// For a teacher's notes that would otherwise take another leaf.
    Dense,
    /// For an answer key, which nobody writes on, and for a narrow column.
    Compact,
}

impl TypeSize {
    /// Small type saves paper, so it is of no use where there are no pages.
    pub(super) fn in_format(self, format: Format) -> Self {
        if matches!(self, Self::Close | Self::Dense | Self::Compact) && !format.is_paged() {
            Self::Usual
        } else {
            self
        }
    }

    pub(super) fn scale(self) -> Scale {
        let (text, least) = match self {
            Self::Usual => (FIGURE_TEXT, 8.0),
            Self::Large => (18.0, 18.0),
            Self::Close => (9.7, 8.0),
            Self::Dense => (8.9, 8.0),
            Self::Compact => (8.0, 8.0),
        };
        Scale {
            text,
            least,
            tight: false,
        }
    }
}
