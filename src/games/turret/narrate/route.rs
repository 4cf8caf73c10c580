//! The laser's route, or why there is none.

use super::Scene;
use super::search::{self, Fork, Search};
use crate::base::grid::Cell;
use crate::base::text::{Lang, Particle, Text, join, plural};
use crate::frame::words::{self, capitalized, list};
use crate::frame::{Frame, Mark, Stroke};
use crate::games::turret::rules::RouteStart;
use crate::games::turret::sim::{Attack, Weapon};
use crate::games::turret::torus::{Direction, Step, Wrap};

pub(super) const ROUTE: Text = Text::new("Route", "경로");

pub(super) fn tell(scene: &Scene<'_>, attack: &Attack) -> Frame {
    let target = attack.direct.cell;
    let mut frame = match &attack.weapon {
        Weapon::Laser(route) => laser(scene, route, target),
        Weapon::Shell { area, unused_route } => {
            let sentences = match unused_route {
                None => no_route(scene, target),
                Some(route) => vec![route_passed_over(scene, route.len())],
            };
            let mut frame = Frame::new(ROUTE, sentences);
            frame.chosen = [&[target], &area[..]].concat();
            frame.mark(area.iter().copied(), Mark::Blast);
            frame.strokes.extend(
                (target != scene.attacker).then_some(Stroke::Lob { from: scene.attacker, to: target }),
            );
            frame
        }
    };
    frame.mark(attack.grazed.iter().map(|hit| hit.cell), Mark::Grazed);
    frame.mark([scene.attacker], Mark::Actor);
    frame.mark([target], Mark::Target);
    frame
}

fn laser(scene: &Scene<'_>, route: &[Step], target: Cell) -> Frame {
    let (voice, lang, count) = (scene.voice, scene.voice.lang, route.len());
    if route.is_empty() {
        return Frame::new(
            ROUTE,
            vec![tr!(lang, "It fires the laser at itself.", "자기 자신에게 레이저를 쏩니다.")],
        );
    }
    let (from, to, steps) = (voice.cell(scene.attacker), voice.cell(target), plural(count, "step"));
    let arrows = join(route.iter().map(|step| arrow(step.direction)), " ");
    let mut frame = Frame::new(
        ROUTE,
        vec![tr!(
            lang,
            "The laser goes from {from} to {to} in {steps}: {arrows}",
            "레이저가 {from}에서 {to}까지 {count}칸을 갑니다: {arrows}"
        )],
    );
    let wraps =
        |step: &&Step| Wrap::Never.step(&scene.armed, step.from, step.direction.delta()) != Some(step.to);
    let crossing = |step: &Step| {
        let (from, to) = (voice.cell(step.from), voice.cell(step.to));
        let toward = Particle::Toward.after(&to);
        tr!(lang, "from {from} to {to}", "{from}에서 {toward}")
    };
    let crossings = list(route.iter().filter(wraps).map(crossing), lang);
    if !crossings.is_empty() {
        frame.sentences.push(tr!(
            lang,
            "It wraps around {crossings}.",
            "가장자리를 넘어 {crossings} 이어집니다."
        ));
    }
    let forks = Search::new(scene, target).forks(route);
    frame.sentences.extend(forks_told(scene, &forks));
    frame.mark(forks.iter().flat_map(|fork| &fork.passed_over).map(|&(_, cell)| cell), Mark::Rival);

    frame.chosen = [scene.attacker].into_iter().chain(route.iter().map(|step| step.to)).collect();
    let ways = route.iter().map(|step| ['>', 'v', '<', '^'][step.direction as usize]).collect();
    frame.strokes.push(Stroke::Beam { cells: frame.chosen.clone(), ways });
    frame
}

/// One sentence for all the forks that offer the same directions.
fn forks_told(scene: &Scene<'_>, forks: &[Fork]) -> Vec<String> {
    let lang = scene.voice.lang;
    if forks.is_empty() {
        return vec![tr!(lang, "No other route is as short.", "최단 경로는 이것 하나입니다.")];
    }
    let mut groups: Vec<(Vec<Direction>, Vec<Cell>)> = Vec::new();
    for fork in forks {
        let offered = [fork.taken].into_iter().chain(fork.passed_over.iter().map(|&(way, _)| way)).collect();
        match groups.iter_mut().find(|(directions, _)| *directions == offered) {
            Some((_, places)) => places.push(fork.at),
            None => groups.push((offered, vec![fork.at])),
        }
    }
    let order = match lang {
        Lang::En => join(scene.rules.directions.map(|way| name(way, lang)), ", "),
        Lang::Ko => join(scene.rules.directions.map(|way| ['우', '하', '좌', '상'][way as usize]), "/"),
    };
    let reading = match scene.rules.route_start {
        RouteStart::Attacker => "",
        RouteStart::Target => lang.pick("searching back from the target: ", "공격 대상에서 거꾸로 찾을 때, "),
    };
    let sentence = |(offered, places): &(Vec<Direction>, Vec<Cell>)| {
        let (places, taken) = (words::cells(places, scene.voice), name(offered[0], lang));
        let (ways, object) =
            (list(offered.iter().map(|&way| name(way, lang)), lang), Particle::Object.after(taken));
        capitalized(&tr!(
            lang,
            "{reading}at {places}, {ways} are equally short; {taken} comes first in the order {order}.",
            "{reading}{places}에서는 {ways} 모두 최단 경로이므로 {order} 순서에 따라 {object} 고릅니다."
        ))
    };
    groups.iter().map(sentence).collect()
}

fn no_route(scene: &Scene<'_>, target: Cell) -> Vec<String> {
    let (voice, lang) = (scene.voice, scene.voice.lang);
    let (from, to) = (voice.cell(scene.attacker), voice.cell(target));
    let condition = match scene.rules.laser_wrap {
        Wrap::Around => "",
        Wrap::Never => lang.pick("without wrapping around, ", "가장자리를 넘지 않고는 "),
        _ => lang.pick("with the edges wrapped wrongly, ", "가장자리를 잘못 이은 격자에서는 "),
    };
    let verdict = capitalized(&tr!(
        lang,
        "{condition}no chain of live turrets joins {from} to {to}, so a shell is thrown.",
        "{condition}{from}에서 {to}까지 가는 경로가 없으므로 포탄을 던집니다."
    ));
    let search = Search::new(scene, target);
    let walled_in =
        [scene.attacker, target].into_iter().find(|&cell| search::exits(scene, cell).next().is_none());
    let reason = if let Some(cell) = walled_in.filter(|_| scene.rules.laser_wrap == Wrap::Around) {
        let cell = voice.cell(cell);
        tr!(lang, "All four neighbours of {cell} are broken.", "{cell}의 상하좌우가 모두 부서져 있습니다.")
    } else {
        let (start, count) = (voice.cell(search.start), search.reached.len() - 1);
        let others = plural(count, "other turret");
        match count {
            0 => tr!(lang, "A search from {start} gets nowhere.", "{start}에서는 어디로도 갈 수 없습니다."),
            _ => tr!(
                lang,
                "A search from {start} reaches just {others}.",
                "{start}에서 닿을 수 있는 다른 포탑은 {count}개뿐입니다."
            ),
        }
    };
    vec![verdict, reason]
}

/// Why mistaken rules threw a shell although there was a route of `steps`.
fn route_passed_over(scene: &Scene<'_>, steps: usize) -> String {
    let (lang, rules) = (scene.voice.lang, scene.rules);
    let longest = rules.longest_laser.on(scene.armed.rows(), scene.armed.cols());
    if steps == 0 {
        tr!(lang, "It throws a shell at itself.", "자기 자신에게 포탄을 던집니다.")
    } else if steps < rules.shortest_laser {
        tr!(
            lang,
            "The target is next to the attacker. A route with nothing in between is taken for none, so a shell is thrown.",
            "공격 대상이 바로 옆에 있습니다. 사이에 포탑이 없는 경로를 경로가 없는 것으로 보고 포탄을 던집니다."
        )
    } else if steps > longest {
        tr!(
            lang,
            "The shortest route has {steps} steps. Any over {longest} is taken for none, so a shell is thrown.",
            "최단 경로는 {steps}칸입니다. {longest}칸이 넘는 경로를 없는 것으로 보고 포탄을 던집니다."
        )
    } else {
        tr!(
            lang,
            "There is a route, but the target is damaged first and breaks, so the search misses it and a shell is thrown.",
            "경로가 있지만, 먼저 피해를 준 공격 대상이 부서지는 바람에 찾지 못하고 포탄을 던집니다."
        )
    }
}

fn arrow(direction: Direction) -> char {
    ['→', '↓', '←', '↑'][direction as usize]
}

fn name(direction: Direction, lang: Lang) -> &'static str {
    match direction {
        Direction::Right => lang.pick("right", "오른쪽"),
        Direction::Down => lang.pick("down", "아래쪽"),
        Direction::Left => lang.pick("left", "왼쪽"),
        Direction::Up => lang.pick("up", "위쪽"),
    }
}
