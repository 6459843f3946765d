//! An SVG with effects, painted to pixels.

use resvg::{tiny_skia, usvg};

use crate::base::error::Result;
use crate::input::raster::{self, unreadable};
use crate::page::drawing::Drawing;

/// The longer side of a painted picture: 600 dpi at 4 inches.
const PIXELS: f32 = 2400.0;

/// One pixel is one point.
pub fn drawing(tree: &usvg::Tree) -> Result<Drawing> {
    let size = tree.size();
    let scale = PIXELS / size.width().max(size.height());
    let [width, height] = [size.width(), size.height()].map(|side| (side * scale).round().max(1.0));
    let mut pixmap = tiny_skia::Pixmap::new(width as u32, height as u32)
        .ok_or_else(|| unreadable("it has no size"))?;
    let to_pixels = tiny_skia::Transform::from_scale(width / size.width(), height / size.height());
    resvg::render(tree, to_pixels, &mut pixmap.as_mut());
    let file = pixmap.encode_png().map_err(unreadable)?;
    Ok(raster::of_plain_png(file, pixmap.width(), pixmap.height()))
}
