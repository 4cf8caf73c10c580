//! What can be told of a site from its text alone, in any of the languages.

use super::outline::{Outline, Site, SiteId, SiteKind, VariableId};

pub(super) struct Text<'a> {
    outline: &'a Outline,
    /// Without their comments.
    lines: Vec<&'a str>,
    /// For each site, those that it names.
    variables: Vec<Vec<VariableId>>,
}

fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// What follows each use of `name` in `line`.
fn after<'a>(name: &'a str, line: &'a str) -> impl Iterator<Item = &'a str> {
    let sides = line.match_indices(name).map(|(at, _)| (&line[..at], &line[at + name.len()..]));
    sides
        .filter(|(before, rest)| !before.ends_with(is_in_name) && !rest.starts_with(is_in_name))
        .map(|(_, rest)| rest.trim_start())
}

fn reads_input(line: &str) -> bool {
    const READERS: [&str; 7] = ["input", "readline", "readLine", "cin", "scanf", "nextToken", "nextInt"];
    READERS.iter().any(|name| after(name, line).next().is_some())
}

impl<'a> Text<'a> {
    pub fn new(source: &'a str, outline: &'a Outline) -> Self {
        // In Python, which has no semicolons, `//` divides.
        let mark =
            if source.lines().filter(|line| line.trim_end().ends_with(';')).count() > 3 { "//" } else { "#" };
        let lines = source.lines().map(|line| line.split(mark).next().unwrap_or_default()).collect();
        let mut text = Self { outline, lines, variables: Vec::new() };
        text.variables = (0..outline.sites.len()).map(|site| text.named_at(site)).collect();
        text
    }

    fn of(&self, site: SiteId) -> impl Iterator<Item = &'a str> + Clone {
        let Site { kind, line, last_line, .. } = self.outline.sites[site];
        let count =
            if matches!(kind, SiteKind::Function | SiteKind::Round) { 1 } else { last_line + 1 - line };
        self.lines.iter().copied().skip(line - 1).take(count)
    }

    fn named_at(&self, site: SiteId) -> Vec<VariableId> {
        let (outline, variables) = (self.outline, &self.outline.variables);
        let is_in_scope = |id: VariableId| {
            variables[id].function.is_none_or(|it| outline.ancestry(site).any(|outer| outer == it))
        };
        let is_named =
            |id: VariableId| self.of(site).any(|line| after(&variables[id].name, line).next().is_some());
        let named: Vec<VariableId> =
            (0..variables.len()).filter(|&id| is_in_scope(id) && is_named(id)).collect();
        let is_hidden = |id: VariableId| {
            named.iter().any(|&other| {
                variables[other].name == variables[id].name
                    && variables[other].function > variables[id].function
            })
        };
        named.iter().copied().filter(|&id| !is_hidden(id)).collect()
    }

    pub fn variables(&self, site: SiteId) -> &[VariableId] {
        &self.variables[site]
    }

    /// Whether it has arithmetic, a comparison or a number of its own, and does not just pass values on.
    pub fn computes(&self, site: SiteId) -> bool {
        const SIGNS: [&str; 14] =
            ["+", "-", "*", "/", "%", "==", "!=", "<=", ">=", " < ", " > ", "sort", "min(", "max("];
        match self.outline.sites[site].kind {
            SiteKind::Branch => true,
            SiteKind::Statement | SiteKind::Jump => {
                let has_number = |line: &str| {
                    line.split(|it| !is_in_name(it))
                        .any(|word| word.parse::<f64>().is_ok_and(|it| it >= 10.0))
                };
                self.of(site).any(|line| {
                    has_number(line) || SIGNS.iter().any(|sign| line.replace("->", ".").contains(sign))
                })
            }
            SiteKind::Loop | SiteKind::Round | SiteKind::Function => false,
        }
    }

    pub fn sorts(&self, site: SiteId, variable: VariableId) -> bool {
        self.variables(site).contains(&variable) && self.of(site).any(|line| line.contains("sort"))
    }

    pub fn is_plumbing(&self, site: SiteId) -> bool {
        self.of(site).any(|line| reads_input(line) || line.contains("__name__"))
    }

    /// If `site` is a function, the first statement that calls it.
    pub fn call_of(&self, site: SiteId) -> Option<SiteId> {
        let (sites, name) = (&self.outline.sites, self.outline.sites[site].name.as_deref()?);
        let calls = |it: SiteId| self.of(it).any(|line| after(name, line).any(|rest| rest.starts_with('(')));
        (0..sites.len()).find(|&it| sites[it].kind == SiteKind::Statement && calls(it))
    }

    pub fn indexed(&self, site: SiteId) -> Vec<VariableId> {
        let is_indexed =
            |name: &str| self.of(site).any(|line| after(name, line).any(|rest| rest.starts_with('[')));
        self.variables(site)
            .iter()
            .copied()
            .filter(|&id| is_indexed(&self.outline.variables[id].name))
            .collect()
    }

    /// The lines that make the arrays which `site` indexes, unless the input gives them their size.
    pub fn makers(&self, site: SiteId) -> Vec<usize> {
        let maker = |&id: &VariableId| {
            let variable = &self.outline.variables[id];
            let uses = |line: usize, sign: &str| {
                after(&variable.name, self.lines[line])
                    .any(|rest| rest.starts_with(sign) && !rest.starts_with("=="))
            };
            let first = variable.function.map_or(0, |function| self.outline.sites[function].line);
            let last =
                variable.function.map_or(self.lines.len(), |function| self.outline.sites[function].last_line);
            let lines = || first..last.min(self.lines.len());
            let line =
                lines().find(|&line| uses(line, "=")).or_else(|| lines().find(|&line| uses(line, "[")))?;
            (!reads_input(self.lines[line])).then_some(line + 1)
        };
        self.indexed(site).iter().filter_map(maker).collect()
    }
}
