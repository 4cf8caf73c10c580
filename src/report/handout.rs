//! A game's statement as Markdown that also reads well in a terminal.

use super::Block;
use super::picture::{self, Picture};
use super::terminal::{BOLD, Terminal, wrapped};
use crate::base::text::{Text, Voice};
use crate::input::form::header_numbers;
use crate::model::{Game, Plan, Play, Story, WorkedCase};

pub(crate) fn statement(game: &Game, with_hints: bool, terminal: Terminal) -> String {
    let (voice, lang, handout) = (terminal.voice, terminal.voice.lang, &game.handout);
    let mut out =
        prose(&format!("# {}\n\n{}", game.spec.title.get(lang), numbered(handout.statement, voice)));
    for (number, input) in (1..).zip(handout.examples) {
        out += &prose(&tr!(lang, "\n## Example {number}\n\nInput:", "\n## 예제 {number}\n\n입력:"));
        out += &quoted(input);
        out += lang.pick("\nOutput:\n", "\n출력:\n");
        out += &quoted(&game.solve(&game.spec.input(input)).answer.to_string());
    }
    out += &prose(lang.pick(
        "\n## Worked cases\n\nThe boards are marked so:",
        "\n## 작은 예로 보는 규칙\n\n격자의 표시는 다음과 같습니다.",
    ));
    out += &quoted(terminal.block(&Block::Legend(picture::legend(&game.scenery, lang)[..1].to_vec())).trim());
    out.extend(handout.cases.iter().map(|case| worked(game, case, terminal)));
    if with_hints {
        out += &prose(&format!("\n## {}\n\n{}", lang.pick("Hints", "힌트"), numbered(handout.hints, voice)));
    }
    out
}

fn worked(game: &Game, case: &WorkedCase, terminal: Terminal) -> String {
    let (lang, input, turn) = (terminal.voice.lang, &game.spec.input(case.input), case.turn);
    let play = Play { input, mistakes: &[], plan: Plan::of(case.plan.iter().copied()) };
    let mut story = Story::new(game, play, Some(terminal.voice));
    story.advance_to(turn);
    let mut out = prose(&format!("\n### {}\n\n", case.title.get(lang)));
    if turn > 1 {
        out += lang.pick("Input:\n", "입력:\n");
        out += &quoted(&input.to_string());
        out += &tr!(lang, "\nAs turn {turn} begins:\n", "\n{turn}턴을 시작할 때:\n");
    } else {
        let numbers = header_numbers(&game.spec, input);
        out += &tr!(lang, "The first turn, with {numbers}:\n", "{numbers}일 때의 첫 턴:\n");
    }
    let shown = story.steps.iter().filter(|step| case.steps.contains(&step.name));
    let picture = Picture::of("", &story.steps[0].before, &game.scenery).aiming(shown.clone());
    let sentences: String =
        shown.flat_map(|step| &step.told.sentences).map(|sentence| format!("\n- {sentence}")).collect();
    out + &quoted(&terminal.block(&Block::Boards(vec![picture]))) + &prose(&sentences)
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
    let is_marker = |word: &str| {
        matches!(word, "-" | "+" | ">")
            || word.strip_suffix(['.', ')']).is_some_and(|rest| rest.parse::<u32>().is_ok())
    };
    let line = |line: &str| {
        let (indent, first) =
            (line.len() - line.trim_start().len(), line.split_whitespace().next().unwrap_or_default());
        let hang = indent + if is_marker(first) { first.len() + 1 } else { 0 };
        // A word that Markdown would take for a list's marker must not begin a line.
        let joint = |word: &str| if is_marker(word) { '\u{a0}' } else { ' ' };
        let words: String = line.split_whitespace().map(|word| format!("{}{word}", joint(word))).collect();
        match line.starts_with('#') {
            true => format!("{BOLD}{line}{BOLD:#}\n"),
            false => {
                wrapped(words.trim_start(), &line[..indent], &" ".repeat(hang)).replace('\u{a0}', " ") + "\n"
            }
        }
    };
    markdown.lines().map(line).collect()
}
