//! A print shop's ICC profile.

use std::path::Path;

use moxcms::{ColorProfile, DataColorSpace, Layout, ProfileClass, ProfileText, TransformOptions};

use crate::base::error::{Error, Result};
use crate::page::press::PressProfile;

pub fn read(bytes: Vec<u8>, path: &Path) -> Result<PressProfile> {
    let refuse = |message: String| {
        Error::input(message)
            .with_hint("ask the shop for its CMYK output profile, a file that ends in .icc or .icm")
    };
    let file = path.display();
    let profile = ColorProfile::new_from_slice(&bytes)
        .map_err(|_| refuse(format!("{file} is not an ICC profile, or is damaged")))?;
    if profile.color_space != DataColorSpace::Cmyk
        || profile.profile_class != ProfileClass::OutputDevice
    {
        return Err(refuse(format!("{file} is not the profile of a CMYK press")));
    }
    // moxcms calls any four channels RGBA.
    let from_srgb = ColorProfile::new_srgb()
        .create_transform_8bit(
            Layout::Rgb,
            &profile,
            Layout::Rgba,
            TransformOptions::default(),
        )
        .map_err(|_| refuse(format!("{file} has no table that turns colours into inks")))?;
    let stem = || path.file_stem().unwrap_or_default().display().to_string();
    Ok(PressProfile {
        name: profile.description.and_then(name).unwrap_or_else(stem),
        bytes,
        from_srgb,
    })
}

fn name(description: ProfileText) -> Option<String> {
    let text = match description {
        ProfileText::PlainString(text) => text,
        ProfileText::Localizable(texts) => texts.into_iter().next()?.value,
        ProfileText::Description(texts) => texts.ascii_string,
    };
    Some(text.trim_matches(['\0', ' ']).to_owned()).filter(|name| !name.is_empty())
}
