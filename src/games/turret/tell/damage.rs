//! What an attack does, and the repair after it.

use super::route;
use crate::base::grid::Cell;
use crate::base::text::{Particle, Voice, join, plural};
use crate::base::words::{self, agree, list};
use crate::games::turret::rules::Weapon;
use crate::games::turret::sim::{Fight, Hit};
use crate::games::turret::torus;
use crate::model::{Mark, Telling};

/// `hits` have landed, the target's last.
pub(crate) fn hits(
    told: &mut Telling,
    fight: &Fight,
    (attacker, strength): (Cell, u64),
    weapon: &Weapon,
    hits: &[Hit],
    voice: Voice,
) {
    let Some((&Hit { cell, damage, before, after }, halves)) = hits.split_last() else { return };
    let (lang, ends, grazed): (_, _, Vec<Cell>) =
        (voice.lang, [attacker, cell], halves.iter().map(|hit| hit.cell).collect());
    // The picture of the shot stays while its damage lands.
    route::draw(told, ends, weapon, &grazed);
    let cell = voice.cell(cell);
    let subject = Particle::Subject.after(&cell);
    told.say(tr!(
        lang,
        "The target {cell} takes {damage}: {before} → {after}.",
        "공격 대상 {subject} {damage}만큼 피해를 받습니다: {before} → {after}."
    ));
    told.sentences.extend(half_damage(strength, weapon, halves, voice));
    told.figures = (1, figures(halves, voice));
    if let Weapon::Shell { area, .. } = weapon {
        told.sentences.extend(splash_remarks(fight, ends, area, &grazed, voice));
    }
    let broken: Vec<Cell> =
        hits.iter().filter(|hit| hit.before > 0 && hit.after == 0).map(|hit| hit.cell).collect();
    if !broken.is_empty() {
        let (cells, breaks) = (words::cells(&broken, voice), agree(broken.len(), "breaks", "break"));
        told.say(tr!(lang, "{cells} {breaks}.", "{cells}의 포탑이 부서집니다."));
    }
    told.mark(broken, Mark::Destroyed);
}

fn half_damage(strength: u64, weapon: &Weapon, halves: &[Hit], voice: Voice) -> Option<String> {
    let (lang, count) = (voice.lang, halves.len());
    let mut amounts: Vec<u64> = halves.iter().map(|hit| hit.damage).collect();
    amounts.dedup();
    let (half, turrets, takes) = (*amounts.first()?, plural(count, "turret"), agree(count, "takes", "take"));
    let place = match weapon {
        Weapon::Laser(_) => lang.pick("on the way", "경로에 있는"),
        Weapon::Shell { .. } => lang.pick("around it", "그 주위의"),
    };
    if amounts.len() > 1 {
        let amounts = list(amounts, lang);
        return Some(tr!(
            lang,
            "{turrets} {place} take half of whatever power the attacker has left: {amounts}.",
            "{place} 포탑 {count}개는 그때그때 공격자에게 남은 공격력의 절반만큼 피해를 받습니다: {amounts}."
        ));
    }
    let rounding = match (2 * half).cmp(&strength) {
        std::cmp::Ordering::Less => lang.pick(", rounded down", "(내림)"),
        std::cmp::Ordering::Equal => "",
        std::cmp::Ordering::Greater => lang.pick(", rounded up", "(올림)"),
    };
    Some(tr!(
        lang,
        "{turrets} {place} {takes} {half}, half of {strength}{rounding}.",
        "{place} 포탑 {count}개는 {strength}의 절반{rounding}인 {half}만큼 피해를 받습니다."
    ))
}

fn splash_remarks(
    fight: &Fight,
    [from, to]: [Cell; 2],
    area: &[Cell],
    grazed: &[Cell],
    voice: Voice,
) -> Vec<String> {
    let lang = voice.lang;
    let mut remarks = Vec::new();
    if grazed.is_empty() {
        remarks.push(tr!(lang, "The splash hurts nobody.", "주위에서 피해를 받는 포탑은 없습니다."));
    }
    let across: Vec<Cell> = grazed.iter().copied().filter(|&cell| torus::across_edge(to, cell)).collect();
    if !across.is_empty() {
        let cells = words::cells(&across, voice);
        remarks.push(tr!(
            lang,
            "The splash wraps around to {cells}.",
            "피해는 가장자리 너머 {cells}에도 미칩니다."
        ));
    }
    let (attacker, others): (Vec<Cell>, Vec<Cell>) = area
        .iter()
        .filter(|&&cell| fight.powers[cell] > 0 && !grazed.contains(&cell))
        .partition(|&&cell| cell == from);
    if !attacker.is_empty() {
        remarks.push(tr!(
            lang,
            "The attacker stands in the splash, and is spared.",
            "공격자는 포탄 범위 안에 있어도 피해를 받지 않습니다."
        ));
    } else if grazed.contains(&from) {
        remarks.push(tr!(
            lang,
            "The attacker is hit by its own splash.",
            "공격자도 자신이 던진 포탄에 피해를 받습니다."
        ));
    }
    if !others.is_empty() {
        let cells = words::cells(&others, voice);
        remarks.push(tr!(
            lang,
            "The splash passes over {cells}.",
            "{cells}의 포탑은 범위 안에 있는데도 피해를 받지 않습니다."
        ));
    }
    remarks
}

/// `fight` is about to be repaired.
pub(crate) fn repair(
    told: &mut Telling,
    fight: &Fight,
    attacker: Cell,
    hits: &[Hit],
    repairs: impl Fn(u64, u32) -> bool,
    voice: Voice,
) {
    let (repaired, mut overlooked): (Vec<Cell>, Vec<Cell>) =
        fight.powers.cells().partition(|&cell| repairs(fight.powers[cell], fight.involved_until[cell]));
    let (lang, count, cells) = (voice.lang, repaired.len(), words::cells(&repaired, voice));
    let (turrets, gains) = (plural(count, "turret"), agree(count, "gains", "gain"));
    told.say(match count {
        0 => tr!(lang, "No turret is repaired.", "정비를 받는 포탑이 없습니다."),
        _ => tr!(
            lang,
            "{turrets} that neither fired nor took a hit {gains} 1 by repair: {cells}.",
            "공격과 무관했던 포탑 {count}개는 정비를 받아 공격력이 1 오릅니다: {cells}."
        ),
    });

    let revived: Vec<Cell> = repaired.into_iter().filter(|&cell| fight.powers[cell] == 0).collect();
    if !revived.is_empty() {
        let (cells, comes) = (
            words::cells(&revived, voice),
            agree(revived.len(), "was broken, and comes", "were broken, and come"),
        );
        told.say(tr!(lang, "{cells} {comes} back to life.", "부서져 있던 {cells}의 포탑까지 되살아납니다."));
    }
    let is_stale =
        |cell: Cell| fight.involved_until[cell] > fight.turn && hits.iter().all(|hit| hit.cell != cell);
    overlooked.retain(|&cell| fight.powers[cell] > 0 && cell != attacker && is_stale(cell));
    if !overlooked.is_empty() {
        let (cells, is) = (words::cells(&overlooked, voice), agree(overlooked.len(), "is", "are"));
        told.say(tr!(
            lang,
            "{cells} {is} still marked from an earlier attack, and so left out.",
            "{cells}의 포탑은 지난 공격의 표시가 남아 있어 정비에서 빠집니다."
        ));
    }
}

/// Each power before and after, a few to a line.
fn figures(hits: &[Hit], voice: Voice) -> Vec<String> {
    let figure = |hit: &Hit| format!("{} {} → {}", voice.cell(hit.cell), hit.before, hit.after);
    hits.chunks(3).map(|line| join(line.iter().map(figure), "   ")).collect()
}
