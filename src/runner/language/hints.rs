//! What to do about the compile errors that come from learning in Visual Studio.

use crate::base::text::Lang;

pub(super) const MICROSOFT_FUNCTIONS: [&str; 13] = [
    "sscanf_s",
    "fscanf_s",
    "scanf_s",
    "sprintf_s",
    "fprintf_s",
    "printf_s",
    "gets_s",
    "fopen_s",
    "freopen_s",
    "strcpy_s",
    "strcat_s",
    "memcpy_s",
    "memmove_s",
];
const MICROSOFT_HEADERS: [&str; 6] = ["stdafx.h", "pch.h", "conio.h", "windows.h", "Windows.h", "tchar.h"];

/// A sentence to show with a compiler's `message`, if its cause is a well-known one.
pub(crate) fn compile_hint(message: &str, lang: Lang) -> Option<String> {
    // Quoted source is indented, and may name what is not at fault.
    message.lines().filter(|line| !line.starts_with(' ')).find_map(|line| hint_for(line, lang))
}

fn hint_for(line: &str, lang: Lang) -> Option<String> {
    let says = |signs: &[&str]| signs.iter().any(|sign| line.contains(sign));
    let named = |names: &[&'static str]| names.iter().copied().find(|name| line.contains(name));
    if says(&["not declared", "undeclared", "undefined", "referenced from"]) {
        let name = named(&MICROSOFT_FUNCTIONS)?;
        let standard = if name == "gets_s" { "fgets" } else { name.trim_end_matches("_s") };
        Some(tr!(
            lang,
            "{name} is Visual Studio's own, and the judge lacks it. Use {standard}; Visual Studio allows that \
             after #define _CRT_SECURE_NO_WARNINGS on the first line.",
            "{name} 함수는 Visual Studio 전용이라 채점기에 없습니다. {standard} 함수로 바꿔 주세요. Visual \
             Studio에서는 첫 줄에 #define _CRT_SECURE_NO_WARNINGS를 적으면 됩니다."
        ))
    } else if says(&["No such file", "file not found"]) {
        let header = named(&MICROSOFT_HEADERS)?;
        Some(tr!(
            lang,
            "{header} exists only on Windows or in Visual Studio, and the judge lacks it. Remove that #include.",
            "{header} 헤더는 Windows나 Visual Studio 전용이라 채점기에 없습니다. 그 #include 줄을 지워 주세요."
        ))
    } else {
        (says(&["must return"]) && says(&["main"])).then(|| {
            tr!(
                lang,
                "Only Visual Studio takes void main. Write int main.",
                "void main은 Visual Studio에서만 됩니다. int main으로 바꿔 주세요."
            )
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_hint_names_what_the_compiler_missed_and_nothing_that_it_only_quotes() {
        let hint = |message| compile_hint(message, Lang::En).unwrap_or_default();
        assert!(hint("a.cpp:3:5: error: use of undeclared identifier 'sscanf_s'").contains("Use sscanf;"));
        assert!(hint("Main.c:(.text+0x1): undefined reference to `scanf_s'").contains("Use scanf;"));
        assert!(hint("a.cpp:1:10: fatal error: stdafx.h: No such file or directory").starts_with("stdafx.h"));
        assert!(hint("a.cpp:2:1: error: ‘::main’ must return ‘int’").contains("int main"));
        assert_eq!(hint("a.cpp:3:5: error: ‘n’ was not declared\n    3 | scanf_s(\"undefined\", &n);"), "");
    }
}
