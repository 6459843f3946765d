//! `demo` and `play`, which stand for the documents of a built-in job file.

use std::path::Path;

use crate::base::error::{Error, Result};
use crate::base::setting::Setting;
use crate::request::job_file;
use crate::spec::Spec;
use crate::spec::command::Task;

/// The settings that go before those of the built-in file.
const HANDED_ON: [Setting; 8] = [
    Setting::Paper,
    Setting::Theme,
    Setting::Templates,
    Setting::Font,
    Setting::Title,
    Setting::Lang,
    Setting::Seed,
    Setting::Dpi,
];

/// Where the files go.
pub fn folder(spec: &Spec) -> Result<&Path> {
    if spec.common.format.is_some() {
        return Err(
            Error::input("this command writes a folder of files in several formats")
                .with_hint("leave the format out")
                .about(Setting::Format),
        );
    }
    let usual = if matches!(spec.task, Task::Play) {
        "site"
    } else {
        "out"
    };
    Ok(spec.common.output.as_deref().unwrap_or(Path::new(usual)))
}

/// None for any other command.
pub fn members(bundle: &Spec) -> Result<Vec<Spec>> {
    let jobs = match bundle.task {
        Task::Demo => include_str!("demo.toml"),
        Task::Play => include_str!("site.toml"),
        _ => return Ok(Vec::new()),
    };
    let folder = folder(bundle)?;
    let mut members = Vec::new();
    for (member, _) in job_file::read(jobs, Path::new("built-in job"))? {
        let mut given = member.given.clone();
        for setting in HANDED_ON {
            if let Some(values) = bundle.given.values(setting) {
                given.set(setting, values.to_vec());
            }
        }
        for setting in [Setting::Output, Setting::Answers] {
            if let Some([name]) = member.given.values(setting) {
                given.set(setting, vec![folder.join(name).into()]);
            }
        }
        given.share_all();
        members.push(Spec::new(member.command, given)?);
    }
    Ok(members)
}
