//! Pictures as PDF image objects, without loss.

use image::RgbaImage;
use lopdf::{Dictionary, Object, Stream, dictionary};

use super::file::{ObjectNumber, PdfFile};
use super::objects::{PdfResult, deflate, deflated_stream};
use crate::page::drawing::Colour;
use crate::page::press::Press;
use crate::page::raster::Raster;

pub fn embed(
    raster: &Raster,
    press: Option<&Press>,
    file: &mut PdfFile,
) -> PdfResult<ObjectNumber> {
    let files = raster.files()?;
    let cmyk = press.is_some();
    if cmyk && let Some(jpeg) = &files.cmyk_jpeg {
        let mut header = image_header(raster, "DeviceCMYK");
        header.set("Filter", "DCTDecode");
        // A JPEG holds 255 for no ink.
        header.set(
            "Decode",
            [1, 0]
                .repeat(4)
                .into_iter()
                .map(Object::from)
                .collect::<Vec<_>>(),
        );
        return file.add(Stream::new(header, jpeg.clone()));
    }
    if !cmyk
        && raster.is_jpeg
        && let Some(space) = jpeg_colour_space(&files.plain)
    {
        let mut header = image_header(raster, space);
        header.set("Filter", "DCTDecode");
        return file.add(Stream::new(header, files.plain.clone()));
    }

    let mut pixels = image::load_from_memory(&files.plain)?.into_rgba8();
    spread_edges(&mut pixels);
    let count = pixels.pixels().len();
    let mut samples = Vec::with_capacity(3 * count);
    let mut alphas = Vec::with_capacity(count);
    for &image::Rgba([red, green, blue, alpha]) in pixels.pixels() {
        samples.extend([red, green, blue]);
        alphas.push(alpha);
    }
    drop(pixels);
    if let Some(press) = press {
        samples = press.separate(&samples);
    }
    let mut header = image_header(raster, if cmyk { "DeviceCMYK" } else { "DeviceRGB" });
    // A PDF image has no alpha channel: a second, grey image masks it.
    if alphas.iter().any(|&alpha| alpha < Colour::OPAQUE) {
        let mask = deflated_stream(image_header(raster, "DeviceGray"), deflate(&alphas)?);
        header.set("SMask", file.add(mask)?);
    }
    file.add(deflated_stream(header, deflate(&samples)?))
}

/// Viewers shrink a picture and its mask apart, so the black or white that programs leave in
/// transparent pixels would show as a rim. Those near an edge take the edge's colour.
fn spread_edges(picture: &mut RgbaImage) {
    /// In pixels: enough for a picture that is shrunk this many times.
    const REACH: u8 = 32;
    let width = picture.width() as usize;
    let (pixels, _) = picture.as_chunks_mut::<4>();
    let is_blank = |pixel: &[u8; 4]| matches!(pixel, [0, 0, 0, 0] | [255, 255, 255, 0]);
    if !pixels.iter().any(is_blank) {
        return;
    }
    let distance = |pixel| if is_blank(pixel) { REACH } else { 0 };
    let mut distances: Vec<u8> = pixels.iter().map(distance).collect();
    // Colours spread rightwards and down, and then the same with the picture upside down.
    for _ in 0..2 {
        for index in 0..pixels.len() {
            let left = (index % width > 0).then(|| index - 1);
            for neighbour in [left, index.checked_sub(width)] {
                if let Some(neighbour) = neighbour
                    && distances[neighbour] + 1 < distances[index]
                {
                    distances[index] = distances[neighbour] + 1;
                    let [red, green, blue, _] = pixels[neighbour];
                    pixels[index] = [red, green, blue, 0];
                }
            }
        }
        pixels.reverse();
        distances.reverse();
    }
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
fn jpeg_colour_space(file: &[u8]) -> Option<&'static str> {
    match jpeg_components(file)? {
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
