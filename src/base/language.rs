//! The languages in which documents are printed.

use super::named::named_enum;

named_enum! {
    /// A language, by its tag.
    pub enum Language {
        English = "en",
        French = "fr",
        Spanish = "es",
        German = "de",
    }
}
