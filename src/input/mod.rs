//! The one reader of inputs, their limits and their shrinker, all driven by a [`Spec`]. The reader forgives how
//! text was pasted or saved, and refuses what it would have to guess at.
//!
//! Bytes become [`lines`], a line becomes [`words`], and the [`reader`] decides what each line is.

mod error;
mod excerpt;
pub(crate) mod form;
pub(crate) mod limits;
mod lines;
mod plain;
mod reader;
mod resize;
mod rows;
pub(crate) mod shrink;
#[cfg(test)]
mod tests;
mod wording;
mod words;

pub use error::ReadError;
pub(crate) use lines::Arrival;
pub(crate) use reader::{PastedAnswer, Reader, reads_as};

use crate::model::{Input, Spec};

/// The input in `bytes`, which must hold no other.
pub(crate) fn read_one(bytes: &[u8], spec: &'static Spec) -> Result<Input, ReadError> {
    Reader::new(bytes, spec, Arrival::Stored).only_input()
}
