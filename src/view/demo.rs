//! The index of `demo`.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;

/// For `demo/index.html`.
#[derive(Serialize)]
pub struct DemoIndexView<'a> {
    /// The user's, or the usual one.
    pub title: &'a str,
    /// By their paths in the folder, without the extension.
    pub samples: &'a BTreeMap<String, SampleView>,
}

/// One document, in all of its formats.
#[derive(Serialize)]
pub struct SampleView {
    /// In the order in which they were made.
    pub files: Vec<SampleFileView>,
    /// Its first page as a `data:` address, if it has pages.
    pub picture: Option<String>,
}

impl SampleView {
    /// `png` is a file with the picture.
    pub fn new(files: Vec<SampleFileView>, png: Option<&[u8]>) -> Self {
        let address = |png| format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png));
        Self {
            files,
            picture: png.map(address),
        }
    }
}

/// One format of a document.
#[derive(Clone, Serialize)]
pub struct SampleFileView {
    /// From the index to the file, or to the first of its numbered pages.
    pub link: String,
    /// Its extension.
    pub format: String,
}
