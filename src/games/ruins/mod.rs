//! Ancient Ruin Exploration.

mod cases;
mod mistakes;
mod sim;
mod site;
mod tell;

use self::sim::{COLLECT, Dig, REFILL, ROTATE};
use self::site::{SIDE, Site};
use crate::base::text::Text;
use crate::model::{
    Adapter, CellValues, Field, Game, Guarantee, Handout, Mark, Output, Part, Role, Scenery, Spec, WorkedCase,
};

static ENGINE: Adapter<Dig> = Adapter::new();

pub(crate) static GAME: Game = Game {
    spec: Spec {
        id: "ruins",
        aliases: &["ancient-ruin-exploration"],
        title: Text::new("Ancient Ruin Exploration", "고대 문명 유적 탐사"),
        parts: &[
            Part::Line(&[
                Field::new("K", Role::Turns, 1..=10, Text::new("the number of turns", "탐사 횟수"))
                    .accepting(1..=1_000),
                Field::new("M", Role::Length, 10..=300, Text::new("the wall's length", "벽면의 길이"))
                    .accepting(1..=10_000),
            ]),
            Part::FixedGrid {
                side: SIDE,
                cell: Field::new("", Role::Choice, 1..=7, Text::new("piece", "조각")),
                hint: Text::new("write each piece as a number from 1 to 7", "조각은 1~7로 적으세요"),
            },
            Part::Series {
                length: 1,
                field: Field::new("p", Role::Choice, 1..=7, Text::new("a piece on the wall", "벽면의 조각")),
            },
        ],
        guarantees: &[
            Guarantee {
                breach: Text::new("the wall runs out", "탐사 도중에 벽면의 조각이 바닥납니다"),
                is_needed: true,
                broken_at: |input| Dig::played(input, usize::MAX).has_run_out().then_some((2, 0)),
            },
            Guarantee {
                breach: Text::new("the board holds a relic from the start", "처음부터 유물이 있습니다"),
                is_needed: false,
                broken_at: |input| {
                    Site::of(&input.tables[1]).relics().each().next().map(|cell| (1, cell.row))
                },
            },
            Guarantee {
                breach: Text::new("the first turn finds no relic", "첫 턴에 유물을 얻을 수 없습니다"),
                is_needed: false,
                broken_at: |input| Dig::played(input, 1).scores.is_empty().then_some((1, 0)),
            },
        ],
        output: Output::Lines(1, |input| 1..=input.header()[0] as usize),
        seconds: 1,
    },
    engine: &ENGINE,
    plans: None,
    kinds: &cases::KINDS,
    designed: cases::designed,
    situations: situation::ALL,
    scenery: Scenery {
        values: CellValues::Labels,
        piece: Some(Text::new("piece, with its kind", "유물 조각과 그 종류")),
        empty: None,
        terrain: &[],
        rows_above: 0,
        cast: &[],
        legend: &[
            (Mark::Turned, Text::new("the block that turns", "회전하는 격자")),
            (Mark::Grouped, Text::new("relic", "유물")),
        ],
        route: None,
        gauges: &[Text::new("Score", "이번 턴의 점수"), Text::new("Wall used", "쓴 벽면 조각")],
        art: include_str!("art.svg"),
    },
    handout: Handout {
        statement: Text::new(include_str!("statement.en.md"), include_str!("statement.ko.md")),
        hints: Text::new(include_str!("hints.en.md"), include_str!("hints.ko.md")),
        examples: &[CHAIN, include_str!("../../../examples/boards/ruins.txt")],
        cases: &[
            WorkedCase::new(Text::new("In a tie, the column first", "동점이면 열이 먼저"), TIE, 1, &[ROTATE]),
            WorkedCase::new(Text::new("A chain", "연쇄 획득"), CHAIN, 1, &[COLLECT, REFILL]),
        ],
    },
};

const TIE: &str = "1 10 / 3 4 6 1 2 / 5 2 2 6 5 / 3 5 4 5 4 / 3 1 4 1 1 / 6 6 5 6 5 / 7 4 7 6 5 3 3 1 6 4";
const CHAIN: &str = "1 10\n1 4 6 2 7\n6 2 7 2 1\n7 3 6 1 6\n1 4 7 4 5\n7 6 4 7 5\n2 4 1 1 2 7 2 2 5 3\n";

mod situation {
    situations! {
        HALF_TURN "turns-180" "a block turns by 180°" "180도 회전을 고름"
        THREE_QUARTERS "turns-270" "a block turns by 270°" "270도 회전을 고름"
        ANGLE_TIE "angle-tie" "the angle decides between two best options" "가치가 같은 회전이 여럿이라 각도로 고름"
        COLUMN_TIE "column-tie" "the column decides between two best options" "가치와 각도가 같은 회전이 여럿이라 열로 고름"
        ROW_TIE "row-tie" "the row decides between two best options" "가치와 각도가 같은 회전이 여럿이라 행으로 고름"
        TWO_RELICS "two-relics" "two relics are taken at once" "유물 여러 개를 한꺼번에 얻음"
        CHAIN "chain" "a refill makes a relic" "채운 조각으로 유물이 또 생김"
        LONG_CHAIN "long-chain" "two refills in a row make relics" "연쇄 획득이 두 번 이상 이어짐"
        ENDS_EARLY "ends-early" "no rotation makes a relic in some turn" "유물을 얻을 수 없어 일찍 끝남"
        TEN_TURNS "ten-turns" "ten turns are played" "10턴을 모두 진행함"
        WALL_USED_UP "wall-used-up" "the last turn uses the wall's last piece" "마지막 턴에 벽면의 마지막 조각까지 씀"
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::direction::Direction;
    use crate::base::flood::Flood;
    use crate::base::grid::Grid;
    use crate::base::rng::Rng;

    #[test]
    fn relics_are_the_groups_of_three_that_a_search_finds() {
        let mut rng = Rng::new(0, 0);
        for round in 0..500 {
            let grid = Grid::from_fn(SIDE, SIDE, |_| 7 - rng.value(0..=round % 7));
            for cell in grid.cells() {
                let group = Flood::new(&grid, (cell, None), Direction::ALL, |from, way| {
                    Some(from.moved(way.delta())).filter(|&to| grid.get(to) == Some(grid[cell]))
                });
                assert_eq!(
                    Site::of(&grid).relics().each().any(|one| one == cell),
                    group.0.len() >= 3,
                    "{grid:?}"
                );
            }
        }
    }
}
