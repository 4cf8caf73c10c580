//! A turn's steps: three aims, the kills and the march.

use super::{LABELS, Tale, aim, enemies};
use crate::base::grid::{Cell, Grid};
use crate::base::text::Text;
use crate::frame::words::{self, agree, list};
use crate::frame::{Change, Frame, Mark};
use crate::games::castle::rules::{Opening, Scoring};
use crate::games::castle::sim::Turn;

pub(super) const KILLS: Text = Text::new("Kills", "적 제거");
const MARCH: Text = Text::new("March", "적 이동");

/// Brings `board` from the start of the turn to its end.
pub(super) fn apply(turn: &Turn, opening: Opening, board: &mut Grid<u64>) {
    if opening == Opening::Move {
        board.move_down();
    }
    remove(&turn.killed, board);
    if opening == Opening::Shoot {
        board.move_down();
    }
}

pub(super) fn tell(tale: &Tale<'_>, turn: &Turn) -> Vec<Frame> {
    let mut board = tale.before.clone();
    let mut frames = Vec::new();
    if tale.rules.opening == Opening::Move {
        frames.push(march(tale, turn, &mut board));
    }
    frames.extend((0..3).map(|post| aim::tell(tale, &turn.shots, post, &board)));
    frames.push(kills(tale, turn));
    remove(&turn.killed, &mut board);
    if tale.rules.opening == Opening::Shoot {
        frames.push(march(tale, turn, &mut board));
    }
    frames
}

fn remove(killed: &[Cell], board: &mut Grid<u64>) {
    killed.iter().for_each(|&cell| board[cell] = 0);
}

fn kills(tale: &Tale<'_>, turn: &Turn) -> Frame {
    let (voice, lang, total) = (tale.voice, tale.voice.lang, turn.kills);
    let mut killed = turn.killed.clone();
    killed.sort_unstable();
    let (cells, count, dies) =
        (words::cells(&killed, voice), killed.len(), agree(killed.len(), "dies", "die"));
    let mut frame = Frame::new(KILLS, Vec::new());
    frame.sentences.push(match count {
        0 => tr!(
            lang,
            "Nobody dies. Kills so far: {total}.",
            "제거한 적이 없습니다. 지금까지 {total}명입니다."
        ),
        _ => tr!(
            lang,
            "{cells} {dies}. Kills so far: {total}.",
            "{cells}의 적을 제거합니다. 지금까지 {total}명입니다."
        ),
    });
    for &cell in &killed {
        let posts: Vec<usize> = (0..3).filter(|&post| turn.shots[post].target() == Some(cell)).collect();
        if posts.len() < 2 {
            continue;
        }
        let (archers, cell, times) =
            (list(posts.iter().map(|&post| LABELS[post]), lang), voice.cell(cell), posts.len());
        frame.sentences.push(match tale.rules.scoring {
            Scoring::PerEnemy => tr!(
                lang,
                "Archers {archers} share the target {cell}, which counts once.",
                "궁수 {archers}가 함께 {cell}의 적을 쏘았으므로 한 번만 셉니다."
            ),
            Scoring::PerShot => tr!(
                lang,
                "Archers {archers} share the target {cell}, which is counted for each.",
                "궁수 {archers}가 함께 쏜 {cell}의 적을 {times}번 셉니다."
            ),
        });
    }
    frame.score = Some(total);
    frame.changes = killed.iter().map(|&cell| Change { cell, before: 1, after: 0 }).collect();
    frame.mark(killed, Mark::Destroyed);
    frame.strokes = aim::arrows(&turn.shots);
    frame
}

fn march(tale: &Tale<'_>, turn: &Turn, board: &mut Grid<u64>) -> Frame {
    let (voice, lang, before) = (tale.voice, tale.voice.lang, board.clone());
    board.move_down();
    let mut frame = Frame::new(MARCH, Vec::new());
    let changes = board.cells().map(|cell| Change { cell, before: before[cell], after: board[cell] });
    frame.changes = changes.filter(|change| change.before != change.after).collect();
    frame.mark(board.cells().filter(|&cell| board[cell] > 0), Mark::Moved);

    let count = frame.marks.len();
    let (movers, moves) = (enemies(count), agree(count, "moves", "move"));
    if count > 0 {
        frame.sentences.push(tr!(
            lang,
            "{movers} {moves} down a row.",
            "적 {count}명이 한 칸 아래로 내려옵니다."
        ));
    }
    if !turn.escaped.is_empty() {
        let cells = words::cells(&turn.escaped, voice);
        let escapes =
            agree(turn.escaped.len(), "reaches the castle and escapes", "reach the castle and escape");
        frame.sentences.push(tr!(
            lang,
            "{cells} {escapes}, uncounted.",
            "{cells}의 적은 성에 닿아 게임에서 제외됩니다. 제거한 수에는 넣지 않습니다."
        ));
    }
    if frame.sentences.is_empty() {
        frame.sentences.push(tr!(lang, "No enemy is left to move.", "이동할 적이 없습니다."));
    }
    frame.mark(turn.escaped.iter().copied(), Mark::Escaped);
    frame
}
