//! Colours as printing inks, without a colour profile.

/// Takes all grey out as black ink, so that black and grey print in K alone.
pub fn to_cmyk(rgb: [u8; 3]) -> [f32; 4] {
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
