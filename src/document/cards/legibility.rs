//! Reading one drawn face as a spectator would: only what can be seen counts.

use std::sync::Arc;

use kurbo::Rect;

use super::disproof::disproved;
use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, Result};
use crate::base::setting::Setting;
use crate::base::wording::{at_least, excerpt};
use crate::page::drawing::{Drawing, Item, LEAST_CONTRAST, Label};
use crate::page::sight::{Sight, Viewer};

/// A digit that loses more of its ink may be read as another. A hairline across it takes less.
const MOST_HIDDEN: f64 = 1.0 / 6.0;
/// A ring or a picture is still known from this much of it.
const MOST_HIDDEN_OF_A_SHAPE: f64 = 0.4;
/// Below this, the ink has the very colour of the ground.
const NO_CONTRAST: f64 = 1.005;

pub struct SeenFace<'a> {
    /// The rings that can be seen.
    pub rings: Vec<Rect>,
    /// The entry or ring that stands out least, with its contrast.
    faintest: Option<(f64, &'a Label)>,
    card: usize,
}

impl<'a> SeenFace<'a> {
    /// Fails if any entry cannot be seen whole. `tag` is where a set's name is laid over the face.
    pub fn of(face: &'a Drawing, card: usize, tag: Option<Rect>) -> Result<Self> {
        let viewer = Viewer::new(face);
        let mut contrasts = Vec::new();
        for entry in face.labelled("entry") {
            let sight = viewer.look_at(entry);
            if let Some(fault) = fault(entry, &sight, face, tag) {
                let text = excerpt(&entry.text);
                return Err(hidden(format!("\"{text}\" on card {card} {fault}")));
            }
            contrasts.extend(sight.contrast.map(|contrast| (contrast, entry)));
        }
        let mut rings = Vec::new();
        for ring in face.labelled("mark") {
            let sight = viewer.look_at(ring);
            if is_seen(&sight) {
                rings.push(ring.bounds);
                contrasts.extend(sight.contrast.map(|contrast| (contrast, ring)));
            }
        }
        Ok(Self {
            rings,
            faintest: contrasts.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)),
            card,
        })
    }
}

/// Fails if what a page lays over these faces, such as a name tag, hides any of their entries.
pub fn check_overlays(page: &Drawing, faces: &[Arc<Drawing>]) -> Result<()> {
    let mut placed = Vec::new();
    page.visit(&mut |item, at| {
        if let Item::Placed(drawing, own) = item {
            placed.push((drawing.clone(), at * *own));
        }
    });
    let card_of = |drawing| faces.iter().position(|face| Arc::ptr_eq(face, drawing));
    for (index, (face, at)) in placed.iter().enumerate() {
        let Some(card) = card_of(face) else { continue };
        // The visit met the face's own pictures next, and they are no overlays.
        let mut own = 0;
        face.visit(&mut |item, _| own += usize::from(matches!(item, Item::Placed(..))));
        let mut overlaid = Drawing::clone(face);
        for (later, place) in &placed[index + 1 + own..] {
            overlaid
                .items
                .push(Item::Placed(later.clone(), at.inverse() * *place));
        }
        SeenFace::of(&overlaid, card + 1, None)?;
    }
    Ok(())
}

pub fn shows_words(face: &Drawing, words: &str) -> bool {
    Viewer::new(face)
        .look_for(words)
        .any(|sight| is_seen(&sight))
}

pub fn is_seen(sight: &Sight) -> bool {
    sight.clipped + sight.covered <= MOST_HIDDEN_OF_A_SHAPE && !is_invisible(sight)
}

fn is_invisible(sight: &Sight) -> bool {
    sight
        .contrast
        .is_some_and(|contrast| contrast < NO_CONTRAST)
}

fn fault(entry: &Label, sight: &Sight, face: &Drawing, tag: Option<Rect>) -> Option<&'static str> {
    let is_picture = sight.contrast.is_none();
    let most = if is_picture {
        MOST_HIDDEN_OF_A_SHAPE
    } else {
        MOST_HIDDEN
    };
    let is_under = |tag: Rect| tag.intersect(entry.bounds).area() > most * entry.bounds.area();
    if !face.size.to_rect().contains_rect(entry.bounds) {
        Some("is off the card, or partly so")
    } else if sight.clipped > most {
        Some("is clipped")
    } else if sight.covered > most {
        Some("is covered by something that is drawn after it")
    } else if tag.is_some_and(is_under) {
        Some("is covered by the set's name or mark")
    } else if is_invisible(sight) {
        Some("has the very colour of its ground")
    } else {
        None
    }
}

fn hidden(why: String) -> Error {
    disproved(why).with_hint("change the templates or the theme, so that all of every entry shows")
}

/// One warning, for the faintest entry or ring of all.
pub fn poor_contrast(faces: &[SeenFace]) -> Option<Diagnostic> {
    let faintest = faces.iter().filter_map(|face| {
        face.faintest
            .map(|(contrast, entry)| (contrast, entry, face.card))
    });
    let (contrast, entry, card) = faintest.min_by(|(one, ..), (other, ..)| one.total_cmp(other))?;
    let what = match entry.role.as_str() {
        "mark" => "a ring".to_owned(),
        _ => format!("\"{}\"", excerpt(&entry.text)),
    };
    let message = format!(
        "{what} on card {card} has a contrast of {:.1} to 1 with its ground, and will be hard to \
         read; choose colours that give {LEAST_CONTRAST} to 1 or more",
        at_least(contrast)
    );
    (contrast < LEAST_CONTRAST).then(|| Diagnostic::warning(message).about(Setting::Templates))
}
