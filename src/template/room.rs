//! The room that templates set aside for a piece of text.
//!
//! The widths are reckoned from the number of characters, with a wide one as two, and not from a font, so that a card or a
//! figure keeps its shape in every theme. Each is a little more than the bundled fonts need.

use tera::{Error, Kwargs, State, TeraResult};
use unicode_width::UnicodeWidthStr;

use crate::base::wording::listed;

struct Allowance {
    name: &'static str,
    /// The font size for which the two widths are given.
    size: f64,
    /// For both ends together.
    padding: f64,
    character: f64,
}

const ALLOWANCES: [Allowance; 6] = [
    // Bold capitals, in a pill with round ends.
    Allowance {
        name: "badge",
        size: 1.0,
        padding: 0.9,
        character: 0.7,
    },
    // The same upside down at a window card's foot, where it must be found at a glance.
    Allowance {
        name: "turned-badge",
        size: 1.0,
        padding: 1.2,
        character: 0.72,
    },
    // A set's number. Its size is the height of the tag, and the padding holds the "#".
    Allowance {
        name: "mark",
        size: 1.0,
        padding: 0.9,
        character: 0.45,
    },
    // Words before a row of cards, with the gap that parts them from it.
    Allowance {
        name: "label",
        size: 11.0,
        padding: 10.0,
        character: 6.0,
    },
    // Bold tabular digits.
    Allowance {
        name: "digits",
        size: 11.0,
        padding: 0.0,
        character: 6.6,
    },
    // DejaVu Sans Mono.
    Allowance {
        name: "code",
        size: 10.0,
        padding: 0.0,
        character: 6.1,
    },
];

/// The filter `text | room(kind="badge", size=10)`.
pub fn room(text: &str, kwargs: Kwargs, _: &State) -> TeraResult<f64> {
    let kind: &str = kwargs.must_get("kind")?;
    let size: f64 = kwargs.must_get("size")?;
    let Some(allowance) = ALLOWANCES.iter().find(|known| known.name == kind) else {
        let kinds = listed(ALLOWANCES.iter().map(|known| known.name));
        return Err(Error::message(format!(
            "\"{kind}\" is not a kind of room; use one of {kinds}"
        )));
    };
    let characters = text.width() as f64;
    Ok(size / allowance.size * (allowance.padding + allowance.character * characters))
}
