//! The reader's fast path, for text that is exactly what a judge would give.

use super::limits::Field;
use crate::board::Board;
use crate::game::Spec;

/// Reads one whole board from the start of `bytes` into `board`, and returns how many bytes it took:
/// N + 1 lines, each with its LF or CRLF. `None` leaves the text to the forgiving reader, and `board` in any state.
pub(crate) fn read_board(bytes: &[u8], spec: &Spec, board: &mut Board) -> Option<usize> {
    let mut header = [0; 3];
    let mut rest = after_line(bytes, &mut header, u32::MAX)?;
    let [rows, cols, _] = header.map(|number| number as usize);
    if Field::outside(header.map(u64::from), &spec.accepted).is_some() || rest.len() < 2 * rows * cols {
        return None;
    }
    board.grid.reshape(rows, cols);
    board.param = header[2];
    for row in board.grid.values_mut().chunks_exact_mut(cols) {
        rest = after_line(rest, row, spec.accepted.max_value)?;
    }
    Some(bytes.len() - rest.len())
}

/// Fills `row` from numbers with one space between them, and returns the bytes after the last.
#[inline]
pub(super) fn after_row<'a>(bytes: &'a [u8], row: &mut [u32], max_value: u32) -> Option<&'a [u8]> {
    let (last, others) = row.split_last_mut()?;
    let mut rest = bytes;
    if max_value == 1 {
        let (pairs, [digit @ (b'0' | b'1'), rest @ ..]) = bytes.split_at_checked(2 * others.len())? else {
            return None;
        };
        *last = u32::from(digit - b'0');
        return read_bits(pairs.as_chunks().0, others).then_some(rest);
    }
    for value in others {
        rest = after_number(rest, value, max_value)?.strip_prefix(b" ")?;
    }
    after_number(rest, last, max_value)
}

#[inline]
fn after_line<'a>(bytes: &'a [u8], row: &mut [u32], max_value: u32) -> Option<&'a [u8]> {
    match after_row(bytes, row, max_value)? {
        // Many programs print a space after every number.
        [b'\n', rest @ ..]
        | [b'\r', b'\n', rest @ ..]
        | [b' ', b'\n', rest @ ..]
        | [b' ', b'\r', b'\n', rest @ ..] => Some(rest),
        _ => None,
    }
}

/// Whether each of `pairs` is a 0 or a 1 and then a space.
#[inline]
fn read_bits(pairs: &[[u8; 2]], bits: &mut [u32]) -> bool {
    /// The compiler makes a few vector instructions of this many cells.
    const BLOCK: usize = 8;
    let mut strays = 0;
    let mut read = |pairs: &[[u8; 2]], bits: &mut [u32]| {
        for (&pair, bit) in pairs.iter().zip(bits) {
            let value = u16::from_le_bytes(pair) ^ u16::from_le_bytes(*b"0 ");
            strays |= value;
            *bit = value.into();
        }
    };
    let blocks = pairs.as_chunks::<BLOCK>().0.iter().zip(bits.as_chunks_mut::<BLOCK>().0);
    blocks.for_each(|(pairs, bits)| read(&{ *pairs }, bits));
    // The last block overlaps the one before it, which is quicker than a loop over what is left.
    match (pairs.last_chunk::<BLOCK>(), bits.last_chunk_mut::<BLOCK>()) {
        (Some(pairs), Some(bits)) => read(&{ *pairs }, bits),
        _ => read(pairs, bits),
    }
    strays <= 1
}

#[inline]
fn after_number<'a>(bytes: &'a [u8], value: &mut u32, max_value: u32) -> Option<&'a [u8]> {
    const MOST_DIGITS: usize = 10;
    let (number, digits) = bytes.first_chunk().and_then(short_number).unwrap_or_else(|| {
        let digits = bytes.iter().take(MOST_DIGITS).take_while(|byte| byte.is_ascii_digit());
        digits.fold((0, 0), |(number, count), digit| (number * 10 + u64::from(digit - b'0'), count + 1))
    });
    *value = number as u32;
    (digits > 0 && number <= max_value.into()).then(|| &bytes[digits..])
}

/// A number of 1 to 7 digits, and its length. No branch depends on the length, as none could predict it.
#[inline]
fn short_number(bytes: &[u8; 8]) -> Option<(u64, usize)> {
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    let values = u64::from_le_bytes(*bytes) ^ (EACH_BYTE * u64::from(b'0'));
    let above_nine = (values | values.wrapping_add(EACH_BYTE * (0x80 - 10))) & (EACH_BYTE * 0x80);
    let digits = above_nine.trailing_zeros() as usize / 8;
    (1..8).contains(&digits).then(|| {
        // Each multiplication joins neighbours: digits into pairs, pairs into fours, fours into the number.
        let ones = values << (64 - 8 * digits);
        let pairs = (ones.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
        let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
        (fours.wrapping_mul(10_000 << 32 | 1) >> 32, digits)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::grid::Grid;
    use crate::base::rng::Rng;
    use crate::games::{castle, turret};

    fn read(text: &[u8], spec: &Spec) -> Option<(Board, usize)> {
        let mut board = Board::default();
        read_board(text, spec, &mut board).map(|taken| (board, taken))
    }

    fn boards() -> impl Iterator<Item = (Board, &'static Spec)> {
        let mut rng = Rng::new(1, 0);
        (0..120).map(move |round| {
            let spec = [&castle::SPEC, &turret::SPEC][round % 2];
            let value = |_| {
                rng.value(0..=spec.accepted.max_value) / 10_u32.pow(rng.value(0..=9) * (round as u32 % 2))
            };
            (Board::new(Grid::from_fn(3, 3 + round / 4, value), 7), spec)
        })
    }

    #[test]
    fn a_judges_text_is_read_up_to_the_next_board_with_any_usual_line_ending() {
        for (board, spec) in boards() {
            for ending in ["\n", "\r\n", " \n", " \r\n"] {
                let text = board.to_string().replace('\n', ending);
                assert_eq!(read(text.as_bytes(), spec), Some((board.clone(), text.len())));
                assert_eq!(read(text.repeat(2).as_bytes(), spec), Some((board.clone(), text.len())));
            }
        }
    }

    #[test]
    fn a_board_that_is_cut_short_or_holds_a_stray_byte_is_left_to_the_forgiving_reader() {
        for (board, spec) in boards() {
            let text = board.to_string().into_bytes();
            for place in 0..text.len() {
                assert_eq!(read(&text[..place], spec), None);
                for stray in [0, b'!', b'/', b':', b'-', 0xb1, 0xff] {
                    let mut spoilt = text.clone();
                    spoilt[place] = stray;
                    assert_eq!(read(&spoilt, spec), None);
                }
            }
        }
    }

    #[test]
    fn nothing_outside_the_accepted_limits_is_read() {
        for text in ["1 3 1\n0 2 0\n", "1 3 1\n0 0 2\n", "1 3 1\n0 0 01\n", "1 3 0\n0 0 0\n", "1 2 1\n0 0\n"]
        {
            assert_eq!(read(text.as_bytes(), &castle::SPEC), None, "{text}");
        }
        for power in ["1000000001", "4294967297", "10000000000"] {
            let text = format!("3 3 1\n1 1 1\n1 {power} 1\n1 1 1\n");
            assert_eq!(read(text.as_bytes(), &turret::SPEC), None, "{power}");
        }
    }
}
