//! Robot Vacuum.

mod cases;
mod mistakes;
mod sim;

use self::sim::{BACK, CLEAN, FORWARD, TURN};
use crate::base::grid::{Cell, Grid};
use crate::base::text::Text;
use crate::model::{
    Adapter, Cast, CellValues, Field, Game, Guarantee, Handout, Input, Mark, Output, Part, Role, Scenery,
    Spec, Terrain, WorkedCase,
};

const DIRTY: i32 = 0;
const WALL: i32 = 1;
const CLEANED: i32 = 2;

/// Places in the header.
const N: usize = 0;
const M: usize = 1;

static ENGINE: Adapter<sim::Cleaning> = Adapter::new();

pub(crate) static GAME: Game = Game {
    spec: Spec {
        id: "vacuum",
        aliases: &["14503"],
        title: Text::new("Robot Vacuum", "로봇 청소기"),
        parts: &[
            Part::Line(&[
                Field::new("N", Role::Rows, 3..=50, Text::new("the number of rows", "행의 수"))
                    .accepting(3..=200),
                Field::new("M", Role::Columns, 3..=50, Text::new("the number of columns", "열의 수"))
                    .accepting(3..=200),
            ]),
            Part::Line(&[
                Field::new("r", Role::Row, 1..=198, Text::new("the robot's row", "청소기의 행"))
                    .short_of(N, 2)
                    .counted_from(0),
                Field::new("c", Role::Column, 1..=198, Text::new("the robot's column", "청소기의 열"))
                    .short_of(M, 2)
                    .counted_from(0),
                Field::new("d", Role::Choice, 0..=3, Text::new("the robot's facing", "바라보는 방향")),
            ]),
            Part::Grid {
                cell: Field::new("", Role::Amount, DIRTY..=WALL, Text::new("cell", "칸")),
                hint: Text::new("write 0 for floor and 1 for a wall", "빈 칸은 0, 벽은 1로 적으세요"),
            },
        ],
        guarantees: &[
            Guarantee {
                breach: Text::new(
                    "this row has floor on the room's border, which must be all wall",
                    "방의 가장자리는 모두 벽이어야 하는데, 이 행에는 빈 칸이 있습니다",
                ),
                is_needed: true,
                broken_at: |input| row_with_a_gap(&input.tables[2]).map(|row| (2, row)),
            },
            Guarantee {
                breach: Text::new(
                    "the robot starts in a wall; r and c count from 0",
                    "청소기가 벽에서 시작합니다. r과 c는 0부터 셉니다",
                ),
                is_needed: true,
                broken_at: |input| (input.tables[2][start(input)] == WALL).then_some((1, 0)),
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
        values: CellValues::Presence,
        piece: None,
        empty: None,
        terrain: &[
            Terrain {
                value: DIRTY as i64,
                id: "dirt",
                name: Text::new("dirty", "청소되지 않은 칸"),
                sign: ".",
            },
            Terrain {
                value: CLEANED as i64,
                id: "shine",
                name: Text::new("cleaned", "청소한 칸"),
                sign: "o",
            },
            Terrain { value: WALL as i64, id: "wall", name: Text::new("wall", "벽"), sign: "#" },
        ],
        rows_above: 0,
        cast: &[Cast {
            id: "robot",
            name: Text::new("robot", "로봇 청소기"),
            sign: "R",
            resting: None,
            stats: &[],
        }],
        legend: &[(Mark::Target, Text::new("where it steps", "갈 칸"))],
        route: None,
        gauges: &[Text::new("Cells cleaned", "청소한 칸의 수")],
        art: include_str!("art.svg"),
    },
    handout: Handout {
        statement: Text::new(include_str!("statement.en.md"), include_str!("statement.ko.md")),
        hints: Text::new(include_str!("hints.en.md"), include_str!("hints.ko.md")),
        examples: &[
            "3 5\n1 2 0\n1 1 1 1 1\n1 0 0 0 1\n1 1 1 1 1\n",
            include_str!("../../../examples/boards/vacuum.txt"),
        ],
        cases: &[
            WorkedCase::new(
                Text::new("It turns first, even with dirt ahead", "앞 칸이 더러워도 먼저 회전"),
                "4 4 / 2 2 0 / 1 1 1 1 / 1 1 0 1 / 1 0 0 1 / 1 1 1 1",
                1,
                &[CLEAN, TURN, FORWARD],
            ),
            WorkedCase::new(
                Text::new("Straight ahead comes last", "앞 칸은 네 번 회전한 뒤에"),
                "4 3 / 2 1 0 / 1 1 1 / 1 0 1 / 1 0 1 / 1 1 1",
                1,
                &[TURN, FORWARD],
            ),
            WorkedCase::new(
                Text::new("Stepping back keeps the facing", "후진할 때는 방향을 유지"),
                "3 5 / 1 2 0 / 1 1 1 1 1 / 1 0 0 0 1 / 1 1 1 1 1",
                2,
                &[BACK],
            ),
        ],
    },
};

fn start(input: &Input) -> Cell {
    let robot = input.tables[1].values();
    Cell::new(robot[0] as usize, robot[1] as usize)
}

fn row_with_a_gap(room: &Grid<i32>) -> Option<usize> {
    room.each_row().enumerate().position(|(row, cells)| match row == 0 || row + 1 == room.rows() {
        true => cells.contains(&DIRTY),
        false => cells[0] == DIRTY || cells[cells.len() - 1] == DIRTY,
    })
}

mod situation {
    situations! {
        STARTS_SIDEWAYS "starts-east-or-west" "the robot starts facing east or west" "처음에 동쪽이나 서쪽을 바라봄"
        STARTS_SOUTH "starts-south" "the robot starts facing south" "처음에 남쪽을 바라봄"
        TWO_DIGITS "two-digit-start" "r or c has two digits" "r이나 c가 두 자리 수임"
        TALL "more-rows-than-columns" "the room has more rows than columns" "행이 열보다 많음"
        WIDE "more-columns-than-rows" "the room has more columns than rows" "열이 행보다 많음"
        TURNS_FROM_DIRT "turns-from-dirt" "the robot turns away from a dirty cell ahead" "앞 칸이 청소되지 않았는데도 다른 쪽으로 감"
        FULL_CIRCLE "full-circle" "the robot turns four times and goes straight on" "네 번 회전한 뒤 원래 방향으로 전진함"
        STEPS_BACK "steps-back" "the robot steps back" "후진함"
        RESUMES "resumes" "the robot finds more dirt after stepping back" "후진한 뒤에 청소할 칸을 다시 찾음"
        INNER_WALL "stops-at-inner-wall" "the robot stops at a wall inside the room" "방 안쪽의 벽에 막혀 멈춤"
        DIRT_LEFT "dirt-left" "the robot stops with dirt beside a cell that it cleaned" "청소한 칸 옆에 청소되지 않은 칸을 남기고 멈춤"
    }
}
