//! `flipdeck check`.

use serde_json::json;

use crate::base::error::Result;
use crate::base::limits;
use crate::document::studio::Studio;
use crate::document::target::Target;
use crate::input::card_list;
use crate::job::request::CheckOptions;
use crate::job::values::Format;
use crate::puzzle::mystery::check::identify;
use crate::run::Run;

pub fn check(options: &CheckOptions, run: &mut Run) -> Result<()> {
    let target = Target::main(run, "check", &[Format::Text, Format::Json])?;
    let path = run.locate(&options.file);
    let bytes = run.read(&path, limits::LIST_BYTES)?;
    let typed = run.output.keep(card_list::read(&bytes, &path)?);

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
