//! Sets of mistakes that might account for a program's answers, and how well each does.

use super::trial::Trial;
use crate::model::{Game, Prediction, Variant};

#[derive(Clone, Debug)]
pub(super) struct Theory {
    /// None of them open-ended.
    pub mistakes: Vec<Variant>,
    /// How many trials it has been held against.
    checked: usize,
    /// Answers that it missed where it was unsure anyway.
    unsure_misses: usize,
    /// For each answer that it missed in the situation of an open-ended mistake, those situations.
    open_misses: Vec<u8>,
}

impl Theory {
    pub fn new(mistakes: Vec<Variant>) -> Self {
        Self { mistakes, checked: 0, unsure_misses: 0, open_misses: Vec::new() }
    }

    pub fn predict(&self, game: &Game, trial: &Trial) -> Prediction {
        game.predict(&trial.input, &self.mistakes)
    }

    /// Lower is better. Open-ended mistakes fit anything in their situation, so they are the last resort;
    /// then one mistake is preferred to two.
    pub fn rank(&self) -> (u32, usize, usize) {
        (fewest_covering(&self.open_misses).count_ones(), self.mistakes.len(), self.unsure_misses)
    }

    /// Holds it against the trials that it has not met, and returns the index of one that refutes it.
    /// `order` lists every index.
    fn refutation(&mut self, game: &Game, trials: &[Trial], order: &[usize]) -> Option<usize> {
        for &index in order.iter().filter(|&&index| index >= self.checked) {
            match self.miss(game, &trials[index]) {
                Some(missed) if missed.unsure => self.unsure_misses += 1,
                Some(missed) if missed.pitfalls != 0 => self.open_misses.push(missed.pitfalls),
                Some(_) => return Some(index),
                None => {}
            }
        }
        self.checked = trials.len();
        None
    }

    /// The prediction, if the trial has an answer that differs from it. Crashes and time-outs refute nothing.
    fn miss(&self, game: &Game, trial: &Trial) -> Option<Prediction> {
        let answer = trial.answer()?;
        Some(self.predict(game, trial)).filter(|prediction| *answer != prediction.answer)
    }
}

/// The smallest set of bits that meets every one of `sets`, none of which is empty.
pub(super) fn fewest_covering(sets: &[u8]) -> u8 {
    let all = sets.iter().fold(0, |all, set| all | set);
    let covering = (0..=all).filter(|bits| sets.iter().all(|set| set & bits != 0));
    covering.min_by_key(|bits| bits.count_ones()).unwrap_or(all)
}

/// The theories that no trial has refuted, the best first.
pub(super) struct Theories(Vec<Theory>);

impl Theories {
    /// No mistake, each mistake alone and each pair, held against `trials`.
    pub fn fitting(game: &Game, trials: &[Trial]) -> Self {
        let order = quickest_first(game, trials);
        let mut standing = Vec::new();
        let mut consider = |mistakes: Vec<Variant>, likely_refuters: &mut [Option<usize>]| {
            let mut theory = Theory::new(mistakes);
            // What refuted its parts nearly always refutes a pair, and there are thousands of pairs.
            likely_refuters.sort_by_key(|index| index.map(|index| game.cost(&trials[index].input)));
            let refutes =
                |&index: &usize| theory.miss(game, &trials[index]).is_some_and(|missed| missed.is_firm());
            let quick = likely_refuters.iter().flatten().copied().find(refutes);
            let refuter = quick.or_else(|| theory.refutation(game, trials, &order));
            standing.extend(refuter.is_none().then_some(theory));
            refuter
        };
        let wrong_answer = consider(Vec::new(), &mut []);
        let singles: Vec<(Variant, Option<usize>)> =
            closed_variants(game).map(|variant| (variant, consider(vec![variant], &mut []))).collect();
        for (place, &(first, first_refuter)) in singles.iter().enumerate() {
            for &(second, second_refuter) in &singles[place + 1..] {
                // Where one overwrites the other, the pair is a single mistake.
                if first.id() != second.id() && !game.engine.same_rules(&[first, second], &[second]) {
                    consider(vec![first, second], &mut [wrong_answer, first_refuter, second_refuter]);
                }
            }
        }
        standing.sort_by_key(Theory::rank);
        Self(standing)
    }

    pub fn update(&mut self, game: &Game, trials: &[Trial]) {
        let order = quickest_first(game, trials);
        self.0.retain_mut(|theory| theory.refutation(game, trials, &order).is_none());
        self.0.sort_by_key(Theory::rank);
    }

    /// Adds the best theory with each further mistake that spares it an open-ended one, so that an exact
    /// third mistake is not mistaken for its open-ended neighbour.
    pub fn add_closer_fits(&mut self, game: &Game, trials: &[Trial]) {
        let Some(best) = self.0.first().filter(|best| best.mistakes.len() == 2 && best.rank().0 > 0) else {
            return;
        };
        let extended =
            closed_variants(game).map(|third| Theory::new([&best.mistakes[..], &[third]].concat()));
        let (mut closer, pitfalls) = (Self(extended.collect()), best.rank().0);
        closer.update(game, trials);
        self.0.extend(closer.0.into_iter().filter(|theory| theory.rank().0 < pitfalls));
        self.0.sort_by_key(Theory::rank);
    }

    pub fn standing(&self) -> &[Theory] {
        &self.0
    }
}

fn closed_variants(game: &Game) -> impl Iterator<Item = Variant> {
    let open = game.engine.open_ended();
    game.variants()
        .iter()
        .copied()
        .filter(move |variant| open.iter().all(|mistake| mistake.id != variant.id()))
}

fn quickest_first(game: &Game, trials: &[Trial]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..trials.len()).collect();
    order.sort_by_key(|&index| game.cost(&trials[index].input));
    order
}
