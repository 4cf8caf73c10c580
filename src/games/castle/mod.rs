//! Castle Defense.

mod cases;
mod examine;
pub(crate) mod fast;
pub(crate) mod mistakes;
pub(crate) mod narrate;
pub(crate) mod rules;
pub(crate) mod sim;
mod situations;

use std::ops::ControlFlow;

use self::rules::Opening;
use self::sim::Siege;
use crate::base::text::Text;
use crate::board::Limits;
use crate::game::{Game, Placement, Play, Snapshot, Spec};
use crate::solve::Solver;

pub(crate) struct Castle;

pub(crate) const SPEC: Spec = Spec {
    id: "castle",
    aliases: &["17135"],
    title: Text::new("Castle Defense", "캐슬 디펜스"),
    param_letter: 'D',
    param_meaning: Text::new("the archers' range", "궁수의 공격 거리 제한"),
    has_placements: true,
    judge: Limits { rows: 3..=15, cols: 3..=15, param: 1..=10, max_value: 1, min_occupied: 0 },
    accepted: Limits { rows: 1..=2_000, cols: 3..=2_000, param: 1..=4_000, max_value: 1, min_occupied: 0 },
};

impl Game for Castle {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn simulate(&self, play: Play<'_>) -> Option<u64> {
        let siege = Siege::new(play.board, mistakes::rules_with(play.mistakes));
        play.archers
            .map_or_else(|| siege.best().map(|(_, kills)| kills), |archers| Some(siege.kills(archers)))
    }

    fn snapshots(&self, play: Play<'_>, visit: &mut dyn FnMut(Snapshot<'_>) -> ControlFlow<()>) {
        let rules = mistakes::rules_with(play.mistakes);
        let siege = Siege::new(play.board, rules);
        let mut sim = siege.play(archers_of(play));
        let mut before = play.board.grid.map(u64::from);
        while let Some(turn) = sim.next() {
            let after_turn = sim.enemies().map(u64::from);
            turn.killed.iter().for_each(|&cell| before[cell] = 0);
            let after_attack = if rules.opening == Opening::Shoot { &before } else { &after_turn };
            if visit(Snapshot { turn: turn.number, after_attack, after_turn: &after_turn, score: turn.kills })
                .is_break()
            {
                return;
            }
            before = after_turn;
        }
    }
}

/// The placement that `play` asks for, or else the best one under its rules.
pub(crate) fn archers_of(play: Play<'_>) -> Placement {
    let best = || match play.mistakes {
        [] => Castle.solve(play.board).archers(),
        wrong => Siege::new(play.board, mistakes::rules_with(wrong)).best().map(|(archers, _)| archers),
    };
    play.archers.or_else(best).unwrap_or([0, 1, 2])
}
