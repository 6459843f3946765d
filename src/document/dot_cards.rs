//! Cards with 1, 2, 4 and more dots, which are turned to their blank backs to count nothing.

use super::composer::Composer;
use super::print::{CardPack, Crowding, DrawnPack, Frame, PrintPlan};
use crate::base::error::Result;
use crate::base::report::Reported;
use crate::layout::impose::TwoSided;
use crate::view::face::{DotsFaceView, FaceWords};
use crate::view::printing::BoxContents;

pub struct DotCards {
    pub count: usize,
}

impl CardPack for DotCards {
    fn draw(&self, plan: &PrintPlan, composer: &Composer) -> Result<Reported<DrawnPack>> {
        let size = plan.size_or_usual();
        let title = composer.title_or("binary-title")?;
        let frame = Frame::new(size, &title, Crowding::default(), plan, composer)?;
        let mut cards = Vec::new();
        for index in 0..self.count {
            let (dots, columns) = (1 << index, 1 << (index / 2));
            let label = composer.say_with("spoken-dots", "dots", dots)?;
            let words = FaceWords {
                index,
                description: format!("{label}."),
                label,
                ..FaceWords::default()
            };
            let face = DotsFaceView { dots, columns };
            let front = frame.draw(composer, "cards/dots.svg", words, face)?;
            cards.push(TwoSided::new(front, None));
        }
        Ok(Reported::plain(DrawnPack {
            frame,
            cards,
            contents: BoxContents::default(),
        }))
    }
}
