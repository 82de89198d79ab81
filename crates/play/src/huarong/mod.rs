//! Playing Huarong Dao.

mod art;
mod cast;
mod drag;
mod set;
mod view;

pub use art::outline::Outline;
pub use set::WoodenSet;
pub(crate) use view::BoardView;
