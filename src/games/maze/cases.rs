//! The inputs that a maze program is tried on.

use std::ops::RangeInclusive;

use super::GAME;
use crate::base::grid::{Cell, Grid};
use crate::base::rng::Rng;
use crate::base::text::Text;
use crate::model::{Input, Kind};

pub(super) static KINDS: [Kind; 7] = [
    Kind {
        name: "random",
        about: Text::new("any walls and runners, in short games and long ones", "벽, 참가자, 시간이 무작위"),
        size: any_size,
        fill: |rng, side, _| {
            let (longest, walls) = (rng.pick(&[4, 12, 100]), (rng.size(0..=90), 1..=rng.value(1..=9)));
            maze(rng, side, [1..=10, 1..=longest], walls, |_, _| true)
        },
    },
    Kind {
        name: "stacked",
        about: Text::new("runners who share cells", "같은 칸에 있는 참가자가 많음"),
        size: any_size,
        fill: |rng, side, _| {
            let line = rng.below(side);
            maze(rng, side, [2..=10, 1..=8], (50, 1..=4), |_, cell| cell.row == line)
        },
    },
    Kind {
        name: "ties",
        about: Text::new("runners whose squares are equally small", "크기가 같은 정사각형이 여럿 생김"),
        size: any_size,
        fill: |rng, side, _| {
            let (ring, share) = (rng.size(1..=side / 2), rng.pick(&[30, 100]));
            maze(rng, side, [2..=5, 1..=3], (share, 1..=9), |exit, cell| reach(exit, cell) == ring)
        },
    },
    Kind {
        name: "far",
        about: Text::new(
            "a few runners far from the exit, for large squares",
            "참가자가 멀리 있어 큰 정사각형이 회전함",
        ),
        size: |rng| [rng.size(4..=10); 2].into(),
        fill: |rng, side, _| {
            let share = rng.size(10..=100);
            maze(rng, side, [1..=3, 1..=20], (share, 1..=9), |exit, cell| reach(exit, cell) + 2 >= side)
        },
    },
    Kind {
        name: "escapes",
        about: Text::new("few walls, so that everyone soon escapes", "벽이 적어 모두 일찍 탈출함"),
        size: any_size,
        fill: |rng, side, _| maze(rng, side, [1..=4, 2..=15], (20, 1..=2), |_, _| true),
    },
    Kind {
        name: "crumbling",
        about: Text::new(
            "weak walls everywhere, which rotations wear away",
            "가득한 약한 벽이 회전으로 무너짐",
        ),
        size: any_size,
        fill: |rng, side, _| maze(rng, side, [2..=8, 2..=12], (85, 1..=3), |_, _| true),
    },
    Kind {
        name: "largest",
        about: Text::new(
            "ten runners among strong walls, for 100 seconds",
            "튼튼한 벽 사이의 참가자 10명과 100초",
        ),
        size: |_| (10, 10),
        fill: |rng, side, _| maze(rng, side, [10..=10, 100..=100], (100, 8..=9), |_, _| true),
    },
];

fn any_size(rng: &mut Rng) -> (usize, usize) {
    [rng.mostly_small([4..=10])[0]; 2].into()
}

fn reach(exit: Cell, cell: Cell) -> usize {
    exit.row.abs_diff(cell.row).max(exit.col.abs_diff(cell.col))
}

/// The runners stand, where possible, on cells that are `wanted` given the exit. `share` of the others are walls.
fn maze(
    rng: &mut Rng,
    side: usize,
    [count, seconds]: [RangeInclusive<usize>; 2],
    (share, strength): (usize, RangeInclusive<i32>),
    wanted: impl Fn(Cell, Cell) -> bool,
) -> Input {
    let mut walls =
        Grid::from_fn(side, side, |_| i32::from(rng.percent(share)) * rng.value(strength.clone()));
    let exit = Cell::new(rng.below(side), rng.below(side));
    let mut cells: Vec<Cell> = walls.cells().filter(|&cell| cell != exit).collect();
    if cells.iter().any(|&cell| wanted(exit, cell)) {
        cells.retain(|&cell| wanted(exit, cell));
    }
    let runners: Vec<Cell> = (0..rng.size(count)).map(|_| rng.pick(&cells)).collect();
    runners.iter().chain([&exit]).for_each(|&cell| walls[cell] = 0);
    let header = [side, runners.len(), rng.size(seconds)].map(|number| number as i32);
    let lines = |cells: &[Cell]| Grid::from_fn(cells.len(), 2, |at| cells[at.row].one_based()[at.col] as i32);
    Input::new(&header, [walls, lines(&runners), lines(&[exit])])
}

pub(super) fn designed() -> Vec<Input> {
    GAME.spec.listed(include_str!("suite.txt")).collect()
}
