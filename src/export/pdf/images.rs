//! Pictures as PDF image objects, without loss.

use image::DynamicImage;
use lopdf::{Document, ObjectId, Stream, dictionary};

use super::content::to_cmyk;
use super::{Result, deflate, deflated_stream};
use crate::page::drawing::Raster;

pub fn embed(raster: &Raster, cmyk: bool, document: &mut Document) -> Result<ObjectId> {
    let header = |space: &str| {
        dictionary! {
            "Type" => "XObject", "Subtype" => "Image", "Width" => raster.width, "Height" => raster.height,
            "BitsPerComponent" => 8, "ColorSpace" => space,
        }
    };
    if let Some(space) = jpeg_colour_space(raster).filter(|_| !cmyk) {
        let mut header = header(space);
        header.set("Filter", "DCTDecode");
        return Ok(document.add_object(Stream::new(header, raster.file.clone())));
    }

    let pixels = image::load_from_memory(&raster.file).map(DynamicImage::into_rgba8)?;
    let colours = pixels.pixels().map(|pixel| [pixel[0], pixel[1], pixel[2]]);
    let (mut header_with_mask, samples): (_, Vec<u8>) = if cmyk {
        (
            header("DeviceCMYK"),
            colours
                .flat_map(|rgb| to_cmyk(rgb).map(|ink| (ink * 255.0).round() as u8))
                .collect(),
        )
    } else {
        (header("DeviceRGB"), colours.flatten().collect())
    };
    let alpha: Vec<u8> = pixels.pixels().map(|pixel| pixel[3]).collect();
    if alpha.iter().any(|&alpha| alpha < 255) {
        header_with_mask.set(
            "SMask",
            document.add_object(deflated_stream(header("DeviceGray"), deflate(&alpha)?)),
        );
    }
    Ok(document.add_object(deflated_stream(header_with_mask, deflate(&samples)?)))
}

/// The colour space of a JPEG whose bytes a PDF can hold as they are.
fn jpeg_colour_space(raster: &Raster) -> Option<&'static str> {
    match raster.is_jpeg.then(|| jpeg_components(&raster.file))?? {
        1 => Some("DeviceGray"),
        3 => Some("DeviceRGB"),
        _ => None,
    }
}

/// The decoder reports a CMYK file as RGB, so the count comes from the frame header.
fn jpeg_components(file: &[u8]) -> Option<u8> {
    let mut segment = file.get(2..)?;
    loop {
        match *segment {
            [0xff, 0xc0..=0xc2, _, _, _, _, _, _, _, components, ..] => return Some(components),
            [0xff, _, high, low, ..] => {
                segment = segment.get(2 + usize::from(u16::from_be_bytes([high, low]))..)?
            }
            _ => return None,
        }
    }
}
