//! Pins the printed grids that are exactly right to their states, and learns from them when the program
//! prints.

use std::collections::HashSet;

use super::framing::Printed;
use super::likeness::can_follow;
use super::timeline::{Phase, Timeline};

/// The grids of one game, laid against the right game.
pub(super) struct Anchored<'a> {
    pub printed: &'a [Printed],
    pub timeline: &'a Timeline,
    /// In order of both.
    pub anchors: Vec<Anchor>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Anchor {
    pub grid: usize,
    pub state: usize,
}

impl<'a> Anchored<'a> {
    pub fn new(printed: &'a [Printed], timeline: &'a Timeline) -> Self {
        let start = &*timeline.states[0].grid;
        let found = |grid: usize| Some(Anchor { grid, state: timeline.find(&printed[grid])? });
        let mut anchors =
            longest_in_order((0..printed.len()).filter(|&grid| !printed[grid].is_blank()).filter_map(found));
        // A grid of zeros is the emptied board only once no more enemies are printed under its heading.
        let headings: HashSet<u64> = anchors.iter().map(|anchor| printed[anchor.grid].heading).collect();
        let has_enemies = |grid: &Printed| {
            !grid.is_blank() && headings.contains(&grid.heading) && can_follow(&grid.grid, start)
        };
        let last = printed.iter().rposition(has_enemies).max(anchors.last().map(|anchor| anchor.grid));
        let rest = last.map_or(0, |last| last + 1)..printed.len();
        let reached = anchors.last().map_or(0, |anchor| anchor.state);
        anchors.extend(rest.filter_map(found).filter(|anchor| anchor.state >= reached));
        Self { printed, timeline, anchors }
    }

    /// Where several states have one board, moves each anchor on to the next that the program prints.
    pub fn settle(&mut self, pattern: &PrintPattern) {
        let (timeline, mut previous) = (self.timeline, None);
        for anchor in &mut self.anchors {
            let from = previous.filter(|&state| timeline.are_alike(state, anchor.state));
            let mut later = timeline.alike(from.unwrap_or(anchor.state)).skip(usize::from(from.is_some()));
            let next = later.find(|&state| {
                let state = &timeline.states[state];
                state.phase == Phase::Start || (pattern.prints(state.phase) && state.turn <= timeline.turns)
            });
            anchor.state = next.or(from).unwrap_or(anchor.state);
            previous = Some(anchor.state);
        }
    }

    /// The states strictly between two that the program would have printed, had it printed every turn.
    pub fn due(&self, after: usize, before: usize, pattern: &PrintPattern) -> impl Iterator<Item = usize> {
        (after + 1..before).filter(move |&state| pattern.prints(self.timeline.states[state].phase))
    }

    /// Those of [`Self::due`] whose boards differ from both ends'.
    pub fn skipped(
        &self,
        after: usize,
        before: usize,
        pattern: &PrintPattern,
    ) -> impl Iterator<Item = usize> {
        let is_new =
            move |&state: &usize| [after, before].iter().all(|&end| !self.timeline.are_alike(state, end));
        self.due(after, before, pattern).filter(is_new)
    }

    /// Each anchor, with the state reached before it.
    pub fn steps(&self) -> impl Iterator<Item = (usize, Anchor)> {
        [0].into_iter()
            .chain(self.anchors.iter().map(|anchor| anchor.state))
            .zip(self.anchors.iter().copied())
    }

    pub fn skips_turns(&self, pattern: &PrintPattern) -> bool {
        self.steps().any(|(after, anchor)| self.skipped(after, anchor.state, pattern).next().is_some())
    }

    pub fn last_turn(&self) -> u32 {
        self.anchors.last().map_or(0, |anchor| self.timeline.states[anchor.state].turn)
    }
}

/// The longest subsequence whose states never go back.
fn longest_in_order(found: impl Iterator<Item = Anchor>) -> Vec<Anchor> {
    let mut links: Vec<(Anchor, Option<usize>)> = Vec::new();
    let mut tails: Vec<usize> = Vec::new();
    for anchor in found {
        let length = tails.partition_point(|&tail| links[tail].0.state <= anchor.state);
        links.push((anchor, length.checked_sub(1).map(|shorter| tails[shorter])));
        match tails.get_mut(length) {
            Some(tail) => *tail = links.len() - 1,
            None => tails.push(links.len() - 1),
        }
    }
    let backwards = std::iter::successors(tails.last().copied(), |&link| links[link].1);
    let mut anchors: Vec<Anchor> = backwards.map(|link| links[link].0).collect();
    anchors.reverse();
    anchors
}

/// The moments of a turn at which a program prints, as far as its right boards show.
#[derive(Clone, Debug, Default)]
pub(super) struct PrintPattern {
    /// For each [`Phase`], how many boards can be of no other.
    sightings: [usize; 4],
    /// Whether a whole turn has been seen, so that a phase without sightings is not printed.
    pub is_known: bool,
}

impl PrintPattern {
    pub fn of(games: &[Anchored<'_>]) -> Self {
        let mut pattern = Self::default();
        for game in games {
            let states = &game.timeline.states;
            let mut first_turn = None;
            for anchor in &game.anchors {
                let state = &states[anchor.state];
                let mut alike = game.timeline.alike(anchor.state).map(|other| &states[other]);
                let is_telling =
                    alike.all(|other| other.phase == state.phase) && !game.printed[anchor.grid].is_blank();
                if is_telling && state.phase != Phase::Start {
                    pattern.sightings[state.phase as usize] += 1;
                    pattern.is_known |=
                        state.phase == Phase::Ended || *first_turn.get_or_insert(state.turn) < state.turn;
                }
            }
        }
        pattern
    }

    /// For games whose anchors are known to be at the very states that were printed.
    pub fn of_all(games: &[Anchored<'_>]) -> Self {
        let mut pattern = Self { is_known: true, ..Self::default() };
        for game in games {
            for anchor in game.anchors.iter().filter(|anchor| !game.printed[anchor.grid].is_blank()) {
                pattern.sightings[game.timeline.states[anchor.state].phase as usize] += 1;
            }
        }
        pattern
    }

    pub fn sightings(&self, phase: Phase) -> usize {
        self.sightings[phase as usize]
    }

    /// With nothing to go by, a program is taken to print when a turn is over.
    pub fn prints(&self, phase: Phase) -> bool {
        self.sightings(phase) > 0 || (phase == Phase::Ended && self.sightings == [0; 4])
    }
}
