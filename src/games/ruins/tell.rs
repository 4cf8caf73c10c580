//! The words and the marks of each step.

use super::mistakes::{AtZero, By, Rules};
use super::sim::Rotation;
use super::site::{Cells, Site};
use crate::base::direction::Direction;
use crate::base::flood::Flood;
use crate::base::grid::Cell;
use crate::base::text::{Particle, Voice, join};
use crate::base::tie_break::Choice;
use crate::base::words;
use crate::model::{Stroke, Telling};

pub(super) fn introduction(wall: &[u8], voice: Voice) -> String {
    const MOST: usize = 20;
    let pieces = join(wall.iter().take(MOST), " ") + if wall.len() > MOST { " …" } else { "" };
    tr!(voice.lang, "The wall's pieces, in order: {pieces}", "벽면에 적힌 조각의 순서: {pieces}")
}

pub(super) fn ending(has_run_out: bool, Voice { lang, .. }: Voice) -> String {
    match has_run_out {
        true => tr!(lang, "The wall has run out.", "벽면의 조각이 바닥났습니다."),
        false => tr!(lang, "No turn is left.", "남은 턴이 없어 탐사를 마칩니다."),
    }
}

pub(super) fn nothing_to_find(at_zero: AtZero, Voice { lang, .. }: Voice) -> String {
    let then = match at_zero {
        AtZero::Stops => lang.pick("The game ends with no more output.", "출력 없이 탐사를 마칩니다."),
        AtZero::PrintsZero => lang.pick("The turn prints 0.", "0을 출력합니다."),
        AtZero::PlaysOn => lang.pick("The game goes on all the same.", "그런데도 탐사를 계속합니다."),
    };
    tr!(lang, "No rotation makes a relic. {then}", "어떻게 회전해도 유물이 생기지 않습니다. {then}")
}

pub(super) fn rotation(told: &mut Telling, choice: Choice<Rotation, By>, rules: &Rules, voice: Voice) {
    let (lang, Rotation { centre, quarters, value, .. }) = (voice.lang, choice.winner);
    let (cell, angle) = (voice.cell(centre), 90 * u32::from(quarters));
    let how =
        if rules.looks_ahead { lang.pick(", refills included", "연쇄 획득까지 더한 ") } else { "" };
    told.say(tr!(
        lang,
        "The block around {cell} turns {angle}° clockwise, for a value of {value}{how}.",
        "{cell} 중심의 3×3 격자를 시계 방향으로 {angle}도 돌립니다. {how}가치는 {value}입니다."
    ));
    let is_true = rules.shuffle(quarters) == Rules::RIGHT.shuffle(quarters);
    if !is_true {
        told.say(tr!(lang, "Its pieces land in the wrong cells.", "그런데 조각이 엉뚱한 칸으로 갑니다."));
    }
    told.chosen.push(centre);
    let (top_left, quarters) = (centre.moved((-1, -1)), if is_true { quarters } else { 0 });
    told.strokes.push(Stroke::Turn { top_left, side: 3, quarters });
    let Some((other, settled_by)) = choice.runner_up else { return };
    let (cell, angle, worth) = (voice.cell(other.centre), 90 * u32::from(other.quarters), other.value);
    let wins = settled_by.wins.get(lang);
    told.say(tr!(
        lang,
        "The next choice, {angle}° around {cell}, is worth {worth}; the chosen one {wins}.",
        "다음 후보인 {cell} 중심의 {angle}도 회전(가치 {worth})보다 {wins}."
    ));
}

/// The cells of each relic, in reading order.
pub(super) fn groups(site: Site, relics: Cells) -> Vec<Vec<Cell>> {
    let (grid, mut groups) = (site.grid(), Vec::<Vec<Cell>>::new());
    for start in relics.each() {
        if !groups.iter().any(|group| group.contains(&start)) {
            let flood = Flood::new(&grid, (start, None), Direction::ALL, |from, way| {
                Some(from.moved(way.delta())).filter(|&to| grid.get(to) == Some(grid[start]))
            });
            groups.push(grid.cells().filter(|&cell| flood.0.iter().any(|met| met.cell == cell)).collect());
        }
    }
    groups
}

pub(super) fn relics(told: &mut Telling, site: Site, relics: Cells, before: usize, voice: Voice) {
    let (lang, after) = (voice.lang, before + relics.count());
    for group in groups(site, relics) {
        let (piece, size, cells) = (site.grid()[group[0]], group.len(), words::cells(&group, voice));
        told.say(tr!(
            lang,
            "A relic of {size} pieces of kind {piece} is taken: {cells}.",
            "{piece}번 조각 {size}개가 유물이 되어 사라집니다: {cells}."
        ));
        told.strokes.push(Stroke::Region(group));
    }
    told.say(tr!(lang, "The score: {before} → {after}.", "점수: {before} → {after}."));
}

pub(super) fn refill(holes: Cells, wall: &[u8], voice: Voice) -> String {
    let placed = |(cell, piece)| tr!(voice.lang, "{1} at {0}", "{0}에 {1}", voice.cell(cell), piece);
    let list = words::list(holes.each().zip(wall).map(placed), voice.lang);
    let object = Particle::Object.after(&list);
    match wall.len() < holes.count() {
        true => ending(true, voice),
        false => tr!(voice.lang, "The wall gives {list}.", "벽면의 순서대로 {object} 채웁니다."),
    }
}
