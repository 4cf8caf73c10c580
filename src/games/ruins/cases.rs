//! The inputs that a ruins program is tried on.

use super::sim::Dig;
use super::site::{SIDE, Site};
use super::{GAME, LONGEST_WALL, MOST_TURNS};
use crate::base::grid::Grid;
use crate::base::rng::Rng;
use crate::base::text::Text;
use crate::model::{Input, Kind};

const fn kind(name: &'static str, about: Text, fill: fn(&mut Rng, usize, usize) -> Input) -> Kind {
    Kind { name, about, size: |_| (SIDE, SIDE), fill }
}

pub(super) static KINDS: [Kind; 6] = [
    kind(
        "random",
        Text::new("any pieces, for a few turns", "조각이 무작위이고 턴이 적음"),
        |rng, _, _| {
            let turns = rng.value(1..=4);
            spare(drawn(rng, turns, [7, 7], |_| true), 30)
        },
    ),
    kind(
        "crowded",
        Text::new("few kinds of piece, so large relics", "조각의 종류가 적어 유물이 큼"),
        |rng, _, _| {
            let (turns, kinds) = (rng.value(1..=2), rng.size(3..=4));
            spare(drawn(rng, turns, [kinds, 7], |_| true), 40)
        },
    ),
    kind(
        "chains",
        Text::new("refills that make relics again", "채운 조각이 다시 유물이 됨"),
        |rng, _, _| {
            let (turns, kinds) = (rng.value(1..=3), rng.size(3..=5));
            spare(drawn(rng, turns, [5, kinds], |_| true), 100)
        },
    ),
    kind(
        "dead-end",
        Text::new("no relic can be made before turn K", "K턴이 되기 전에 유물을 얻지 못해 끝남"),
        |rng, _, _| {
            let turns = rng.value(3..=6);
            spare(drawn(rng, turns, [7, 7], |dig| dig.scores.len() + 2 <= turns as usize), 40)
        },
    ),
    kind(
        "exact",
        Text::new("a wall with no piece to spare", "벽면의 조각을 남김없이 씀"),
        |rng, _, _| {
            let (turns, kinds) = (rng.value(1..=5), rng.size(4..=7));
            spare(drawn(rng, turns, [kinds, kinds], |_| true), 0)
        },
    ),
    kind(
        "largest",
        Text::new("ten full turns and the longest wall", "10턴을 모두 진행하고 벽면이 가장 긺"),
        |rng, _, _| {
            let kinds = rng.size(4..=7);
            drawn(rng, MOST_TURNS, [kinds, kinds], |dig| dig.scores.len() == MOST_TURNS as usize)
        },
    ),
];

/// With the longest wall, and so many `kinds` of piece on the board and on the wall. It keeps every guarantee.
fn drawn(rng: &mut Rng, turns: i32, kinds: [usize; 2], is_wanted: impl Fn(&Dig) -> bool) -> Input {
    let mut pieces = [1, 2, 3, 4, 5, 6, 7];
    rng.shuffle(&mut pieces);
    let [on_board, on_wall] = kinds.map(|count| &pieces[..count]);
    loop {
        let mut board = Grid::from_fn(SIDE, SIDE, |_| rng.pick(on_board));
        while Site::of(&board).relics().count() > 0 {
            Site::of(&board).relics().each().for_each(|cell| board[cell] = rng.pick(on_board));
        }
        let wall = Grid::from_fn(1, LONGEST_WALL as usize, |_| rng.pick(on_wall));
        let input = Input::new(&[turns, LONGEST_WALL], [board, wall]);
        let dig = Dig::played(&input);
        if !dig.scores.is_empty() && !dig.has_run_out() && is_wanted(&dig) {
            return input;
        }
    }
}

/// Cuts the wall to what the game uses and `more`, which lets a mistaken game go on too.
fn spare(mut input: Input, more: usize) -> Input {
    let length = (Dig::played(&input).used + more).clamp(10, LONGEST_WALL as usize);
    input.tables[2].reshape(1, length);
    input.tables[0].values_mut()[1] = length as i32;
    input
}

pub(super) fn designed() -> Vec<Input> {
    GAME.spec.listed(include_str!("suite.txt")).collect()
}
