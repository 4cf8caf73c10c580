//! Puts probes into a language of braces: C, C++ or Java. It only inserts, and never a line break.
//!
//! A statement becomes `{ probe; statement }`, which is one statement still. What tree-sitter cannot parse,
//! such as a macro for a loop, is left as it is.

use tree_sitter::{Language, Node, Parser, Tree};

use crate::inspect::outline::{Outline, Site, SiteId, SiteKind, Variable, VariableId};

/// Deeper syntax gets no probes, so that no source can overflow our stack.
const DEEPEST: usize = 200;

/// How one language spells its probes.
pub(super) trait Dialect {
    fn grammar() -> Language;
    /// An expression that reports reaching `site`. Variables are looked at again only after one that `writes`.
    fn probe(site: SiteId, line: usize, writes: bool) -> String;
    /// What goes between a probe and a condition, and after the condition; `None` where no probe may go.
    fn joint(condition: Node) -> Option<[&'static str; 2]>;
    fn writes(editor: &Editor, node: Node) -> bool;
    /// The statements that watch what `node` declares or assigns.
    fn watch(editor: &mut Editor, node: Node, parent: SiteId) -> String;
    /// Handles `node` if it is a function, a class or the like.
    fn define(editor: &mut Editor, node: Node, parent: Option<SiteId>) -> bool;
}

pub(super) struct Editor<'a> {
    source: &'a str,
    /// At one offset, they go in the order in which they were made.
    insertions: Vec<(usize, String)>,
    depth: usize,
    pub outline: Outline,
}

pub(super) fn parse<D: Dialect>(source: &str) -> Option<Tree> {
    let mut parser = Parser::new();
    parser.set_language(&D::grammar()).ok()?;
    parser.parse(source, None)
}

pub(super) fn children(node: Node) -> Vec<Node> {
    node.named_children(&mut node.walk()).filter(|child| !child.is_extra() || child.is_error()).collect()
}

pub(super) fn fields<'t>(node: Node<'t>, name: &str) -> Vec<Node<'t>> {
    node.children_by_field_name(name, &mut node.walk()).collect()
}

/// `node` and all inside it, in the order of the source.
pub(super) fn descendants(node: Node) -> impl Iterator<Item = Node> {
    let mut waiting = vec![node];
    std::iter::from_fn(move || {
        let next = waiting.pop()?;
        waiting.extend(children(next).into_iter().rev());
        Some(next)
    })
}

pub(super) fn line_of(node: Node) -> usize {
    node.start_position().row + 1
}

impl<'a> Editor<'a> {
    pub fn new(source: &'a str) -> Self {
        Self { source, insertions: Vec::new(), depth: 0, outline: Outline::default() }
    }

    pub fn text(&self, node: Node) -> &'a str {
        &self.source[node.byte_range()]
    }

    pub fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.insertions.push((at, text.into()));
    }

    pub fn finish(mut self) -> (String, Outline) {
        self.insertions.sort_by_key(|(at, _)| *at);
        let (mut text, mut copied) = (String::new(), 0);
        for (at, insertion) in &self.insertions {
            text.extend([&self.source[copied..*at], insertion]);
            copied = *at;
        }
        (text + &self.source[copied..], self.outline)
    }

    pub fn site(&mut self, kind: SiteKind, node: Node, parent: Option<SiteId>) -> SiteId {
        let (line, last_line) = (line_of(node), node.end_position().row + 1);
        self.outline.sites.push(Site { kind, line, last_line, parent, name: None });
        self.outline.sites.len() - 1
    }

    /// Variables of one name in one function count as one.
    pub fn variable(&mut self, name: &str, inside: Option<SiteId>) -> VariableId {
        let function = inside.and_then(|site| self.outline.function_of(site));
        let variables = &mut self.outline.variables;
        variables.iter().position(|it| it.function == function && it.name == name).unwrap_or_else(|| {
            variables.push(Variable { function, name: name.to_owned() });
            variables.len() - 1
        })
    }

    fn deeper(&mut self, work: impl FnOnce(&mut Self)) {
        if self.depth < DEEPEST {
            self.depth += 1;
            work(self);
            self.depth -= 1;
        }
    }

    /// Finds the functions and classes inside `node`.
    pub fn search<D: Dialect>(&mut self, node: Node, parent: Option<SiteId>) {
        for child in children(node) {
            self.deeper(|editor| {
                if !D::define(editor, child, parent) {
                    editor.search::<D>(child, parent);
                }
            });
        }
    }

    pub fn block<D: Dialect>(&mut self, block: Node, parent: SiteId) {
        children(block).into_iter().for_each(|node| self.statement::<D>(node, parent));
    }

    fn statement<D: Dialect>(&mut self, whole: Node, parent: SiteId) {
        self.deeper(|editor| editor.labelled_statement::<D>(whole, parent));
    }

    fn labelled_statement<D: Dialect>(&mut self, whole: Node, parent: SiteId) {
        // Java's labels must stay on their loops.
        let unlabelled = |node: &Node<'_>| node.kind() != "labeled_statement";
        let node =
            std::iter::successors(Some(whole), |&it| children(it).pop()).find(unlabelled).unwrap_or(whole);
        let kind = match node.kind() {
            "compound_statement"
            | "block"
            | "else_clause"
            | "switch_block"
            | "case_statement"
            | "switch_block_statement_group"
            | "catch_clause"
            | "finally_clause"
            | "try_statement"
            | "try_with_resources_statement" => return self.block::<D>(node, parent),
            "for_statement"
            | "for_range_loop"
            | "enhanced_for_statement"
            | "while_statement"
            | "do_statement" => SiteKind::Loop,
            "if_statement" | "switch_statement" | "switch_expression" => SiteKind::Branch,
            "return_statement" | "break_statement" | "continue_statement" => SiteKind::Jump,
            "expression_statement" | "declaration" | "local_variable_declaration" | "throw_statement" => {
                SiteKind::Statement
            }
            // What the parser took for a function may be `FOR(i, n) { ... }`.
            "function_definition" => {
                return fields(node, "body").into_iter().for_each(|body| self.block::<D>(body, parent));
            }
            _ => {
                D::define(self, node, Some(parent));
                return;
            }
        };
        let bodies = ["consequence", "alternative", "body"].map(|name| fields(node, name)).concat();
        let head: Vec<Node> = children(node).into_iter().filter(|child| !bodies.contains(child)).collect();
        let follows_error = whole.prev_sibling().is_some_and(|before| before.is_error());
        if follows_error || (bodies.is_empty() && node.has_error()) {
            return;
        }
        // Where a body is misparsed, nobody knows where the statement ends.
        let is_braced = |body: &Node| matches!(body.kind(), "compound_statement" | "block");
        if head.iter().any(Node::has_error) || bodies.iter().any(|body| body.has_error() && !is_braced(body))
        {
            return bodies.into_iter().filter(is_braced).for_each(|body| self.block::<D>(body, parent));
        }

        let site = self.site(kind, node, Some(parent));
        if let Some(condition) = head.last() {
            self.outline.sites[site].last_line = condition.end_position().row + 1;
        }
        let writes = head.iter().flat_map(|&part| descendants(part)).any(|it| D::writes(self, it));
        let probe = D::probe(site, line_of(node), writes);
        let declares = node.kind().ends_with("declaration");
        self.insert(
            whole.start_byte(),
            if declares { format!("{probe}; ") } else { format!("{{ {probe}; ") },
        );
        let mut after = String::new();
        match kind {
            SiteKind::Loop => self.rounds::<D>(node, site, writes),
            SiteKind::Branch => bodies.into_iter().for_each(|body| self.statement::<D>(body, site)),
            _ => {
                self.search::<D>(node, Some(site));
                after = D::watch(self, node, site);
            }
        }
        self.insert(node.end_byte(), if declares { after } else { after + " }" });
    }

    fn rounds<D: Dialect>(&mut self, node: Node, site: SiteId, writes: bool) {
        let Some(body) = node.child_by_field_name("body") else { return };
        let inside_brackets = |condition| match condition {
            Some(condition) if node.kind() != "for_statement" => children(condition).pop(),
            bare => bare,
        };
        if let Some(condition) = inside_brackets(node.child_by_field_name("condition"))
            && let Some([joint, end]) = D::joint(condition)
        {
            let test = self.site(SiteKind::Branch, condition, Some(site));
            self.insert(condition.start_byte(), D::probe(test, line_of(condition), writes) + joint);
            self.insert(condition.end_byte(), end);
        }
        let round = self.site(SiteKind::Round, node, Some(site));
        let watches = D::watch(self, node, round);
        self.insert(body.start_byte(), format!("{{ {};{watches} ", D::probe(round, line_of(node), false)));
        self.statement::<D>(body, round);
        self.insert(body.end_byte(), " }");
    }
}
