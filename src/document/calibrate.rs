//! A two-sided sheet from which a printer's scale and back offset are read.

use kurbo::{Affine, Size};
use serde_json::json;

use super::studio::Studio;
use super::target::{DIAGRAM_DPI, Target};
use crate::base::error::{Error, Result};
use crate::base::length::MM;
use crate::base::setting::Setting;
use crate::job::request::CalibrateOptions;
use crate::job::values::Format;
use crate::page::drawing::{Drawing, Item};
use crate::page::metadata::{Duplex, Metadata};
use crate::run::Run;

/// The rulers and the target have fixed sizes, which A5 just holds.
const LEAST_PAPER: Size = Size::new(147.0 * MM, 209.0 * MM);

pub fn make(options: &CalibrateOptions, run: &mut Run) -> Result<()> {
    let target = Target::main(run, "calibrate", &[Format::Pdf, Format::Svg, Format::Png])?;
    let studio = Studio::new(run)?;
    let paper = studio.paper;
    if paper.width < LEAST_PAPER.width || paper.height < LEAST_PAPER.height {
        return Err(Error::input("this paper is too small for the rulers")
            .with_hint("use a5 or larger")
            .about(Setting::Paper));
    }
    let duplex = options.duplex.unwrap_or(Duplex::Long);
    let offset = options.back_offset.unwrap_or_default();
    let title = studio.title_or("calibrate-title")?;
    let side = |is_back: bool| {
        let view = json!({
            "width": paper.width, "height": paper.height, "title": title, "is_back": is_back,
            "markdown": studio.render("cards/calibrate.md", &json!({ "duplex": duplex }))?,
        });
        studio.draw("cards/calibrate.svg", &view)
    };
    let back = side(true)?;
    let back = Drawing {
        items: vec![Item::group(Affine::translate(offset), back.items)],
        ..back
    };
    let metadata = Metadata {
        duplex: Some(duplex),
        ..studio.metadata(title.clone())
    };
    run.output.files.extend(target.pages(
        vec![side(false)?.into(), back.into()],
        metadata,
        studio.dpi_or(DIAGRAM_DPI),
    )?);
    Ok(())
}
