//! Finds the two names that Java insists on: that of the file, and that of the class to start.

#[derive(Default)]
pub(super) struct Outline<'a> {
    pub package: Vec<&'a str>,
    public_class: Option<&'a str>,
    /// Each class that has a `main`, after the classes that it is nested in.
    mains: Vec<Vec<&'a str>>,
}

impl<'a> Outline<'a> {
    pub fn of(source: &'a str) -> Self {
        let tokens = tokens(source);
        let mut outline = Self::default();
        // For each open brace, the class that it opened.
        let mut braces: Vec<Option<&str>> = Vec::new();
        let (mut declared, mut public) = (None, false);
        for at in 0..tokens.len() {
            match tokens[at..] {
                ["package", ..] => {
                    let name = tokens[at + 1..].iter().take_while(|&&token| token != ";");
                    outline.package = name.copied().filter(|token| is_name(token)).collect();
                }
                ["public", ..] => public = true,
                ["class" | "interface" | "enum", name, ..] | ["record", name, "(" | "<", ..]
                    if is_name(name) =>
                {
                    declared = Some(name);
                    if public && braces.is_empty() {
                        outline.public_class.get_or_insert(name);
                    }
                }
                ["void", "main", "(", ..] => outline.mains.push(braces.iter().flatten().copied().collect()),
                ["{", ..] => braces.push(declared.take()),
                ["}", ..] => {
                    braces.pop();
                    public = false;
                }
                _ => {}
            }
        }
        outline
    }

    pub fn file_stem(&self) -> &str {
        self.public_class.unwrap_or("Main")
    }

    pub fn main_class(&self) -> String {
        let rank = |class: &&String| [self.file_stem(), "Main", "Solution"].map(|name| *class != name);
        let classes: Vec<String> = self.mains.iter().map(|nest| nest.join("$")).collect();
        let class = classes.iter().filter(|class| !class.is_empty()).min_by_key(rank);
        [&self.package[..], &[class.map_or(self.file_stem(), String::as_str)]].concat().join(".")
    }
}

fn is_name_letter(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, '_' | '$')
}

fn is_name(token: &str) -> bool {
    token.starts_with(is_name_letter)
}

/// Names and single marks, without comments and literals.
fn tokens(mut rest: &str) -> Vec<&str> {
    const SKIPPED: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        if let Some((open, close)) = SKIPPED.iter().find(|(open, _)| rest.starts_with(open)) {
            rest = after(&rest[open.len()..], close, open == close);
            continue;
        }
        let name_length = rest.find(|letter| !is_name_letter(letter)).unwrap_or(rest.len());
        let (token, later) = rest.split_at(name_length.max(first.len_utf8()));
        if !first.is_whitespace() {
            tokens.push(token);
        }
        rest = later;
    }
    tokens
}

fn after<'a>(text: &'a str, close: &str, has_escapes: bool) -> &'a str {
    let mut letters = text.char_indices();
    while let Some((at, letter)) = letters.next() {
        if let Some(rest) = text[at..].strip_prefix(close) {
            return rest;
        }
        if has_escapes && letter == '\\' {
            letters.next();
        }
    }
    ""
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(source: &str) -> String {
        let outline = Outline::of(source);
        format!("{} {}", outline.file_stem(), outline.main_class())
    }

    #[test]
    fn comments_and_literals_declare_nothing() {
        let source = r#"// package old; public class Old {
            package 백준.gold; /* public class Older { */
            class Cell { public class Inner {} char c = '{', d = '\''; String s = "\"{ void main("; }
            public final class 캐슬 { Object o = Cell.class; public static void main(String[] a) {} }"#;
        assert_eq!(names(source), "캐슬 백준.gold.캐슬");
    }

    #[test]
    fn main_is_found_outside_the_public_class() {
        assert_eq!(names("public class A {} class B { static void main(String[] a) {} }"), "A B");
        assert_eq!(names("class A { static class B { static void main(String[] a) {} } }"), "Main A$B");
        assert_eq!(names("class T { void main() {} } class Solution { void main() {} }"), "Main Solution");
        assert_eq!(names("void main() {}"), "Main Main");
    }
}
