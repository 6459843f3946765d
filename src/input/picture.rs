//! PNG, JPEG and SVG files as drawings.

use std::path::Path;

use image::ImageFormat;

use super::raster::{self, unreadable};
use super::vector;
use crate::base::error::Result;
use crate::base::report::Reported;
use crate::page::drawing::Drawing;

pub fn read(bytes: Vec<u8>, path: &Path) -> Result<Reported<Drawing>> {
    let drawing = match image::guess_format(&bytes) {
        Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg)) => raster::read(bytes, format, path),
        _ => match vector::text(&bytes) {
            source if source.contains("<svg") => vector::read(&source, path),
            _ => Err(unreadable("it is not PNG, JPEG or SVG")),
        },
    };
    drawing.map_err(|error| error.in_file(path))
}
