//! A trace of any length as text, CSV or JSON, written move by move.

use std::sync::Arc;

use serde_json::json;

use super::{step_view, summary};
use crate::base::error::Result;
use crate::document::merged;
use crate::document::studio::Studio;
use crate::document::target::{Target, write_json_list};
use crate::export::csv;
use crate::host::Host;
use crate::job::values::Format;
use crate::output::File;
use crate::puzzle::flip::{Game, Step};
use crate::puzzle::row::DIGITS;

/// How many moves are written between two reports of progress.
const PROGRESS_STEP: usize = 4096;

struct Written {
    game: Game,
    /// None when the trace goes to standard output, where a progress bar would run through it.
    host: Option<Arc<dyn Host>>,
}

impl Written {
    fn steps(&self) -> impl Iterator<Item = (usize, Step)> + '_ {
        (1..).zip(self.game.steps()).inspect(|(number, _)| {
            if let Some(host) = self.host.as_ref().filter(|_| number % PROGRESS_STEP == 0) {
                host.progress("writing moves", *number, self.game.moves().len());
            }
        })
    }
}

pub fn files(
    game: Game,
    studio: Studio,
    target: &Target,
    host: &Arc<dyn Host>,
) -> Result<Vec<File>> {
    let head = merged(
        json!({ "title": studio.title_or("flip-title")? }),
        summary(&game),
    );
    let written = Written {
        game,
        host: target.path.is_some().then(|| host.clone()),
    };
    Ok(match target.format {
        Format::Json => target.stream(move |sink| {
            write_json_list(
                &head,
                "steps",
                written
                    .steps()
                    .map(|(number, step)| step_view(number, &step)),
                sink,
            )
        }),
        Format::Csv => target.stream(move |sink| {
            let start = &written.game.start;
            let start = vec![
                "0".into(),
                String::new(),
                start.spell(DIGITS),
                start.value().to_string(),
                String::new(),
            ];
            let rows = written.steps().map(|(number, step)| {
                vec![
                    number.to_string(),
                    step.card.to_string(),
                    step.row.spell(DIGITS),
                    step.value.to_string(),
                    step.drop.to_string(),
                ]
            });
            let header = ["move", "card", "row", "value", "drop"]
                .map(Into::into)
                .into();
            csv::write(
                header,
                [start].into_iter().chain(rows),
                studio.title.as_deref(),
                sink,
            )
        }),
        _ => target.stream(move |sink| {
            let steps = written.steps().map(|(number, step)| {
                merged(
                    step_view(number, &step),
                    json!({ "indent": " ".repeat(step.card - 1) }),
                )
            });
            let head = merged(head.clone(), json!({ "title": studio.title }));
            studio.render_in_batches("trace/steps.txt", &head, "steps", steps, sink)
        }),
    })
}
