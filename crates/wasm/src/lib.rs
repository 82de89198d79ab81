//! The bindings that an embedded game and `solver.js` load. They convert values and decide nothing.

mod facts;
mod game;
mod solver;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// The theme's colours that `Game.stage` wants, by CSS name, joined by spaces.
#[wasm_bindgen(js_name = colorNames)]
pub fn color_names() -> String {
    chulu_play::Token::NAMES.into()
}
