//! A box, with every measure that a template could want of it.

use kurbo::Rect;
use serde::Serialize;

use crate::base::length::thousandths;

/// A box, with y pointing down.
#[derive(Clone, Copy, Serialize)]
pub struct Area {
    /// The left edge.
    x: f64,
    /// The top edge.
    y: f64,
    /// From left to right.
    width: f64,
    /// From top to bottom.
    height: f64,
    /// The right edge.
    right: f64,
    /// The bottom edge.
    bottom: f64,
    /// Halfway across.
    cx: f64,
    /// Halfway down.
    cy: f64,
}

impl From<Rect> for Area {
    fn from(rect: Rect) -> Self {
        Self {
            x: thousandths(rect.x0),
            y: thousandths(rect.y0),
            width: thousandths(rect.width()),
            height: thousandths(rect.height()),
            right: thousandths(rect.x1),
            bottom: thousandths(rect.y1),
            cx: thousandths(rect.center().x),
            cy: thousandths(rect.center().y),
        }
    }
}
