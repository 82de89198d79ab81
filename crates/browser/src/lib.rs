//! What the WebAssembly modules share: the solver's bindings, painting on a canvas, and values to and from JavaScript.

mod painter;
mod solver;
pub mod values;

pub use painter::{Painter, Theme};
use wasm_bindgen::prelude::wasm_bindgen;

/// Smaller and quicker than the default.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen]
extern "C" {
    /// The time in milliseconds.
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
}

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
