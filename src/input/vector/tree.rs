//! An SVG file's bytes as usvg's tree, with its fonts and the pictures inside it.

use std::borrow::Cow;
use std::sync::{Arc, Mutex, PoisonError};

use encoding_rs::{Encoding, UTF_8};
use resvg::usvg::{self, ImageKind};

use super::findings::{Findings, too_intricate};
use super::plain;
use crate::base::cache::locked;
use crate::base::error::{Error, Result};
use crate::base::wording::excerpt;
use crate::input::raster::{self, unreadable};
use crate::page::bundled::{BUNDLED, DEJAVU_SANS, MONOSPACE};

/// Of SVG files inside SVG files.
const DEEPEST: usize = 4;
/// A browser's size for text that names none, which is also the length of an `em`.
const DEFAULT_FONT_SIZE: f32 = 16.0;

pub struct ParsedSvg {
    pub tree: usvg::Tree,
    /// What had to be left out of the tree, in words.
    pub omissions: Vec<String>,
}

/// The text of a file in the encoding that its byte-order mark or its XML declaration names.
pub fn text(bytes: &[u8]) -> Cow<'_, str> {
    let declared = || {
        let declaration = bytes
            .strip_prefix(b"<?xml")?
            .split(|&byte| byte == b'>')
            .next()?;
        let (_, rest) = str::from_utf8(declaration).ok()?.split_once("encoding")?;
        Encoding::for_label(rest.split(['"', '\'']).nth(1)?.as_bytes())
    };
    // A declaration that could be read as ASCII is not in UTF-16, whatever it says.
    let encoding = declared().map_or(UTF_8, Encoding::output_encoding);
    encoding.decode(bytes).0
}

pub fn parse(source: &str, depth: usize) -> Result<ParsedSvg> {
    if depth > DEEPEST {
        return Err(too_intricate());
    }
    let findings = Findings::default();
    let source = plain::rewrite(source, &findings)?;

    // usvg's callbacks can only give a picture or none, so they leave the rest here.
    let outcomes: Mutex<Vec<Result<Vec<String>>>> = Mutex::default();
    let record = |outcome| locked(&outcomes).push(outcome);
    let mut options = usvg::Options {
        font_size: DEFAULT_FONT_SIZE,
        ..usvg::Options::default()
    };
    // Fonts may have to be fetched, and most logos have their letters as paths.
    if source.contains("text") {
        options.fontdb = Arc::new(bundled_fonts());
    }
    options.image_href_resolver.resolve_data = Box::new(|_, file, _| {
        let (picture, outcome) = match embedded(&file, depth) {
            Ok((picture, omissions)) => (Some(picture), Ok(omissions)),
            Err(error) => (None, Err(error)),
        };
        record(outcome.map_err(|error| error.edited(|said| said.prefixed("in an <image>, "))));
        picture
    });
    // The default resolver would read any local file that the picture names.
    options.image_href_resolver.resolve_string = Box::new(|address, _| {
        let address = excerpt(address);
        let message = format!("an <image> in this SVG links to another file, \"{address}\"");
        record(Err(
            Error::input(message).with_hint("embed that image in the SVG")
        ));
        None
    });
    let tree = usvg::Tree::from_str(&source, &options).map_err(unreadable)?;
    drop(options);

    for outcome in outcomes
        .into_inner()
        .unwrap_or_else(PoisonError::into_inner)
    {
        for what in outcome? {
            findings.omit(&what);
        }
    }
    Ok(ParsedSvg {
        tree,
        omissions: findings.into_omissions(),
    })
}

fn bundled_fonts() -> usvg::fontdb::Database {
    let mut fonts = usvg::fontdb::Database::new();
    for font in &BUNDLED {
        fonts.load_font_source(usvg::fontdb::Source::Binary(Arc::new(font)));
    }
    fonts.set_serif_family(DEJAVU_SANS);
    fonts.set_sans_serif_family(DEJAVU_SANS);
    fonts.set_monospace_family(MONOSPACE);
    fonts
}

/// A picture inside the SVG, known by its bytes, and what had to be left out of it.
fn embedded(file: &[u8], depth: usize) -> Result<(ImageKind, Vec<String>)> {
    match image::guess_format(file) {
        Ok(format) => {
            let (png, omissions) = raster::as_plain_png(file, format)?;
            Ok((ImageKind::PNG(Arc::new(png)), omissions))
        }
        Err(_) => {
            let ParsedSvg { tree, omissions } = parse(&text(file), depth + 1)?;
            Ok((ImageKind::SVG(tree), omissions))
        }
    }
}
