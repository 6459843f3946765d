//! What PNG and JPEG files say of their colours and of which way is up.

use base64::prelude::{BASE64_STANDARD, Engine};
use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};
use moxcms::ColorProfile;

use super::easel::*;
use crate::support::*;

const BRICK: [u8; 3] = [200, 60, 60];
/// `BRICK` in Adobe RGB, as sRGB writes it.
const ADOBE_BRICK: [u8; 3] = [231, 57, 57];
const QUARTER_TURN: &[u8] = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";

/// Brick on the left and black on the right.
pub fn halves(format: ImageFormat, profile: Option<Vec<u8>>, is_turned: bool) -> Vec<u8> {
    let mut file = Vec::new();
    fn write(mut encoder: impl ImageEncoder, profile: Option<Vec<u8>>, is_turned: bool) {
        if let Some(profile) = profile {
            encoder.set_icc_profile(profile).unwrap();
        }
        if is_turned {
            encoder.set_exif_metadata(QUARTER_TURN.to_vec()).unwrap();
        }
        let pixels = RgbImage::from_fn(224, 224, |x, _| Rgb(if x < 112 { BRICK } else { BLACK }));
        encoder
            .write_image(&pixels, 224, 224, ExtendedColorType::Rgb8)
            .unwrap();
    }
    match format {
        ImageFormat::Png => write(PngEncoder::new(&mut file), profile, is_turned),
        _ => write(
            JpegEncoder::new_with_quality(&mut file, 95),
            profile,
            is_turned,
        ),
    }
    file
}

pub fn adobe_rgb() -> Option<Vec<u8>> {
    Some(ColorProfile::new_adobe_rgb().encode().unwrap())
}

/// A JPEG of one block, in which each channel is full or empty. It is marked as Adobe's programs
/// mark those whose channels are plain RGB or CMYK.
pub fn flat_jpeg(channels: &[bool]) -> Vec<u8> {
    let count = channels.len() as u8;
    let each =
        |rest: &[u8]| -> Vec<u8> { (1..=count).flat_map(|id| [&[id], rest].concat()).collect() };
    // Each table has one code, a 0: for a level of 7 bits, and for the end of a block.
    let table = |class: u8, symbol: u8| [&[class, 1][..], &[0; 15], &[symbol]].concat();
    let mut file = vec![0xff, 0xd8];
    for (kind, data) in [
        (0xee, b"Adobe\0\x64\0\0\0\0\0".to_vec()),
        (0xdb, [&[0][..], &[9; 64]].concat()),
        (
            0xc0,
            [vec![8, 0, 8, 0, 8, count], each(&[0x11, 0])].concat(),
        ),
        (0xc4, [table(0x00, 7), table(0x10, 0)].concat()),
        (0xda, [vec![count], each(&[0]), vec![0, 63, 0]].concat()),
    ] {
        file.extend([0xff, kind, 0, data.len() as u8 + 2]);
        file.extend(data);
    }
    // The levels 120 and −120, which are beyond both ends once they are multiplied by 9.
    let level = |&is_full: &bool| if is_full { "011110000" } else { "000001110" };
    let bits = format!("{:0<40}", joined(channels.iter().map(level), ""));
    file.extend((0..5).map(|byte| u8::from_str_radix(&bits[byte * 8..][..8], 2).unwrap()));
    file.extend([0xff, 0xd9]);
    file
}

#[test]
fn a_profile_and_an_orientation_are_applied_once_in_png_and_jpeg() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg] {
        let easel = Easel::new(halves(format, adobe_rgb(), true));
        let (picture, messages) = easel.painted();
        assert!(!messages.contains("warning"), "{messages}");
        assert_colour(&picture, (75, 25), ADOBE_BRICK, "the top");
        assert_colour(&picture, (25, 75), BLACK, "the bottom");

        easel.print("-o page.pdf");
        let samples = easel.0.pdf("page.pdf").images()[0]
            .decompressed_content()
            .unwrap();
        let stored = RgbImage::from_raw(224, 224, samples).unwrap();
        assert_colour(&stored, (9, 9), ADOBE_BRICK, "in the PDF");
    }
}

#[test]
fn a_picture_inside_an_svg_is_converted_and_turned_too() {
    let data = BASE64_STANDARD.encode(halves(ImageFormat::Jpeg, adobe_rgb(), true));
    let (picture, _) = Easel::new(strip(&format!(
        "<image width='100' height='10' preserveAspectRatio='none'
        href='data:image/jpeg;base64,{data}'/>"
    )))
    .painted();
    assert_colour(&picture, (75, 49), ADOBE_BRICK, "the top");
}

#[test]
fn a_jpeg_in_srgb_is_kept_and_a_damaged_profile_is_named() {
    let file = halves(
        ImageFormat::Jpeg,
        ColorProfile::new_srgb().encode().ok(),
        false,
    );
    let easel = Easel::new(&file);
    easel.print("-o page.pdf");
    assert!(easel.0.pdf("page.pdf").images()[0].content == file);

    let (picture, messages) =
        Easel::new(halves(ImageFormat::Png, Some(vec![7; 300]), false)).painted();
    assert_has(&messages, &["warning: logo", "damaged colour profile"]);
    assert_colour(&picture, (25, 50), BRICK, "as sRGB");
}

#[test]
fn the_gamma_of_a_png_is_applied() {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 1, 1);
    encoder.set_source_gamma(png::ScaledFloat::new(1.0));
    encoder
        .write_header()
        .unwrap()
        .write_image_data(&[128])
        .unwrap();
    assert_colour(
        &Easel::new(file).painted().0,
        (50, 50),
        [188; 3],
        "half the light",
    );
}

#[test]
fn a_cmyk_jpeg_keeps_its_inks_for_the_press() {
    // Full is no ink, so this is magenta and yellow.
    let file = flat_jpeg(&[true, false, false, true]);
    let easel = Easel::new(&file);
    assert_colour(&easel.painted().0, (50, 50), RED, "on a screen");

    easel.print("--cmyk -o page.pdf");
    let pdf = easel.0.pdf("page.pdf");
    let image = pdf.images()[0];
    assert!(image.content == file);
    let entry = |key: &[u8]| format!("{:?}", image.dict.get(key).unwrap());
    assert_eq!(entry(b"ColorSpace"), "/DeviceCMYK");
    assert_eq!(entry(b"Decode"), "[1 0 1 0 1 0 1 0]");
}

#[test]
fn a_jpeg_of_plain_rgb_shows_in_a_png() {
    let (picture, _) = Easel::new(flat_jpeg(&[false, false, true])).painted();
    assert_colour(&picture, (50, 50), BLUE, "its middle");
}

fn png_of(pixels: RgbaImage) -> Vec<u8> {
    let mut file = Vec::new();
    pixels
        .write_with_encoder(PngEncoder::new(&mut file))
        .unwrap();
    file
}

#[test]
fn fine_lines_become_an_even_tint_in_a_png() {
    let lines = RgbaImage::from_fn(1000, 100, |x, _| {
        Rgba([0, 0, 0, if x % 5 == 0 { 255 } else { 0 }])
    });
    let (picture, _) = Easel::new(png_of(lines)).painted();
    for x in 40..60 {
        assert_colour(&picture, (x, 50), [204; 3], "a fifth black");
    }
}

#[test]
fn transparent_black_leaves_no_rim_in_a_pdf() {
    let mut dot = RgbaImage::new(9, 9);
    dot.put_pixel(4, 4, Rgba([255, 0, 0, 255]));
    let easel = Easel::new(png_of(dot));
    easel.print("-o page.pdf");
    let samples = easel.0.pdf("page.pdf").images()[1]
        .decompressed_content()
        .unwrap();
    assert_eq!(samples, RED.repeat(81));
}

#[test]
fn a_template_can_fade_any_picture() {
    let red = png_of(RgbaImage::from_pixel(4, 4, image::Rgba([255, 0, 0, 255])));
    for file in [
        red,
        svg("<rect width='100' height='100' fill='red'/>").into_bytes(),
    ] {
        let easel = Easel::new(file);
        let back = easel.0.text("mine/cards/back.svg");
        easel.0.write(
            "mine/cards/back.svg",
            back.replace("<image", "<image opacity='0.2'"),
        );
        assert_colour(
            &easel.painted().0,
            (50, 50),
            [255, 204, 204],
            "a fifth of red",
        );
        easel.print("-o page.pdf");
        assert!(easel.0.pdf("page.pdf").pages[1].operators.contains("gs"));
    }
}

#[test]
fn a_jpeg_that_is_cut_short_is_named() {
    let noise = |x: u32, y: u32| image::Rgb([(x * y) as u8, (x * 37) as u8, (y * 91) as u8]);
    let mut file = std::io::Cursor::new(Vec::new());
    let picture = image::RgbImage::from_fn(300, 300, noise);
    picture.write_to(&mut file, ImageFormat::Jpeg).unwrap();
    let file = file.into_inner();
    assert!(!Easel::new(&file).print("-o page.pdf").contains("warning"));
    let messages = Easel::new(&file[..file.len() / 2]).print("-o page.pdf");
    assert_has(&messages, &["damaged JPEG"]);
}
