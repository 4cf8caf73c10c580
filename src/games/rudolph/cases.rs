//! The inputs that a Rudolph program is tried on.

use std::ops::RangeInclusive;

use super::GAME;
use crate::base::grid::{Cell, Grid};
use crate::base::rng::Rng;
use crate::base::text::Text;
use crate::model::{Input, Kind};

pub(super) static KINDS: [Kind; 7] = [
    Kind {
        name: "random",
        about: Text::new(
            "any Santas and powers, in short games and long ones",
            "산타의 수, 힘, 턴 수가 무작위",
        ),
        size: |rng| side(rng, 3..=50),
        fill: |rng, side, _| {
            let (count, longest) = (rng.size(1..=30).min(rng.size(1..=30)), rng.pick(&[5, 30, 200]));
            game(rng, side, count, [longest, side, side], |_, _| true)
        },
    },
    Kind {
        name: "crowded",
        about: Text::new("Santas that block and shove one another", "산타가 빽빽해서 서로 막고 밀어냄"),
        size: |rng| side(rng, 3..=8),
        fill: |rng, side, _| {
            let count = rng.size(side..=side * side);
            game(rng, side, count, [6, 2, 2], |_, _| true)
        },
    },
    Kind {
        name: "gentle",
        about: Text::new(
            "weak collisions, so that stunned Santas are hit again",
            "힘이 약해 기절한 산타가 또 부딪힘",
        ),
        size: |rng| side(rng, 5..=12),
        fill: |rng, side, _| {
            let count = rng.size(1..=6);
            game(rng, side, count, [20, 2, 2], |_, _| true)
        },
    },
    Kind {
        name: "ties",
        about: Text::new("Santas equally far from Rudolph", "루돌프와 거리가 같은 산타가 많음"),
        size: |rng| side(rng, 4..=12),
        fill: |rng, side, _| {
            let (count, ring) = (rng.size(2..=6), rng.size(1..=3));
            game(rng, side, count, [5, 3, 3], |rudolph, cell| {
                rudolph.row.abs_diff(cell.row).max(rudolph.col.abs_diff(cell.col)) == ring
            })
        },
    },
    Kind {
        name: "lines",
        about: Text::new(
            "Santas in line with Rudolph, for long chains",
            "산타가 한 줄로 늘어서 연달아 밀려남",
        ),
        size: |rng| side(rng, 4..=12),
        fill: |rng, side, _| {
            let (count, line) = (rng.size(3..=2 * side), rng.below(3));
            game(rng, side, count, [5, 3, 3], |rudolph, cell| {
                let (rows, cols) = rudolph.delta_to(cell);
                [rows == 0, cols == 0, rows.abs() == cols.abs()][line]
            })
        },
    },
    Kind {
        name: "far",
        about: Text::new("a few Santas, far from Rudolph", "산타 몇 명이 루돌프에게서 멀리 있음"),
        size: |rng| [rng.pick(&[4, 6, 10, 30, 40, 50]); 2].into(),
        fill: |rng, side, _| {
            let count = rng.size(1..=3);
            game(rng, side, count, [2 * side, side, side], |rudolph, cell| rudolph.steps_to(cell) > side)
        },
    },
    Kind {
        name: "limits",
        about: Text::new(
            "everyone in one corner of the largest board",
            "가장 큰 게임판의 한 구석에 모두 모여 있음",
        ),
        size: |_| (50, 50),
        fill: |rng, side, _| {
            let width = rng.size(3..=7).min(side);
            let [top, left] = [(); 2].map(|()| rng.pick(&[0, side - width, side - width]));
            let corner = Grid::filled(width, width, ()).cells();
            let mut cells: Vec<Cell> =
                corner.map(|cell| Cell::new(top + cell.row, left + cell.col)).collect();
            rng.shuffle(&mut cells);
            let count = rng.size(1..=cells.len() / 2);
            let header = [side, rng.size(1..=12), rng.size(1..=width), rng.size(1..=width)];
            placed(header, cells[0], (1..=count).zip(cells.split_off(1)))
        },
    },
];

fn side(rng: &mut Rng, sides: RangeInclusive<usize>) -> (usize, usize) {
    [rng.mostly_small([sides])[0]; 2].into()
}

/// Up to `count` Santas, where possible on cells that are `wanted` given Rudolph's. M, C and D are at most `most`.
fn game(
    rng: &mut Rng,
    side: usize,
    count: usize,
    most: [usize; 3],
    wanted: impl Fn(Cell, Cell) -> bool,
) -> Input {
    let mut cells: Vec<Cell> = Grid::filled(side, side, ()).cells().collect();
    rng.shuffle(&mut cells);
    let rudolph = cells.swap_remove(0);
    let anywhere = cells[0];
    cells.retain(|&cell| wanted(rudolph, cell));
    cells.resize(cells.len().min(count).clamp(1, 30), anywhere);
    let mut numbers: Vec<usize> = (1..=cells.len()).collect();
    if rng.percent(70) {
        rng.shuffle(&mut numbers);
    }
    let [turns, c, d] =
        [most[0].min(1_000), most[1].min(side), most[2].min(side)].map(|most| rng.size(1..=most));
    placed([side, turns, c, d], rudolph, numbers.into_iter().zip(cells))
}

fn placed(
    [side, turns, c, d]: [usize; 4],
    rudolph: Cell,
    santas: impl Iterator<Item = (usize, Cell)>,
) -> Input {
    let lines: Vec<i32> =
        santas.flat_map(|(number, cell)| [number, cell.row + 1, cell.col + 1].map(|it| it as i32)).collect();
    let count = lines.len() / 3;
    let tables = [Grid::line(&rudolph.one_based().map(|it| it as i32)), Grid::new(count, 3, lines)];
    Input::new(&[side, turns, count, c, d].map(|it| it as i32), tables)
}

pub(super) fn designed() -> Vec<Input> {
    let thirty = |cell: fn(usize) -> Cell| (0..30).map(move |place| (30 - place, cell(place)));
    let extremes = [
        // The furthest apart that two can be.
        placed([50, 1_000, 50, 50], Cell::new(0, 0), [(1, Cell::new(49, 49))].into_iter()),
        placed([50, 60, 1, 1], Cell::new(49, 0), [(1, Cell::new(0, 49))].into_iter()),
        placed(
            [50, 1_000, 1, 1],
            Cell::new(24, 25),
            thirty(|place| Cell::new(place * 13 % 50, place * 29 % 50)),
        ),
        placed([50, 1_000, 9, 4], Cell::new(49, 49), thirty(|place| Cell::new(place * 7 % 50, place))),
        // One shove moves them all, and the last off the board: over each edge of the largest one.
        placed([50, 3, 1, 1], Cell::new(30, 17), thirty(|place| Cell::new(place, 17))),
        placed([50, 3, 1, 1], Cell::new(49, 19), thirty(|place| Cell::new(49, 20 + place))),
        placed([50, 3, 1, 1], Cell::new(19, 19), thirty(|place| Cell::new(20 + place, 20 + place))),
        placed([50, 3, 1, 1], Cell::new(0, 30), thirty(|place| Cell::new(0, place))),
    ];
    GAME.spec.listed(include_str!("suite.txt")).chain(extremes).collect()
}
