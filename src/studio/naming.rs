//! The names of a job's results.
//!
//! A form has no paths. Its `output` is a name without an extension, its `format` may be left to
//! the document, and each further file, such as `answers`, is a format alone: it is named after the first.

use std::path::Path;

use crate::base::error::{Error, Result};
use crate::base::named::Named;
use crate::base::setting::Setting;
use crate::base::wording::excerpt;
use crate::engine::series::implied_format;
use crate::input::text::printable;
use crate::request::entries::{VERSION, VERSION_KEY};
use crate::request::json::{self, JobObject};
use crate::spec::Spec;
use crate::spec::choices::Format;
use crate::spec::command::Command;
use crate::spec::files::FURTHER_FILES;

/// A document whose form names no format gets the first of these that it can take.
const USUAL_FORMATS: [Format; 3] = [Format::Pdf, Format::Png, Format::Text];
/// Some system or other allows none of these in a file's name.
const RESERVED: [char; 9] = ['/', '\\', ':', '*', '?', '"', '<', '>', '|'];

/// Runs the spec that a form stands for.
pub fn run_named<T>(job: &JobObject, run: impl Fn(&Spec) -> Result<T>) -> Result<(Spec, T)> {
    // The page always means the latest version, whatever its seed or templates.
    let mut job = job.clone();
    job.insert(VERSION_KEY.to_owned(), Some(VERSION.into()));
    let unnamed = json::from_object(job)?;
    let attempt = |format| {
        let spec = named(&unnamed, format)?;
        run(&spec).map(|made| (spec, made))
    };
    if let Some(format) = unnamed.common.format {
        return attempt(format);
    }
    let is_unsuitable = |error: &Error| error.diagnostic().concerns() == Some(Setting::Output);
    let mut outcome = attempt(USUAL_FORMATS[0]);
    for &format in &USUAL_FORMATS[1..] {
        if outcome.as_ref().is_err_and(is_unsuitable) {
            outcome = attempt(format);
        }
    }
    outcome
}

/// The name of a job's results, without any extension.
pub fn stem(spec: &Spec) -> Result<String> {
    let usual = match spec.command {
        // Its results must not be taken for the mark book.
        Command::Mark => "report".to_owned(),
        command => command.to_string(),
    };
    let Some(name) = &spec.common.output else {
        return Ok(usual);
    };
    let name = printable(&name.to_string_lossy()).map_err(|error| error.about(Setting::Output))?;
    let name = name.replace(RESERVED, "-");
    let name = name.trim_matches(['.', ' ']);
    let name = match implied_format(name.as_ref()) {
        Some(_) => name.rsplit_once('.').map_or(name, |(stem, _)| stem),
        None => name,
    };
    Ok(match name {
        "" | "-" => usual,
        _ => name.to_owned(),
    })
}

fn named(unnamed: &Spec, format: Format) -> Result<Spec> {
    let (stem, mut given) = (stem(unnamed)?, unnamed.given.clone());
    let output = if unnamed.command.writes_folder() {
        stem.clone()
    } else {
        format!("{stem}.{format}")
    };
    given.set_one(Setting::Output, output);
    for (setting, suffix) in FURTHER_FILES {
        if let Some([name]) = unnamed.given.values(setting) {
            let name = name.to_string_lossy();
            let own = Format::named(&name).ok_or_else(|| {
                Error::input(format!("\"{}\" is not a format", excerpt(&name))).about(setting)
            })?;
            // Backs can only have the format of their fronts.
            let format = if setting == Setting::Backs {
                format
            } else {
                own
            };
            given.set_one(setting, format!("{stem}-{suffix}.{format}"));
        }
    }
    Spec::new(unnamed.command, given)
}

/// The form that stands for a spec from a job file. The folders of its results are dropped.
pub fn unnamed(spec: &Spec) -> JobObject {
    let mut job = json::to_object(spec);
    let mut set = |setting: Setting, value: Option<String>| {
        job.insert(setting.to_string(), value.map(Into::into));
    };
    let output = spec.common.output.as_deref();
    let format = spec.common.format.or(output.and_then(implied_format));
    let name = output.and_then(Path::file_stem).filter(|&name| name != "-");
    set(Setting::Output, name.map(|name| name.display().to_string()));
    set(Setting::Format, format.map(|format| format.to_string()));
    for (setting, _) in FURTHER_FILES {
        if let Some([path]) = spec.given.values(setting) {
            let format = implied_format(path.as_ref());
            set(setting, format.map(|format| format.to_string()));
        }
    }
    job
}
