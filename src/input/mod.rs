//! The one reader of boards. It forgives how text was pasted or saved, and refuses what it would have to
//! guess at.
//!
//! Bytes become [`lines`], a line becomes [`words`], and the [`reader`] decides what each line is.

mod error;
mod excerpt;
pub(crate) mod limits;
mod lines;
pub(crate) mod plain;
mod reader;
mod rows;
#[cfg(test)]
mod tests;
mod wording;
mod words;

pub use error::ReadError;
pub(crate) use lines::Arrival;
pub(crate) use reader::Reader;

use crate::board::Board;
use crate::game::Spec;

/// The board in `bytes`, which must hold no other.
pub(crate) fn read_one(bytes: &[u8], spec: &'static Spec) -> Result<Board, ReadError> {
    Reader::new(bytes, spec, Arrival::Stored).only_board()
}
