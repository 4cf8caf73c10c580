//! Destroy the Turret.

mod cases;
mod examine;
pub(crate) mod fast;
pub(crate) mod mistakes;
pub(crate) mod narrate;
pub(crate) mod rules;
pub(crate) mod sim;
mod situations;
pub(crate) mod torus;

use std::ops::ControlFlow;

use self::sim::Sim;
use crate::base::text::Text;
use crate::board::Limits;
use crate::game::{Game, Play, Snapshot, Spec};

pub(crate) struct Turret;

pub(crate) const SPEC: Spec = Spec {
    id: "turret",
    aliases: &[],
    title: Text::new("Destroy the Turret", "포탑 부수기"),
    param_letter: 'K',
    param_meaning: Text::new("the number of turns", "턴 수"),
    has_placements: false,
    judge: Limits { rows: 4..=10, cols: 4..=10, param: 1..=1_000, max_value: 5_000, min_occupied: 2 },
    accepted: Limits {
        rows: 3..=2_000,
        cols: 3..=2_000,
        param: 0..=100_000_000,
        max_value: 1_000_000_000,
        min_occupied: 0,
    },
};

impl Game for Turret {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn simulate(&self, play: Play<'_>) -> Option<u64> {
        let mut sim = Sim::new(play.board, mistakes::rules_with(play.mistakes));
        sim.by_ref().for_each(drop);
        Some(sim.highest_power())
    }

    fn snapshots(&self, play: Play<'_>, visit: &mut dyn FnMut(Snapshot<'_>) -> ControlFlow<()>) {
        let mut sim = Sim::new(play.board, mistakes::rules_with(play.mistakes));
        while let Some(turn) = sim.next() {
            let (after_turn, score) = (sim.powers(), sim.highest_power());
            let mut after_attack = after_turn.clone();
            turn.repaired.iter().for_each(|&cell| after_attack[cell] -= 1);
            if visit(Snapshot { turn: turn.number, after_attack: &after_attack, after_turn, score })
                .is_break()
            {
                return;
            }
        }
    }
}
