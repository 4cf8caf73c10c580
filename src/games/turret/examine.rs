//! Destroy the Turret as the checker sees it.

use super::mistakes::{CATALOGUE, NO_STOP_AT_ONE_TURRET, WEAKEST_SEARCH_CAPPED, rules_with};
use super::sim::Sim;
use super::{SPEC, Turret, cases, situations};
use crate::board::Board;
use crate::check::catalogue::{Mistake, Variant};
use crate::check::kinds::Kind;
use crate::check::suspects::Situation;
use crate::check::{Examiner, Prediction};

static OPEN_ENDED: [&Mistake; 2] = [&NO_STOP_AT_ONE_TURRET, &WEAKEST_SEARCH_CAPPED];
const ONE_LEFT: u8 = 1 << 0;
const ALL_STRONG: u8 = 1 << 1;

impl Examiner for Turret {
    fn variants(&self) -> &'static [Variant] {
        CATALOGUE.variants()
    }

    fn open_ended(&self) -> &'static [&'static Mistake] {
        &OPEN_ENDED
    }

    fn same_rules(&self, a: &[Variant], b: &[Variant]) -> bool {
        rules_with(a) == rules_with(b)
    }

    fn predict(&self, board: &Board, mistakes: &[Variant]) -> Prediction {
        let mut sim = Sim::new(board, rules_with(mistakes));
        let mut prediction = Prediction::default();
        let mut open = |opening: u8, turn: u32| {
            prediction.openings |= opening;
            prediction.param_before_opening.get_or_insert(turn - 1);
        };
        let strong = |power: u64| power >= SPEC.judge.max_value.into();
        for turn in sim.by_ref() {
            if strong(turn.attacker.winner.power) {
                open(ALL_STRONG, turn.number);
            }
            if turn.attacker.runner_up.is_none() {
                open(ONE_LEFT, turn.number);
            }
        }
        if sim.turns_played() < board.param {
            // A program may look for the weakest before it notices that only one is left.
            open(
                if strong(sim.highest_power()) { ONE_LEFT | ALL_STRONG } else { ONE_LEFT },
                sim.turns_played() + 1,
            );
        }
        Prediction { answer: sim.highest_power(), unsure: sim.is_unsure(), ..prediction }
    }

    fn effort(&self, board: &Board) -> u64 {
        (board.grid.values().len() as u64 + 20) * (u64::from(board.param) + 1)
    }

    fn kinds(&self) -> &'static [Kind] {
        &cases::KINDS
    }

    fn designed_boards(&self) -> Vec<Board> {
        cases::designed()
    }

    fn situations(&self) -> &'static [Situation] {
        &situations::ALL
    }

    fn situations_on(&self, board: &Board) -> Vec<bool> {
        situations::on(board).to_vec()
    }
}
