//! A game as game-neutral frames, which the renderers draw.

pub(crate) trait Narrator {}
