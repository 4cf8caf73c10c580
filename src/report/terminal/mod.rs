//! Documents as text for a terminal. Signs carry every meaning; colour only repeats them.

mod boards;

use anstyle::{AnsiColor, Style};
use textwrap::{Options, WordSplitter};
use unicode_width::UnicodeWidthStr;

use super::{Block, Document};
use crate::base::text::{Voice, join, pad, printable, printable_line};

pub(super) const BOLD: Style = Style::new().bold();
/// Fits an 80-column console, which is what Windows opens at its narrowest.
const WIDTH: usize = 79;
/// The lines of a new window of Windows Terminal.
const HEIGHT: usize = 30;

#[derive(Clone, Copy)]
pub(crate) struct Terminal {
    pub voice: Voice,
    /// A line that runs gridsiege with these words in the user's shell.
    pub command_line: fn(&[&str]) -> String,
}

impl Terminal {
    pub fn document(self, document: &Document) -> String {
        let sections = document.sections.iter().map(|section| {
            let title = section.title.iter().map(|title| format!("{BOLD}{}{BOLD:#}", printable_line(title)));
            let blocks = section.blocks.iter().map(|block| self.block(block).trim_end().to_owned());
            join(title.chain(blocks), "\n")
        });
        join(sections, "\n\n") + "\n"
    }

    /// As much of the document as one screen holds. Whole sections give way first, and later ones before earlier.
    pub fn screenful(self, document: Document) -> String {
        let text = |shortened: &[usize]| {
            let mut document = document.clone();
            for &place in shortened {
                let section = &mut document.sections[place];
                section.blocks = section.short.take().unwrap_or_default();
            }
            document.sections.retain(|section| !section.blocks.is_empty());
            self.document(&document)
        };
        let short = |place: usize| document.sections[place].short.as_ref();
        let mut shortened: Vec<usize> =
            (0..document.sections.len()).filter(|&it| short(it).is_some()).collect();
        shortened.sort_by_key(|&place| short(place).is_some_and(Vec::is_empty));
        for place in shortened.clone() {
            let others: Vec<usize> = shortened.iter().copied().filter(|&it| it != place).collect();
            if text(&others).lines().count() <= HEIGHT {
                shortened = others;
            }
        }
        text(&shortened)
    }

    pub fn block(self, block: &Block) -> String {
        match block {
            Block::Headline { verdict, is_good, subject } => {
                let style = verdict_style(*is_good);
                format!("{style}{verdict}{style:#}: {}", printable_line(subject))
            }
            Block::Banner(name) => format!("{BOLD}== {name} {}{BOLD:#}", "=".repeat(56 - name.width())),
            Block::Prose(text) => wrapped(&printable(text), "", ""),
            Block::Verbatim(text) => printable(text),
            Block::Quoted(text) => textwrap::indent(&printable(text), "  "),
            Block::Labelled(rows) => {
                let width = rows.iter().map(|(label, _)| label.width()).max().unwrap_or(0) + 2;
                let row = |(label, text): &(String, String)| {
                    wrapped(&printable(text), &format!("  {}", pad(label, width)), &" ".repeat(width + 2))
                };
                join(rows.iter().map(row), "\n")
            }
            Block::Steps(steps) => {
                const NAME_WIDTH: usize = 10;
                let step = |(name, lines): &(String, Vec<String>)| {
                    format!(
                        "  {BOLD}{}{BOLD:#}{}",
                        pad(name, NAME_WIDTH),
                        lines.join(&format!("\n  {:NAME_WIDTH$}", ""))
                    )
                };
                join(steps.iter().map(step), "\n")
            }
            Block::Boards(pictures) => boards::lay_out(pictures, self.voice),
            Block::Legend(rows) => join(rows.iter().map(|row| format!("  {}", boards::legend(row))), "\n"),
            Block::Command { words, input } => {
                let line = (self.command_line)(&words.iter().map(String::as_str).collect::<Vec<_>>());
                // The input goes on one line, so that the command needs no file.
                let piped = input.iter().map(|input| format!("echo \"{}\" | ", join(input.lines(), "  ")));
                format!("  {}{line}", piped.collect::<String>())
            }
        }
    }
}

pub(crate) fn verdict_style(is_good: bool) -> Style {
    if is_good { AnsiColor::Green } else { AnsiColor::Red }.on_default().bold()
}

/// Breaks at spaces only, as Korean is set on a screen.
pub(super) fn wrapped(text: &str, first_indent: &str, indent: &str) -> String {
    let options = Options::new(WIDTH).break_words(false).word_splitter(WordSplitter::NoHyphenation);
    textwrap::fill(text, options.initial_indent(first_indent).subsequent_indent(indent))
}
