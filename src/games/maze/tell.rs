//! The sentences and the marks of each step.

use super::sim::{Maze, Runner, square_round};
use crate::base::grid::{Cell, Grid};
use crate::base::rect::Rect;
use crate::base::text::{Lang, Particle, Voice, plural};
use crate::base::words;
use crate::model::{Mark, Stroke, Telling};

pub(super) fn introduction(maze: &Maze, voice: Voice) -> String {
    let (exit, count, most) = (voice.cell(maze.exit), maze.runners.len(), maze.seconds);
    let (runners, time) = (plural(count, "runner"), plural(most, "second"));
    tr!(
        voice.lang,
        "The exit is at {exit}, for {runners} and at most {time}. A turn is one second.",
        "출구는 {exit}이고, 참가자 {count}명이 최대 {most}초 동안 움직입니다. 한 턴이 1초입니다."
    )
}

pub(super) fn step(told: &mut Telling, maze: &Maze, runner: Runner, to: Cell, voice: Voice) {
    let (lang, Runner { number, cell: from }) = (voice.lang, runner);
    let (cell, toward) = (voice.cell(to), Particle::Toward.after(voice.cell(to)));
    let (rows, cols) = from.delta_to(maze.exit);
    let nearer = [(rows.signum(), 0), (0, cols.signum())].map(|delta| from.moved(delta));
    let tried = nearer.into_iter().take_while(|_| to.row == from.row);
    let walls: Vec<Cell> = tried.filter(|&cell| cell != from && maze.walls[cell] > 0).collect();
    let blocked = words::cells(&walls, voice);
    told.say(match (to == from, walls.is_empty()) {
        (true, true) => {
            tr!(lang, "Runner {number} stays at {cell}.", "{number}번 참가자는 {cell}에 그대로 있습니다.")
        }
        (true, false) => tr!(
            lang,
            "Runner {number} is blocked at {blocked}, and stays.",
            "{number}번 참가자는 {blocked}의 벽에 막혀 그대로 있습니다."
        ),
        _ if to == maze.exit => tr!(
            lang,
            "Runner {number} reaches the exit, and escapes.",
            "{number}번 참가자는 출구에 도착해 탈출합니다."
        ),
        (false, true) => {
            tr!(lang, "Runner {number} steps to {cell}.", "{number}번 참가자는 {toward} 갑니다.")
        }
        (false, false) => tr!(
            lang,
            "Runner {number} is blocked at {blocked}, and steps sideways to {cell}.",
            "{number}번 참가자는 {blocked}의 벽에 막혀 옆 칸 {toward} 갑니다."
        ),
    });
    told.mark(walls, Mark::Blocked);
    told.strokes.extend((to != from).then(|| Stroke::Arrow { from, to, label: String::new() }));
}

pub(super) fn merged(Runner { number, cell }: Runner, voice: Voice) -> String {
    let cell = voice.cell(cell);
    tr!(
        voice.lang,
        "Runner {number} shares {cell} with another, and is lost.",
        "{number}번 참가자는 {cell}에서 다른 참가자와 겹쳐 사라집니다."
    )
}

pub(super) fn total(maze: &Maze, before: i64, lang: Lang) -> String {
    let (after, left) = (maze.total, maze.runners.len());
    tr!(
        lang,
        "The total of steps: {before} → {after}. Runners left: {left}.",
        "이동 거리 합: {before} → {after}. 남은 참가자는 {left}명입니다."
    )
}

pub(super) fn square(told: &mut Telling, maze: &Maze, square: Rect, voice: Voice) {
    let (lang, side, corner) = (voice.lang, square.rows, voice.cell(square.corner));
    let inside = maze.runners.iter().filter(|runner| square.contains(runner.cell));
    told.say(match inside.map(|runner| runner.number).next() {
        Some(number) => tr!(
            lang,
            "The square has side {side}, and its top left at {corner}. It holds runner {number}.",
            "좌상단이 {corner}이고 한 변이 {side}인 정사각형을 고릅니다. {number}번 참가자가 들어 있습니다."
        ),
        None => tr!(
            lang,
            "The square has side {side}, and its top left at {corner}, though it holds no runner.",
            "참가자가 들어 있지 않은데도 좌상단이 {corner}이고 한 변이 {side}인 정사각형을 고릅니다."
        ),
    });
    let others = maze.runners.iter().map(|runner| (square_round(maze.exit, runner.cell), runner.number));
    if let Some((other, number)) = others.filter(|&(own, _)| own != square && own.rows <= side).min() {
        let why = match other.corner.row == square.corner.row {
            _ if other < square => lang.pick("is passed over", "고르지 않습니다"),
            true => lang.pick("is further right", "더 오른쪽에 있습니다"),
            false => lang.pick("is further down", "더 아래에 있습니다"),
        };
        let (corner, side) = (voice.cell(other.corner), other.rows);
        told.say(tr!(
            lang,
            "The one of side {side} at {corner} holds runner {number}, but {why}.",
            "좌상단이 {corner}이고 한 변이 {side}인 정사각형에도 {number}번 참가자가 있지만 {why}."
        ));
    }
    told.chosen = vec![square.corner, square.last()];
    told.strokes.push(Stroke::Turn { top_left: square.corner, side, quarters: 0 });
}

pub(super) fn rotation(told: &mut Telling, maze: &Maze, square: Rect, voice: Voice) {
    let [from, to] = [maze.exit, square.turned(maze.exit)].map(|cell| voice.cell(cell));
    told.say(tr!(
        voice.lang,
        "The square turns 90° clockwise. The exit: {from} → {to}.",
        "정사각형이 시계방향으로 90° 회전합니다. 출구: {from} → {to}."
    ));
    told.strokes.push(Stroke::Turn { top_left: square.corner, side: square.rows, quarters: 1 });
    for (index, &Runner { number, cell }) in maze.runners.iter().enumerate() {
        let [from, to] =
            [cell, maze.rules.carried(cell, square, &maze.runners[..index])].map(|cell| voice.cell(cell));
        let sentence =
            tr!(voice.lang, "Runner {number}: {from} → {to}.", "{number}번 참가자: {from} → {to}.");
        told.sentences.extend(square.contains(cell).then_some(sentence));
    }
}

/// `walls` are as they were before the rotation.
pub(super) fn wear(told: &mut Telling, walls: &Grid<u8>, square: Rect, voice: Voice) {
    let turned = |most: u8| {
        let cells = square.cells().filter(|&cell| (1..=most).contains(&walls[cell]));
        cells.map(|cell| square.turned(cell)).collect::<Vec<_>>()
    };
    let (lang, worn, fallen) = (voice.lang, turned(9), words::cells(&turned(1), voice));
    told.say(match worn.len() {
        0 => tr!(lang, "The square holds no wall.", "정사각형 안에 벽이 없습니다."),
        _ => tr!(lang, "Each wall in the square loses 1.", "정사각형 안의 벽은 내구도가 1씩 깎입니다."),
    });
    if !fallen.is_empty() {
        told.say(tr!(lang, "That empties {fallen}.", "{fallen}의 벽이 빈 칸이 됩니다."));
    }
    told.mark(worn, Mark::Blast);
    told.strokes.push(Stroke::Turn { top_left: square.corner, side: square.rows, quarters: 0 });
}

pub(super) fn ending(maze: &Maze, lang: Lang) -> String {
    let (played, most, time) = (maze.played, maze.seconds, plural(maze.played, "second"));
    match played < most {
        true => tr!(
            lang,
            "Every runner is out, so the game stops after {time} of {most}.",
            "참가자가 모두 탈출했으므로 {most}초 가운데 {played}초만 진행하고 멈춥니다."
        ),
        false => tr!(
            lang,
            "K is {most}, and the game ends after {time}.",
            "주어진 시간은 {most}초이고, {played}초를 진행하고 끝납니다."
        ),
    }
}
