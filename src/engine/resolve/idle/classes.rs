//! The idle settings of worksheets, lessons and marking.

use super::found::IdleSettings;
use crate::base::phrase::phrase;
use crate::base::setting::Setting;
use crate::spec::choices::Format;
use crate::spec::lists;
use crate::spec::marking::MarkSettings;
use crate::spec::worksheet::{BY_LINE, WorksheetSettings};

impl IdleSettings<'_> {
    pub(super) fn class(&mut self, settings: &WorksheetSettings) {
        let without_roster = || phrase!["without ", Setting::Roster];
        if !settings.has_class() {
            self.add(&[Setting::Versions], without_roster());
        }
        if settings.roster.is_none() {
            self.add(&BY_LINE, without_roster());
            self.add(&lists::names(), without_roster());
        }
    }

    pub(super) fn mark(&mut self, settings: &MarkSettings) {
        use Setting::{
            Answers, Duplex, FollowUp, Header, HiddenRows, LargePrint, NoHeader, Seed, Slips,
        };
        self.add(&[Header, NoHeader, HiddenRows], "on this command");
        if settings.follow_up.is_none() {
            self.add(&[Answers, Duplex], phrase!["without ", FollowUp]);
            if settings.slips.is_none() {
                self.add(
                    &[LargePrint, Seed],
                    phrase!["without ", Slips, " or ", FollowUp],
                );
                self.bare_table();
            }
        }
        self.paper_without_pages();
    }

    pub(super) fn worksheet(&mut self, settings: &WorksheetSettings) {
        use Setting::{
            Answers, Duplex, Edition, Extra, Id, Kinds, LargePrint, Level, LineLargePrint,
            ListKinds, MarkBook, Pupils, Purpose, Questions, Range, Roster, Seed, Split, Topic,
            Variants, Versions,
        };
        const CONTENTS: [Setting; 4] = [Purpose, Questions, Kinds, Range];
        if settings.lists_kinds {
            let others = [
                Extra, Variants, Pupils, Versions, Roster, Split, Answers, MarkBook, Id,
                LargePrint, Duplex, Seed,
            ];
            let unused = [&CONTENTS[..], &BY_LINE, &others, &lists::names()].concat();
            self.add(&unused, phrase!["with ", ListKinds]);
        }
        if let Some(id) = &settings.id {
            let mut held = [&CONTENTS[..], &[Topic, Level, Edition]].concat();
            if !id.purpose().is_sealed() {
                held.push(Seed);
            }
            self.add(&held, phrase!["with ", Id, ", which holds it"]);
        }
        if !settings.kinds.is_empty() {
            self.add(&[Topic], phrase!["with ", Kinds]);
        }
        if !settings.has_numbers() {
            self.add(&[Range], "on a game for two, which has no numbers");
        }
        self.paper_without_pages();
        self.class(settings);
        if !self.format.is_paged() && self.format != Format::Html {
            self.add(&[Setting::Duplex], self.in_format());
            if self.format != Format::Markdown {
                self.add(&[LargePrint, LineLargePrint], self.in_format());
            }
        }
    }
}
