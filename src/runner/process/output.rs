//! Both output streams of a program, in bounded memory.
//!
//! Text is cut at a line's end, since a cut inside a letter would make it look like another encoding.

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
        self.overflowed |= !append(&mut self.stdout, bytes, self.limit);
    }

    pub fn take_stderr(&mut self, bytes: &[u8]) {
        self.stderr_is_cut |= !append(&mut self.stderr, bytes, self.limit);
        self.stderr_end.extend_from_slice(bytes);
        if self.stderr_end.len() > 2 * STDERR_END {
            let cut = self.stderr_end.len() - STDERR_END;
            let line_end = memchr::memchr(b'\n', &self.stderr_end[cut..cut + STDERR_END / 2]);
            self.stderr_end.drain(..cut + line_end.map_or(0, |at| at + 1));
        }
    }

    pub fn stderr_start(&self) -> &[u8] {
        let last_line_end = memchr::memrchr(b'\n', &self.stderr).filter(|_| self.stderr_is_cut);
        last_line_end.map_or(&self.stderr, |at| &self.stderr[..=at])
    }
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
    fn standard_output_may_reach_the_limit_but_not_pass_it() {
        let mut output = Output::new(3);
        output.take_stdout(b"123");
        assert!(!output.overflowed);
        output.take_stdout(b"4");
        assert!(output.overflowed && output.stdout == b"123");
    }
}
