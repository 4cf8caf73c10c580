//! The inputs that a ruins program is tried on.

use std::ops::RangeInclusive;

use super::GAME;
use super::sim::Dig;
use super::site::{SIDE, Site};
use crate::base::grid::Grid;
use crate::base::rng::Rng;
use crate::base::text::Text;
use crate::model::{Input, Kind};

const LONGEST_WALL: usize = 300;

/// After its words, each has what [`drawn`] takes.
macro_rules! kinds {
    ($($name:literal $en:literal $ko:literal $($argument:expr),*;)*) => {
        [$(Kind { name: $name, about: Text::new($en, $ko), size: |_| (SIDE, SIDE), fill: |rng, _, _| drawn(rng, $($argument),*) }),*]
    };
}

pub(super) static KINDS: [Kind; 7] = kinds! {
    "random" "any pieces, for a few turns" "조각이 무작위이고 턴이 적음" 1..=4, [7, 7], 30, |_| true;
    "crowded" "few kinds of piece, so large relics" "조각의 종류가 적어 유물이 큼" 1..=2, [3, 7], 40, |_| true;
    "chains" "refills that make relics again" "채운 조각이 다시 유물이 됨" 1..=3, [5, 4], 100, |_| true;
    "dead-end" "a turn that finds no relic" "유물을 얻지 못해 일찍 끝남" 3..=6, [7, 7], 40, |turns_left| turns_left >= 2;
    "exact" "a wall with no piece to spare" "벽면의 조각을 남김없이 씀" 1..=5, [5, 5], 0, |_| true;
    "long" "many turns" "턴이 많음" 5..=10, [6, 6], 50, |_| true;
    "largest" "ten turns and the longest wall" "10턴을 진행하고 벽면이 가장 긺" 10..=10, [5, 5], LONGEST_WALL, |turns_left| turns_left == 0;
};

/// With so many `kinds` of piece on the board and on the wall, whose `spare` pieces let a mistaken game go on too.
fn drawn(
    rng: &mut Rng,
    turns: RangeInclusive<i32>,
    kinds: [usize; 2],
    spare: usize,
    may_leave: fn(i32) -> bool,
) -> Input {
    let (turns, mut pieces) = (rng.value(turns), [1, 2, 3, 4, 5, 6, 7]);
    rng.shuffle(&mut pieces);
    let [on_board, on_wall] = kinds.map(|count| &pieces[..count]);
    loop {
        let mut board = Grid::from_fn(SIDE, SIDE, |_| rng.pick(on_board));
        while Site::of(&board).relics().count() > 0 {
            Site::of(&board).relics().each().for_each(|cell| board[cell] = rng.pick(on_board));
        }
        let wall = [(); LONGEST_WALL].map(|()| rng.pick(on_wall));
        let input =
            |length| Input::new(&[turns, length as i32], [board.clone(), Grid::line(&wall[..length])]);
        let dig = Dig::played(&input(LONGEST_WALL), usize::MAX);
        if !dig.scores.is_empty() && !dig.has_run_out() && may_leave(turns - dig.scores.len() as i32) {
            return input((dig.used + spare).clamp(10, LONGEST_WALL));
        }
    }
}

pub(super) fn designed() -> Vec<Input> {
    GAME.spec.listed(include_str!("suite.txt")).collect()
}
