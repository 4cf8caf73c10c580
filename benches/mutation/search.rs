//! Runs one program's mutants on `check`'s boards, and those that pass on the far larger search.

use rayon::prelude::*;

use crate::mutants::{Mutant, Mutated, Switch};
use crate::native::{Batch, Executable, Failure};
use crate::rng::Rng;

/// Undefined failures on fewer boards than this may be luck, so the real `check` decides.
const CONVINCING_UNDEFINED: usize = 4;
/// Each mutant runs alone on this many boards, which stop most of them.
const FIRST_BOARDS: usize = 20;
/// A mutant that is compiled alone cannot share its runs, so it gets one batch in this many.
const SHARE_WHEN_ALONE: usize = 5;

#[derive(Clone)]
pub enum Fate {
    DoesNotCompile,
    /// No board was found on which it fails.
    Harmless,
    Caught(Failure),
    /// It fails on this board, and not convincingly on `check`'s.
    Missed(Failure, String),
}

/// One for each mutant.
pub fn fates(program: &Mutated, of_check: &Batch, far: &[Batch]) -> Vec<Fate> {
    let switched = Executable::build(&program.switched_source()).unwrap_or_else(|error| panic!("{error}"));
    assert_right(&switched, of_check, 0..of_check.boards.len());
    let at_first_sight = |mutant: &Mutant| match mutant.switch {
        Some(switch) if switched.first_failure(&[switch], of_check, 0..FIRST_BOARDS).is_none() => {
            Fate::Harmless
        }
        Some(switch) => on_boards_of_check(&switched, &[switch], of_check),
        None => Executable::build(&program.source_of(mutant))
            .map_or(Fate::DoesNotCompile, |alone| fate_alone(&alone, of_check, far)),
    };
    let mut fates: Vec<Fate> = program.mutants.par_iter().map(at_first_sight).collect();
    let mut crowd = Crowd { program, switched, clashes: Vec::new(), rng: Rng::new(0, 0) };
    for (mutant, _) in crowd.failing(of_check, &fates) {
        fates[mutant] = on_boards_of_check(&crowd.switched, &crowd.switches(&[mutant]), of_check);
    }
    for batch in far {
        for (mutant, fate) in crowd.failing(batch, &fates) {
            fates[mutant] = fate;
        }
    }
    fates
}

fn assert_right(switched: &Executable, batch: &Batch, boards: std::ops::Range<usize>) {
    if let Some((index, failure)) = switched.first_failure(&[], batch, boards) {
        panic!("the unchanged program is not right ({failure:?}) on\n{}", batch.boards[index]);
    }
}

fn on_boards_of_check(executable: &Executable, switches: &[Switch], batch: &Batch) -> Fate {
    let (mut fate, mut from) = (Fate::Harmless, 0);
    for _ in 0..CONVINCING_UNDEFINED {
        match executable.first_failure(switches, batch, from..batch.boards.len()) {
            None => return fate,
            Some((index, Failure::Undefined)) => {
                (fate, from) = (Fate::Missed(Failure::Undefined, batch.boards[index].clone()), index + 1);
            }
            Some((_, failure)) => return Fate::Caught(failure),
        }
    }
    Fate::Caught(Failure::Undefined)
}

fn fate_alone(alone: &Executable, of_check: &Batch, far: &[Batch]) -> Fate {
    let witness = |batch: &Batch| {
        let (index, failure) = alone.first_failure(&[], batch, 0..batch.boards.len())?;
        Some(Fate::Missed(failure, batch.boards[index].clone()))
    };
    match on_boards_of_check(alone, &[], of_check) {
        Fate::Harmless => far.iter().step_by(SHARE_WHEN_ALONE).find_map(witness).unwrap_or(Fate::Harmless),
        fate => fate,
    }
}

/// Most mutants that pass the first boards are harmless, so many are switched on in one run. A failure is then traced to
/// one of them alone. One could hide another, so each batch is tried with new groups.
struct Crowd<'a> {
    program: &'a Mutated,
    switched: Executable,
    /// Sets of mutants that fail together, though none does alone.
    clashes: Vec<Vec<usize>>,
    rng: Rng,
}

impl Crowd<'_> {
    fn switches(&self, group: &[usize]) -> Vec<Switch> {
        group.iter().filter_map(|&mutant| self.program.mutants[mutant].switch).collect()
    }

    fn fits(&self, mutant: usize, group: &[usize]) -> bool {
        let site = |mutant: usize| self.program.mutants[mutant].switch.map(|switch| switch.site);
        let completes = |clash: &Vec<usize>| clash.iter().all(|one| *one == mutant || group.contains(one));
        group.iter().all(|&other| site(other) != site(mutant)) && !self.clashes.iter().any(completes)
    }

    /// Those of the mutants, harmless so far, that fail on the batch.
    fn failing(&mut self, batch: &Batch, fates: &[Fate]) -> Vec<(usize, Fate)> {
        let mut found = Vec::new();
        let is_open = |&mutant: &usize| {
            matches!(fates[mutant], Fate::Harmless) && self.program.mutants[mutant].switch.is_some()
        };
        let mut waiting: Vec<usize> = (0..fates.len()).filter(is_open).collect();
        waiting.sort_by_cached_key(|_| self.rng.below(1 << 30));
        while !waiting.is_empty() {
            let mut group = Vec::new();
            waiting.retain(|&mutant| {
                let fits = self.fits(mutant, &group);
                group.extend(fits.then_some(mutant));
                !fits
            });
            let mut from = 0;
            while let Some((index, _)) =
                self.switched.first_failure(&self.switches(&group), batch, from..batch.boards.len())
            {
                let (culprits, failure) = self.fewest_that_fail(&group, batch, index);
                let leaver = culprits[0];
                group.retain(|&mutant| mutant != leaver);
                if culprits.len() == 1 {
                    found.push((leaver, Fate::Missed(failure, batch.boards[index].clone())));
                } else {
                    self.clashes.push(culprits);
                    waiting.push(leaver);
                }
                from = index;
            }
        }
        found
    }

    fn fewest_that_fail(&self, group: &[usize], batch: &Batch, index: usize) -> (Vec<usize>, Failure) {
        assert_right(&self.switched, batch, index..index + 1);
        // This stands if the failure does not come again, as one that reads stray memory may not.
        let (mut culprits, mut failure) = (group.to_vec(), Failure::Undefined);
        let run =
            |group: &[usize]| self.switched.first_failure(&self.switches(group), batch, index..index + 1);
        for mutant in group {
            let others: Vec<usize> = culprits.iter().copied().filter(|other| other != mutant).collect();
            if run(&others).is_some() {
                culprits = others;
            }
        }
        if let Some((_, how)) = run(&culprits) {
            failure = how;
        }
        (culprits, failure)
    }
}
