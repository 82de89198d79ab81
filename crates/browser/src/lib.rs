//! What the three WebAssembly modules share: painting on a canvas, and values to and from JavaScript.

mod painter;
pub mod values;

pub use painter::{Painter, Theme};
