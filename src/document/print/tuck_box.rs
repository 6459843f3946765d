//! The net of a tuck box that fits one set.
//!
//! From left to right: glue flap, back, side, front, side. A lid with its tongue hangs from each
//! end of the back, and a dust flap from each end of the sides.

use std::sync::Arc;

use kurbo::{Point, Rect, Size};
use serde_json::json;

use super::{LOGO, Printing};
use crate::base::error::{Error, Result};
use crate::base::length::MM;
use crate::base::setting::Setting;
use crate::document::rect_view;
use crate::job::values::Layout;
use crate::layout::impose::{Imposition, Slots, TwoSided};
use crate::page::Page;
use crate::page::drawing::Drawing;

/// Room around the cards, so that they slide.
const CLEARANCE: f64 = 1.5 * MM;
/// Thick card, or two layers of thin.
const CARD_THICKNESS: f64 = 0.4 * MM;
/// A shallower box is too fiddly to fold.
const LEAST_DEPTH: f64 = 7.0 * MM;
/// Under the net, for the key to its lines.
const LEGEND: f64 = 6.0 * MM;

pub struct Boxes {
    net: Arc<Drawing>,
    tag: Point,
    sheets: Imposition,
}

impl Boxes {
    pub fn new(printing: &Printing, cards: usize) -> Result<Self> {
        let Printing {
            plan,
            frame,
            studio,
            order,
        } = *printing;
        let layers = if matches!(plan.layout, Layout::Fold) {
            2 * cards
        } else {
            cards
        };
        let (width, height) = (
            frame.size.min_side() + CLEARANCE,
            frame.size.max_side() + CLEARANCE,
        );
        let depth = (layers as f64 * CARD_THICKNESS + CLEARANCE).max(LEAST_DEPTH);
        let (glue, tongue) = (
            (depth - 0.5 * MM).min(12.0 * MM),
            (0.25 * width).clamp(10.0 * MM, 20.0 * MM),
        );
        // The outline's own stroke must lie inside the drawing.
        let edge = 1.0;
        let size = Size::new(
            glue + 2.0 * (width + depth + edge),
            height + 2.0 * (depth + tongue + edge) + LEGEND,
        );

        let slots = Slots::packed(plan.paper.size, size, 0.0, order.copies).ok_or_else(|| {
            let hint = plan
                .larger_paper(size, 0.0)
                .map_or("use a smaller --size".to_owned(), |paper| {
                    format!("use {paper}, or a smaller --size")
                });
            Error::with_hint(plan.too_large("the box's net", size), hint).about(Setting::Box)
        })?;
        let panel = |left: f64, width: f64| {
            Rect::from_origin_size((edge + glue + left, edge + tongue + depth), (width, height))
        };
        let (back, front) = (panel(0.0, width), panel(width + depth, width));
        let view = json!({
            "width": size.width, "height": size.height, "unit": width / 184.0, "title": frame.title, "logo": studio.pictures.contains_key(LOGO),
            "back": rect_view(back), "front": rect_view(front), "depth": depth, "glue": glue, "tongue": tongue,
        });
        let net = Arc::new(studio.draw("cards/box.svg", &view)?);
        let tag = Point::new(
            front.x1 - 0.08 * width - frame.tag.width(),
            front.y1 - 0.08 * width - frame.tag.height(),
        );
        Ok(Self {
            net,
            tag,
            sheets: Imposition {
                slots,
                card: size,
                folded: false,
                reverse: plan.reverse(),
            },
        })
    }

    pub fn net(&self) -> &Drawing {
        &self.net
    }

    /// One box for each set, with its tag.
    pub fn pages(&self, tags: &[Option<Arc<Drawing>>]) -> Result<Vec<Page>> {
        let tagged = |tag: &Option<Arc<Drawing>>| TwoSided {
            front: self.net.clone(),
            back: None,
            tag: tag.clone().map(|tag| (tag, self.tag)),
        };
        self.sheets
            .pages(&tags.iter().map(tagged).collect::<Vec<_>>(), |_| {
                Ok(Vec::new())
            })
    }
}
