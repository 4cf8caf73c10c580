//! A place in the learner's source, and what to say about it.

use super::Comparison;
use super::outline::Outline;
use crate::model::Input;

const MOST_LINES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Departure,
    Crash,
    Slow,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pointer {
    /// Counted from 1.
    pub line: usize,
    /// What this line has to do with it.
    pub label: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Location {
    pub kind: Kind,
    /// One to three, on different lines, the likeliest first.
    pub pointers: Vec<Pointer>,
    /// The function that holds the first.
    pub function: Option<String>,
    pub message: String,
    /// The input on which it was seen.
    pub input: Input,
    pub turn: Option<usize>,
    /// The id of the rule's step.
    pub step: Option<&'static str>,
    /// Sentences on what the rules do at that point.
    pub rule: Vec<String>,
    /// Whether another fault has been seen as well.
    pub has_others: bool,
    pub comparison: Option<Comparison>,
}

impl Kind {
    pub fn id(self) -> &'static str {
        match self {
            Self::Departure => "departure",
            Self::Crash => "crash",
            Self::Slow => "slow",
        }
    }
}

impl Location {
    /// `None` if there is no line to point at.
    pub(super) fn new(
        kind: Kind,
        message: String,
        candidates: impl IntoIterator<Item = (usize, String)>,
        outline: &Outline,
        input: &Input,
    ) -> Option<Self> {
        let mut pointers: Vec<Pointer> = Vec::new();
        for (line, label) in candidates {
            if pointers.len() < MOST_LINES && line > 0 && pointers.iter().all(|it| it.line != line) {
                pointers.push(Pointer { line, label });
            }
        }
        let function = outline.function_at(pointers.first()?.line).map(str::to_owned);
        let (turn, step, rule, has_others, comparison) = Default::default();
        Some(Self {
            kind,
            pointers,
            function,
            message,
            input: input.clone(),
            turn,
            step,
            rule,
            has_others,
            comparison,
        })
    }
}
