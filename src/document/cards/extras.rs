//! The cards that come with a set: all its pictures to choose from, the instructions, and the crib.

use std::sync::Arc;

use kurbo::Size;

use super::crib;
use super::deck::Deck;
use super::faces::FacePainter;
use super::fit::{FaceLayout, PICTURE, best_grid};
use super::trick::Trick;
use crate::base::error::Result;
use crate::document::composer::Composer;
use crate::document::print::Frame;
use crate::layout::grid::Grid;
use crate::page::drawing::Drawing;
use crate::view::face::FaceWords;
use crate::view::set::CribView;

/// In points: pictures go on to a further card before their captions fall under this.
const LEAST_CAPTION: f64 = 6.0;
/// In ems: what a sum adds to a caption's width, and the line that it needs.
const SUM_WIDTH: f64 = 1.4;
const SUM_LINE: f64 = 1.3;

pub enum ExtraCard {
    /// The pictures of these numbers, for the spectator.
    Overview(Vec<u32>, Grid),
    Instructions,
    Crib {
        view: Box<CribView>,
        largest_type: f64,
    },
    PictureCrib(Vec<u32>, Grid),
}

/// `layout` is that of the trick's first deck. A covert set has its leaflet in place of the
/// performer's cards.
pub fn list(
    trick: &Trick,
    layout: &FaceLayout,
    frame: &Frame,
    composer: &Composer,
) -> Result<Vec<ExtraCard>> {
    let deck = &trick.deck;
    let mut cards = Vec::new();
    if deck.has_pictures() {
        cards = picture_cards(ExtraCard::Overview, deck, layout.entry, layout, frame);
    }
    if trick.is_covert() {
        return Ok(cards);
    }
    cards.push(ExtraCard::Instructions);
    if trick.months.is_some() || !crib::is_needed(deck) {
        return Ok(cards);
    }
    let (views, largest_type) = crib::lists(deck, frame, composer)?;
    cards.extend(views.into_iter().map(|view| ExtraCard::Crib {
        view: Box::new(view),
        largest_type,
    }));
    if deck.has_pictures() {
        let is_captioned = deck.items.iter().any(|item| item.is_captioned);
        let shape = Size::new(
            layout.entry.width + if is_captioned { SUM_WIDTH } else { 0.0 },
            layout.entry.height.max(PICTURE + SUM_LINE),
        );
        let cribs = picture_cards(ExtraCard::PictureCrib, deck, shape, layout, frame);
        cards.extend(cribs);
    }
    Ok(cards)
}

/// All the deck's numbers, evenly over the fewest cards on which their pictures are large enough.
fn picture_cards(
    kind: fn(Vec<u32>, Grid) -> ExtraCard,
    deck: &Deck,
    shape: Size,
    layout: &FaceLayout,
    frame: &Frame,
) -> Vec<ExtraCard> {
    let numbers = Vec::from_iter(1..=deck.set.max);
    let largest = layout.text_size();
    let grid_for = |count| best_grid(frame.measures.body, count, &[shape], 1, largest);
    let mut counts = (1..=numbers.len()).map(|cards| numbers.len().div_ceil(cards));
    let on_a_card = counts.find(|&count| grid_for(count).size >= LEAST_CAPTION.min(largest));
    let shares = numbers.chunks(on_a_card.unwrap_or(1));
    shares
        .map(|share| kind(share.to_vec(), grid_for(share.len())))
        .collect()
}

impl ExtraCard {
    /// The message of the label by which the performer knows it from both sides.
    pub fn performers_label(&self) -> Option<&'static str> {
        match self {
            Self::Overview(..) => None,
            Self::Instructions => Some("card-instructions"),
            Self::Crib { .. } | Self::PictureCrib(..) => Some("card-crib"),
        }
    }

    /// `painter` is that of the trick's first deck.
    pub fn draw(&self, trick: &Trick, painter: &FacePainter) -> Result<Arc<Drawing>> {
        let FacePainter {
            frame, composer, ..
        } = *painter;
        let label = composer.say(self.performers_label().unwrap_or("card-overview"))?;
        match self {
            Self::Overview(numbers, grid) => {
                let words = FaceWords {
                    index: trick.count_cards(),
                    note: composer.say("card-choose")?,
                    label,
                    ..FaceWords::default()
                };
                painter.picture_card(numbers, grid, words)
            }
            Self::PictureCrib(numbers, grid) => {
                painter.picture_card(numbers, grid, FaceWords::for_performer(&label))
            }
            Self::Crib { view, largest_type } => {
                frame.draw_text(composer, "cards/crib.md", view, &label, *largest_type)
            }
            Self::Instructions => {
                let size = frame.prose_size();
                match trick.birthday_view() {
                    Some(view) => {
                        frame.draw_text(composer, "cards/birthday.md", &view, &label, size)
                    }
                    None => frame.draw_text(
                        composer,
                        "cards/instructions.md",
                        &trick.deck.view(),
                        &label,
                        size,
                    ),
                }
            }
        }
    }
}
