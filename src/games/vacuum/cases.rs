//! The inputs that a vacuum program is tried on. The judge accepts Python that recurses at every move, so only
//! `largest` has a run too long for that.

use super::{DIRTY, GAME, WALL};
use crate::base::grid::{Cell, Grid};
use crate::base::rng::Rng;
use crate::base::text::Text;
use crate::model::{Input, Kind};

pub(super) static KINDS: [Kind; 6] = [
    Kind {
        name: "random",
        about: Text::new("walls anywhere", "벽의 수와 위치가 무작위"),
        size: any_size,
        fill: |rng, rows, cols| {
            let share = rng.size(5..=40);
            room(rng, rows, cols, |rng, _| rng.percent(share))
        },
    },
    Kind {
        name: "open",
        about: Text::new("a small room with hardly a wall in it", "벽이 거의 없는 작은 방"),
        size: |rng| (rng.size(3..=10), rng.size(3..=10)),
        fill: |rng, rows, cols| room(rng, rows, cols, |rng, _| rng.percent(4)),
    },
    Kind {
        name: "corridors",
        about: Text::new(
            "narrow passages, with dead ends to reverse out of",
            "좁은 통로와 막다른 길이 많아 자주 후진함",
        ),
        size: any_size,
        fill: |rng, rows, cols| {
            let doors = rng.size(5..=35);
            room(rng, rows, cols, |rng, cell| match cell.row % 2 + cell.col % 2 {
                0 => true,
                1 => rng.percent(doors),
                _ => false,
            })
        },
    },
    Kind {
        name: "narrow",
        about: Text::new("a long room, a few cells across", "폭이 몇 칸뿐인 긴 방"),
        size: |rng| {
            let (short, long) = (rng.size(3..=5), rng.pick(&[12, 25, 49, 50, 50]));
            rng.pick(&[(short, long), (long, short)])
        },
        fill: |rng, rows, cols| room(rng, rows, cols, |rng, _| rng.percent(6)),
    },
    Kind {
        name: "corner",
        about: Text::new("a large room, with floor in one corner only", "큰 방의 한쪽 구석에만 빈 칸이 있음"),
        size: |rng| (rng.pick(&[20, 49, 50, 50]), rng.pick(&[20, 49, 50, 50])),
        fill: |rng, rows, cols| {
            let corner = Cell::new(rng.pick(&[0, rows, rows]), rng.pick(&[0, cols, cols]));
            room(rng, rows, cols, |rng, cell| cell.steps_to(corner) > 13 || rng.percent(10))
        },
    },
    Kind {
        name: "largest",
        about: Text::new("the largest room, and the longest runs", "가장 큰 방을 가장 오래 청소함"),
        size: |_| (50, 50),
        fill: |rng, rows, cols| room(rng, rows, cols, |rng, _| rng.below(1_000) == 0),
    },
];

fn any_size(rng: &mut Rng) -> (usize, usize) {
    rng.mostly_small([6..=16, 6..=16]).into()
}

/// The robot goes on any floor, and faces any way.
fn room(rng: &mut Rng, rows: usize, cols: usize, mut is_wall: impl FnMut(&mut Rng, Cell) -> bool) -> Input {
    let mut grid = Grid::from_fn(rows, cols, |cell| {
        let is_inside = (1..rows - 1).contains(&cell.row) && (1..cols - 1).contains(&cell.col);
        if is_inside && !is_wall(rng, cell) { DIRTY } else { WALL }
    });
    let floor: Vec<Cell> = grid.cells().filter(|&cell| grid[cell] == DIRTY).collect();
    let robot = if floor.is_empty() { Cell::new(1, 1) } else { rng.pick(&floor) };
    grid[robot] = DIRTY;
    let line = Grid::line(&[robot.row as i32, robot.col as i32, rng.value(0..=3)]);
    Input::new(&[rows as i32, cols as i32], [line, grid])
}

pub(super) fn designed() -> Vec<Input> {
    let mut rng = Rng::new(0, 0);
    // A passage along all four walls of the largest room, and the longest straight ones.
    let is_in_the_middle = |cell: Cell| (2..48).contains(&cell.row) && (2..48).contains(&cell.col);
    let extremes = [(50, 50), (3, 50), (50, 3)]
        .map(|(rows, cols)| room(&mut rng, rows, cols, |_, cell| is_in_the_middle(cell)));
    GAME.spec.listed(include_str!("suite.txt")).chain(extremes).collect()
}
