//! Rudolph's Rebellion.

mod cases;
mod mistakes;
mod sim;
mod tell;

use self::sim::{COLLISION, RUDOLPH, SANTAS};
use crate::base::text::Text;
use crate::model::{
    Adapter, Cast, CellValues, Field, Game, Guarantee, Handout, Input, Mark, Output, Part, Role, Scenery,
    Spec, WorkedCase,
};

/// Places in the header.
const N: usize = 0;
const P: usize = 2;
const ROW: Field = Field::new("r", Role::Row, 1..=200, Text::new("the row", "행")).up_to(N);
const COLUMN: Field = Field::new("c", Role::Column, 1..=200, Text::new("the column", "열")).up_to(N);

static ENGINE: Adapter<sim::Rebellion> = Adapter::new();

pub(crate) static GAME: Game = Game {
    spec: Spec {
        id: "rudolph",
        aliases: &["rudolph-rebellion"],
        title: Text::new("Rudolph's Rebellion", "루돌프의 반란"),
        parts: &[
            Part::Line(&[
                Field::new("N", Role::Side, 3..=50, Text::new("the board's side", "게임판의 크기"))
                    .accepting(2..=200),
                Field::new("M", Role::Turns, 1..=1_000, Text::new("the number of turns", "턴 수"))
                    .accepting(0..=100_000),
                Field::new("P", Role::Length, 1..=30, Text::new("the number of Santas", "산타의 수"))
                    .accepting(1..=100),
                Field::new("C", Role::Amount, 1..=200, Text::new("Rudolph's power", "루돌프의 힘")).up_to(N),
                Field::new("D", Role::Amount, 1..=200, Text::new("a Santa's power", "산타의 힘")).up_to(N),
            ]),
            Part::Line(&[ROW, COLUMN]),
            Part::List {
                length: P,
                fields: &[
                    Field::new("i", Role::Id, 1..=100, Text::new("the Santa's number", "산타의 번호"))
                        .up_to(P),
                    ROW,
                    COLUMN,
                ],
            },
        ],
        guarantees: &[
            Guarantee {
                breach: Text::new("an earlier Santa has this number", "앞에 나온 산타와 번호가 같습니다"),
                is_needed: true,
                broken_at: |input| repeated(input, |santa| &santa[..1]),
            },
            Guarantee {
                breach: Text::new(
                    "Rudolph or an earlier Santa stands on this cell",
                    "루돌프나 앞에 나온 산타와 위치가 같습니다",
                ),
                is_needed: true,
                broken_at: |input| repeated(input, |santa| &santa[1..]),
            },
        ],
        output: Output::Lines(1, |input| input.tables[2].rows()..=input.tables[2].rows()),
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
        rows_above: 0,
        cast: &[
            Cast {
                id: "rudolph",
                name: Text::new("Rudolph", "루돌프"),
                sign: "R",
                resting: None,
                stats: &[],
            },
            Cast {
                id: "santa",
                name: Text::new("Santa", "산타"),
                sign: "S",
                resting: Some(Text::new("stunned", "기절")),
                stats: &[Text::new("score", "점수")],
            },
        ],
        legend: &[
            (Mark::Target, Text::new("Rudolph's target", "루돌프의 목표")),
            (Mark::Rival, Text::new("next choice", "다음 후보")),
            (Mark::Blast, Text::new("collision", "충돌")),
            (Mark::Escaped, Text::new("leaves the board here", "여기서 밖으로 나감")),
        ],
        route: None,
        gauges: &[Text::new("Santas in", "남은 산타"), Text::new("Total score", "점수의 합")],
        art: include_str!("art.svg"),
    },
    handout: Handout {
        statement: Text::new(include_str!("statement.en.md"), include_str!("statement.ko.md")),
        hints: Text::new(include_str!("hints.en.md"), include_str!("hints.ko.md")),
        examples: &["4 2 2 1 1\n1 1\n2 4 4\n1 2 2\n", include_str!("../../../examples/boards/rudolph.txt")],
        cases: &[
            WorkedCase::new(
                Text::new("Equally near: the larger row", "거리가 같으면 행이 큰 산타"),
                "5 1 2 1 1 / 3 3 / 1 3 5 / 2 5 3",
                1,
                &[RUDOLPH],
            ),
            WorkedCase::new(
                Text::new("Equally good steps: up, right, down, left", "똑같이 가까워지면 상/우/하/좌 순서"),
                "5 1 1 1 1 / 1 1 / 1 5 5",
                1,
                &[RUDOLPH, SANTAS],
            ),
            WorkedCase::new(
                Text::new("A landing shoves those in line", "떨어진 곳의 산타는 줄줄이 밀려남"),
                "5 1 3 2 1 / 1 1 / 1 1 2 / 2 1 4 / 3 1 5",
                1,
                &[RUDOLPH, COLLISION],
            ),
        ],
    },
};

/// The first Santa's line that shares its `key` with an earlier one, or with Rudolph's.
fn repeated(input: &Input, key: fn(&[i32]) -> &[i32]) -> Option<(usize, usize)> {
    let santas = &input.tables[2];
    let earlier = |row: usize| santas.each_row().take(row).map(key).chain([input.tables[1].values()]);
    (0..santas.rows())
        .find(|&row| earlier(row).any(|other| other == key(santas.row(row))))
        .map(|row| (2, row))
}

mod situation {
    situations! {
        UNSORTED "santas-out-of-order" "the Santas are not listed by number" "산타가 번호순으로 주어지지 않음"
        MORE_SANTAS "more-santas-than-rows" "P is greater than N" "P가 N보다 큼"
        TEN_SANTAS "ten-santas" "there are ten Santas or more" "산타가 10명 이상임"
        TARGET_TIE "target-tie" "two Santas are nearest to Rudolph" "루돌프와 가장 가까운 산타가 여럿임"
        FAR_TARGET "far-target" "the nearest Santa is at distance N × N or more" "가장 가까운 산타의 거리가 N × N 이상임"
        STEP_TIE "step-tie" "a Santa has two equally good steps" "산타가 똑같이 가까워지는 방향이 둘임"
        STUCK "stuck-santa" "other Santas block a Santa's every step" "산타가 다른 산타에 막혀 움직이지 못함"
        CHARGE "rudolph-collides" "Rudolph runs into a Santa" "루돌프가 산타에게 부딪힘"
        BUMP "santa-collides" "a Santa runs into Rudolph" "산타가 루돌프에게 부딪힘"
        LANDS_IN_PLACE "lands-where-it-stood" "a Santa is thrown back to the cell that it left" "산타가 원래 있던 칸으로 밀려남"
        STUNNED_AGAIN "stunned-again" "a stunned Santa is hit again" "기절한 산타가 또 부딪힘"
        SHOVE "shove" "a Santa is shoved" "상호작용으로 산타가 밀려남"
        CHAIN "shove-chain" "two Santas or more are shoved at once" "상호작용으로 둘 이상이 연달아 밀려남"
        SHOVED_OFF "shoved-off" "a Santa is shoved off the board" "상호작용으로 밀려난 산타가 탈락함"
        PLAYS_ON "plays-on-after-out" "a turn begins with some Santas out" "탈락한 산타가 있는 채로 턴이 이어짐"
        ALL_OUT "all-out" "every Santa is out before the last turn" "마지막 턴 전에 산타가 모두 탈락함"
    }
}
