//! Castle Defense.

pub(crate) mod fast;
pub(crate) mod narrate;

use std::ops::ControlFlow;

use crate::board::Limits;
use crate::game::{Game, Play, Snapshot, Spec};
use crate::text::Text;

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

impl crate::check::Examiner for Castle {}

impl Game for Castle {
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
