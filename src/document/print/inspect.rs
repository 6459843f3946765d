//! Looking over finished faces for what would disappoint in print.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use super::frame::Frame;
use super::plan::PrintPlan;
use crate::base::diagnostic::Diagnostic;
use crate::base::length::{INCH, millimetres};
use crate::base::phrase::{Phrase, phrase};
use crate::base::setting::Setting;
use crate::base::wording::excerpt;
use crate::document::composer::{Composer, LOGO};
use crate::layout::impose::TwoSided;
use crate::page::drawing::{Drawing, Item, scale_of};

const LEAST_DPI: f64 = 150.0;
const USUAL_SAFE_INSET: f64 = INCH / 8.0;
/// In points. Smaller words are hard to read.
const LEAST_TEXT: f64 = 4.7;
/// A template that misplaces every number needs no warning for each.
const MOST_OUTSIDE: usize = 10;

fn faces(cards: &[TwoSided]) -> impl Iterator<Item = &Drawing> {
    cards
        .iter()
        .flat_map(|card| [Some(&*card.front), card.back.as_deref()])
        .flatten()
}

pub fn safe_area(plan: &PrintPlan, frame: &Frame, cards: &[TwoSided]) -> Vec<Diagnostic> {
    let inset = plan
        .settings
        .vendor
        .map_or(USUAL_SAFE_INSET, |vendor| vendor.safe);
    let safe = frame.size.to_rect().inset(-inset);
    let mut outside = BTreeSet::new();
    for face in faces(cards) {
        face.visit(&mut |item, at| {
            if let Item::Text(text) = item
                && let Some(bounds) = text.bounds()
                && !safe.contains_rect(at.transform_rect_bbox(bounds))
            {
                outside.insert(format!("the text \"{}\"", excerpt(&text.run.text)));
            }
        });
        if face
            .labelled(LOGO)
            .any(|logo| !safe.contains_rect(logo.bounds))
        {
            outside.insert("the logo".to_owned());
        }
    }
    let inset = millimetres(inset);
    let warn = |what| {
        let message = format!(
            "{what} lies outside the safe area, {inset} mm in from the cut, and may be trimmed off"
        );
        Diagnostic::warning(message).about(Setting::Size)
    };
    outside.into_iter().take(MOST_OUTSIDE).map(warn).collect()
}

/// A warning for the first card that has text too small to read.
pub fn small_words(cards: &[TwoSided]) -> Option<Diagnostic> {
    let remedy = phrase![
        "a larger ",
        Setting::Size,
        ", a shorter ",
        Setting::Title,
        " or ",
        Setting::NoInstructions
    ];
    cards.iter().find_map(|card| {
        let label = card
            .front
            .description
            .split([':', '.'])
            .next()
            .unwrap_or_default();
        small_text(&card.front, &format!("text on \"{label}\""), remedy.clone())
    })
}

pub fn small_name(tag: &Drawing, name: &str) -> Option<Diagnostic> {
    small_text(
        tag,
        &format!("the name \"{name}\""),
        phrase!["a larger ", Setting::Size],
    )
}

fn small_text(drawing: &Drawing, what: &str, remedy: Phrase) -> Option<Diagnostic> {
    let mut smallest = f64::INFINITY;
    drawing.visit(&mut |item, at| {
        if let Item::Text(text) = item {
            smallest = smallest.min(text.size * scale_of(at));
        }
    });
    if smallest >= LEAST_TEXT {
        return None;
    }
    let fault = format!("{what} had to shrink to {smallest:.1} pt, which is hard to read; ");
    Some(Diagnostic::warning(phrase![fault, remedy, " helps"]).about(Setting::Size))
}

pub fn blurred_pictures(
    composer: &Composer,
    cards: &[TwoSided],
    tuck_box: Option<&Drawing>,
) -> Vec<Diagnostic> {
    let printed = lowest_resolutions(faces(cards).chain(tuck_box));
    let mut pictures: Vec<_> = composer.pictures.iter().collect();
    // The logo, then "item-9" before "item-10".
    pictures.sort_by_key(|(address, _)| (address.len(), *address));
    let mut warnings = Vec::new();
    for (address, picture) in pictures {
        for raster in lowest_resolutions([&*picture.drawing]).keys() {
            if let Some(&dpi) = printed.get(raster)
                && dpi < LEAST_DPI
            {
                let message = format!(
                    "{} prints at {} dpi and will look blurred; {LEAST_DPI} dpi or more is sharp",
                    picture.path.display(),
                    dpi.floor()
                );
                let setting = if address == LOGO {
                    Setting::Logo
                } else {
                    Setting::Items
                };
                warnings.push(
                    Diagnostic::warning(message)
                        .about(setting)
                        .in_file(&picture.path),
                );
            }
        }
    }
    warnings
}

/// The lowest resolution at which each raster, known by its address in memory, is drawn.
fn lowest_resolutions<'a>(drawings: impl IntoIterator<Item = &'a Drawing>) -> HashMap<usize, f64> {
    let mut lowest = HashMap::new();
    for drawing in drawings {
        drawing.visit(&mut |item, at| {
            if let Item::Raster(raster, _) = item {
                // A raster fills the unit square, so the scale is its printed size in points.
                let pixels = (f64::from(raster.width) * f64::from(raster.height)).sqrt();
                let dpi = pixels / scale_of(at) * INCH;
                let least = lowest.entry(Arc::as_ptr(raster).addr()).or_insert(dpi);
                *least = dpi.min(*least);
            }
        });
    }
    lowest
}
