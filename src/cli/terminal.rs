//! Messages and progress on standard error.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use anstyle::AnsiColor;
use indicatif::{ProgressBar, ProgressStyle};

use crate::base::diagnostic::{Diagnostic, Severity};
use crate::base::error::Error;
use crate::engine::output::{Delivery, File};
use crate::host::Host;
use crate::host::disk::Disk;

/// Shorter work shows no progress.
const PATIENCE: Duration = Duration::from_secs(1);

/// The disk, with a progress bar.
pub struct Terminal {
    disk: Disk,
    quiet: bool,
    started: Instant,
    bar: OnceLock<ProgressBar>,
}

/// A closed standard error is no reason to fail.
pub fn say(line: std::fmt::Arguments) {
    let _ = writeln!(anstream::stderr(), "{line}");
}

/// anstream leaves the colour out where `NO_COLOR` is set or no terminal is listening.
fn label(word: &str, colour: AnsiColor) -> String {
    let style = colour.on_default().bold();
    format!("{style}{word}:{style:#}")
}

pub fn report(error: &Error) {
    say(format_args!("{} {error}", label("error", AnsiColor::Red)));
    error.warnings().iter().for_each(warn_with_hint);
}

fn warn_with_hint(warning: &Diagnostic) {
    warn(warning.message());
    if let Some(hint) = warning.hint() {
        say(format_args!("hint: {hint}"));
    }
}

pub fn warn(warning: &str) {
    let label = label("warning", AnsiColor::Yellow);
    say(format_args!("{label} {warning}"));
}

impl Terminal {
    pub fn new(quiet: bool) -> Self {
        Self {
            disk: Disk::default(),
            quiet,
            started: Instant::now(),
            bar: OnceLock::new(),
        }
    }

    pub fn clear_progress(&self) {
        if let Some(bar) = self.bar.get() {
            bar.finish_and_clear();
        }
    }

    pub fn tell_notes(&self, delivery: &Delivery) {
        self.clear_progress();
        if !self.quiet {
            for note in delivery.messages(Severity::Note) {
                say(format_args!("{note}"));
            }
        }
    }

    /// The warnings come last, where they are seen.
    pub fn tell(&self, delivery: &Delivery) {
        self.tell_notes(delivery);
        for said in &delivery.diagnostics {
            if said.severity() == Severity::Warning {
                warn_with_hint(said);
            }
        }
    }

    pub fn tell_written(&self, files: &[File]) {
        self.clear_progress();
        if self.quiet {
            return;
        }
        for file in files {
            match (file.path().map(Path::display), file.remark) {
                (Some(path), Some(remark)) => say(format_args!("wrote {path} ({remark})")),
                (Some(path), None) => say(format_args!("wrote {path}")),
                (None, _) => {}
            }
        }
    }
}

impl Host for Terminal {
    fn read(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        self.disk.read(path, limit)
    }

    fn list(&self, folder: &Path, limit: usize) -> io::Result<Vec<PathBuf>> {
        self.disk.list(folder, limit)
    }

    fn font_for(&self, character: char) -> Option<(PathBuf, u32)> {
        self.disk.font_for(character)
    }

    fn font_for_word(&self, word: &str, weight: u16, language: &str) -> Option<(PathBuf, u32)> {
        self.disk.font_for_word(word, weight, language)
    }

    fn languages(&self) -> Vec<String> {
        self.disk.languages()
    }

    fn locale(&self) -> Option<String> {
        self.disk.locale()
    }

    fn fresh_seed(&self) -> String {
        self.disk.fresh_seed()
    }

    /// indicatif draws nothing unless standard error is a terminal.
    fn progress(&self, work: &str, done: usize, total: usize) {
        if self.quiet || self.started.elapsed() < PATIENCE {
            return;
        }
        let style = || {
            ProgressStyle::with_template("{msg} {wide_bar} {percent}%, {eta} left")
                .unwrap_or_else(|_| ProgressStyle::default_bar())
        };
        let bar = self
            .bar
            .get_or_init(|| ProgressBar::no_length().with_style(style()));
        if bar.is_finished() {
            bar.reset();
        }
        bar.set_length(total as u64);
        bar.set_position(done as u64);
        bar.set_message(work.to_owned());
    }
}
