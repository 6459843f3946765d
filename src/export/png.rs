//! A page as pixels, with its resolution and title recorded in the file.

use std::io::{self, Write};

use kurbo::Size;
use resvg::{tiny_skia, usvg};

use super::Metadata;
use super::svg::{self, Purpose};
use crate::error::{Error, Result};
use crate::limits;
use crate::page::drawing::Drawing;
use crate::page::length::INCH;

const INCHES_A_METRE: f64 = 1000.0 / 25.4;

/// The page's width and height in pixels, if that is within the limit.
pub fn pixels(size: Size, dpi: u32) -> Result<(u32, u32)> {
    let [width, height] = [size.width, size.height].map(|points| (points / INCH * f64::from(dpi)).round().max(1.0));
    limits::PAGE_PIXELS.check((width * height) as usize).map_err(|error| {
        let fitting = (f64::from(dpi) * (limits::PAGE_PIXELS.most as f64 / (width * height)).sqrt()) as u32;
        error.at_flag("dpi").with_hint(format!(
            "this page can have up to {} dpi; SVG and PDF have no such limit",
            fitting.saturating_sub(1)
        ))
    })?;
    Ok((width as u32, height as u32))
}

pub fn write(drawing: &Drawing, metadata: &Metadata, dpi: u32, sink: &mut dyn Write) -> io::Result<()> {
    let pixmap = paint(drawing, metadata, dpi).map_err(io::Error::other)?;
    let mut encoder = png::Encoder::new(sink, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgb);
    let density = (f64::from(dpi) * INCHES_A_METRE).round() as u32;
    encoder.set_pixel_dims(Some(png::PixelDimensions { xppu: density, yppu: density, unit: png::Unit::Meter }));
    encoder.add_itxt_chunk("Title".into(), metadata.title.clone())?;
    let mut writer = encoder.write_header()?;
    let mut rows = writer.stream_writer()?;
    for row in pixmap.pixels().chunks(pixmap.width() as usize) {
        rows.write_all(&row.iter().flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).collect::<Vec<u8>>())?;
    }
    rows.finish()?;
    Ok(writer.finish()?)
}

fn paint(drawing: &Drawing, metadata: &Metadata, dpi: u32) -> Result<tiny_skia::Pixmap> {
    let source = svg::write(drawing, metadata, Purpose::Raster)?;
    let tree = usvg::Tree::from_str(&source, &usvg::Options::default(), &usvg::Resolvers::default())
        .map_err(|error| Error::failure(format!("the page cannot be painted: {error}")))?;
    let (width, height) = pixels(drawing.size, dpi)?;
    let mut pixmap =
        tiny_skia::Pixmap::new(width, height).ok_or_else(|| Error::failure("the page is too large to paint"))?;
    pixmap.fill(tiny_skia::Color::WHITE);
    let scale =
        tiny_skia::Transform::from_scale(width as f32 / tree.size().width(), height as f32 / tree.size().height());
    resvg::render(&tree, scale, &mut pixmap.as_mut());
    Ok(pixmap)
}
