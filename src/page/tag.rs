//! What the items of a page are to someone who cannot see them.

use crate::base::language::Language;

/// Items are read in the order in which they are painted. Those outside any tag are ornament.
#[derive(Clone)]
pub struct Tag {
    pub role: Role,
    /// It is more of the last element at its depth, as a paragraph's second line is. So no element
    /// has to lie on one page, or to be made in one go.
    pub goes_on: bool,
}

#[derive(Clone)]
pub enum Role {
    /// One pupil's sheet, or one owner's cards. Its title may be empty.
    Section {
        title: String,
        language: Language,
    },
    /// Its level as the template gave it, which may skip some.
    Heading(u8),
    Paragraph,
    Quote,
    List {
        is_numbered: bool,
    },
    ListItem,
    /// The number of an item or a question.
    Label,
    ItemBody,
    /// Words that lead to the page with this anchor.
    Link {
        anchor: String,
        words: String,
    },
    Table,
    Row,
    ColumnHeader,
    RowHeader,
    Cell,
    /// Text that is painted in another order than these words, which are read in its place.
    Reordered(String),
    /// These words are read in place of all that it holds.
    Figure(String),
    /// Not read, whatever it holds: a card's back, or a table's header on its second page.
    Ornament,
    /// The foot of a page, which is not read either.
    Foot,
}

impl Role {
    /// Whether it is read, or passed over, as a whole.
    pub fn hides_inner_tags(&self) -> bool {
        matches!(
            self,
            Self::Reordered(_) | Self::Figure(_) | Self::Ornament | Self::Foot
        )
    }

    /// Whether text that stands right inside it is read. Other roles only hold further elements.
    pub fn holds_text(&self) -> bool {
        matches!(
            self,
            Self::Heading(_)
                | Self::Paragraph
                | Self::Label
                | Self::Link { .. }
                | Self::ColumnHeader
                | Self::RowHeader
                | Self::Cell
        )
    }
}

impl From<Role> for Tag {
    fn from(role: Role) -> Self {
        Self {
            role,
            goes_on: false,
        }
    }
}
