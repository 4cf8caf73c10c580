//! What may stand above an input and between its lines: blank lines, code fences and titles.

use std::io::Read;

use super::Reader;
use crate::base::text::Lang;
use crate::input::error::{Complaint, Problem};
use crate::input::excerpt::Excerpt;
use crate::input::rows::count_numbers;
use crate::input::words::{is_invisible, words};
use crate::model::{Input, Spec};

const MOST_TITLES: usize = 5;
const MOST_IDLE_BYTES: usize = 1 << 20;
/// A batch may have a title on every input; the user hears of the first few.
const MOST_NOTES: usize = 8;

/// A line that was passed over.
pub(crate) struct Skipped {
    excerpt: Excerpt,
    is_fence: bool,
    is_last_told: bool,
}

impl Skipped {
    pub fn line(&self) -> usize {
        self.excerpt.line
    }

    pub fn describe(&self, lang: Lang) -> String {
        let Excerpt { line, text, .. } = &self.excerpt;
        let kind = if self.is_fence {
            lang.pick("a code fence", "코드 블록 표시")
        } else {
            lang.pick("a title", "제목")
        };
        let more =
            if self.is_last_told { lang.pick(" (any more go unlisted)", " (이후는 생략)") } else { "" };
        tr!(
            lang,
            "skipped line {line}, {kind}: {text}{more}",
            "{line}번째 줄({kind})을 건너뛰었습니다: {text}{more}"
        )
    }
}

/// The titles above one header. A header with a typo holds a letter too, so a title that is mostly numbers
/// stays under suspicion until the input below it has been read.
#[derive(Default)]
pub(super) struct Titles {
    count: usize,
    last: Option<Box<Title>>,
}

struct Title {
    excerpt: Excerpt,
    /// What is wrong with it if it was meant as the header.
    as_header: Option<Complaint>,
    /// Its first two words, where they are numbers.
    size: [Option<i64>; 2],
}

impl Titles {
    pub fn are_harmless(&self) -> bool {
        self.last.as_ref().is_none_or(|title| title.as_header.is_none())
    }

    /// What is wrong with a source that ends here.
    pub fn nothing_below(&mut self) -> Complaint {
        match self.last.take() {
            Some(title) => title.as_header.unwrap_or(Problem::OnlyTitles.at(title.excerpt)),
            None => Problem::Empty.into(),
        }
    }

    /// Blames the last title where `read` shows that a row was taken for the header.
    pub fn review(
        &mut self,
        read: Result<(), Complaint>,
        input: &Input,
        spec: &Spec,
    ) -> Result<(), Complaint> {
        let Some(Title { as_header: Some(as_header), size, .. }) = self.last.take().map(|title| *title)
        else {
            return read;
        };
        let (length, below) = (spec.header().len(), &input.tables[1]);
        let row_was_taken = match &read {
            // A row as long as the header can pass for it by chance.
            Ok(()) => {
                below.cols() == length
                    && size[0].is_none_or(|rows| rows == below.rows() as i64 + 1)
                    && size[1].is_none_or(|cols| cols == length as i64)
            }
            Err(complaint) => match complaint.problem {
                Problem::HeaderLength { .. } | Problem::Value { part: 0, .. } => true,
                Problem::RowLength { row: 0, found, .. } | Problem::Swapped { rows: found, .. } => {
                    found == length
                }
                Problem::MissingRows { .. } => below.cols() == length,
                _ => false,
            },
        };
        if row_was_taken { Err(as_header) } else { read }
    }
}

impl<R: Read> Reader<R> {
    /// Moves to the next line that is neither blank nor a fence, if there is one.
    pub(super) fn next_content(&mut self) -> Result<bool, Complaint> {
        while self.advance()? {
            if !self.skip_filler()? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Passes over the current line if it is blank or a code fence.
    pub(super) fn skip_filler(&mut self) -> Result<bool, Complaint> {
        if self.lines.bytes().first().is_some_and(u8::is_ascii_digit) {
            return Ok(false);
        }
        let text = self.lines.text();
        if self.lines.number() == 1 && (text.starts_with("%PDF") || text.starts_with(r"{\rtf")) {
            return Err(Problem::NotText.into());
        } else if is_fence(text) {
            self.note_skipped(true);
        } else if words(text).next().is_some() {
            return Ok(false);
        }
        self.count_idle_line().map(|()| true)
    }

    /// Passes over the current line if it holds a letter.
    pub(super) fn skip_title(&mut self) -> Result<bool, Complaint> {
        let text = self.lines.text();
        // Windows PowerShell pipes Hangul as question marks.
        if !text.contains(|letter: char| letter.is_alphabetic() || matches!(letter, '?' | '\u{fffd}')) {
            return Ok(false);
        }
        let Err(flaw) = count_numbers(words(text)) else { return Ok(false) };
        let numbers = words(text).filter(|word| word.number().is_ok()).count();
        let is_mostly_numbers = numbers >= 2 && 2 * numbers >= words(text).count();
        // Such a line is too long for a title, or its typist is waiting to hear.
        if is_mostly_numbers && (text.len() > MOST_IDLE_BYTES || !self.may_look_ahead()) {
            return Err(self.marked(flaw));
        }
        let title = Title {
            excerpt: Excerpt::whole(self.lines.number(), text),
            as_header: is_mostly_numbers.then(|| self.marked(flaw)),
            size: [0, 1].map(|index| words(text).nth(index).and_then(|word| word.number().ok())),
        };
        if self.titles.count == MOST_TITLES {
            return Err(title.as_header.unwrap_or(Problem::TooManyTitles.at(title.excerpt)));
        }
        self.titles = Titles { count: self.titles.count + 1, last: Some(Box::new(title)) };
        self.count_idle_line()?;
        self.note_skipped(false);
        Ok(true)
    }

    fn count_idle_line(&mut self) -> Result<(), Complaint> {
        self.idle_bytes += self.lines.bytes().len() + 1;
        if self.idle_bytes > MOST_IDLE_BYTES { Err(self.whole_line(Problem::TooMuchText)) } else { Ok(()) }
    }

    fn note_skipped(&mut self, is_fence: bool) {
        self.skipped_in_all += 1;
        if self.skipped_in_all <= MOST_NOTES {
            let excerpt = Excerpt::whole(self.lines.number(), self.lines.text());
            self.skipped.push(Skipped { excerpt, is_fence, is_last_told: self.skipped_in_all == MOST_NOTES });
        }
    }
}

/// Three backticks or tildes, and perhaps the name of a language.
fn is_fence(line: &str) -> bool {
    let line = line.trim_start_matches(|letter: char| letter.is_whitespace() || is_invisible(letter));
    (line.starts_with("```") || line.starts_with("~~~"))
        && words(line.trim_start_matches('~')).all(|word| word.number().is_err())
}
