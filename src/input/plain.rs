//! The reader's fast path, for text that is exactly what a judge would give.

use crate::model::{Field, Input, Limits, Part, Spec};

/// Reads one whole input from the start of `bytes`, each line with its LF or CRLF, and returns how many bytes it
/// took. `None` leaves the text to the forgiving reader, and the numbers of `input` in any state.
pub(super) fn read_input(bytes: &[u8], spec: &Spec, input: &mut Input) -> Option<usize> {
    let (header, tables) = input.tables.split_first_mut()?;
    header.reshape(1, spec.header().len());
    let mut rest = after_line(bytes, header.values_mut(), i32::MAX)?;
    let header = header.values();
    allows(&spec.parts[0], header, header).then_some(())?;
    for (part, table) in spec.parts[1..].iter().zip(tables) {
        let ((rows, cols), highest) = (spec.shape(part, header), highest_unchecked(part));
        if rest.len() < 2 * rows * cols {
            return None;
        }
        table.reshape(rows, cols);
        for row in table.values_mut().chunks_exact_mut(cols) {
            rest = match after_line(rest, row, highest.unwrap_or(i32::MAX)) {
                Some(rest) => rest,
                None => after_marked_line(rest, row, part)?,
            };
            (highest.is_some() || allows(part, row, header)).then_some(())?;
        }
    }
    spec.broken(input, Limits::Accepted).next().is_none().then_some(bytes.len() - rest.len())
}

/// Fills `row` from a line of only digits and spaces. `false` leaves the line to the forgiving reader.
pub(super) fn read_line(line: &[u8], row: &mut [i32], part: &Part) -> bool {
    let Some(highest) = highest_unchecked(part) else {
        return false;
    };
    after_row(line, row, highest).is_some_and(|rest| matches!(rest, [] | [b' ']))
        || read_spaced(line, row, highest)
}

/// For a part in which any number up to that one will do.
fn highest_unchecked(part: &Part) -> Option<i32> {
    part.cell().filter(|cell| cell.is_simple()).map(Field::highest)
}

/// For a row that starts with a negative marker.
#[cold]
fn after_marked_line<'a>(bytes: &'a [u8], row: &mut [i32], part: &Part) -> Option<&'a [u8]> {
    part.cell()?.marker.filter(|&marker| marker < 0)?;
    let rest = after_line(bytes.strip_prefix(b"-")?, row, i32::MAX)?;
    row[0] = -row[0];
    (row[0] < 0).then_some(rest)
}

fn allows(part: &Part, row: &[i32], header: &[i32]) -> bool {
    row.iter().enumerate().all(|(col, &value)| part.field(col).allows(value, Limits::Accepted, header))
}

/// For columns that are lined up with more spaces.
fn read_spaced(line: &[u8], row: &mut [i32], max_value: i32) -> bool {
    let most_digits = max_value.ilog10() + 1;
    let mut cells = row.iter_mut();
    let (mut value, mut digits) = (0_i64, 0);
    let mut store =
        |value| value <= i64::from(max_value) && cells.next().map(|cell| *cell = value as i32).is_some();
    for &byte in line {
        if byte.is_ascii_digit() && digits < most_digits {
            (value, digits) = (value * 10 + i64::from(byte - b'0'), digits + 1);
        } else if byte == b' ' && (digits == 0 || store(value)) {
            (value, digits) = (0, 0);
        } else {
            return false;
        }
    }
    (digits == 0 || store(value)) && cells.next().is_none()
}

/// Fills `row` from numbers with one space between them, and returns the bytes after the last.
#[inline]
fn after_row<'a>(bytes: &'a [u8], row: &mut [i32], max_value: i32) -> Option<&'a [u8]> {
    let (last, others) = row.split_last_mut()?;
    let mut rest = bytes;
    if max_value <= 9 {
        let (pairs, [digit @ b'0'..=b'9', rest @ ..]) = bytes.split_at_checked(2 * others.len())? else {
            return None;
        };
        *last = i32::from(digit - b'0');
        return (*last <= max_value && read_digits(pairs.as_chunks().0, others, max_value as u16))
            .then_some(rest);
    }
    for value in others {
        rest = after_number(rest, value, max_value)?.strip_prefix(b" ")?;
    }
    after_number(rest, last, max_value)
}

#[inline]
fn after_line<'a>(bytes: &'a [u8], row: &mut [i32], max_value: i32) -> Option<&'a [u8]> {
    match after_row(bytes, row, max_value)? {
        // Many programs print a space after every number.
        [b'\n', rest @ ..]
        | [b'\r', b'\n', rest @ ..]
        | [b' ', b'\n', rest @ ..]
        | [b' ', b'\r', b'\n', rest @ ..] => Some(rest),
        _ => None,
    }
}

/// Whether each of `pairs` is a digit up to `highest` and then a space.
#[inline]
fn read_digits(pairs: &[[u8; 2]], digits: &mut [i32], highest: u16) -> bool {
    /// The compiler makes a few vector instructions of this many cells.
    const BLOCK: usize = 8;
    let mut strays = 0;
    let mut read = |pairs: &[[u8; 2]], digits: &mut [i32]| {
        for (&pair, digit) in pairs.iter().zip(digits) {
            let value = u16::from_le_bytes(pair) ^ u16::from_le_bytes(*b"0 ");
            strays |= value.saturating_sub(highest);
            *digit = value.into();
        }
    };
    let blocks = pairs.as_chunks::<BLOCK>().0.iter().zip(digits.as_chunks_mut::<BLOCK>().0);
    blocks.for_each(|(pairs, digits)| read(&{ *pairs }, digits));
    // The last block overlaps the one before it, which is quicker than a loop over what is left.
    match (pairs.last_chunk::<BLOCK>(), digits.last_chunk_mut::<BLOCK>()) {
        (Some(pairs), Some(digits)) => read(&{ *pairs }, digits),
        _ => read(pairs, digits),
    }
    strays == 0
}

#[inline]
fn after_number<'a>(bytes: &'a [u8], value: &mut i32, max_value: i32) -> Option<&'a [u8]> {
    const MOST_DIGITS: usize = 10;
    let (number, digits) = bytes.first_chunk().and_then(short_number).unwrap_or_else(|| {
        let digits = bytes.iter().take(MOST_DIGITS).take_while(|byte| byte.is_ascii_digit());
        digits.fold((0, 0), |(number, count), digit| (number * 10 + u64::from(digit - b'0'), count + 1))
    });
    *value = number as i32;
    (digits > 0 && number <= max_value as u64).then(|| &bytes[digits..])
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
    use crate::games::{self, castle, turret};

    fn read(text: &[u8], spec: &Spec) -> Option<(Input, usize)> {
        let mut input = Input { tables: vec![Grid::default(); spec.parts.len()] };
        read_input(text, spec, &mut input).map(|taken| (input, taken))
    }

    /// Rows of every length and numbers of every width, and some inputs of each game.
    fn inputs() -> Vec<(Input, &'static Spec)> {
        let mut rng = Rng::new(1, 0);
        let widths = (0..120).map(|round| {
            let (spec, cols) = ([&castle::GAME.spec, &turret::GAME.spec][round % 2], 3 + round / 4);
            let highest = spec.parts[1].field(0).highest();
            let value = |_| rng.value(0..=highest) / 10_i32.pow((rng.below(10) * (round % 2)) as u32);
            (Input::new(&[3, cols as i32, 7], [Grid::from_fn(3, cols, value)]), spec)
        });
        let suites = games::ALL
            .iter()
            .flat_map(|game| game.suite().into_iter().take(5).map(|input| (input, &game.spec)));
        widths.chain(suites).collect()
    }

    #[test]
    fn a_judges_text_is_read_up_to_the_next_input_with_any_usual_line_ending() {
        for (input, spec) in inputs() {
            for ending in ["\n", "\r\n", " \n", " \r\n"] {
                let text = input.to_string().replace('\n', ending);
                assert_eq!(read(text.as_bytes(), spec), Some((input.clone(), text.len())));
                assert_eq!(read(text.repeat(2).as_bytes(), spec), Some((input.clone(), text.len())));
            }
        }
    }

    #[test]
    fn an_input_that_is_cut_short_or_holds_a_stray_byte_is_left_to_the_forgiving_reader() {
        for (input, spec) in inputs() {
            let text = input.to_string().into_bytes();
            for place in 0..text.len() {
                assert_eq!(read(&text[..place], spec), None);
                for stray in [0, b'!', b'/', b':', b'-', 0xb1, 0xff] {
                    if stray == text[place] {
                        continue;
                    }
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
            assert_eq!(read(text.as_bytes(), &castle::GAME.spec), None, "{text}");
        }
        for power in ["1000000001", "4294967297", "10000000000"] {
            let text = format!("3 3 1\n1 1 1\n1 {power} 1\n1 1 1\n");
            assert_eq!(read(text.as_bytes(), &turret::GAME.spec), None, "{power}");
        }
    }
}
