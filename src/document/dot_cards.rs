//! Cards with 1, 2, 4 and more dots, which are turned to their blank backs to count nothing.

use std::sync::Arc;

use super::composer::Composer;
use super::part::{Document, Part};
use super::print::{Frame, HeaderRoom, PrintPlan, PrintRun};
use crate::base::error::Result;
use crate::base::report::Reported;
use crate::layout::impose::TwoSided;
use crate::spec::choices::Format;
use crate::view::face::{DotsFaceView, FaceWords};

pub struct DotCards {
    pub count: usize,
    pub plan: PrintPlan,
}

impl Document for DotCards {
    fn compose(&self, composer: &Arc<Composer>, _: Format) -> Result<Reported<Part>> {
        let plan = &self.plan;
        let size = plan.size_or_usual();
        let title = composer.title_or("binary-title")?;
        let frame = Frame::new(size, &title, HeaderRoom::Full, plan, composer)?;
        let run = PrintRun {
            plan,
            frame: &frame,
            composer,
        };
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
            cards.push(TwoSided {
                front: frame.draw(composer, "cards/dots.svg", words, face)?,
                back: None,
                is_back_read: false,
                tag: None,
            });
        }
        run.pages(&cards)
    }
}
