//! Cuts a stream into lines, holding no more of it than the longest line needs.

use std::cell::OnceCell;
use std::io::{ErrorKind, Read};
use std::ops::Range;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::error::Problem;
use crate::base::encoding::decode;

pub(super) const LONGEST_LINE: usize = 64 << 20;
/// Small enough to stay in the cache, and to cost few page faults.
const CHUNK: usize = 64 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrival {
    /// A file or a pipe, which may be read ahead.
    Stored,
    /// A terminal, where reading past the input would wait for a person who has finished.
    Typed,
}

pub(super) struct Lines<R> {
    /// UTF-16 comes out of it as UTF-8, and any other bytes as they are.
    source: DecodeReaderBytes<R, Vec<u8>>,
    pub arrival: Arrival,
    buffer: Vec<u8>,
    /// Whether the buffer still starts where the source does.
    is_from_start: bool,
    unread: Range<usize>,
    current: Range<usize>,
    text: OnceCell<String>,
    /// Of the current line, counted from 1.
    number: usize,
    /// The last line ended in CR, so an LF that comes next is part of that ending.
    after_cr: bool,
    ended: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R, arrival: Arrival) -> Self {
        Self {
            source: DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source),
            arrival,
            buffer: vec![0; CHUNK],
            is_from_start: true,
            unread: 0..0,
            current: 0..0,
            text: OnceCell::new(),
            number: 0,
            after_cr: false,
            ended: false,
        }
    }

    /// Moves to the next line, if there is one.
    pub fn advance(&mut self) -> Result<bool, Problem> {
        self.text.take();
        let mut searched = 0;
        let (length, ending) = loop {
            self.finish_line_ending();
            let unread = self.unread();
            if let Some(found) = memchr::memchr2(b'\n', b'\r', &unread[searched..]) {
                break (searched + found, Some(unread[searched + found]));
            }
            searched = unread.len();
            if self.ended && searched == 0 {
                return Ok(false);
            } else if self.ended || searched > LONGEST_LINE {
                break (searched, None);
            }
            self.fill()?;
        };
        self.current = self.unread.start..self.unread.start + length;
        self.unread.start = self.current.end + usize::from(ending.is_some());
        self.after_cr = ending == Some(b'\r');
        self.number += 1;
        if length > LONGEST_LINE { Err(Problem::LineTooLong) } else { Ok(true) }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.buffer[self.current.clone()]
    }

    pub fn text(&self) -> &str {
        let text = self.text.get_or_init(|| {
            // The line break tells the decoder that the last letter is whole.
            let mut bytes = [self.bytes(), b"\n"].concat();
            // A web page's no-break spaces, between digits, would spell a Chinese letter.
            for at in 1..bytes.len() {
                if bytes[at] == 0xa0 && bytes[at - 1].is_ascii_digit() {
                    bytes[at] = b' ';
                }
            }
            decode(&bytes)
        });
        text.trim_end_matches('\n')
    }

    pub fn number(&self) -> usize {
        self.number
    }

    /// What is buffered of the lines after the current one.
    pub fn window(&mut self) -> &[u8] {
        self.finish_line_ending();
        self.unread()
    }

    /// Reads on if the window is short, and tells whether it did.
    pub fn widen(&mut self) -> Result<bool, Problem> {
        let is_short = self.arrival == Arrival::Stored && !self.ended && self.unread.len() < CHUNK / 2;
        if is_short {
            self.fill()?;
        }
        Ok(is_short)
    }

    /// Passes over whole lines at the start of the window.
    pub fn consume(&mut self, bytes: usize, lines: usize) {
        self.unread.start += bytes;
        self.number += lines;
    }

    /// All of a short source, so that it can be tried in other ways once reading has failed.
    pub fn whole(&mut self) -> Option<&[u8]> {
        while self.is_from_start && self.unread.end < CHUNK / 2 && self.widen().ok()? {}
        (self.is_from_start && self.ended).then(|| &self.buffer[..self.unread.end])
    }

    fn unread(&self) -> &[u8] {
        &self.buffer[self.unread.clone()]
    }

    fn finish_line_ending(&mut self) {
        if self.after_cr && !self.unread.is_empty() {
            self.unread.start += usize::from(self.buffer[self.unread.start] == b'\n');
            self.after_cr = false;
        }
    }

    /// One read of the source. The current line is lost.
    fn fill(&mut self) -> Result<(), Problem> {
        if self.unread.start > 0 && self.unread.end > CHUNK / 2 {
            self.buffer.copy_within(self.unread.clone(), 0);
            (self.unread, self.is_from_start) = (0..self.unread.len(), false);
        }
        self.current = 0..0;
        if self.buffer.len() < self.unread.end + CHUNK / 2 {
            self.buffer.resize(self.unread.end + CHUNK, 0);
        }
        let room = &mut self.buffer[self.unread.end..];
        let length = loop {
            match self.source.read(room) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                other => break other.map_err(Problem::Io)?,
            }
        };
        self.ended = length == 0;
        self.unread.end += without_zeros(&mut room[..length])?;
        Ok(())
    }
}

/// `cmd /u` puts a zero byte beside each character, with no mark to say so. No text has two in a row.
fn without_zeros(bytes: &mut [u8]) -> Result<usize, Problem> {
    if memchr::memchr(0, bytes).is_none() {
        return Ok(bytes.len());
    } else if memchr::memmem::find(bytes, &[0, 0]).is_some() {
        return Err(Problem::NotText);
    }
    let kept: Vec<u8> = bytes.iter().copied().filter(|&byte| byte != 0).collect();
    bytes[..kept.len()].copy_from_slice(&kept);
    Ok(kept.len())
}
