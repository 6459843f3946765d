//! Pictures made smaller, for a preview or a PNG page. resvg reads only the four nearest pixels each
//! way, so by itself it would leave a large picture jagged. It also leaves some kinds of JPEG blank.

use std::io::Cursor;

use image::{ImageFormat, Rgba, imageops};
use kurbo::{Affine, Vec2};
use resvg::tiny_skia::{ColorU8, IntSize, Pixmap};

use crate::page::raster::Raster;

/// With up to this many of the picture's pixels to one of the page's, resvg misses none.
const FINEST: f64 = 2.0;
/// Of a picture's longer side in a preview: a card at the closest zoom.
const SCREEN_PIXELS: u32 = 1000;

/// The width and height that a picture needs at its place on the page. `None` if the file will do.
pub fn size(raster: &Raster, to_pixels: Affine) -> Option<(u32, u32)> {
    let [a, b, c, d, ..] = to_pixels.as_coeffs();
    let most = |side: Vec2| (side.length() * FINEST).ceil().max(1.0) as u32;
    let width = raster.width.min(most(Vec2::new(a, b)));
    let height = raster.height.min(most(Vec2::new(c, d)));
    (raster.is_jpeg || (width, height) != (raster.width, raster.height)).then_some((width, height))
}

pub fn png(file: &[u8], (width, height): (u32, u32)) -> Option<Vec<u8>> {
    let mut pixels = image::load_from_memory(file).ok()?.into_rgba8();
    // Otherwise the colour of transparent pixels would seep into the edges.
    for Rgba([red, green, blue, alpha]) in pixels.pixels_mut() {
        let weighted = ColorU8::from_rgba(*red, *green, *blue, *alpha).premultiply();
        (*red, *green, *blue) = (weighted.red(), weighted.green(), weighted.blue());
    }
    if pixels.dimensions() != (width, height) {
        pixels = imageops::thumbnail(&pixels, width, height);
    }
    let pixmap = Pixmap::from_vec(pixels.into_raw(), IntSize::from_wh(width, height)?)?;
    pixmap.encode_png().ok()
}

/// A file of the same kind as the picture's own. `None` if that will do.
pub fn for_screen(raster: &Raster) -> Option<&[u8]> {
    let smaller = raster.for_screen.get_or_init(|| {
        if raster.width.max(raster.height) <= SCREEN_PIXELS {
            return None;
        }
        let format = if raster.is_jpeg {
            ImageFormat::Jpeg
        } else {
            ImageFormat::Png
        };
        let pixels = raster.pixels().ok()?;
        let mut file = Cursor::new(Vec::new());
        pixels
            .thumbnail(SCREEN_PIXELS, SCREEN_PIXELS)
            .write_to(&mut file, format)
            .ok()?;
        Some(file.into_inner())
    });
    smaller.as_deref()
}
