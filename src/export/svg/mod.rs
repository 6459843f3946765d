//! A page as an SVG that needs no fonts: glyphs are outlines, under invisible text that can be
//! searched and selected.

mod reduced;
mod shapes;

use std::collections::HashMap;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use kurbo::{Affine, BezPath};

use crate::base::error::Result;
use crate::base::length::{INCH, thousandths};
use crate::base::wording::joined;
use crate::page::drawing::{Colour, Drawing, Group, Item, Raster, Text};
use crate::page::font::Font;
use crate::page::glyphs::Glyph;
use crate::page::metadata::Metadata;
use shapes::{LENGTH_PRECISION, paint, path_data, rounded, shape_element};

/// Glyph outlines are stored at this many units to the em.
const GLYPH_UNITS: f64 = 1000.0;
/// Numbers are rounded to one part in so many. A transform's factors multiply lengths, and a
/// glyph's scale is itself small, so both need more digits than a length does.
const FACTOR_PRECISION: f64 = 1e6;
const GLYPH_SCALE_PRECISION: f64 = 1e7;
/// A glyph's outline needs no more than whole `GLYPH_UNITS`.
const GLYPH_PRECISION: f64 = 1.0;
/// Groups with this id are gathered into one, for cutting machines.
const CUT_LINES: &str = "cut-lines";

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// A file of its own, on white.
    Page,
    /// To be shown inside an HTML page, whose background shows through.
    Figure,
    /// The same, with large photos made small, to be drawn again at every keystroke.
    Screen,
    /// To be turned into pixels, so with no hidden text.
    Raster { dpi: u32 },
}

pub fn write(drawing: &Drawing, metadata: &Metadata, purpose: Purpose) -> Result<String> {
    let mut writer = SvgWriter {
        purpose,
        body: String::new(),
        definitions: String::new(),
        cut_lines: String::new(),
        ids: HashMap::new(),
        clips: 0,
    };
    writer.items(&drawing.items, Affine::IDENTITY)?;
    Ok(writer.finish(drawing, metadata))
}

/// Something that is defined once and used in many places. Fonts and pictures go by their address.
#[derive(PartialEq, Eq, Hash)]
enum Definition {
    Glyph {
        font: usize,
        id: u16,
    },
    Raster {
        picture: usize,
        reduced_to: Option<(u32, u32)>,
    },
}

struct SvgWriter {
    purpose: Purpose,
    body: String,
    definitions: String,
    cut_lines: String,
    /// The number in the `id` of all that is defined already.
    ids: HashMap<Definition, usize>,
    /// How many clip paths are defined.
    clips: usize,
}

impl SvgWriter {
    fn finish(self, drawing: &Drawing, metadata: &Metadata) -> String {
        let width = thousandths(drawing.size.width);
        let height = thousandths(drawing.size.height);
        let language = &metadata.language;
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" \
             xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
             width=\"{width}pt\" height=\"{height}pt\" viewBox=\"0 0 {width} {height}\" \
             role=\"img\" xml:lang=\"{language}\">\n"
        );
        let description = if drawing.description.is_empty() {
            &metadata.title
        } else {
            &drawing.description
        };
        svg += &format!("<title>{}</title>\n", escape_xml(&metadata.title));
        svg += &format!("<desc>{}</desc>\n", escape_xml(description));
        svg += &format!("<defs>\n{}</defs>\n", self.definitions);
        if !matches!(self.purpose, Purpose::Figure | Purpose::Screen) {
            svg += &format!("<rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n");
        }
        svg += &self.body;
        if !self.cut_lines.is_empty() {
            svg += &format!("<g id=\"{CUT_LINES}\">\n{}</g>\n", self.cut_lines);
        }
        svg + "</svg>\n"
    }

    fn items(&mut self, items: &[Item], to_page: Affine) -> Result<()> {
        for item in items {
            match item {
                Item::Shape(shape) => self.body += &shape_element(shape),
                Item::Text(text) => self.text(text)?,
                Item::Raster(raster, alpha) => self.raster(raster, *alpha, to_page),
                Item::Group(group) if group.id.as_deref() == Some(CUT_LINES) => {
                    self.gather_cut_lines(group, to_page)?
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

    /// Cut lines leave the groups around them, so they take the whole way to the page with them.
    fn gather_cut_lines(&mut self, group: &Group, to_page: Affine) -> Result<()> {
        let body = std::mem::take(&mut self.body);
        let transform = to_page * group.transform;
        self.group(
            transform,
            group.clip.as_ref(),
            &group.items,
            Affine::IDENTITY,
        )?;
        self.cut_lines += &std::mem::replace(&mut self.body, body);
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
            self.clips += 1;
            self.definitions += &format!(
                "<clipPath id=\"c{}\"><path d=\"{}\"/></clipPath>\n",
                self.clips,
                path_data(clip, LENGTH_PRECISION)
            );
            self.body += &format!(" clip-path=\"url(#c{})\"", self.clips);
        }
        self.body += ">\n";
        self.items(items, to_page * transform)?;
        self.body += "</g>\n";
        Ok(())
    }

    /// The number of a definition. The first time, `element` writes it with that number.
    fn define(&mut self, key: Definition, element: impl FnOnce(usize) -> String) -> usize {
        let next = self.ids.len();
        let id = *self.ids.entry(key).or_insert(next);
        if id == next {
            self.definitions += &element(id);
        }
        id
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
        if self.purpose == Purpose::Page {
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
        let key = Definition::Glyph {
            font: Arc::as_ptr(font).addr(),
            id: glyph.id,
        };
        let id = self.define(key, |id| {
            let data = path_data(&(Affine::scale(GLYPH_UNITS) * &*outline), GLYPH_PRECISION);
            format!("<path id=\"d{id}\" d=\"{data}\"/>\n")
        });
        let [x, y] = [glyph.x, glyph.y].map(|em| (f64::from(em) * GLYPH_UNITS).round() as i64);
        self.body += &format!("<use xlink:href=\"#d{id}\" x=\"{x}\"");
        if y != 0 {
            self.body += &format!(" y=\"{y}\"");
        }
        self.body += "/>";
        Ok(())
    }

    fn raster(&mut self, raster: &Arc<Raster>, alpha: u8, to_page: Affine) {
        let reduced_to = match self.purpose {
            Purpose::Raster { dpi } => {
                reduced::size(raster, to_page.then_scale(f64::from(dpi) / INCH))
            }
            Purpose::Page | Purpose::Figure | Purpose::Screen => None,
        };
        let file = match self.purpose {
            Purpose::Screen => reduced::for_screen(raster),
            _ => &raster.file,
        };
        let key = Definition::Raster {
            picture: Arc::as_ptr(raster).addr(),
            reduced_to,
        };
        let id = self.define(key, |id| {
            let reduced = reduced_to.and_then(|size| reduced::png(raster, size));
            let kind = if raster.is_jpeg && reduced.is_none() {
                "jpeg"
            } else {
                "png"
            };
            let data = BASE64_STANDARD.encode(reduced.as_deref().unwrap_or(file));
            format!(
                "<image id=\"d{id}\" width=\"1\" height=\"1\" preserveAspectRatio=\"none\" \
                 xlink:href=\"data:image/{kind};base64,{data}\"/>\n"
            )
        });
        self.body += &format!("<use xlink:href=\"#d{id}\"");
        if alpha != Colour::OPAQUE {
            let opacity = thousandths(f64::from(alpha) / f64::from(Colour::OPAQUE));
            self.body += &format!(" opacity=\"{opacity}\"");
        }
        self.body += "/>\n";
    }
}

/// Escapes text for XML and HTML, in content or in a quoted attribute.
fn escape_xml(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            _ => escaped.push(character),
        }
    }
    escaped
}
