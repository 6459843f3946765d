//! A failed proof, as a fault of the templates that drew the cards.

use crate::base::error::Error;
use crate::puzzle::mystery::proof;

pub fn disproved(why: String) -> Error {
    blame_template(proof::disproved(why))
}

pub fn blame_template(error: Error) -> Error {
    error.with_hint("a card template must draw every entry of `cells`, with its data-role")
}
