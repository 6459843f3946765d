//! The net of a tuck box.
//!
//! From left to right: glue flap, back, side, front, side. A lid with its tongue hangs from each
//! end of the back, and a dust flap from each end of the sides. A vendor's box has its own order.

use kurbo::{Point, Rect, Shape, Size};

use crate::base::length::{MM, thousandths};
use crate::base::stock::VendorBox;

/// Room around the cards, so that they slide.
const CLEARANCE: f64 = 1.5 * MM;
/// Thick card, or two layers of thin.
const USUAL_THICKNESS: f64 = 0.4 * MM;
/// A shallower box is fiddly to fold.
const EASY_DEPTH: f64 = 7.0 * MM;
/// Whoever has measured their card wants a snug box, but the glue flap must still hold.
pub const LEAST_DEPTH: f64 = 4.0 * MM;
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
    pub sides: [Rect; 2],
    pub glue_flap: Rect,
    pub depth: f64,
    pub tongue: f64,
    /// A vendor cuts with its own die, from a picture that is printed all over.
    is_vendors: bool,
}

/// What a box is to hold.
pub struct Stack {
    pub card: Size,
    pub layers: usize,
    /// Of one layer.
    pub thickness: Option<f64>,
}

impl Stack {
    /// The depth of a box that fits it.
    pub fn snug_depth(&self) -> f64 {
        self.layers as f64 * self.thickness.unwrap_or(USUAL_THICKNESS) + CLEARANCE
    }
}

impl BoxNet {
    /// It stands upright, even for wide cards.
    pub fn new(stack: &Stack, has_legend: bool) -> Self {
        let card = stack.card;
        let (width, height) = (card.min_side() + CLEARANCE, card.max_side() + CLEARANCE);
        let least_depth = stack.thickness.map_or(EASY_DEPTH, |_| LEAST_DEPTH);
        let depth = stack.snug_depth().max(least_depth);
        let glue = (depth - GLUE_CLEARANCE).min(WIDEST_GLUE);
        let tongue = (TONGUE * width).clamp(SHORTEST_TONGUE, LONGEST_TONGUE);
        let corner = Point::new(EDGE, EDGE + tongue + depth);
        let [glue_flap, back, right, front, left] =
            side_by_side(corner, height, [glue, width, depth, width, depth]);
        let legend = if has_legend { LEGEND } else { 0.0 };
        Self {
            size: Size::new(left.x1 + EDGE, left.y1 + corner.y + legend),
            panel: Size::new(width, height),
            back,
            front,
            sides: [right, left],
            glue_flap,
            depth,
            tongue,
            is_vendors: false,
        }
    }

    pub fn of_vendor(measures: &VendorBox) -> Self {
        let VendorBox { panel, depth, .. } = *measures;
        let corner = Point::new(measures.back.width - depth, measures.back.height);
        let widths = [depth, panel.width, depth, panel.width, measures.glue];
        let [left, back, right, front, glue_flap] = side_by_side(corner, panel.height, widths);
        Self {
            size: measures.sheet,
            panel,
            back,
            front,
            sides: [right, left],
            glue_flap,
            depth,
            tongue: measures.tongue,
            is_vendors: true,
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
        if self.is_vendors {
            return self.size.to_rect().to_path(0.0).to_svg();
        }
        let (depth, glue, tongue) = (self.depth, self.glue_flap.width(), self.tongue);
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
        if self.is_vendors {
            return String::new();
        }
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

fn side_by_side(mut corner: Point, height: f64, widths: [f64; 5]) -> [Rect; 5] {
    widths.map(|width| {
        let part = Rect::from_origin_size(corner, (width, height));
        corner.x = part.x1;
        part
    })
}

/// Rounded like the boxes that templates get, so that the lines meet the artwork exactly.
fn as_templates_see(rect: Rect) -> Rect {
    let [x0, y0, x1, y1] = [rect.x0, rect.y0, rect.x1, rect.y1].map(thousandths);
    Rect { x0, y0, x1, y1 }
}
