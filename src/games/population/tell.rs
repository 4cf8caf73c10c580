//! The sentences and the outlines of each step.

use std::ops::RangeInclusive;

use super::sim::{Union, World};
use crate::base::grid::Cell;
use crate::base::text::{Lang, Particle, Voice, plural};
use crate::base::words;
use crate::model::{Stroke, Telling};

/// The board shows the other unions.
const MOST_TOLD: usize = 6;

pub(super) fn introduction(opening: &RangeInclusive<i32>, lang: Lang) -> String {
    let (least, most) = (opening.start(), opening.end());
    tr!(
        lang,
        "A turn is a day. A border opens where two populations differ by at least {least} and at most {most}.",
        "한 턴은 하루입니다. 인구 차이가 {least}명 이상, {most}명 이하이면 국경선이 열립니다."
    )
}

/// In reading order, however the search met them.
pub(super) fn sorted(world: &World) -> Vec<(Vec<Cell>, &Union)> {
    let mut unions: Vec<_> =
        world.unions.iter().map(|one| (world.members[one.places.clone()].to_vec(), one)).collect();
    unions.iter_mut().for_each(|(cells, _)| cells.sort_unstable());
    unions.sort_unstable_by_key(|(cells, _)| cells[0]);
    unions
}

pub(super) fn unions(told: &mut Telling, world: &World, voice: Voice) {
    let (lang, count) = (voice.lang, world.unions.len());
    let unions = plural(count, "union");
    told.say(tr!(lang, "The open borders make {unions}.", "국경선이 열려 연합이 {count}개 생깁니다."));
    each_union(told, world, lang, |cells, _| {
        let (size, cells) = (cells.len(), words::cells(cells, voice));
        tr!(lang, "{size} countries unite: {cells}.", "{size}개 나라의 연합: {cells}.")
    });
}

pub(super) fn movement(told: &mut Telling, world: &World, voice: Voice) {
    let (lang, days) = (voice.lang, world.days);
    each_union(told, world, lang, |cells, union| {
        let (first, size, total, average) = (voice.cell(cells[0]), cells.len(), union.total, union.average());
        let subject = Particle::Subject.after(&first);
        let rounded =
            if total % size as i32 == 0 { "" } else { lang.pick(", rounded down", "(소수점 버림)") };
        tr!(
            lang,
            "In the union of {first}, each gets {total} / {size} = {average}{rounded}.",
            "{subject} 든 연합은 나라마다 {total} / {size} = {average}명이 됩니다{rounded}."
        )
    });
    told.say(tr!(lang, "The count of days is now {days}.", "지금까지 센 날은 {days}일입니다."));
}

fn each_union(told: &mut Telling, world: &World, lang: Lang, sentence: impl Fn(&[Cell], &Union) -> String) {
    let unions = sorted(world);
    told.sentences.extend(unions.iter().take(MOST_TOLD).map(|(cells, union)| sentence(cells, union)));
    if let more @ 1.. = unions.len().saturating_sub(MOST_TOLD) {
        let unions = plural(more, "more union");
        told.say(tr!(lang, "The board shows {unions}.", "나머지 연합 {more}개는 격자에서 볼 수 있습니다."));
    }
    told.strokes.extend(unions.into_iter().map(|(cells, _)| Stroke::Region(cells)));
}

pub(super) fn ending(world: &World, lang: Lang) -> String {
    let (count, days) = (world.days, plural(world.days as usize, "day"));
    match world.unions.is_empty() {
        true => tr!(
            lang,
            "No union forms, so this day does not count. People moved on {days}.",
            "연합이 생기지 않으므로 이날은 세지 않습니다. 인구 이동은 {count}일 동안 일어났습니다."
        ),
        false => tr!(lang, "After {days}, it still goes on.", "{count}일이 지나도 끝나지 않습니다."),
    }
}
