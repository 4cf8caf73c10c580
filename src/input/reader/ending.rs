//! What may follow the last input: its answer, as people paste it, and nothing that could be one more row.

use std::io::Read;

use super::Reader;
use crate::input::error::{Complaint, Problem};
use crate::input::rows::{Cells, count_numbers};
use crate::input::words::words;
use crate::model::{Answer, Input, Output, Part};

const ANSWER_WORDS: [&str; 11] =
    ["답", "출력", "결과", "ans", "output", "expected", "result", "->", "=>", "→", "#1 "];
/// With one of these, a number on the line counts the examples.
const HEADING_WORDS: [&str; 3] = ["예제", "sample", "example"];
const MOST_LINES: usize = 6;

pub(crate) struct PastedAnswer {
    /// Where it starts.
    pub line: usize,
    /// None under a heading with nothing after it.
    numbers: Vec<i128>,
}

impl PastedAnswer {
    /// `None` if nothing is there to compare.
    pub fn agrees_with(&self, answer: &Answer) -> Option<bool> {
        let printed = answer.to_string();
        (!self.numbers.is_empty()).then(|| numbers_in(&printed) == self.numbers)
    }

    pub fn numbers(&self) -> &[i128] {
        &self.numbers
    }
}

impl<R: Read> Reader<R> {
    /// Reads to the end of the source, after `last`.
    pub(super) fn end(&mut self, last: Option<&Input>) -> Result<(), Complaint> {
        if !self.may_look_ahead() || !self.next_content()? {
            return Ok(());
        }
        let refusal = self.whole_line(self.problem_after(last));
        let may_be_answer = self.batch.is_none() && matches!(refusal.problem, Problem::ExpectedOutput);
        match last {
            Some(input) if may_be_answer => self.pasted_answer = Some(self.answer(input)?.ok_or(refusal)?),
            _ => return Err(refusal),
        }
        Ok(())
    }

    /// What the current line looks like.
    fn problem_after(&self, last: Option<&Input>) -> Problem {
        let (spec, text) = (self.spec, self.lines.text());
        let Ok(numbers) = count_numbers(words(text)) else {
            return if is_labelled(text) { Problem::ExpectedOutput } else { Problem::TrailingText };
        };
        let part = spec.parts.len() - 1;
        if let Some(table) = last.map(|input| &input.tables[part])
            && Cells::new(words(text).take(numbers), spec, part, table.cols()).could_be_a_row()
        {
            // A closing line is one too many because the list above it is.
            let part = part - usize::from(matches!(spec.parts[part], Part::Line(_)));
            return match (&spec.parts[part], last) {
                (Part::Grid { .. } | Part::List { .. }, Some(input)) => {
                    Problem::ExtraRow { part, rows: input.tables[part].rows() }
                }
                _ => Problem::TrailingText,
            };
        }
        let fits_answer = last.is_some_and(|input| numbers <= *spec.output.numbers(input).end());
        match &self.batch {
            Some(batch) if numbers == spec.header().len() => Problem::ExtraInput { count: batch.count },
            _ if fits_answer => Problem::ExpectedOutput,
            None if numbers == spec.header().len() => Problem::SecondInput,
            _ => Problem::TrailingText,
        }
    }

    /// The answer that the lines from the current one on give, if that is all that they do.
    fn answer(&mut self, input: &Input) -> Result<Option<PastedAnswer>, Complaint> {
        let (line, output) = (self.lines.number(), self.spec.output);
        // What stands under the first label, or else beside it. Later labels are for somebody's wrong answer.
        let (mut beside, mut under, mut labels, mut bare_lines) = (Vec::new(), Vec::new(), 0, 0);
        for _ in 0..MOST_LINES {
            let text = self.lines.text();
            if count_numbers(words(text)).is_ok() {
                bare_lines += 1;
                under.extend(if labels <= 1 { numbers_in(text) } else { Vec::new() });
            } else if is_labelled(text) {
                (labels, bare_lines) = (labels + 1 + usize::from(!under.is_empty()), 0);
                beside = if labels == 1 { numbers_beside_label(text, output) } else { beside };
            } else {
                break;
            }
            if bare_lines > output.lines() {
                break;
            } else if !self.next_content()? {
                // An answer of several lines may start beside its label.
                let numbers = if output.numbers(input).contains(&under.len()) {
                    under
                } else {
                    [beside, under].concat()
                };
                let is_whole = numbers.is_empty() || output.numbers(input).contains(&numbers.len());
                return Ok(is_whole.then_some(PastedAnswer { line, numbers }));
            }
        }
        Ok(None)
    }
}

fn is_labelled(line: &str) -> bool {
    let line = line.to_lowercase();
    ANSWER_WORDS.iter().any(|word| line.contains(word))
}

fn numbers_beside_label(line: &str, output: Output) -> Vec<i128> {
    let is_heading = HEADING_WORDS.iter().any(|word| line.to_lowercase().contains(word));
    let mut numbers = match line.split_once([':', '=', '>', '→']) {
        Some((_, after)) => numbers_in(after),
        None if is_heading => Vec::new(),
        None => numbers_in(line.trim_start().trim_start_matches("#1 ")),
    };
    if matches!(output, Output::Number) {
        numbers.truncate(1);
    }
    numbers
}

fn numbers_in(text: &str) -> Vec<i128> {
    text.split(|letter: char| !letter.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}
