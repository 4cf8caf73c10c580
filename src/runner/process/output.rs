//! Both output streams of a program, in bounded memory.
//!
//! Text is cut beside an ASCII mark, at a line's end if it can be, since a cut inside a letter would make it
//! look like another encoding.

const STDERR_END: usize = 64 << 10;

#[derive(Default)]
pub(in crate::runner) struct Output {
    limit: usize,
    pub stdout: Vec<u8>,
    pub overflowed: bool,
    stderr: Vec<u8>,
    stderr_is_cut: bool,
    pub stderr_end: Vec<u8>,
}

impl Output {
    pub fn new(limit: usize) -> Self {
        Self { limit, ..Self::default() }
    }

    pub fn take_stdout(&mut self, bytes: &[u8]) {
        if !self.overflowed && !append(&mut self.stdout, bytes, self.limit) {
            self.overflowed = true;
            self.stdout.truncate(whole_letters(&self.stdout).len());
        }
    }

    pub fn take_stderr(&mut self, bytes: &[u8]) {
        self.stderr_is_cut |= !append(&mut self.stderr, bytes, self.limit);
        self.stderr_end.extend_from_slice(bytes);
        if self.stderr_end.len() > 2 * STDERR_END {
            let cut = self.stderr_end.len() - STDERR_END;
            let near = &self.stderr_end[cut..cut + STDERR_END / 2];
            let line_end = memchr::memchr(b'\n', near).or_else(|| near.iter().position(is_mark));
            self.stderr_end.drain(..cut + line_end.map_or(0, |at| at + 1));
        }
    }

    /// Takes back the last so many bytes of each stream.
    pub fn drop_ends(&mut self, of_stdout: usize, of_stderr: usize) {
        self.stdout.truncate(self.stdout.len() - of_stdout);
        self.stderr_end.truncate(self.stderr_end.len() - of_stderr);
        self.stderr.truncate(self.stderr.len().saturating_sub(of_stderr));
    }

    pub fn stderr_start(&self) -> &[u8] {
        if self.stderr_is_cut { whole_letters(&self.stderr) } else { &self.stderr }
    }
}

fn whole_letters(cut: &[u8]) -> &[u8] {
    let end = memchr::memrchr(b'\n', cut).or_else(|| cut.iter().rposition(is_mark));
    end.map_or(cut, |at| &cut[..=at])
}

/// Neither UTF-8 nor CP949 has such a byte inside a letter.
fn is_mark(byte: &u8) -> bool {
    *byte < b'A'
}

/// Whether all of `bytes` fitted.
fn append(kept: &mut Vec<u8>, bytes: &[u8], limit: usize) -> bool {
    let room = limit - kept.len();
    kept.extend_from_slice(&bytes[..bytes.len().min(room)]);
    bytes.len() <= room
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_on_standard_error_keeps_its_start_and_its_end_in_whole_lines() {
        let mut output = Output::new(10);
        (0..100_000).for_each(|_| output.take_stderr("포탑\n".as_bytes()));
        output.take_stderr(b"end");
        assert_eq!(output.stderr_start(), "포탑\n".as_bytes());
        let end = String::from_utf8(output.stderr_end).unwrap();
        assert!(end.starts_with("포탑\n") && end.ends_with("end") && end.len() <= 2 * STDERR_END);
        assert!(!output.overflowed);
    }

    #[test]
    fn one_long_line_is_cut_between_letters() {
        let mut output = Output::new(9);
        output.take_stdout("포탑 포탑".as_bytes());
        output.take_stderr("포탑 ".repeat(50_000).as_bytes());
        assert_eq!([&output.stdout[..], output.stderr_start()], ["포탑 ".as_bytes(); 2]);
        assert!(str::from_utf8(&output.stderr_end).is_ok());
    }

    #[test]
    fn standard_output_may_reach_the_limit_but_not_pass_it() {
        let mut output = Output::new(3);
        output.take_stdout(b"123");
        assert!(!output.overflowed);
        output.take_stdout(b"4");
        assert!(output.overflowed && output.stdout == b"123");
    }
}
