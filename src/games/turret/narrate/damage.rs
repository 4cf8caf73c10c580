//! What an attack does, and the repair after it.

use super::Scene;
use crate::base::grid::Cell;
use crate::base::text::{Particle, Text, Voice, join, plural};
use crate::frame::words::{self, agree, list};
use crate::frame::{Change, Frame, Mark};
use crate::games::turret::sim::{Attack, Hit, Weapon};
use crate::games::turret::torus;

pub(super) const DAMAGE: Text = Text::new("Damage", "피해");
const REPAIR: Text = Text::new("Repair", "정비");

/// The picture of the `shot` stays while its damage lands.
pub(super) fn tell(scene: &Scene<'_>, attack: &Attack, shot: &Frame) -> Frame {
    let (voice, lang) = (scene.voice, scene.voice.lang);
    let Hit { cell, damage, before, after } = attack.direct;
    let cell = voice.cell(cell);
    let subject = Particle::Subject.after(&cell);
    let mut frame = Frame::new(
        DAMAGE,
        vec![tr!(
            lang,
            "The target {cell} takes {damage}: {before} → {after}.",
            "공격 대상 {subject} {damage}만큼 피해를 받습니다: {before} → {after}."
        )],
    );
    frame.sentences.extend(half_damage(scene, attack));
    if let Weapon::Shell { area, .. } = &attack.weapon {
        frame.sentences.extend(splash_remarks(scene, attack, area));
    }
    let broken: Vec<Cell> =
        attack.hits().filter(|hit| hit.before > 0 && hit.after == 0).map(|hit| hit.cell).collect();
    if !broken.is_empty() {
        let (cells, breaks) = (words::cells(&broken, voice), agree(broken.len(), "breaks", "break"));
        frame.sentences.push(tr!(lang, "{cells} {breaks}.", "{cells}의 포탑이 부서집니다."));
    }
    frame.changes =
        attack.hits().map(|hit| Change { cell: hit.cell, before: hit.before, after: hit.after }).collect();
    frame.figures = (1, figures(&frame.changes[..attack.grazed.len()], voice));
    frame.marks = shot.marks.iter().copied().filter(|&(_, mark)| mark != Mark::Rival).collect();
    frame.mark(broken, Mark::Destroyed);
    frame.strokes.clone_from(&shot.strokes);
    frame
}

fn half_damage(scene: &Scene<'_>, attack: &Attack) -> Option<String> {
    let (lang, strength, count) = (scene.voice.lang, scene.turn.strength(), attack.grazed.len());
    let mut amounts: Vec<u64> = attack.grazed.iter().map(|hit| hit.damage).collect();
    amounts.dedup();
    let (half, turrets, takes) = (*amounts.first()?, plural(count, "turret"), agree(count, "takes", "take"));
    let place = match attack.weapon {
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

fn splash_remarks(scene: &Scene<'_>, attack: &Attack, area: &[Cell]) -> Vec<String> {
    let (voice, lang) = (scene.voice, scene.voice.lang);
    let grazed: Vec<Cell> = attack.grazed.iter().map(|hit| hit.cell).collect();
    let mut remarks = Vec::new();
    if grazed.is_empty() {
        remarks.push(tr!(lang, "The splash hurts nobody.", "주위에서 피해를 받는 포탑은 없습니다."));
    }
    let across: Vec<Cell> =
        grazed.iter().copied().filter(|&cell| torus::across_edge(attack.direct.cell, cell)).collect();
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
        .filter(|&&cell| scene.armed[cell] > 0 && !grazed.contains(&cell))
        .partition(|&&cell| cell == scene.attacker);
    if !attacker.is_empty() {
        remarks.push(tr!(
            lang,
            "The attacker stands in the splash, and is spared.",
            "공격자는 포탄 범위 안에 있어도 피해를 받지 않습니다."
        ));
    } else if grazed.contains(&scene.attacker) {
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

pub(super) fn repair(scene: &Scene<'_>) -> Frame {
    let (voice, lang, repaired) = (scene.voice, scene.voice.lang, &scene.turn.repaired);
    let (count, cells) = (repaired.len(), words::cells(repaired, voice));
    let (turrets, gains) = (plural(count, "turret"), agree(count, "gains", "gain"));
    let mut frame = Frame::new(REPAIR, Vec::new());
    frame.sentences.push(match count {
        0 => tr!(lang, "No turret is repaired.", "정비를 받는 포탑이 없습니다."),
        _ => tr!(
            lang,
            "{turrets} that neither fired nor took a hit {gains} 1 by repair: {cells}.",
            "공격과 무관했던 포탑 {count}개는 정비를 받아 공격력이 1 오릅니다: {cells}."
        ),
    });
    let change = |&cell: &Cell| Change { cell, before: scene.after[cell] - 1, after: scene.after[cell] };
    frame.changes = repaired.iter().map(change).collect();

    let revived: Vec<Cell> = repaired.iter().copied().filter(|&cell| scene.after[cell] == 1).collect();
    if !revived.is_empty() {
        let (cells, comes) = (
            words::cells(&revived, voice),
            agree(revived.len(), "was broken, and comes", "were broken, and come"),
        );
        frame.sentences.push(tr!(
            lang,
            "{cells} {comes} back to life.",
            "부서져 있던 {cells}의 포탑까지 되살아납니다."
        ));
    }
    let mut overlooked = scene.after.map(|power| power > 0);
    let hit = scene.turn.attack.iter().flat_map(Attack::hits).map(|hit| hit.cell);
    hit.chain([scene.attacker]).chain(repaired.iter().copied()).for_each(|cell| overlooked[cell] = false);
    let overlooked: Vec<Cell> = overlooked.cells().filter(|&cell| overlooked[cell]).collect();
    if !overlooked.is_empty() {
        let (cells, is) = (words::cells(&overlooked, voice), agree(overlooked.len(), "is", "are"));
        frame.sentences.push(tr!(
            lang,
            "{cells} {is} still marked from an earlier attack, and so left out.",
            "{cells}의 포탑은 지난 공격의 표시가 남아 있어 정비에서 빠집니다."
        ));
    }
    frame
}

/// Each power before and after, a few to a line.
fn figures(changes: &[Change], voice: Voice) -> Vec<String> {
    let figure =
        |change: &Change| format!("{} {} → {}", voice.cell(change.cell), change.before, change.after);
    changes.chunks(3).map(|line| join(line.iter().map(figure), "   ")).collect()
}
