//! The colour space that a picture states, and the way from there to sRGB.
//!
//! Viewers differ in what they make of a profile, so documents get sRGB and no profile.

use std::io::Cursor;

use image::{DynamicImage, RgbImage, RgbaImage};
use moxcms::{
    Chromaticity, CicpColorPrimaries, CicpProfile, ColorPrimaries, ColorProfile, DataColorSpace,
    Layout, MatrixCoefficients, TransformOptions, XyY, curve_from_gamma,
};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

/// The many profiles of sRGB itself differ by up to this many levels in 255.
const UNSEEN: u8 = 2;
/// PNG files state a gamma of about 2.2 when they mean sRGB.
const USUAL_GAMMAS: std::ops::Range<f32> = 2.1..2.3;

/// What a PNG states by other means than an ICC profile: as a code, or as gamma and primaries.
pub fn stated_by_png(info: &png::Info) -> Option<ColorProfile> {
    if let Some(code) = info.coding_independent_code_points {
        let cicp = CicpProfile {
            color_primaries: CicpColorPrimaries::try_from(code.color_primaries).ok()?,
            transfer_characteristics: code.transfer_function.try_into().ok()?,
            matrix_coefficients: MatrixCoefficients::Identity,
            full_range: true,
        };
        return Some(ColorProfile::new_from_cicp(cicp));
    }
    if info.srgb.is_some() || info.icc_profile.is_some() {
        return None;
    }
    let gamma = 1.0 / info.gama_chunk?.into_value();
    let mut profile = ColorProfile::new_srgb();
    profile.cicp = None;
    if let Some(stated) = info.chrm_chunk {
        let point = |(x, y): (png::ScaledFloat, png::ScaledFloat)| {
            Chromaticity::new(x.into_value(), y.into_value())
        };
        let white = point(stated.white);
        let primaries = ColorPrimaries {
            red: point(stated.red),
            green: point(stated.green),
            blue: point(stated.blue),
        };
        profile.update_rgb_colorimetry(XyY::new(white.x.into(), white.y.into(), 1.0), primaries);
    }
    if gamma.is_finite() && !USUAL_GAMMAS.contains(&gamma) {
        profile.red_trc = Some(curve_from_gamma(gamma));
        profile.green_trc = profile.red_trc.clone();
        profile.blue_trc = profile.red_trc.clone();
    }
    Some(profile)
}

/// The samples as red, green and blue in sRGB, with alpha if `to` has it.
fn converted(samples: &[u8], profile: &ColorProfile, from: Layout, to: Layout) -> Option<Vec<u8>> {
    let srgb = ColorProfile::new_srgb();
    let transform = profile
        .create_transform_8bit(from, &srgb, to, TransformOptions::default())
        .ok()?;
    let mut result = vec![0; samples.len() / from.channels() * to.channels()];
    transform.transform(samples, &mut result).ok()?;
    Some(result)
}

/// Whether the profile leaves colours as they are, so that the file can be kept.
pub fn is_srgb(profile: &ColorProfile) -> bool {
    let levels = || (0..=u8::MAX).step_by(15);
    let (from, probe): (_, Vec<[u8; 3]>) = match profile.color_space {
        DataColorSpace::Gray => (Layout::Gray, levels().map(|grey| [grey; 3]).collect()),
        DataColorSpace::Rgb => {
            let tints = |level| {
                [
                    [level; 3],
                    [level, 60, 60],
                    [60, level, 60],
                    [60, 60, level],
                ]
            };
            (Layout::Rgb, levels().flat_map(tints).collect())
        }
        _ => return false,
    };
    let samples = probe.iter().flat_map(|rgb| &rgb[..from.channels()]);
    let samples: Vec<u8> = samples.copied().collect();
    converted(&samples, profile, from, Layout::Rgb).is_some_and(|result| {
        let mut pairs = probe.as_flattened().iter().zip(result);
        pairs.all(|(before, after)| before.abs_diff(after) <= UNSEEN)
    })
}

/// `None` if the profile does not suit the picture.
pub fn to_srgb(pixels: &DynamicImage, profile: &ColorProfile) -> Option<DynamicImage> {
    let (samples, from) = match profile.color_space {
        DataColorSpace::Rgb => (pixels.to_rgba8().into_raw(), Layout::Rgba),
        DataColorSpace::Gray if !pixels.color().has_color() => {
            (pixels.to_luma_alpha8().into_raw(), Layout::GrayAlpha)
        }
        _ => return None,
    };
    let samples = converted(&samples, profile, from, Layout::Rgba)?;
    let result = DynamicImage::from(RgbaImage::from_raw(
        pixels.width(),
        pixels.height(),
        samples,
    )?);
    Some(if pixels.has_alpha() {
        result
    } else {
        result.into_rgb8().into()
    })
}

/// The `image` crate gives every JPEG as RGB or grey, so inks need the decoder under it.
fn ink_decoder(jpeg: &[u8]) -> Option<JpegDecoder<Cursor<&[u8]>>> {
    let options = DecoderOptions::default()
        .set_strict_mode(false)
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX)
        .jpeg_set_out_colorspace(ColorSpace::CMYK);
    let mut decoder = JpegDecoder::new_with_options(Cursor::new(jpeg), options);
    decoder.decode_headers().ok()?;
    let has_inks = matches!(
        decoder.input_colorspace()?,
        ColorSpace::CMYK | ColorSpace::YCCK
    );
    has_inks.then_some(decoder)
}

pub fn is_cmyk(jpeg: &[u8]) -> bool {
    ink_decoder(jpeg).is_some()
}

/// A CMYK JPEG as the press of its profile would print it.
pub fn inks_to_srgb(jpeg: &[u8], profile: &ColorProfile) -> Option<DynamicImage> {
    let mut decoder = ink_decoder(jpeg).filter(|_| profile.color_space == DataColorSpace::Cmyk)?;
    let mut inks = decoder.decode().ok()?;
    // A JPEG holds 255 for no ink.
    for ink in &mut inks {
        *ink = u8::MAX - *ink;
    }
    // moxcms calls any four channels RGBA.
    let samples = converted(&inks, profile, Layout::Rgba, Layout::Rgb)?;
    let info = decoder.info()?;
    Some(RgbImage::from_raw(info.width.into(), info.height.into(), samples)?.into())
}
