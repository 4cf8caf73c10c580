//! The game told in frames and sentences.

impl crate::frame::Narrator for super::Castle {}
