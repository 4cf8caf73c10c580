//! The sentences and the marks of each step.

pub(super) mod choice;
pub(super) mod damage;
pub(super) mod route;
mod search;

use super::rules::Bonus;
use super::sim::{Fight, Pick};
use super::tie_breaks::Standing;
use crate::base::grid::Cell;
use crate::base::text::{Lang, Voice, plural};
use crate::base::words;
use crate::model::{Mark, Telling};

pub(super) fn introduction(live: usize, most: u32, lang: Lang) -> String {
    let (turrets, turns) = (plural(live, "live turret"), plural(most as usize, "turn"));
    tr!(
        lang,
        "The game starts with {turrets} and lasts at most {turns}.",
        "부서지지 않은 포탑 {live}개로 시작해 최대 {most}턴을 진행합니다."
    )
}

pub(super) fn bonus(
    told: &mut Telling,
    fight: &Fight,
    attacker: Standing,
    target: Option<Pick>,
    voice: Voice,
) {
    let (cell, before, after) = (voice.cell(attacker.cell), attacker.power, fight.powers[attacker.cell]);
    let bonus = after - before;
    let sum = match fight.rules.bonus {
        Bonus::RowsPlusColumns => "N + M",
        Bonus::TwiceTheRows => "N + N",
        Bonus::TwiceTheColumns => "M + M",
    };
    told.say(tr!(
        voice.lang,
        "The attacker {cell} gains {sum} = {bonus}: {before} → {after}.",
        "공격자 {cell}의 공격력이 {sum} = {bonus}만큼 오릅니다: {before} → {after}."
    ));
    told.mark([attacker.cell], Mark::Actor);
    told.mark(target.map(|target| target.winner.cell), Mark::Target);
}

pub(super) fn ending(fight: &Fight, voice: Voice) -> Vec<String> {
    let (lang, played, most, highest) = (voice.lang, fight.turn, fight.turns, fight.highest_power());
    let turns = plural(played as usize, "turn");
    let why = if played == most {
        tr!(
            lang,
            "K is {most}, so the game ends after {turns}.",
            "주어진 {most}턴을 모두 진행했으므로 끝납니다."
        )
    } else if highest > 0 {
        tr!(
            lang,
            "Only one turret is left, so the game stops after {turns} of {most}.",
            "부서지지 않은 포탑이 하나뿐이므로 {most}턴 가운데 {played}턴만 진행하고 멈춥니다."
        )
    } else {
        tr!(
            lang,
            "No turret is left, so the game stops after {turns} of {most}.",
            "부서지지 않은 포탑이 없으므로 {most}턴 가운데 {played}턴만 진행하고 멈춥니다."
        )
    };
    let strongest: Vec<Cell> =
        fight.live().filter(|turret| turret.power == highest).map(|turret| turret.cell).collect();
    let cells = words::cells(&strongest, voice);
    let result = match highest {
        0 => tr!(lang, "The highest power left is 0.", "남은 공격력은 모두 0입니다."),
        _ => tr!(
            lang,
            "The highest power left is {highest}, at {cells}.",
            "남은 포탑 가운데 가장 높은 공격력은 {cells}의 {highest}입니다."
        ),
    };
    vec![why, result]
}
