//! Boards as blocks of text, and blocks side by side.
//!
//! Boards hold ASCII only: Korean consoles draw arrows and dots two cells wide, and others one.

use std::fmt::Write;

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use crate::base::grid::{Cell, Grid};
use crate::base::text::Voice;
use crate::frame::Post;

const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();
const GAP: usize = 3;

/// How one value is set off: the signs around it, and a colour that only repeats them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Dress {
    pub before: Option<char>,
    pub after: char,
    pub style: Style,
}

impl Dress {
    pub const PLAIN: Self = Self::suffix(' ', Style::new());

    pub const fn suffix(after: char, style: Style) -> Self {
        Self { before: None, after, style }
    }

    pub const fn around(before: char, after: char, style: Style) -> Self {
        Self { before: Some(before), after, style }
    }

    /// Appends `value` in this dress, right-aligned in `width` cells. A plain 0 is a dot, so that the rest stands out.
    pub fn put(self, value: u64, width: usize, out: &mut String) {
        if value == 0 && self == Self::PLAIN {
            let _ = write!(out, "{DIM}{:>1$}{DIM:#} ", '.', width.saturating_sub(1));
            return;
        }
        let Self { before, after, style } = self;

        let used = digits(value) + 1 + usize::from(before.is_some());
        out.extend(std::iter::repeat_n(' ', width.saturating_sub(used)));
        let _ = write!(out, "{style}");
        out.extend(before);
        let _ = write!(out, "{value}");
        let _ = if after == ' ' { write!(out, "{style:#} ") } else { write!(out, "{after}{style:#}") };
    }
}

/// Lines with their widths on the screen, which colour codes hide.
pub(super) struct Block(Vec<(String, usize)>);

/// A board to draw.
pub(super) struct Picture<'a> {
    pub title: &'a str,
    pub values: &'a Grid<u64>,
    pub dresses: Grid<Dress>,
    pub posts: &'a [Post],
}

impl Picture<'_> {
    fn widest_number(&self, voice: Voice) -> usize {
        let highest = self.values.values().iter().copied().max().unwrap_or(0);
        digits(highest).max(digits(voice.number(self.values.cols()) as u64) - 1)
    }

    fn block(&self, cell_width: usize, voice: Voice) -> Block {
        let (rows, cols) = (self.values.rows(), self.values.cols());
        let margin = digits(voice.number(rows) as u64) + 2;
        let (width, label_width) = (margin + 2 + cols * cell_width, cell_width - 1);
        let mut lines = Vec::with_capacity(rows + 4);
        if !self.title.is_empty() {
            lines.push((format!("  {BOLD}{}{BOLD:#}", self.title), 2 + self.title.width()));
        }
        let numbers: String = (0..cols).map(|col| format!("{:>label_width$} ", voice.number(col))).collect();
        lines.push((format!("{:margin$}  {DIM}{}{DIM:#}", "", numbers.trim_end()), width - 1));
        let rule = format!("{:margin$} {DIM}+{}{DIM:#}", "", "-".repeat(cols * cell_width));
        lines.push((rule.clone(), width));
        for row in 0..rows {
            let mut line = format!("{DIM}{:>margin$} |{DIM:#}", voice.number(row));
            for cell in (0..cols).map(|col| Cell::new(row, col)) {
                self.dresses[cell].put(self.values[cell], cell_width, &mut line);
            }
            lines.push((line, width));
        }
        if !self.posts.is_empty() {
            let label = |col| self.posts.iter().find(|post| post.col == col).map_or(' ', |post| post.label);
            let labels: String = (0..cols).map(|col| format!("{:>label_width$} ", label(col))).collect();
            let labels = labels.trim_end();
            lines.push((rule, width));
            lines.push((format!("{:margin$}  {BOLD}{labels}{BOLD:#}", ""), margin + 2 + labels.len()));
        }
        Block(lines)
    }
}

/// One or two boards: side by side if they fit in `most_width`, else one above the other.
pub(super) fn lay_out(pictures: &[Picture<'_>], most_width: usize, voice: Voice) -> String {
    let cell_width = 2 + pictures.iter().map(|picture| picture.widest_number(voice)).max().unwrap_or(1);
    let blocks: Vec<Block> = pictures.iter().map(|picture| picture.block(cell_width, voice)).collect();
    let width = |block: &Block| block.0.iter().map(|&(_, width)| width).max().unwrap_or(0);
    let mut out = String::new();
    let mut end_line = |line: &str| out.extend([line.trim_end(), "\n"]);
    match &blocks[..] {
        [left, right] if width(left) + GAP + width(right) <= most_width => {
            let column = width(left) + GAP;
            for index in 0..left.0.len().max(right.0.len()) {
                let [(left, used), (right, _)] = [left, right]
                    .map(|block| block.0.get(index).map_or(("", 0), |(line, used)| (line, *used)));
                end_line(&format!("{left}{:1$}{right}", "", column - used));
            }
        }
        _ => blocks.iter().flat_map(|block| &block.0).for_each(|(line, _)| end_line(line)),
    }
    out
}

fn digits(number: u64) -> usize {
    number.checked_ilog10().unwrap_or(0) as usize + 1
}
