//! The one reader of boards.

pub(crate) mod plain;
