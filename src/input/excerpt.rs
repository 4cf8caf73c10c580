//! The piece of a line that a message shows.

use std::ops::Range;

use super::words::is_invisible;
use crate::base::text::{clipped, printable};

/// Safe to print, and short however long the line was.
#[derive(Clone, Debug)]
pub(super) struct Excerpt {
    /// Counted from 1.
    pub line: usize,
    pub text: String,
    /// The place at fault, in bytes of `text`.
    pub mark: Range<usize>,
}

impl Excerpt {
    pub fn new(line: usize, text: &str, mark: Range<usize>) -> Self {
        const AROUND: usize = 32;
        const MARKED: usize = 60;
        let before = &text[..mark.start];
        let before = match before.char_indices().nth_back(AROUND) {
            Some((cut, _)) => format!("…{}", visible(&before[cut..])),
            None => visible(before),
        };
        let marked = visible(&clipped(&text[mark.clone()], MARKED));
        let after = visible(&clipped(&text[mark.end..], AROUND));
        let mark = before.len()..before.len() + marked.len();
        Self { line, text: before + &marked + &after, mark }
    }

    pub fn whole(line: usize, text: &str) -> Self {
        Self::new(line, text, 0..text.len())
    }

    pub fn marked(&self) -> &str {
        &self.text[self.mark.clone()]
    }
}

/// A zero-width space splits a number, so it must show.
fn visible(text: &str) -> String {
    printable(&text.trim_start_matches('\u{feff}').replace(is_invisible, "·"))
}
