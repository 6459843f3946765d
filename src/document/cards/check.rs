//! `flipdeck check`.

use serde_json::json;

use crate::document::studio::Studio;
use crate::document::target::Target;
use crate::error::Result;
use crate::input::{card_list, text};
use crate::job::request::CheckOptions;
use crate::job::values::Format;
use crate::limits;
use crate::puzzle::mystery::check::{TypedCard, identify};
use crate::run::Run;

pub fn check(options: &CheckOptions, run: &mut Run) -> Result<()> {
    let target = Target::main(run, "check", &[Format::Text, Format::Json])?;
    let path = run.locate(&options.file);
    let bytes = run.read(&path, limits::LIST_BYTES)?;
    let lines = card_list::read(
        &text::decode(&bytes, &path, &mut run.output)?,
        &path,
        &mut run.output,
    )?;
    let typed: Vec<TypedCard> = lines
        .into_iter()
        .map(|(line, entries)| TypedCard { line, entries })
        .collect();

    let finding = identify(&typed);
    let faults = finding.as_ref().map_or(&[][..], |finding| &finding.faults);
    run.output.found_faults = finding.is_none() || !faults.is_empty();
    let view = json!({
        "scheme": finding.as_ref().map(|finding| finding.set.scheme), "max": finding.as_ref().map(|finding| finding.set.max),
        "cards": typed.len(), "works": !run.output.found_faults, "faults": faults,
    });
    let files = match target.format {
        Format::Json => target.json(&view),
        _ => target.text(Studio::new(run)?.render("cards/check.txt", &view)?),
    };
    run.output.files.extend(files);
    Ok(())
}
