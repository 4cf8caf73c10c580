//! The places in a learner's source that have a probe, and the variables that the probes watch.

use serde::Deserialize;

pub(crate) type SiteId = usize;
pub(crate) type VariableId = usize;

#[derive(Clone, Debug, Default, Deserialize)]
pub(crate) struct Outline {
    pub sites: Vec<Site>,
    pub variables: Vec<Variable>,
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Site {
    pub kind: SiteKind,
    /// Counted from 1.
    pub line: usize,
    /// Of a function's body, or of a branch's condition.
    pub last_line: usize,
    /// The branch, round, loop or function that this lies in. It comes earlier in the outline.
    pub parent: Option<SiteId>,
    /// A function's name. A lambda has none.
    #[serde(default)]
    pub name: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum SiteKind {
    Statement,
    /// An `if`, or a loop's condition.
    Branch,
    /// A `return`, `break` or `continue`.
    Jump,
    /// Reached once each time that a loop starts.
    Loop,
    /// Reached each time that a loop's body starts.
    Round,
    /// Reached on entering a function.
    Function,
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Variable {
    /// `None` for a global or a field.
    pub function: Option<SiteId>,
    pub name: String,
}

impl Outline {
    /// `site` and all that it lies in, from the inside out.
    pub fn ancestry(&self, site: SiteId) -> impl Iterator<Item = SiteId> {
        std::iter::successors(Some(site), |&inner| self.sites[inner].parent.filter(|&outer| outer < inner))
    }

    /// The innermost function that holds `site`; `None` at the top level of a script.
    pub fn function_of(&self, site: SiteId) -> Option<SiteId> {
        self.ancestry(site).find(|&it| self.sites[it].kind == SiteKind::Function)
    }

    /// The nearest condition on which `site` depends: the `if` around it, or an `if` before it that jumps away.
    pub fn guard(&self, site: SiteId) -> Option<SiteId> {
        let parent = self.sites[site].parent;
        let mut siblings = (0..site).rev().filter(|&it| self.sites[it].parent == parent);
        let before = siblings.find(|&it| self.sites[it].kind == SiteKind::Branch && self.jumps(it));
        before.or(parent.filter(|&it| self.sites[it].kind == SiteKind::Branch))
    }

    pub fn jumps(&self, branch: SiteId) -> bool {
        self.sites.iter().any(|site| site.parent == Some(branch) && site.kind == SiteKind::Jump)
    }

    pub fn loop_around(&self, site: SiteId) -> Option<SiteId> {
        let mut in_function = self.ancestry(site).take_while(|&it| self.sites[it].kind != SiteKind::Function);
        in_function.find(|&it| self.sites[it].kind == SiteKind::Round)
    }

    /// Whether `site` is in a function of a few statements and no loop.
    pub fn is_in_helper(&self, site: SiteId) -> bool {
        const MOST_SITES: usize = 6;
        self.function_of(site).is_some_and(|function| {
            let inside =
                (function..self.sites.len()).take_while(|&it| self.function_of(it) == Some(function));
            inside.enumerate().all(|(count, it)| count < MOST_SITES && self.sites[it].kind != SiteKind::Loop)
        })
    }

    /// The first statement or condition on `line`.
    pub fn site_at(&self, line: usize) -> Option<SiteId> {
        let is_whole = |site: &Site| matches!(site.kind, SiteKind::Function | SiteKind::Round);
        self.sites.iter().position(|site| !is_whole(site) && (site.line..=site.last_line).contains(&line))
    }

    /// The name of the innermost named function that holds `line`.
    pub fn function_at(&self, line: usize) -> Option<&str> {
        let holders = self.sites.iter().filter(|site| (site.line..=site.last_line).contains(&line));
        holders.rev().find_map(|site| site.name.as_deref())
    }
}
