//! What knows no game: grids, randomness, tie-breaks, and text in two languages.

#[macro_use]
pub(crate) mod text;

pub(crate) mod encoding;
pub(crate) mod failure;
pub(crate) mod grid;
pub(crate) mod rng;
pub(crate) mod tie_break;
