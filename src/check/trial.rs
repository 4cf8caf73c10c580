//! What a program did with one input.

use crate::base::text::join;
use crate::model::{Answer, Input, Output};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Printed(Printed),
    Crashed,
    MemoryLimit,
    OutputLimit,
    TimeLimit,
}

impl Outcome {
    pub fn answer(answer: Answer) -> Self {
        Self::Printed(Printed { shown: answer.to_string(), answer: Some(answer), has_more: false })
    }
}

/// A program's output, read as an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Printed {
    /// As many of its last lines as an answer has, trimmed and cut to a length that can be shown.
    pub shown: String,
    pub answer: Option<Answer>,
    /// Whether it printed anything else.
    pub has_more: bool,
}

impl Printed {
    /// A program that reads a batch puts `#1` before its answer.
    pub fn read(text: &str, output: Output, is_batch: bool) -> Self {
        const LONGEST: usize = 400;
        let mut lines = text.lines().rev().map(str::trim).filter(|line| !line.is_empty());
        let last: Vec<String> =
            lines.by_ref().take(output.lines()).map(|line| line.chars().take(LONGEST).collect()).collect();
        let shown = join(last.iter().rev(), "\n");
        let unlabelled = match shown.split_once(char::is_whitespace) {
            _ if !is_batch => &shown,
            Some(("#1", rest)) => rest.trim_start(),
            _ => "",
        };
        Self { answer: output.read(unlabelled), has_more: lines.next().is_some(), shown }
    }
}

/// How a run can fail, the most telling way first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Fault {
    WrongAnswer,
    NoAnswer,
    /// The right answer, with other output.
    ExtraOutput,
    Crash,
    MemoryLimit,
    OutputLimit,
    TimeLimit,
}

#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub input: Input,
    pub expected: Answer,
    pub outcome: Outcome,
}

impl Trial {
    pub fn printed(&self) -> Option<&Printed> {
        if let Outcome::Printed(printed) = &self.outcome { Some(printed) } else { None }
    }

    pub fn answer(&self) -> Option<&Answer> {
        self.printed()?.answer.as_ref()
    }

    pub fn fault(&self) -> Option<Fault> {
        match &self.outcome {
            Outcome::Printed(Printed { answer, has_more, .. }) => match answer {
                None => Some(Fault::NoAnswer),
                Some(answer) if *answer != self.expected => Some(Fault::WrongAnswer),
                Some(_) => has_more.then_some(Fault::ExtraOutput),
            },
            Outcome::Crashed => Some(Fault::Crash),
            Outcome::MemoryLimit => Some(Fault::MemoryLimit),
            Outcome::OutputLimit => Some(Fault::OutputLimit),
            Outcome::TimeLimit => Some(Fault::TimeLimit),
        }
    }
}
