//! A PNG or JPEG file as a drawing.

use std::io::Cursor;
use std::sync::Arc;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};
use kurbo::{Affine, Size};

use crate::base::error::{Error, Result};
use crate::base::limits;
use crate::page::drawing::{Drawing, Item, Raster};

/// What stands before the EXIF data in a JPEG.
const EXIF_MARK: &[u8] = b"Exif\0\0";

pub fn unreadable(why: impl std::fmt::Display) -> Error {
    Error::input(format!("this picture cannot be read: {why}"))
        .with_hint("save it again as PNG, JPEG or SVG")
}

/// The file is kept as it is, and drawn turned as its EXIF data asks.
pub fn read(mut file: Vec<u8>, format: ImageFormat) -> Result<Drawing> {
    let is_jpeg = format == ImageFormat::Jpeg;
    let mut decoder = ImageReader::with_format(Cursor::new(&file), format)
        .into_decoder()
        .map_err(unreadable)?;
    let (width, height) = decoder.dimensions();
    limits::PICTURE_PIXELS.check((width as usize).saturating_mul(height as usize))?;
    let orientation = match decoder.orientation() {
        Ok(orientation) if is_jpeg => orientation,
        _ => Orientation::NoTransforms,
    };
    // Damage must show now, and not as a hole in the printed card.
    DynamicImage::from_decoder(decoder).map_err(unreadable)?;
    if orientation != Orientation::NoTransforms
        && let Some(start) = file
            .windows(EXIF_MARK.len())
            .position(|window| window == EXIF_MARK)
    {
        // A browser would otherwise turn it a second time inside an SVG.
        let _ = Orientation::remove_from_exif_chunk(&mut file[start + EXIF_MARK.len()..]);
    }

    Ok(turned(
        Raster {
            width,
            height,
            file,
            is_jpeg,
        },
        orientation,
    ))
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
    let picture = Item::Raster(Arc::new(raster));
    Drawing::new(size, vec![Item::group(transform, vec![picture])])
}
