//! The inputs that a population program is tried on.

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
            "any populations, and a fairly wide range",
            "인구수가 무작위이고 L과 R의 폭이 넓은 편",
        ),
        size: any_size,
        fill: |rng, side, _| {
            let least = rng.value(1..=25);
            world(side, least..=least + rng.value(5..=50), |_| rng.value(0..=100))
        },
    },
    Kind {
        name: "close",
        about: Text::new("differences that are often exactly L or R", "인구 차이가 L이나 R과 같은 일이 잦음"),
        size: any_size,
        fill: |rng, side, _| {
            let (least, spread, lowest) = (rng.value(1..=3), rng.value(5..=14), rng.pick(&[1, 40, 86]));
            world(side, least..=least + rng.value(0..=3), |_| lowest + rng.value(0..=spread))
        },
    },
    Kind {
        name: "slow",
        about: Text::new(
            "small unions that set off others, day after day",
            "작은 연합이 날마다 다른 연합을 일으킴",
        ),
        size: any_size,
        fill: |rng, side, _| {
            let least = rng.value(1..=6);
            world(side, least..=least + rng.value(8..=22), |_| rng.value(0..=100))
        },
    },
    Kind {
        name: "sparse",
        about: Text::new("so few people that averages fall to 0", "인구가 적어 평균이 0이 되기도 함"),
        size: any_size,
        fill: |rng, side, _| world(side, 1..=rng.value(1..=2), |_| rng.pick(&[0, 0, 0, 1, 1, 2, 3, 4, 6])),
    },
    Kind {
        name: "extremes",
        about: Text::new(
            "populations and differences near 0 and 100",
            "인구수와 인구 차이가 0이나 100에 가까움",
        ),
        size: any_size,
        fill: |rng, side, _| {
            let opening = rng.pick(&[1, 25, 33, 49, 50, 99])..=rng.pick(&[99, 100]);
            world(side, opening, |_| rng.pick(&[0, 0, 1, 50, 99, 100, 100]))
        },
    },
    Kind {
        name: "corner",
        about: Text::new(
            "all is quiet but for one corner of a large board",
            "넓은 땅의 한쪽 구석에서만 인구가 이동함",
        ),
        size: |rng| [rng.pick(&[12, 20, 30, 49, 50, 50]); 2].into(),
        fill: |rng, side, _| {
            let corner = Cell::new(rng.pick(&[0, side - 1]), rng.pick(&[0, side - 1]));
            let opening = rng.value(1..=4)..=rng.value(10..=25);
            world(side, opening, |cell| if cell.steps_to(corner) < 5 { rng.value(0..=60) } else { 100 })
        },
    },
    Kind {
        name: "largest",
        about: Text::new(
            "the largest board, and over a thousand days",
            "가장 넓은 땅에서 1,000일 넘게 이동함",
        ),
        size: |_| (50, 50),
        fill: |rng, side, _| winding(side, rng.value(0..=60), rng.percent(50)),
    },
];

fn any_size(rng: &mut Rng) -> (usize, usize) {
    let [side] = rng.mostly_small([3..=16]);
    (side, side)
}

fn world(side: usize, opening: RangeInclusive<i32>, people: impl FnMut(Cell) -> i32) -> Input {
    Input::new(&[side as i32, *opening.start(), *opening.end()], [Grid::from_fn(side, side, people)])
}

/// A path of 1, 3, 0, 3, 0 and so on above `lowest`, between walls of 100. One border opens a day.
fn winding(side: usize, lowest: i32, is_upright: bool) -> Input {
    world(side, 2..=2, |cell| {
        let (line, place) = if is_upright { (cell.col, cell.row) } else { (cell.row, cell.col) };
        match line + place {
            _ if line % 2 == 1 && place != if line % 4 == 1 { side - 1 } else { 0 } => 100,
            0 => lowest + 1,
            steps => lowest + 3 * (steps % 2) as i32,
        }
    })
}

pub(super) fn designed() -> Vec<Input> {
    let mut rng = Rng::new(0, 0);
    let chequered = |cell: Cell| (cell.row + cell.col) as i32 % 2;
    let extremes = [
        world(50, 1..=100, |_| 100),
        // One union of all, with the greatest total; then with the greatest differences.
        world(50, 1..=1, |cell| 100 - chequered(cell)),
        world(50, 100..=100, |cell| 100 * chequered(cell)),
        // As many unions as there can be.
        world(50, 2..=2, |cell| (cell.row % 2 * 40 + cell.col / 2 % 2 * 20 + cell.col % 2 * 2) as i32),
        world(50, 10..=50, |_| rng.value(0..=100)),
        world(50, 3..=20, |_| rng.value(0..=100)),
        winding(7, 0, true),
        // Over 200 days. Plain Python needs seconds for the largest such board.
        winding(21, 0, false),
    ];
    GAME.spec.listed(include_str!("suite.txt")).chain(extremes).collect()
}
