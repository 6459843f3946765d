//! Warnings about messages of the user's that nothing will ever print.

use std::cell::LazyCell;
use std::collections::BTreeSet;

use super::lookup::{TemplateFolder, built_in_files};
use super::message_file::{MESSAGE_EXTENSION, MessageFile, message_names};
use crate::base::diagnostic::Diagnostic;
use crate::base::error::Result;
use crate::base::language::Language;
use crate::base::lines::LineIndex;
use crate::base::report::Report;
use crate::base::setting::Setting;
use crate::base::wording::{counted, excerpt, nearest};

/// Of one file's unknown messages, so many are named and the rest are counted.
const MOST_NAMED: usize = 10;
const QUOTES: [char; 3] = ['"', '\'', '`'];

pub fn unused_words(folder: &TemplateFolder) -> Result<Report> {
    let mut report = Report::default();
    let files = MessageFile::all_in(folder)?;
    if files.is_empty() {
        return Ok(report);
    }
    let mut known = BTreeSet::new();
    for file in MessageFile::built_in(Language::ENGLISH) {
        known.extend(message_names(&file.parse()?).map(str::to_owned));
    }
    // This reads every template, and most folders have no unknown message.
    let calls = LazyCell::new(|| OwnCalls::of(folder, &files));
    let is_used = |name: &str| known.contains(name) || calls.reach(name);
    for file in &files {
        let warnings = match file.language {
            Some(_) => unknown_messages(file, &known, &is_used),
            None => vec![misplaced(file)],
        };
        report.extend(
            warnings
                .into_iter()
                .map(|said| said.about(Setting::Templates)),
        );
    }
    Ok(report)
}

fn misplaced(file: &MessageFile) -> Diagnostic {
    Diagnostic::warning(format!(
        "{} is not read: messages go in a folder that has a language's tag, such as locales/en \
         or locales/pt-BR",
        file.place.display()
    ))
    .in_file(&file.place)
}

fn unknown_messages(
    file: &MessageFile,
    known: &BTreeSet<String>,
    is_used: &dyn Fn(&str) -> bool,
) -> Vec<Diagnostic> {
    // A file that cannot be parsed is an error once its language is used.
    let Ok(resource) = file.parse() else {
        return Vec::new();
    };
    let (source, path) = (resource.source(), file.place.display());
    let lines = LineIndex::of(source);
    let mut unknown = message_names(&resource).filter(|name| !is_used(name));
    let mut warnings = Vec::new();
    for name in unknown.by_ref().take(MOST_NAMED) {
        let line = lines.at(name.as_ptr().addr() - source.as_ptr().addr());
        let meant = nearest(name, known.iter().map(String::as_str)).unwrap_or_default();
        let message = format!(
            "{path}, line {line}: there is no message \"{}\" to replace; the nearest is \"{meant}\"",
            excerpt(name)
        );
        warnings.push(Diagnostic::warning(message).at_line(&file.place, line));
    }
    let more = unknown.count();
    if more > 0 {
        let message = format!("{path} has {} like that", counted(more, "more message"));
        warnings.push(Diagnostic::warning(message).in_file(&file.place));
    }
    warnings
}

/// How the user's own templates and messages may ask for messages that are not built in.
struct OwnCalls {
    /// Quoted in a template, or in braces in another message.
    names: BTreeSet<String>,
    /// Quoted beginnings and endings, as in `("club-" ~ scheme) | t`.
    parts: BTreeSet<String>,
}

impl OwnCalls {
    fn of(folder: &TemplateFolder, messages: &[MessageFile]) -> Self {
        let is_template = |name: &str| !name.to_ascii_lowercase().ends_with(MESSAGE_EXTENSION);
        let mut names = BTreeSet::new();
        for (_, bytes) in folder.files.iter().filter(|(name, _)| is_template(name)) {
            names.extend(quoted_names(bytes));
        }
        let is_part = |name: &&String| name.starts_with('-') || name.ends_with('-');
        let mut parts: BTreeSet<String> = names.iter().filter(is_part).cloned().collect();
        // A copy of a built-in template asks for built-in messages alone.
        let built_ins = built_in_files().values();
        for part in built_ins.flat_map(|file| quoted_names(file.bytes())) {
            parts.remove(&part);
        }
        parts.remove("-");
        for file in messages {
            let inside_braces = file.text.split('{').skip(1);
            names.extend(inside_braces.map(|rest| leading_name(rest.trim_start()).to_owned()));
        }
        Self { names, parts }
    }

    fn reach(&self, name: &str) -> bool {
        let is_made_there =
            |(dash, _)| self.parts.contains(&name[..=dash]) || self.parts.contains(&name[dash..]);
        self.names.contains(name) || name.match_indices('-').any(is_made_there)
    }
}

fn quoted_names(template: &[u8]) -> impl Iterator<Item = String> {
    let text = std::str::from_utf8(template).unwrap_or_default();
    let is_name = |part: &&str| !part.is_empty() && leading_name(part) == *part;
    text.split(QUOTES).filter(is_name).map(str::to_owned)
}

fn leading_name(text: &str) -> &str {
    let is_outside = |next: char| !next.is_ascii_alphanumeric() && next != '-' && next != '_';
    text.split(is_outside).next().unwrap_or_default()
}
