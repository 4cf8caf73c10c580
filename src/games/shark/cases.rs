//! The inputs that a shark program is tried on.

use super::{GAME, SHARK};
use crate::base::grid::{Cell, Grid};
use crate::base::rng::Rng;
use crate::base::text::Text;
use crate::model::{Input, Kind};

pub(super) static KINDS: [Kind; 7] = [
    Kind {
        name: "random",
        about: Text::new("any fish, anywhere", "물고기의 수와 크기가 무작위"),
        size: any_size,
        fill: |rng, side, _| {
            let (share, largest) = (rng.size(20..=100), rng.value(1..=6));
            sea(
                rng,
                side,
                |rng, _| if rng.percent(share) { rng.value(1..=largest).min(rng.value(1..=6)) } else { 0 },
            )
        },
    },
    Kind {
        name: "ties",
        about: Text::new(
            "small fish in open water, often equally near",
            "작은 물고기뿐이라 거리가 같은 일이 잦음",
        ),
        size: any_size,
        fill: |rng, side, _| {
            let share = rng.size(15..=50);
            sea(rng, side, |rng, _| rng.percent(share).into())
        },
    },
    Kind {
        name: "reefs",
        about: Text::new(
            "large fish to swim around, and small ones walled off",
            "큰 물고기를 돌아가거나, 막혀서 가지 못함",
        ),
        size: any_size,
        fill: |rng, side, _| {
            let (walls, wall) = (rng.size(20..=45), rng.value(3..=6));
            sea(rng, side, |rng, _| if rng.percent(walls) { wall } else { rng.pick(&[0, 0, 0, 1, 1, 2]) })
        },
    },
    Kind {
        name: "equals",
        about: Text::new("fish of the shark's own size on its way", "상어와 크기가 같은 물고기가 길을 채움"),
        size: any_size,
        fill: |rng, side, _| sea(rng, side, |rng, _| rng.pick(&[0, 1, 1, 2, 2, 2, 3, 3, 4])),
    },
    Kind {
        name: "feast",
        about: Text::new("enough fish to grow past every size", "모든 물고기보다 커질 만큼 먹이가 많음"),
        size: |rng| [rng.size(5..=9); 2].into(),
        fill: |rng, side, _| sea(rng, side, |rng, _| rng.pick(&[1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 5, 6])),
    },
    Kind {
        name: "winding",
        about: Text::new(
            "a long corridor with a few fish along it",
            "구불구불한 외길에 물고기가 드문드문 있음",
        ),
        size: any_size,
        fill: |rng, side, _| {
            let (is_upright, share) = (rng.percent(50), rng.size(5..=30));
            sea(rng, side, |rng, cell| {
                match is_wall(if is_upright { Cell::new(cell.col, cell.row) } else { cell }, side) {
                    true => 6,
                    false => i32::from(rng.percent(share)) * rng.pick(&[1, 1, 2, 3]),
                }
            })
        },
    },
    Kind {
        name: "limits",
        about: Text::new(
            "the largest sea, with a few meals along its edges",
            "가장 큰 공간의 가장자리에 먹이가 조금 있음",
        ),
        size: |_| (20, 20),
        fill: |rng, side, _| {
            let walls = rng.size(0..=30);
            sea(rng, side, |rng, cell| {
                let is_on_edge = [cell.row, cell.col].iter().any(|&at| at == 0 || at == side - 1);
                if rng.percent(walls) {
                    6
                } else {
                    i32::from(is_on_edge && rng.percent(10)) * rng.pick(&[1, 1, 2])
                }
            })
        },
    },
];

fn any_size(rng: &mut Rng) -> (usize, usize) {
    let [side] = rng.mostly_small([3..=20]);
    (side, side)
}

/// The shark goes in any cell.
fn sea(rng: &mut Rng, side: usize, mut fish: impl FnMut(&mut Rng, Cell) -> i32) -> Input {
    let shark = Cell::new(rng.below(side), rng.below(side));
    drawn(side, shark, |cell| fish(rng, cell))
}

fn drawn(side: usize, shark: Cell, mut fish: impl FnMut(Cell) -> i32) -> Input {
    Input::new(
        &[side as i32],
        [Grid::from_fn(side, side, |cell| if cell == shark { SHARK } else { fish(cell) })],
    )
}

/// Every other row, with a gap at alternate ends.
fn is_wall(cell: Cell, side: usize) -> bool {
    cell.row % 2 == 1 && cell.col != if cell.row % 4 == 1 { side - 1 } else { 0 }
}

pub(super) fn designed() -> Vec<Input> {
    let (first, last) = (Cell::new(0, 0), Cell::new(19, 19));
    let extremes = [
        drawn(20, last, |_| 0),
        // Marking cells only as they leave the queue, or trying every route, never gets across.
        drawn(20, first, |cell| (cell == last).into()),
        drawn(20, last, |cell| (cell == first).into()),
        // The longest swim: over 200 seconds.
        drawn(20, first, |cell| if is_wall(cell, 20) { 6 } else { (cell == Cell::new(18, 0)).into() }),
        drawn(20, Cell::new(9, 10), |_| 1),
        drawn(20, last, |cell| 1 + (38 - cell.row - cell.col).min(20) as i32 / 4),
    ];
    GAME.spec.listed(include_str!("suite.txt")).chain(extremes).collect()
}
