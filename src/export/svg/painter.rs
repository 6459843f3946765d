//! Items as SVG elements.

use std::sync::Arc;

use kurbo::{Affine, BezPath};

use super::definitions::{Definitions, GLYPH_UNITS, PictureSize};
use super::reduced;
use super::shapes::{escape_xml, paint, rounded, shape_element};
use crate::base::error::Result;
use crate::base::length::{INCH, thousandths};
use crate::base::wording::joined;
use crate::page::drawing::{CUT_LINES, Colour, Group, Item, SCORE_LINES, Text};
use crate::page::font::Font;
use crate::page::glyphs::Glyph;
use crate::page::raster::Raster;

/// Numbers are rounded to one part in so many. A transform's factors multiply lengths, and a
/// glyph's scale is itself small, so both need more digits than a length does.
const FACTOR_PRECISION: f64 = 1e6;
const GLYPH_SCALE_PRECISION: f64 = 1e7;

#[derive(Clone, Copy, PartialEq)]
pub enum SvgUse {
    /// A file of its own, on white.
    Page,
    /// To be shown inside an HTML page, whose background shows through.
    Figure,
    /// The same, with large photos made small, to be drawn again at every keystroke.
    Screen,
    /// To be turned into pixels, so with no hidden text.
    Raster { dpi: u32 },
}

struct SvgPainter<'a> {
    purpose: SvgUse,
    definitions: &'a mut Definitions,
    body: String,
    score_lines: String,
    cut_lines: String,
}

/// What they refer to is added to the definitions.
pub fn elements(items: &[Item], purpose: SvgUse, definitions: &mut Definitions) -> Result<String> {
    let mut painter = SvgPainter {
        purpose,
        definitions,
        body: String::new(),
        score_lines: String::new(),
        cut_lines: String::new(),
    };
    painter.items(items, Affine::IDENTITY)?;
    for (id, lines) in [
        (SCORE_LINES, painter.score_lines),
        (CUT_LINES, painter.cut_lines),
    ] {
        if !lines.is_empty() {
            painter.body += &format!("<g id=\"{id}\">\n{lines}</g>\n");
        }
    }
    Ok(painter.body)
}

impl SvgPainter<'_> {
    fn items(&mut self, items: &[Item], to_page: Affine) -> Result<()> {
        for item in items {
            match item {
                Item::Shape(shape) => self.body += &shape_element(shape),
                Item::Text(text) => self.text(text)?,
                Item::Raster(raster, alpha) => self.raster(raster, *alpha, to_page),
                Item::Tagged(_, items) => self.items(items, to_page)?,
                Item::Group(group) if group.id.as_deref() == Some(CUT_LINES) => {
                    self.gather(group, to_page, |painter| &mut painter.cut_lines)?
                }
                Item::Group(group) if group.id.as_deref() == Some(SCORE_LINES) => {
                    self.gather(group, to_page, |painter| &mut painter.score_lines)?
                }
                Item::Group(group) => {
                    self.group(group.transform, group.clip.as_ref(), &group.items, to_page)?
                }
                Item::Placed(drawing, transform) => {
                    self.group(*transform, None, &drawing.items, to_page)?
                }
            }
        }
        Ok(())
    }

    /// Such lines leave the groups around them, so they take the whole way to the page with them.
    fn gather(
        &mut self,
        group: &Group,
        to_page: Affine,
        into: fn(&mut Self) -> &mut String,
    ) -> Result<()> {
        let body = std::mem::take(&mut self.body);
        let transform = to_page * group.transform;
        self.group(
            transform,
            group.clip.as_ref(),
            &group.items,
            Affine::IDENTITY,
        )?;
        let lines = std::mem::replace(&mut self.body, body);
        into(self).push_str(&lines);
        Ok(())
    }

    fn group(
        &mut self,
        transform: Affine,
        clip: Option<&BezPath>,
        items: &[Item],
        to_page: Affine,
    ) -> Result<()> {
        self.body += "<g";
        if transform != Affine::IDENTITY {
            let matrix = transform
                .as_coeffs()
                .map(|number| rounded(number, FACTOR_PRECISION));
            self.body += &format!(" transform=\"matrix({})\"", joined(matrix, " "));
        }
        if let Some(clip) = clip {
            let id = self.definitions.clip(clip);
            self.body += &format!(" clip-path=\"url(#c{id})\"");
        }
        self.body += ">\n";
        self.items(items, to_page * transform)?;
        self.body += "</g>\n";
        Ok(())
    }

    fn text(&mut self, text: &Text) -> Result<()> {
        let run = &text.run;
        let (x, y) = (thousandths(text.origin.x), thousandths(text.origin.y));
        let scale = rounded(text.size / GLYPH_UNITS, GLYPH_SCALE_PRECISION);
        let fill = paint("fill", Some(text.colour));
        self.body += &format!("<g transform=\"translate({x} {y}) scale({scale})\"{fill}>");
        for glyph in &run.glyphs {
            self.glyph(&run.font, glyph)?;
        }
        self.body += "</g>\n";
        if self.purpose == SvgUse::Page {
            let size = thousandths(text.size);
            let length = thousandths(run.width * text.size);
            let words = escape_xml(&run.text);
            self.body += &format!(
                "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" textLength=\"{length}\" \
                 fill-opacity=\"0\">{words}</text>\n"
            );
        }
        Ok(())
    }

    fn glyph(&mut self, font: &Arc<Font>, glyph: &Glyph) -> Result<()> {
        let outline = font.outline(glyph.id)?;
        if outline.is_empty() {
            return Ok(());
        }
        let id = self.definitions.glyph(font, glyph.id, &outline);
        let [x, y] = [glyph.x, glyph.y].map(|em| (f64::from(em) * GLYPH_UNITS).round() as i64);
        self.body += &format!("<use xlink:href=\"#d{id}\" x=\"{x}\"");
        if y != 0 {
            self.body += &format!(" y=\"{y}\"");
        }
        self.body += "/>";
        Ok(())
    }

    fn raster(&mut self, raster: &Arc<Raster>, alpha: u8, to_page: Affine) {
        let size = match self.purpose {
            SvgUse::Raster { dpi } => {
                reduced::size(raster, to_page.then_scale(f64::from(dpi) / INCH))
                    .map_or(PictureSize::Whole, PictureSize::Pixels)
            }
            SvgUse::Screen => PictureSize::Screen,
            SvgUse::Page | SvgUse::Figure => PictureSize::Whole,
        };
        let id = self.definitions.picture(raster, size);
        self.body += &format!("<use xlink:href=\"#d{id}\"");
        if alpha != Colour::OPAQUE {
            let opacity = thousandths(f64::from(alpha) / f64::from(Colour::OPAQUE));
            self.body += &format!(" opacity=\"{opacity}\"");
        }
        self.body += "/>\n";
    }
}
