//! Probes for Java, as GridsiegeProbe.java spells them.
//!
//! Java cannot take a local's address, so each assignment to one is followed by a call that passes its value.

use tree_sitter::{Language, Node};

use super::braces::{self, Dialect, Editor, children, descendants, fields};
use crate::base::text::join;
use crate::inspect::outline::{Outline, SiteId, SiteKind};

const LOG: &str = "GridsiegeProbe.Log";

/// The program without its driver, its outline, and the binary name of the class to start.
pub(super) fn instrument(source: &str) -> Option<(String, Outline, String)> {
    // The driver's `main` takes over from the program's, and must outlive it.
    let source = source.replace("System.exit(", &format!("{LOG}.exit("));
    let tree = braces::parse::<Java>(&source).filter(|tree| !tree.root_node().has_error())?;
    let mut editor = Editor::new(&source);
    editor.search::<Java>(tree.root_node(), None);
    let mains: Vec<Node> = descendants(tree.root_node()).filter(|&node| is_main(&editor, node)).collect();
    for name in mains.iter().flat_map(|&main| fields(main, "name")) {
        editor.insert(name.start_byte(), "gridsiege_");
    }
    let entry = binary_name(&editor, tree.root_node(), *mains.first()?);
    let (text, outline) = editor.finish();
    Some((text, outline, entry))
}

struct Java;

impl Dialect for Java {
    fn grammar() -> Language {
        tree_sitter_java::LANGUAGE.into()
    }

    fn probe(site: SiteId, _: usize, writes: bool) -> String {
        format!("{LOG}.at({site}, {writes})")
    }

    /// The compiler reasons from a constant condition, and from what a condition assigns.
    fn joint(condition: Node) -> Option<[&'static str; 2]> {
        let assigns = descendants(condition).any(|node| node.kind() == "assignment_expression");
        (condition.kind() != "true" && !assigns).then_some([" && (", ")"])
    }

    fn writes(_: &Editor, node: Node) -> bool {
        matches!(node.kind(), "assignment_expression" | "update_expression" | "method_invocation")
    }

    fn watch(editor: &mut Editor, node: Node, parent: SiteId) -> String {
        let initialised = |declaration| {
            let declarators = fields(declaration, "declarator").into_iter();
            declarators
                .filter(|it| it.child_by_field_name("value").is_some())
                .flat_map(|it| fields(it, "name"))
        };
        let names: Vec<Node> = match node.kind() {
            "local_variable_declaration" => {
                for name in fields(node, "declarator").into_iter().flat_map(|it| fields(it, "name")) {
                    editor.variable(editor.text(name), Some(parent));
                }
                initialised(node).collect()
            }
            "for_statement" => fields(node, "init").into_iter().flat_map(initialised).collect(),
            "enhanced_for_statement" => fields(node, "name"),
            "expression_statement" => {
                let function = editor.outline.function_of(parent);
                let is_local = |name: &Node| {
                    let mut variables = editor.outline.variables.iter();
                    variables.any(|it| it.function == function && it.name == editor.text(*name))
                };
                let chain = std::iter::successors(children(node).pop(), |it| it.child_by_field_name("right"));
                let changes =
                    chain.take_while(|it| matches!(it.kind(), "assignment_expression" | "update_expression"));
                changes.filter_map(|it| it.named_child(0)).filter(is_local).collect()
            }
            _ => Vec::new(),
        };
        see(editor, &names, parent)
    }

    fn define(editor: &mut Editor, node: Node, parent: Option<SiteId>) -> bool {
        let Some(body) = node.child_by_field_name("body") else { return false };
        match node.kind() {
            "method_declaration" | "lambda_expression" if body.kind() == "block" => {
                function(editor, node, body, parent);
            }
            "class_declaration" => {
                editor.search::<Self>(body, None);
                let class = join(fields(node, "name").into_iter().map(|it| editor.text(it)), "");
                let watches = watch_fields(editor, body, true, &format!("{class}.class"));
                if !watches.is_empty() {
                    editor.insert(body.end_byte() - 1, format!(" static {{{watches} }} "));
                }
            }
            _ => return false,
        }
        true
    }
}

fn function(editor: &mut Editor, node: Node, body: Node, parent: Option<SiteId>) {
    let site = editor.site(SiteKind::Function, node, parent);
    editor.outline.sites[site].name = node.child_by_field_name("name").map(|it| editor.text(it).to_owned());
    let parameters = fields(node, "parameters").into_iter().flat_map(children);
    let parameters: Vec<Node> = parameters.flat_map(|it| fields(it, "name")).collect();
    let mut watches = see(editor, &parameters, site);
    // Some programs keep their state in the fields of `new Main()`.
    if let Some(class) = node.parent().filter(|&it| children(it).into_iter().any(|it| is_main(editor, it)))
        && !has_modifier(editor, node, "static")
    {
        watches += &watch_fields(editor, class, false, "this");
    }
    editor.insert(body.start_byte() + 1, format!(" {LOG}.enter({site}); try {{{watches} "));
    editor.block::<Java>(body, site);
    editor.insert(body.end_byte() - 1, format!(" }} finally {{ {LOG}.leave(); }} "));
}

fn see(editor: &mut Editor, names: &[Node], inside: SiteId) -> String {
    let see = |&name| {
        let name = editor.text(name);
        format!(" {LOG}.see({}, {name});", editor.variable(name, Some(inside)))
    };
    names.iter().map(see).collect()
}

fn watch_fields(editor: &mut Editor, class_body: Node, statics: bool, owner: &str) -> String {
    let mut declarations = children(class_body);
    declarations
        .retain(|&it| it.kind() == "field_declaration" && has_modifier(editor, it, "static") == statics);
    let is_inner = |class: Node| class.parent().is_some_and(|it| it.kind() != "program");
    // Before Java 16, an inner class may have constants but no static block.
    if class_body.parent().is_some_and(is_inner) {
        declarations.retain(|&it| !has_modifier(editor, it, "final"));
    }
    let names =
        declarations.into_iter().flat_map(|it| fields(it, "declarator")).flat_map(|it| fields(it, "name"));
    let watch = |name| {
        let name = editor.text(name);
        format!(" {LOG}.field({}, {owner}, \"{name}\");", editor.variable(name, None))
    };
    names.map(watch).collect()
}

fn has_modifier(editor: &Editor, node: Node, word: &str) -> bool {
    let modifiers = node.named_child(0).filter(|it| it.kind() == "modifiers");
    modifiers.is_some_and(|it| editor.text(it).split_whitespace().any(|modifier| modifier == word))
}

fn is_main(editor: &Editor, node: Node) -> bool {
    node.kind() == "method_declaration"
        && node.child_by_field_name("name").is_some_and(|name| editor.text(name) == "main")
        && has_modifier(editor, node, "public")
}

fn binary_name(editor: &Editor, root: Node, method: Node) -> String {
    let holders: Vec<Node> = std::iter::successors(method.parent(), Node::parent).collect();
    let class =
        join(holders.into_iter().rev().flat_map(|it| fields(it, "name")).map(|it| editor.text(it)), "$");
    let package =
        children(root).into_iter().filter(|it| it.kind() == "package_declaration").flat_map(children);
    join(package.map(|it| editor.text(it)).chain([class.as_str()]), ".")
}
