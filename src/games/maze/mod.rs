//! Maze Runner.

mod cases;
mod mistakes;
mod sim;
mod tell;

use self::sim::{MOVE, ROTATE, SQUARE, WEAR};
use crate::base::grid::Cell;
use crate::base::text::Text;
use crate::model::{
    Adapter, Cast, CellValues, Field, Game, Guarantee, Handout, Input, Mark, Output, Part, Role, Scenery,
    Spec, WorkedCase,
};

/// Places among the parts.
const WALLS: usize = 1;
const RUNNERS: usize = 2;
const EXIT: usize = 3;
const PLACE: &[Field] = &[
    Field::new("r", Role::Row, 1..=100, Text::new("the row", "행")).up_to(0),
    Field::new("c", Role::Column, 1..=100, Text::new("the column", "열")).up_to(0),
];

static ENGINE: Adapter<sim::Maze> = Adapter::new();

pub(crate) static GAME: Game = Game {
    spec: Spec {
        id: "maze",
        aliases: &["maze-runner"],
        title: Text::new("Maze Runner", "메이즈 러너"),
        parts: &[
            Part::Line(&[
                Field::new("N", Role::Side, 4..=10, Text::new("the maze's side", "미로의 크기"))
                    .accepting(2..=100),
                Field::new("M", Role::Length, 1..=10, Text::new("the number of runners", "참가자 수"))
                    .accepting(1..=100),
                Field::new("K", Role::Turns, 1..=100, Text::new("the number of seconds", "게임 시간"))
                    .accepting(0..=100_000),
            ]),
            Part::Grid {
                cell: Field::new("", Role::Amount, 0..=9, Text::new("cell", "칸")),
                hint: Text::new(
                    "write 0 for an empty cell, and 1 to 9 for a wall of that strength",
                    "빈 칸은 0, 벽은 내구도 1~9로 적으세요",
                ),
            },
            Part::List { length: 1, fields: PLACE },
            Part::Line(PLACE),
        ],
        guarantees: &[
            Guarantee {
                breach: Text::new("this cell is a wall", "이 위치는 벽입니다"),
                is_needed: true,
                broken_at: |input| {
                    let walled = |part| places(input, part).position(|cell| input.tables[WALLS][cell] > 0);
                    [RUNNERS, EXIT].into_iter().find_map(|part| Some((part, walled(part)?)))
                },
            },
            Guarantee {
                breach: Text::new("a runner starts on the exit", "출구에서 시작하는 참가자가 있습니다"),
                is_needed: true,
                broken_at: |input| {
                    let exit = input.tables[EXIT].values();
                    Some((RUNNERS, input.tables[RUNNERS].each_row().position(|place| place == exit)?))
                },
            },
        ],
        output: Output::Lines(2, |_| 3..=3),
        seconds: 1,
    },
    engine: &ENGINE,
    plans: None,
    kinds: &cases::KINDS,
    designed: cases::designed,
    situations: situation::ALL,
    scenery: Scenery {
        values: CellValues::Labels,
        piece: Some(Text::new("wall, with its strength", "벽과 그 내구도")),
        empty: None,
        terrain: &[],
        rows_above: 0,
        cast: &[
            Cast { id: "door", name: Text::new("exit", "출구"), sign: "E", resting: None, stats: &[] },
            Cast {
                id: "runner", name: Text::new("runner", "참가자"), sign: "R", resting: None, stats: &[]
            },
        ],
        legend: &[
            (Mark::Turned, Text::new("the square that rotates", "회전하는 정사각형")),
            (Mark::Blocked, Text::new("in a runner's way", "참가자를 막는 벽")),
            (Mark::Blast, Text::new("worn by 1", "내구도가 1 깎임")),
        ],
        route: None,
        gauges: &[Text::new("Total of steps", "이동 거리 합"), Text::new("Runners left", "남은 참가자")],
        art: include_str!("art.svg"),
    },
    handout: Handout {
        statement: Text::new(include_str!("statement.en.md"), include_str!("statement.ko.md")),
        hints: Text::new(include_str!("hints.en.md"), include_str!("hints.ko.md")),
        examples: &[
            "4 1 2\n0 0 0 0\n0 2 0 0\n0 0 0 1\n0 0 0 0\n1 2\n4 3\n",
            include_str!("../../../examples/boards/maze.txt"),
        ],
        cases: &[
            WorkedCase::new(
                Text::new("Up or down first, then sideways", "상하가 먼저, 막히면 좌우"),
                "4 3 1 / 0 0 0 0 / 0 1 0 1 / 0 0 0 0 / 0 0 0 0 / 1 1 / 1 2 / 1 4 / 4 4",
                1,
                &[MOVE],
            ),
            WorkedCase::new(
                Text::new("Equally small: the topmost square", "크기가 같으면 가장 위의 정사각형"),
                "4 2 1 / 0 0 0 0 / 0 0 1 0 / 0 1 0 1 / 0 0 1 0 / 4 2 / 2 4 / 3 3",
                1,
                &[SQUARE],
            ),
            WorkedCase::new(
                Text::new("Walls, runners and the exit turn together", "벽, 참가자, 출구가 함께 회전"),
                "4 2 1 / 0 3 0 0 / 0 1 2 0 / 0 0 0 0 / 0 0 0 0 / 1 1 / 1 1 / 1 3",
                1,
                &[SQUARE, ROTATE, WEAR],
            ),
        ],
    },
};

fn places(input: &Input, part: usize) -> impl Iterator<Item = Cell> {
    input.tables[part].each_row().map(|place| Cell::new(place[0] as usize - 1, place[1] as usize - 1))
}

mod situation {
    situations! {
        STACKED_START "stacked-start" "two runners start on one cell" "참가자 둘이 같은 칸에서 시작함"
        STACKED_TURN "stacked-rotation" "two runners on one cell are rotated" "같은 칸에 있는 참가자 둘이 회전함"
        MORE_RUNNERS "more-runners-than-rows" "M is greater than N" "M이 N보다 큼"
        TEN_RUNNERS "ten-runners" "there are ten runners" "참가자가 10명임"
        SIDEWAYS "sideways-step" "a wall turns a vertical step into a horizontal one" "상하가 벽에 막혀 좌우로 움직임"
        STUCK "stuck-runner" "walls block a runner's every step" "참가자가 벽에 막혀 움직이지 못함"
        PLAYS_ON "plays-on-after-escape" "a square is chosen after some runner has escaped" "탈출한 참가자가 있는 채로 정사각형을 고름"
        SQUARE_TIE "square-tie" "two runners have different squares of the least side" "가장 작은 정사각형이 참가자마다 다름"
        EDGE_SQUARE "edge-square" "the square touches the last row or column" "정사각형이 마지막 행이나 열에 닿음"
        WHOLE_MAZE "whole-maze-rotates" "the square is the whole maze" "미로 전체가 회전함"
        WALL_FALLS "wall-falls" "a wall wears down to 0" "벽의 내구도가 0이 됨"
        ALL_OUT "all-out" "every runner escapes" "참가자가 모두 탈출함"
    }
}
