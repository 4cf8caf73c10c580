//! What a program did with one input.

use crate::base::text::{clipped, join};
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
        Self::Printed(Printed {
            shown: answer.to_string(),
            answer: Some(answer),
            with_more: None,
            exits_badly: false,
        })
    }

    /// Of a program that ended with a status other than 0, and no error message. If it printed an answer and
    /// nothing else, it has merely forgotten its `return 0`.
    pub fn of_bad_exit(printed: Printed) -> Self {
        match printed.answer.is_some() && printed.with_more.is_none() {
            true => Self::Printed(Printed { exits_badly: true, ..printed }),
            false => Self::Crashed,
        }
    }
}

/// A program's output, read as an answer. Its lines are trimmed, and cut to a length that can be shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Printed {
    /// The lines that were taken for the answer, or else the last ones.
    pub shown: String,
    pub answer: Option<Answer>,
    /// The end of the output, if that holds more than the answer.
    pub with_more: Option<String>,
    pub exits_badly: bool,
}

impl Printed {
    /// The answer is the last lines that hold the right count of numbers, with or without words around them.
    /// A program that reads a batch puts `#1` before its answer.
    pub fn read(text: &str, output: Output, is_batch: bool) -> Self {
        const LONGEST: usize = 400;
        const OTHER_LINES: usize = 3;
        let filled = text.lines().rev().map(str::trim).filter(|line| !line.is_empty());
        let mut lines: Vec<String> =
            filled.take(output.lines() + OTHER_LINES).map(|line| clipped(line, LONGEST)).collect();
        lines.reverse();
        let candidates =
            || lines.windows(output.lines().min(lines.len()).max(1)).rev().map(|lines| lines.join("\n"));
        let read = |shown: String, clean: fn(&str) -> String| {
            let unlabelled = match shown.split_once(char::is_whitespace) {
                Some(("#1", rest)) => is_batch.then_some(rest.trim_start())?,
                _ => (!is_batch).then_some(&shown[..])?,
            };
            let cleaned = clean(unlabelled);
            Some((Some(output.read(&cleaned)?), cleaned != unlabelled, shown))
        };
        let (answer, has_words, shown) = candidates()
            .find_map(|shown| read(shown, str::to_owned))
            .or_else(|| candidates().find_map(|shown| read(shown, without_words)))
            .unwrap_or_else(|| (None, false, candidates().next().unwrap_or_default()));
        let with_more = (has_words || lines.len() > output.lines()).then(|| lines.join("\n"));
        Self { shown, answer, with_more, exits_badly: false }
    }
}

/// What is left of `answer: 7` or `[3, 4]`. The signs that change a number, as in `7.5` and `+7`, stay.
fn without_words(text: &str) -> String {
    let numbers = |line| {
        let pieces = str::split(line, |letter: char| !letter.is_ascii_digit() && !"+-.".contains(letter));
        join(pieces.filter(|piece| piece.contains(|letter: char| letter.is_ascii_digit())), " ")
    };
    join(text.lines().map(numbers), "\n")
}

/// How a run can fail, the most telling way first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Fault {
    WrongAnswer,
    NoAnswer,
    /// The right answer, with other output.
    ExtraOutput,
    /// The right answer, and then a status other than 0.
    ExitCode,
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

    /// What it printed, as it is to be set beside the right answer.
    pub fn actual(&self) -> Option<String> {
        let printed = self.printed()?;
        let with_more = printed.with_more.as_ref().filter(|_| self.fault() == Some(Fault::ExtraOutput));
        Some(with_more.unwrap_or(&printed.shown).clone()).filter(|shown| !shown.is_empty())
    }

    pub fn fault(&self) -> Option<Fault> {
        match &self.outcome {
            Outcome::Printed(Printed { answer, with_more, exits_badly, .. }) => match answer {
                None => Some(Fault::NoAnswer),
                Some(answer) if *answer != self.expected => Some(Fault::WrongAnswer),
                Some(_) if with_more.is_some() => Some(Fault::ExtraOutput),
                Some(_) => exits_badly.then_some(Fault::ExitCode),
            },
            Outcome::Crashed => Some(Fault::Crash),
            Outcome::MemoryLimit => Some(Fault::MemoryLimit),
            Outcome::OutputLimit => Some(Fault::OutputLimit),
            Outcome::TimeLimit => Some(Fault::TimeLimit),
        }
    }
}
