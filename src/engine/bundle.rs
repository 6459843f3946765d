//! `demo` and `play`, which stand for the documents of a built-in job file.

use std::path::Path;

use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, Result};
use crate::base::phrase::phrase;
use crate::base::setting::Setting;
use crate::puzzle::question::Edition;
use crate::request::job_file;
use crate::spec::Spec;
use crate::spec::command::Task;
use crate::spec::files::FURTHER_FILES;

/// The settings that go before those of the built-in file.
const HANDED_ON: [Setting; 11] = [
    Setting::Paper,
    Setting::Theme,
    Setting::Templates,
    Setting::Font,
    Setting::FallbackFont,
    Setting::Title,
    Setting::Lang,
    Setting::Seed,
    Setting::Dpi,
    Setting::NoTags,
    Setting::Archive,
];

/// For the samples that A5 does not hold as they are: the file, and what makes it smaller.
const ON_SMALL_PAPER: [(&str, Setting, &str); 1] =
    [("cards-festive-box.pdf", Setting::Size, "mini")];

/// Where the files go, for `lesson` too.
pub fn folder(spec: &Spec) -> Result<&Path> {
    if spec.common.format.is_some() {
        return Err(
            Error::input("this command writes a folder of files in several formats")
                .with_hint("leave the format out")
                .about(Setting::Format),
        );
    }
    let usual = match spec.task {
        Task::Play(_) => "site",
        Task::Lesson(_) => "lesson",
        _ => "out",
    };
    Ok(spec.common.output.as_deref().unwrap_or(Path::new(usual)))
}

/// None for any other command. `edition` is that of the worksheets among them.
pub fn members(bundle: &Spec, edition: Option<Edition>) -> Result<Vec<Spec>> {
    let jobs = match bundle.task {
        Task::Demo(_) => include_str!("demo/documents.toml"),
        Task::Play(_) => include_str!("site.toml"),
        _ => return Ok(Vec::new()),
    };
    let folder = folder(bundle)?;
    let mut members = Vec::new();
    for (member, _) in job_file::read(jobs, Path::new("built-in job"))? {
        let mut given = member.given.clone();
        for setting in HANDED_ON {
            if is_kept_back(setting, bundle, &member) {
                continue;
            }
            if let Some(values) = bundle.given.values(setting) {
                given.set(setting, values.to_vec());
            }
        }
        let further = FURTHER_FILES.map(|(setting, _)| setting);
        for setting in further.into_iter().chain([Setting::Output]) {
            if let Some([name]) = member.given.values(setting) {
                given.set(setting, vec![folder.join(name).into()]);
            }
        }
        if let Some(edition) = edition.filter(|_| given.has(Setting::Edition)) {
            given.set(Setting::Edition, vec![edition.to_string().into()]);
        }
        given.share_all();
        members.push(Spec::new(member.command, given)?);
    }
    Ok(members)
}

fn is_kept_back(setting: Setting, bundle: &Spec, member: &Spec) -> bool {
    match setting {
        // It names the site, and would leave no PDF saying what it is.
        Setting::Title => matches!(bundle.task, Task::Play(_)),
        // A column is as narrow on any paper.
        Setting::Paper => member.given.has(Setting::Paper),
        _ => false,
    }
}

/// Whether a member was refused for want of room on the paper. Its sizes and counts are built in,
/// so nothing else can be wrong with them.
pub fn lacks_room(error: &Error) -> bool {
    use Setting::{Box, Cards, Paper, Size};
    let diagnostic = error.diagnostic();
    diagnostic.file().is_none() && matches!(diagnostic.concerns(), Some(Box | Cards | Paper | Size))
}

/// A member in a form that takes less room, with a note that says so.
pub fn smaller(member: &Spec) -> Option<(Spec, Diagnostic)> {
    let output = member.common.output.as_deref()?;
    let (_, setting, value) = ON_SMALL_PAPER
        .into_iter()
        .find(|(name, ..)| output.ends_with(name))?;
    let mut given = member.given.clone();
    given.set(setting, vec![value.into()]);
    let file = output.display().to_string();
    let note = phrase![
        file,
        " is made with ",
        setting.set_to(value),
        ", to fit the paper"
    ];
    let smaller = Spec::new(member.command, given).ok()?;
    Some((smaller, Diagnostic::note(note).about(Setting::Paper)))
}

/// The member's own hint would name settings that a command for a whole folder does not have.
pub fn explain_lack_of_room(error: Error, bundle: &Spec) -> Error {
    if !lacks_room(&error) {
        return error;
    }
    let refusal = Error::input(error.message()).after(error.warnings().to_vec());
    match bundle.common.paper {
        Some(_) => refusal
            .with_hint(phrase!["use ", Setting::Paper.set_to("a4")])
            .about(Setting::Paper),
        // The usual papers hold every member, unless the user's templates leave it no room.
        None => refusal.about(Setting::Templates),
    }
}
