//! Finds the two names that Java insists on: that of the file, and that of the class to start.

use tree_sitter::{Node, Parser};

#[derive(Default)]
pub(super) struct Outline<'a> {
    pub package: Vec<&'a str>,
    public_class: Option<&'a str>,
    /// Each class that has a `main`, as the JVM names it: `Outer$Inner`.
    mains: Vec<String>,
}

impl<'a> Outline<'a> {
    /// A source with syntax errors gives what can be made out, so that javac reports those and not a file name.
    pub fn of(source: &'a str) -> Self {
        let mut parser = Parser::new();
        parser.set_language(&tree_sitter_java::LANGUAGE.into()).expect("the grammar suits the library");
        let mut outline = Self::default();
        let Some(tree) = parser.parse(source, None) else { return outline };
        let text = |node: Node<'_>| &source[node.byte_range()];

        // Each node with the classes around it, the next one in the source last.
        let mut waiting = vec![(tree.root_node(), Vec::new())];
        while let Some((node, mut classes)) = waiting.pop() {
            let name = node.child_by_field_name("name").map(text);
            match node.kind() {
                "package_declaration" => {
                    let name = children(node).into_iter().find(|child| child.kind().ends_with("identifier"));
                    outline.package =
                        name.into_iter().flat_map(|it| text(it).split('.')).map(str::trim).collect();
                }
                "class_declaration" | "interface_declaration" | "enum_declaration" | "record_declaration" => {
                    if classes.is_empty() && children(node).into_iter().any(says_public) {
                        outline.public_class = outline.public_class.or(name);
                    }
                    classes.extend(name);
                }
                // A declaration that never ends is left in pieces.
                "ERROR" if classes.is_empty() => {
                    let pieces = children(node);
                    let start = pieces.windows(3).find(|it| says_public(it[0]) && it[1].kind() == "class");
                    outline.public_class = outline.public_class.or(start.map(|it| text(it[2])));
                }
                "method_declaration" => {
                    let is_void = node.child_by_field_name("type").map(text) == Some("void");
                    if name == Some("main") && is_void && !classes.is_empty() {
                        outline.mains.push(classes.join("$"));
                    }
                    continue;
                }
                _ => {}
            }
            waiting.extend(children(node).into_iter().rev().map(|child| (child, classes.clone())));
        }
        outline
    }

    pub fn file_stem(&self) -> &str {
        self.public_class.unwrap_or("Main")
    }

    pub fn main_class(&self) -> String {
        let rank = |class: &&String| [self.file_stem(), "Main", "Solution"].map(|name| *class != name);
        let class = self.mains.iter().min_by_key(rank);
        [&self.package[..], &[class.map_or(self.file_stem(), String::as_str)]].concat().join(".")
    }
}

fn children(node: Node<'_>) -> Vec<Node<'_>> {
    node.children(&mut node.walk()).collect()
}

fn says_public(node: Node<'_>) -> bool {
    node.kind() == "modifiers" && children(node).iter().any(|modifier| modifier.kind() == "public")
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

    #[test]
    fn a_syntax_error_does_not_hide_the_public_class() {
        for body in ["int a = 1 }}", "f(; }}", "if (a) { }}", "}}}", "String s = \"a; }}", "for (;; { }", ""]
        {
            let source =
                format!("import java.util.*;\npublic class A {{ static void main(String[] a) {{ {body}");
            assert_eq!(Outline::of(&source).file_stem(), "A", "{body}");
        }
    }
}
