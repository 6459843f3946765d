//! The idle settings that have been found, and the reasons that hold for any command.

use crate::base::diagnostic::Diagnostic;
use crate::base::phrase::{Phrase, phrase};
use crate::base::report::Report;
use crate::base::setting::Setting;
use crate::spec::Spec;
use crate::spec::choices::Format;

pub const NO_CHANCE: &str = "here, where nothing is left to chance";

pub struct IdleSettings<'a> {
    pub spec: &'a Spec,
    pub format: Format,
    pub formats: &'a [Format],
    pub is_bare_markdown: bool,
    pub found: Vec<Setting>,
    pub warnings: Report,
}

impl IdleSettings<'_> {
    /// Each setting is warned of once, for the first reason that is found.
    pub fn add(&mut self, settings: &[Setting], why: impl Into<Phrase>) {
        let why = why.into();
        for &setting in settings {
            if self.found.contains(&setting) {
                continue;
            }
            self.found.push(setting);
            if self.spec.given.is_asked_for(setting) {
                let message = phrase![setting, " has no effect ", why.clone()];
                self.warnings
                    .push(Diagnostic::warning(message).about(setting));
            }
        }
    }

    /// The same for settings that the built-in templates do not show, and a user's might.
    pub fn add_unless_templates(&mut self, settings: &[Setting], why: impl Into<Phrase>) {
        if self.spec.common.templates.is_none() {
            self.add(settings, why);
        }
    }

    pub fn in_format(&self) -> String {
        format!("in {}", self.format)
    }

    pub fn by_formats(&mut self) {
        let any = |test: fn(Format) -> bool| self.formats.iter().copied().any(test);
        let has_png = any(|format| format == Format::Png);
        let has_pdf = any(|format| format == Format::Pdf);
        // The figures of Markdown and HTML are drawn like those on paper.
        let is_drawn =
            any(|format| format.is_paged() || matches!(format, Format::Markdown | Format::Html));
        if !has_png {
            self.add(&[Setting::Dpi], self.in_format());
        }
        if !has_pdf {
            self.add(&[Setting::NoTags, Setting::Archive], self.in_format());
        }
        if !is_drawn {
            self.add(&[Setting::Paper, Setting::Font], self.in_format());
            self.add_unless_templates(&[Setting::Theme], self.in_format());
        } else if self.is_bare_markdown {
            let looks = [
                Setting::Paper,
                Setting::Font,
                Setting::Theme,
                Setting::LargePrint,
            ];
            self.add_unless_templates(&looks, "in md on standard output, which has no pictures");
        }
    }

    /// `reveal` and `check` print no title, and their JSON has no words.
    pub fn bare_answer(&mut self) {
        self.add(&[Setting::Title, Setting::Seed], "on this command");
        if self.format == Format::Json {
            self.add(
                &[Setting::Lang, Setting::Theme, Setting::Templates],
                self.in_format(),
            );
        }
    }

    /// For documents whose figures have one size on any paper.
    pub fn paper_without_pages(&mut self) {
        if !self.formats.iter().any(|format| format.is_paged()) {
            self.add(&[Setting::Paper], self.in_format());
        }
    }

    /// The games' tables hold numbers alone.
    pub fn bare_table(&mut self) {
        if self.format.is_table() {
            self.add(
                &[Setting::Lang, Setting::Theme, Setting::Templates],
                self.in_format(),
            );
        }
    }
}
