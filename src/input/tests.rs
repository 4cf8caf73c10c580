//! Properties of the whole reader. Its messages are tested through the program.

use std::io::{self, Read};

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::{Arrival, ReadError, Reader, limits, read_one};
use crate::base::grid::Grid;
use crate::base::text::{Lang, Voice, join};
use crate::check::finder::random_inputs;
use crate::games::{ALL, castle, turret};
use crate::model::{Input, Limits, Spec};

/// Those of every game's generators, and turret inputs outside the judge's limits.
fn inputs() -> impl Strategy<Value = (&'static Spec, Input)> {
    let generated = (0..ALL.len(), any::<u64>(), 0..9_usize)
        .prop_map(|(game, seed, kind)| (&ALL[game].spec, random_inputs(ALL[game], seed).nth(kind).unwrap()));
    let outside = (3..7_usize, 3..7_usize, 1..1500).prop_flat_map(|(rows, cols, turns)| {
        let power = prop_oneof![1 => Just(0), 20 => 0..=5000, 1 => 0..=1_000_000_000];
        prop::collection::vec(power, rows * cols).prop_map(move |powers| {
            (
                &turret::GAME.spec,
                Input::new(&[rows as i32, cols as i32, turns], [Grid::new(rows, cols, powers)]),
            )
        })
    });
    prop_oneof![3 => generated, 1 => outside]
}

/// One way of writing inputs down.
#[derive(Clone, Debug)]
struct Spelling {
    title: &'static str,
    fence: bool,
    separator: &'static str,
    around_row: (&'static str, &'static str),
    packed: bool,
    one_line: bool,
    blank_line: Option<&'static str>,
    line_end: &'static str,
    ends_last_line: bool,
    encoding: &'static str,
}

prop_compose! {
    fn spellings()(
        title in select(vec!["", "", "예제 입력 1 복사", "Sample 1\n\n입력\na\nb\nc", "sep=;"]),
        separator in select(vec![" ", " ", "  ", "\t", "\u{a0}", "\u{3000}", "\u{200b}", " \u{200b}", ",", ", ", ";"]),
        around_row in select(vec![("", ""), ("", ""), ("", " "), ("\t", ""), ("[", "]"), ("{", "},"), ("", ",,")]),
        blank_line in prop::option::of(select(vec!["", " \t", ",,,"])),
        line_end in select(vec!["\n", "\r\n", "\r"]),
        encoding in select(vec!["utf-8", "utf-8", "utf-8 bom", "le", "le bom", "be", "be bom", "cp949"]),
        [fence, packed, one_line, ends_last_line] in any::<[bool; 4]>(),
    ) -> Spelling {
        let one_line = one_line && around_row.1 != ",,";
        Spelling {
            title, fence, separator, around_row, packed, one_line, blank_line, line_end, ends_last_line, encoding,
        }
    }
}

impl Spelling {
    fn lines(&self, input: &Input, spec: &Spec) -> Vec<String> {
        let (before, after) = self.around_row;
        let mut lines = vec![join(input.header(), self.separator)];
        for (part, table) in spec.parts.iter().zip(&input.tables).skip(1) {
            let is_packed = self.packed && part.cell().is_some_and(|cell| cell.highest() < 10);
            let between = if is_packed { "" } else { self.separator };
            lines.extend(table.each_row().map(|row| format!("{before}{}{after}", join(row, between))));
        }
        if self.one_line { vec![join(lines, self.separator)] } else { lines }
    }

    fn file(&self, lines: Vec<String>) -> Vec<u8> {
        let fence = |line| self.fence.then_some(line);
        let body = fence("```text").into_iter().chain(lines.iter().map(String::as_str)).chain(fence("```"));
        let spaced =
            self.title.lines().chain(body).flat_map(|line| self.blank_line.into_iter().chain([line]));
        let bom = if self.encoding.ends_with("bom") { "\u{feff}" } else { "" };
        let last = if self.ends_last_line { self.line_end } else { "" };
        let text = format!("{bom}{}{last}", join(spaced, self.line_end));
        match (&self.encoding[..2], encoding_rs::EUC_KR.encode(&text)) {
            // No editor saves other letters than ASCII as UTF-16 without the mark.
            ("le" | "be", _) if bom.is_empty() && !text.is_ascii() => text.as_bytes().to_vec(),
            ("le", _) => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            ("be", _) => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            ("cp", (bytes, _, false)) => bytes.into_owned(),
            _ => text.as_bytes().to_vec(),
        }
    }
}

/// A pipe that hands over `step` bytes at a time.
struct Trickle<'a> {
    bytes: &'a [u8],
    step: usize,
}

impl Read for Trickle<'_> {
    fn read(&mut self, room: &mut [u8]) -> io::Result<usize> {
        let length = room.len().min(self.step);
        self.bytes.read(&mut room[..length])
    }
}

fn read_batch(source: impl Read, spec: &'static Spec) -> Result<Vec<Input>, ReadError> {
    let mut reader = Reader::new(source, spec, Arrival::Stored);
    reader.begin_batch()?;
    let (mut inputs, mut input) = (Vec::new(), Input::default());
    while reader.next_input(&mut input)? {
        inputs.push(input.clone());
    }
    Ok(inputs)
}

fn survives(bytes: &[u8]) {
    for spec in ALL.map(|game| &game.spec) {
        for read in [read_one(bytes, spec).map(|input| vec![input]), read_batch(bytes, spec)] {
            match read {
                Ok(inputs) => assert!(inputs.iter().all(|input| spec.admits(input, Limits::Accepted))),
                Err(error) => {
                    assert!(
                        !error.to_string().contains(|letter: char| letter.is_control() && letter != '\t')
                    );
                    assert!(
                        error.render("in.txt", None, Voice { lang: Lang::Ko, origin: 1 }).contains("도움말")
                    );
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn an_input_reads_back_in_every_spelling((spec, input) in inputs(), spelling in spellings()) {
        let read = read_one(&spelling.file(spelling.lines(&input, spec)), spec);
        prop_assert_eq!(read.map_err(|error| error.to_string()), Ok(input));
    }

    #[test]
    fn a_batch_reads_back_however_the_pipe_cuts_it(
        (spec, input) in inputs(), spelling in spellings(), count in 0..20_usize, step in 1..200_usize,
    ) {
        let lines = [vec![count.to_string()], vec![spelling.lines(&input, spec); count].concat()].concat();
        let read = read_batch(Trickle { bytes: &spelling.file(lines), step }, spec);
        prop_assert_eq!(read.map_err(|error| error.to_string()), Ok(vec![input; count]));
    }

    #[test]
    fn a_lost_or_doubled_line_is_never_read_as_an_input(
        (spec, input) in inputs(), spelling in spellings(), at: prop::sample::Index, doubled: bool,
    ) {
        let mut lines = Spelling { one_line: false, ..spelling.clone() }.lines(&input, spec);
        let at = 1 + at.index(lines.len() - 1);
        if doubled { lines.insert(at, lines[at].clone()) } else { drop(lines.remove(at)) }
        prop_assert!(read_one(&spelling.file(lines), spec).is_err());
    }

    #[test]
    fn a_letter_in_place_of_a_number_is_found_on_its_line((spec, input) in inputs(), at: prop::sample::Index) {
        let text = input.to_string();
        let digits: Vec<usize> = text.match_indices(char::is_numeric).map(|(at, _)| at).collect();
        let at = *at.get(&digits);
        let error = read_one(format!("{}x{}", &text[..at], &text[at + 1..]).as_bytes(), spec).unwrap_err();
        let line = 1 + text[..at].matches('\n').count();
        // A header of one or two numbers, spoilt, is just a title.
        prop_assert!(error.line() == Some(line) || (line == 1 && spec.header().len() <= 2), "{}", error);
    }

    #[test]
    fn an_answer_pasted_under_an_input_is_read_and_compared(
        (spec, input) in inputs(), label in select(vec!["답 : ", "-> ", "\n예제 출력 1 복사\n", "Output:\n", "// ans ", "#1 "]), is_right: bool,
    ) {
        let answer = crate::games::by_name(spec.id).unwrap().solve(&input).answer;
        let text = format!("/*\n{input}{label}{answer}{}\n*/\n", if is_right { "" } else { "1" });
        let mut reader = Reader::new(text.as_bytes(), spec, Arrival::Stored);
        prop_assert_eq!(reader.only_input().map_err(|error| error.to_string()), Ok(input));
        prop_assert_eq!(reader.pasted_answer.unwrap().agrees_with(&answer), Some(is_right));
    }

    #[test]
    fn the_quick_test_of_the_judges_limits_agrees_with_the_list((spec, input) in inputs()) {
        let breaches = limits::breaches(&input, spec, Voice { lang: Lang::En, origin: 1 });
        prop_assert_eq!(limits::suits_judge(&input, spec), spec.admits(&input, Limits::Judge));
        prop_assert_eq!(breaches.is_empty(), spec.admits(&input, Limits::Judge));
    }

    #[test]
    fn arbitrary_bytes_never_panic(bytes: Vec<u8>) {
        survives(&bytes);
    }

    #[test]
    fn a_damaged_board_never_panics(
        (spec, input) in inputs(), spelling in spellings(),
        damage in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..4),
    ) {
        let mut bytes = spelling.file(spelling.lines(&input, spec));
        for (at, byte) in damage {
            *at.get_mut(&mut bytes) = byte;
        }
        survives(&bytes);
    }
}

#[test]
fn a_batch_longer_than_the_buffer_keeps_its_line_numbers() {
    for line_end in ["\n", "\r\n", "\r"] {
        let text = format!("9001\n{}3 3 1\n0 2 0\n", "3 3 1\n0 1 0\n1 1 1\n0 0 0\n".repeat(9000));
        let text = text.replace('\n', line_end);
        let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.as_bytes(), &wide] {
            assert_eq!(read_batch(bytes, &castle::GAME.spec).unwrap_err().line(), Some(36_003));
        }
    }
}

#[test]
fn endless_input_is_refused() {
    for (byte, cause) in [(b'\n', "over 1 MB"), (b'7', "longer than 64 MB"), (0, "binary")] {
        let error =
            Reader::new(io::repeat(byte), &turret::GAME.spec, Arrival::Stored).only_input().unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_header_with_a_typo_is_not_skipped_even_if_the_first_row_could_be_a_header() {
    let error = read_one(b"4 3 x\n3 3 5\n1 2 3\n4 5 6\n7 8 9\n", &turret::GAME.spec).unwrap_err();
    assert_eq!(error.line(), Some(1));
    let titled = read_one("2023 상반기 1\n3 3 5\n1 2 3\n4 5 6\n7 8 9\n".as_bytes(), &turret::GAME.spec);
    assert_eq!(titled.unwrap(), turret::GAME.spec.input("3 3 5/1 2 3/4 5 6/7 8 9"));
}
