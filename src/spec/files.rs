//! The files that a job writes beside its first.

use crate::base::setting::Setting;

/// The settings that name further files, each with what the studio adds to the first one's name.
pub const FURTHER_FILES: [(Setting, &str); 7] = [
    (Setting::Backs, "backs"),
    (Setting::CutFile, "cuts"),
    (Setting::Leaflet, "leaflet"),
    (Setting::Answers, "key"),
    (Setting::MarkBook, "marks"),
    (Setting::Slips, "slips"),
    (Setting::FollowUp, "follow-up"),
];
