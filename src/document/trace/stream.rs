//! A trace of any length as text, CSV or JSON, written move by move.

use serde_json::{Value as Json, json};

use super::{step_view, summary};
use crate::document::merged;
use crate::document::studio::Studio;
use crate::document::target::{Target, write_json_list};
use crate::error::Result;
use crate::export::csv;
use crate::job::values::Format;
use crate::output::File;
use crate::puzzle::flip::Game;
use crate::puzzle::row::DIGITS;

pub fn files(game: Game, studio: Studio, target: &Target) -> Result<Vec<File>> {
    let head = merged(json!({ "title": studio.title_or("flip-title")? }), summary(&game));
    Ok(match target.format {
        Format::Json => target.stream(move |sink| write_json_list(&head, "steps", steps(&game), sink)),
        Format::Csv => target.stream(move |sink| {
            let start = vec![
                "0".into(),
                String::new(),
                game.start.spell(DIGITS),
                game.start.value().to_string(),
                String::new(),
            ];
            let rows = (1..).zip(game.steps()).map(|(number, step): (usize, _)| {
                vec![
                    number.to_string(),
                    step.card.to_string(),
                    step.row.spell(DIGITS),
                    step.value.to_string(),
                    step.drop.to_string(),
                ]
            });
            csv::write(
                ["move", "card", "row", "value", "drop"].map(Into::into).into(),
                [start].into_iter().chain(rows),
                studio.title.as_deref(),
                sink,
            )
        }),
        _ => target.stream(move |sink| {
            let steps = steps(&game)
                .zip(game.moves())
                .map(|(step, card)| merged(step, json!({ "indent": " ".repeat(card - 1) })));
            studio.render_in_batches(
                "trace/steps.txt",
                &merged(head.clone(), json!({ "title": studio.title })),
                "steps",
                steps,
                sink,
            )
        }),
    })
}

fn steps(game: &Game) -> impl Iterator<Item = Json> + '_ {
    (1..).zip(game.steps()).map(|(number, step)| step_view(number, &step))
}
