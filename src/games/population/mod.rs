//! Population Movement.

mod cases;
mod mistakes;
mod sim;
mod tell;

use self::sim::{MOVE, UNITE};
use crate::base::text::Text;
use crate::model::{
    Adapter, CellValues, Field, Game, Guarantee, Handout, Mark, Output, Part, Role, Scenery, Spec, WorkedCase,
};

/// The judge's longest game.
const MOST_DAYS: u32 = 2_000;

/// Its place in the header.
const R: usize = 2;

static ENGINE: Adapter<sim::World> = Adapter::new();

pub(crate) static GAME: Game = Game {
    spec: Spec {
        id: "population",
        aliases: &["16234"],
        title: Text::new("Population Movement", "인구 이동"),
        parts: &[
            Part::Line(&[
                Field::new("N", Role::Side, 1..=50, Text::new("the board's side", "땅의 크기"))
                    .accepting(1..=100),
                Field::new("L", Role::Amount, 1..=100, Text::new("the least difference", "인구 차이의 하한"))
                    .accepting(1..=1_000)
                    .up_to(R),
                Field::new(
                    "R",
                    Role::Amount,
                    1..=100,
                    Text::new("the greatest difference", "인구 차이의 상한"),
                )
                .accepting(1..=1_000),
            ]),
            Part::Grid {
                cell: Field::new("", Role::Amount, 0..=100, Text::new("population", "인구수"))
                    .accepting(0..=1_000),
                hint: Text::new(
                    "write each population as a number from 0 to 100",
                    "인구수는 0~100의 수로 적으세요",
                ),
            },
        ],
        guarantees: &[Guarantee {
            breach: Text::new(
                "people move for more than the 2,000 days that the judge allows",
                "인구 이동이 문제의 제한인 2,000일을 넘깁니다",
            ),
            is_needed: false,
            broken_at: |input| sim::outlasts(input, MOST_DAYS).then_some((0, 0)),
        }],
        output: Output::Number,
        seconds: 2,
    },
    engine: &ENGINE,
    plans: None,
    kinds: &cases::KINDS,
    designed: cases::designed,
    situations: situation::ALL,
    scenery: Scenery {
        values: CellValues::Amounts,
        piece: Some(Text::new("country, with its population", "나라와 그 인구수")),
        empty: Some(Text::new("country with no people", "인구가 없는 나라")),
        terrain: &[],
        rows_above: 0,
        cast: &[],
        legend: &[(Mark::Grouped, Text::new("union", "연합"))],
        route: None,
        gauges: &[
            Text::new("Days", "인구 이동 일수"),
            Text::new("Countries in unions", "연합에 든 나라의 수"),
        ],
        art: include_str!("art.svg"),
    },
    handout: Handout {
        statement: Text::new(include_str!("statement.en.md"), include_str!("statement.ko.md")),
        hints: Text::new(include_str!("hints.en.md"), include_str!("hints.ko.md")),
        examples: &["2 5 10\n10 20\n40 23\n", include_str!("../../../examples/boards/population.txt")],
        cases: &[
            WorkedCase::new(
                Text::new(
                    "L and R count, and the remainder is lost",
                    "차이가 L이나 R이어도 열리고, 소수점은 버림",
                ),
                "2 5 10 / 10 15 / 90 25",
                1,
                &[UNITE, MOVE],
            ),
            WorkedCase::new(
                Text::new("Unions that touch stay apart", "맞닿아 있어도 서로 다른 연합"),
                "2 5 10 / 10 20 / 50 60",
                1,
                &[UNITE, MOVE],
            ),
            WorkedCase::new(
                Text::new("Joined around a closed border", "국경선이 닫혀 있어도 돌아서 이어지면 한 연합"),
                "2 5 10 / 10 20 / 40 30",
                1,
                &[UNITE, MOVE],
            ),
        ],
    },
};

mod situation {
    situations! {
        SEVERAL_UNIONS "several-unions" "one day has several unions" "하루에 연합이 여러 개 생김"
        UNIONS_TOUCH "unions-touch" "two unions touch" "서로 다른 연합이 맞닿음"
        CLOSED_INSIDE "closed-border-inside" "a union has a closed border inside it" "한 연합 안에 닫힌 국경선이 있음"
        AT_LEAST "difference-is-l" "a difference is exactly L" "인구 차이가 정확히 L임"
        AT_MOST "difference-is-r" "a difference is exactly R" "인구 차이가 정확히 R임"
        REMAINDER "remainder" "an average is rounded down" "평균의 소수점을 버림"
        ZERO_AVERAGE "zero-average" "a union's average is 0" "연합의 평균이 0임"
        HUGE_UNION "huge-union" "a union has 1,000 countries or more" "연합에 든 나라가 1,000개 이상임"
        SECOND_DAY "second-day" "people move on a second day" "인구 이동이 이틀 이상 일어남"
        LONG_GAME "long-game" "people move for 100 days or more" "인구 이동이 100일 이상 일어남"
        NO_MOVEMENT "no-movement" "no border ever opens" "국경선이 한 번도 열리지 않음"
    }
}
