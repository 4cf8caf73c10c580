//! The inputs that a 2048 program is tried on.
//!
//! Many sequences usually reach the answer, so a faulty move shows only where few do: on small boards whose
//! tiles just add up to the next power of two.

use super::GAME;
use crate::base::grid::{Cell, Grid};
use crate::base::rng::Rng;
use crate::base::text::Text;
use crate::model::{Input, Kind};

pub(super) static KINDS: [Kind; 5] = [
    Kind {
        name: "random",
        about: Text::new("any tiles, anywhere", "블록의 수와 값이 무작위"),
        size: |rng| [rng.mostly_small([2..=20])[0]; 2].into(),
        fill: |rng, side, _| {
            let (share, highest) = (rng.size(20..=100), rng.value(1..=10));
            board(rng, side, |rng| if rng.percent(share) { 1 << rng.value(1..=highest) } else { 0 })
        },
    },
    Kind {
        name: "close",
        about: Text::new("two or three values, so that many tiles merge", "값이 두세 가지뿐이라 자주 합쳐짐"),
        size: small,
        fill: |rng, side, _| {
            let (share, lowest, spread) = (rng.size(50..=100), rng.value(1..=8), rng.value(1..=2));
            board(rng, side, |rng| if rng.percent(share) { 1 << (lowest + rng.value(0..=spread)) } else { 0 })
        },
    },
    Kind {
        name: "ladder",
        about: Text::new(
            "tiles that add up only if every move is right",
            "매번 제대로 움직여야 끝까지 합쳐짐",
        ),
        size: small,
        fill: |rng, side, _| {
            // One tile, split in two again and again.
            let mut tiles = vec![1 << rng.value(4..=10)];
            for _ in 0..rng.size(3..=9).min(side * side - 1) {
                let place = rng.below(tiles.len()).max(rng.below(tiles.len()));
                if tiles[place] > 2 {
                    tiles[place] /= 2;
                    tiles.push(tiles[place]);
                }
            }
            tiles.resize(side * side, 0);
            rng.shuffle(&mut tiles);
            Input::new(&[side as i32], [Grid::new(side, side, tiles)])
        },
    },
    Kind {
        name: "jammed",
        about: Text::new("a full board, on which few moves do anything", "보드가 꽉 차서 움직일 곳이 적음"),
        size: small,
        fill: |rng, side, _| {
            let highest = rng.value(3..=6);
            board(rng, side, |rng| 1 << rng.value(1..=highest))
        },
    },
    Kind {
        name: "triples",
        about: Text::new("runs of equal tiles among others", "같은 블록이 셋씩 늘어섬"),
        size: small,
        fill: |rng, side, _| {
            let usual = 1 << rng.value(3..=8);
            board(rng, side, |rng| {
                rng.pick(&[usual, usual, usual, usual, 2 * usual, 4 * usual, usual / 2, 2, 0])
            })
        },
    },
];

fn small(rng: &mut Rng) -> (usize, usize) {
    [rng.pick(&[2, 3, 3, 3, 3, 4, 4, 4, 5, 5, 6, 7, 8]); 2].into()
}

fn board(rng: &mut Rng, side: usize, tile: impl Fn(&mut Rng) -> i32) -> Input {
    let mut tiles = Grid::from_fn(side, side, |_| tile(rng));
    if tiles.occupied() == 0 {
        tiles[Cell::new(rng.below(side), rng.below(side))] = 2;
    }
    Input::new(&[side as i32], [tiles])
}

/// A full board whose last line ends in tiles that take all five moves to join, starting from its last cell.
fn ladder_at_the_end(line: usize, place: usize) -> i32 {
    match (line, place) {
        (19, 14..) => 64 << 18_usize.saturating_sub(place),
        _ => 2 << ((line + place) % 2),
    }
}

pub(super) fn designed() -> Vec<Input> {
    let drawn = |tile: fn(Cell) -> i32| Input::new(&[20], [Grid::from_fn(20, 20, tile)]);
    let extremes = [
        // The largest answer: 32,768.
        drawn(|_| 1_024),
        drawn(|cell| if cell == Cell::new(19, 19) { 2 } else { 0 }),
        drawn(|cell| if cell.row % 19 + cell.col % 19 == 0 { 512 } else { 0 }),
        // Nothing can move, unless a line runs on into the next.
        drawn(|cell| 2 << ((cell.row + cell.col) % 2)),
        drawn(|cell| ladder_at_the_end(cell.row, cell.col)),
        drawn(|cell| ladder_at_the_end(cell.col, cell.row)),
    ];
    GAME.spec.listed(include_str!("suite.txt")).chain(extremes).collect()
}
