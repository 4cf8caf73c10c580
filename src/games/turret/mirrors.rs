//! The table in which programs note when each turret last fired.

use super::sim::ATTACKER;
use crate::base::text::Text;
use crate::model::{Mirror, Scene, Step};

pub(super) const ALL: &[Mirror] = &[Mirror {
    name: Text::new("when each last fired", "마지막으로 공격한 시점"),
    is_stamp: true,
    grid: firing,
}];

fn firing(start: &Scene, steps: &[Step]) -> Vec<Option<i64>> {
    let attacker = steps.iter().rfind(|step| step.name == ATTACKER).and_then(|step| step.told.chosen.first());
    start.grid.cells().map(|cell| Some(i64::from(Some(&cell) == attacker))).collect()
}
