//! What people read: [`Document`]s built from games and findings, and their forms for a terminal and a browser.
//! Nothing here knows a game's rules.

pub(crate) mod check;
pub(crate) mod class;
pub(crate) mod diff;
mod document;
#[cfg(feature = "cli")]
pub(crate) mod export;
pub(crate) mod guide;
pub(crate) mod handout;
pub(crate) mod html;
pub(crate) mod json;
mod picture;
mod teaching;
pub(crate) mod terminal;
#[cfg(test)]
mod tests;
pub(crate) mod turns;

pub(crate) use document::{Block, Document, Length};
