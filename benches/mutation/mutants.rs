//! Finds the one-token changes of a C++ source, and writes a source that holds them all behind switches.

use std::fmt::Write;
use std::ops::Range;

use tree_sitter::{Node, Parser};

/// Tokens that a slip turns into each other.
const SWAPS: [(&str, &str); 11] = [
    ("<", "<="),
    (">", ">="),
    ("<", ">"),
    ("<=", ">="),
    ("==", "!="),
    ("&&", "||"),
    ("+", "-"),
    ("+=", "-="),
    ("++", "--"),
    ("true", "false"),
    ("min", "max"),
];

/// Variant 0 of a site is the original.
#[derive(Clone, Copy)]
pub struct Switch {
    pub site: usize,
    pub variant: usize,
}

pub struct Mutant {
    token: Range<usize>,
    replacement: String,
    /// `None` where the compiler needs a constant, as for an array's size.
    pub switch: Option<Switch>,
}

pub struct Mutated {
    pub source: String,
    pub mutants: Vec<Mutant>,
    /// The outermost expressions that have a mutant.
    sites: Vec<Range<usize>>,
    /// The game's own names that get mixed up, such as N and M.
    names: &'static [(&'static str, &'static str)],
}

impl Mutated {
    pub fn new(source: String, names: &'static [(&'static str, &'static str)]) -> Self {
        let mut parser = Parser::new();
        parser.set_language(&tree_sitter_cpp::LANGUAGE.into()).expect("the grammar fits");
        let tree = parser.parse(&source, None).expect("parsing is not cancelled");
        assert!(!tree.root_node().has_error(), "the program parses");
        let mut mutated = Self { source, mutants: Vec::new(), sites: Vec::new(), names };
        mutated.visit(tree.root_node());
        mutated
    }

    fn visit(&mut self, node: Node<'_>) {
        let is_size = node.parent().is_some_and(|parent| {
            parent.kind() == "array_declarator" && parent.child_by_field_name("size") == Some(node)
        });
        if is_size || node.kind() == "declaration" && self.text(node).starts_with("constexpr") {
            for token in tokens(node).into_iter().filter(|token| token.kind() == "number_literal") {
                // A larger array is the same program.
                let shrinks = |new: &String| new.parse::<i64>().ok() < self.text(token).parse().ok();
                let changes: Vec<_> =
                    self.replacements(token).into_iter().filter(|new| !is_size || shrinks(new)).collect();
                let mutant = |replacement| Mutant { token: token.byte_range(), replacement, switch: None };
                self.mutants.extend(changes.into_iter().map(mutant));
            }
        } else if is_value(node) && !holds_lambda(node) {
            self.add_site(node);
        } else {
            node.children(&mut node.walk()).for_each(|child| self.visit(child));
        }
    }

    fn add_site(&mut self, node: Node<'_>) {
        let (site, first) = (self.sites.len(), self.mutants.len());
        for token in tokens(node) {
            for replacement in self.replacements(token) {
                let switch = Some(Switch { site, variant: self.mutants.len() - first + 1 });
                self.mutants.push(Mutant { token: token.byte_range(), replacement, switch });
            }
        }
        if self.mutants.len() > first {
            self.sites.push(node.byte_range());
        }
    }

    fn text(&self, node: Node<'_>) -> &str {
        &self.source[node.byte_range()]
    }

    fn replacements(&self, token: Node<'_>) -> Vec<String> {
        let text = self.text(token);
        if let Ok(number) = text.parse::<i64>() {
            let digit_dropped = (number >= 20).then_some(number / 10);
            let written = |new: i64| if new < 0 { format!("({new})") } else { new.to_string() };
            return [number - 1, number + 1].into_iter().chain(digit_dropped).map(written).collect();
        }
        let both_ways = SWAPS.iter().chain(self.names).flat_map(|&(a, b)| [(a, b), (b, a)]);
        both_ways.filter(|swap| swap.0 == text).map(|swap| swap.1.to_owned()).collect()
    }

    fn changed(&self, part: Range<usize>, mutant: &Mutant) -> String {
        let (before, after) = (part.start..mutant.token.start, mutant.token.end..part.end);
        [&self.source[before], &mutant.replacement, &self.source[after]].concat()
    }

    /// The program as a learner with that slip would hand it in.
    pub fn source_of(&self, mutant: &Mutant) -> String {
        self.changed(0..self.source.len(), mutant)
    }

    /// Each site becomes a choice between whole copies of its text, so that precedence is the mutant's own.
    pub fn switched_source(&self) -> String {
        let (mut out, mut done) = (String::from("extern __thread short variant_at[];\n"), 0);
        for (site, part) in self.sites.iter().enumerate() {
            let (before, original) = (&self.source[done..part.start], &self.source[part.clone()]);
            let _ = write!(out, "{before}(__builtin_expect(!variant_at[{site}], 1) ? ({original})");
            for mutant in &self.mutants {
                if let Some(Switch { variant, .. }) = mutant.switch.filter(|switch| switch.site == site) {
                    let copy = self.changed(part.clone(), mutant);
                    let _ = write!(out, " : variant_at[{site}] == {variant} ? ({copy})");
                }
            }
            out += " : throw 0)";
            done = part.end;
        }
        out + &self.source[done..]
    }

    /// The line's number, and its text with the change marked.
    pub fn describe(&self, mutant: &Mutant) -> String {
        let (before, after) = (&self.source[..mutant.token.start], &self.source[mutant.token.end..]);
        let (old, new) = (&self.source[mutant.token.clone()], &mutant.replacement);
        let start = before.rsplit('\n').next().unwrap_or_default().trim_start();
        let end = after.lines().next().unwrap_or_default();
        format!("{}: {start}«{old} → {new}»{end}", before.matches('\n').count() + 1)
    }
}

fn is_value(node: Node<'_>) -> bool {
    let is_name_in_use = || {
        let parent = node.parent().expect("a name is inside something");
        let is_declared = parent.children_by_field_name("declarator", &mut parent.walk()).any(|n| n == node);
        !is_declared && !parent.kind().ends_with("reference_declarator")
    };
    match node.kind() {
        "number_literal" | "true" | "false" => true,
        "identifier" => is_name_in_use(),
        kind => kind.ends_with("_expression"),
    }
}

fn holds_lambda(node: Node<'_>) -> bool {
    node.kind() == "lambda_expression" || node.children(&mut node.walk()).any(holds_lambda)
}

fn tokens(node: Node<'_>) -> Vec<Node<'_>> {
    match node.kind() {
        "template_argument_list" => Vec::new(),
        _ if node.child_count() == 0 => vec![node],
        _ => node.children(&mut node.walk()).flat_map(tokens).collect(),
    }
}
