//! Probes for C and C++, as probe.h spells them. One grammar serves both.

use tree_sitter::{Language, Node};

use super::braces::{self, Dialect, Editor, children, descendants, fields, line_of};
use crate::base::text::join;
use crate::inspect::outline::{Outline, SiteId, SiteKind};

const HIGHEST_RANK: usize = 4;

pub(super) fn instrument(source: &str, is_cpp: bool) -> Option<(String, Outline)> {
    let tree = braces::parse::<C>(source)?;
    let mut editor = Editor::new(source);
    editor.search::<C>(tree.root_node(), None);
    if is_cpp {
        descendants(tree.root_node()).for_each(|node| list_fields(&mut editor, node));
    }
    let globals = watch_globals(&mut editor, tree.root_node(), if is_cpp { "::" } else { "" });
    let (text, outline) = editor.finish();
    Some((format!("{text}\n\nvoid gs_see_globals(void) {{{globals} }}\n"), outline))
}

struct C;

impl Dialect for C {
    fn grammar() -> Language {
        tree_sitter_cpp::LANGUAGE.into()
    }

    fn probe(site: SiteId, line: usize, writes: bool) -> String {
        format!("gs_at({site}, {line}, {})", u8::from(writes))
    }

    fn joint(condition: Node) -> Option<[&'static str; 2]> {
        (condition.kind() != "declaration").then_some([", ", ""])
    }

    fn writes(editor: &Editor, node: Node) -> bool {
        let reads_a_stream = node.child_by_field_name("operator").is_some_and(|it| editor.text(it) == ">>");
        reads_a_stream
            || matches!(node.kind(), "assignment_expression" | "update_expression" | "call_expression")
    }

    fn watch(editor: &mut Editor, node: Node, parent: SiteId) -> String {
        let declaration = match node.kind() {
            "for_statement" => node.child_by_field_name("initializer"),
            "for_range_loop" => Some(node),
            _ => Some(node).filter(|&it| it.kind() == "declaration" && !can_be_jumped_over(it)),
        };
        let names = declaration.map(|it| declared(editor, it)).unwrap_or_default();
        names.into_iter().map(|name| name.watch(editor, Some(parent), "")).collect()
    }

    fn define(editor: &mut Editor, node: Node, parent: Option<SiteId>) -> bool {
        if !matches!(node.kind(), "function_definition" | "lambda_expression") {
            return false;
        }
        let Some(body) = node.child_by_field_name("body").filter(|it| it.kind() == "compound_statement")
        else {
            return true;
        };
        let is_lambda = node.kind() == "lambda_expression";
        let returned = node.child_by_field_name("type").map(|it| editor.text(it));
        let signature = fields(node, "declarator").into_iter().flat_map(descendants);
        let signature = signature.into_iter().find(|it| it.kind().ends_with("function_declarator"));
        let name = signature.and_then(|it| it.child_by_field_name("declarator")).map(|it| editor.text(it));
        // In a constructor or a destructor, the container that holds the object may be half built.
        let is_special = !is_lambda && returned.is_none() && name != Some("main");
        if is_special || has_word(editor, node, &["constexpr"]) || !editor.text(body).ends_with('}') {
            return true;
        }

        let site = editor.site(SiteKind::Function, node, parent);
        editor.outline.sites[site].name = name.map(str::to_owned);
        let mut start = format!(" GS_ENTER({site}, {});", line_of(node));
        if name == Some("main") {
            start += " gs_see_globals();";
        }
        for parameter in signature.iter().flat_map(|&it| fields(it, "parameters")).flat_map(children) {
            // An array that is passed is only a pointer to the caller's.
            let values = declared(editor, parameter).into_iter().filter(|name| name.rank == 0);
            start.extend(values.map(|name| name.watch(editor, Some(site), "")).collect::<Vec<_>>());
        }
        editor.insert(body.start_byte() + 1, start);
        editor.block::<Self>(body, site);
        if returned.is_some_and(|it| it != "void" && it != "auto") && name != Some("main") {
            editor.insert(body.end_byte() - 1, format!("; GS_NO_RETURN({}); ", body.end_position().row + 1));
        }
        true
    }
}

struct Name<'a> {
    text: &'a str,
    /// How many pairs of square brackets it has.
    rank: usize,
}

impl Name<'_> {
    fn watch(&self, editor: &mut Editor, inside: Option<SiteId>, scope: &str) -> String {
        let variable = editor.variable(self.text, inside);
        let level = |depth| format!("{scope}{}{}", self.text, "[0]".repeat(depth));
        let sizes = join((0..=self.rank).map(|depth| format!("sizeof({})", level(depth))), ", ");
        let watch = if inside.is_some() { "GS_LOCAL" } else { "GS_GLOBAL" };
        format!(" {watch}({variable}, {}, {}, {sizes});", level(self.rank), self.rank)
    }
}

fn has_word(editor: &Editor, node: Node, words: &[&str]) -> bool {
    children(node).into_iter().any(|child| words.contains(&editor.text(child)))
}

/// The variables of a declaration, except pointers and references: what they lead to has a name of its own.
fn declared<'a>(editor: &Editor<'a>, declaration: Node) -> Vec<Name<'a>> {
    let mut names = Vec::new();
    if declaration.has_error() || has_word(editor, declaration, &["extern", "register", "constexpr", "void"])
    {
        return names;
    }
    for mut node in fields(declaration, "declarator") {
        let mut rank = 0;
        // `vector<int> row(n);` parses as a function.
        let is_field = declaration.kind() == "field_declaration";
        while matches!(node.kind(), "init_declarator" | "array_declarator")
            || (node.kind() == "function_declarator" && !is_field)
        {
            rank += usize::from(node.kind() == "array_declarator");
            let Some(inner) = node.child_by_field_name("declarator") else { break };
            node = inner;
        }
        let leaves = match node.kind() {
            "identifier" | "field_identifier" if rank <= HIGHEST_RANK => vec![node],
            "structured_binding_declarator" => children(node),
            _ => Vec::new(),
        };
        names.extend(leaves.into_iter().map(|leaf| Name { text: editor.text(leaf), rank }));
    }
    names
}

/// A `case` or a `goto` may skip a declaration, but not the watch that would follow it.
fn can_be_jumped_over<'t>(declaration: Node<'t>) -> bool {
    let finds = |kind: &str, step: fn(&Node<'t>) -> Option<Node<'t>>| {
        std::iter::successors(step(&declaration), step).flat_map(descendants).any(|node| node.kind() == kind)
    };
    declaration.parent().is_none_or(|it| it.kind() != "compound_statement")
        || (finds("goto_statement", Node::prev_sibling) && finds("labeled_statement", Node::next_sibling))
}

fn watch_globals(editor: &mut Editor, root: Node, scope: &str) -> String {
    let declarations = children(root).into_iter().filter(|node| node.kind() == "declaration");
    let mut names: Vec<Name> = declarations.flat_map(|node| declared(editor, node)).collect();
    let is_function =
        |name: &Name| editor.outline.sites.iter().any(|it| it.name.as_deref() == Some(name.text));
    names.retain(|name| !is_function(name));
    names.into_iter().map(|name| name.watch(editor, None, scope)).collect()
}

/// Gives a struct the member through which probe.h reads it.
fn list_fields(editor: &mut Editor, node: Node) {
    let is_record = matches!(node.kind(), "struct_specifier" | "class_specifier") && !node.has_error();
    let Some(body) = node.child_by_field_name("body").filter(|_| is_record) else { return };
    let members = children(body).into_iter();
    let members =
        members.filter(|&it| it.kind() == "field_declaration" && !has_word(editor, it, &["static"]));
    let names = join(members.flat_map(|it| declared(editor, it)).map(|name| name.text), ", ");
    editor.insert(body.end_byte() - 1, format!(" GS_FIELDS({names}) "));
}
