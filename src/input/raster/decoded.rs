//! A picture file's pixels, in the colours that a browser shows.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};
use moxcms::ColorProfile;

use super::profile;
use crate::base::error::{Error, Result};
use crate::base::limits;

pub fn unreadable(why: impl std::fmt::Display) -> Error {
    Error::input(format!("this picture cannot be read: {why}"))
        .with_hint("save it again as PNG, JPEG or SVG")
}

pub struct DecodedPicture {
    /// In sRGB, and not yet turned.
    pub pixels: DynamicImage,
    pub orientation: Orientation,
    pub is_cmyk: bool,
    /// Whether any program that reads the file gets these pixels.
    pub is_plain: bool,
    /// What the file has and the pixels lack, in words.
    pub omissions: Vec<String>,
}

/// Decodes all of the file: damage must show now, and not as a hole in the printed card.
pub fn decode(file: &[u8], format: ImageFormat) -> Result<DecodedPicture> {
    let mut decoder = ImageReader::with_format(Cursor::new(file), format)
        .into_decoder()
        .map_err(unreadable)?;
    let (width, height) = decoder.dimensions();
    limits::PICTURE_PIXELS.check((width as usize).saturating_mul(height as usize))?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let icc = decoder.icc_profile().map_err(unreadable)?;
    let is_cmyk = format == ImageFormat::Jpeg && profile::is_cmyk(file);
    let mut picture = DecodedPicture {
        pixels: DynamicImage::from_decoder(decoder).map_err(unreadable)?,
        orientation,
        is_cmyk,
        is_plain: !is_cmyk,
        omissions: Vec::new(),
    };

    let mut stated = None;
    if format == ImageFormat::Png {
        let reader = png::Decoder::new(Cursor::new(file)).read_info();
        let reader = reader.map_err(unreadable)?;
        stated = profile::stated_by_png(reader.info());
        if reader.info().animation_control.is_some() {
            picture.omit("the animation");
        }
    }
    match stated
        .map(Ok)
        .or(icc.map(|icc| ColorProfile::new_from_slice(&icc)))
    {
        Some(Ok(stated)) => picture.convert(file, &stated),
        Some(Err(_)) => picture.omit("a damaged colour profile"),
        None => {}
    }
    Ok(picture)
}

impl DecodedPicture {
    fn convert(&mut self, file: &[u8], stated: &ColorProfile) {
        let converted = if profile::is_srgb(stated) {
            return;
        } else if self.is_cmyk {
            profile::inks_to_srgb(file, stated)
        } else {
            profile::to_srgb(&self.pixels, stated)
        };
        match converted {
            Some(pixels) => (self.pixels, self.is_plain) = (pixels, false),
            None => self.omit("a colour profile that does not suit it"),
        }
    }

    fn omit(&mut self, what: &str) {
        self.omissions.push(what.to_owned());
        self.is_plain = false;
    }
}
