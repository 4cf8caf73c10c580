//! The laser's route, or why there is none.

use super::search::{self, Fork, Search};
use crate::base::direction::Direction;
use crate::base::flood::Leg;
use crate::base::grid::Cell;
use crate::base::text::{Lang, Particle, Voice, join, plural};
use crate::base::words::{self, capitalized, list};
use crate::games::turret::rules::{RouteStart, Weapon};
use crate::games::turret::sim::Fight;
use crate::games::turret::torus::Wrap;
use crate::model::{Mark, Stroke, Telling};

/// `ends` are the attacker and the target.
pub(crate) fn shot(
    told: &mut Telling,
    fight: &Fight,
    ends: [Cell; 2],
    weapon: &Weapon,
    grazed: &[Cell],
    voice: Voice,
) {
    match weapon {
        Weapon::Laser(route) => {
            laser(told, fight, ends, route, voice);
            told.chosen = [&ends[..1], grazed, &ends[1..]].concat();
        }
        Weapon::Shell { area, unused_route } => {
            told.sentences = match *unused_route {
                None => no_route(fight, ends, voice),
                Some(steps) => vec![route_passed_over(fight, steps, voice.lang)],
            };
            told.chosen = [&ends[1..], area].concat();
        }
    }
    draw(told, ends, weapon, grazed);
}

pub(super) fn draw(told: &mut Telling, [from, to]: [Cell; 2], weapon: &Weapon, grazed: &[Cell]) {
    let stroke = match weapon {
        Weapon::Laser(route) => Stroke::Beam(route.clone()),
        Weapon::Shell { area, .. } => {
            told.mark(area.iter().copied(), Mark::Blast);
            Stroke::Lob { from, to }
        }
    };
    told.strokes.extend((from != to).then_some(stroke));
    told.mark(grazed.iter().copied(), Mark::Grazed);
    told.mark([from], Mark::Actor);
    told.mark([to], Mark::Target);
}

fn laser(told: &mut Telling, fight: &Fight, ends: [Cell; 2], route: &[Leg], voice: Voice) {
    let (lang, count) = (voice.lang, route.len());
    if route.is_empty() {
        return told.say(tr!(lang, "It fires the laser at itself.", "자기 자신에게 레이저를 쏩니다."));
    }
    let ([from, to], steps) = (ends.map(|cell| voice.cell(cell)), plural(count, "step"));
    let arrows = join(route.iter().map(|step| step.direction.arrow()), " ");
    told.say(tr!(
        lang,
        "The laser goes from {from} to {to} in {steps}: {arrows}",
        "레이저가 {from}에서 {to}까지 {count}칸을 갑니다: {arrows}"
    ));
    let wraps = |step: &&Leg| step.from.moved(step.direction.delta()) != step.to;
    let crossing = |step: &Leg| {
        let (from, to) = (voice.cell(step.from), voice.cell(step.to));
        let toward = Particle::Toward.after(&to);
        tr!(lang, "from {from} to {to}", "{from}에서 {toward}")
    };
    let crossings = list(route.iter().filter(wraps).map(crossing), lang);
    if !crossings.is_empty() {
        told.say(tr!(lang, "It wraps around {crossings}.", "가장자리를 넘어 {crossings} 이어집니다."));
    }
    let forks = Search::new(fight, ends).forks(route);
    told.sentences.extend(forks_told(fight, &forks, voice));
    told.mark(forks.iter().flat_map(|fork| &fork.passed_over).map(|&(_, cell)| cell), Mark::Rival);
}

/// One sentence for all the forks that offer the same directions.
fn forks_told(fight: &Fight, forks: &[Fork], voice: Voice) -> Vec<String> {
    let lang = voice.lang;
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
    let order = Direction::listed(fight.rules.directions, lang);
    let reading = match fight.rules.route_start {
        RouteStart::Attacker => "",
        RouteStart::Target => lang.pick("searching back from the target: ", "공격 대상에서 거꾸로 찾을 때, "),
    };
    let sentence = |(offered, places): &(Vec<Direction>, Vec<Cell>)| {
        let (places, taken) = (words::cells(places, voice), offered[0].name(lang));
        let (ways, object) =
            (list(offered.iter().map(|&way| way.name(lang)), lang), Particle::Object.after(taken));
        capitalized(&tr!(
            lang,
            "{reading}at {places}, {ways} are equally short; {taken} comes first in the order {order}.",
            "{reading}{places}에서는 {ways} 모두 최단 경로이므로 {order} 순서에 따라 {object} 고릅니다."
        ))
    };
    groups.iter().map(sentence).collect()
}

fn no_route(fight: &Fight, ends: [Cell; 2], voice: Voice) -> Vec<String> {
    let (lang, [from, to]) = (voice.lang, ends.map(|cell| voice.cell(cell)));
    let condition = match fight.rules.laser_wrap {
        Wrap::Around => "",
        Wrap::Never => lang.pick("without wrapping around, ", "가장자리를 넘지 않고는 "),
        _ => lang.pick("with the edges wrapped wrongly, ", "가장자리를 잘못 이은 격자에서는 "),
    };
    let verdict = capitalized(&tr!(
        lang,
        "{condition}no chain of live turrets joins {from} to {to}, so a shell is thrown.",
        "{condition}{from}에서 {to}까지 가는 경로가 없으므로 포탄을 던집니다."
    ));
    let search = Search::new(fight, ends);
    let walled_in = ends.into_iter().find(|&cell| search::exits(fight, cell).next().is_none());
    let reason = if let Some(cell) = walled_in.filter(|_| fight.rules.laser_wrap == Wrap::Around) {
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
fn route_passed_over(fight: &Fight, steps: usize, lang: Lang) -> String {
    let rules = fight.rules;
    let longest = rules.longest_laser.on(fight.powers.rows(), fight.powers.cols());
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
