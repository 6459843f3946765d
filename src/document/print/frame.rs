//! The boxes that every face of a set shares, from the card's size and the theme's proportions.

use std::sync::Arc;

use kurbo::{Rect, Size};
use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::{LOGO, Order, Plan};
use crate::base::error::Result;
use crate::base::length::MM;
use crate::document::studio::Studio;
use crate::document::{merged, rect_view};
use crate::page::drawing::Drawing;
use crate::page::drawing::Item;

/// Themes give their measures for a poker card.
const POKER: Size = Size::new(180.0, 252.0);
/// Text keeps this far from the cut, which satisfies vendors and presses alike.
const SAFE_INSET: f64 = 4.1 * MM;

#[derive(Deserialize)]
struct Theme {
    card: Proportions,
}

#[derive(Deserialize)]
struct Proportions {
    inset: f64,
    header: f64,
    footer: f64,
    gap: f64,
    padding: f64,
}

pub struct Frame {
    pub size: Size,
    pub title: String,
    /// 1 on a poker card.
    pub unit: f64,
    pub body: Rect,
    /// Where a set's name and mark go.
    pub tag: Rect,
    bleed: f64,
    view: Json,
}

impl Frame {
    /// A `slim` header leaves more of the card to its body.
    pub fn new(
        size: Size,
        title: &str,
        slim: bool,
        plan: &Plan,
        order: &Order,
        studio: &Studio,
    ) -> Result<Self> {
        let theme = studio.theme::<Theme>()?.card;
        let unit = (size.area() / POKER.area())
            .sqrt()
            .min(1.3 * size.min_side() / POKER.width);
        // On a wide card, height is what runs short.
        let rise = unit.min(1.2 * size.height / POKER.height);
        let safe = size.to_rect().inset(-(theme.inset * unit).max(SAFE_INSET));
        let header = Rect {
            y1: safe.y0 + theme.header * rise * if slim { 0.6 } else { 1.0 },
            ..safe
        };
        let footer_height =
            (theme.footer * rise).max(6.5) * if order.is_tagged() { 1.25 } else { 1.0 };
        let footer = Rect {
            y0: safe.y1 - footer_height,
            ..safe
        };
        let panel = Rect {
            y0: header.y1 + theme.gap * rise,
            y1: footer.y0 - 0.6 * theme.gap * rise,
            ..safe
        };
        let body = panel.inset(-theme.padding * unit);
        let tag = Rect {
            x0: footer.x0 + footer.width() * if slim { 0.5 } else { 0.34 },
            ..footer
        };
        let logo = studio.pictures.get(LOGO).map(|logo| {
            let width =
                (header.height() * logo.size.width / logo.size.height).min(0.3 * header.width());
            rect_view(Rect {
                x1: header.x0 + width,
                ..header
            })
        });
        let view = json!({
            "width": size.width, "height": size.height, "bleed": plan.bleed, "unit": unit, "title": title, "logo": logo,
            "safe": rect_view(safe), "header": rect_view(header), "panel": rect_view(panel), "body": rect_view(body),
            "footer": rect_view(footer), "tagged": order.is_tagged(),
            "index": 0, "label": "", "note": "", "badge": "", "turned_badge": "", "description": title,
        });
        Ok(Self {
            size,
            title: title.to_owned(),
            unit,
            body,
            tag,
            bleed: plan.bleed,
            view,
        })
    }

    /// A face from a template that gets these boxes and the fields of `own`, cut off at the bleed.
    pub fn draw(&self, studio: &Studio, template: &str, own: Json) -> Result<Arc<Drawing>> {
        let drawing = studio.draw(template, &merged(self.view.clone(), own))?;
        let items = vec![Item::clipped(
            self.size.to_rect().inflate(self.bleed, self.bleed),
            drawing.items,
        )];
        Ok(Arc::new(Drawing {
            size: self.size,
            items,
            ..drawing
        }))
    }

    /// A face that holds the text of a Markdown template, as large as fits.
    pub fn draw_text(
        &self,
        studio: &Studio,
        template: &str,
        view: &Json,
        label: &str,
    ) -> Result<Arc<Drawing>> {
        let markdown = studio.render(template, view)?;
        let label = studio.say(label)?;
        self.draw(
            studio,
            "cards/text.svg",
            json!({ "markdown": markdown, "description": format!("{label}."), "label": label }),
        )
    }
}
