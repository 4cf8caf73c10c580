//! The inputs that a forest program is tried on.

use super::GAME;
use crate::base::grid::Grid;
use crate::base::rng::Rng;
use crate::base::text::Text;
use crate::model::{Input, Kind};

pub(super) static KINDS: [Kind; 10] = [
    Kind {
        name: "random",
        about: Text::new("any columns and exits", "열과 출구가 무작위"),
        size: any_size,
        fill: |rng, rows, cols| golems(rng, (rows, cols), 20..=200, anywhere),
    },
    Kind {
        name: "roomy",
        about: Text::new("too few golems to fill the forest", "골렘이 적어 숲이 차지 않음"),
        size: any_size,
        fill: |rng, rows, cols| golems(rng, (rows, cols), 20..=70, anywhere),
    },
    Kind {
        name: "pile",
        about: Text::new("nearly one column, so golems roll far", "거의 한 열로만 내려와 멀리 굴러감"),
        size: middling,
        fill: |rng, rows, cols| {
            let middle = anywhere(rng, cols as i32);
            golems(rng, (rows, cols), 30..=110, |rng, _| middle + rng.pick(&[-1, 0, 0, 0, 1]))
        },
    },
    Kind {
        name: "walls",
        about: Text::new("golems along the side walls", "양쪽 벽에 붙어서 내려옴"),
        size: any_size,
        fill: |rng, rows, cols| {
            golems(rng, (rows, cols), 40..=150, |rng, cols| {
                rng.pick(&[2, 2, 3, cols - 2, cols - 1, cols - 1])
            })
        },
    },
    Kind {
        name: "packed",
        about: Text::new("a forest nearly full, with long walks", "숲이 거의 차서 정령이 멀리 이동함"),
        size: middling,
        fill: |rng, rows, cols| golems(rng, (rows, cols), 70..=100, anywhere),
    },
    Kind {
        name: "brim",
        about: Text::new("a low forest that overflows again and again", "숲이 낮아 여러 번 넘침"),
        size: |rng| (rng.size(5..=7), rng.size(7..=14)),
        fill: |rng, rows, cols| golems(rng, (rows, cols), 150..=400, anywhere),
    },
    Kind {
        name: "slope",
        about: Text::new("a heap against one wall", "한쪽 벽에 기대어 쌓임"),
        size: middling,
        fill: |rng, rows, cols| {
            let wall = rng.pick(&[2, cols as i32 - 1]);
            golems(
                rng,
                (rows, cols),
                40..=130,
                |rng, cols| if rng.percent(70) { wall } else { anywhere(rng, cols) },
            )
        },
    },
    Kind {
        name: "tall",
        about: Text::new("the most rows, and few columns", "행이 가장 많고 열은 적음"),
        size: |rng| (rng.size(69..=70), rng.size(5..=8)),
        fill: |rng, rows, cols| golems(rng, (rows, cols), 10..=110, anywhere),
    },
    Kind {
        name: "wide",
        about: Text::new("the most columns, and few rows", "열이 가장 많고 행은 적음"),
        size: |rng| (rng.size(5..=8), rng.size(69..=70)),
        fill: |rng, rows, cols| {
            golems(rng, (rows, cols), 10..=110, |rng, cols| anywhere(rng, cols + cols / 4))
        },
    },
    Kind {
        name: "largest",
        about: Text::new("the largest forest and the most golems", "가장 큰 숲에 골렘이 가장 많음"),
        size: |_| (70, 70),
        fill: |rng, rows, cols| golems(rng, (rows, cols), 130..=130, anywhere),
    },
];

fn any_size(rng: &mut Rng) -> (usize, usize) {
    rng.mostly_small([5..=20, 5..=20]).into()
}

fn middling(rng: &mut Rng) -> (usize, usize) {
    (rng.size(8..=16), rng.size(8..=16))
}

fn anywhere(rng: &mut Rng, cols: i32) -> i32 {
    rng.value(2..=cols - 1)
}

/// So many `percent` of the golems that the forest could hold, at about six cells each.
fn golems(
    rng: &mut Rng,
    (rows, cols): (usize, usize),
    percent: std::ops::RangeInclusive<usize>,
    column: impl Fn(&mut Rng, i32) -> i32,
) -> Input {
    let (count, width) = ((rows * cols * rng.size(percent) / 600).clamp(1, 1_000), cols as i32);
    let lines = Grid::from_fn(count, 2, |cell| match cell.col {
        0 => column(rng, width).clamp(2, width - 1),
        _ => rng.value(0..=3),
    });
    Input::new(&[rows as i32, width, count as i32], [lines])
}

pub(super) fn designed() -> Vec<Input> {
    // The most golems in the least forest; and heaps that reach the top of the largest, at each wall.
    let extremes =
        [(5, 24_000, None), (70, 130, Some(2)), (70, 130, Some(69))].map(|(side, percent, wall)| {
            golems(&mut Rng::new(0, 0), (side, side), percent..=percent, |rng, cols| {
                wall.unwrap_or(anywhere(rng, cols))
            })
        });
    GAME.spec.listed(include_str!("suite.txt")).chain(extremes).collect()
}
