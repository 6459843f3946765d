//! Reading a set back from its drawn faces, so that the proof holds for what is printed.

use std::collections::HashMap;
use std::sync::Arc;

use kurbo::{Affine, Rect};

use super::deck::Deck;
use crate::base::error::Result;
use crate::page::drawing::Drawing;
use crate::puzzle::mystery::proof::{Printed, disproved, prove, read_answers};

/// Returns how many cases held.
pub fn prove_faces(deck: &Deck, faces: &[Arc<Drawing>]) -> Result<usize> {
    let numbers: HashMap<String, u32> = (1..=deck.set.max)
        .map(|number| {
            (
                deck.picture(number).unwrap_or_else(|| deck.name(number)),
                number,
            )
        })
        .collect();
    let entries = |face: &Drawing| -> Result<Vec<(u32, Rect)>> {
        let on_card = face
            .labelled("entry")
            .filter(|entry| face.size.to_rect().contains_rect(entry.bounds));
        let read = on_card.map(|entry| match numbers.get(&entry.text) {
            Some(&number) => Ok((number, entry.bounds)),
            None => Err(disproved(format!(
                "a card shows \"{}\", which is not in the set",
                entry.text
            ))),
        });
        read.collect()
    };
    let (cards, base) = faces.split_at(deck.set.len());
    let read = |face: &Arc<Drawing>| -> Result<Printed> {
        let is_ringed = |bounds: Rect| {
            face.labelled("mark")
                .any(|ring| ring.bounds.contains(bounds.center()))
        };
        Ok(entries(face)?
            .into_iter()
            .map(|(number, bounds)| (number, is_ringed(bounds)))
            .collect())
    };
    let printed = cards.iter().map(read).collect::<Result<Vec<_>>>()?;
    let cases = prove(&deck.set, &printed, deck.shuffled)?;

    for base in base {
        let on_base = entries(base)?;
        let half_turn = Affine::scale_about(-1.0, base.size.to_rect().center());
        let windows: Vec<Vec<Rect>> = cards
            .iter()
            .map(|card| {
                card.labelled("window")
                    .map(|window| window.bounds)
                    .collect()
            })
            .collect();
        for (number, answers) in (1..).zip(read_answers(&deck.set, &printed)) {
            let through_all = |bounds: Rect, uncovers: fn(&Rect, Rect) -> bool| {
                windows.iter().zip(&answers).all(|(windows, &answer)| {
                    let bounds = if answer > 0 {
                        bounds
                    } else {
                        half_turn.transform_rect_bbox(bounds)
                    };
                    windows.iter().any(|window| uncovers(window, bounds))
                })
            };
            let glimpsed: Vec<_> = on_base
                .iter()
                .filter(|(_, bounds)| through_all(*bounds, Rect::overlaps))
                .collect();
            if !matches!(glimpsed[..], [&(shown, bounds)] if shown == number && through_all(bounds, Rect::contains_rect))
            {
                return Err(disproved(format!(
                    "the stack for {number} does not show that alone"
                )));
            }
        }
    }
    Ok(cases)
}
