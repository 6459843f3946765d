//! Where the stages meet: a job and a puzzle make a view, a template shows it, an exporter writes it.

mod calibrate;
mod cards;
mod playing_cards;
mod print;
mod prose;
mod site;
mod solve;
mod studio;
mod target;
mod trace;
mod worksheet;

use std::path::{Path, PathBuf};

use kurbo::Rect;
use serde_json::{Value as Json, json};

use crate::base::error::{Error, Result};
use crate::base::length::thousandths;
use crate::base::limits::Limit;
use crate::base::setting::Setting;
use crate::base::wording::counted;
use crate::job::parse_jobs;
use crate::job::request::Request;
use crate::puzzle::row::{Letters, Row};
use crate::run::Run;

pub fn make(run: &mut Run) -> Result<()> {
    match &run.job.request {
        Request::Demo(_) => {
            let folder = output_folder(run, "out")?;
            make_nested(run, include_str!("demo.toml"), &folder)
        }
        Request::Cards(options) => cards::make(&options.own, run),
        Request::Reveal(options) => cards::reveal(&options.own, run),
        Request::Check(options) => cards::check(&options.own, run),
        Request::Calibrate(options) => calibrate::make(&options.own, run),
        Request::Trace(options) => trace::make(&options.own, run),
        Request::Solve(options) => solve::make(&options.own, run),
        Request::Worksheet(options) => worksheet::make(&options.own, run),
        Request::Play(_) => site::make(run),
    }
}

fn output_folder(run: &Run, usual: &str) -> Result<PathBuf> {
    if run.common.format.is_some() {
        return Err(
            Error::input("this command writes a folder of files in several formats")
                .with_hint("leave the format out")
                .about(Setting::Format),
        );
    }
    Ok(run.locate(run.common.output.as_deref().unwrap_or(Path::new(usual))))
}

/// Runs a built-in job file with this job's look, and puts its files in a folder.
fn make_nested(run: &mut Run, jobs: &str, folder: &Path) -> Result<()> {
    let jobs = parse_jobs(
        jobs,
        Path::new("built-in job"),
        &run.job.base,
        Some(run.job),
    )?;
    for (done, job) in jobs.iter().enumerate() {
        run.host.progress("making documents", done, jobs.len());
        let mut output = job.run_on(run.host.clone())?;
        for path in output
            .files
            .iter_mut()
            .filter_map(|file| file.path.as_mut())
        {
            *path = folder.join(path.strip_prefix(&run.job.base).unwrap_or(path));
        }
        output.notes.clear();
        run.output.absorb(output);
    }
    Ok(())
}

/// The row that `--start` and `--cards` ask for.
fn start_row(
    start: Option<&str>,
    cards: Option<usize>,
    usual: usize,
    letters: Letters,
    limit: Limit,
) -> Result<Row> {
    let Some(start) = start else {
        let cards = cards.unwrap_or(usual);
        return limit
            .check(cards)
            .map(|()| Row::all_set(cards))
            .map_err(|error| error.about(Setting::Cards));
    };
    let row = Row::parse(start, letters)
        .and_then(|row| limit.check(row.len()).map(|()| row))
        .map_err(|error| error.about(Setting::Start))?;
    match cards {
        Some(cards) if cards != row.len() => {
            let message = format!(
                "{} were asked for, but the start has {}",
                counted(cards, "card"),
                row.len()
            );
            Err(Error::input(message)
                .with_hint("give only one of --cards and --start")
                .about(Setting::Cards))
        }
        _ => Ok(row),
    }
}

/// A box as templates see it.
fn rect_view(rect: Rect) -> Json {
    let (middle, round) = (rect.center(), thousandths);
    json!({
        "x": round(rect.x0), "y": round(rect.y0), "width": round(rect.width()), "height": round(rect.height()),
        "right": round(rect.x1), "bottom": round(rect.y1), "cx": round(middle.x), "cy": round(middle.y),
    })
}

/// The fields of both objects; the second's go before the first's.
fn merged(mut view: Json, more: Json) -> Json {
    if let (Some(fields), Json::Object(more)) = (view.as_object_mut(), more) {
        fields.extend(more);
    }
    view
}
