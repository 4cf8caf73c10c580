//! The sentences and the marks of each step.

use super::sim::{Rebellion, Sighting};
use crate::base::direction::Direction;
use crate::base::grid::{Cell, Delta};
use crate::base::text::{Lang, Particle, Voice, join, plural};
use crate::base::tie_break::{Choice, Placed, Preference};
use crate::model::{Mark, Stroke, Telling};

pub(super) fn introduction(game: &Rebellion, voice: Voice) -> String {
    let (cell, count, most) = (voice.cell(game.rudolph), game.santas.len(), game.turns);
    let (santas, turns) = (plural(count, "Santa"), plural(most, "turn"));
    tr!(
        voice.lang,
        "Rudolph starts at {cell}, against {santas}, for at most {turns}. Distances are squared.",
        "루돌프는 {cell}에서 시작하고, 산타 {count}명과 최대 {most}턴을 진행합니다. 거리는 제곱한 값입니다."
    )
}

pub(super) fn charge(
    told: &mut Telling,
    game: &Rebellion,
    from: Cell,
    choice: Choice<Sighting, Preference<Sighting>>,
    voice: Voice,
) {
    let (lang, target, to) = (voice.lang, choice.winner, voice.cell(game.rudolph));
    let (number, distance, toward) = (target.santa + 1, target.distance(), Particle::Toward.after(&to));
    told.say(tr!(
        lang,
        "Rudolph targets Santa {number}, at distance {distance}, and steps to {to}.",
        "루돌프는 거리가 {distance}인 {number}번 산타를 향해 {toward} 돌진합니다."
    ));
    let is_in = |sighting: Sighting| game.santas[sighting.santa].out_at.is_none();
    if is_in(target) {
        let runner_up = choice.runner_up.filter(|&(other, _)| is_in(other));
        told.choice(Choice { runner_up, ..choice }, game.rules.target_order, |sighting| sighting.cell, voice);
    } else {
        told.say(tr!(lang, "That Santa is already out.", "이미 탈락한 산타입니다."));
    }
    told.focus = Some(0);
    told.strokes.extend((from != game.rudolph).then(|| arrow(from, game.rudolph)));
}

pub(super) fn approach(
    told: &mut Telling,
    santa: usize,
    from: Cell,
    step: Option<(Direction, Cell)>,
    tied: Option<Direction>,
    voice: Voice,
) {
    let (lang, number) = (voice.lang, santa + 1);
    let Some((way, to)) = step else {
        return told.say(tr!(
            lang,
            "Santa {number} has no free cell nearer to Rudolph, and stays.",
            "{number}번 산타는 루돌프에게 가까워지는 빈 칸이 없어 그대로 있습니다."
        ));
    };
    let (name, cell) = (way.name(lang), voice.cell(to));
    let toward = Particle::Toward.after(&cell);
    told.say(match tied.map(|other| other.name(lang)) {
        None => {
            tr!(lang, "Santa {number} steps {name} to {cell}.", "{number}번 산타는 {name} {toward} 갑니다.")
        }
        Some(other) => tr!(
            lang,
            "Santa {number} steps {name} to {cell}; {other} is as near, but comes later.",
            "{number}번 산타는 {name} {toward} 갑니다. {other}도 거리가 같지만 순서가 뒤입니다."
        ),
    });
    told.strokes.push(arrow(from, to));
}

pub(super) fn collision(
    told: &mut Telling,
    game: &Rebellion,
    (santa, power): (usize, isize),
    landing: Cell,
    way: Delta,
    voice: Voice,
) {
    let (lang, from, number, through) =
        (voice.lang, game.rudolph, santa + 1, game.santas[santa].stunned_through);
    let (at, after) = (voice.cell(from), game.santas[santa].score);
    let before = after - power as i64;
    told.say(tr!(
        lang,
        "Santa {number} and Rudolph collide at {at}. The Santa scores {power}: {before} → {after}.",
        "{at}에서 루돌프와 충돌한 {number}번 산타가 {power}점을 얻습니다: {before} → {after}."
    ));
    let flight = std::iter::successors(Some(from), |&cell| (cell != landing).then(|| cell.moved(way)));
    let last = flight.take_while(|&cell| game.is_on_board(cell)).last().unwrap_or(from);
    if last == landing {
        let cell = voice.cell(landing);
        let toward = Particle::Toward.after(&cell);
        told.say(tr!(
            lang,
            "It is thrown to {cell}, and stunned through turn {through}.",
            "산타는 {toward} 밀려나고 {through}턴까지 기절합니다."
        ));
    } else {
        told.say(tr!(
            lang,
            "It is thrown off the board, and is out.",
            "산타는 게임판 밖으로 밀려나 탈락합니다."
        ));
        told.mark([last], Mark::Escaped);
    }
    told.focus = Some(santa + 1);
    told.mark([from], Mark::Blast);
    told.strokes.extend((last != from).then_some(Stroke::Lob { from, to: last }));
}

pub(super) fn shove(told: &mut Telling, game: &Rebellion, santa: usize, from: Cell, voice: Voice) {
    let (lang, number, now) = (voice.lang, santa + 1, game.santas[santa]);
    let (cell, toward) = (voice.cell(now.cell), Particle::Toward.after(voice.cell(now.cell)));
    if now.out_at.is_some() {
        told.say(tr!(
            lang,
            "Santa {number} is shoved off the board, and is out.",
            "{number}번 산타는 게임판 밖으로 밀려나 탈락합니다."
        ));
        told.mark([from], Mark::Escaped);
    } else if now.cell == from {
        told.say(tr!(
            lang,
            "Santa {number} is shoved over the edge, but stays in at {cell}.",
            "{number}번 산타는 밖으로 밀려나는데도 {cell}에 그대로 남습니다."
        ));
    } else {
        told.say(tr!(
            lang,
            "Santa {number} is shoved to {cell}.",
            "{number}번 산타는 {toward} 한 칸 밀려납니다."
        ));
        told.strokes.push(arrow(from, now.cell));
    }
}

pub(super) fn scores(game: &Rebellion, lang: Lang) -> String {
    let scores = join(game.santas.iter().map(|santa| santa.score), " ");
    match game.still_in().next() {
        Some(_) => tr!(
            lang,
            "Each Santa still in scores 1. The scores: {scores}",
            "탈락하지 않은 산타가 1점씩 얻습니다. 점수: {scores}"
        ),
        None => tr!(
            lang,
            "No Santa is left to score. The scores: {scores}",
            "점수를 얻을 산타가 없습니다. 점수: {scores}"
        ),
    }
}

pub(super) fn ending(game: &Rebellion, lang: Lang) -> String {
    let (played, most, turns) = (game.turn - 1, game.turns, plural(game.turn - 1, "turn"));
    match played == most {
        true => tr!(
            lang,
            "M is {most}, so the game ends after {turns}.",
            "주어진 {most}턴을 모두 진행했으므로 끝납니다."
        ),
        false => tr!(
            lang,
            "Every Santa is out, so the game stops after {turns} of {most}.",
            "산타가 모두 탈락했으므로 {most}턴 가운데 {played}턴만 진행하고 멈춥니다."
        ),
    }
}

fn arrow(from: Cell, to: Cell) -> Stroke {
    Stroke::Arrow { from, to, label: String::new() }
}
