//! A card's back that shows nothing but the logo, in a square of 100 points and as many pixels.

use image::RgbImage;

use crate::support::*;

pub const WHITE: [u8; 3] = [255; 3];
pub const BLACK: [u8; 3] = [0; 3];
pub const RED: [u8; 3] = [255, 0, 0];
pub const BLUE: [u8; 3] = [0, 0, 255];

pub struct Easel(pub Desk);

impl Easel {
    pub fn new(logo: impl AsRef<[u8]>) -> Self {
        let desk = Desk::new();
        let back =
            r#"<svg viewBox="0 0 180 252"><image href="logo" width="100" height="100"/></svg>"#;
        desk.write("mine/cards/back.svg", back).write("logo", logo);
        Self(desk)
    }

    /// The messages of a run, whose second page has the logo.
    pub fn print(&self, flags: &str) -> String {
        let cards = "cards --max 3 --duplex --layout single --no-instructions";
        let line = format!("{cards} --templates mine --logo logo {flags}");
        self.0.ok(&line).err
    }

    /// The logo in our PNG, and the messages.
    pub fn painted(&self) -> (RgbImage, String) {
        let messages = self.print("-o page.png --dpi 72");
        (self.square("page-02.png"), messages)
    }

    pub fn square(&self, name: &str) -> RgbImage {
        let page = image::load_from_memory(&self.0.bytes(name)).unwrap();
        page.crop_imm(0, 0, 100, 100).into_rgb8()
    }
}

pub fn svg(body: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>"#)
}

/// Five units high, so that it is quickly painted. It lies across the middle of the square.
pub fn strip(body: &str) -> String {
    svg(body).replacen("0 0 100 100", "0 0 100 5", 1)
}

#[track_caller]
pub fn assert_colour(picture: &RgbImage, (x, y): (u32, u32), expected: [u8; 3], about: &str) {
    let found = picture.get_pixel(x, y).0;
    let is_near = found.iter().zip(expected).all(|(a, b)| a.abs_diff(b) <= 4);
    assert!(is_near, "{about}: {found:?} at {x}, {y}, not {expected:?}");
}
