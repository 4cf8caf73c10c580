//! Destroy the Turret.

pub(crate) mod fast;
pub(crate) mod narrate;

use std::ops::ControlFlow;

use crate::board::Limits;
use crate::game::{Game, Play, Snapshot, Spec};
use crate::text::Text;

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

impl crate::check::Examiner for Turret {}

impl Game for Turret {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn simulate(&self, _: Play<'_>) -> Option<u64> {
        unimplemented!()
    }

    fn snapshots(&self, _: Play<'_>, _: &mut dyn FnMut(Snapshot<'_>) -> ControlFlow<()>) {
        unimplemented!()
    }
}
