//! Card sets to sell and to perform with, read back from the finished files.

mod boxes;
mod brand;
mod look;
mod machines;
mod performing;

use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage};

use crate::support::*;

fn plain_png(width: u32, height: u32, colour: [u8; 3]) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    RgbImage::from_pixel(width, height, Rgb(colour))
        .write_to(&mut file, ImageFormat::Png)
        .unwrap();
    file.into_inner()
}

fn decoded(png: &[u8]) -> RgbImage {
    image::load_from_memory(png).unwrap().into_rgb8()
}

/// One picture for each face.
fn painted(line: &str, dpi: u32) -> Vec<RgbImage> {
    let files = made(&format!("{line} --layout single --dpi {dpi} -o a.png"));
    let pictures = files.iter().filter(|file| file.starts_with(b"\x89PNG"));
    pictures.map(|file| decoded(file)).collect()
}

fn share_of(picture: &RgbImage, test: impl Fn([u8; 3]) -> bool) -> f64 {
    let passing = picture.pixels().filter(|pixel| test(pixel.0)).count();
    passing as f64 / picture.pixels().len() as f64
}

/// The numbers on a page that holds one face.
fn numbers(page: &pdf::Page) -> Vec<u32> {
    page.numbers_in(page.size.to_rect())
}
