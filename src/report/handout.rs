//! A game's statement as Markdown that also reads well in a terminal.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::text;
use crate::base::text::{Text, Voice};
use crate::board::Board;
use crate::frame::WorkedCase;
use crate::game::{Game, Play};
use crate::input;

const BOLD: Style = Style::new().bold();
const LINE_WIDTH: usize = 78;

pub(crate) fn statement(game: &dyn Game, with_hints: bool, voice: Voice) -> String {
    let (lang, handout) = (voice.lang, game.handout());
    let mut out =
        prose(&format!("# {}\n\n{}", game.spec().title.get(lang), numbered(handout.statement, voice)));
    for (index, input) in handout.examples.iter().enumerate() {
        let (number, answer) = (index + 1, game.simulate(Play::right(&board(game, input))).unwrap_or(0));
        out += &prose(&tr!(lang, "\n## Example {number}\n\nInput:", "\n## 예제 {number}\n\n입력:"));
        out += &quoted(input);
        out += lang.pick("\nOutput:\n", "\n출력:\n");
        out += &quoted(&answer.to_string());
    }
    out += &prose(lang.pick(
        "\n## Worked cases\n\nThe boards are marked so:",
        "\n## 작은 예로 보는 규칙\n\n격자의 표시는 다음과 같습니다.",
    ));
    out += &quoted(text::legend(game, voice).lines().next().unwrap_or_default().trim());
    for case in handout.cases {
        out += &worked(game, case, voice);
    }
    if with_hints {
        out += &prose(&format!("\n## {}\n\n{}", lang.pick("Hints", "힌트"), numbered(handout.hints, voice)));
    }
    out
}

fn board(game: &dyn Game, input: &str) -> Board {
    input::read_one(input.as_bytes(), game.spec()).expect("a handout's own boards are readable")
}

fn worked(game: &dyn Game, case: &WorkedCase, voice: Voice) -> String {
    let (lang, board, turn) = (voice.lang, board(game, case.input), case.turn);
    let mut story = game.story(Play { archers: case.archers, ..Play::right(&board) }, voice);
    let mut out = prose(&format!("\n### {}\n\n", case.title.get(lang)));
    if story.play_through(turn - 1) && turn > 1 {
        out += lang.pick("Input:\n", "입력:\n");
        out += &quoted(case.input);
        out += &tr!(lang, "\nAs turn {turn} begins:\n", "\n{turn}턴을 시작할 때:\n");
    } else {
        let numbers = super::header_numbers(game, &board);
        out += &tr!(lang, "The first turn, with {numbers}:\n", "{numbers}일 때의 첫 턴:\n");
    }
    story.advance();
    let (picture, sentences) = text::excerpt(&*story, |frame| case.steps.contains(&frame.step), voice);
    let sentences: String = sentences.iter().map(|sentence| format!("\n- {sentence}")).collect();
    out + &quoted(&picture) + &prose(&sentences)
}

fn numbered(text: Text, voice: Voice) -> String {
    let [first, last, below] = if voice.origin == 0 { ["0", "N - 1", "N"] } else { ["1", "N", "N + 1"] };
    text.get(voice.lang).replace("{first}", first).replace("{last}", last).replace("{below}", below)
}

/// A block to be shown as it is.
fn quoted(block: &str) -> String {
    format!("\n```\n{}\n```\n", block.trim_end())
}

/// Wraps each paragraph or list item, and makes headings bold.
fn prose(markdown: &str) -> String {
    let wrap =
        |line: &str| if line.starts_with('#') { format!("{BOLD}{line}{BOLD:#}\n") } else { wrapped(line) };
    markdown.lines().map(wrap).collect()
}

fn wrapped(paragraph: &str) -> String {
    // A word that Markdown would take for a list's marker must not begin a line.
    let is_marker = |word: &str| {
        matches!(word, "-" | "+" | ">")
            || word.strip_suffix(['.', ')']).is_some_and(|rest| rest.parse::<u32>().is_ok())
    };
    let indent = paragraph.len() - paragraph.trim_start().len();
    let mut words = paragraph.split_whitespace();
    let first = words.next().unwrap_or_default();
    let hang = indent + if is_marker(first) { first.len() + 1 } else { 0 };
    let (mut out, mut used) = (format!("{:indent$}{first}", ""), indent + first.width());
    for word in words {
        if used + 1 + word.width() > LINE_WIDTH && !is_marker(word) {
            out += &format!("\n{:hang$}{word}", "");
            used = hang + word.width();
        } else {
            out.extend([" ", word]);
            used += 1 + word.width();
        }
    }
    out + "\n"
}
