//! Lays out a report as paragraphs under bold titles.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use crate::base::text::{join, pad};

/// Fits an 80-column console, which is what Windows opens at its narrowest.
const WIDTH: usize = 79;

#[derive(Default)]
pub(crate) struct Sections(Vec<String>);

impl Sections {
    /// Adds text that is laid out already.
    pub fn add(&mut self, text: impl AsRef<str>) {
        self.0.push(text.as_ref().trim_end().to_owned());
    }

    pub fn titled(&mut self, title: &str, body: &str) {
        let bold = Style::new().bold();
        self.add(format!("{bold}{title}{bold:#}\n{body}"));
    }

    pub fn finish(self) -> String {
        self.0.join("\n\n") + "\n"
    }
}

pub(crate) fn indented(text: &str) -> String {
    join(text.lines().map(|line| format!("  {line}").trim_end().to_owned()), "\n")
}

/// Labels in one column, and their texts wrapped in the next.
pub(crate) fn labelled(rows: &[(&str, String)]) -> String {
    let label_width = rows.iter().map(|(label, _)| label.width()).max().unwrap_or(0) + 2;
    let lines = rows.iter().flat_map(|(label, text)| {
        let labels = [*label].into_iter().chain(std::iter::repeat(""));
        labels
            .zip(wrapped(text, WIDTH - 2 - label_width))
            .map(|(label, line)| pad(label, label_width) + &line)
    });
    indented(&join(lines, "\n"))
}

fn wrapped(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.width() + 1 + word.width() <= width => *line = format!("{line} {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
