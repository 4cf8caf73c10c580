//! Whom one archer aims at, and why.

use super::{LABELS, Tale};
use crate::base::grid::{Cell, Grid};
use crate::base::text::{Particle, Text};
use crate::frame::words::{self, agree, list};
use crate::frame::{Frame, Mark, Stroke};
use crate::games::castle::rules::{Criterion, Offset};
use crate::games::castle::sim::Shot;

pub(super) const STEPS: [Text; 3] =
    [Text::new("Archer A", "궁수 A"), Text::new("Archer B", "궁수 B"), Text::new("Archer C", "궁수 C")];

/// `board` is as it stood before any arrow flew.
pub(super) fn tell(tale: &Tale<'_>, shots: &[Shot; 3], post: usize, board: &Grid<u64>) -> Frame {
    let (voice, lang, shot, label) = (tale.voice, tale.voice.lang, &shots[post], LABELS[post]);
    let mut frame = Frame::new(STEPS[post], Vec::new());
    frame.post = Some(post);
    let range = tale.start.param;
    let (col, gone) = (voice.number(shot.archer.col), removed_before(tale, shots, post));

    if let Some(aim) = shot.aim {
        let (target, distance) = (voice.cell(shot.cell_at(aim.winner)), aim.winner.distance());
        frame.sentences.push(tr!(
            lang,
            "From column {col}, {label} aims at {target}, at distance {distance}.",
            "{col}열의 궁수 {label}는 거리가 {distance}인 {target}의 적을 노립니다."
        ));
        frame.sentences.push(match aim.runner_up {
            Some((other, criterion)) => preference(tale, shot, [aim.winner, other], criterion),
            None => tr!(lang, "It is the only enemy in range.", "사거리 안에 있는 적은 이 하나뿐입니다."),
        });

        if distance > range {
            frame.sentences.push(tr!(
                lang,
                "It counts as in range, although D is {range}.",
                "D가 {range}인데도 사거리 안에 있다고 봅니다."
            ));
        }
        frame.mark(aim.runner_up.map(|(other, _)| shot.cell_at(other)), Mark::Rival);
    } else {
        frame.sentences.push(tr!(
            lang,
            "From column {col}, {label} finds no enemy in range.",
            "{col}열의 궁수 {label}는 사거리 안에서 적을 찾지 못합니다."
        ));
        let distance = |cell: Cell| shot.archer.row - cell.row + shot.archer.col.abs_diff(cell.col);
        let standing = board.cells().filter(|&cell| board[cell] > 0 && !gone.contains(&cell));
        if let Some(nearest) = standing.min_by_key(|&cell| (distance(cell), cell.col)) {
            let (cell, distance) = (voice.cell(nearest), distance(nearest));
            frame.sentences.push(tr!(
                lang,
                "The nearest, {cell}, is at distance {distance}.",
                "가장 가까운 {cell}의 적은 거리가 {distance}입니다."
            ));
            if distance <= range as usize {
                frame.sentences.push(tr!(
                    lang,
                    "It counts as out of range, although D is {range}.",
                    "D가 {range}인데도 사거리 밖에 있다고 봅니다."
                ));
            }
        }
    }
    if !gone.is_empty() {
        let (cells, was) = (words::cells(&gone, voice), agree(gone.len(), "was", "were"));
        frame.sentences.push(tr!(
            lang,
            "{cells} {was} already removed by then.",
            "{cells}의 적은 조준하기 전에 이미 지워졌습니다."
        ));
    }

    frame.chosen.extend(shot.target());
    frame.mark(shots[..=post].iter().filter_map(Shot::target), Mark::Target);
    frame.mark(gone, Mark::Destroyed);
    frame.strokes = arrows(&shots[..=post]);
    frame
}

pub(super) fn arrows(shots: &[Shot]) -> Vec<Stroke> {
    let arrow = |(post, shot): (usize, &Shot)| {
        Some(Stroke::Arrow { post, to: shot.target()?, label: shot.aim?.winner.distance().to_string() })
    };
    shots.iter().enumerate().filter_map(arrow).collect()
}

/// The enemies in this archer's reach that mistaken rules had removed by the time it aimed.
fn removed_before(tale: &Tale<'_>, shots: &[Shot; 3], post: usize) -> Vec<Cell> {
    let rank = |post: usize| shots[post].aim.map(|aim| tale.rules.volley.rank(post, aim.winner));
    let earlier = (0..3).filter(|&other| rank(post).is_none() || rank(other) < rank(post));
    let mut gone: Vec<Cell> = earlier.filter_map(|other| shots[other].target()).collect();
    gone.sort_unstable();
    gone.dedup();
    gone.retain(|&cell| tale.siege.reach(tale.archers[post]).any(|(_, reached)| reached == cell));
    gone
}

fn preference(tale: &Tale<'_>, shot: &Shot, pair: [Offset; 2], settled_by: Criterion) -> String {
    let (lang, distance) = (tale.voice.lang, pair[1].distance());
    let [winner, other] = pair.map(|offset| tale.voice.cell(shot.cell_at(offset)));
    let tied = tale.rules.priority.iter().take_while(|&&criterion| criterion != settled_by);
    let ties: Vec<&str> = tied.map(|&criterion| wording(criterion).0.get(lang)).collect();
    let wins = wording(settled_by).1.get(lang);
    let subject = Particle::Subject.after(&winner);
    if ties.is_empty() {
        return tr!(
            lang,
            "The next choice, {other}, is at distance {distance}; {winner} is {wins}.",
            "거리가 {distance}인 다음 후보 {other}보다 {subject} {wins}."
        );
    }
    let ties = list(ties, lang);
    let same = Particle::Subject.after(&ties);
    tr!(lang, "{other} is {ties}, but {winner} is {wins}.", "{other}도 {same} 같지만 {subject} {wins}.")
}

/// How to say that two enemies tie on a criterion, and that one wins on it.
fn wording(criterion: Criterion) -> (Text, Text) {
    let same_column = Text::new("in the same column", "열");
    let same_row = Text::new("in the same row", "행");
    match criterion {
        Criterion::Nearest => (Text::new("just as near", "거리"), Text::new("nearer", "더 가깝습니다")),
        Criterion::Leftmost => (same_column, Text::new("further left", "더 왼쪽에 있습니다")),
        Criterion::Rightmost => (same_column, Text::new("further right", "더 오른쪽에 있습니다")),
        Criterion::BottomRow => (same_row, Text::new("in a lower row", "더 아래 행에 있습니다")),
        Criterion::TopRow => (same_row, Text::new("in a higher row", "더 위 행에 있습니다")),
        Criterion::NearestInStraightLine => (
            Text::new("just as near in a straight line", "직선 거리"),
            Text::new("nearer in a straight line", "직선 거리로 더 가깝습니다"),
        ),
        Criterion::NearestColumn => (
            Text::new("as many columns from the archer", "궁수와의 열 차이"),
            Text::new("fewer columns from the archer", "궁수와 더 가까운 열에 있습니다"),
        ),
        Criterion::SidesFirst => (
            Text::new("on the same side of the archer", "궁수에게서 본 방향"),
            Text::new(
                "met first by a search to the left, right, then up",
                "좌, 우, 상 순서의 탐색에서 먼저 나옵니다",
            ),
        ),
    }
}
