//! The studio's engine as a WebAssembly module, for `studio/workers/engine.js`.

#![cfg(target_family = "wasm")]

use std::sync::LazyLock;

use flipdeck::Host;
use flipdeck::studio::{FONT_FETCHER, Studio};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = flipdeckWorker)]
extern "C" {
    /// The bytes of a file in `fonts/`. It throws if they cannot be had.
    fn font(file: &str) -> Vec<u8>;
    fn progress(done: usize, total: usize);
}

/// A worker can reach none of the computer's files or fonts.
struct Browser;
impl Host for Browser {}

static STUDIO: LazyLock<Studio> = LazyLock::new(|| {
    FONT_FETCHER.get_or_init(|| font);
    Studio::new(Browser, None)
});

/// Takes a packet and gives one.
#[wasm_bindgen]
pub fn answer(request: &[u8]) -> Vec<u8> {
    STUDIO.answer(request, progress)
}
