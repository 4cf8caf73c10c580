//! What a turn goes through.

use super::rules::Weapon;
use super::sim::{Fight, Hit, Pick};
use super::tie_breaks::{Criterion, Key};
use super::torus::{self, Wrap};
use super::{STRONGEST, situation};
use crate::base::direction::Direction;
use crate::model::Log;

/// `fight` is as the shot finds it.
pub(super) fn of_shot(fight: &Fight, [attacker, target]: [Pick; 2], weapon: &Weapon, log: &mut Log) {
    let (from, to) = (attacker.winner.cell, target.winner.cell);
    let settled_on = |choice: Pick| choice.settled_by().map(Criterion::key);
    log.situation(&situation::ATTACKER_TIE, || settled_on(attacker).is_some_and(|key| key != Key::Power));
    log.situation(&situation::TARGET_TIE, || settled_on(target).is_some_and(|key| key != Key::Power));
    log.situation(&situation::RECENCY_TIE, || [attacker, target].map(settled_on).contains(&Some(Key::Fired)));
    log.situation(&situation::ALL_EQUAL, || attacker.winner.power == target.winner.power);
    match weapon {
        Weapon::Laser(route) => {
            log.situation(&situation::ADJACENT_TARGET, || route.len() == 1);
            log.situation(&situation::LASER_GRAZE, || route.len() > 1);
            log.situation(&situation::LONG_ROUTE, || route.len() >= 10);
            log.situation(&situation::WRAPPED_ROUTE, || {
                route.iter().any(|leg| torus::across_edge(leg.from, leg.to))
            });
            // The first and the last of the shortest routes differ unless there is only one.
            let backwards = [3, 2, 1, 0].map(|place| Direction::ALL[place]);
            let last_route = || torus::route(&fight.powers, [from, to], backwards, Wrap::Around);
            log.situation(&situation::ROUTE_TIE, || last_route().is_some_and(|last| last != *route));
        }
        Weapon::Shell { area, .. } => {
            let hit = || area.iter().filter(|&&cell| fight.powers[cell] > 0 && cell != from);
            log.situation(&situation::SHELL, || true);
            log.situation(&situation::ATTACKER_IN_SPLASH, || area.contains(&from));
            log.situation(&situation::SPLASH_HIT, || hit().next().is_some());
            log.situation(&situation::SPLASH_ACROSS_EDGE, || hit().any(|&cell| torus::across_edge(to, cell)));
        }
    }
}

pub(super) fn of_outcome(fight: &Fight, hits: &[Hit], log: &mut Log) {
    log.situation(&situation::BREAKS, || hits.iter().any(|hit| hit.after == 0));
    log.situation(&situation::OVER_5000, || fight.highest_power() > STRONGEST as u64);
    log.situation(&situation::ONE_LEFT, || fight.live().count() == 1);
    log.situation(&situation::SECOND_TURN, || fight.turn > 1);
    log.situation(&situation::LONG_GAME, || fight.turn >= 100);
}
