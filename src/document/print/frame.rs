//! What every face of a set shares, and the drawing of a face in it.

use std::sync::Arc;

use kurbo::{Rect, Size};
use serde::Serialize;

use super::measures::{Crowding, FaceMeasures};
use super::plan::PrintPlan;
use crate::base::error::Result;
use crate::document::composer::{BACK, Composer, LOGO};
use crate::page::drawing::{Drawing, Item};
use crate::spec::brand::BrandSettings;
use crate::view::face::{BackView, FaceView, FaceWords, FrameView, TextFaceView};

/// In points on a poker card.
const PROSE: f64 = 10.5;

#[derive(Clone)]
pub struct Frame {
    pub size: Size,
    pub measures: FaceMeasures,
    /// `None` where no backs are printed.
    back_view: Option<FrameView>,
    brand: BrandSettings,
    view: FrameView,
}

impl Frame {
    pub fn new(
        size: Size,
        title: &str,
        crowding: Crowding,
        plan: &PrintPlan,
        composer: &Composer,
    ) -> Result<Self> {
        let measures = FaceMeasures::new(size, crowding, plan, composer)?;
        let view = FrameView {
            width: size.width,
            height: size.height,
            bleed: plan.bleed,
            unit: measures.unit,
            title: title.to_owned(),
            logo: measures.logo.map(Into::into),
            safe: measures.safe.into(),
            header: measures.header.into(),
            title_room: measures.title.into(),
            panel: measures.panel.into(),
            body: measures.body.into(),
            footer: measures.footer.into(),
            tagged: false,
        };
        // A back has the logo even where the fronts have none.
        let has_logo = composer.pictures.contains_key(LOGO);
        let back_view = plan.has_backs().then(|| FrameView {
            logo: view.logo.or(has_logo.then_some(view.header)),
            ..view.clone()
        });
        Ok(Self {
            size,
            measures,
            back_view,
            brand: plan.settings.brand.clone(),
            view,
        })
    }

    pub fn title(&self) -> &str {
        &self.view.title
    }

    /// The font size of instructions and rules that have room to spare.
    pub fn prose_size(&self) -> f64 {
        PROSE * self.measures.unit
    }

    /// A front, with the user's footer in place of its note.
    pub fn draw(
        &self,
        composer: &Composer,
        template: &str,
        mut words: FaceWords,
        content: impl Serialize,
    ) -> Result<Arc<Drawing>> {
        if let Some(footer) = &self.brand.footer {
            words.note.clone_from(footer);
        }
        (self.layer(composer, template, &self.view, words, content)).map(Arc::new)
    }

    /// A front for the performer, which holds the text of a Markdown template as large as fits,
    /// up to `size`.
    pub fn draw_text(
        &self,
        composer: &Composer,
        template: &str,
        view: &impl Serialize,
        label: &str,
        size: f64,
    ) -> Result<Arc<Drawing>> {
        let markdown = composer.render(template, view)?;
        let words = FaceWords::for_performer(label);
        let face = self.draw(
            composer,
            "cards/text.svg",
            words,
            TextFaceView { markdown, size },
        )?;
        Ok(Arc::new(Arc::unwrap_or_clone(face).read_in_parts()))
    }

    /// If backs are printed. One with a label is for the performer, and unlike the others.
    pub fn back(&self, composer: &Composer, label: Option<&str>) -> Result<Option<Arc<Drawing>>> {
        let Some(frame) = &self.back_view else {
            return Ok(None);
        };
        let picture = (composer.pictures.get(BACK)).map(|back| self.covered_by(back.drawing.size));
        let content = BackView {
            picture: picture.map(Into::into),
            back_text: self.brand.back_text.as_deref().unwrap_or_default(),
            logo_only_here: frame.logo.is_some() && self.view.logo.is_none(),
        };
        let layer = |template| {
            let words = FaceWords {
                description: self.title().to_owned(),
                ..label.map(FaceWords::for_performer).unwrap_or_default()
            };
            self.layer(composer, template, frame, words, &content)
        };
        let mut back = layer(picture.map_or("cards/back.svg", |_| "cards/back-picture.svg"))?;
        if label.is_some() || !content.back_text.is_empty() {
            back = back.overlaid(layer("cards/back-words.svg")?);
        }
        Ok(Some(Arc::new(back)))
    }

    /// Where a picture of this shape fills the card and its bleed, and loses the least.
    fn covered_by(&self, picture: Size) -> Rect {
        let card = self.with_bleed();
        let scale = (card.width() / picture.width).max(card.height() / picture.height);
        Rect::from_center_size(card.center(), picture * scale)
    }

    fn with_bleed(&self) -> Rect {
        self.size.to_rect().inset(self.view.bleed)
    }

    /// Cut off at the bleed.
    fn layer(
        &self,
        composer: &Composer,
        template: &str,
        frame: &FrameView,
        words: FaceWords,
        content: impl Serialize,
    ) -> Result<Drawing> {
        let view = FaceView {
            frame,
            words,
            content,
        };
        let drawing = composer.draw(template, &view)?;
        Ok(Drawing {
            size: self.size,
            items: vec![Item::clipped(self.with_bleed(), drawing.items)],
            ..drawing
        })
    }
}
