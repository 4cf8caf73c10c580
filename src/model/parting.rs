//! Where two games of one input first differ.

use super::{Step, Story};

/// The stories are left at the end of that turn. One that is over has no steps.
pub(crate) struct Parting {
    pub turn: u32,
    /// For each game, the indexes of the steps that the other takes otherwise, up to the first that changes
    /// something: what comes after that merely follows from it.
    pub differing: [Vec<usize>; 2],
}

impl Parting {
    /// Plays both until a turn leaves them in different states.
    pub fn in_outcome(stories: &mut [Story; 2], last_turn: u32) -> Option<Self> {
        Self::find(stories, last_turn, |_| false)
    }

    /// Plays both until they decide something differently, even if that comes to the same.
    pub fn in_decisions(stories: &mut [Story; 2], last_turn: u32) -> Option<Self> {
        Self::find(stories, last_turn, |parting| parting.differing.iter().any(|steps| !steps.is_empty()))
    }

    fn find(stories: &mut [Story; 2], last_turn: u32, counts: fn(&Self) -> bool) -> Option<Self> {
        for turn in 1..=last_turn {
            let played = stories.each_mut().map(Story::advance);
            let [left, right] = &*stories;
            if played == [false, false] {
                break;
            }
            let differing =
                [with_counterparts(&left.steps, &right.steps), with_counterparts(&right.steps, &left.steps)];
            let parting = Self { turn, differing };
            if played != [true, true]
                || left.scene != right.scene
                || left.answer() != right.answer()
                || counts(&parting)
            {
                return Some(parting);
            }
        }
        None
    }
}

fn with_counterparts(own: &[Step], others: &[Step]) -> Vec<usize> {
    let mut steps = differing(own, others);
    steps.extend(differing(others, own).into_iter().filter_map(|index| counterpart(others, index, own)));
    steps.sort_unstable();
    steps.dedup();
    steps
}

/// The step of `others` that has the same name as `own[index]`, and as many namesakes before it.
fn counterpart(own: &[Step], index: usize, others: &[Step]) -> Option<usize> {
    let name = own[index].name;
    let namesakes_before = own[..index].iter().filter(|earlier| earlier.name == name).count();
    (0..others.len()).filter(|&other| others[other].name == name).nth(namesakes_before)
}

fn differing(own: &[Step], others: &[Step]) -> Vec<usize> {
    let mut differing = Vec::new();
    for (index, step) in own.iter().enumerate() {
        let other = counterpart(own, index, others).map(|other| &others[other]);
        if other.is_some_and(|other| are_alike(step, other)) {
            continue;
        }
        differing.push(index);
        if !others.is_empty() && other.into_iter().chain([step]).any(|step| step.before != step.after) {
            break;
        }
    }
    differing
}

fn are_alike(one: &Step, other: &Step) -> bool {
    let readings = |step: &Step| -> Vec<i64> {
        step.after.gauges.iter().zip(&step.before.gauges).map(|(after, before)| after - before).collect()
    };
    one.told.chosen == other.told.chosen
        && one.changes().eq(other.changes())
        && one.changed_actors().eq(other.changed_actors())
        && readings(one) == readings(other)
}
