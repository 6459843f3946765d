//! The net of a tuck box.
//!
//! From left to right: glue flap, back, side, front, side. A lid with its tongue hangs from each
//! end of the back, and a dust flap from each end of the sides.

use kurbo::{Rect, Size};

use crate::base::length::{MM, thousandths};

/// Room around the cards, so that they slide.
const CLEARANCE: f64 = 1.5 * MM;
/// Thick card, or two layers of thin.
const CARD_THICKNESS: f64 = 0.4 * MM;
/// A shallower box is too fiddly to fold.
const LEAST_DEPTH: f64 = 7.0 * MM;
/// The glue flap lies inside a side, and must be narrower than that by this much.
const GLUE_CLEARANCE: f64 = 0.5 * MM;
const WIDEST_GLUE: f64 = 12.0 * MM;
/// The length of a tongue, as a share of the box's width and in absolute bounds.
const TONGUE: f64 = 0.25;
const SHORTEST_TONGUE: f64 = 10.0 * MM;
const LONGEST_TONGUE: f64 = 20.0 * MM;
/// In points: a tongue is set in from each end of its lid, so that it slides inside the box.
const TONGUE_INSET: f64 = 1.5;
/// A dust flap is as long as the box is deep, and this share of a tongue more.
const FLAP_EXTRA: f64 = 0.25;
/// As a share of the box's width: two flaps must not meet.
const LONGEST_FLAP: f64 = 0.4;
/// In points: how far a flap leans away from the back, to clear the lid's fold.
const FLAP_BACK_SLANT: f64 = 3.0;
/// As a share of the depth: how far it leans away from the front, to let the tongue pass.
const FLAP_FRONT_SLANT: f64 = 0.3;
/// The radius of the thumb notch, as a share of the box's width.
const NOTCH: f64 = 0.11;
/// In points: the outline's own stroke must lie inside the drawing.
const EDGE: f64 = 1.0;
/// Under the net, for the key to its lines.
const LEGEND: f64 = 6.0 * MM;

pub struct BoxNet {
    /// Of the whole drawing.
    pub size: Size,
    /// Of the back and the front alike.
    pub panel: Size,
    pub back: Rect,
    pub front: Rect,
    pub depth: f64,
    pub glue: f64,
    pub tongue: f64,
}

impl BoxNet {
    /// The box for a pile of this many layers of card. It stands upright, even for wide cards.
    pub fn new(card: Size, layers: usize) -> Self {
        let (width, height) = (card.min_side() + CLEARANCE, card.max_side() + CLEARANCE);
        let depth = (layers as f64 * CARD_THICKNESS + CLEARANCE).max(LEAST_DEPTH);
        let glue = (depth - GLUE_CLEARANCE).min(WIDEST_GLUE);
        let tongue = (TONGUE * width).clamp(SHORTEST_TONGUE, LONGEST_TONGUE);
        let panel_at = |left: f64| {
            Rect::from_origin_size((EDGE + glue + left, EDGE + tongue + depth), (width, height))
        };
        Self {
            size: Size::new(
                glue + 2.0 * (width + depth + EDGE),
                height + 2.0 * (depth + tongue + EDGE) + LEGEND,
            ),
            panel: Size::new(width, height),
            back: panel_at(0.0),
            front: panel_at(width + depth),
            depth,
            glue,
            tongue,
        }
    }

    pub fn flap(&self) -> f64 {
        (self.depth + self.tongue * FLAP_EXTRA).min(thousandths(self.panel.width) * LONGEST_FLAP)
    }

    pub fn notch(&self) -> f64 {
        thousandths(self.panel.width) * NOTCH
    }

    /// The cut line as SVG path data, clockwise from the top of the glue flap.
    pub fn outline(&self) -> String {
        let Self {
            depth,
            glue,
            tongue,
            ..
        } = *self;
        let (back, front) = (as_templates_see(self.back), as_templates_see(self.front));
        let (top, bottom, end) = (back.y0, back.y1, front.x1 + depth);
        let (flap, notch) = (self.flap(), self.notch());
        let slant = depth * FLAP_FRONT_SLANT;
        let notch_start = thousandths(self.front.center().x) - notch;
        [
            // The glue flap's ends are cut back, so that they stay out of sight.
            format!("M{} {}L{} {top}", back.x0 - glue, top + glue / 2.0, back.x0),
            // The upper lid.
            format!(
                "V{}h{TONGUE_INSET}q0 -{tongue} {tongue} -{tongue}",
                top - depth
            ),
            format!("H{}", back.x1 - tongue - TONGUE_INSET),
            format!("q{tongue} 0 {tongue} {tongue}h{TONGUE_INSET}V{top}"),
            // A dust flap, the front with its notch, and another flap.
            format!(
                "l{FLAP_BACK_SLANT} -{flap}H{}L{} {top}",
                front.x0 - slant,
                front.x0
            ),
            format!(
                "H{notch_start}a{notch} {notch} 0 0 0 {} 0H{}",
                2.0 * notch,
                front.x1
            ),
            format!(
                "l{slant} -{flap}H{}L{end} {top}V{bottom}",
                end - FLAP_BACK_SLANT
            ),
            // The same along the bottom, without a notch.
            format!(
                "l-{FLAP_BACK_SLANT} {flap}H{}L{} {bottom}",
                front.x1 + slant,
                front.x1
            ),
            format!("H{}l-{slant} {flap}", front.x0),
            format!("H{}L{} {bottom}", back.x1 + FLAP_BACK_SLANT, back.x1),
            // The lower lid.
            format!(
                "V{}h-{TONGUE_INSET}q0 {tongue} -{tongue} {tongue}",
                bottom + depth
            ),
            format!("H{}", back.x0 + tongue + TONGUE_INSET),
            format!("q-{tongue} 0 -{tongue} -{tongue}h-{TONGUE_INSET}V{bottom}"),
            format!("L{} {}Z", back.x0 - glue, bottom - glue / 2.0),
        ]
        .concat()
    }

    /// The fold lines as SVG path data: between the panels, at their ends, and before each tongue.
    pub fn folds(&self) -> String {
        let (back, front) = (as_templates_see(self.back), as_templates_see(self.front));
        let (top, bottom, end) = (back.y0, back.y1, front.x1 + self.depth);
        let mut path = String::new();
        for x in [back.x0, back.x1, front.x0, front.x1] {
            path += &format!("M{x} {top}V{bottom}");
        }
        // The front has no lid, so the line is broken there.
        for y in [top, bottom] {
            path += &format!("M{} {y}H{}M{} {y}H{end}", back.x0, front.x0, front.x1);
        }
        for y in [top - self.depth, bottom + self.depth] {
            path += &format!("M{} {y}H{}", back.x0, back.x1);
        }
        path
    }
}

/// Rounded like the boxes that templates get, so that the lines meet the artwork exactly.
fn as_templates_see(rect: Rect) -> Rect {
    let [x0, y0, x1, y1] = [rect.x0, rect.y0, rect.x1, rect.y1].map(thousandths);
    Rect { x0, y0, x1, y1 }
}
