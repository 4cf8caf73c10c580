//! Two boards, or two games, side by side.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};

use super::BOLD;
use super::block::{self, Dress, Picture};
use crate::base::grid::{Cell, Grid};
use crate::base::text::Voice;
use crate::frame::{Parting, Post};
use crate::game::{Game, Play};
use crate::report::right_game_title;

const DIFFERS: Dress = Dress::suffix('*', AnsiColor::Magenta.on_default().bold());
/// Unlike the plain dress, it writes 0 as a program would print it.
const SAME: Dress = Dress::around(' ', ' ', Style::new());
/// Boards are far easier to compare side by side, so they get more than a narrow screen's width.
const WIDE_SCREEN: usize = 120;

/// Two titled boards with the differing cells marked.
pub(crate) fn side_by_side(left: (&str, &Grid<u64>), right: (&str, &Grid<u64>), voice: Voice) -> String {
    compared([(left.0, left.1, &[]), (right.0, right.1, &[])], voice)
}

fn compared(sides: [(&str, &Grid<u64>, &[Post]); 2], voice: Voice) -> String {
    let value =
        |grid: &Grid<u64>, cell: Cell| (cell.row < grid.rows() && cell.col < grid.cols()).then(|| grid[cell]);
    let dress = |cell| if value(sides[0].1, cell) == value(sides[1].1, cell) { SAME } else { DIFFERS };
    let pictures = sides.map(|(title, values, posts)| Picture {
        title,
        values,
        dresses: Grid::from_fn(values.rows(), values.cols(), dress),
        posts,
    });
    let mut out = block::lay_out(&pictures, WIDE_SCREEN, voice);
    if sides[0].1 != sides[1].1 {
        out += voice.lang.pick("  * marks the cells that differ.\n", "  *는 서로 다른 칸입니다.\n");
    }
    out
}

/// The first turn in which the two games part, with the decisions that differ; `None` if they never do.
pub(crate) fn parting(game: &dyn Game, right: Play<'_>, mistaken: Play<'_>, voice: Voice) -> Option<String> {
    let lang = voice.lang;
    let mut stories = [right, mistaken].map(|play| game.story(play, voice));
    let [first, second] = &mut stories;
    let parting = Parting::find([&mut **first, &mut **second], u32::MAX)?;
    let titles = [right_game_title(lang), lang.pick("With the mistake", "실수한 대로")];

    let turn = parting.turn;
    let heading = tr!(
        lang,
        "The two games part in turn {turn}. After it:",
        "두 게임은 {turn}턴에서 갈라집니다. 그 턴이 끝난 뒤:"
    );
    let boards =
        compared([0, 1].map(|side| (titles[side], stories[side].board(), stories[side].posts())), voice);
    let mut out = format!("{heading}\n{boards}");
    for (side, frames) in parting.frames.iter().enumerate() {
        let _ = writeln!(out, "\n  {BOLD}{}{BOLD:#}", titles[side]);
        if frames.is_empty() {
            stories[side].ending().iter().for_each(|sentence| out.extend(["  ", sentence, "\n"]));
        }
        out += &super::steps(parting.differing_steps(side).into_iter().map(|step| &frames[step]), lang);
    }
    Some(out)
}
