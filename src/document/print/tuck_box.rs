//! A tuck box for each copy of a set.

use std::sync::Arc;

use kurbo::Point;

use super::frame::Frame;
use super::plan::PrintPlan;
use crate::base::error::Result;
use crate::document::composer::{Composer, LOGO};
use crate::layout::impose::{Imposition, TwoSided};
use crate::page::Page;
use crate::page::drawing::Drawing;
use crate::view::printing::{NetView, TuckBoxView};

/// In points, the width of the box for poker cards, for which the template gives its measures.
const POKER_BOX: f64 = 184.0;
/// From the tag to the corner of the front, as a share of the box's width.
const TAG_INSET: f64 = 0.08;

pub struct TuckBoxes {
    net: Arc<Drawing>,
    tag: Point,
    sheets: Imposition,
}

impl TuckBoxes {
    pub fn new(plan: &PrintPlan, frame: &Frame, composer: &Composer, cards: usize) -> Result<Self> {
        let (net, slots) = plan.boxes(frame.size, cards)?;
        let view = TuckBoxView {
            width: net.size.width,
            height: net.size.height,
            unit: net.panel.width / POKER_BOX,
            title: frame.title(),
            logo: composer.pictures.contains_key(LOGO),
            back: net.back.into(),
            front: net.front.into(),
            depth: net.depth,
            glue: net.glue,
            tongue: net.tongue,
            net: NetView {
                outline: net.outline(),
                folds: net.folds(),
                flap: net.flap(),
                notch: net.notch(),
            },
        };
        let inset = TAG_INSET * net.panel.width;
        Ok(Self {
            net: Arc::new(composer.draw("cards/box.svg", &view)?),
            tag: Point::new(
                net.front.x1 - inset - frame.tag.width(),
                net.front.y1 - inset - frame.tag.height(),
            ),
            sheets: Imposition {
                slots,
                card: net.size,
                folded: false,
                reverse: plan.reverse(),
            },
        })
    }

    pub fn net(&self) -> &Drawing {
        &self.net
    }

    pub fn on_a_sheet(&self) -> usize {
        self.sheets.cards_a_sheet()
    }

    /// One box for each set, with its tag.
    pub fn pages(&self, tags: &[Option<Arc<Drawing>>]) -> Vec<Page> {
        let tagged = |tag: &Option<Arc<Drawing>>| TwoSided {
            front: self.net.clone(),
            back: None,
            is_back_read: false,
            tag: tag.clone().map(|tag| (tag, self.tag)),
        };
        let boxes: Vec<TwoSided> = tags.iter().map(tagged).collect();
        self.sheets.pages(&boxes, |_| Vec::new())
    }
}
