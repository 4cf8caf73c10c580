//! Cuts a run into games and turns, by the rounds of one loop.

use super::outline::{Outline, SiteId};
use super::recording::{End, Recording, Time};

/// One start of the loop: a game, if the loop is the right one.
#[derive(Clone, Debug)]
pub(super) struct Bout {
    /// When each round began, and then when the loop was left, if the recording shows that.
    pub bounds: Vec<Time>,
    pub is_left: bool,
}

impl Bout {
    /// The rounds whose end was recorded.
    pub fn rounds(&self) -> usize {
        self.bounds.len() - 1
    }

    /// The start and the end of a round, counted from 1. Round 0 is the instant before the first.
    pub fn round(&self, round: usize) -> [Time; 2] {
        [self.bounds[round.saturating_sub(1)], self.bounds[round]]
    }
}

/// The bouts of the loop whose body starts at `round`.
pub(super) fn bouts(recording: &Recording, outline: &Outline, round: SiteId) -> Vec<Bout> {
    let Some(start) = outline.sites[round].parent else { return Vec::new() };
    let is_inside: Vec<bool> =
        (0..outline.sites.len()).map(|site| outline.ancestry(site).any(|it| it == start)).collect();
    let (mut bouts, mut open) = (Vec::new(), None::<(Option<Time>, Vec<Time>)>);
    for (time, moment) in recording.moments.iter().enumerate() {
        // A moment in a deeper call has a later caller than the loop's own moments have.
        let is_outside =
            |caller| moment.caller < caller || (moment.caller == caller && !is_inside[moment.site]);
        if let Some((_, mut bounds)) = open.take_if(|(caller, _)| is_outside(*caller)) {
            bounds.push(time);
            bouts.push(Bout { bounds, is_left: true });
        }
        if moment.site == round {
            let (caller, bounds) = open.get_or_insert((moment.caller, Vec::new()));
            bounds.extend((*caller == moment.caller).then_some(time));
        }
    }
    if let Some((_, mut bounds)) = open {
        let is_left = recording.end == End::Finished && !recording.is_cut;
        bounds.extend(is_left.then_some(recording.moments.len()));
        bouts.push(Bout { bounds, is_left });
    }
    bouts
}
