//! Turns as text for a terminal. Signs carry every meaning; colour only repeats them.

mod block;
mod compare;
mod marks;
#[cfg(test)]
mod tests;

use std::fmt::Write;

use anstyle::Style;
pub(crate) use compare::{parting, side_by_side};
use unicode_width::UnicodeWidthStr;

use self::block::Picture;
use crate::base::text::{Lang, Voice, pad};
use crate::board::Board;
use crate::frame::{Frame, Story};
use crate::game::{Game, Play};

const BOLD: Style = Style::new().bold();
const SCREEN_WIDTH: usize = 80;

/// What comes before the first turn: the title, the opening and the legend.
pub(crate) fn opening(game: &dyn Game, board: &Board, story: &dyn Story, voice: Voice) -> String {
    let (title, numbers) = (game.spec().title.get(voice.lang), super::header_numbers(game, board));
    format!("{BOLD}{title}{BOLD:#}  {numbers}\n{}", lines(&story.opening()))
}

pub(crate) fn legend(game: &dyn Game, voice: Voice) -> String {
    marks::legend(game.scenery(), voice.lang)
}

/// The turn that `story` has just played.
pub(crate) fn last_turn(game: &dyn Game, story: &dyn Story, voice: Voice) -> String {
    let (lang, frames, after, posts) = (voice.lang, story.frames(), story.board(), story.posts());
    let (before, aim) = marks::aim(after, &frames);
    let outcome = marks::outcome(game.scenery().piece, &before, after);
    let pictures = [
        Picture { title: lang.pick("Before the attack", "공격 전"), values: &before, dresses: aim, posts },
        Picture {
            title: lang.pick("After the turn", "턴이 끝난 뒤"),
            values: after,
            dresses: outcome,
            posts,
        },
    ];
    let boards = block::lay_out(&pictures, SCREEN_WIDTH, voice);
    format!("{}{boards}\n{}", heading(story.turns_played(), lang), steps(&frames, lang))
}

/// One turn as `explain` prints it, with the legend; or the ending, if the game is over before it.
pub(crate) fn turn(game: &dyn Game, play: Play<'_>, turn: u32, voice: Voice) -> String {
    let mut story = game.story(play, voice);
    if story.play_through(turn.max(1)) {
        format!("{}\n{}", last_turn(game, &*story, voice), legend(game, voice))
    } else {
        lines(&story.ending())
    }
}

/// The board on which the last turn's `shown` steps aim, and their sentences.
pub(super) fn excerpt(
    story: &dyn Story,
    shown: impl Fn(&Frame) -> bool,
    voice: Voice,
) -> (String, Vec<String>) {
    let mut frames = story.frames();
    for frame in frames.iter_mut().filter(|frame| !shown(frame)) {
        frame.marks.clear();
        frame.strokes.clear();
        frame.sentences.clear();
    }
    let (values, dresses) = marks::aim(story.board(), &frames);
    let picture = Picture { title: "", values: &values, dresses, posts: story.posts() };
    (
        block::lay_out(&[picture], SCREEN_WIDTH, voice),
        frames.into_iter().flat_map(|frame| frame.sentences).collect(),
    )
}

pub(crate) fn lines(sentences: &[String]) -> String {
    sentences.iter().flat_map(|sentence| [sentence, "\n"]).collect()
}

fn heading(turn: u32, lang: Lang) -> String {
    let name = tr!(lang, "Turn {turn}", "{turn}턴");
    format!("{BOLD}== {name} {}{BOLD:#}\n", "=".repeat(56 - name.width()))
}

/// Each step's name, with its sentences in a column beside it.
fn steps<'a>(frames: impl IntoIterator<Item = &'a Frame>, lang: Lang) -> String {
    const NAME_WIDTH: usize = 10;
    let mut out = String::new();
    for frame in frames {
        let name = pad(frame.step.get(lang), NAME_WIDTH);
        for (index, sentence) in frame.sentences.iter().enumerate() {
            let _ = match index {
                0 => writeln!(out, "  {BOLD}{name}{BOLD:#}{sentence}"),
                _ => writeln!(out, "  {:NAME_WIDTH$}{sentence}", ""),
            };
            for line in frame.figures.1.iter().filter(|_| index == frame.figures.0) {
                let _ = writeln!(out, "  {:NAME_WIDTH$}  {line}", "");
            }
        }
    }
    out
}
