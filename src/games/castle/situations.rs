//! What a board's best placement goes through.

use super::archers_of;
use super::rules::{Criterion, Offset, Rules};
use super::sim::{Shot, Siege, Turn};
use crate::board::Board;
use crate::check::suspects::Situation;
use crate::game::Play;

const COUNT: usize = 15;

pub(super) static ALL: [Situation; COUNT] = [
    Situation::MORE_ROWS,
    Situation::MORE_COLUMNS,
    Situation::new("shared-target", "two archers aim at one enemy", "두 궁수가 같은 적을 노림"),
    Situation::new("distance-tie", "an archer has two nearest enemies", "가장 가까운 적이 여럿임"),
    Situation::new("shot-at-full-range", "an archer shoots from exactly D", "거리가 딱 D인 적을 공격함"),
    Situation::new("long-shot", "an archer shoots from 8 or more", "거리가 8 이상인 적을 공격함"),
    Situation::new("top-row-kill", "an enemy from the top row is shot", "맨 위 행에 있던 적을 제거함"),
    Situation::new("adjacent-archers", "two archers stand side by side", "두 궁수가 바로 옆에 섬"),
    Situation::new("edge-archer", "an archer stands in the first or last column", "궁수가 맨 끝 열에 섬"),
    Situation::new("three-columns", "M is 3", "M이 3임"),
    Situation::new("range-beyond-rows", "D is greater than N", "D가 N보다 큼"),
    Situation::new(
        "crowded-board",
        "enemies fill three quarters of the board",
        "적이 격자판의 4분의 3 이상을 채움",
    ),
    Situation::new("enemy-escapes", "an enemy reaches the castle", "적이 성에 도착함"),
    Situation::new("idle-archer", "an archer has no enemy in range", "공격할 적이 없는 궁수가 있음"),
    Situation::new("empty-board", "there is no enemy at all", "적이 하나도 없음"),
];

/// In the order of [`ALL`].
pub(super) fn on(board: &Board) -> [bool; COUNT] {
    let archers = archers_of(Play::right(board));
    let turns: Vec<Turn> = Siege::new(board, Rules::RIGHT).play(archers).collect();
    let shots = || turns.iter().flat_map(|turn| &turn.shots);
    let distances = || shots().filter_map(|shot| shot.aim).map(|aim| Offset::distance(aim.winner));
    [
        board.rows() > board.cols(),
        board.cols() > board.rows(),
        turns.iter().any(|turn| turn.shots.iter().filter_map(Shot::target).count() > turn.killed.len()),
        shots().any(|shot| shot.aim.and_then(|aim| aim.settled_by()) == Some(Criterion::Leftmost)),
        distances().any(|distance| distance == board.param),
        distances().any(|distance| distance >= 8),
        turns.iter().any(|turn| turn.killed.iter().any(|cell| cell.row + 1 == turn.number as usize)),
        archers.windows(2).any(|pair| pair[0] + 1 == pair[1]),
        archers[0] == 0 || archers[2] + 1 == board.cols(),
        board.cols() == 3,
        board.param as usize > board.rows(),
        4 * board.occupied() >= 3 * board.grid.values().len(),
        turns.iter().any(|turn| !turn.escaped.is_empty()),
        shots().any(|shot| shot.aim.is_none()),
        board.occupied() == 0,
    ]
}
