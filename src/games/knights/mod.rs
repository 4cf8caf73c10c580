//! Royal Knights' Duel.

mod cases;
mod mistakes;
mod sides;
mod sim;
mod tell;

use self::sim::{DAMAGE, MOVE, ORDER};
use crate::base::grid::Cell;
use crate::base::rect::Rect;
use crate::base::text::Text;
use crate::model::{
    Adapter, Cast, CellValues, Field, Game, Guarantee, Handout, Input, Mark, Output, Part, Role, Scenery,
    Spec, Terrain, WorkedCase,
};

/// Places in the header, and among the parts.
const L: usize = 0;
const N: usize = 1;
const Q: usize = 2;
const BOARD: usize = 1;
const KNIGHTS: usize = 2;
const ORDERS: usize = 3;

const TRAP: i32 = 1;
const WALL: i32 = 2;

static ENGINE: Adapter<sim::Duel> = Adapter::new();

pub(crate) static GAME: Game = Game {
    spec: Spec {
        id: "knights",
        aliases: &["royal-knight-duel"],
        title: Text::new("Royal Knights' Duel", "왕실의 기사 대결"),
        parts: &[
            Part::Line(&[
                Field::new("L", Role::Side, 3..=40, Text::new("the board's side", "체스판의 크기"))
                    .accepting(1..=100),
                Field::new("N", Role::Length, 1..=30, Text::new("the number of knights", "기사의 수"))
                    .accepting(1..=64),
                Field::new("Q", Role::Length, 1..=100, Text::new("the number of orders", "명령의 수"))
                    .accepting(1..=10_000),
            ]),
            Part::Grid {
                cell: Field::new("", Role::Amount, 0..=WALL, Text::new("cell", "칸")),
                hint: Text::new(
                    "write 0 for an empty cell, 1 for a trap and 2 for a wall",
                    "빈칸은 0, 함정은 1, 벽은 2로 적으세요",
                ),
            },
            Part::List {
                length: N,
                fields: &[
                    Field::new("r", Role::Row, 1..=100, Text::new("the row", "행")).up_to(L),
                    Field::new("c", Role::Column, 1..=100, Text::new("the column", "열")).up_to(L),
                    Field::new("h", Role::Height, 1..=100, Text::new("the height", "높이")).up_to(L),
                    Field::new("w", Role::Width, 1..=100, Text::new("the width", "너비")).up_to(L),
                    Field::new("k", Role::Amount, 1..=100, Text::new("the health", "체력"))
                        .accepting(1..=1_000_000),
                ],
            },
            Part::List {
                length: Q,
                fields: &[
                    Field::new(
                        "i",
                        Role::Reference,
                        1..=100,
                        Text::new("the knight's number", "기사의 번호"),
                    )
                    .up_to(N),
                    Field::new("d", Role::Choice, 0..=3, Text::new("the direction", "방향")),
                ],
            },
        ],
        guarantees: &[
            Guarantee {
                breach: Text::new(
                    "this knight covers a wall, or reaches off the board",
                    "이 기사가 벽과 겹치거나 체스판 밖으로 나갑니다",
                ),
                is_needed: true,
                broken_at: |input| {
                    let board = &input.tables[BOARD];
                    let is_barred = |area: Rect| {
                        let has_wall = |row| board.row(row)[area.corner.col..][..area.cols].contains(&WALL);
                        board.get(area.last()).is_none() || (area.corner.row..=area.last().row).any(has_wall)
                    };
                    Some((KNIGHTS, areas(input).position(is_barred)?))
                },
            },
            Guarantee {
                breach: Text::new(
                    "this knight overlaps an earlier one",
                    "이 기사가 앞에 나온 기사와 겹칩니다",
                ),
                is_needed: true,
                broken_at: |input| {
                    let sides = sides::Sides::new(input.tables[BOARD].rows(), areas(input));
                    let is_second = |(own, area)| (sides.overlapping(area).trailing_zeros() as usize) < own;
                    Some((KNIGHTS, areas(input).enumerate().position(is_second)?))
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
        values: CellValues::Presence,
        piece: None,
        empty: None,
        terrain: &[
            Terrain { value: TRAP as i64, id: "trap", name: Text::new("trap", "함정"), sign: "^" },
            Terrain { value: WALL as i64, id: "wall", name: Text::new("wall", "벽"), sign: "#" },
        ],
        rows_above: 0,
        cast: &[Cast {
            id: "knight",
            name: Text::new("knight", "기사"),
            sign: "K",
            resting: None,
            stats: &[Text::new("health", "체력"), Text::new("damage", "대미지")],
        }],
        legend: &[
            (Mark::Reach, Text::new("pushed", "밀려나는 기사")),
            (Mark::Target, Text::new("stops the push", "이동을 막는 곳")),
            (Mark::Blast, Text::new("a trap that hurts", "대미지를 주는 함정")),
            (Mark::Destroyed, Text::new("dies", "사라지는 기사")),
        ],
        route: None,
        gauges: &[
            Text::new("Survivors' damage", "생존한 기사의 대미지 합"),
            Text::new("Knights left", "남은 기사"),
        ],
        art: include_str!("art.svg"),
    },
    handout: Handout {
        statement: Text::new(include_str!("statement.en.md"), include_str!("statement.ko.md")),
        hints: Text::new(include_str!("hints.en.md"), include_str!("hints.ko.md")),
        examples: &[
            "3 2 2\n0 1 1\n0 0 1\n0 0 0\n1 1 1 1 5\n1 2 2 1 3\n1 1\n1 1\n",
            include_str!("../../../examples/boards/knights.txt"),
        ],
        cases: &[
            WorkedCase::new(
                Text::new("A push forks", "한 기사가 둘을 밂"),
                "3 3 1 / 0 0 1 / 0 0 0 / 0 0 0 / 1 1 2 1 5 / 1 2 1 1 5 / 2 2 2 1 5 / 1 1",
                1,
                &[ORDER, MOVE],
            ),
            WorkedCase::new(
                Text::new("One blocked knight stops them all", "하나라도 막히면 모두 그대로"),
                "3 3 1 / 0 0 1 / 0 0 0 / 0 0 2 / 1 1 2 1 5 / 1 2 1 1 5 / 2 2 2 1 5 / 1 1",
                1,
                &[ORDER],
            ),
            WorkedCase::new(
                Text::new(
                    "Every trap under a pushed knight hurts",
                    "밀려난 기사는 밟고 있는 함정마다 대미지",
                ),
                "4 2 1 / 0 1 1 1 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0 / 1 1 1 1 1 / 1 2 1 2 5 / 1 1",
                1,
                &[MOVE, DAMAGE],
            ),
        ],
    },
};

/// Where the knights start.
fn areas(input: &Input) -> impl Iterator<Item = Rect> {
    input.tables[KNIGHTS].each_row().map(|line| {
        Rect::new(Cell::new(line[0] as usize - 1, line[1] as usize - 1), line[2] as usize, line[3] as usize)
    })
}

mod situation {
    situations! {
        MORE_KNIGHTS "more-knights-than-rows" "N is greater than L" "N이 L보다 큼"
        THIRTY_KNIGHTS "thirty-knights" "there are 30 knights" "기사가 30명임"
        DEAD_ORDER "order-to-dead-knight" "an order names a dead knight" "사라진 기사에게 명령함"
        ALONE "moves-alone" "a knight moves and pushes nobody" "기사가 아무도 밀지 않고 혼자 움직임"
        CHAIN "chain" "one order pushes two knights or more" "한 명령에 둘 이상이 밀려남"
        JOIN "pushes-join" "two knights push the same one" "두 기사가 같은 기사를 밂"
        OBLONG "oblong-knight" "a knight whose height and width differ is in a push" "높이와 너비가 다른 기사가 밀거나 밀려남"
        WALLED "blocked-by-wall" "a wall stops an order" "벽에 막혀 움직이지 못함"
        EDGED "blocked-by-edge" "the board's edge stops an order" "체스판의 끝에 막혀 움직이지 못함"
        PUSH_BLOCKED "pushed-knight-blocked" "a pushed knight is blocked, and stops the rest" "밀려나는 기사가 막혀 모두 움직이지 못함"
        ORDERED_ON_TRAP "ordered-knight-on-trap" "the ordered knight moves onto a trap" "명령을 받은 기사가 함정 위로 움직임"
        DEATH "death" "a knight dies" "기사가 사라짐"
        EXACT_DEATH "death-at-zero" "a knight's health falls to exactly 0" "기사의 체력이 정확히 0이 됨"
    }
}
