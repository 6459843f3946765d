//! `mark`.

use std::path::Path;
use std::sync::Arc;

use super::edition::bare;
use super::roster::local_options;
use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::phrase::phrase;
use crate::base::setting::Setting;
use crate::base::wording::counted;
use crate::document::composer::Composer;
use crate::document::marks::{Feedback, MarkReport, Slips, follow_up};
use crate::document::worksheet::{Key, Worksheets};
use crate::engine::resolver::{Resolved, Resolver};
use crate::engine::target::Target;
use crate::input::mark_book::{self, MarkedClass};
use crate::puzzle::question::SheetId;
use crate::spec::marking::MarkSettings;

pub fn mark(settings: &MarkSettings, resolver: &mut Resolver) -> Result<Resolved> {
    let target = resolver.target("report", &MarkReport::FORMATS)?;
    let beside = |setting, path: Option<&Path>, formats| {
        let target = |path| Target::beside(setting, path, resolver.folder, formats);
        path.map(target).transpose()
    };
    let slips = beside(
        Setting::Slips,
        settings.slips.as_deref(),
        &Slips::FORMATS[..],
    )?;
    let sheets = beside(
        Setting::FollowUp,
        settings.follow_up.as_deref(),
        &Worksheets::FORMATS,
    )?;
    let key = beside(Setting::Answers, settings.answers.as_deref(), &Key::FORMATS)?;
    let key = sheets
        .as_ref()
        .map(|sheets| key.unwrap_or_else(|| sheets.with_suffix("-key")));

    let mut composer = resolver.composer()?;
    let (path, bytes) = resolver.read_setting(Setting::File, &settings.file, limits::LIST_BYTES)?;
    let class = mark_book::read(&bytes, &path, &local_options(&settings.list, resolver));
    let class = class.map_err(|error| error.about(Setting::File))?;
    let mut class = resolver.report.keep(class.about(Setting::File));
    take_seeds(&mut class, resolver)?;
    composer.title = composer.title.or(class.title.take());
    let further = [&slips, &sheets, &key];
    let is_drawn =
        (further.into_iter().flatten().chain([&target])).any(|target| target.format.is_paged());
    check_pupils(&class, &path, is_drawn, &composer)?;
    let is_for_pupils = slips.is_some() || sheets.is_some();
    resolver.report.push(summary(&class, &path, is_for_pupils)?);

    let (class, language) = (Arc::new(class), composer.language);
    let mut resolved = Resolved::new(composer).with(target, MarkReport(class.clone()));
    if !is_for_pupils {
        return Ok(resolved);
    }
    resolver.report.extend(warning_of_lost_seed(&class));
    let feedback = Arc::new(Feedback::new(class, language, settings.large_print));
    if let Some(target) = slips {
        resolved = resolved.with(target.remarked("the slips"), Slips(feedback.clone()));
    }
    if let Some((target, key)) = sheets.zip(key) {
        let class = Arc::new(
            resolver
                .report
                .keep(follow_up(&feedback).about(Setting::FollowUp)),
        );
        let sheets = Worksheets {
            class: class.clone(),
            wanted: 0..class.sheets.len(),
            duplex: settings.duplex,
        };
        resolved = (resolved.with(target, sheets)).with(key.remarked("the answer key"), Key(class));
    }
    Ok(resolved)
}

/// Leaves each homework or test only a seed that is its own: its row's, or else the job's.
fn take_seeds(class: &mut MarkedClass, resolver: &Resolver) -> Result<()> {
    let typed = resolver.spec.common.seed.as_deref().map(bare);
    for pupil in &mut class.pupils {
        let own = pupil.seed.take();
        let SheetId::Second(id) = &pupil.id else {
            continue;
        };
        if !pupil.id.purpose().is_sealed() {
            continue;
        }
        let mut seeds = own.as_deref().map(bare).into_iter().chain(typed);
        let fitting = seeds.find(|&seed| id.deal(Some(seed)).is_some());
        if fitting.is_none() && typed.is_some() {
            let message = format!("this is not the seed of the sheet {}", pupil.id);
            return Err(Error::input(message)
                .with_hint(phrase!["leave ", Setting::Seed, " out"])
                .about(Setting::Seed));
        }
        pupil.seed = fitting.map(str::to_owned);
    }
    Ok(())
}

fn warning_of_lost_seed(class: &MarkedClass) -> Option<Diagnostic> {
    let mut pupils = class.pupils.iter();
    let lost = pupils.find(|pupil| pupil.id.purpose().is_sealed() && pupil.seed.is_none())?;
    let message = phrase![
        format!(
            "line {} lacks its sheet's seed, so pupils may be shown that sheet's questions; give ",
            lost.line
        ),
        Setting::Seed
    ];
    Some(Diagnostic::warning(message).about(Setting::Seed))
}

fn check_pupils(
    class: &MarkedClass,
    path: &Path,
    is_drawn: bool,
    composer: &Composer,
) -> Result<()> {
    for pupil in &class.pupils {
        let at_row = |error: Error| error.at_line(path, pupil.line).about(Setting::File);
        if let Some(language) = pupil.language {
            composer.templates.words().check(language).map_err(at_row)?;
        }
        if is_drawn {
            composer.check_drawable(&pupil.name).map_err(at_row)?;
        }
    }
    Ok(())
}

/// A book without marks has a report, in which everybody is absent, and nothing to give to pupils.
fn summary(class: &MarkedClass, path: &Path, is_for_pupils: bool) -> Result<Diagnostic> {
    let present = class.present().count();
    let said = if present > 0 {
        let message = format!(
            "read the marks of {}; absent: {}",
            counted(present, "pupil"),
            class.pupils.len() - present
        );
        Diagnostic::note(message)
    } else if is_for_pupils {
        let error = Error::input("there are no marks in this mark book yet");
        let error = error.with_hint("type them in, and save it");
        return Err(error.in_file(path).about(Setting::File));
    } else {
        Diagnostic::warning("there are no marks in this mark book yet")
    };
    Ok(said.about(Setting::File).in_file(path))
}
