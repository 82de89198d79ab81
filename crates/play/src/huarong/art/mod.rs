//! The look of a fine wooden set: boxwood and red lacquer in a rosewood tray with brass fittings, lit from above.
//!
//! A cell is 100 units wide.

mod emblem;
pub(super) mod marks;
pub(super) mod outline;
pub(super) mod piece;
pub(super) mod tray;
mod wood;
