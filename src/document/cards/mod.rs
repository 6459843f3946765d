//! The mystery calculator: a set of cards, its answer sheet, and the commands that read sets.

mod check;
mod deck;
mod faces;
mod fit;
mod proof;
mod reveal;

use serde_json::{Value as Json, json};

pub use check::check;
pub use reveal::reveal;

use super::merged;
use super::print::{self, Order, Plan, Printing};
use super::prose::{self, Prose};
use super::studio::Studio;
use super::target::Target;
use crate::base::error::Result;
use crate::base::wording::counted;
use crate::job::request::CardsOptions;
use crate::job::values::Format;
use crate::layout::impose::TwoSided;
use crate::puzzle::mystery::{Scheme, proof::prove};
use crate::run::Run;
use deck::Deck;

pub fn make(options: &CardsOptions, run: &mut Run) -> Result<()> {
    let target = Plan::target(
        &options.print,
        run,
        "cards",
        &[Format::Markdown, Format::Html, Format::Text, Format::Json],
    )?;
    let answers = options
        .answers
        .as_ref()
        .map(|path| Target::answers(run, path, &prose::FORMATS))
        .transpose()?;
    let mut studio = Studio::new(run)?;
    // With a roster too, the column that was named is the roster's.
    let item_column = options
        .set
        .name_column
        .as_deref()
        .filter(|_| options.print.roster.is_none());
    let mut deck = Deck::read(&options.set, item_column, run)?;
    deck.arrange(&options.set, run);
    let pictures = deck.read_pictures(&mut studio, target.is_paged(), run)?;
    let title = studio.title_or("mystery-title")?;

    let cases = if target.is_paged() {
        let plan = Plan::new(&options.print, false, run)?;
        let mut order = Order::read(&plan, options.set.name_column.as_deref(), &mut studio, run)?;
        order.pictures.extend(pictures);
        let layout = fit::choose(&deck, &title, &plan, &order, &studio, run)?;
        // A card that cannot be printed is refused before the long work of drawing and proving it.
        plan.imposition(layout.frame.size, 1)?;
        let printing = Printing {
            plan: &plan,
            order: &order,
            frame: &layout.frame,
            studio: &studio,
        };
        let teaching = || {
            (!options.print.no_instructions)
                .then(|| faces::teaching_faces(&deck, &layout.frame, &studio))
        };
        let (playing, teaching) =
            rayon::join(|| faces::playing_faces(&deck, &layout, &studio), teaching);
        let mut fronts = playing?;
        let cases = proof::prove_faces(&deck, &fronts)?;
        fronts.extend(teaching.transpose()?.into_iter().flatten());
        let back = printing.back()?;
        let cards: Vec<TwoSided> = fronts
            .into_iter()
            .map(|front| TwoSided {
                front,
                back: back.clone(),
                tag: None,
            })
            .collect();
        printing.write(&cards, &target, run)?;
        cases
    } else {
        let unused: Vec<&str> = print::FLAGS
            .into_iter()
            .filter(|&flag| flag != "no-instructions")
            .collect();
        run.warn_unused(&unused, &format!("in {}", target.format));
        let cases = prove(&deck.set, &deck.printed(), deck.shuffled)?;
        if target.format == Format::Json {
            run.output
                .files
                .extend(target.json(&as_json(&deck, &title)));
        } else {
            let view = merged(
                deck.view(),
                json!({ "instructions": !options.print.no_instructions }),
            );
            Prose::new(&studio, "cards/set.md", title.clone()).write(view, &target, run)?;
        }
        cases
    };
    run.note(proof_note(&deck, cases));

    if let Some(target) = answers {
        let title = studio.say_in(studio.language, "answers-title", &json!({ "title": title }))?;
        Prose::new(&studio, "cards/answers.md", title).write(
            merged(deck.view(), json!({ "answers": deck.answers() })),
            &target,
            run,
        )?;
    }
    Ok(())
}

fn proof_note(deck: &Deck, cases: usize) -> String {
    let (set, noun) = (
        &deck.set,
        if deck.items.is_empty() {
            "number"
        } else {
            "item"
        },
    );
    let how = match set.scheme {
        Scheme::Lie => format!(
            "{} of them check cards: every {noun}, with no lie and with each single lie",
            set.len() - set.keys.len()
        ),
        Scheme::Window => format!("stacked on the base card: every {noun} shows alone"),
        _ => format!("{}: every {noun} is revealed as itself", set.scheme),
    };
    format!(
        "proved {cases} cases on {}, {how}",
        counted(set.len(), "card")
    )
}

fn as_json(deck: &Deck, title: &str) -> Json {
    let card = |(index, card): (usize, &crate::mystery::Card)| {
        let extras = match deck.set.scheme {
            Scheme::Ternary => json!({ "marked": card.marked }),
            Scheme::Lie => json!({ "letters": deck.set.letters(index) }),
            _ => json!({}),
        };
        merged(json!({ "key": card.key, "numbers": card.numbers }), extras)
    };
    let cards: Vec<Json> = deck.cards.iter().enumerate().map(card).collect();
    let names: Vec<&str> = deck.items.iter().map(|item| item.name.as_str()).collect();
    let items = if names.is_empty() {
        json!({})
    } else {
        json!({ "items": names })
    };
    merged(
        json!({ "title": title, "scheme": deck.set.scheme, "max": deck.set.max, "key_place": deck.key_place(), "cards": cards }),
        items,
    )
}
