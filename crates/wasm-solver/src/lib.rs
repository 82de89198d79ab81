//! The solver with no artwork, compiled for speed where the game is compiled for size.

use chulu_browser::values::refusal;
use chulu_core::{Language, text};
use wasm_bindgen::prelude::*;

/// The bytes in a size such as `64MiB`.
#[wasm_bindgen(js_name = readSize)]
pub fn read_size(size: &str, language: &str) -> Result<usize, JsValue> {
    text::size(size).map_err(|error| refusal(&error, Language::from_tag(language)))
}
