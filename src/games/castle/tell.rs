//! The sentences and the marks of each step.

use std::cmp::Reverse;

use super::placement::written;
use super::rules::Tried;
use super::sim::{Aim, LABELS, Siege};
use super::{GAME, Placement};
use crate::base::grid::{Cell, Grid};
use crate::base::text::{Lang, Voice, join, plural};
use crate::base::words::{self, agree, list};
use crate::games::board::Board;
use crate::model::{Limits, Mark, Stroke, Telling};

const RUNNERS_UP: usize = 3;

/// "1 enemy", "2 enemies".
fn enemies(count: usize) -> String {
    format!("{count} {}", agree(count, "enemy", "enemies"))
}

/// Where the archers stand, and how that compares with the other placements.
pub(super) fn introduction(siege: &Siege, board: &Board, voice: Voice) -> Vec<String> {
    let columns = list(siege.archers.map(|col| voice.number(col)), voice.lang);
    let (count, range, foes) = (siege.enemies_left, siege.rules.range.on(board), enemies(siege.enemies_left));
    let mut sentences = vec![tr!(
        voice.lang,
        "Archers A, B and C stand in columns {columns} with range {range}, against {foes}.",
        "궁수 A, B, C를 {columns}열에 배치합니다. 공격 거리 제한은 {range}, 적은 {count}명입니다."
    )];
    // Ranking means playing every placement on the simulator.
    let [rows, cols] = GAME.spec.board_sizes(Limits::Judge);
    if board.rows() <= *rows.end() && board.cols() <= *cols.end() {
        sentences.extend(ranking(siege, voice));
    }
    sentences
}

fn ranking(siege: &Siege, voice: Voice) -> Vec<String> {
    let lang = voice.lang;
    let mut ranked: Vec<(Placement, usize)> = siege.scores().collect();
    ranked.sort_by_key(|&(_, kills)| Reverse(kills));
    let (total, tried) = (ranked.len(), plural(ranked.len(), "placement"));
    let mut sentences = Vec::new();
    if siege.rules.tried == Tried::AllOnLeftovers {
        return vec![tr!(
            lang,
            "Enemies shot in one placement are missing in all the later ones.",
            "한 배치에서 제거한 적이 그 뒤의 배치에서도 사라진 채로 남습니다."
        )];
    }
    if siege.rules.tried != Tried::All {
        sentences.push(tr!(lang, "It tries {tried} in all.", "배치를 모두 {total}가지만 시도합니다."));
    }
    let Some(&(_, own)) = ranked.iter().find(|(archers, _)| *archers == siege.archers) else {
        sentences.push(tr!(lang, "This one is never tried.", "이 배치는 시도하지 않습니다."));
        return sentences;
    };
    let (best, most) = (written(ranked[0].0, voice), ranked[0].1);
    let (tied, kills) = (ranked.iter().filter(|&&(_, kills)| kills == most).count(), plural(most, "kill"));
    sentences.push(if own < most {
        tr!(
            lang,
            "This placement scores {own}. The best of the {total} is {best}, with {kills}.",
            "이 배치로는 {own}명을 제거합니다. {total}가지 가운데 최선의 배치는 {best}열이며 {most}명을 제거합니다."
        )
    } else if total == 1 {
        tr!(lang, "It is the only placement, with {kills}.", "배치는 이 한 가지뿐이며 {most}명을 제거합니다.")
    } else if tied == 1 {
        tr!(
            lang,
            "It is the best of the {tried}, with {kills}, and none ties with it.",
            "{total}가지 배치 가운데 이 배치만 최대인 {most}명을 제거합니다."
        )
    } else {
        tr!(
            lang,
            "It is one of {tied} of the {tried} that tie for the best, with {kills}; the first is {best}.",
            "{total}가지 배치 가운데 이 배치를 포함한 {tied}가지가 최대인 {most}명을 제거합니다. 사전순으로는 {best}열이 처음입니다."
        )
    });
    if own == most && tied < total {
        let each = ranked[tied..].iter().take(RUNNERS_UP).map(|(archers, kills)| {
            let columns = written(*archers, voice);
            tr!(lang, "{columns} with {kills}", "{columns}열 {kills}명")
        });
        let runners_up = join(each, lang.pick("; ", " / "));
        sentences.push(tr!(lang, "Runners-up: {runners_up}.", "그다음 배치: {runners_up}."));
    }
    sentences
}

pub(super) fn aim(told: &mut Telling, siege: &Siege, archer: usize, volley: &[Aim; 3], voice: Voice) {
    let (lang, label, post, range) = (voice.lang, LABELS[archer], siege.post(archer), siege.range);
    let col = voice.number(post.col);
    told.focus = Some(archer);
    told.mark(siege.reach(archer).map(|(_, cell)| cell), Mark::Reach);
    told.mark((0..archer).filter_map(|other| siege.target(other, volley[other])), Mark::Target);
    told.strokes = arrows(siege, volley);
    let Some(aim) = volley[archer] else {
        told.say(tr!(
            lang,
            "From column {col}, {label} finds no enemy in range.",
            "{col}열의 궁수 {label}는 사거리 안에서 적을 찾지 못합니다."
        ));
        let standing = siege.enemies.cells().filter(|&cell| siege.enemies[cell] > 0);
        let Some(nearest) = standing.min_by_key(|cell| (cell.steps_to(post), cell.col)) else { return };
        let (cell, distance) = (voice.cell(nearest), nearest.steps_to(post));
        told.say(tr!(
            lang,
            "The nearest, {cell}, is at distance {distance}.",
            "가장 가까운 {cell}의 적은 거리가 {distance}입니다."
        ));
        if distance <= range as usize {
            told.say(tr!(
                lang,
                "It counts as out of range, although D is {range}.",
                "D가 {range}인데도 사거리 밖에 있다고 봅니다."
            ));
        }
        return;
    };
    let (target, distance) = (voice.cell(aim.winner.from(post)), aim.winner.steps());
    told.say(tr!(
        lang,
        "From column {col}, {label} aims at {target}, at distance {distance}.",
        "{col}열의 궁수 {label}는 거리가 {distance}인 {target}의 적을 노립니다."
    ));
    told.choice(aim, siege.rules.priority, |offset| offset.from(post), voice);
    if aim.runner_up.is_none() {
        told.say(tr!(lang, "It is the only enemy in range.", "사거리 안에 있는 적은 이 하나뿐입니다."));
    }
    if distance > range {
        told.say(tr!(
            lang,
            "It counts as in range, although D is {range}.",
            "D가 {range}인데도 사거리 안에 있다고 봅니다."
        ));
    }
}

fn arrows(siege: &Siege, volley: &[Aim; 3]) -> Vec<Stroke> {
    let arrow = |archer: usize| {
        let (from, offset) = (siege.post(archer), volley[archer]?.winner);
        Some(Stroke::Arrow { from, to: offset.from(from), label: offset.steps().to_string() })
    };
    (0..3).filter_map(arrow).collect()
}

pub(super) fn kills(told: &mut Telling, siege: &Siege, volley: &[Aim; 3], voice: Voice) {
    let (lang, total, targets) =
        (voice.lang, siege.kills, [0, 1, 2].map(|archer| siege.target(archer, volley[archer])));
    let mut killed: Vec<Cell> = targets.into_iter().flatten().collect();
    killed.sort_unstable();
    killed.dedup();
    let (cells, dies) = (words::cells(&killed, voice), agree(killed.len(), "dies", "die"));
    told.say(match killed.len() {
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
        let sharing: Vec<char> =
            (0..3).filter(|&archer| targets[archer] == Some(cell)).map(|archer| LABELS[archer]).collect();
        let (archers, cell, times) = (list(&sharing, lang), voice.cell(cell), sharing.len());
        told.sentences.extend((times > 1).then(|| match siege.rules.counts_every_shot {
            false => tr!(
                lang,
                "Archers {archers} share the target {cell}, which counts once.",
                "궁수 {archers}가 함께 {cell}의 적을 쏘았으므로 한 번만 셉니다."
            ),
            true => tr!(
                lang,
                "Archers {archers} share the target {cell}, which is counted for each.",
                "궁수 {archers}가 함께 쏜 {cell}의 적을 {times}번 셉니다."
            ),
        }));
    }
    told.mark(killed, Mark::Destroyed);
    told.strokes = arrows(siege, volley);
}

/// `before` is the board that is about to move.
pub(super) fn march(told: &mut Telling, before: &Grid<u8>, voice: Voice) {
    let (escaping, moving): (Vec<Cell>, Vec<Cell>) =
        before.cells().filter(|&cell| before[cell] > 0).partition(|cell| cell.row + 1 == before.rows());
    let (lang, count) = (voice.lang, moving.len());
    if count > 0 {
        let (movers, moves) = (enemies(count), agree(count, "moves", "move"));
        told.say(tr!(lang, "{movers} {moves} down a row.", "적 {count}명이 한 칸 아래로 내려옵니다."));
    }
    if !escaping.is_empty() {
        let cells = words::cells(&escaping, voice);
        let escapes = agree(escaping.len(), "reaches the castle and escapes", "reach the castle and escape");
        told.say(tr!(
            lang,
            "{cells} {escapes}, uncounted.",
            "{cells}의 적은 성에 닿아 게임에서 제외됩니다. 제거한 수에는 넣지 않습니다."
        ));
    } else if count == 0 {
        told.say(tr!(lang, "No enemy is left to move.", "이동할 적이 없습니다."));
    }
    told.mark(moving.into_iter().map(|cell| cell.moved((1, 0))), Mark::Moved);
    told.mark(escaping, Mark::Escaped);
}

pub(super) fn ending(siege: &Siege, lang: Lang) -> Vec<String> {
    let Siege { turn: played, enemies_left: left, kills, escaped, .. } = *siege;
    let (turns, score, lost) = (plural(played, "turn"), plural(kills, "kill"), enemies(escaped));
    let why = match (played, left) {
        (0, 0) => {
            return vec![tr!(
                lang,
                "There is no enemy, so no turn is played and nobody is killed.",
                "적이 없으므로 한 턴도 진행하지 않고, 제거한 적도 없습니다."
            )];
        }
        (_, 0) => tr!(
            lang,
            "No enemy is left, so the game ends after {turns}.",
            "남은 적이 없으므로 {played}턴 만에 게임이 끝납니다."
        ),
        _ => tr!(
            lang,
            "The game is stopped after {turns}, with {left} still on the board.",
            "적이 {left}명 남았는데도 {played}턴 만에 게임을 멈춥니다."
        ),
    };
    vec![
        why,
        tr!(
            lang,
            "The score is {score}; {lost} escaped.",
            "제거한 적은 모두 {kills}명, 놓친 적은 {escaped}명입니다."
        ),
    ]
}
