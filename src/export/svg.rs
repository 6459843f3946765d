//! A page as an SVG that needs no fonts: glyphs are outlines, under invisible text that can be
//! searched and selected.

use std::collections::HashMap;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use kurbo::{Affine, BezPath, Cap, Join, PathEl, Point};

use crate::base::error::Result;
use crate::base::length::thousandths;
use crate::base::wording::joined;
use crate::page::drawing::{Colour, Drawing, Group, Item, Raster, Shape, Text};
use crate::page::metadata::Metadata;

/// Glyph outlines are stored at this many units to the em.
const GLYPH_UNITS: f64 = 1000.0;
/// Groups with this id are gathered into one, for cutting machines.
const CUT_LINES: &str = "cut-lines";

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// A file of its own, on white.
    Page,
    /// To be shown inside an HTML page, whose background shows through.
    Figure,
    /// To be turned into pixels, so with no hidden text.
    Raster,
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
    let SvgWriter {
        body,
        definitions,
        cut_lines,
        ..
    } = writer;
    let (width, height) = (
        thousandths(drawing.size.width),
        thousandths(drawing.size.height),
    );
    let title = escape_xml(&metadata.title);
    let description = if drawing.description.is_empty() {
        title.clone()
    } else {
        escape_xml(&drawing.description)
    };
    let paper = if purpose == Purpose::Figure {
        String::new()
    } else {
        format!("<rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n")
    };
    let cut_lines = if cut_lines.is_empty() {
        cut_lines
    } else {
        format!("<g id=\"{CUT_LINES}\">\n{cut_lines}</g>\n")
    };
    Ok(format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"{width}pt\" height=\"{height}pt\" \
         viewBox=\"0 0 {width} {height}\" role=\"img\" xml:lang=\"{}\">\n<title>{title}</title>\n<desc>{description}</desc>\n\
         <defs>\n{definitions}</defs>\n{paper}{body}{cut_lines}</svg>\n",
        metadata.language
    ))
}

struct SvgWriter {
    purpose: Purpose,
    body: String,
    definitions: String,
    cut_lines: String,
    /// What is defined already: a glyph of a font, or a picture, by address.
    ids: HashMap<(usize, u16), usize>,
    clips: usize,
}

impl SvgWriter {
    fn items(&mut self, items: &[Item], to_page: Affine) -> Result<()> {
        for item in items {
            match item {
                Item::Shape(shape) => self.body += &shape_element(shape),
                Item::Text(text) => self.text(text)?,
                Item::Raster(raster) => self.raster(raster)?,
                Item::Group(group) if group.id.as_deref() == Some(CUT_LINES) => {
                    let body = std::mem::take(&mut self.body);
                    self.group(
                        to_page * group.transform,
                        None,
                        &group.items,
                        Affine::IDENTITY,
                    )?;
                    self.cut_lines += &std::mem::replace(&mut self.body, body);
                }
                Item::Group(Group {
                    transform,
                    clip,
                    items,
                    ..
                }) => self.group(*transform, clip.as_ref(), items, to_page)?,
                Item::Placed(drawing, transform) => {
                    self.group(*transform, None, &drawing.items, to_page)?
                }
            }
        }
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
                .map(|number| (number * 1e6).round() / 1e6 + 0.0);
            self.body += &format!(" transform=\"matrix({})\"", joined(matrix, " "));
        }
        if let Some(clip) = clip {
            self.clips += 1;
            self.definitions += &format!(
                "<clipPath id=\"c{}\"><path d=\"{}\"/></clipPath>\n",
                self.clips,
                path_data(clip)
            );
            self.body += &format!(" clip-path=\"url(#c{})\"", self.clips);
        }
        self.body += ">\n";
        self.items(items, to_page * transform)?;
        self.body += "</g>\n";
        Ok(())
    }

    fn define(
        &mut self,
        key: (usize, u16),
        element: impl FnOnce(usize) -> Result<String>,
    ) -> Result<usize> {
        let next = self.ids.len();
        let id = *self.ids.entry(key).or_insert(next);
        if id == next {
            self.definitions += &element(id)?;
        }
        Ok(id)
    }

    fn text(&mut self, text: &Text) -> Result<()> {
        let (run, x, y) = (
            &text.run,
            thousandths(text.origin.x),
            thousandths(text.origin.y),
        );
        let scale = (text.size / GLYPH_UNITS * 1e7).round() / 1e7;
        self.body += &format!(
            "<g transform=\"translate({x} {y}) scale({scale})\"{}>",
            paint("fill", Some(text.colour))
        );
        for glyph in run.glyphs.iter().filter(|glyph| {
            run.font
                .outline(glyph.id)
                .map_or(true, |outline| !outline.is_empty())
        }) {
            let id = self.define((Arc::as_ptr(&run.font).addr(), glyph.id), |id| {
                let outline = Affine::scale(GLYPH_UNITS) * &*run.font.outline(glyph.id)?;
                Ok(format!(
                    "<path id=\"d{id}\" d=\"{}\"/>\n",
                    path_data_to(&outline, 1.0)
                ))
            })?;
            let [x, y] = [glyph.x, glyph.y].map(|em| (f64::from(em) * GLYPH_UNITS).round() as i64);
            self.body += &format!(
                "<use xlink:href=\"#d{id}\" x=\"{x}\"{}/>",
                if y == 0 {
                    String::new()
                } else {
                    format!(" y=\"{y}\"")
                }
            );
        }
        self.body += "</g>\n";
        if self.purpose == Purpose::Page {
            let (size, length, words) = (
                thousandths(text.size),
                thousandths(run.width * text.size),
                escape_xml(&run.text),
            );
            self.body += &format!(
                "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" textLength=\"{length}\" fill-opacity=\"0\">{words}</text>\n"
            );
        }
        Ok(())
    }

    fn raster(&mut self, raster: &Arc<Raster>) -> Result<()> {
        let id = self.define((Arc::as_ptr(raster).addr(), 0), |id| {
            let (kind, data) = (if raster.is_jpeg { "jpeg" } else { "png" }, BASE64_STANDARD.encode(&raster.file));
            Ok(format!("<image id=\"d{id}\" width=\"1\" height=\"1\" preserveAspectRatio=\"none\" xlink:href=\"data:image/{kind};base64,{data}\"/>\n"))
        })?;
        self.body += &format!("<use xlink:href=\"#d{id}\"/>\n");
        Ok(())
    }
}

fn shape_element(shape: &Shape) -> String {
    let mut element = format!(
        "<path d=\"{}\"{}",
        path_data(&shape.path),
        paint("fill", shape.fill)
    );
    if shape.even_odd {
        element += " fill-rule=\"evenodd\"";
    }
    if let Some(stroke) = &shape.stroke {
        element += &format!(
            "{} stroke-width=\"{}\"",
            paint("stroke", Some(stroke.colour)),
            thousandths(stroke.width)
        );
        if !stroke.dashes.is_empty() {
            element += &format!(
                " stroke-dasharray=\"{}\"",
                joined(stroke.dashes.iter().copied().map(thousandths), " ")
            );
        }
        element += match stroke.cap {
            Cap::Butt => "",
            Cap::Round => " stroke-linecap=\"round\"",
            Cap::Square => " stroke-linecap=\"square\"",
        };
        element += match stroke.join {
            Join::Miter => "",
            Join::Round => " stroke-linejoin=\"round\"",
            Join::Bevel => " stroke-linejoin=\"bevel\"",
        };
    }
    element + "/>\n"
}

fn paint(property: &str, colour: Option<Colour>) -> String {
    let Some(Colour {
        rgb: [red, green, blue],
        alpha,
    }) = colour
    else {
        return format!(" {property}=\"none\"");
    };
    let opacity = if alpha == 255 {
        String::new()
    } else {
        format!(
            " {property}-opacity=\"{}\"",
            thousandths(f64::from(alpha) / 255.0)
        )
    };
    format!(" {property}=\"#{red:02x}{green:02x}{blue:02x}\"{opacity}")
}

fn path_data(path: &BezPath) -> String {
    path_data_to(path, 1000.0)
}

/// Coordinates are rounded to one part in `precision` of a unit.
fn path_data_to(path: &BezPath, precision: f64) -> String {
    let command = |letter: char, points: &[Point]| {
        let numbers = points
            .iter()
            .flat_map(|point| [point.x, point.y])
            .map(|number| (number * precision).round() / precision + 0.0);
        format!("{letter}{}", joined(numbers, " "))
    };
    let commands = path.iter().map(|element| match element {
        PathEl::MoveTo(to) => command('M', &[to]),
        PathEl::LineTo(to) => command('L', &[to]),
        PathEl::QuadTo(control, to) => command('Q', &[control, to]),
        PathEl::CurveTo(first, second, to) => command('C', &[first, second, to]),
        PathEl::ClosePath => command('Z', &[]),
    });
    commands.collect()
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
