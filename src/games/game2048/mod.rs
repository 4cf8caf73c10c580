//! 2048 (Easy).

mod cases;
mod mistakes;
mod moves;
mod sim;

use self::sim::MOVE;
use crate::base::direction::Direction::Left;
use crate::base::text::Text;
use crate::model::{
    Adapter, CellValues, Field, Game, Guarantee, Handout, Mark, Output, Part, Role, Scenery, Spec, WorkedCase,
};

const TILES: [i32; 17] = [0, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768, 65536];

static ENGINE: Adapter<sim::Puzzle> = Adapter::new();

pub(crate) static GAME: Game = Game {
    spec: Spec {
        id: "2048",
        aliases: &["12100"],
        title: Text::new("2048 (Easy)", "2048 (Easy)"),
        parts: &[
            Part::Line(&[Field::new("N", Role::Side, 1..=20, Text::new("the board's side", "보드의 크기"))
                .accepting(1..=100)]),
            Part::Grid {
                cell: Field::new("", Role::Amount, 0..=1_024, Text::new("tile", "블록"))
                    .accepting(0..=65_536)
                    .among(&TILES),
                hint: Text::new(
                    "write 0 for an empty cell, and a power of two for a tile",
                    "빈 칸은 0, 블록은 2의 제곱꼴로 적으세요",
                ),
            },
        ],
        guarantees: &[Guarantee {
            breach: Text::new("no tile, but the judge has at least 1", "블록이 없음, 문제의 제한은 1개 이상"),
            is_needed: false,
            broken_at: |input| input.tables[1].values().iter().all(|&tile| tile == 0).then_some((0, 0)),
        }],
        output: Output::Number,
        seconds: 1,
    },
    engine: &ENGINE,
    plans: Some(moves::PLANS),
    kinds: &cases::KINDS,
    designed: cases::designed,
    situations: situation::ALL,
    scenery: Scenery {
        values: CellValues::Labels,
        piece: Some(Text::new("tile", "블록")),
        empty: None,
        terrain: &[],
        rows_above: 0,
        cast: &[],
        legend: &[(Mark::Merged, Text::new("merged in this move", "이번 이동에서 합쳐짐"))],
        route: None,
        gauges: &[Text::new("Largest tile", "가장 큰 블록"), Text::new("Tiles", "블록의 수")],
        art: include_str!("art.svg"),
    },
    handout: Handout {
        statement: Text::new(include_str!("statement.en.md"), include_str!("statement.ko.md")),
        hints: Text::new(include_str!("hints.en.md"), include_str!("hints.ko.md")),
        examples: &["2\n2 0\n4 2\n", include_str!("../../../examples/boards/2048.txt")],
        cases: &[
            leftwards(
                Text::new("Tiles merge across a gap", "빈 칸을 사이에 둔 블록도 합쳐짐"),
                "3 / 2 0 2 / 0 0 0 / 0 0 0",
            ),
            leftwards(
                Text::new("Of three, the two nearest the edge", "셋이 같으면 벽 쪽의 둘이 합쳐짐"),
                "3 / 2 2 2 / 0 0 0 / 0 0 0",
            ),
            leftwards(
                Text::new("A new tile does not merge again", "합쳐진 블록은 또 합쳐지지 않음"),
                "3 / 2 2 4 / 0 0 0 / 0 0 0",
            ),
        ],
    },
};

const fn leftwards(title: Text, input: &'static str) -> WorkedCase {
    WorkedCase::new(title, input, 1, &[MOVE]).planned(&[Left as usize])
}

/// Those of the shortest best sequence of moves.
mod situation {
    situations! {
        ONE_CELL "one-cell" "N is 1" "N이 1임"
        NO_GAIN "starting-tile-wins" "no move makes a tile larger than the largest given" "처음의 가장 큰 블록이 그대로 답이 됨"
        FIVE_MOVES "five-moves" "all five moves are needed" "다섯 번을 모두 움직여야 함"
        GAP "merge-across-gap" "two tiles merge across a gap" "빈 칸을 사이에 둔 블록이 합쳐짐"
        THREE_EQUAL "three-equal" "three equal tiles stand in line" "같은 블록 셋이 나란히 있음"
        NEW_MEETS_EQUAL "new-tile-meets-equal" "a new tile comes to lie beside an equal one" "합쳐진 블록 옆에 같은 수의 블록이 옴"
        REPEAT "repeated-move" "one direction is played twice in a row" "같은 방향으로 연달아 움직임"
        RIGHT "move-right" "the tiles move right" "오른쪽으로 움직임"
        DOWN "move-down" "the tiles move down" "아래쪽으로 움직임"
        LEFT "move-left" "the tiles move left" "왼쪽으로 움직임"
        UP "move-up" "the tiles move up" "위쪽으로 움직임"
        PAST_2048 "tile-over-2048" "a tile passes 2,048" "2,048보다 큰 블록이 생김"
    }
}
