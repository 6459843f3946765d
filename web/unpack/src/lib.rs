//! A small WebAssembly module that unpacks the large one, and the fonts.
//!
//! Browsers unpack only gzip by themselves, which leaves the engine two fifths larger than XZ does.

#![cfg(target_family = "wasm")]

use std::io::Read;

use lzma_rust2::XzReader;
use wasm_bindgen::prelude::*;

/// Throws if the file is damaged.
#[wasm_bindgen]
pub fn unpack(packed: &[u8]) -> Result<Vec<u8>, JsError> {
    let mut bytes = Vec::new();
    XzReader::new(packed, false).read_to_end(&mut bytes)?;
    Ok(bytes)
}
