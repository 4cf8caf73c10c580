//! The sentences and the marks of each step.

use super::sim::Duel;
use super::{TRAP, WALL};
use crate::base::direction::Direction;
use crate::base::grid::Cell;
use crate::base::rect::Rect;
use crate::base::text::{Lang, Voice, join, plural};
use crate::base::words;
use crate::model::{Mark, Stroke, Telling};

pub(super) fn introduction(duel: &Duel, lang: Lang) -> String {
    let (count, orders) = (duel.knights.len(), duel.orders.rows());
    let (knights, given) = (plural(count, "knight"), plural(orders, "order"));
    tr!(
        lang,
        "The king has {knights}, and gives {given}. A turn is one order, and a knight's place is its top left cell.",
        "기사 {count}명에게 명령 {orders}개를 내립니다. 한 턴이 명령 하나이고, 기사의 위치는 좌상단 칸으로 나타냅니다."
    )
}

pub(super) fn order(told: &mut Telling, duel: &Duel, ordered: usize, way: Direction, lang: Lang) {
    let (number, name) = (ordered + 1, way.name(lang));
    told.say(match duel.knights[ordered].is_dead {
        false => tr!(
            lang,
            "Knight {number} is ordered {name}.",
            "{number}번 기사에게 {name}으로 가라고 명령합니다."
        ),
        true => tr!(
            lang,
            "Knight {number} is ordered {name}, but is dead.",
            "{number}번 기사에게 {name}으로 가라고 명령하지만, 이미 사라진 기사입니다."
        ),
    });
    told.focus = (!duel.knights[ordered].is_dead).then_some(ordered);
}

pub(super) fn group(told: &mut Telling, duel: &Duel, blocked: Option<usize>, way: Direction, voice: Voice) {
    let (lang, on_board) = (voice.lang, |cell: &Cell| duel.board.get(*cell).is_some());
    for pushed in duel.group[1..].chunk_by(|one, other| one.pusher == other.pusher) {
        let (pusher, knights) = (pushed[0].pusher + 1, words::agree(pushed.len(), "knight", "knights"));
        let numbers = words::list(pushed.iter().map(|member| member.knight + 1), lang);
        told.say(tr!(
            lang,
            "Knight {pusher} pushes {knights} {numbers}.",
            "{pusher}번 기사가 {numbers}번 기사를 밉니다."
        ));
    }
    for (place, member) in duel.group.iter().enumerate() {
        let area = duel.knights[member.knight].area;
        told.chosen.push(area.corner);
        told.mark(area.cells().filter(on_board).filter(|_| place > 0), Mark::Reach);
        // From the middle of its front, so as not to cross its number.
        let front: Vec<Cell> = area.cells().filter(|cell| !area.contains(cell.moved(way.delta()))).collect();
        let from = front[front.len() / 2];
        let to = from.moved(way.delta());
        told.strokes.extend(arrow(from, to).filter(|_| on_board(&from) && on_board(&to)));
        if blocked == Some(place) {
            let (number, is_wall) = (member.knight + 1, |cell: &Cell| duel.board.get(*cell) == Some(WALL));
            let walls: Vec<Cell> = member.to.cells().filter(is_wall).collect();
            let cells = words::cells(&walls, voice);
            let stoppers = if walls.is_empty() { front } else { walls };
            told.mark(stoppers.into_iter().filter(on_board), Mark::Target);
            told.say(match cells.is_empty() {
                true => tr!(
                    lang,
                    "Knight {number} is stopped by the board's edge, so nobody moves.",
                    "{number}번 기사가 체스판의 끝에 막혀 아무도 움직이지 않습니다."
                ),
                false => tr!(
                    lang,
                    "Knight {number} is stopped by the wall at {cells}, so nobody moves.",
                    "{number}번 기사가 {cells}의 벽에 막혀 아무도 움직이지 않습니다."
                ),
            });
        }
    }
}

pub(super) fn shift(told: &mut Telling, knight: usize, areas: [Rect; 2], voice: Voice) {
    let (lang, number, [from, to]) = (voice.lang, knight + 1, areas.map(|area| voice.cell(area.corner)));
    told.say(match from == to {
        false => tr!(lang, "Knight {number}: {from} → {to}.", "{number}번 기사: {from} → {to}."),
        true => {
            tr!(lang, "Knight {number} is left at {from}.", "{number}번 기사는 {from}에 그대로 남습니다.")
        }
    });
    told.focus = told.focus.or(Some(knight));
    told.strokes.extend(arrow(areas[0].corner, areas[1].corner));
}

/// `area` is where it is hurt, unless it is spared.
pub(super) fn damage(told: &mut Telling, duel: &Duel, knight: usize, area: Option<Rect>, lang: Lang) {
    let cells = area.into_iter().flat_map(Rect::cells);
    let traps: Vec<Cell> = cells.filter(|&cell| duel.board.get(cell) == Some(TRAP)).collect();
    let (number, count, before) = (knight + 1, traps.len(), duel.knights[knight].health);
    let (many, after) = (plural(count, "trap"), before - count as i32);
    told.say(match (area, count) {
        (None, _) => tr!(
            lang,
            "Knight {number} was ordered, so no trap hurts it.",
            "명령을 받은 {number}번 기사는 대미지를 받지 않습니다."
        ),
        (_, 0) => {
            tr!(lang, "Knight {number} stands on no trap.", "{number}번 기사의 자리에는 함정이 없습니다.")
        }
        _ => tr!(
            lang,
            "Knight {number} stands on {many}. Its health: {before} → {after}.",
            "{number}번 기사의 자리에 함정이 {count}개 있습니다. 체력: {before} → {after}."
        ),
    });
    told.mark(traps, Mark::Blast);
}

pub(super) fn death(told: &mut Telling, duel: &Duel, knight: usize, lang: Lang) {
    let number = knight + 1;
    told.mark([duel.knights[knight].area.corner], Mark::Destroyed);
    told.say(match duel.rules.dead_remain {
        false => tr!(
            lang,
            "Knight {number} dies, and its damage no longer counts.",
            "{number}번 기사는 사라지고, 그동안 받은 대미지는 답에서 빠집니다."
        ),
        true => tr!(
            lang,
            "Knight {number} is dead, but stays on the board.",
            "{number}번 기사는 체력이 다했는데도 체스판에 남습니다."
        ),
    });
}

pub(super) fn stray_damage(knight: usize, traps: i32, lang: Lang) -> String {
    let number = knight + 1;
    tr!(
        lang,
        "Knight {number} loses {traps} all the same.",
        "그런데도 {number}번 기사의 체력이 {traps} 깎입니다."
    )
}

pub(super) fn ending(duel: &Duel, lang: Lang) -> String {
    let hurt: Vec<i32> = duel.survivors().map(|knight| knight.damage).filter(|&damage| damage > 0).collect();
    let total = duel.survivors_damage();
    let sum = if hurt.len() > 1 { format!("{} = {total}", join(hurt, " + ")) } else { total.to_string() };
    tr!(
        lang,
        "No order is left. The survivors' damage: {sum}.",
        "명령이 모두 끝났습니다. 생존한 기사가 받은 대미지: {sum}."
    )
}

fn arrow(from: Cell, to: Cell) -> Option<Stroke> {
    (from != to).then(|| Stroke::Arrow { from, to, label: String::new() })
}
