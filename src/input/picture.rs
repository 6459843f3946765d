//! PNG, JPEG and SVG files as drawings.

use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};
use kurbo::{Affine, Size};

use super::vector;
use crate::base::error::{Error, Result};
use crate::base::limits;

use crate::base::report::Reported;
use crate::page::drawing::{Drawing, Item, Raster};

pub fn read(bytes: Vec<u8>, path: &Path) -> Result<Reported<Drawing>> {
    let drawing = match image::guess_format(&bytes) {
        Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg)) => {
            raster(bytes, format).map(Reported::plain)
        }
        Err(_) if bytes.windows(4).any(|window| window == b"<svg") => vector::read(&bytes, path),
        _ => Err(unreadable("it is not PNG, JPEG or SVG")),
    };
    drawing.map_err(|error| error.in_file(path))
}

pub(super) fn unreadable(why: impl std::fmt::Display) -> Error {
    Error::input(format!("this picture cannot be read: {why}"))
        .with_hint("save it again as PNG, JPEG or SVG")
}

/// The file is kept as it is, and drawn turned as its EXIF data asks.
pub(super) fn raster(mut file: Vec<u8>, format: ImageFormat) -> Result<Drawing> {
    let is_jpeg = format == ImageFormat::Jpeg;
    let mut decoder = ImageReader::with_format(Cursor::new(&file), format)
        .into_decoder()
        .map_err(unreadable)?;
    let (width, height) = decoder.dimensions();
    limits::PICTURE_PIXELS.check((width as usize).saturating_mul(height as usize))?;
    let orientation = decoder
        .orientation()
        .ok()
        .filter(|_| is_jpeg)
        .unwrap_or(Orientation::NoTransforms);
    // Damage must show now, and not as a hole in the printed card.
    DynamicImage::from_decoder(decoder).map_err(unreadable)?;
    if orientation != Orientation::NoTransforms
        && let Some(start) = file.windows(6).position(|window| window == b"Exif\0\0")
    {
        // A browser would otherwise turn it a second time inside an SVG.
        let _ = Orientation::remove_from_exif_chunk(&mut file[start + 6..]);
    }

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
    let size = if turn[0] == 0 {
        Size::new(height.into(), width.into())
    } else {
        Size::new(width.into(), height.into())
    };
    let transform =
        Affine::new(turn.map(f64::from)).then_scale_non_uniform(size.width, size.height);
    Ok(Drawing::new(
        size,
        vec![Item::group(
            transform,
            vec![Item::Raster(Arc::new(Raster {
                width,
                height,
                file,
                is_jpeg,
            }))],
        )],
    ))
}
