//! What each crib card lists in words.

use super::deck::Deck;
use crate::base::error::Result;
use crate::document::composer::Composer;
use crate::document::print::{FaceMeasures, Frame};
use crate::layout::text::Span;
use crate::puzzle::mystery::Scheme;
use crate::puzzle::mystery::face::KeyPlace;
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
/// In points on a poker card: a short crib grows up to this, to fill its card.
const LARGEST_CRIB_TEXT: f64 = 22.0;

pub fn is_needed(deck: &Deck) -> bool {
    match deck.set.scheme {
        Scheme::Window => false,
        Scheme::Lie => true,
        _ => deck.key_place == KeyPlace::Last || !deck.items.is_empty(),
    }
}

/// The views of the cards, and the largest font size at which no item is broken. Pictures have
/// cards of their own.
pub fn lists(deck: &Deck, frame: &Frame, composer: &Composer) -> Result<(Vec<CribView>, f64)> {
    let mut set = deck.view();
    if deck.has_pictures() {
        set.items.clear();
    }
    let mut widest = 0.0f64;
    for item in &set.items {
        let name = Span::new(&item.name, false);
        widest = widest.max(composer.text_width(name, &composer.theme.fonts.text)?);
    }
    let column = widest + BESIDE_ITEM;
    let view = |(index, items): (usize, &[ItemView])| CribView {
        set: SetView {
            items: items.to_vec(),
            ..set.clone()
        },
        show_keys: index == 0,
    };
    let lists = share_out(&set, items_on_a_card(column, frame)).into_iter();
    let FaceMeasures { body, unit, .. } = frame.measures;
    let size = (LARGEST_CRIB_TEXT * unit).min(body.width() / column);
    Ok((
        lists.enumerate().map(view).collect(),
        size.max(frame.prose_size()),
    ))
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

/// At least 1. `column` is in ems.
fn items_on_a_card(column: f64, frame: &Frame) -> usize {
    let FaceMeasures { body, unit, .. } = frame.measures;
    let size = (CRIB_TEXT * unit).clamp(SMALL_CRIB_TEXT, CRIB_TEXT);
    let columns = (body.width() / (column * size)).floor().max(1.0);
    let rows = (body.height() / (ROW_HEIGHT * size) - OTHER_ROWS).max(1.0);
    (columns * rows) as usize
}
