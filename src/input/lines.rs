//! Cuts a stream into lines, holding no more of it than the longest line needs.

use std::borrow::Cow;
use std::io::{ErrorKind, Read};
use std::ops::Range;

use encoding_rs::Decoder;

use super::error::Problem;
use crate::base::encoding;

pub(super) const LONGEST_LINE: usize = 64 << 20;
/// Small enough to stay in the cache, and to cost few page faults.
const CHUNK: usize = 64 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrival {
    /// A file or a pipe, which may be read ahead.
    Stored,
    /// A terminal, where reading past the board would wait for a person who has finished.
    Typed,
}

pub(super) struct Lines<R> {
    source: R,
    pub arrival: Arrival,
    /// For a UTF-16 source: its decoder, and room for its bytes.
    utf16: Option<(Decoder, Vec<u8>)>,
    buffer: Vec<u8>,
    unread: Range<usize>,
    current: Range<usize>,
    /// Of the current line, counted from 1.
    number: usize,
    /// The last line ended in CR, so an LF that comes next is part of that ending.
    after_cr: bool,
    ended: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R, arrival: Arrival) -> Self {
        Self {
            source,
            arrival,
            utf16: None,
            buffer: Vec::new(),
            unread: 0..0,
            current: 0..0,
            number: 0,
            after_cr: false,
            ended: false,
        }
    }

    /// Reads enough to tell the encoding. Comes before any other reading.
    pub fn start(&mut self) -> Result<(), Problem> {
        self.buffer = vec![0; CHUNK];
        if self.arrival == Arrival::Typed {
            return Ok(());
        }
        while self.unread.len() < encoding::SAMPLE && !self.ended {
            self.fill()?;
        }
        if let Some(encoding) = encoding::utf16(self.unread()) {
            let first = self.unread().to_vec();
            self.utf16 = Some((encoding.new_decoder_with_bom_removal(), first));
            let length = std::mem::take(&mut self.unread).len();
            self.transcode(length);
        }
        if encoding::is_document(self.unread()) { Err(Problem::NotText) } else { Ok(()) }
    }

    /// Moves to the next line, if there is one.
    pub fn advance(&mut self) -> Result<bool, Problem> {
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

    pub fn text(&self) -> Cow<'_, str> {
        encoding::decode_line(self.bytes())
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
        if self.unread.start > 0 {
            self.buffer.copy_within(self.unread.clone(), 0);
        }
        (self.unread, self.current) = (0..self.unread.len(), 0..0);
        self.make_room(CHUNK / 2);
        let room = match &mut self.utf16 {
            Some((_, raw)) => &mut raw[..],
            None => &mut self.buffer[self.unread.end..],
        };
        let length = loop {
            match self.source.read(room) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                other => break other.map_err(Problem::Io)?,
            }
        };
        self.ended = length == 0;
        if self.utf16.is_some() {
            self.transcode(length);
        } else {
            self.unread.end += length;
        }
        Ok(())
    }

    fn transcode(&mut self, length: usize) {
        // Two bytes become at most three, and the decoder may be holding back half a letter.
        self.make_room(2 * length + 16);
        if let Some((decoder, raw)) = &mut self.utf16 {
            let room = &mut self.buffer[self.unread.end..];
            self.unread.end += decoder.decode_to_utf8(&raw[..length], room, self.ended).2;
            raw.resize(CHUNK, 0);
        }
    }

    fn make_room(&mut self, room: usize) {
        if self.buffer.len() < self.unread.end + room {
            self.buffer.resize(self.unread.end + room.max(CHUNK), 0);
        }
    }
}
