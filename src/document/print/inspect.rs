//! Looking over finished faces for what would disappoint in print.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use super::{LOGO, Printing};
use crate::base::length::{INCH, millimetres};
use crate::base::wording::excerpt;
use crate::layout::impose::TwoSided;
use crate::page::drawing::{Drawing, Item, scale_of};
use crate::run::Run;

const LEAST_DPI: f64 = 150.0;
const USUAL_SAFE_INSET: f64 = INCH / 8.0;
/// Smaller words are hard to read.
const LEAST_TEXT: f64 = 4.7;

pub fn report(printing: &Printing, cards: &[TwoSided], tuck_box: Option<&Drawing>, run: &mut Run) {
    let faces = || {
        cards
            .iter()
            .flat_map(|card| [Some(&*card.front), card.back.as_deref()])
            .flatten()
    };
    let inset = printing
        .plan
        .options
        .vendor
        .map_or(USUAL_SAFE_INSET, |vendor| vendor.safe);
    let safe = printing.frame.size.to_rect().inset(-inset);
    let mut outside = BTreeSet::new();
    for face in faces() {
        face.visit(&mut |item, at| {
            if let Item::Text(text) = item
                && text
                    .bounds()
                    .is_some_and(|bounds| !safe.contains_rect(at.transform_rect_bbox(bounds)))
            {
                outside.insert(format!("the text \"{}\"", excerpt(&text.run.text)));
            }
        });
        outside.extend(
            face.labelled(LOGO)
                .filter(|logo| !safe.contains_rect(logo.bounds))
                .map(|_| "the logo".to_owned()),
        );
    }
    for what in outside.iter().take(10) {
        run.warn(format!(
            "{what} lies outside the safe area, {} mm in from the cut, and may be trimmed off",
            millimetres(inset)
        ));
    }
    let remedy = "a larger --size, a shorter --title or --no-instructions";
    let too_small = cards.iter().find_map(|card| {
        let label = card
            .front
            .description
            .split([':', '.'])
            .next()
            .unwrap_or_default();
        small_text(&card.front, &format!("text on \"{label}\""), remedy)
    });
    run.output.warnings.extend(too_small);

    let printed = coarsest_pictures(faces().chain(tuck_box));
    for (address, path) in &printing.order.pictures {
        let own = printing
            .studio
            .pictures
            .get(address)
            .map(|picture| coarsest_pictures([&**picture].into_iter()))
            .unwrap_or_default();
        for dpi in own
            .keys()
            .filter_map(|raster| printed.get(raster))
            .filter(|&&dpi| dpi < LEAST_DPI)
        {
            run.warn(format!(
                "{} prints at {} dpi and will look blurred; {LEAST_DPI} dpi or more is sharp",
                path.display(),
                dpi.floor()
            ));
        }
    }
}

/// A warning if any text of a drawing is too small to read.
pub fn small_text(drawing: &Drawing, what: &str, remedy: &str) -> Option<String> {
    let mut smallest = f64::INFINITY;
    drawing.visit(&mut |item, at| {
        if let Item::Text(text) = item {
            smallest = smallest.min(text.size * scale_of(at));
        }
    });
    (smallest < LEAST_TEXT).then(|| {
        format!("{what} had to shrink to {smallest:.1} pt, which is hard to read; {remedy} helps")
    })
}

/// The lowest resolution at which each picture, known by its address in memory, is drawn.
fn coarsest_pictures<'a>(drawings: impl Iterator<Item = &'a Drawing>) -> HashMap<usize, f64> {
    let mut lowest = HashMap::new();
    for drawing in drawings {
        drawing.visit(&mut |item, at| {
            if let Item::Raster(raster) = item {
                let dpi = (f64::from(raster.width) * f64::from(raster.height)).sqrt()
                    / scale_of(at)
                    * INCH;
                let least = lowest.entry(Arc::as_ptr(raster).addr()).or_insert(dpi);
                *least = dpi.min(*least);
            }
        });
    }
    lowest
}
