//! Command lines that can be pasted into a shell.

use std::env;
use std::fmt::Write;

use crate::base::text::{join, printable_line};

/// A line that runs gridsiege with `words`, for this platform's shell: PowerShell on Windows.
pub(crate) fn command_line(words: &[&str]) -> String {
    let quote = if cfg!(windows) { for_powershell } else { for_posix };
    join([own_name()].into_iter().chain(words.iter().map(|word| quote(word))), " ")
}

/// On Windows, most people run the program from where they unpacked it, which PowerShell must be told.
fn own_name() -> String {
    let off_path = cfg!(windows) && which::which("gridsiege").is_err();
    let Some(mut path) = env::current_exe().ok().filter(|_| off_path) else { return "gridsiege".to_owned() };
    if path.ends_with("gridsiege.exe") {
        path.set_extension("");
    }
    match for_powershell(&path.to_string_lossy()) {
        quoted if quoted.ends_with(['\'', '"']) => format!("& {quoted}"),
        plain => plain,
    }
}

fn is_plain(word: &str, marks: &str) -> bool {
    !word.is_empty() && word.chars().all(|letter| letter.is_alphanumeric() || marks.contains(letter))
}

fn is_printable(text: &str) -> bool {
    printable_line(text) == text
}

fn for_posix(word: &str) -> String {
    if is_plain(word, "-_./:,+@") {
        word.to_owned()
    } else if is_printable(word) {
        format!("'{}'", word.replace('\'', r"'\''"))
    } else {
        format!(
            "$'{}'",
            word.bytes().flat_map(std::ascii::escape_default).map(char::from).collect::<String>()
        )
    }
}

fn for_powershell(word: &str) -> String {
    // PowerShell splits -a.b at the dot and 1,2 at the comma, and takes a bare -- for itself.
    let is_flag = word.starts_with('-');
    if is_plain(word, if is_flag { "-" } else { r"-_./\:" }) && word != "--" && !word.contains("..") {
        return word.to_owned();
    }
    let mut quoted = String::new();
    if is_printable(word) {
        // It takes curly quotes for straight ones.
        for letter in word.chars() {
            quoted.extend(std::iter::repeat_n(letter, if "'‘’‚‛".contains(letter) { 2 } else { 1 }));
        }
        return format!("'{quoted}'");
    }
    for letter in word.chars() {
        let _ = match letter {
            '"' | '“' | '”' | '„' | '$' | '`' => write!(quoted, "`{letter}"),
            _ if is_printable(&letter.to_string()) => write!(quoted, "{letter}"),
            _ => write!(quoted, "$([char]{})", u32::from(letter)),
        };
    }
    format!("\"{quoted}\"")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn powershell_gets_quotes_where_it_would_split_or_expand() {
        for (word, quoted) in [
            ("--archers", "--archers"),
            (r"C:\풀이\a.py", r"C:\풀이\a.py"),
            ("1,2,3", "'1,2,3'"),
            ("2..3", "'2..3'"),
            ("--", "'--'"),
            ("-a.py", "'-a.py'"),
            ("it's $x’", "'it''s $x’’'"),
            ("$a\x1b", "\"`$a$([char]27)\""),
        ] {
            assert_eq!(for_powershell(word), quoted);
        }
    }

    #[test]
    #[cfg(unix)]
    fn bash_gives_back_the_words_that_were_quoted() {
        for word in ["", "a b", "it's", "$(id) `id` *", "~", "풀이.py", "a\nb\x1b'\\\u{202e}"] {
            let line = format!("printf %s {}", for_posix(word));
            assert!(is_printable(&line));
            let output = std::process::Command::new("bash").args(["-c", &line]).output().unwrap();
            assert_eq!(output.stdout, word.as_bytes());
        }
    }
}
