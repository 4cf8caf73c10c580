//! Many programs leave the enemies where they start, and walk the archers up instead.

use super::sim::{KILLS, MARCH};
use crate::base::text::Text;
use crate::model::{Mirror, Scene, Step};

pub(super) const ALL: &[Mirror] = &[
    Mirror {
        name: Text::new("enemies, where they started", "처음 위치의 적"),
        is_stamp: false,
        grid: living,
    },
    Mirror {
        name: Text::new("dead enemies, where they started", "제거된 적의 처음 위치"),
        is_stamp: false,
        grid: dead,
    },
];

/// The rows that the archers have passed no longer matter.
fn living(start: &Scene, steps: &[Step]) -> Vec<Option<i64>> {
    let marches = steps.iter().filter(|step| step.name == MARCH).count();
    let now = steps.last().map_or(start, |step| &step.after);
    start.grid.cells().map(|cell| now.grid.get(cell.moved((marches.cast_signed(), 0)))).collect()
}

fn dead(start: &Scene, steps: &[Step]) -> Vec<Option<i64>> {
    let (mut dead, mut marches) = (start.grid.map(|_| 0), 0);
    for step in steps {
        marches += isize::from(step.name == MARCH);
        step.changes()
            .filter(|_| step.name == KILLS)
            .for_each(|(cell, _)| dead[cell.moved((-marches, 0))] = 1);
    }
    dead.values().iter().copied().map(Some).collect()
}
