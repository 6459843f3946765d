//! Pictures as PDF image objects, without loss.

use lopdf::{Dictionary, Document, ObjectId, Stream, dictionary};

use super::cmyk::to_cmyk;
use super::objects::{PdfResult, deflate, deflated_stream};
use crate::page::drawing::{Colour, Raster};

pub fn embed(raster: &Raster, cmyk: bool, document: &mut Document) -> PdfResult<ObjectId> {
    if !cmyk && let Some(space) = jpeg_colour_space(raster) {
        let mut header = image_header(raster, space);
        header.set("Filter", "DCTDecode");
        return Ok(document.add_object(Stream::new(header, raster.file.clone())));
    }

    let pixels = image::load_from_memory(&raster.file)?.into_rgba8();
    let count = pixels.pixels().len();
    let channels = if cmyk { 4 } else { 3 };
    let mut samples = Vec::with_capacity(channels * count);
    let mut alphas = Vec::with_capacity(count);
    for &image::Rgba([red, green, blue, alpha]) in pixels.pixels() {
        if cmyk {
            samples.extend(to_cmyk([red, green, blue]).map(|ink| (ink * 255.0).round() as u8));
        } else {
            samples.extend([red, green, blue]);
        }
        alphas.push(alpha);
    }
    let mut header = image_header(raster, if cmyk { "DeviceCMYK" } else { "DeviceRGB" });
    // A PDF image has no alpha channel: a second, grey image masks it.
    if alphas.iter().any(|&alpha| alpha < Colour::OPAQUE) {
        let mask = deflated_stream(image_header(raster, "DeviceGray"), deflate(&alphas)?);
        header.set("SMask", document.add_object(mask));
    }
    Ok(document.add_object(deflated_stream(header, deflate(&samples)?)))
}

fn image_header(raster: &Raster, colour_space: &str) -> Dictionary {
    dictionary! {
        "Type" => "XObject",
        "Subtype" => "Image",
        "Width" => raster.width,
        "Height" => raster.height,
        "BitsPerComponent" => 8,
        "ColorSpace" => colour_space,
    }
}

/// The colour space of a JPEG whose bytes a PDF can hold as they are.
fn jpeg_colour_space(raster: &Raster) -> Option<&'static str> {
    if !raster.is_jpeg {
        return None;
    }
    match jpeg_components(&raster.file)? {
        1 => Some("DeviceGray"),
        3 => Some("DeviceRGB"),
        _ => None,
    }
}

/// The decoder reports a CMYK file as RGB, so the count comes from the frame header.
fn jpeg_components(file: &[u8]) -> Option<u8> {
    // After the two bytes that open the file, each segment is 0xff, its kind, and a length that
    // counts itself and what follows.
    let mut segment = file.get(2..)?;
    loop {
        match *segment {
            // A frame header: length, precision, height and width, and then the count.
            [0xff, 0xc0..=0xc2, _, _, _, _, _, _, _, components, ..] => return Some(components),
            [0xff, _, high, low, ..] => {
                segment = segment.get(2 + usize::from(u16::from_be_bytes([high, low]))..)?
            }
            _ => return None,
        }
    }
}
