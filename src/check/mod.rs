//! Examines a program through its answers alone.

pub(crate) mod catalogue;

pub(crate) trait Examiner {}
