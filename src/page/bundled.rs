//! The fonts that come with flipdeck. They are in the program, except in the studio's WebAssembly
//! module, which fetches each when it is first needed.

pub const ANDIKA: &str = "Andika";
pub const DEJAVU_SANS: &str = "DejaVu Sans";
pub const MONOSPACE: &str = "DejaVu Sans Mono";
/// Tried in this order for characters that the chosen family lacks.
pub const FALLBACKS: [&str; 2] = [ANDIKA, DEJAVU_SANS];

pub static BUNDLED: [BundledFont; 9] = [
    bundled!(ANDIKA, "Andika-Regular.ttf"),
    bundled!(ANDIKA, "Andika-Bold.ttf"),
    bundled!(ANDIKA, "Andika-Italic.ttf"),
    bundled!(DEJAVU_SANS, "DejaVuSans.ttf"),
    bundled!(DEJAVU_SANS, "DejaVuSans-Bold.ttf"),
    bundled!(MONOSPACE, "DejaVuSansMono.ttf"),
    bundled!("Roboto Slab", "RobotoSlab-Bold.otf"),
    bundled!("Vollkorn", "Vollkorn-Bold.ttf"),
    bundled!("Lobster Two", "LobsterTwo-Bold.otf"),
];

/// The play pages' cut-down fonts as style sheets, by their names among the templates.
pub static WEB_FONTS: [(&str, FontBytes); 4] = [
    ("site/fonts/script.css", font_bytes!("web-script.css")),
    ("site/fonts/serif.css", font_bytes!("web-serif.css")),
    ("site/fonts/slab.css", font_bytes!("web-slab.css")),
    ("site/fonts/text.css", font_bytes!("web-text.css")),
];

pub type FontBytes = fn() -> &'static [u8];

pub struct BundledFont {
    pub family: &'static str,
    file: &'static str,
    bytes: FontBytes,
}

impl BundledFont {
    /// Told by its name, so that the file need not be fetched.
    pub fn is_italic(&self) -> bool {
        self.file.contains("Italic")
    }
}

impl AsRef<[u8]> for BundledFont {
    fn as_ref(&self) -> &[u8] {
        (self.bytes)()
    }
}

macro_rules! bundled {
    ($family:expr, $file:literal) => {
        BundledFont {
            family: $family,
            file: $file,
            bytes: font_bytes!($file),
        }
    };
}
use bundled;

#[cfg(not(all(feature = "fetched-fonts", target_family = "wasm")))]
macro_rules! font_bytes {
    ($file:literal) => {
        || include_bytes!(concat!("../../fonts/", $file))
    };
}
#[cfg(all(feature = "fetched-fonts", target_family = "wasm"))]
macro_rules! font_bytes {
    ($file:literal) => {
        || {
            static BYTES: std::sync::OnceLock<Vec<u8>> = std::sync::OnceLock::new();
            BYTES.get_or_init(|| FONT_FETCHER.get().map_or(Vec::new(), |fetch| fetch($file)))
        }
    };
}
use font_bytes;

/// Gives the bytes of the file in `fonts/` that has this name.
#[cfg(all(feature = "fetched-fonts", target_family = "wasm"))]
pub static FONT_FETCHER: std::sync::OnceLock<fn(&str) -> Vec<u8>> = std::sync::OnceLock::new();
