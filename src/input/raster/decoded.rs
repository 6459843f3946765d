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

    if format == ImageFormat::Jpeg && is_cut_short(file) {
        picture.omit("the end of this damaged JPEG, which is missing");
    }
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

/// The decoder fills in what is missing without a word, and its strict mode refuses sound photos.
fn is_cut_short(jpeg: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    // The segments before the scan are passed over, since a thumbnail in them has an end of its own.
    let mut rest = jpeg.get(2..).unwrap_or_default();
    while let &[0xff, marker, high, low, ..] = rest
        && marker != START_OF_SCAN
        && let Some(next) = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..)
        && marker != 0xff
    {
        rest = next;
    }
    !rest.windows(2).any(|pair| pair == END_OF_IMAGE)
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
