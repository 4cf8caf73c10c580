//! The boards that a castle program is tried on.

use super::GAME;
use crate::base::grid::{Cell, Grid};
use crate::base::rng::Rng;
use crate::base::text::Text;
use crate::games::board::input;
use crate::model::{Input, Kind, Limits};

pub(super) static KINDS: [Kind; 8] = [
    Kind {
        name: "random",
        about: Text::new("any share of enemies, any range", "적의 수와 공격 거리가 무작위"),
        size: any_size,
        fill: |rng, rows, cols| {
            let (share, range) = (rng.size(15..=85), rng.value(1..=10).min(rng.value(1..=10)));
            scatter(rng, rows, cols, share, range)
        },
    },
    Kind {
        name: "short-range",
        about: Text::new("D from 1 to 3, so that every shot counts", "D가 1~3이라 공격 한 번이 답을 바꿈"),
        size: any_size,
        fill: |rng, rows, cols| {
            let (share, range) = (rng.size(25..=70), rng.value(1..=3));
            scatter(rng, rows, cols, share, range)
        },
    },
    Kind {
        name: "crowded",
        about: Text::new("more enemies than the archers can shoot", "궁수가 다 막지 못할 만큼 적이 많음"),
        size: any_size,
        fill: |rng, rows, cols| {
            let (share, range) = (rng.size(55..=90), rng.value(2..=5));
            scatter(rng, rows, cols, share, range)
        },
    },
    Kind {
        name: "sparse",
        about: Text::new("a few enemies, far apart", "적이 드문드문 있음"),
        size: any_size,
        fill: |rng, rows, cols| {
            let (share, range) = (rng.size(8..=28), rng.value(1..=4));
            scatter(rng, rows, cols, share, range)
        },
    },
    Kind {
        name: "waves",
        about: Text::new(
            "full rows and empty rows, for ties and shared targets",
            "적이 줄지어 와서 거리가 같은 적이 많음",
        ),
        size: any_size,
        fill: |rng, rows, cols| {
            let shares: Vec<usize> = (0..rows).map(|_| rng.pick(&[0, 25, 60, 85])).collect();
            input(Grid::from_fn(rows, cols, |cell| rng.percent(shares[cell.row]).into()), rng.value(2..=6))
        },
    },
    Kind {
        name: "horde",
        about: Text::new(
            "a dense band from afar, so that long shots count",
            "멀리서 적이 떼로 몰려와 공격 거리가 답을 바꿈",
        ),
        size: |rng| (any_size(rng).0, any_size(rng).1.max(rng.size(4..=7))),
        fill: |rng, rows, cols| {
            let range = rng.value(2..=(rows as i32).clamp(2, 10));
            let depth = rng.size(1..=2) + range as usize * 2 / cols.saturating_sub(2);
            let share = rng.size(60..=95);
            input(Grid::from_fn(rows, cols, |cell| (cell.row < depth && rng.percent(share)).into()), range)
        },
    },
    Kind {
        name: "flanks",
        about: Text::new(
            "a low, wide board with enemies to the side",
            "낮고 넓은 격자판에서 적이 양옆에 몰림",
        ),
        size: |rng| (rng.size(3..=4).min(rng.size(3..=4)), rng.size(6..=13)),
        fill: |rng, rows, cols| {
            let shares: Vec<usize> = (0..cols).map(|_| rng.pick(&[0, 0, 15, 40, 85])).collect();
            input(Grid::from_fn(rows, cols, |cell| rng.percent(shares[cell.col]).into()), rng.value(3..=10))
        },
    },
    Kind {
        name: "limits",
        about: Text::new(
            "15 rows or 15 columns, with enemies along the edges",
            "행이나 열이 15개이고 적이 가장자리에 몰림",
        ),
        size: |rng| if rng.percent(55) { (15, rng.size(3..=6)) } else { (3, 15) },
        fill: |rng, rows, cols| {
            let (inner, outer) = (rng.size(5..=25), rng.size(25..=60));
            let is_outer = |at: usize, side: usize| side >= rows.max(cols) && (at < 2 || at + 2 >= side);
            let share =
                |cell: Cell| if is_outer(cell.row, rows) || is_outer(cell.col, cols) { outer } else { inner };
            input(
                Grid::from_fn(rows, cols, |cell| rng.percent(share(cell)).into()),
                rng.pick(&[1, 1, 2, 2, 3, 4, 7, 10]),
            )
        },
    },
];

fn any_size(rng: &mut Rng) -> (usize, usize) {
    rng.mostly_small(GAME.spec.board_sizes(Limits::Judge)).into()
}

fn scatter(rng: &mut Rng, rows: usize, cols: usize, share: usize, range: i32) -> Input {
    input(Grid::from_fn(rows, cols, |_| rng.percent(share).into()), range)
}

pub(super) fn designed() -> Vec<Input> {
    let drawn = |rows, cols, range, has_enemy: fn(Cell) -> bool| {
        input(Grid::from_fn(rows, cols, |cell| has_enemy(cell).into()), range)
    };
    let extremes = [
        drawn(3, 3, 1, |_| false),
        drawn(3, 3, 10, |_| true),
        // All three archers aim at the last cell, and it counts once.
        drawn(15, 15, 3, |cell| cell == Cell::new(14, 14)),
        // Only the last placement kills 45: the last of 213 enemies among them, and three in the last turn.
        drawn(15, 15, 1, |cell| cell.col >= 12 || cell.row != cell.col),
        // Overflows an array sized for fewer than 225 enemies.
        drawn(15, 15, 10, |_| true),
        // Long searches that find nothing. With D = 10 one that marks no cells, which the judge accepts, times out.
        drawn(15, 15, 7, |cell| cell.row == 0 && cell.col % 7 == 0),
        drawn(15, 3, 2, |cell| (cell.row + cell.col) % 4 != 1),
        drawn(3, 15, 1, |cell| cell.col >= 12 || cell.row == 1),
        scatter(&mut Rng::new(0, 0), 15, 15, 30, 4),
    ];
    GAME.spec.listed(include_str!("suite.txt")).chain(extremes).collect()
}
