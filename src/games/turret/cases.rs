//! The boards that a turret program is tried on.
//!
//! The answer is one number, the highest power, so a slip shows only if it reaches the strongest turrets.
//! Most kinds therefore keep the powers close together.

use std::ops::RangeInclusive;

use super::GAME;
use super::torus::Wrap;
use crate::base::direction::Direction;
use crate::base::grid::{Cell, Grid};
use crate::base::rng::Rng;
use crate::base::text::Text;
use crate::games::board::input;
use crate::model::{Input, Kind, Limits};

pub(super) static KINDS: [Kind; 10] = [
    Kind {
        name: "random",
        about: Text::new("any powers, in short games and long ones", "공격력과 턴 수가 무작위"),
        size: any_size,
        fill: |rng, rows, cols| {
            let (live, highest, longest) =
                (rng.size(40..=100), rng.pick(&[50, 500, 5_000]), rng.pick(&[10, 60, 1_000]));
            input(scatter(rng, rows, cols, live, |rng| rng.value(1..=highest)), rng.value(1..=longest))
        },
    },
    Kind {
        name: "close",
        about: Text::new("close powers, so that every hit counts", "공격력이 비슷해서 피해 하나가 답을 바꿈"),
        size: any_size,
        fill: |rng, rows, cols| close_fight(rng, rows, cols, 55..=100, 8),
    },
    Kind {
        name: "ties",
        about: Text::new(
            "two or three different powers, for the tie-breaks",
            "공격력이 두세 가지뿐이라 동점이 잦음",
        ),
        size: any_size,
        fill: |rng, rows, cols| {
            let (low, bonus) = (rng.value(1..=12), ((rows + cols) as i32).min(100));
            // These meet the attacker's new power a turn or two later.
            let powers = [low, low + bonus - rng.value(0..=2), low + rng.value(1..=3 * bonus)];
            let (live, different) = (rng.size(20..=80), rng.size(2..=3));
            input(scatter(rng, rows, cols, live, |rng| rng.pick(&powers[..different])), rng.value(1..=8))
        },
    },
    Kind {
        name: "scattered",
        about: Text::new("many broken turrets, so that shells fly", "부서진 포탑이 많아 포탄 공격이 잦음"),
        size: any_size,
        fill: |rng, rows, cols| close_fight(rng, rows, cols, 20..=45, 4),
    },
    Kind {
        name: "one-turn",
        about: Text::new("a single turn, with few turrets", "포탑 몇 개로 한 턴만 진행"),
        size: any_size,
        fill: |rng, rows, cols| close_fight(rng, rows, cols, 20..=65, 1),
    },
    Kind {
        name: "winding",
        about: Text::new(
            "one long route from the weakest to the strongest",
            "공격 대상까지 길게 돌아가는 외길",
        ),
        size: |rng| (rng.size(4..=10), rng.size(5..=10)),
        fill: winding,
    },
    Kind {
        name: "brawl",
        about: Text::new("weak turrets that break one another", "약한 포탑들이 서로 부숨"),
        size: any_size,
        fill: |rng, rows, cols| {
            let (live, highest) = (rng.size(12..=70), rng.pick(&[3, 10, 30]));
            input(scatter(rng, rows, cols, live, |rng| rng.value(1..=highest)), rng.value(2..=12))
        },
    },
    Kind {
        name: "strong",
        about: Text::new("powers at 5,000 that grow past it", "5,000에서 시작해 그보다 커지는 공격력"),
        size: any_size,
        fill: |rng, rows, cols| {
            let (live, lowest) = (rng.size(12..=30), rng.pick(&[5_000, 5_000, 4_997]));
            let mut powers = scatter(rng, rows, cols, live, |rng| rng.value(lowest..=5_000));
            if rng.percent(35) {
                powers[any_cell(rng, rows, cols)] = rng.value(1..=50);
            }
            input(powers, rng.value(1..=5))
        },
    },
    Kind {
        name: "diagonal",
        about: Text::new("turrets that touch only at their corners", "포탑들이 대각선으로만 맞닿음"),
        size: any_size,
        fill: |rng, rows, cols| {
            let lowest = rng.value(10..=40);
            let mut powers = Grid::filled(rows, cols, 0);
            let mut cell = any_cell(rng, rows, cols);
            for _ in 0..rng.size(2..=(rows * cols / 4).max(3)) {
                powers[cell] = lowest + rng.value(0..=9);
                cell = Wrap::Around
                    .step(&powers, cell, (rng.pick(&[-1, 1]), rng.pick(&[-1, 1])))
                    .unwrap_or(cell);
            }
            input(powers, rng.value(1..=3))
        },
    },
    Kind {
        name: "limits",
        about: Text::new("10 rows or 10 columns, with close powers", "행이나 열이 10개이고 공격력이 비슷함"),
        size: |rng| {
            let any = rng.size(4..=10);
            rng.pick(&[(10, 10), (10, any), (any, 10)])
        },
        fill: |rng, rows, cols| close_fight(rng, rows, cols, 20..=100, 25),
    },
];

fn any_size(rng: &mut Rng) -> (usize, usize) {
    rng.mostly_small(GAME.spec.board_sizes(Limits::Judge)).into()
}

fn any_cell(rng: &mut Rng, rows: usize, cols: usize) -> Cell {
    Cell::new(rng.below(rows), rng.below(cols))
}

/// About `live` percent of the cells get a turret, and never fewer than two.
fn scatter(
    rng: &mut Rng,
    rows: usize,
    cols: usize,
    live: usize,
    power: impl Fn(&mut Rng) -> i32,
) -> Grid<i32> {
    loop {
        let powers = Grid::from_fn(rows, cols, |_| if rng.percent(live) { power(rng) } else { 0 });
        if powers.occupied() >= 2 {
            return powers;
        }
    }
}

fn close_fight(rng: &mut Rng, rows: usize, cols: usize, live: RangeInclusive<usize>, longest: i32) -> Input {
    let (live, lowest, spread) = (rng.size(live), rng.value(5..=90), rng.pick(&[6, 20, 40]));
    let mut powers = scatter(rng, rows, cols, live, |rng| lowest + rng.value(0..=spread));
    // A weak attacker leaves its victims standing, so the exact damage shows.
    if rng.percent(60) {
        powers[any_cell(rng, rows, cols)] = rng.value(1..=5);
    }
    input(powers, rng.value(1..=longest))
}

/// A corridor that never touches itself, so that it is the only route between its ends.
fn winding(rng: &mut Rng, rows: usize, cols: usize) -> Input {
    const ATTEMPTS: usize = 12;
    let wanted = rng.size(4..=rows * cols / 2 + 2);
    let mut longest = Vec::new();
    for _ in 0..ATTEMPTS {
        if longest.len() < wanted {
            longest = std::cmp::max_by_key(longest, corridor(rng, rows, cols, wanted), Vec::len);
        }
    }
    let mut powers = Grid::filled(rows, cols, 0);
    longest.iter().for_each(|&cell| powers[cell] = rng.value(40..=49));
    (powers[longest[0]], powers[longest[longest.len() - 1]]) = (rng.value(1..=5), 50);
    input(powers, rng.pick(&[1, 1, 1, 2]))
}

fn corridor(rng: &mut Rng, rows: usize, cols: usize, wanted: usize) -> Vec<Cell> {
    let mut touches = Grid::filled(rows, cols, 0_u8);
    let mut cells = vec![any_cell(rng, rows, cols)];
    touches[cells[0]] = 2;
    while let Some(&end) = cells.last().filter(|_| cells.len() < wanted) {
        let around = Direction::ALL.map(|direction| Wrap::Around.step(&touches, end, direction.delta()));
        around.into_iter().flatten().for_each(|cell| touches[cell] += 1);
        let open: Vec<Cell> = around.into_iter().flatten().filter(|&cell| touches[cell] == 1).collect();
        if open.is_empty() {
            break;
        }
        cells.push(rng.pick(&open));
    }
    cells
}

pub(super) fn designed() -> Vec<Input> {
    let drawn = |rows, cols, turns, power: fn(Cell) -> i32| input(Grid::from_fn(rows, cols, power), turns);
    let mut rng = Rng::new(0, 0);
    let mut long_game =
        |rows, cols, live| input(scatter(&mut rng, rows, cols, live, |rng| rng.value(1..=5_000)), 1_000);
    let extremes = [
        drawn(4, 4, 3, |_| 7),
        drawn(10, 10, 1_000, |_| 1),
        drawn(10, 10, 20, |_| 5_000),
        // No laser connects these and no splash reaches a second one, so all that are left pass 5,000.
        drawn(10, 10, 12, |cell| if cell.row % 2 + cell.col % 2 == 0 { 5_000 } else { 0 }),
        drawn(4, 6, 4, |cell| if cell.row % 2 + cell.col % 2 == 0 { 5_000 } else { 0 }),
        drawn(10, 10, 1_000, |cell| {
            [(Cell::new(0, 0), 1), (Cell::new(5, 5), 5_000)]
                .iter()
                .find(|at| at.0 == cell)
                .map_or(0, |at| at.1)
        }),
        // The two are as far apart as can be, on an open board: a search of every route never ends.
        drawn(10, 10, 3, |cell| 1 + (cell.row.min(10 - cell.row) + cell.col.min(10 - cell.col)) as i32 * 400),
        long_game(10, 4, 85),
        long_game(4, 10, 60),
        long_game(10, 10, 100),
    ];
    GAME.spec.listed(include_str!("suite.txt")).chain(extremes).collect()
}
