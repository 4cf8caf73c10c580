//! Magical Forest Exploration.

mod cases;
mod mistakes;
mod sim;
mod tell;
mod woods;

use self::sim::{OVERFLOW, ROLL, WALK};
use crate::base::text::Text;
use crate::model::{
    Adapter, Cast, CellValues, Field, Game, Handout, Mark, Output, Part, Role, Scenery, Spec, WorkedCase,
};

/// A column, with the rows above it, is the bits of one `u128`.
const LONGEST: i32 = 120;

static ENGINE: Adapter<sim::Descent> = Adapter::new();

pub(crate) static GAME: Game = Game {
    spec: Spec {
        id: "forest",
        aliases: &["magical-forest-exploration"],
        title: Text::new("Magical Forest Exploration", "마법의 숲 탐색"),
        parts: &[
            Part::Line(&[
                Field::new("R", Role::Rows, 5..=70, Text::new("the number of rows", "행의 수"))
                    .accepting(3..=LONGEST),
                Field::new("C", Role::Columns, 5..=70, Text::new("the number of columns", "열의 수"))
                    .accepting(3..=LONGEST),
                Field::new("K", Role::Length, 1..=1_000, Text::new("the number of golems", "골렘의 수"))
                    .accepting(1..=5_000),
            ]),
            Part::List {
                length: 2,
                fields: &[
                    Field::new(
                        "c",
                        Role::Column,
                        2..=LONGEST - 1,
                        Text::new("the starting column", "출발하는 열"),
                    )
                    .short_of(1, 1)
                    .counted_from(1),
                    Field::new("d", Role::Choice, 0..=3, Text::new("the side of the exit", "출구의 방향")),
                ],
            },
        ],
        guarantees: &[],
        output: Output::Number,
        seconds: 1,
    },
    engine: &ENGINE,
    plans: None,
    kinds: &cases::KINDS,
    designed: cases::designed,
    situations: situation::ALL,
    scenery: Scenery {
        values: CellValues::Presence,
        piece: None,
        empty: None,
        terrain: &[],
        rows_above: woods::ABOVE,
        cast: &[Cast {
            id: "golem", name: Text::new("golem", "골렘"), sign: "G", resting: None, stats: &[]
        }],
        legend: &[
            (Mark::Target, Text::new("where the spirit ends", "정령의 최종 위치")),
            (Mark::Blocked, Text::new("outside the forest", "숲을 벗어난 부분")),
        ],
        route: Some(Text::new("the golem's or the spirit's way", "골렘이나 정령이 가는 방향")),
        gauges: &[Text::new("Total", "행의 합"), Text::new("Golems", "숲에 있는 골렘")],
        art: include_str!("art.svg"),
    },
    handout: Handout {
        statement: Text::new(include_str!("statement.en.md"), include_str!("statement.ko.md")),
        hints: Text::new(include_str!("hints.en.md"), include_str!("hints.ko.md")),
        examples: &["5 7 2\n4 0\n4 2\n", include_str!("../../../examples/boards/forest.txt")],
        cases: &[
            WorkedCase::new(Text::new("West first", "서쪽이 먼저"), "5 7 2 / 4 0 / 4 2", 2, &[ROLL]),
            WorkedCase::new(Text::new("Crossing", "옮겨 타기"), "5 5 2 / 2 0 / 2 1", 2, &[WALK]),
            WorkedCase::new(
                Text::new("One arm outside", "팔만 벗어나도 비움"),
                "5 5 3 / 2 0 / 2 0 / 2 0",
                3,
                &[OVERFLOW],
            ),
        ],
    },
};

mod situation {
    situations! {
        ROLLS_WEST "rolls-west" "a golem rolls west" "골렘이 서쪽으로 회전함"
        ROLLS_EAST "rolls-east" "a golem rolls east" "골렘이 동쪽으로 회전함"
        EITHER_WAY "could-roll-either-way" "a golem could roll west or east" "서쪽과 동쪽으로 모두 회전할 수 있음"
        ROLLS_ABOVE "rolls-above" "a golem rolls with its centre above the forest" "중앙이 숲 밖에 있을 때 회전함"
        FALLS_AGAIN "falls-after-roll" "a golem goes south after a roll" "회전한 뒤 다시 남쪽으로 내려감"
        JUST_IN "just-inside" "a golem stops with its north arm in the top row" "골렘의 북쪽 팔이 맨 위 행에서 멈춤"
        JUST_OUT "just-outside" "a golem stops with only its north arm outside" "골렘이 북쪽 팔만 숲을 벗어난 채 멈춤"
        OVERFLOW "overflow" "the forest is emptied" "숲을 비움"
        AFTER_OVERFLOW "after-overflow" "a golem comes into an emptied forest" "비운 숲에 다음 골렘이 내려옴"
        CROSSES "crosses" "a spirit ends in another golem" "정령이 다른 골렘으로 옮겨 감"
        CROSSES_TWICE "crosses-twice" "a spirit changes golems twice or more" "정령이 골렘을 두 번 이상 옮겨 탐"
        WALKS_NORTH "walks-north" "a spirit's way has a step north" "정령이 북쪽으로 돌아서 내려감"
    }
}
