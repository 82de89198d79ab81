//! The solver with no artwork, compiled for speed where the game is compiled for size.

use chulu_browser as _;
