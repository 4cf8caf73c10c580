//! The mistakes that people make.

#[derive(Clone, Copy, Debug)]
pub(crate) struct Variant;
