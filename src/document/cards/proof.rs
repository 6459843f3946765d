//! Reading a set back from its drawn faces, so that the proof holds for what is printed.

use std::collections::HashMap;
use std::sync::Arc;

use kurbo::{Affine, Rect};

use super::arrangement;
use super::deck::Deck;
use super::disproof::{blame_template, disproved};
use super::fit::CUT_LEEWAY;
use super::legibility::{SeenFace, poor_contrast};
use super::trick::Trick;
use crate::base::diagnostic::Diagnostic;
use crate::base::error::Result;
use crate::base::parallel::map_in_parallel;
use crate::base::phrase::phrase;
use crate::base::report::{Report, Reported};
use crate::base::setting::Setting;
use crate::base::wording::counted;
use crate::page::drawing::Drawing;
use crate::puzzle::mystery::Scheme;
use crate::puzzle::mystery::proof::{Printed, prove, read_answers};

/// An entry as it was drawn.
struct DrawnEntry {
    number: u32,
    bounds: Rect,
}

/// The faces are the set's cards, and then any base card. `tag` is where a name will cover them.
/// Returns how many cases held.
pub fn prove_faces(
    deck: &Deck,
    faces: &[Arc<Drawing>],
    tag: Option<Rect>,
) -> Result<Reported<usize>> {
    let numbered: Vec<(usize, &Arc<Drawing>)> = (deck.cards_before + 1..).zip(faces).collect();
    let seen = map_in_parallel(&numbered, |&(card, face)| SeenFace::of(face, card, tag))?;
    let label_of = |number| deck.picture(number).unwrap_or_else(|| deck.name(number));
    let numbers: HashMap<String, u32> = (1..=deck.set.max)
        .map(|number| (label_of(number), number))
        .collect();
    let (cards, base) = faces.split_at(deck.set.len());

    let mut printed: Vec<Printed> = Vec::new();
    for (card, seen) in cards.iter().zip(&seen) {
        let with_ring = |entry: &DrawnEntry| {
            let mut rings = seen.rings.iter();
            (
                entry.number,
                rings.any(|ring| ring.contains(entry.bounds.center())),
            )
        };
        printed.push(entries(card, &numbers)?.iter().map(with_ring).collect());
    }
    let cases = prove(&deck.set, &printed, deck.key_place).map_err(blame_template)?;

    let mut report = Report::default();
    if let Some(base) = base.first() {
        let on_base = entries(base, &numbers)?;
        let mut has_leeway = true;
        for (number, answers) in (1..).zip(read_answers(&deck.set, &printed)) {
            let stack = stacked_windows(cards, &answers);
            if !shows_alone(number, &on_base, &stack, 0.0) {
                return Err(disproved(format!(
                    "the stack for {number} does not show that alone"
                )));
            }
            has_leeway &= shows_alone(number, &on_base, &stack, CUT_LEEWAY);
        }
        if !has_leeway {
            let fault =
                "a window that is cut 1 mm from its line will hide its entry, or show another; ";
            let message = phrase![fault, "a larger ", Setting::Size, " helps"];
            report.push(Diagnostic::warning(message).about(Setting::Size));
        }
    }
    report.extend(poor_contrast(&seen));
    report.extend(arrangement::warnings(deck, cards));
    Ok(report.with(cases))
}

fn entries(face: &Drawing, numbers: &HashMap<String, u32>) -> Result<Vec<DrawnEntry>> {
    let mut entries = Vec::new();
    for label in face.labelled("entry") {
        let Some(&number) = numbers.get(&label.text) else {
            return Err(disproved(format!(
                "a card shows \"{}\", which is not in the set",
                label.text
            )));
        };
        entries.push(DrawnEntry {
            number,
            bounds: label.bounds,
        });
    }
    Ok(entries)
}

/// Each card's windows as they lie in the stack, where a card that lacks the number is turned.
fn stacked_windows(cards: &[Arc<Drawing>], answers: &[u8]) -> Vec<Vec<Rect>> {
    let mut stack = Vec::new();
    for (card, &answer) in cards.iter().zip(answers) {
        let turn = if answer > 0 {
            Affine::IDENTITY
        } else {
            Affine::scale_about(-1.0, card.size.to_rect().center())
        };
        let windows = card.labelled("window");
        stack.push(
            windows
                .map(|window| turn.transform_rect_bbox(window.bounds))
                .collect(),
        );
    }
    stack
}

/// Whether all of the number can be seen through the stack, and no part of any other, with every
/// cut up to `error` from its line.
fn shows_alone(number: u32, on_base: &[DrawnEntry], stack: &[Vec<Rect>], error: f64) -> bool {
    let through_all = |entry: &DrawnEntry, uncovers: fn(&Rect, Rect) -> bool| {
        let bounds = entry.bounds.inset(error);
        stack
            .iter()
            .all(|windows| windows.iter().any(|window| uncovers(window, bounds)))
    };
    let glimpsed: Vec<_> = on_base
        .iter()
        .filter(|entry| through_all(entry, Rect::overlaps))
        .collect();
    match glimpsed[..] {
        [only] => only.number == number && through_all(only, Rect::contains_rect),
        _ => false,
    }
}

/// `cases` are those that held for each deck.
pub fn note(trick: &Trick, cases: &[usize]) -> Diagnostic {
    let deck = &trick.deck;
    let set = &deck.set;
    let noun = if deck.items.is_empty() {
        "number"
    } else {
        "item"
    };
    let how = match set.scheme {
        _ if trick.months.is_some() => {
            "birthday: every day and every month is revealed as itself".to_owned()
        }
        Scheme::Lie => format!(
            "{} of them check cards: every {noun}, with no lie and with each single lie",
            set.len() - set.keys.len()
        ),
        Scheme::Window => format!("stacked on the base card: every {noun} shows alone"),
        _ => format!("{}: every {noun} is revealed as itself", set.scheme),
    };
    let cases: usize = cases.iter().sum();
    Diagnostic::note(format!(
        "proved {cases} cases on {}, {how}",
        counted(trick.count_cards(), "card")
    ))
}
