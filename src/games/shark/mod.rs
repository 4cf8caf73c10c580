//! Baby Shark.

mod cases;
mod mistakes;
mod sim;

use self::sim::{CHOOSE, EAT, SWIM};
use crate::base::text::Text;
use crate::model::{
    Adapter, Cast, CellValues, Field, Game, Guarantee, Handout, Input, Mark, Output, Part, Role, Scenery,
    Spec, WorkedCase,
};

/// Where the shark starts.
const SHARK: i32 = 9;

static ENGINE: Adapter<sim::Hunt> = Adapter::new();

pub(crate) static GAME: Game = Game {
    spec: Spec {
        id: "shark",
        aliases: &["16236"],
        title: Text::new("Baby Shark", "아기 상어"),
        parts: &[
            Part::Line(&[Field::new("N", Role::Side, 2..=20, Text::new("the board's side", "공간의 크기"))
                .accepting(1..=100)]),
            Part::Grid {
                cell: Field::new("", Role::Amount, 0..=6, Text::new("cell", "칸")).or_marker(SHARK),
                hint: Text::new(
                    "write 0 for an empty cell, 1 to 6 for a fish, and 9 for the shark",
                    "빈 칸은 0, 물고기는 1~6, 아기 상어는 9로 적으세요",
                ),
            },
        ],
        guarantees: &[
            Guarantee {
                breach: Text::new("no cell holds the shark, 9", "아기 상어(9)가 없습니다"),
                is_needed: true,
                broken_at: |input| sharks(input).next().is_none().then_some((0, 0)),
            },
            Guarantee {
                breach: Text::new(
                    "this row holds a second shark, 9",
                    "이 행에 아기 상어(9)가 하나 더 있습니다",
                ),
                is_needed: true,
                broken_at: |input| sharks(input).nth(1).map(|row| (1, row)),
            },
        ],
        output: Output::Number,
        seconds: 2,
    },
    engine: &ENGINE,
    plans: None,
    kinds: &cases::KINDS,
    designed: cases::designed,
    situations: situation::ALL,
    scenery: Scenery {
        values: CellValues::Labels,
        piece: Some(Text::new("fish, with its size", "물고기와 그 크기")),
        empty: None,
        terrain: &[],
        rows_above: 0,
        cast: &[Cast {
            id: "shark",
            name: Text::new("shark", "아기 상어"),
            sign: "S",
            resting: None,
            stats: &[Text::new("size", "크기"), Text::new("eaten at this size", "이 크기에서 먹은 수")],
        }],
        legend: &[
            (Mark::Target, Text::new("to be eaten", "먹을 물고기")),
            (Mark::Rival, Text::new("next choice", "다음 후보")),
            (Mark::Reach, Text::new("no further away", "그보다 멀지 않은 칸")),
            (Mark::Blocked, Text::new("too big to pass", "커서 지나갈 수 없음")),
        ],
        route: Some(Text::new("the shark's way", "상어가 가는 방향")),
        gauges: &[Text::new("Seconds", "시간(초)"), Text::new("Shark's size", "상어의 크기")],
        art: include_str!("art.svg"),
    },
    handout: Handout {
        statement: Text::new(include_str!("statement.en.md"), include_str!("statement.ko.md")),
        hints: Text::new(include_str!("hints.en.md"), include_str!("hints.ko.md")),
        examples: &["3\n1 0 2\n0 9 0\n0 3 1\n", include_str!("../../../examples/boards/shark.txt")],
        cases: &[
            WorkedCase::new(
                Text::new("Equally near: the topmost", "거리가 같으면 가장 위의 물고기"),
                "4 / 0 9 0 1 / 1 0 0 0 / 0 0 0 0 / 0 0 0 0",
                1,
                &[CHOOSE],
            ),
            WorkedCase::new(
                Text::new("In one row too: the leftmost", "행도 같으면 가장 왼쪽의 물고기"),
                "3 / 0 9 0 / 1 0 1 / 0 0 0",
                1,
                &[CHOOSE],
            ),
            WorkedCase::new(
                Text::new(
                    "Around larger fish, through equal ones",
                    "큰 물고기는 돌아가고, 같은 크기는 지나감",
                ),
                "3 / 9 3 1 / 0 2 0 / 0 0 0",
                1,
                &[CHOOSE, SWIM],
            ),
            WorkedCase::new(Text::new("Growing", "크기만큼 먹으면 성장"), "2 / 9 1 / 2 1", 2, &[EAT]),
        ],
    },
};

/// The row of each 9.
fn sharks(input: &Input) -> impl Iterator<Item = usize> {
    let sea = &input.tables[1];
    sea.cells().filter(|&cell| sea[cell] == SHARK).map(|cell| cell.row)
}

mod situation {
    situations! {
        ROW_TIE "row-tie" "the row decides between two nearest fish" "가장 가까운 물고기가 여럿이라 행으로 고름"
        COLUMN_TIE "column-tie" "the column decides between two nearest fish" "가장 가까운 물고기가 여럿이라 열로 고름"
        DETOUR "detour" "the shark swims around a larger fish" "큰 물고기를 피해 돌아감"
        PASSES_EQUAL "passes-equal-fish" "the shark swims through a fish of its own size" "크기가 같은 물고기를 지나감"
        CROSSES_START "crosses-start" "the shark swims through the cell where it began" "처음 있던 칸을 다시 지나감"
        LONG_SWIM "long-swim" "one swim takes 2N seconds or more" "한 번에 2N초 이상 이동함"
        GROWS "grows" "the shark grows" "상어가 성장함"
        GROWS_TWICE "grows-twice" "the shark reaches size 4" "상어의 크기가 4가 됨"
        EATS_SIX "eats-size-6" "a fish of size 6 is eaten" "크기가 6인 물고기를 먹음"
        SIZE_TEN "size-10" "the shark reaches size 10" "상어의 크기가 10이 됨"
        WALLED_OFF "walled-off-fish" "a small fish is left that cannot be reached" "먹을 수 있지만 갈 수 없는 물고기가 남음"
        NO_MEAL "no-meal" "the shark eats nothing" "물고기를 한 마리도 먹지 못함"
    }
}
