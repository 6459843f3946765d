//! The fronts of a set: the cards that the spectator sees, and those that teach the performer.

use std::sync::Arc;

use kurbo::{Rect, Vec2};
use serde_json::{Value as Json, json};

use super::deck::Deck;
use super::fit::Layout;
use crate::base::error::Result;
use crate::base::parallel::map_in_parallel;
use crate::base::wording::listed;
use crate::document::print::Frame;
use crate::document::studio::Studio;
use crate::document::{merged, rect_view};
use crate::layout::grid::Grid;
use crate::layout::text::Span;
use crate::page::drawing::Drawing;
use crate::puzzle::mystery::Scheme;
use crate::puzzle::mystery::window::WindowGrid;

/// The size that a crib's list of items should not fall under, and that size on a small card.
const CRIB_TEXT: f64 = 6.5;
const SMALL_CRIB_TEXT: f64 = 5.3;

/// The cards in order, and after window cards their base card.
pub fn playing_faces(deck: &Deck, layout: &Layout, studio: &Studio) -> Result<Vec<Arc<Drawing>>> {
    let Layout { frame, grid, field } = layout;
    let subject = json!({ "subject": if deck.items.is_empty() { "number" } else { "item" } });
    let say = |key: &str, arguments: &Json| studio.say_in(studio.language, key, arguments);
    let cell = |number: u32, marked: bool, place: Rect, column: usize, row: usize| {
        let entry = json!({ "text": deck.caption(number), "picture": deck.picture(number), "marked": marked, "column": column, "row": row });
        merged(rect_view(place), entry)
    };
    let grid_view = |grid: &Grid| {
        let font = if deck.items.is_empty() {
            &studio.look.fonts.numbers
        } else {
            &studio.look.fonts.text
        };
        json!({ "size": grid.size, "font": font, "columns": grid.columns, "rows": grid.rows, "field": field.map(|field| rect_view(field.area)) })
    };
    let windows = WindowGrid::new(deck.set.len());

    let cards: Vec<_> = deck.printed().into_iter().enumerate().collect();
    let mut faces = map_in_parallel(&cards, |&(index, ref printed)| {
        let place = |(position, &(number, marked)): (usize, &(u32, bool))| {
            let (column, row) = (position % grid.columns, position / grid.columns);
            let below_field = if field.is_some() && row >= grid.rows / 2 {
                frame.body.y1 - grid.area.y1
            } else {
                0.0
            };
            cell(
                number,
                marked,
                grid.cell(column, row) + Vec2::new(0.0, below_field),
                column,
                row,
            )
        };
        let cut_outs = field.iter().flat_map(|field| {
            windows.windows(index).into_iter().map(|window| {
                rect_view(
                    field
                        .cell(window.columns.start, window.rows.start)
                        .union(field.cell(window.columns.end - 1, window.rows.end - 1)),
                )
            })
        });
        let label = say("card-label", &json!({ "number": index + 1 }))?;
        let own = json!({
            "index": index, "cells": printed.iter().enumerate().map(place).collect::<Vec<_>>(), "windows": cut_outs.collect::<Vec<_>>(),
            "description": format!("{label}: {}.", listed(printed.iter().map(|entry| deck.name(entry.0)))),
            "label": label, "note": say("card-question", &subject)?,
            "badge": if field.is_some() { studio.say("card-yes")? } else { deck.set.letters(index) },
            "turned_badge": if field.is_some() { studio.say("card-no")? } else { String::new() },
        });
        frame.draw(studio, "cards/numbers.svg", merged(grid_view(grid), own))
    })?;

    if let Some(field) = field {
        let places =
            (0..field.rows).flat_map(|row| (0..field.columns).map(move |column| (column, row)));
        let numbered = places
            .map(|(column, row)| (windows.number_at(column, row), column, row))
            .filter(|(number, ..)| (1..=deck.set.max).contains(number));
        let cells: Vec<Json> = numbered
            .map(|(number, column, row)| cell(number, false, field.cell(column, row), column, row))
            .collect();
        let label = studio.say("card-base")?;
        let own = json!({ "index": deck.set.len(), "cells": cells, "windows": [], "description": format!("{label}."), "label": label });
        faces.push(frame.draw(studio, "cards/numbers.svg", merged(grid_view(field), own))?);
    }
    Ok(faces)
}

/// The instruction card, and as many crib cards as the performer needs.
pub fn teaching_faces(deck: &Deck, frame: &Frame, studio: &Studio) -> Result<Vec<Arc<Drawing>>> {
    let view = deck.view();
    let mut faces =
        vec![frame.draw_text(studio, "cards/instructions.md", &view, "card-instructions")?];
    let needs_crib = match deck.set.scheme {
        Scheme::Window => false,
        Scheme::Lie => true,
        _ => deck.shuffled || !deck.items.is_empty(),
    };
    if !needs_crib {
        return Ok(faces);
    }

    let mut widest = 0.0f64;
    for item in &deck.items {
        widest = widest.max(
            studio
                .typesetter
                .set(
                    &[Span::new(&item.name, false)],
                    &studio.look.fonts.text,
                    None,
                )?
                .width,
        );
    }
    let size = (CRIB_TEXT * frame.unit).clamp(SMALL_CRIB_TEXT, CRIB_TEXT);
    let columns = (frame.body.width() / ((widest + 4.5) * size))
        .floor()
        .max(1.0);
    let on_a_card = (columns * (frame.body.height() / (1.35 * size) - 2.0).max(1.0)) as usize;
    let items = view["items"].as_array().map_or(&[][..], Vec::as_slice);
    // A short list shares the card with the keys; a long one is spread evenly over cards of its own.
    let shared = if deck.set.scheme != Scheme::Lie && 2 * items.len() <= on_a_card {
        items.len()
    } else {
        0
    };
    let (first, rest) = items.split_at(shared);
    let lists = rest.chunks(
        rest.len()
            .div_ceil(rest.len().div_ceil(on_a_card).max(1))
            .max(1),
    );
    for (index, items) in [first].into_iter().chain(lists).enumerate() {
        let view = merged(
            view.clone(),
            json!({ "items": items, "show_keys": index == 0 }),
        );
        faces.push(frame.draw_text(studio, "cards/crib.md", &view, "card-crib")?);
    }
    Ok(faces)
}
