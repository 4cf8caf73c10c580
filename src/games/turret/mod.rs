//! Destroy the Turret.

mod cases;
mod fast;
mod handout;
mod mirrors;
mod mistakes;
mod rules;
mod sim;
mod situations;
mod tell;
#[cfg(test)]
mod tests;
mod tie_breaks;
mod torus;

use crate::base::text::Text;
use crate::model::{Adapter, CellValues, Field, Game, Guarantee, Mark, Output, Part, Role, Scenery, Spec};

/// The highest power that the judge gives.
const STRONGEST: i32 = 5_000;

static ENGINE: Adapter<sim::Fight> = Adapter::new();

pub(crate) static GAME: Game = Game {
    spec: Spec {
        id: "turret",
        aliases: &["destroy-the-turret"],
        title: Text::new("Destroy the Turret", "포탑 부수기"),
        parts: &[
            Part::Line(&[
                Field::new("N", Role::Rows, 4..=10, Text::new("the number of rows", "행의 수"))
                    .accepting(3..=2_000),
                Field::new("M", Role::Columns, 4..=10, Text::new("the number of columns", "열의 수"))
                    .accepting(3..=2_000),
                Field::new("K", Role::Turns, 1..=1_000, Text::new("the number of turns", "턴 수"))
                    .accepting(0..=100_000_000),
            ]),
            Part::Grid {
                cell: Field::new("", Role::Amount, 0..=STRONGEST, Text::new("power", "공격력"))
                    .accepting(0..=1_000_000_000),
                hint: Text::new(
                    "write 0 for a broken turret, and check for a missing space between two numbers",
                    "부서진 포탑은 0으로 적고, 두 수 사이의 공백이 빠지지 않았는지 확인하세요",
                ),
            },
        ],
        guarantees: &[Guarantee {
            breach: Text::new(
                "too few live turrets: the judge has at least 2",
                "부서지지 않은 포탑이 모자람, 문제의 제한은 2개 이상",
            ),
            is_needed: false,
            broken_at: |input| {
                input.tables[1].values().iter().filter(|&&power| power > 0).nth(1).is_none().then_some((0, 0))
            },
        }],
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
        piece: Some(Text::new("turret", "포탑")),
        empty: Some(Text::new("broken", "부서진 포탑")),
        terrain: &[],
        rows_above: 0,
        cast: &[],
        legend: &[
            (Mark::Actor, Text::new("attacker", "공격자")),
            (Mark::Target, Text::new("target", "공격 대상")),
            (Mark::Rival, Text::new("outranked", "밀린 후보")),
            (Mark::Grazed, Text::new("half damage", "절반 피해")),
            (Mark::Blast, Text::new("splash", "포탄 범위")),
            (Mark::Destroyed, Text::new("breaks", "부서짐")),
        ],
        route: Some(Text::new("the laser's direction", "레이저의 진행 방향")),
        gauges: &[Text::new("Highest power", "최고 공격력"), Text::new("Live turrets", "남은 포탑")],
        art: include_str!("art.svg"),
    },
    handout: handout::HANDOUT,
};

mod situation {
    situations! {
        MORE_ROWS "more-rows-than-columns" "N is greater than M" "N이 M보다 큼"
        MORE_COLUMNS "more-columns-than-rows" "M is greater than N" "M이 N보다 큼"
        SHELL "shell" "a shell is fired" "포탄 공격을 함"
        SPLASH_HIT "splash-hit" "a shell's splash hits a turret" "포탄이 주위 포탑에 피해를 줌"
        SPLASH_ACROSS_EDGE "splash-across-edge" "a splash hits a turret across an edge" "포탄의 피해가 가장자리를 넘어감"
        ATTACKER_IN_SPLASH "attacker-in-splash" "the attacker stands in the splash" "공격자가 포탄의 범위 안에 있음"
        LASER_GRAZE "laser-graze" "a laser passes through a turret" "레이저가 다른 포탑을 지나감"
        WRAPPED_ROUTE "wrapped-route" "a laser crosses an edge" "레이저가 가장자리를 넘어감"
        ROUTE_TIE "route-tie" "the laser has several shortest routes" "레이저의 최단 경로가 여럿임"
        LONG_ROUTE "long-route" "a laser takes 10 steps or more" "레이저 경로가 10칸 이상임"
        ATTACKER_TIE "attacker-tie" "several turrets have the lowest power" "공격력이 가장 낮은 포탑이 여럿임"
        TARGET_TIE "target-tie" "several turrets have the highest power" "공격력이 가장 높은 포탑이 여럿임"
        ALL_EQUAL "all-equal" "all live turrets have the same power" "남은 포탑의 공격력이 모두 같음"
        BREAKS "turret-breaks" "a turret breaks" "포탑이 부서짐"
        OVER_5000 "power-over-5000" "a power passes 5,000" "공격력이 5,000을 넘음"
        ONE_LEFT "one-turret-left" "only one turret is left" "포탑이 하나만 남음"
        LONG_GAME "long-game" "the game lasts 100 turns or more" "100턴 이상 진행됨"
        RECENCY_TIE "recency-tie" "the last turn fired settles a tie" "마지막으로 공격한 턴으로 동점을 가림"
        ADJACENT_TARGET "adjacent-target" "the target is next to the attacker" "공격 대상이 공격자 바로 옆에 있음"
        SECOND_TURN "second-turn" "the game lasts more than one turn" "두 턴 이상 진행됨"
    }
}
