//! The marks by which the performer knows a covert card.

use std::f64::consts::TAU;
use std::sync::Arc;

use kurbo::{Point, Rect};

use super::disproof::disproved;
use super::legibility::is_seen;
use super::trick::Trick;
use crate::base::error::Result;
use crate::base::length::MM;
use crate::document::composer::Composer;
use crate::document::print::Frame;
use crate::layout::impose::TwoSided;
use crate::page::drawing::{Drawing, Label};
use crate::page::sight::Viewer;
use crate::view::face::{MarksView, Rosette, SpotView};

/// With fewer, a rosette would not pass for ornament. More come in fours, as on a compass.
const FEWEST_PETALS: usize = 8;
/// In points on a poker card: the width of a rosette on a back, and its distance from the safe edge.
const ON_BACK: f64 = 26.0;
const BACK_INSET: f64 = 3.0;
/// On a small card it must still be read from across a table.
const LEAST_ON_BACK: f64 = 8.0 * MM;
/// Its width on a front, in heights of the footer.
const ON_FRONT: f64 = 1.3;

/// That of the card at this index.
pub fn rosette(trick: &Trick, index: usize) -> Rosette {
    Rosette {
        petals: trick.count_cards().next_multiple_of(4).max(FEWEST_PETALS),
        hollow: index,
    }
}

/// The card at this index with its marks, which are read back from both faces.
pub fn marked(
    card: TwoSided,
    index: usize,
    trick: &Trick,
    frame: &Frame,
    composer: &Composer,
) -> Result<TwoSided> {
    let rosette = rosette(trick, index);
    let mark = |face: Arc<Drawing>, spots: Vec<(Rect, bool)>| {
        let spot = |&(area, turned): &(Rect, bool)| SpotView {
            area: area.into(),
            turned,
        };
        let view = MarksView {
            width: frame.size.width,
            height: frame.size.height,
            rosette,
            spots: spots.iter().map(spot).collect(),
        };
        let face = Arc::unwrap_or_clone(face).overlaid(composer.draw("cards/marks.svg", &view)?);
        let viewer = Viewer::new(&face);
        let petals = face
            .labelled("petal")
            .filter(|petal| is_seen(&viewer.look_at(petal)));
        let petals = Vec::from_iter(petals);
        let is_read =
            |&(area, turned): &(Rect, bool)| gaps(&petals, area, turned, rosette.petals) == [index];
        if !spots.iter().all(is_read) {
            return Err(
                disproved(format!("card {} cannot be known by its mark", index + 1))
                    .with_hint("cards/marks.svg must draw every solid petal, with its data-role"),
            );
        }
        Ok(Arc::new(face))
    };
    let back = card.back.map(|back| mark(back, in_corners(frame)));
    Ok(TwoSided::new(
        mark(card.front, vec![(in_footer(frame), false)])?,
        back.transpose()?,
    ))
}

/// Those at the foot are upside down, so that it does not matter which way up a card is held.
fn in_corners(frame: &Frame) -> Vec<(Rect, bool)> {
    let width = (ON_BACK * frame.measures.unit).max(LEAST_ON_BACK);
    let middles = (frame.measures.safe).inset(-width / 2.0 - BACK_INSET * frame.measures.unit);
    let mut spots = Vec::new();
    for (y, turned) in [(middles.y0, false), (middles.y1, true)] {
        for x in [middles.x0, middles.x1] {
            spots.push((Rect::from_center_size((x, y), (width, width)), turned));
        }
    }
    spots
}

/// Where an open card has its label.
fn in_footer(frame: &Frame) -> Rect {
    let footer = frame.measures.footer;
    let width = ON_FRONT * footer.height();
    Rect::from_center_size(
        Point::new(footer.x0 + width / 2.0, footer.center().y),
        (width, width),
    )
}

/// Which of a rosette's places, clockwise from its top, have no solid petal.
fn gaps(petals: &[&Label], spot: Rect, is_turned: bool, places: usize) -> Vec<usize> {
    let mut gaps = Vec::from_iter(0..places);
    for petal in petals
        .iter()
        .filter(|petal| spot.contains(petal.bounds.center()))
    {
        let outwards = (petal.bounds.center() - spot.center()) * if is_turned { -1.0 } else { 1.0 };
        let turns = f64::atan2(outwards.x, -outwards.y).rem_euclid(TAU) / TAU;
        let place = (turns * places as f64).round() as usize % places;
        gaps.retain(|&gap| gap != place);
    }
    gaps
}
