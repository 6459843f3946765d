//! The flip game, annotated.

mod chart;
mod runs;
mod stream;

use num_bigint::BigUint;
use serde_json::{Value as Json, json};

use super::playing_cards::PlayingCards;
use super::prose::Prose;
use super::studio::Studio;
use super::target::{DIAGRAM_DPI, Target};
use super::{merged, print, start_row};
use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::base::setting::Setting;
use crate::base::wording::{counted, listed};
use crate::input::lists;
use crate::job::request::TraceOptions;
use crate::job::values::Format::{
    self, Csv, Html, Json as JsonFormat, Markdown, Pdf, Png, Svg, Text,
};
use crate::job::values::TraceView;
use crate::puzzle::flip::{Game, Step, Strategy};
use crate::puzzle::row::DIGITS;
use crate::run::Run;

const USUAL_CARDS: usize = 20;
/// An SVG or PNG diagram goes on in another file after this many moves.
const MOVES_IN_A_DIAGRAM: usize = 250;
/// On paper: the narrowest card that still shows its digit, the width of a digit in the table, and
/// the width of the table's other contents.
const NARROWEST_CARD: f64 = 6.0;
const DIGIT: f64 = 5.7;
const OTHER_COLUMNS: f64 = 185.0;

pub fn make(options: &TraceOptions, run: &mut Run) -> Result<()> {
    let start = start_row(
        options.start.as_deref(),
        options.cards,
        USUAL_CARDS,
        DIGITS,
        limits::FLIP_CARDS,
    )?;
    let mut game = Game::from_row(start, options.last_card);
    if options.view == TraceView::Cards {
        run.warn_unused(&["moves", "strategy", "runs"], "on playing cards");
        return playing_cards(&game).make(&options.print, run);
    }
    run.warn_unused(&print::FLAGS, "without --view cards");
    if let Some(count) = options.runs {
        if options
            .strategy
            .is_some_and(|strategy| strategy != Strategy::Random)
        {
            return Err(Error::input("--runs plays random games")
                .with_hint("leave the strategy out")
                .about(Setting::Strategy));
        }
        return runs::make(&game, count, run);
    }

    let formats: &[Format] = if options.view == TraceView::Chart {
        &[Svg, Png, Pdf, Markdown, Html]
    } else {
        &[Text, Markdown, Html, Pdf, Svg, Png, JsonFormat, Csv]
    };
    let target = Target::main(
        run,
        if options.view == TraceView::Chart {
            "chart"
        } else {
            "trace"
        },
        formats,
    )?;
    let moves = lists::card_numbers(options.moves.as_deref().unwrap_or_default());
    moves
        .and_then(|moves| moves.into_iter().try_for_each(|card| game.play(card)))
        .map_err(|error| error.about(Setting::Moves))?;
    match options
        .strategy
        .or(options.moves.is_none().then_some(Strategy::Random))
    {
        Some(Strategy::Random) => game.finish(Strategy::Random, &run.seed()),
        Some(strategy) => game.finish(strategy, ""),
        None if game.legal_moves().is_empty() => {}
        None => run.note(format!(
            "the game is not over after {}; --strategy plays on",
            counted(game.moves().len(), "move")
        )),
    }

    let studio = Studio::new(run)?;
    let title = studio.title_or("flip-title")?;
    match target.format {
        _ if options.view == TraceView::Chart => chart::write(
            "chart",
            "trace/chart.md",
            merged(summary(&game), json!({ "chart": chart::values(&game) })),
            &studio,
            &target,
            run,
        ),
        Text | JsonFormat | Csv => {
            run.output
                .files
                .extend(stream::files(game, studio, &target, &run.host)?);
            Ok(())
        }
        _ => typeset(&game, &studio, title, &target, run),
    }
}

fn playing_cards(game: &Game) -> PlayingCards<'static> {
    let count = game.start.len();
    let worths = (0..count)
        .rev()
        .map(|power| (BigUint::from(1u8) << power).to_string())
        .collect();
    PlayingCards {
        count,
        sides: ["1", "0"],
        worths: Some(worths),
        title_message: "flip-title",
        rules_template: "trace/rules.md",
        rules: summary(game),
    }
}

fn summary(game: &Game) -> Json {
    let (shortest, longest) = game.extremes();
    json!({
        "cards": game.start.len(), "start": game.start.spell(DIGITS), "start_value": game.start.value().to_string(), "last_card": game.rule,
        "moves": game.moves().len(), "finished": game.legal_moves().is_empty(), "shortest_game": shortest, "longest_game": longest,
    })
}

fn step_view(number: usize, step: &Step) -> Json {
    let neighbour = match step.neighbour_down {
        Some(true) => "down",
        Some(false) => "up",
        None => "none",
    };
    json!({
        "move": number, "card": step.card, "row": step.row.spell(DIGITS), "value": step.value.to_string(), "drop": step.drop.to_string(),
        "power": step.power, "neighbour": neighbour,
    })
}

fn typeset(
    game: &Game,
    studio: &Studio,
    title: String,
    target: &Target,
    run: &mut Run,
) -> Result<()> {
    let prose = Prose::new(studio, "trace/trace.md", title.clone());
    let cards = game.start.len();
    let fits_paper = |cards: usize| {
        cards as f64 * (NARROWEST_CARD + 2.0 * DIGIT * 2f64.log10()) + OTHER_COLUMNS
            <= prose.area().width()
    };
    let most_cards = |format: Format| match format {
        Pdf => (1..=limits::DRAWN_CARDS.most)
            .rfind(|&cards| fits_paper(cards))
            .unwrap_or(1),
        Svg | Png | Html => limits::DRAWN_CARDS.most,
        _ => limits::FLIP_CARDS.most,
    };
    if cards > most_cards(target.format) {
        let working = [Svg, Png, Html, Markdown, Text, Csv, JsonFormat]
            .into_iter()
            .filter(|&format| cards <= most_cards(format));
        let message = format!(
            "a row of {cards} cards is too wide to read as {}, where the limit is {}",
            target.format,
            most_cards(target.format)
        );
        return Err(Error::input(message)
            .with_hint(format!("use one of {}, or --view chart", listed(working)))
            .about(Setting::Cards));
    }
    limits::TYPESET_MOVES
        .check(game.moves().len())
        .map_err(|error| error.with_hint("use one of txt, csv, json, or --view chart"))?;

    let steps: Vec<Json> = (1..)
        .zip(game.steps())
        .map(|(number, step)| step_view(number, &step))
        .collect();
    if !matches!(target.format, Svg | Png) {
        return prose.write(
            merged(
                summary(game),
                json!({ "steps": steps, "chart": chart::values(game) }),
            ),
            target,
            run,
        );
    }
    let parts: Vec<&[Json]> = if steps.is_empty() {
        vec![&[]]
    } else {
        steps.chunks(MOVES_IN_A_DIAGRAM).collect()
    };
    let mut before = json!({ "move": 0, "row": game.start.spell(DIGITS), "value": game.start.value().to_string() });
    let mut pages = Vec::new();
    for steps in parts {
        pages.push(
            studio
                .draw(
                    "trace/diagram.svg",
                    &merged(
                        summary(game),
                        json!({ "title": title, "before": before, "steps": steps }),
                    ),
                )?
                .into(),
        );
        before = steps.last().cloned().unwrap_or_default();
    }
    run.output.files.extend(target.pages(
        pages,
        studio.metadata(title),
        studio.dpi_or(DIAGRAM_DPI),
    )?);
    Ok(())
}
