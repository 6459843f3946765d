//! Reading one drawn face as a spectator would: only what can be seen counts.

use kurbo::Rect;

use crate::base::diagnostic::Diagnostic;
use crate::base::error::{Error, Result};
use crate::base::setting::Setting;
use crate::base::wording::excerpt;
use crate::page::drawing::{Drawing, Label};
use crate::page::sight::{Sight, Viewer};
use crate::puzzle::mystery::proof::disproved;

/// A digit that loses more of its ink may be read as another. A hairline across it takes less.
const MOST_HIDDEN: f64 = 1.0 / 6.0;
/// A ring or a picture is still known from this much of it.
const MOST_HIDDEN_OF_A_SHAPE: f64 = 0.4;
/// What WCAG asks of large or bold text.
const LEAST_CONTRAST: f64 = 3.0;
/// Below this, the ink has the very colour of the ground.
const NO_CONTRAST: f64 = 1.005;

pub struct SeenFace<'a> {
    /// The rings that can be seen.
    pub rings: Vec<Rect>,
    /// The entry that stands out least, with its contrast.
    faintest: Option<(f64, &'a Label)>,
    card: usize,
}

impl<'a> SeenFace<'a> {
    /// Fails if any entry cannot be seen whole. `tag` is where a set's name is laid over the face.
    pub fn of(face: &'a Drawing, card: usize, tag: Option<Rect>) -> Result<Self> {
        let viewer = Viewer::new(face);
        let mut faintest: Option<(f64, &Label)> = None;
        for entry in face.labelled("entry") {
            let sight = viewer.look_at(entry);
            if let Some(fault) = fault(entry, &sight, face, tag) {
                let text = excerpt(&entry.text);
                return Err(hidden(format!("\"{text}\" on card {card} {fault}")));
            }
            if let Some(contrast) = sight.contrast
                && faintest.is_none_or(|(least, _)| contrast < least)
            {
                faintest = Some((contrast, entry));
            }
        }
        let is_seen = |ring: &&Label| {
            let sight = viewer.look_at(ring);
            sight.clipped + sight.covered <= MOST_HIDDEN_OF_A_SHAPE && !is_invisible(&sight)
        };
        let rings = face.labelled("mark").filter(is_seen);
        Ok(Self {
            rings: rings.map(|ring| ring.bounds).collect(),
            faintest,
            card,
        })
    }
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

/// One warning, for the faintest entry of all.
pub fn poor_contrast(faces: &[SeenFace]) -> Option<Diagnostic> {
    let faintest = faces
        .iter()
        .filter_map(|face| Some((face.faintest?, face.card)));
    let ((contrast, entry), card) = faintest.min_by(|a, b| a.0.0.total_cmp(&b.0.0))?;
    let message = format!(
        "\"{}\" on card {card} has a contrast of {:.1} to 1 with its ground, and will be hard to \
         read; choose colours that give {LEAST_CONTRAST} to 1 or more",
        excerpt(&entry.text),
        (10.0 * contrast).floor() / 10.0
    );
    (contrast < LEAST_CONTRAST).then(|| Diagnostic::warning(message).about(Setting::Templates))
}
