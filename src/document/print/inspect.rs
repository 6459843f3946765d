//! Looking over finished faces for what would disappoint in print.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use super::frame::Frame;
use super::pack::DrawnPack;
use super::plan::PrintPlan;
use super::tuck_box::TuckBox;
use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, Result};
use crate::base::length::{INCH, describe, millimetres};
use crate::base::phrase::phrase;
use crate::base::setting::Setting;
use crate::base::stock::STOCK;
use crate::base::wording::{excerpt, listed};
use crate::document::composer::{BACK, Composer, LOGO};
use crate::layout::impose::{PRINTER_MARGIN, TwoSided};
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

pub fn findings(
    drawn: &DrawnPack,
    tuck_box: Option<&TuckBox>,
    plan: &PrintPlan,
    composer: &Composer,
) -> Result<Vec<Diagnostic>> {
    let DrawnPack { frame, cards, .. } = drawn;
    let artwork = tuck_box.map(|tuck_box| &*tuck_box.artwork);
    let mut findings = safe_area(plan, frame, cards);
    findings.extend(small_words(faces(cards).chain(artwork), frame, plan));
    findings.extend(blurred_pictures(composer, cards, artwork));
    findings.extend(unsold(plan, frame, composer));
    findings.extend(windows(cards, plan));
    findings.extend(in_the_margin(drawn, tuck_box, plan)?);
    Ok(findings)
}

/// What the vendor would refuse.
fn unsold(plan: &PrintPlan, frame: &Frame, composer: &Composer) -> Vec<Diagnostic> {
    let Some(vendor) = plan.settings.vendor else {
        return Vec::new();
    };
    let (name, mut warnings) = (&vendor.name, Vec::new());
    if !vendor.sells(frame.size) {
        let sold = STOCK.cards.iter().filter(|card| vendor.sells(card.size));
        let message = format!(
            "{name} is not known to sell cards of {}; its sizes include {}",
            describe(frame.size),
            listed(sold.map(|card| &card.name))
        );
        warnings.push(Diagnostic::warning(message).about(Setting::Size));
    }
    if let Some(dpi) = composer.dpi.filter(|dpi| !vendor.dpi.contains(dpi)) {
        let usual = Setting::Dpi.set_to(vendor.dpi.start());
        let message = phrase![
            format!("{name} does not take pictures of {dpi} dpi; use "),
            usual
        ];
        warnings.push(Diagnostic::warning(message).about(Setting::Dpi));
    }
    warnings
}

/// Fails if the offset moves a card or the box off the paper.
fn in_the_margin(
    drawn: &DrawnPack,
    tuck_box: Option<&TuckBox>,
    plan: &PrintPlan,
) -> Result<Option<Diagnostic>> {
    if plan.settings.offset.length() == 0.0 {
        return Ok(None);
    }
    let copies = plan.settings.copies;
    let count = drawn.cards.len() * copies;
    let cards = plan.imposition(drawn.frame.size, count)?;
    let mut trims = Vec::new();
    if let Some(sheets) = &cards {
        trims.extend(sheets.slots.trims(count + plan.skip()));
    }
    if let Some(sheets) = tuck_box.and_then(|tuck_box| tuck_box.sheets.as_ref()) {
        trims.extend(sheets.slots.trims(copies));
    }
    let all_within = |margin: f64| {
        let room = plan.paper.size.to_rect().inset(-margin);
        trims.iter().all(|&trim| room.contains_rect(trim))
    };
    if !all_within(0.0) {
        return Err(
            Error::input("moved so far, a card or the box runs off the paper")
                .with_hint(phrase!["use a smaller ", Setting::Offset])
                .about(Setting::Offset),
        );
    }
    let message = format!(
        "moved so far, a card or the box comes within {} mm of the paper's edge, where most printers print nothing",
        millimetres(PRINTER_MARGIN)
    );
    Ok((!all_within(PRINTER_MARGIN)).then(|| Diagnostic::warning(message).about(Setting::Offset)))
}

/// What windows mean for a vendor, and for the backs.
fn windows(cards: &[TwoSided], plan: &PrintPlan) -> Vec<Diagnostic> {
    let mut warnings = Vec::new();
    let Some(card) = cards
        .iter()
        .find(|card| card.front.labelled("window").next().is_some())
    else {
        return warnings;
    };
    if let Some(vendor) = plan.settings.vendor {
        let message = format!(
            "{} cuts no windows, so you will have to cut them yourself",
            vendor.name
        );
        warnings.push(Diagnostic::warning(message).about(Setting::Vendor));
    }
    if (card.back.as_ref()).is_some_and(|back| back.labelled(LOGO).next().is_some()) {
        let message = "the windows will be cut through the logo on the backs";
        warnings.push(Diagnostic::warning(message).about(Setting::Logo));
    }
    warnings
}

fn safe_area(plan: &PrintPlan, frame: &Frame, cards: &[TwoSided]) -> Vec<Diagnostic> {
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

/// A warning for the first face that has text too small to read.
fn small_words<'a>(
    mut faces: impl Iterator<Item = &'a Drawing>,
    frame: &Frame,
    plan: &PrintPlan,
) -> Option<Diagnostic> {
    let (face, (words, size)) = faces.find_map(|face| Some((face, small_text(face)?)))?;
    let brand = &plan.settings.brand;
    let own_words = [
        (Setting::Title, Some(frame.title())),
        (Setting::Footer, brand.footer.as_deref()),
        (Setting::BackText, brand.back_text.as_deref()),
    ];
    // A lone digit is more likely a card's than a line of these.
    let is_line_of = |text: &str| text == words || (words.len() > 1 && text.contains(&words));
    let holds = |(_, text): &(_, Option<&str>)| text.is_some_and(is_line_of);
    let (setting, remedy) = match own_words.into_iter().find(holds) {
        Some((setting, _)) => (
            setting,
            phrase!["a shorter ", setting, " or a larger ", Setting::Size],
        ),
        None => (Setting::Size, phrase!["a larger ", Setting::Size]),
    };
    let name = face
        .description
        .split([':', '.'])
        .next()
        .unwrap_or_default();
    let (words, name) = (excerpt(&words), excerpt(name.trim()));
    let fault = shrunk(&format!("the text \"{words}\" on \"{name}\""), size);
    Some(Diagnostic::warning(phrase![fault, remedy, " helps"]).about(setting))
}

pub fn small_name(tag: &Drawing, name: &str) -> Option<Diagnostic> {
    let (_, size) = small_text(tag).filter(|_| !name.is_empty())?;
    let fault = shrunk(&format!("the name \"{name}\""), size);
    let remedy = phrase!["a larger ", Setting::Size];
    Some(Diagnostic::warning(phrase![fault, remedy, " helps"]).about(Setting::Size))
}

fn shrunk(what: &str, size: f64) -> String {
    format!("{what} had to shrink to {size:.1} pt, which is hard to read; ")
}

/// Of the lines that are too small, the longest, since that is the easiest to find. With its size.
fn small_text(drawing: &Drawing) -> Option<(String, f64)> {
    let mut small = Vec::new();
    drawing.visit(&mut |item, at| {
        if let Item::Text(text) = item
            && text.size * scale_of(at) < LEAST_TEXT
        {
            small.push((text.run.text.trim().to_owned(), text.size * scale_of(at)));
        }
    });
    small.into_iter().max_by_key(|(words, _)| words.len())
}

fn blurred_pictures(
    composer: &Composer,
    cards: &[TwoSided],
    tuck_box: Option<&Drawing>,
) -> Vec<Diagnostic> {
    let printed = lowest_resolutions(faces(cards).chain(tuck_box));
    let mut pictures: Vec<_> = composer.pictures.iter().collect();
    // The back and the logo, then "item-9" before "item-10".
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
                let setting = match address.as_str() {
                    LOGO => Setting::Logo,
                    BACK => Setting::Back,
                    _ => Setting::Items,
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
