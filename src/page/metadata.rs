//! What a file says about itself, beside its pages.

use crate::base::language::Language;
use crate::base::named::named_enum;

named_enum! {
    /// The edge on which the printer turns the sheet.
    pub enum Duplex {
        Long = "long",
        Short = "short",
    }
}

#[derive(Clone)]
pub struct Metadata {
    pub title: String,
    pub language: Language,
    pub duplex: Option<Duplex>,
    pub cmyk: bool,
}
