//! What an SVG defines once and uses in many places.

use std::collections::HashMap;
use std::io::{self, Write};
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use kurbo::{Affine, BezPath};

use super::reduced;
use super::shapes::{LENGTH_PRECISION, path_data};
use crate::base::error::Result;
use crate::page::font::Font;
use crate::page::raster::Raster;

/// Glyph outlines are stored at this many units to the em, and need no fractions of them.
pub const GLYPH_UNITS: f64 = 1000.0;
const GLYPH_PRECISION: f64 = 1.0;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum PictureSize {
    Whole,
    Screen,
    Pixels((u32, u32)),
}

/// Fonts and pictures go by their addresses: both last as long as their job.
#[derive(PartialEq, Eq, Hash)]
enum Defined {
    Glyph { font: usize, id: u16 },
    Picture { raster: usize, size: PictureSize },
}

enum Unwritten {
    Element(String),
    /// A page may show more photographs than can be held.
    Picture(usize, Arc<Raster>, PictureSize),
}

/// Each method gives the number in the `id` of what it defines.
#[derive(Default)]
pub struct Definitions {
    ids: HashMap<Defined, usize>,
    clips: usize,
    unwritten: Vec<Unwritten>,
}

impl Definitions {
    pub fn clip(&mut self, path: &BezPath) -> usize {
        self.clips += 1;
        let (id, data) = (self.clips, path_data(path, LENGTH_PRECISION));
        let element = format!("<clipPath id=\"c{id}\"><path d=\"{data}\"/></clipPath>\n");
        self.unwritten.push(Unwritten::Element(element));
        id
    }

    pub fn glyph(&mut self, font: &Arc<Font>, id: u16, outline: &BezPath) -> usize {
        let font = Arc::as_ptr(font).addr();
        self.define(Defined::Glyph { font, id }, |id| {
            let data = path_data(&(Affine::scale(GLYPH_UNITS) * outline), GLYPH_PRECISION);
            Unwritten::Element(format!("<path id=\"d{id}\" d=\"{data}\"/>\n"))
        })
    }

    pub fn picture(&mut self, picture: &Arc<Raster>, size: PictureSize) -> usize {
        let raster = Arc::as_ptr(picture).addr();
        let unwritten = |id| Unwritten::Picture(id, picture.clone(), size);
        self.define(Defined::Picture { raster, size }, unwritten)
    }

    fn define(&mut self, key: Defined, unwritten: impl FnOnce(usize) -> Unwritten) -> usize {
        let next = self.ids.len();
        let id = *self.ids.entry(key).or_insert(next);
        if id == next {
            self.unwritten.push(unwritten(id));
        }
        id
    }

    /// Writes all that was defined since the last time.
    pub fn write_new(&mut self, sink: &mut dyn Write) -> io::Result<()> {
        if self.unwritten.is_empty() {
            return Ok(());
        }
        sink.write_all(b"<defs>\n")?;
        for definition in self.unwritten.drain(..) {
            match definition {
                Unwritten::Element(element) => sink.write_all(element.as_bytes())?,
                Unwritten::Picture(id, raster, size) => {
                    let (kind, data) = encoded(&raster, size).map_err(io::Error::other)?;
                    writeln!(
                        sink,
                        "<image id=\"d{id}\" width=\"1\" height=\"1\" preserveAspectRatio=\"none\" \
                         xlink:href=\"data:image/{kind};base64,{data}\"/>"
                    )?;
                }
            }
        }
        sink.write_all(b"</defs>\n")
    }
}

/// The kind of the picture's file, and that file in Base64.
fn encoded(raster: &Raster, size: PictureSize) -> Result<(&'static str, String)> {
    if let PictureSize::Pixels(size) = size
        && let Some(png) = reduced::png(&raster.files()?.plain, size)
    {
        return Ok(("png", BASE64_STANDARD.encode(png)));
    }
    let smaller = (size == PictureSize::Screen).then(|| reduced::for_screen(raster));
    let data = match smaller.flatten() {
        Some(file) => BASE64_STANDARD.encode(file),
        None => BASE64_STANDARD.encode(&raster.files()?.plain),
    };
    Ok((if raster.is_jpeg { "jpeg" } else { "png" }, data))
}
