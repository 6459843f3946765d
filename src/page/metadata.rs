//! What a file says about itself, beside its pages.

use super::press::Press;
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
    /// With one, a PDF is written in CMYK.
    pub press: Option<Press>,
    /// Its lines are for a machine, which would cut round a white ground too.
    pub is_for_cutting: bool,
    pub standards: Standards,
}

/// What a PDF conforms to.
#[derive(Debug, Clone, Copy)]
pub struct Standards {
    /// PDF/UA-1.
    pub is_tagged: bool,
    /// PDF/A-2b.
    pub is_archival: bool,
}
