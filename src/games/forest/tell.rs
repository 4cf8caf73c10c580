//! The words and the marks of each step.

use super::woods::{ABOVE, Golem, Woods};
use crate::base::direction::Direction::{self, Down, Left, Right};
use crate::base::flood::Leg;
use crate::base::grid::Cell;
use crate::base::text::{Lang, Voice, join};
use crate::model::{Mark, Stroke, Telling};

/// Rows above the forest count back from its first.
fn place(cell: Cell, voice: Voice) -> String {
    format!("({},{})", voice.number(cell.row) as isize - ABOVE as isize, voice.number(cell.col))
}

fn compass(way: Direction, lang: Lang) -> &'static str {
    let (en, ko) = [("east", "동쪽"), ("south", "남쪽"), ("west", "서쪽"), ("north", "북쪽")][way as usize];
    lang.pick(en, ko)
}

pub(super) fn entry(told: &mut Telling, index: usize, golem: &Golem, voice: Voice) {
    let (number, centre, exit) = (index + 1, place(golem.centre, voice), compass(golem.exit, voice.lang));
    told.say(tr!(
        voice.lang,
        "Golem {number} starts above the forest at {centre}, with its exit to the {exit}.",
        "{number}번 골렘이 숲 위의 {centre}에서 출발합니다. 출구는 {exit}입니다."
    ));
    told.focus = Some(index);
}

pub(super) fn movement(told: &mut Telling, woods: &Woods, index: usize, mut at: Cell, voice: Voice) {
    let (lang, Golem { centre, exit, .. }) = (voice.lang, woods.golems[index]);
    let (drop, across) = at.delta_to(centre);
    let (to, exit, way) = (place(centre, voice), compass(exit, lang), if across < 0 { Left } else { Right });
    let why = match woods.fits(at.moved(Down.delta())) {
        true => lang.pick("The south is free, but", "남쪽으로 갈 수 있는데도"),
        false => lang.pick("The south is blocked, so", "남쪽이 막혀서"),
    };
    let side = compass(way, lang);
    told.say(match across {
        0 => tr!(lang, "It goes south to {to}.", "남쪽으로 {to}까지 내려갑니다."),
        _ => tr!(
            lang,
            "{why} it rolls {side} to {to}. Its exit is now to the {exit}.",
            "{why} {side}으로 회전하며 {to}까지 내려갑니다. 출구는 {exit}이 됩니다."
        ),
    });
    let legs = (across != 0).then_some(way).into_iter().chain(vec![Down; drop as usize]).map(|direction| {
        let to = at.moved(direction.delta());
        Leg { from: std::mem::replace(&mut at, to), direction, to }
    });
    told.strokes.push(Stroke::Path(legs.collect()));
    told.focus = Some(index);
}

pub(super) fn overflow(told: &mut Telling, golem: &Golem, voice: Voice) {
    let centre = place(golem.centre, voice);
    told.say(tr!(
        voice.lang,
        "It stops at {centre}, partly outside the forest. Every golem leaves, and this one scores nothing.",
        "{centre}에서 멈췄는데 몸이 숲을 벗어나 있습니다. 골렘이 모두 빠져나가고, 이 정령의 위치는 더하지 않습니다."
    ));
    told.mark(golem.cells().filter(|cell| cell.row < ABOVE), Mark::Blocked);
}

/// The number of each golem that `route` crosses into.
pub(super) fn passed(woods: &Woods, route: &[Leg]) -> Vec<u16> {
    let crossings = route.iter().filter(|leg| woods.owners[leg.from] != woods.owners[leg.to]);
    crossings.map(|leg| woods.owners[leg.to]).collect()
}

pub(super) fn walk(told: &mut Telling, woods: &Woods, index: usize, way: Vec<Leg>, total: u64, voice: Voice) {
    let (lang, number, Golem { centre, reached, .. }) = (voice.lang, index + 1, woods.golems[index]);
    let goal = way.last().map_or(centre, |leg| leg.to);
    let (row, others) = (reached + 1 - ABOVE, join(passed(woods, &way), " → "));
    let how = match others.is_empty() {
        true => tr!(lang, "with no change of golem", "골렘을 옮겨 타지 않고"),
        false => tr!(lang, "through golems {number} → {others}", "골렘을 옮겨 타고({number} → {others})"),
    };
    told.say(tr!(
        lang,
        "The golem stays. Its spirit gets as far south as row {row}, counted from 1, {how}.",
        "골렘이 멈추고, 정령은 {how} 위에서 {row}번째 행까지 내려갑니다."
    ));
    told.say(tr!(lang, "The total: {} → {total}.", "행의 합: {} → {total}.", total - row as u64));
    told.chosen.push(goal);
    told.mark([goal], Mark::Target);
    told.strokes.push(Stroke::Path(way));
    told.focus = Some(index);
}
