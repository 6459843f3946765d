//! A tuck box for each copy of a set.

use std::sync::Arc;

use kurbo::Point;

use super::frame::Frame;
use super::plan::{PrintPlan, paper_that_holds};
use crate::base::error::Result;
use crate::base::phrase::phrase;
use crate::base::setting::Setting;
use crate::document::composer::{Composer, LOGO};
use crate::layout::box_net::BoxNet;
use crate::layout::impose::{Imposition, Slots, TwoSided};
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
        let layers = if plan.layout.is_folded() {
            2 * cards
        } else {
            cards
        };
        let net = BoxNet::new(frame.size, layers);
        let Some(slots) = Slots::packed(plan.paper.size, net.size, 0.0, plan.settings.copies)
        else {
            let hint = match paper_that_holds(net.size, 0.0) {
                Some(paper) => phrase!["use ", paper, ", or a smaller ", Setting::Size],
                None => phrase!["use a smaller ", Setting::Size],
            };
            return Err(plan
                .too_large("the box's net", net.size)
                .with_hint(hint)
                .about(Setting::Box));
        };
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

    /// One box for each set, with its tag.
    pub fn pages(&self, tags: &[Option<Arc<Drawing>>]) -> Result<Vec<Page>> {
        let tagged = |tag: &Option<Arc<Drawing>>| TwoSided {
            front: self.net.clone(),
            back: None,
            tag: tag.clone().map(|tag| (tag, self.tag)),
        };
        let boxes: Vec<TwoSided> = tags.iter().map(tagged).collect();
        self.sheets.pages(&boxes, |_| Ok(Vec::new()))
    }
}
