//! The boxes that every face of a set shares, from the card's size and the theme's proportions.

use std::sync::Arc;

use kurbo::{Rect, Size};
use serde::{Deserialize, Serialize};

use super::plan::PrintPlan;
use crate::base::error::Result;
use crate::base::length::MM;
use crate::document::composer::{Composer, LOGO};
use crate::page::drawing::{Drawing, Item};
use crate::view::face::{FaceView, FaceWords, FrameView, TextFaceView};

/// Themes give their measures for a poker card.
const POKER: Size = Size::new(180.0, 252.0);
/// Measures grow with a card's area, but on a narrow card by no more than this times its width.
const MOST_UNIT_BY_WIDTH: f64 = 1.3;
/// On a wide card it is height that runs short, so heights grow by no more than this times that.
const MOST_UNIT_BY_HEIGHT: f64 = 1.2;
/// Text keeps this far from the cut, which satisfies vendors and presses alike.
const SAFE_INSET: f64 = 4.1 * MM;
/// In points: under this, the footer's words could not be read.
const LEAST_FOOTER: f64 = 6.5;
/// A footer is this much taller where it holds a name.
const TAGGED_FOOTER: f64 = 1.25;
/// The gap above the footer, as a share of that under the header.
const FOOTER_GAP: f64 = 0.6;
/// The share of the header's width that a wide logo may take.
const WIDEST_LOGO: f64 = 0.3;

#[derive(Deserialize)]
struct CardTheme {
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

#[derive(Clone, Copy)]
pub enum HeaderRoom {
    Full,
    /// For window cards, whose body holds the windows as well as the numbers.
    Slim,
}

impl HeaderRoom {
    /// As a share of the theme's header.
    fn height(self) -> f64 {
        match self {
            Self::Full => 1.0,
            Self::Slim => 0.6,
        }
    }

    /// The share of the footer that the tag leaves to the label, and to a window card's badge.
    fn beside_tag(self) -> f64 {
        match self {
            Self::Full => 0.34,
            Self::Slim => 0.5,
        }
    }
}

pub struct Frame {
    pub size: Size,
    /// 1 on a poker card.
    pub unit: f64,
    pub body: Rect,
    /// Where a set's name and mark go.
    pub tag: Rect,
    view: FrameView,
}

impl Frame {
    pub fn new(
        size: Size,
        title: &str,
        room: HeaderRoom,
        plan: &PrintPlan,
        composer: &Composer,
    ) -> Result<Self> {
        let theme = composer.templates.theme::<CardTheme>()?.card;
        let unit = (size.area() / POKER.area())
            .sqrt()
            .min(MOST_UNIT_BY_WIDTH * size.min_side() / POKER.width);
        let rise = unit.min(MOST_UNIT_BY_HEIGHT * size.height / POKER.height);

        let safe = size.to_rect().inset(-(theme.inset * unit).max(SAFE_INSET));
        let header = Rect {
            y1: safe.y0 + theme.header * rise * room.height(),
            ..safe
        };
        let mut footer_height = (theme.footer * rise).max(LEAST_FOOTER);
        if plan.is_tagged() {
            footer_height *= TAGGED_FOOTER;
        }
        let footer = Rect {
            y0: safe.y1 - footer_height,
            ..safe
        };
        let panel = Rect {
            y0: header.y1 + theme.gap * rise,
            y1: footer.y0 - FOOTER_GAP * theme.gap * rise,
            ..safe
        };
        let body = panel.inset(-theme.padding * unit);
        let tag = Rect {
            x0: footer.x0 + footer.width() * room.beside_tag(),
            ..footer
        };
        let logo = composer.pictures.get(LOGO).map(|logo| {
            let size = logo.drawing.size;
            let width =
                (header.height() * size.width / size.height).min(WIDEST_LOGO * header.width());
            Rect {
                x1: header.x0 + width,
                ..header
            }
        });

        let view = FrameView {
            width: size.width,
            height: size.height,
            bleed: plan.bleed,
            unit,
            title: title.to_owned(),
            logo: logo.map(Into::into),
            safe: safe.into(),
            header: header.into(),
            panel: panel.into(),
            body: body.into(),
            footer: footer.into(),
            tagged: plan.is_tagged(),
        };
        Ok(Self {
            size,
            unit,
            body,
            tag,
            view,
        })
    }

    pub fn title(&self) -> &str {
        &self.view.title
    }

    /// A face, cut off at the bleed.
    pub fn draw(
        &self,
        composer: &Composer,
        template: &str,
        words: FaceWords,
        content: impl Serialize,
    ) -> Result<Arc<Drawing>> {
        let drawing = composer.draw(
            template,
            &FaceView {
                frame: &self.view,
                words,
                content,
            },
        )?;
        let with_bleed = self
            .size
            .to_rect()
            .inflate(self.view.bleed, self.view.bleed);
        let items = vec![Item::clipped(with_bleed, drawing.items)];
        Ok(Arc::new(Drawing {
            size: self.size,
            items,
            ..drawing
        }))
    }

    /// A face that holds the text of a Markdown template, as large as fits.
    pub fn draw_text(
        &self,
        composer: &Composer,
        template: &str,
        view: &impl Serialize,
        label_message: &str,
    ) -> Result<Arc<Drawing>> {
        let markdown = composer.render(template, view)?;
        let label = composer.say(label_message)?;
        let words = FaceWords {
            description: format!("{label}."),
            label,
            ..FaceWords::default()
        };
        let face = self.draw(composer, "cards/text.svg", words, TextFaceView { markdown })?;
        Ok(Arc::new(Arc::unwrap_or_clone(face).read_in_parts()))
    }
}
