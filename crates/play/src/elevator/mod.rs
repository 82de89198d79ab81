//! Playing the elevator puzzle.

mod art;
mod layout;
mod view;

pub(crate) use view::BuildingView;
