//! A PNG or JPEG file as a drawing.

mod decoded;
mod profile;

use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;

use image::codecs::jpeg::JpegEncoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageFormat};
use kurbo::{Affine, Size};

use crate::base::diagnostic::Diagnostic;
use crate::base::error::Result;
use crate::base::report::{Report, Reported};
use crate::page::drawing::{Colour, Drawing, Item};
use crate::page::raster::{Raster, RasterFiles};
use decoded::decode;
pub use decoded::unreadable;

/// What stands before the EXIF data in a JPEG.
const EXIF_MARK: &[u8] = b"Exif\0\0";
/// A JPEG whose colours were converted is stored without loss up to this size. A photograph from a
/// phone would take 20 MB, so it becomes a JPEG again.
const MOST_LOSSLESS_PIXELS: u32 = 4_000_000;
const JPEG_QUALITY: u8 = 95;

/// The warning that a picture is drawn without something that it has.
pub fn omission(what: &str, path: &Path) -> Diagnostic {
    let message = format!(
        "{}: flipdeck cannot draw {what}; \
         export the picture as a plain PNG to keep its look",
        path.display()
    );
    Diagnostic::warning(message).in_file(path)
}

/// The file is kept as it is where that shows the same everywhere, and drawn turned as its EXIF
/// data asks.
pub fn read(mut file: Vec<u8>, format: ImageFormat, path: &Path) -> Result<Reported<Drawing>> {
    let picture = decode(&file, format)?;
    let (width, height) = (picture.pixels.width(), picture.pixels.height());
    let mut is_jpeg = format == ImageFormat::Jpeg;
    let mut cmyk_jpeg = None;
    // A browser would turn the picture a second time inside an SVG, unless the file forgets how.
    let is_upright = picture.orientation == Orientation::NoTransforms
        || is_jpeg && forget_orientation(&mut file).is_some();
    if !picture.is_plain || !is_upright {
        is_jpeg &= width * height > MOST_LOSSLESS_PIXELS;
        let encode = if is_jpeg { to_jpeg } else { to_png };
        let original = std::mem::replace(&mut file, encode(&picture.pixels)?);
        cmyk_jpeg = picture.is_cmyk.then_some(original);
    }
    let files = RasterFiles {
        plain: file,
        cmyk_jpeg,
    };
    let raster = Raster::new(width, height, is_jpeg, files);
    let mut report = Report::default();
    report.extend(picture.omissions.iter().map(|what| omission(what, path)));
    Ok(report.with(turned(raster, picture.orientation)))
}

/// A picture as an upright PNG in sRGB, and what had to be left out of it.
pub fn as_plain_png(file: &[u8], format: ImageFormat) -> Result<(Vec<u8>, Vec<String>)> {
    let mut picture = decode(file, format)?;
    picture.pixels.apply_orientation(picture.orientation);
    Ok((to_png(&picture.pixels)?, picture.omissions))
}

pub fn of_plain_png(file: Vec<u8>, width: u32, height: u32) -> Drawing {
    let files = RasterFiles {
        plain: file,
        cmyk_jpeg: None,
    };
    let raster = Raster::new(width, height, false, files);
    turned(raster, Orientation::NoTransforms)
}

fn forget_orientation(jpeg: &mut [u8]) -> Option<Orientation> {
    let mut windows = jpeg.windows(EXIF_MARK.len());
    let start = windows.position(|window| window == EXIF_MARK)?;
    Orientation::remove_from_exif_chunk(&mut jpeg[start + EXIF_MARK.len()..])
}

fn to_png(pixels: &DynamicImage) -> Result<Vec<u8>> {
    let mut file = Cursor::new(Vec::new());
    let written = pixels.write_to(&mut file, ImageFormat::Png);
    written.map_err(unreadable)?;
    Ok(file.into_inner())
}

fn to_jpeg(pixels: &DynamicImage) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    let encoder = JpegEncoder::new_with_quality(&mut file, JPEG_QUALITY);
    pixels.write_with_encoder(encoder).map_err(unreadable)?;
    Ok(file)
}

/// One pixel is one point.
fn turned(raster: Raster, orientation: Orientation) -> Drawing {
    // Each transform takes the unit square, which a raster fills, onto itself.
    let turn = match orientation {
        Orientation::NoTransforms => [1, 0, 0, 1, 0, 0],
        Orientation::FlipHorizontal => [-1, 0, 0, 1, 1, 0],
        Orientation::Rotate180 => [-1, 0, 0, -1, 1, 1],
        Orientation::FlipVertical => [1, 0, 0, -1, 0, 1],
        Orientation::Rotate90FlipH => [0, 1, 1, 0, 0, 0],
        Orientation::Rotate90 => [0, 1, -1, 0, 1, 0],
        Orientation::Rotate270FlipH => [0, -1, -1, 0, 1, 1],
        Orientation::Rotate270 => [0, -1, 1, 0, 0, 1],
    };
    let (width, height) = (raster.width.into(), raster.height.into());
    let swaps_sides = matches!(turn, [0, ..]);
    let size = if swaps_sides {
        Size::new(height, width)
    } else {
        Size::new(width, height)
    };
    let transform =
        Affine::new(turn.map(f64::from)).then_scale_non_uniform(size.width, size.height);
    let picture = Item::Raster(Arc::new(raster), Colour::OPAQUE);
    Drawing::new(size, vec![Item::group(transform, vec![picture])])
}
