//! Castle Defense.

mod cases;
mod fast;
mod handout;
mod mirrors;
mod mistakes;
mod placement;
mod rules;
mod sim;
mod tell;
#[cfg(test)]
mod tests;

pub(crate) use placement::{Placement, archers, placements, written};

use crate::base::text::Text;
use crate::model::{Adapter, Cast, CellValues, Field, Game, Mark, Output, Part, Role, Scenery, Spec};

static ENGINE: Adapter<sim::Siege> = Adapter::new();

pub(crate) static GAME: Game = Game {
    spec: Spec {
        id: "castle",
        aliases: &["17135"],
        title: Text::new("Castle Defense", "캐슬 디펜스"),
        parts: &[
            Part::Line(&[
                Field::new("N", Role::Rows, 3..=15, Text::new("the number of rows", "행의 수"))
                    .accepting(1..=2_000),
                Field::new("M", Role::Columns, 3..=15, Text::new("the number of columns", "열의 수"))
                    .accepting(3..=2_000),
                Field::new(
                    "D",
                    Role::Amount,
                    1..=10,
                    Text::new("the archers' range", "궁수의 공격 거리 제한"),
                )
                .accepting(1..=4_000),
            ]),
            Part::Grid {
                cell: Field::new("", Role::Amount, 0..=1, Text::new("cell", "칸")),
                hint: Text::new(
                    "write 1 for an enemy and 0 for an empty cell",
                    "적이 있는 칸은 1, 빈 칸은 0으로 적으세요",
                ),
            },
        ],
        guarantees: &[],
        output: Output::Number,
        seconds: 1,
    },
    engine: &ENGINE,
    plans: Some(placement::PLANS),
    kinds: &cases::KINDS,
    designed: cases::designed,
    situations: situation::ALL,
    scenery: Scenery {
        values: CellValues::Presence,
        piece: Some(Text::new("enemy", "적")),
        empty: None,
        terrain: &[],
        rows_above: 0,
        cast: &[Cast {
            id: "archer",
            name: Text::new("archer", "궁수"),
            sign: "",
            resting: None,
            stats: &[],
        }],
        legend: &[
            (Mark::Reach, Text::new("in range", "사거리")),
            (Mark::Target, Text::new("aimed at", "공격 대상")),
            (Mark::Rival, Text::new("next choice", "다음 후보")),
            (Mark::Destroyed, Text::new("killed", "제거됨")),
            (Mark::Moved, Text::new("moved down", "내려옴")),
            (Mark::Escaped, Text::new("escapes", "놓침")),
        ],
        route: None,
        gauges: &[Text::new("Kills", "제거한 적"), Text::new("Enemies left", "남은 적")],
        art: include_str!("art.svg"),
    },
    handout: handout::HANDOUT,
};

/// Those of the best placement.
mod situation {
    situations! {
        MORE_ROWS "more-rows-than-columns" "N is greater than M" "N이 M보다 큼"
        MORE_COLUMNS "more-columns-than-rows" "M is greater than N" "M이 N보다 큼"
        SHARED_TARGET "shared-target" "two archers aim at one enemy" "두 궁수가 같은 적을 노림"
        DISTANCE_TIE "distance-tie" "an archer has two nearest enemies" "가장 가까운 적이 여럿임"
        FULL_RANGE "shot-at-full-range" "an archer shoots from exactly D" "거리가 딱 D인 적을 공격함"
        LONG_SHOT "long-shot" "an archer shoots from 8 or more" "거리가 8 이상인 적을 공격함"
        TOP_ROW_KILL "top-row-kill" "an enemy from the top row is shot" "맨 위 행에 있던 적을 제거함"
        ADJACENT_ARCHERS "adjacent-archers" "two archers stand side by side" "두 궁수가 바로 옆에 섬"
        EDGE_ARCHER "edge-archer" "an archer stands in the first or last column" "궁수가 맨 끝 열에 섬"
        THREE_COLUMNS "three-columns" "M is 3" "M이 3임"
        RANGE_BEYOND_ROWS "range-beyond-rows" "D is greater than N" "D가 N보다 큼"
        CROWDED "crowded-board" "enemies fill three quarters of the board" "적이 격자판의 4분의 3 이상을 채움"
        ESCAPE "enemy-escapes" "an enemy reaches the castle" "적이 성에 도착함"
        IDLE_ARCHER "idle-archer" "an archer has no enemy in range" "공격할 적이 없는 궁수가 있음"
        EMPTY "empty-board" "there is no enemy at all" "적이 하나도 없음"
    }
}
