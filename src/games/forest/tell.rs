//! The words and the marks of each step.

use super::woods::{ABOVE, Golem, Woods};
use crate::base::direction::Direction::{self, Down, Left};
use crate::base::flood::Leg;
use crate::base::grid::Cell;
use crate::base::text::{Lang, Voice, join, plural};
use crate::model::{Mark, Stroke, Telling};

/// Rows above the forest count back from its first.
fn place(cell: Cell, voice: Voice) -> String {
    format!("({},{})", voice.number(cell.row) as isize - ABOVE as isize, voice.number(cell.col))
}

fn compass(way: Direction, lang: Lang) -> &'static str {
    lang.pick(
        ["east", "south", "west", "north"][way as usize],
        ["동쪽", "남쪽", "서쪽", "북쪽"][way as usize],
    )
}

pub(super) fn introduction(count: usize, Voice { lang, .. }: Voice) -> String {
    let golems = plural(count, "golem");
    tr!(
        lang,
        "The forest starts empty, and waits for {golems}.",
        "빈 숲에 골렘 {count}개가 차례로 내려옵니다."
    )
}

pub(super) fn ending(total: u64, Voice { lang, .. }: Voice) -> String {
    tr!(
        lang,
        "No golem is left. The spirits' rows add up to {total}.",
        "골렘이 모두 내려왔습니다. 정령이 도착한 행의 합은 {total}입니다."
    )
}

pub(super) fn entry(told: &mut Telling, index: usize, golem: &Golem, voice: Voice) {
    let (lang, number) = (voice.lang, index + 1);
    let (centre, exit) = (place(golem.centre, voice), compass(golem.exit, lang));
    told.say(tr!(
        lang,
        "Golem {number} starts above the forest at {centre}, with its exit to the {exit}.",
        "{number}번 골렘이 숲 위의 {centre}에서 출발합니다. 출구는 {exit}입니다."
    ));
    told.focus = Some(index);
}

pub(super) fn movement(
    told: &mut Telling,
    woods: &Woods,
    index: usize,
    (from, way): (Cell, Direction),
    voice: Voice,
) {
    let (lang, golem) = (voice.lang, woods.golems[index]);
    let (to, exit, side) = (place(golem.centre, voice), compass(golem.exit, lang), compass(way, lang));
    let drop = golem.centre.row - from.row;
    let (rows, why) = match (woods.fits(from.moved(Down.delta())), way) {
        (true, _) => (plural(drop, "row"), lang.pick("The south is free, but", "남쪽으로 갈 수 있는데도")),
        (false, Left) => (String::new(), lang.pick("The south is blocked, so", "남쪽이 막혀서")),
        _ => (
            String::new(),
            lang.pick("It goes neither south nor west, so", "남쪽으로도 서쪽으로도 가지 못해"),
        ),
    };
    let turn =
        if way == Left { lang.pick("anticlockwise", "반시계") } else { lang.pick("clockwise", "시계") };
    told.say(match way {
        Down => tr!(lang, "It goes {rows} south, to {to}.", "남쪽으로 {drop}칸 내려가 {to}에 옵니다."),
        _ => tr!(
            lang,
            "{why} it rolls {side} to {to}. Its exit turns {turn}, to the {exit}.",
            "{why} {side}으로 회전하며 {to}에 내려갑니다. 출구는 {turn} 방향으로 돌아 {exit}이 됩니다."
        ),
    });
    let mut at = from;
    let legs = (way != Down).then_some(way).into_iter().chain(vec![Down; drop]).map(|direction| {
        let from = at;
        at = from.moved(direction.delta());
        Leg { from, direction, to: at }
    });
    told.strokes.push(Stroke::Path(legs.collect()));
    told.focus = Some(index);
}

pub(super) fn overflow(told: &mut Telling, index: usize, golem: &Golem, voice: Voice) {
    let (number, centre) = (index + 1, place(golem.centre, voice));
    told.say(tr!(
        voice.lang,
        "Golem {number} stops at {centre}, partly outside the forest. Every golem leaves, and this one scores nothing.",
        "{number}번 골렘이 {centre}에서 멈췄는데 몸이 숲을 벗어나 있습니다. 골렘이 모두 빠져나가고, 이 정령의 위치는 더하지 않습니다."
    ));
    let arms = Direction::ALL.map(|way| golem.centre.moved(way.delta()));
    told.mark(arms.into_iter().chain([golem.centre]).filter(|cell| cell.row < ABOVE), Mark::Blocked);
}

/// The number of each golem that `route` crosses into.
pub(super) fn passed(woods: &Woods, route: &[Leg]) -> Vec<u16> {
    let crossings = route.iter().filter(|leg| woods.owners[leg.from] != woods.owners[leg.to]);
    crossings.map(|leg| woods.owners[leg.to]).collect()
}

pub(super) fn walk(
    told: &mut Telling,
    woods: &Woods,
    index: usize,
    route: Vec<Leg>,
    [before, after]: [u64; 2],
    voice: Voice,
) {
    let (lang, number, centre) = (voice.lang, index + 1, woods.golems[index].centre);
    let goal = route.last().map_or(centre, |leg| leg.to);
    let (stop, end, row) = (place(centre, voice), place(goal, voice), after - before);
    told.say(tr!(lang, "Golem {number} stops at {stop}.", "{number}번 골렘이 {stop}에서 멈춥니다."));
    told.say(match join(passed(woods, &route), " → ") {
        others if others.is_empty() => tr!(
            lang,
            "Its spirit finds no way further south, and ends in its own golem at {end}.",
            "정령은 더 남쪽으로 가는 길을 찾지 못해 자기 골렘의 {end}에 내립니다."
        ),
        others => tr!(
            lang,
            "Its spirit goes from exit to golem, {number} → {others}, and ends at {end}.",
            "정령은 출구를 통해 골렘을 옮겨 타고({number} → {others}) {end}에 내립니다."
        ),
    });
    told.say(tr!(
        lang,
        "Counted from 1, that is row {row}. The total: {before} → {after}.",
        "1부터 세면 {row}행입니다. 행의 합: {before} → {after}."
    ));
    told.chosen.push(goal);
    told.mark([goal], Mark::Target);
    told.strokes.push(Stroke::Path(route));
    told.focus = Some(index);
}
