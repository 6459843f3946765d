//! The inks in which a press prints colours.

use std::sync::Arc;

use moxcms::Transform8BitExecutor;

use super::colour::Colour;

#[derive(Clone)]
pub enum Press {
    /// One of which nothing is known, and whose inks are taken to be ideal.
    Plain,
    Profiled(Arc<PressProfile>),
}

/// A shop's ICC profile.
pub struct PressProfile {
    pub name: String,
    pub bytes: Vec<u8>,
    pub from_srgb: Arc<Transform8BitExecutor>,
}

impl Press {
    /// For type and lines, which blur if four inks must meet to make a black or a grey.
    pub fn inks(&self, colour: Colour) -> [f32; 4] {
        let [red, green, blue] = colour.rgb;
        match (colour.inks, self) {
            (Some(stated), _) => stated.shares(),
            (None, Self::Profiled(_)) if red != green || green != blue => {
                let levels = self.separate(&colour.rgb);
                std::array::from_fn(|ink| f32::from(levels[ink]) / 255.0)
            }
            (None, _) => ideal_inks(colour.rgb),
        }
    }

    /// Four bytes of ink for every three of light.
    pub fn separate(&self, samples: &[u8]) -> Vec<u8> {
        let (pixels, _) = samples.as_chunks::<3>();
        let Self::Profiled(profile) = self else {
            let shares = pixels.iter().flat_map(|&rgb| ideal_inks(rgb));
            return shares.map(|share| (share * 255.0).round() as u8).collect();
        };
        let mut inks = vec![[0; 4]; pixels.len()];
        (profile.from_srgb)
            .transform(pixels.as_flattened(), inks.as_flattened_mut())
            .expect("both hold the same number of pixels");
        // A profile's rounding can leave a trace of ink on white, which would show around a logo.
        for (ink, _) in (inks.iter_mut().zip(pixels)).filter(|(_, rgb)| **rgb == Colour::WHITE.rgb)
        {
            *ink = [0; 4];
        }
        inks.into_flattened()
    }
}

/// Takes all grey out as black ink, so that black and grey print in K alone.
pub fn ideal_inks(rgb: [u8; 3]) -> [f32; 4] {
    let [red, green, blue] = rgb.map(|level| f32::from(level) / 255.0);
    let lightest = red.max(green).max(blue);
    let ink = |level: f32| {
        if lightest > 0.0 {
            (lightest - level) / lightest
        } else {
            0.0
        }
    };
    [ink(red), ink(green), ink(blue), 1.0 - lightest]
}
