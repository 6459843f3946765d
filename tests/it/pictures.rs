//! Logos, and pictures in place of numbers.

mod colours;
mod easel;
mod svgs;
mod viewers;

use std::io::Cursor;

use image::{ImageEncoder, ImageFormat, Rgba, RgbaImage};

use crate::support::*;

fn pixels(width: u32, height: u32) -> RgbaImage {
    RgbaImage::from_fn(width, height, |x, y| {
        Rgba([x as u8, y as u8, 200, if x < width / 2 { 255 } else { 90 }])
    })
}

fn png(width: u32, height: u32) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    pixels(width, height)
        .write_to(&mut file, ImageFormat::Png)
        .unwrap();
    file.into_inner()
}

fn jpeg(orientation: u8) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = image::codecs::jpeg::JpegEncoder::new(&mut file);
    encoder
        .set_exif_metadata(
            [
                b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0",
                &[orientation][..],
                &[0; 6],
            ]
            .concat(),
        )
        .unwrap();
    encoder
        .encode_image(&image::DynamicImage::from(pixels(400, 200)).to_rgb8())
        .unwrap();
    file
}

fn svg(body: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{body}</svg>"#)
}

#[test]
fn a_png_is_embedded_once_without_loss_and_with_its_alpha() {
    let desk = Desk::new();
    assert!(
        !desk
            .write("logo.png", png(300, 300))
            .ok("cards --logo logo.png --duplex --copies 3")
            .err
            .contains("warning")
    );
    let pdf = desk.pdf("cards.pdf");
    assert_eq!(
        pdf.pages
            .iter()
            .map(|page| page.pictures.len())
            .sum::<usize>(),
        42
    );
    let [mask, colours] = pdf
        .images()
        .iter()
        .map(|image| image.decompressed_content().unwrap())
        .collect::<Vec<_>>()
        .try_into()
        .unwrap();
    assert!(
        pixels(300, 300)
            .pixels()
            .zip(colours.chunks(3).zip(mask))
            .all(|(pixel, (rgb, alpha))| pixel.0 == [rgb[0], rgb[1], rgb[2], alpha])
    );

    desk.ok("cards --logo logo.png --cmyk");
    assert_eq!(
        desk.pdf("cards.pdf").images()[1]
            .dict
            .get(b"ColorSpace")
            .unwrap()
            .as_name()
            .unwrap(),
        b"DeviceCMYK"
    );
}

#[test]
fn a_jpeg_passes_through_and_turns_as_its_exif_says() {
    let desk = Desk::new();
    desk.write("plain.jpg", jpeg(1))
        .ok("cards --logo plain.jpg");
    assert!(desk.pdf("cards.pdf").images()[0].content == jpeg(1));

    desk.write("turned.jpg", jpeg(6))
        .ok("cards --logo turned.jpg");
    // A quarter turn clockwise: the picture's rows run down the page, and its top lies to the
    // right.
    let [a, b, c, d, ..] = desk.pdf("cards.pdf").pages[0].pictures[0].as_coeffs();
    assert!(a.abs() < 1e-6 && d.abs() < 1e-6 && b < 0.0 && c > 0.0);
    assert_near(-b / c, 2.0, 0.01);
}

#[test]
fn a_coarse_logo_is_warned_of_at_its_printed_size() {
    let desk = Desk::new();
    assert!(
        !desk
            .write("logo.png", png(80, 80))
            .ok("cards --logo logo.png")
            .err
            .contains("warning")
    );
    assert_has(
        &desk.ok("cards --logo logo.png --duplex").err,
        &["warning: logo.png prints at", "150 dpi"],
    );
}

#[test]
fn an_svg_stays_vector_unless_it_has_effects_and_reads_no_other_file() {
    let desk = Desk::new();
    desk.write(
        "flat.svg",
        svg(r#"<style>circle{fill:red}</style><circle r="5"/>"#),
    )
    .ok("cards --logo flat.svg");
    assert!(desk.pdf("cards.pdf").images().is_empty());
    assert_eq!(
        desk.pdf("cards.pdf").pages[0].fills.len(),
        pdf("cards").pages[0].fills.len() + 7
    );

    let gradient = r#"<linearGradient id="g"><stop stop-color="red"/><stop offset="1"/></linearGradient><rect width="10" height="10" fill="url(#g)"/>"#;
    assert_has(
        &desk
            .write("shaded.svg", svg(gradient))
            .ok("cards --logo shaded.svg")
            .err,
        &["gradient", "pixels"],
    );
    assert_eq!(desk.pdf("cards.pdf").images().len(), 1);

    desk.write("other.png", png(9, 9)).write(
        "links.svg",
        svg(r#"<image href="other.png" width="9" height="9"/>"#),
    );
    desk.refuses("cards --logo links.svg", &["links.svg", "<image>"]);
}

#[test]
fn damaged_and_enormous_pictures_are_refused() {
    let desk = Desk::new();
    desk.write("cut.png", &png(300, 300)[..200])
        .refuses("cards --logo cut.png", &["cut.png", "cannot be read"]);
    let mut vast = jpeg(1);
    let frame = vast
        .windows(2)
        .position(|marker| marker == [0xff, 0xc0])
        .unwrap();
    vast[frame + 5..frame + 9].fill(0x30);
    desk.write("vast.jpg", vast)
        .refuses("cards --logo vast.jpg", &["limit of 50000000 pixels"]);
}

#[test]
fn item_pictures_are_found_beside_their_list() {
    let desk = Desk::new();
    desk.write(
        "pets/list.csv",
        "Word;Picture\ncat;art\\cat.png\n;art/dog.jpg\nnewt;\n",
    )
    .write("pets/art/cat.png", png(400, 400))
    .write("pets/art/dog.jpg", jpeg(1));
    assert_has(
        &desk.ok("cards --items pets/list.csv --layout single").err,
        &["read 3 items", "proved 3 cases"],
    );
    let pdf = desk.pdf("cards.pdf");
    assert_eq!(
        [pdf.pages[0].pictures.len(), pdf.pages[1].pictures.len()],
        [1, 1]
    );
    assert_has(&pdf.pages[0].text(), &["cat newt"]);
    let crib = pdf.pages.last().unwrap();
    assert_has(&crib.text(), &["1 cat 2 3 newt"]);
    assert_eq!(crib.pictures.len(), 2);
}
