//! The inputs that a dust program is tried on. Only the intakes change the answer, so most games are long enough
//! for dust to reach them from anywhere.

use super::{GAME, PURIFIER};
use crate::base::grid::{Cell, Grid};
use crate::base::rng::Rng;
use crate::base::text::Text;
use crate::model::{Input, Kind};

pub(super) static KINDS: [Kind; 5] = [
    Kind {
        name: "random",
        about: Text::new("any amounts, anywhere", "미세먼지의 위치와 양이 무작위"),
        size: any_size,
        fill: |rng, rows, cols| {
            let (seconds, share) = (rng.size(1..=2 * (rows + cols)), rng.size(20..=100));
            room(rng, (rows, cols), seconds, |rng, _| i32::from(rng.percent(share)) * rng.value(1..=1_000))
        },
    },
    Kind {
        name: "brief",
        about: Text::new("small amounts, for a few seconds", "적은 양으로 몇 초만 진행"),
        size: any_size,
        fill: |rng, rows, cols| {
            let seconds = rng.size(1..=8);
            room(rng, (rows, cols), seconds, |rng, _| i32::from(rng.percent(50)) * rng.value(1..=50))
        },
    },
    Kind {
        name: "still",
        about: Text::new("amounts under 5, which only the wind moves", "양이 5보다 적어 바람으로만 움직임"),
        size: any_size,
        fill: |rng, rows, cols| {
            let seconds = rng.size(2..=2 * (rows + cols));
            room(rng, (rows, cols), seconds, |rng, _| rng.value(0..=4))
        },
    },
    Kind {
        name: "heaps",
        about: Text::new("a few heaps in a clean room", "깨끗한 방의 몇 칸에만 쌓여 있음"),
        size: any_size,
        fill: |rng, rows, cols| {
            let seconds = rng.size(3..=2 * (rows + cols));
            room(rng, (rows, cols), seconds, |rng, _| {
                i32::from(rng.percent(10)) * rng.pick(&[5, 9, 24, 100, 1_000])
            })
        },
    },
    Kind {
        name: "largest",
        about: Text::new(
            "the largest room, full of dust, for 1,000 seconds",
            "미세먼지가 가득한 가장 큰 방에서 1,000초",
        ),
        size: |_| (50, 50),
        fill: |rng, rows, cols| room(rng, (rows, cols), 1_000, |rng, _| rng.value(0..=1_000)),
    },
];

fn any_size(rng: &mut Rng) -> (usize, usize) {
    rng.mostly_small([7..=20, 6..=20]).into()
}

/// The purifier goes at any height.
fn room(
    rng: &mut Rng,
    size: (usize, usize),
    seconds: usize,
    mut dust: impl FnMut(&mut Rng, Cell) -> i32,
) -> Input {
    let upper = rng.size(2..=size.0 - 4);
    drawn(size, upper, seconds, |cell| dust(rng, cell))
}

fn drawn((rows, cols): (usize, usize), upper: usize, seconds: usize, dust: impl FnMut(Cell) -> i32) -> Input {
    let mut grid = Grid::from_fn(rows, cols, dust);
    (grid[Cell::new(upper, 0)], grid[Cell::new(upper + 1, 0)]) = (PURIFIER, PURIFIER);
    Input::new(&[rows as i32, cols as i32, seconds.min(1_000) as i32], [grid])
}

pub(super) fn designed() -> Vec<Input> {
    let mut rng = Rng::new(0, 0);
    // Each limit in turn, with the purifier at both ends: plain Python needs seconds for all the limits at once.
    let limits = [
        ((6, 6), 2, 12),
        ((6, 6), 2, 1_000),
        ((14, 14), 6, 1_000),
        ((6, 50), 2, 110),
        ((50, 6), 2, 110),
        ((50, 6), 46, 110),
        ((50, 50), 2, 3),
        ((50, 50), 46, 3),
        ((50, 50), 24, 80),
    ];
    let mut inputs: Vec<Input> = GAME.spec.listed(include_str!("suite.txt")).collect();
    inputs.extend(limits.map(|(size, upper, seconds)| drawn(size, upper, seconds, |_| rng.value(0..=1_000))));
    inputs.extend([drawn((6, 6), 2, 1, |_| 0), drawn((50, 50), 24, 1, |_| 1_000)]);
    inputs
}
