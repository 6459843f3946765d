//! The outside of a set's tuck box.

use std::sync::Arc;

use kurbo::{Point, Vec2};

use super::frame::Frame;
use super::plan::PrintPlan;
use crate::base::diagnostic::Diagnostic;
use crate::base::error::Result;
use crate::base::length::{MM, millimetres};
use crate::base::report::{Report, Reported};
use crate::base::setting::Setting;
use crate::document::composer::{Composer, LOGO};
use crate::layout::box_net::{BoxNet, LEAST_DEPTH};
use crate::layout::impose::Imposition;
use crate::page::drawing::{CUT_LINES, Drawing, Item};
use crate::view::printing::{BoxContents, NetView, TuckBoxView};

const TEMPLATE: &str = "cards/box.svg";
/// In points, the width of the box for poker cards, for which the template gives its measures.
const POKER_BOX: f64 = 184.0;
/// From the middle of the tag to the foot of the front, as a share of the box's width.
const TAG_INSET: f64 = 0.11;
/// What presses ask for.
const SHOP_BLEED: f64 = 3.0 * MM;

pub struct TuckBox {
    pub net: BoxNet,
    pub artwork: Arc<Drawing>,
    pub bleed: f64,
    pub tag_corner: Point,
    /// `None` for a shop.
    pub sheets: Option<Imposition>,
}

impl TuckBox {
    /// For so many cards.
    pub fn new(
        count: usize,
        contents: &BoxContents,
        frame: &Frame,
        plan: &PrintPlan,
        composer: &Composer,
    ) -> Result<Reported<Self>> {
        let net = plan.box_net(frame.size, count)?;
        let (sheets, bleed) = if plan.settings.vendor.is_some() {
            (None, 0.0)
        } else if plan.settings.has_box_file() {
            (None, plan.settings.bleed.unwrap_or(SHOP_BLEED))
        } else {
            let slots = plan.box_slots(&net)?;
            let bleed = slots.bleed;
            let sheets = Imposition {
                slots,
                card: net.size,
                folded: false,
                reverse: plan.reverse(),
            };
            (Some(sheets), bleed)
        };
        let brand = &plan.settings.brand;
        let view = TuckBoxView {
            width: net.size.width,
            height: net.size.height,
            unit: net.panel.width / POKER_BOX,
            title: frame.title(),
            logo: composer.pictures.contains_key(LOGO),
            back: net.back.into(),
            front: net.front.into(),
            depth: net.depth,
            glue: net.glue_flap.width(),
            tongue: net.tongue,
            net: NetView {
                outline: net.outline(),
                folds: net.folds(),
                flap: net.flap(),
                notch: net.notch(),
            },
            sides: net.sides.map(Into::into),
            glue_flap: net.glue_flap.into(),
            bleed,
            has_lines: sheets.is_some(),
            contents,
            footer_text: brand.footer.as_deref().unwrap_or_default(),
            back_text: brand.back_text.as_deref().unwrap_or_default(),
        };
        let artwork = composer.draw(TEMPLATE, &view)?;

        let mut report = Report::default();
        if sheets.is_none() && has_cut_lines(&artwork) {
            let message = "this box has its cut lines in its artwork, and a shop would print them; \
                           draw them only if has_lines is true";
            let warning = Diagnostic::warning(message).about(Setting::Templates);
            report.push(warning.in_file(&composer.templates.place(TEMPLATE)));
        }
        let snug = plan.stack(frame.size, count).snug_depth();
        if plan.settings.thickness.is_some() && snug < LEAST_DEPTH {
            let message = format!(
                "these cards need a box of only {} mm, but one under {} mm deep cannot be glued",
                millimetres(snug),
                millimetres(LEAST_DEPTH)
            );
            report.push(Diagnostic::note(message).about(Setting::Thickness));
        }
        let tag = frame.measures.tag.unwrap_or_default().size();
        let foot = Vec2::new(0.0, net.panel.height / 2.0 - TAG_INSET * net.panel.width);
        Ok(report.with(Self {
            artwork: Arc::new(artwork),
            bleed,
            tag_corner: net.front.center() + foot - tag.to_vec2() / 2.0,
            sheets,
            net,
        }))
    }
}

fn has_cut_lines(artwork: &Drawing) -> bool {
    let mut is_found = false;
    artwork.visit(&mut |item, _| {
        is_found |= matches!(item, Item::Group(group) if group.id.as_deref() == Some(CUT_LINES));
    });
    is_found
}
