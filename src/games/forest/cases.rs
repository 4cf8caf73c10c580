//! The inputs that a forest program is tried on.

use super::GAME;
use super::sim::Descent;
use crate::base::direction::Direction::Down;
use crate::base::grid::{Cell, Grid};
use crate::base::rng::Rng;
use crate::base::text::Text;
use crate::model::{Input, Kind};

type Size = fn(&mut Rng) -> (usize, usize);

const SMALL: Size = |rng| rng.mostly_small([5..=20, 5..=20]).into();
const MIDDLING: Size = |rng| (rng.size(8..=16), rng.size(8..=16));
const LOW: Size = |rng| (rng.size(5..=7), rng.size(7..=14));
const NARROW: Size = |rng| (rng.size(69..=70), rng.size(5..=9));
const FLAT: Size = |rng| (rng.size(5..=8), rng.size(69..=70));
const WHOLE: Size = |_| (70, 70);

/// After its words, each has its size, its golems as a percentage of a full forest, and what [`golems`] takes.
macro_rules! kinds {
    ($($name:literal $en:literal $ko:literal $size:ident $share:expr, $column:expr, $south:literal;)*) => {
        [$(Kind { name: $name, about: Text::new($en, $ko), size: $size, fill: |rng, rows, cols| {
            let count = rows * cols * rng.size($share) / 600;
            golems(rng, [rows, cols, count.clamp(1, 1_000)], $column, $south)
        } }),*]
    };
}

pub(super) static KINDS: [Kind; 10] = kinds! {
    "random" "any columns and exits" "열과 출구가 무작위" SMALL 20..=200, anywhere, 0;
    "roomy" "too few golems to fill the forest" "골렘이 적어 숲이 차지 않음" SMALL 20..=70, anywhere, 0;
    "pile" "golems in the middle, which roll far" "가운데로만 내려와 멀리 굴러감" MIDDLING 30..=110, |rng, cols| cols / 2 + rng.value(0..=1), 0;
    "walls" "golems along the side walls" "양쪽 벽에 붙어서 내려옴" SMALL 40..=150, |rng, cols| rng.pick(&[2, 3, cols - 2, cols - 1]), 0;
    "packed" "a forest that is nearly full" "숲이 거의 가득 참" MIDDLING 70..=100, anywhere, 0;
    "brim" "a low forest that often overflows" "숲이 낮아 여러 번 넘침" LOW 150..=400, anywhere, 0;
    "deep" "exits that lead far south" "출구가 남쪽으로 길게 이어짐" MIDDLING 50..=120, anywhere, 50;
    "tall" "the most rows, and few columns" "행이 가장 많고 열은 적음" NARROW 10..=120, anywhere, 90;
    "wide" "the most columns, and few rows" "열이 가장 많고 행은 적음" FLAT 10..=110, |rng, cols| anywhere(rng, cols + 9), 0;
    "largest" "the largest forest and the most golems" "가장 큰 숲에 골렘이 가장 많음" WHOLE 130..=130, anywhere, 0;
};

fn anywhere(rng: &mut Rng, cols: i32) -> i32 {
    rng.value(2..=cols - 1)
}

/// `south` percent are turned to come to rest with the exit to the south, where it touches whatever stopped them.
fn golems(rng: &mut Rng, header: [usize; 3], column: fn(&mut Rng, i32) -> i32, south: usize) -> Input {
    let lines = Grid::from_fn(header[2], 2, |cell| match cell.col {
        0 => column(rng, header[1] as i32).clamp(2, header[1] as i32 - 1),
        _ => rng.value(0..=3),
    });
    let mut input = Input::new(&header.map(|size| size as i32), [lines]);
    for (line, golem) in Descent::at_rest(&input).iter().enumerate().filter(|_| rng.percent(south)) {
        let exit = &mut input.tables[1][Cell::new(line, 1)];
        *exit = (*exit + 4 + Down as i32 - golem.exit as i32) % 4;
    }
    input
}

pub(super) fn designed() -> Vec<Input> {
    // The most golems, in the least forest and in the largest.
    let extremes = [5, 70].map(|side| golems(&mut Rng::new(0, 0), [side, side, 1_000], anywhere, 0));
    GAME.spec.listed(include_str!("suite.txt")).chain(extremes).collect()
}
