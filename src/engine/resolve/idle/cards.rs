//! The idle settings of card sets, and of all that is printed as cards.

use super::found::IdleSettings;
use crate::base::phrase::{Phrase, phrase};
use crate::base::setting::Setting;
use crate::puzzle::mystery::Scheme;
use crate::spec::brand::{BrandSettings, LogoPlace};
use crate::spec::cards::{CardsSettings, ItemSource, RevealSettings, SetSettings};
use crate::spec::choices::{Format, SheetLayout};
use crate::spec::lists;
use crate::spec::printing::PrintSettings;

impl IdleSettings<'_> {
    fn item_list(&mut self, set: &SetSettings, why: Phrase) {
        if !matches!(set.items, Some(ItemSource::File(_))) {
            self.add(&lists::names(), why);
        }
        self.add(
            &[Setting::KeepLines, Setting::OmitLines],
            "on a list of items",
        );
    }

    /// `has_prose` says that a document beside the cards is set on the paper.
    pub(super) fn printing(&mut self, print: &PrintSettings, has_backs: bool, has_prose: bool) {
        let is_folded = print.layout.is_some_and(SheetLayout::is_folded);
        let has_backs = has_backs || print.backs.is_some() || print.needs_backs();
        if print.duplex.is_none() && (!has_backs || is_folded) {
            self.add(&[Setting::BackOffset], phrase!["without ", Setting::Duplex]);
        }
        if print.is_for_shop() {
            let why = "where each face is a page of its own";
            self.add(&[Setting::Offset], why);
            if !has_prose {
                self.add(&[Setting::Paper], why);
            }
        }
        if !matches!(print.layout, Some(SheetLayout::Perforated(_))) {
            self.add(
                &[Setting::Skip],
                phrase!["without a perforated ", Setting::Layout],
            );
        }
        if !print.has_box {
            self.add(&[Setting::Thickness], phrase!["without ", Setting::Box]);
        }
        if print.logo.file.is_none() {
            self.add(
                &[Setting::LogoSize, Setting::LogoPlace],
                phrase!["without ", Setting::Logo],
            );
        } else if print.logo.place == Some(LogoPlace::Back) {
            self.add(
                &[Setting::LogoSize],
                phrase!["with this ", Setting::LogoPlace],
            );
        }
        if print.copies == 1 && print.roster.is_none() {
            self.add(
                &[Setting::NoSetMark],
                phrase!["without ", Setting::Copies, " or ", Setting::Roster],
            );
        }
    }

    pub(super) fn cards(&mut self, settings: &CardsSettings) {
        let CardsSettings {
            set,
            print,
            is_covert,
            ..
        } = settings;
        if self.format.is_paged() {
            self.printing(print, *is_covert, *is_covert || settings.answers.is_some());
        } else {
            let mut settings = [&PrintSettings::names()[..], &BrandSettings::NAMES].concat();
            settings.retain(|&setting| {
                setting != Setting::NoInstructions || self.format == Format::Json
            });
            self.add(&settings, self.in_format());
            if self.formats.len() == 1 {
                self.add_unless_templates(&[Setting::Paper, Setting::Font], self.in_format());
                if self.format == Format::Markdown {
                    self.add_unless_templates(&[Setting::Theme], self.in_format());
                }
            }
        }
        if print.roster.is_none() || !self.format.is_paged() {
            self.item_list(
                set,
                phrase![
                    "without ",
                    Setting::Roster,
                    " or a file of ",
                    Setting::Items
                ],
            );
        }
        if *is_covert {
            self.add(&[Setting::Shuffle], phrase!["with ", Setting::Covert]);
            return;
        }
        self.add(&[Setting::Leaflet], phrase!["without ", Setting::Covert]);
        if !set.shuffle {
            self.add(&[Setting::Seed], phrase!["without ", Setting::Shuffle]);
        }
    }

    pub(super) fn reveal(&mut self, RevealSettings { set, .. }: &RevealSettings) {
        self.add(
            &[Setting::Shuffle, Setting::Pad],
            "on which cards show a number",
        );
        self.item_list(set, phrase!["without a file of ", Setting::Items]);
        self.bare_answer();
        if set.scheme != Scheme::Lie {
            self.add_unless_templates(&[Setting::Lang], "on a sum");
        }
    }
}
