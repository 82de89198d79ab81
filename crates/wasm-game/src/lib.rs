//! The bindings that an embedded game loads. They convert values and decide nothing.

mod facts;
mod game;

use wasm_bindgen::prelude::*;

/// The theme's colours that `Game.stage` wants, by CSS name, joined by spaces.
#[wasm_bindgen(js_name = colorNames)]
pub fn color_names() -> String {
    chulu_play::Token::NAMES.into()
}
