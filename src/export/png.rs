//! A page as pixels, with its resolution and title recorded in the file.

use std::io::{self, Write};

use kurbo::Size;
use resvg::{tiny_skia, usvg};

use super::svg::{self, SvgUse};
use crate::base::error::Result;
use crate::base::length::INCH;
use crate::base::limits;
use crate::base::phrase::phrase;
use crate::base::setting::Setting;
use crate::base::shared_memory::SharedMemory;
use crate::page::drawing::{Drawing, Item};
use crate::page::metadata::Metadata;

/// A page is painted in bands of this size, since resvg needs several copies of what it paints.
const BAND_PIXELS: u32 = 4_000_000;
const INCHES_A_METRE: f64 = 1000.0 / 25.4;

/// For all pages that are being painted.
static MEMORY: SharedMemory = SharedMemory::of(384 << 20);
/// About what painting takes: for a band, an element of the SVG, and a pixel of a picture.
const BAND_BYTES: usize = 32 << 20;
const ELEMENT_BYTES: usize = 2_000;
const PICTURE_PIXEL_BYTES: usize = 8;

/// The page's width and height in pixels, if that is within the limit.
pub fn pixels(size: Size, dpi: u32) -> Result<(u32, u32)> {
    let [width, height] =
        [size.width, size.height].map(|points| (points / INCH * f64::from(dpi)).round().max(1.0));
    if let Err(error) = limits::PAGE_PIXELS.check((width * height) as usize) {
        // Pixels grow with the square of the resolution. One dpi less allows for rounding up.
        let share = limits::PAGE_PIXELS.most as f64 / (width * height);
        let fitting = ((f64::from(dpi) * share.sqrt()) as u32).saturating_sub(1);
        let hint = phrase!["this page can have up to ", Setting::Dpi.set_to(fitting)];
        return Err(error.about(Setting::Dpi).with_hint(hint));
    }
    Ok((width as u32, height as u32))
}

pub fn write(
    drawing: &Drawing,
    metadata: &Metadata,
    dpi: u32,
    sink: &mut dyn Write,
) -> io::Result<()> {
    let _memory = MEMORY.take(memory_to_paint(drawing));
    let mut source = Vec::new();
    svg::write(drawing, metadata, SvgUse::Raster { dpi }, &mut source)?;
    let tree =
        usvg::Tree::from_data(&source, &usvg::Options::default()).map_err(io::Error::other)?;
    let (width, height) = pixels(drawing.size, dpi).map_err(io::Error::other)?;

    let mut encoder = png::Encoder::new(sink, width, height);
    encoder.set_color(png::ColorType::Rgb);
    let density = (f64::from(dpi) * INCHES_A_METRE).round() as u32;
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: density,
        yppu: density,
        unit: png::Unit::Meter,
    }));
    encoder.add_itxt_chunk("Title".into(), metadata.title.clone())?;
    let mut writer = encoder.write_header()?;
    let mut rows = writer.stream_writer()?;
    paint(&tree, width, height, &mut rows)?;
    rows.finish()?;
    Ok(writer.finish()?)
}

/// A whole file, whose longer side has about so many pixels.
pub fn thumbnail(drawing: &Drawing, metadata: &Metadata, pixels: f64) -> io::Result<Vec<u8>> {
    let dpi = (pixels * INCH / drawing.size.max_side()).ceil() as u32;
    let mut bytes = Vec::new();
    write(drawing, metadata, dpi, &mut bytes)?;
    Ok(bytes)
}

/// Pictures are decoded one after another, so only the largest counts.
fn memory_to_paint(drawing: &Drawing) -> usize {
    let (mut elements, mut pixels) = (0_usize, 0);
    drawing.visit(&mut |item, _| match item {
        Item::Text(text) => elements += text.run.glyphs.len(),
        Item::Raster(raster, _) => {
            pixels = pixels.max(raster.width as usize * raster.height as usize)
        }
        _ => elements += 1,
    });
    (ELEMENT_BYTES.saturating_mul(elements))
        .saturating_add(BAND_BYTES + PICTURE_PIXEL_BYTES * pixels)
}

/// Paints the tree on white, and writes it row by row as red, green and blue.
fn paint(tree: &usvg::Tree, width: u32, height: u32, rows: &mut impl Write) -> io::Result<()> {
    let scale = tiny_skia::Transform::from_scale(
        width as f32 / tree.size().width(),
        height as f32 / tree.size().height(),
    );
    let band_height = (BAND_PIXELS / width).max(1);
    for top in (0..height).step_by(band_height as usize) {
        let mut band = tiny_skia::Pixmap::new(width, band_height.min(height - top))
            .ok_or(io::ErrorKind::OutOfMemory)?;
        band.fill(tiny_skia::Color::WHITE);
        let to_band = scale.post_translate(0.0, -(top as f32));
        resvg::render(tree, to_band, &mut band.as_mut());
        for row in band.pixels().chunks(width as usize) {
            let samples = row
                .iter()
                .flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]);
            rows.write_all(&samples.collect::<Vec<u8>>())?;
        }
    }
    Ok(())
}
