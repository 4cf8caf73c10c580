//! Goodbye, Fine Dust!

mod cases;
mod mistakes;
mod sim;
mod wind;

use self::sim::{SPREAD, WIND};
use crate::base::text::Text;
use crate::model::{
    Adapter, CellValues, Field, Game, Guarantee, Handout, Input, Output, Part, Role, Scenery, Spec, Terrain,
    WorkedCase,
};

const PURIFIER: i32 = -1;

static ENGINE: Adapter<sim::Room> = Adapter::new();

pub(crate) static GAME: Game = Game {
    spec: Spec {
        id: "dust",
        aliases: &["17144"],
        title: Text::new("Goodbye, Fine Dust!", "미세먼지 안녕!"),
        parts: &[
            Part::Line(&[
                Field::new("R", Role::Rows, 6..=50, Text::new("the number of rows", "행의 수"))
                    .accepting(6..=200),
                Field::new("C", Role::Columns, 6..=50, Text::new("the number of columns", "열의 수"))
                    .accepting(2..=200),
                Field::new("T", Role::Turns, 1..=1_000, Text::new("the number of seconds", "시간(초)"))
                    .accepting(0..=100_000),
            ]),
            Part::Grid {
                cell: Field::new("", Role::Amount, 0..=1_000, Text::new("amount of dust", "미세먼지의 양"))
                    .accepting(0..=10_000)
                    .or_marker(PURIFIER),
                hint: Text::new(
                    "write an amount of dust from 0 to 1000, or -1 for the purifier",
                    "미세먼지의 양은 0~1000, 공기청정기는 -1로 적으세요",
                ),
            },
        ],
        guarantees: &[
            Guarantee {
                breach: Text::new(
                    "the purifier must be exactly two -1s, one above the other in the first column",
                    "공기청정기는 첫 열에 위아래로 붙은 -1 두 개여야 합니다",
                ),
                is_needed: true,
                broken_at: |input| misplaced_purifier(input).map(|row| (1, row)),
            },
            Guarantee {
                breach: Text::new(
                    "the purifier needs two rows above it and two below",
                    "공기청정기의 위와 아래에는 행이 두 개 이상씩 있어야 합니다",
                ),
                is_needed: true,
                broken_at: |input| {
                    upper_row(input)
                        .filter(|&row| row < 2 || row + 4 > input.tables[1].rows())
                        .map(|row| (1, row))
                },
            },
        ],
        output: Output::Number,
        seconds: 1,
    },
    engine: &ENGINE,
    plans: None,
    kinds: &cases::KINDS,
    designed: cases::designed,
    situations: situation::ALL,
    scenery: Scenery {
        values: CellValues::Amounts,
        piece: Some(Text::new("dust, with its amount", "미세먼지와 그 양")),
        empty: None,
        terrain: &[Terrain {
            value: PURIFIER as i64,
            id: "purifier",
            name: Text::new("purifier", "공기청정기"),
            sign: "P",
        }],
        rows_above: 0,
        cast: &[],
        legend: &[],
        route: Some(Text::new("the wind", "바람의 방향")),
        gauges: &[Text::new("Dust in the room", "남은 미세먼지의 양")],
        art: include_str!("art.svg"),
    },
    handout: Handout {
        statement: Text::new(include_str!("statement.en.md"), include_str!("statement.ko.md")),
        hints: Text::new(include_str!("hints.en.md"), include_str!("hints.ko.md")),
        examples: &[
            "6 6 1\n0 0 0 0 0 0\n20 0 0 0 0 0\n-1 0 0 0 0 0\n-1 0 0 9 0 0\n0 0 0 0 0 0\n0 0 0 0 0 0\n",
            include_str!("../../../examples/boards/dust.txt"),
        ],
        cases: &[
            WorkedCase::new(
                Text::new(
                    "No dust spreads into the purifier or a wall",
                    "공기청정기와 벽으로는 확산하지 않음",
                ),
                "6 6 1 / 0 0 0 0 0 0 / 23 0 0 0 0 0 / -1 0 0 0 0 0 / -1 0 0 0 0 0 / 0 0 0 4 0 0 / 0 0 0 0 0 0",
                1,
                &[SPREAD],
            ),
            WorkedCase::new(
                Text::new("The two loops of wind", "두 바람이 도는 길"),
                "6 6 1 / 1 0 0 0 0 0 / 2 0 0 0 0 0 / -1 0 0 0 0 3 / -1 0 0 0 0 3 / 4 0 0 0 0 0 / 1 0 0 0 0 0",
                1,
                &[WIND],
            ),
        ],
    },
};

/// That of the purifier's upper cell.
fn upper_row(input: &Input) -> Option<usize> {
    input.tables[1].each_row().position(|row| row[0] == PURIFIER)
}

/// The first row that has a -1 too many, or lacks one.
fn misplaced_purifier(input: &Input) -> Option<usize> {
    let upper = upper_row(input);
    let is_amiss = |(row, cells): (usize, &[i32])| {
        let is_wanted = upper.is_some_and(|upper| row == upper || row == upper + 1);
        (cells[0] == PURIFIER) != is_wanted || cells[1..].contains(&PURIFIER)
    };
    input.tables[1].each_row().enumerate().position(is_amiss).or(upper.is_none().then_some(0))
}

mod situation {
    situations! {
        TALL "more-rows-than-columns" "the room has more rows than columns" "행이 열보다 많음"
        WIDE "more-columns-than-rows" "the room has more columns than rows" "열이 행보다 많음"
        UPPER_TALLER "upper-loop-taller" "the upper loop is taller than the lower" "위쪽 순환이 아래쪽보다 큼"
        LOWER_TALLER "lower-loop-taller" "the lower loop is taller than the upper" "아래쪽 순환이 위쪽보다 큼"
        SPREADS "spreads" "some dust spreads" "미세먼지가 확산함"
        BESIDE_PURIFIER "spreads-beside-purifier" "dust spreads from a cell beside the purifier" "공기청정기 옆 칸에서 확산이 일어남"
        UPPER_INTAKE "upper-intake" "the upper wind brings dust to the purifier" "위쪽 바람이 미세먼지를 정화함"
        LOWER_INTAKE "lower-intake" "the lower wind brings dust to the purifier" "아래쪽 바람이 미세먼지를 정화함"
        SECOND_SECOND "second-second" "T is 2 or more" "T가 2 이상임"
        FULL_CIRCLE "full-circle" "there is time for dust to go all the way round a loop" "미세먼지가 한 바퀴를 다 돌 만큼 T가 큼"
        OVER_1000 "over-1000" "a cell comes to hold more than 1,000" "한 칸의 미세먼지가 1,000을 넘게 됨"
    }
}
