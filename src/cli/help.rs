//! The language of the help, which is built before the arguments are parsed and so cannot be passed it.

use std::sync::OnceLock;

use crate::base::text::Lang;

pub(super) static HELP_LANG: OnceLock<Lang> = OnceLock::new();

pub(super) fn help_lang() -> Lang {
    HELP_LANG.get().copied().unwrap_or(Lang::En)
}

/// A help text, for `#[arg(help = help(..))]`.
pub(super) fn help(en: &'static str, ko: &'static str) -> &'static str {
    help_lang().pick(en, ko)
}
