//! What a board's game goes through.

use super::rules::{Criterion, Key, Rules, Standing};
use super::sim::{Attack, Sim, Turn, Weapon};
use super::torus::{self, Direction, Step, Wrap};
use crate::base::grid::Grid;
use crate::base::tie_break::Choice;
use crate::board::Board;
use crate::check::suspects::Situation;

const COUNT: usize = 20;

pub(super) static ALL: [Situation; COUNT] = [
    Situation::MORE_ROWS,
    Situation::MORE_COLUMNS,
    Situation::new("shell", "a shell is fired", "포탄 공격을 함"),
    Situation::new("splash-hit", "a shell's splash hits a turret", "포탄이 주위 포탑에 피해를 줌"),
    Situation::new(
        "splash-across-edge",
        "a splash hits a turret across an edge",
        "포탄의 피해가 가장자리를 넘어감",
    ),
    Situation::new(
        "attacker-in-splash",
        "the attacker stands in the splash",
        "공격자가 포탄의 범위 안에 있음",
    ),
    Situation::new("laser-graze", "a laser passes through a turret", "레이저가 다른 포탑을 지나감"),
    Situation::new("wrapped-route", "a laser crosses an edge", "레이저가 가장자리를 넘어감"),
    Situation::new("route-tie", "the laser has several shortest routes", "레이저의 최단 경로가 여럿임"),
    Situation::new("long-route", "a laser takes 10 steps or more", "레이저 경로가 10칸 이상임"),
    Situation::new(
        "attacker-tie",
        "several turrets have the lowest power",
        "공격력이 가장 낮은 포탑이 여럿임",
    ),
    Situation::new(
        "target-tie",
        "several turrets have the highest power",
        "공격력이 가장 높은 포탑이 여럿임",
    ),
    Situation::new("all-equal", "all live turrets have the same power", "남은 포탑의 공격력이 모두 같음"),
    Situation::new("turret-breaks", "a turret breaks", "포탑이 부서짐"),
    Situation::new("power-over-5000", "a power passes 5,000", "공격력이 5,000을 넘음"),
    Situation::new("one-turret-left", "only one turret is left", "포탑이 하나만 남음"),
    Situation::new("long-game", "the game lasts 100 turns or more", "100턴 이상 진행됨"),
    Situation::new(
        "recency-tie",
        "the last turn fired settles a tie",
        "마지막으로 공격한 턴으로 동점을 가림",
    ),
    Situation::new(
        "adjacent-target",
        "the target is next to the attacker",
        "공격 대상이 공격자 바로 옆에 있음",
    ),
    Situation::new("second-turn", "the game lasts more than one turn", "두 턴 이상 진행됨"),
];

/// In the order of [`ALL`].
pub(super) fn on(board: &Board) -> [bool; COUNT] {
    let mut sim = Sim::new(board, Rules::RIGHT);
    let mut before = sim.powers().clone();
    let mut arisen = [false; COUNT];
    while let Some(turn) = sim.next() {
        let Some(attack) = &turn.attack else { break };
        for (ever, now) in arisen.iter_mut().zip(in_turn(&before, &turn, attack, &sim)) {
            *ever |= now;
        }
        before.clone_from(sim.powers());
    }
    arisen
}

fn in_turn(before: &Grid<u64>, turn: &Turn, attack: &Attack, after: &Sim) -> [bool; COUNT] {
    let (attacker, target) = (turn.attacker.winner, attack.target.winner);
    let (route, splash): (&[Step], _) = match &attack.weapon {
        Weapon::Laser(route) => (route, None),
        Weapon::Shell { area, .. } => (&[], Some(area)),
    };
    let settled_on = |choice: &Choice<Standing, Criterion>| choice.settled_by().map(Criterion::key);
    let tied = |choice| settled_on(choice).is_some_and(|key| key != Key::Power);
    // The first and the last of the shortest routes differ unless there is only one.
    let mut backwards = Direction::IN_ORDER;
    backwards.reverse();
    let last_route = || torus::route(before, [attacker.cell, target.cell], backwards, Wrap::Around);
    [
        before.rows() > before.cols(),
        before.cols() > before.rows(),
        splash.is_some(),
        splash.is_some() && !attack.grazed.is_empty(),
        splash.is_some() && attack.grazed.iter().any(|hit| torus::across_edge(target.cell, hit.cell)),
        splash.is_some_and(|area| area.contains(&attacker.cell)),
        route.len() > 1,
        route.iter().any(|step| torus::across_edge(step.from, step.to)),
        route.len() > 1 && last_route().is_some_and(|last| last != route),
        route.len() >= 10,
        tied(&turn.attacker),
        tied(&attack.target),
        attacker.power == target.power,
        attack.hits().any(|hit| hit.after == 0),
        after.highest_power() > 5_000,
        after.live().count() == 1,
        turn.number >= 100,
        [&turn.attacker, &attack.target].into_iter().any(|choice| settled_on(choice) == Some(Key::Fired)),
        route.len() == 1,
        turn.number > 1,
    ]
}
