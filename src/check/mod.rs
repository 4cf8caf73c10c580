//! Examines a program through its answers alone.

pub(crate) mod catalogue;
pub(crate) mod showcase;

pub(crate) trait Examiner {
    fn variants(&self) -> &'static [catalogue::Variant];
}
