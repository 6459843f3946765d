//! The fronts that teach the performer: the instructions, and the crib.

use std::sync::Arc;

use super::deck::Deck;
use crate::base::error::Result;
use crate::document::composer::Composer;
use crate::document::print::Frame;
use crate::layout::text::Span;
use crate::page::drawing::Drawing;
use crate::puzzle::mystery::Scheme;
use crate::view::set::{CribView, ItemView, SetView};

/// In points: the size that a crib's list should not fall under, and that size on a small card.
const CRIB_TEXT: f64 = 6.5;
const SMALL_CRIB_TEXT: f64 = 5.3;
/// In ems: what a column takes beside its widest item, for the sum, the padding and the gutter.
const BESIDE_ITEM: f64 = 4.5;
/// In ems: a line of a tight table with its padding.
const ROW_HEIGHT: f64 = 1.35;
/// The table's header, and a row to spare.
const OTHER_ROWS: f64 = 2.0;

/// The instruction card, and as many crib cards as the performer needs.
pub fn performers_faces(
    deck: &Deck,
    frame: &Frame,
    composer: &Composer,
) -> Result<Vec<Arc<Drawing>>> {
    let set = deck.view();
    let mut faces =
        vec![frame.draw_text(composer, "cards/instructions.md", &set, "card-instructions")?];
    if !needs_crib(deck) {
        return Ok(faces);
    }
    let lists = share_out(&set, items_on_a_card(deck, frame, composer)?);
    for (index, items) in lists.into_iter().enumerate() {
        let view = CribView {
            set: SetView {
                items: items.to_vec(),
                ..set.clone()
            },
            show_keys: index == 0,
        };
        faces.push(frame.draw_text(composer, "cards/crib.md", &view, "card-crib")?);
    }
    Ok(faces)
}

/// How many [`performers_faces`] there will be.
pub fn count_faces(deck: &Deck, frame: &Frame, composer: &Composer) -> Result<usize> {
    if !needs_crib(deck) {
        return Ok(1);
    }
    Ok(1 + share_out(&deck.view(), items_on_a_card(deck, frame, composer)?).len())
}

fn needs_crib(deck: &Deck) -> bool {
    match deck.set.scheme {
        Scheme::Window => false,
        Scheme::Lie => true,
        _ => deck.is_shuffled || !deck.items.is_empty(),
    }
}

/// The items of each crib card, of which the first has the keys. A short list shares that card; a
/// long one is spread evenly over cards of its own.
fn share_out(set: &SetView, on_a_card: usize) -> Vec<&[ItemView]> {
    let items = &set.items[..];
    // The keys of a lie set, with their letters, fill their card.
    let fits_beside_keys = set.scheme != Scheme::Lie && 2 * items.len() <= on_a_card;
    if fits_beside_keys || items.is_empty() {
        return vec![items];
    }
    let cards = items.len().div_ceil(on_a_card);
    let mut lists = vec![&[][..]];
    lists.extend(items.chunks(items.len().div_ceil(cards)));
    lists
}

/// At least 1.
fn items_on_a_card(deck: &Deck, frame: &Frame, composer: &Composer) -> Result<usize> {
    let mut widest = 0.0f64;
    for item in &deck.items {
        widest = widest
            .max(composer.text_width(Span::new(&item.name, false), &composer.theme.fonts.text)?);
    }
    let size = (CRIB_TEXT * frame.unit).clamp(SMALL_CRIB_TEXT, CRIB_TEXT);
    let columns = (frame.body.width() / ((widest + BESIDE_ITEM) * size))
        .floor()
        .max(1.0);
    let rows = (frame.body.height() / (ROW_HEIGHT * size) - OTHER_ROWS).max(1.0);
    Ok((columns * rows) as usize)
}
