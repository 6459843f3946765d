//! A two-sided sheet from which a printer's scale and back offset are read.

use std::sync::Arc;

use kurbo::{Affine, Size};

use super::composer::Composer;
use super::part::{DIAGRAM_DPI, Document, Part};
use crate::base::error::{Error, Result};
use crate::base::length::MM;
use crate::base::phrase::phrase;
use crate::base::report::Reported;
use crate::base::setting::Setting;
use crate::page::drawing::Item;
use crate::page::metadata::Metadata;
use crate::page::source::PageSource;
use crate::spec::choices::Format;
use crate::spec::printing::CalibrateSettings;
use crate::view::printing::{CalibrationSteps, CalibrationView};

/// The rulers and the target have fixed sizes, which A5 just holds.
const LEAST_PAPER: Size = Size::new(147.0 * MM, 209.0 * MM);

pub struct CalibrationSheet(pub CalibrateSettings);

impl Document for CalibrationSheet {
    fn compose(&self, composer: &Arc<Composer>, _: Format) -> Result<Reported<Part>> {
        let CalibrateSettings {
            duplex,
            back_offset,
        } = self.0;
        let paper = composer.paper.size;
        if paper.width < LEAST_PAPER.width || paper.height < LEAST_PAPER.height {
            return Err(Error::input("this paper is too small for the rulers")
                .with_hint(phrase!["use ", Setting::Paper.set_to("a5"), " or larger"])
                .about(Setting::Paper));
        }
        let title = composer.title_or("calibrate-title")?;
        let steps = composer.render("cards/calibrate.md", &CalibrationSteps { duplex })?;
        let side = |is_back| {
            let view = CalibrationView {
                width: paper.width,
                height: paper.height,
                title: &title,
                is_back,
                markdown: &steps,
            };
            let drawing = composer.draw("cards/calibrate.svg", &view);
            drawing.map(|drawing| drawing.read_at_least_as_figure(&title))
        };
        let (front, mut back) = (side(false)?, side(true)?);
        back.items = vec![Item::group(Affine::translate(back_offset), back.items)];
        let metadata = Metadata {
            duplex: Some(duplex),
            ..composer.metadata(&title)
        };
        let pages = PageSource::few(vec![front.into(), back.into()]);
        Ok(Reported::plain(Part::pages(
            composer,
            pages,
            metadata,
            DIAGRAM_DPI,
        )))
    }
}
