//! The user's language.

use crate::base::text::Lang;

pub(crate) fn system_lang() -> Lang {
    chosen(|name| std::env::var(name).ok(), display_lang())
}

fn chosen(variable: impl Fn(&str) -> Option<String>, display: Option<Lang>) -> Lang {
    let lang_of = |name: &str| {
        let locale = variable(name).filter(|locale| !locale.is_empty())?;
        Some(if locale.split(['_', '-', '.', '@']).next() == Some("ko") { Lang::Ko } else { Lang::En })
    };
    // On Windows, editors and Git Bash set an English LANG that the user never chose.
    let korean_display = display.filter(|&lang| lang == Lang::Ko);
    lang_of("LC_ALL").or(lang_of("LC_MESSAGES")).or(korean_display).or(lang_of("LANG")).unwrap_or(Lang::En)
}

#[cfg(windows)]
fn display_lang() -> Option<Lang> {
    const PRIMARY: u16 = 0x3ff;
    const KOREAN: u16 = 0x12;
    // SAFETY: the call takes nothing and cannot fail.
    let language = unsafe { windows_sys::Win32::Globalization::GetUserDefaultUILanguage() };
    Some(if language & PRIMARY == KOREAN { Lang::Ko } else { Lang::En })
}

#[cfg(not(windows))]
fn display_lang() -> Option<Lang> {
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with(variables: &[(&str, &str)], display: Option<Lang>) -> Lang {
        chosen(|name| variables.iter().find(|it| it.0 == name).map(|it| it.1.to_owned()), display)
    }

    #[test]
    fn the_first_locale_that_is_set_decides() {
        assert_eq!(with(&[("LC_ALL", ""), ("LANG", "ko_KR.UTF-8")], None), Lang::Ko);
        assert_eq!(with(&[("LC_ALL", "C"), ("LANG", "ko_KR.UTF-8")], None), Lang::En);
        assert_eq!(with(&[("LANG", "kok_IN")], None), Lang::En);
        assert_eq!(with(&[], None), Lang::En);
    }

    #[test]
    fn a_korean_windows_outranks_an_editors_lang_but_not_lc_all() {
        assert_eq!(with(&[("LANG", "en_US.UTF-8")], Some(Lang::Ko)), Lang::Ko);
        assert_eq!(with(&[("LC_ALL", "en_US.UTF-8")], Some(Lang::Ko)), Lang::En);
    }
}
