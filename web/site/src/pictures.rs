//! The start screen's pictures have few colours, and with a palette take a third of the bytes.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use anyhow::{Result, ensure};
use color_quant::NeuQuant;
use flipdeck_release::files::files_below;
use png::{ColorType, Compression, Decoder, Encoder, Filter};

const COLOURS: usize = 96;
/// The palette is learnt from every pixel, since small print would otherwise be missed.
const SAMPLING: i32 = 1;

pub fn shrink_all(folder: &Path) -> Result<()> {
    for name in files_below(folder)? {
        let path = folder.join(name);
        fs::write(&path, with_palette(&fs::read(&path)?)?)?;
    }
    Ok(())
}

fn with_palette(file: &[u8]) -> Result<Vec<u8>> {
    let mut reader = Decoder::new(Cursor::new(file)).read_info()?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut samples)?;
    ensure!(
        frame.color_type == ColorType::Rgb,
        "a picture is not in RGB"
    );
    let opaque = |&[red, green, blue]: &[u8; 3]| [red, green, blue, u8::MAX];
    let pixels: Vec<[u8; 4]> = samples.as_chunks().0.iter().map(opaque).collect();
    let palette = NeuQuant::new(SAMPLING, COLOURS, pixels.as_flattened());
    let indices: Vec<u8> = pixels
        .iter()
        .map(|pixel| palette.index_of(pixel) as u8)
        .collect();

    let mut smaller = Vec::new();
    let mut encoder = Encoder::new(&mut smaller, frame.width, frame.height);
    encoder.set_color(ColorType::Indexed);
    encoder.set_palette(palette.color_map_rgb());
    encoder.set_compression(Compression::High);
    encoder.set_filter(Filter::NoFilter);
    encoder.write_header()?.write_image_data(&indices)?;
    Ok(smaller)
}
