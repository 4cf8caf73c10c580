//! What knows no game: grids, randomness, tie-breaks, and text in two languages.

#[macro_use]
pub(crate) mod text;

pub(crate) mod direction;
pub(crate) mod encoding;
pub(crate) mod failure;
pub(crate) mod flood;
pub(crate) mod grid;
pub(crate) mod rect;
pub(crate) mod rng;
pub(crate) mod threads;
pub(crate) mod tie_break;
pub(crate) mod words;
