//! Names a program's mistakes from its answers, or names nothing.
//!
//! A wrong name costs a learner more than no name. So a theory must reproduce every numeric answer, beat or
//! tie with all its rivals on inputs picked to tell them apart, and survive fresh inputs that expose it.

use super::evidence::{EXPOSING_INPUTS, Evidence};
use super::finder::Finder;
use super::lab::Lab;
use super::open_ended;
use super::theory::{Theories, Theory};
use super::trial::Trial;
use crate::model::{Game, Input, Mistake, Variant};

const LARGE_INPUTS: usize = 2;
const MOST_RIVALS: usize = 24;
/// In-memory work, in units of [`Game::cost`], for finding inputs that split theories, and that expose one.
const SPLITTING_BUDGET: u64 = 5_000_000;
const EXPOSING_BUDGET: u64 = 40_000_000;
/// The diagnosis gives up once it has run this many inputs.
const MOST_TRIALS: usize = 250;

/// What accounts for a program's answers.
#[derive(Clone, Debug, Default)]
pub(crate) struct Diagnosis {
    pub mistakes: Vec<Named>,
    /// Other lists that no input could tell from `mistakes`.
    pub alternatives: Vec<Vec<Named>>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Named {
    pub mistake: &'static Mistake,
    /// Missing where an open-ended mistake behaves like none of its variants.
    pub variant: Option<Variant>,
    /// For an open-ended mistake, its place among the game's.
    pub pitfall: Option<usize>,
}

impl From<Variant> for Named {
    fn from(variant: Variant) -> Self {
        Self { mistake: variant.mistake, variant: Some(variant), pitfall: None }
    }
}

impl Diagnosis {
    /// The mistakes that foretell an answer on every input.
    pub fn exact_mistakes(&self) -> Vec<Variant> {
        self.mistakes
            .iter()
            .filter(|named| named.pitfall.is_none())
            .filter_map(|named| named.variant)
            .collect()
    }

    /// Whether every alternative holds this mistake too.
    pub fn is_sure_of(&self, named: &Named) -> bool {
        self.alternatives.iter().all(|list| list.iter().any(|other| other.mistake.id == named.mistake.id))
    }

    /// The mistakes that can be played out.
    pub fn playable_mistakes(&self) -> Vec<Variant> {
        self.mistakes.iter().filter_map(|named| named.variant).collect()
    }

    /// The named open-ended mistakes, as the bits of [`crate::model::Prediction::pitfalls`].
    pub fn pitfalls(&self) -> u8 {
        self.mistakes.iter().filter_map(|named| named.pitfall).fold(0, |bits, place| bits | 1 << place)
    }
}

pub(super) struct Diagnoser<'a> {
    game: &'a Game,
    theories: Theories,
    finder: Finder<'a>,
    /// Trials from this one on were picked with the theories in hand.
    first_fresh: usize,
}

impl<'a> Diagnoser<'a> {
    pub fn new(lab: &Lab<'a>, seed: u64) -> Self {
        let game = lab.game;
        let theories = Theories::fitting(game, lab.trials());
        Self { game, theories, finder: Finder::new(game, seed), first_fresh: lab.trials().len() }
    }

    pub fn diagnose(&mut self, lab: &mut Lab<'_>) -> Diagnosis {
        let mut splitting_budget = SPLITTING_BUDGET;
        while lab.trials().len() < self.first_fresh + MOST_TRIALS {
            self.split(lab, &mut splitting_budget);
            self.theories.add_closer_fits(self.game, lab.trials());
            let Some(best) = self.theories.standing().first().cloned() else { break };
            let confirmed = self.confirm(lab, &best);
            let open = if self.still_leads(lab, &best) && confirmed {
                open_ended::name(lab, &mut self.finder, &best)
            } else {
                Vec::new()
            };
            if self.still_leads(lab, &best) {
                return if confirmed { self.conclude(&open) } else { Diagnosis::default() };
            }
            splitting_budget += SPLITTING_BUDGET / 2;
        }
        Diagnosis::default()
    }

    fn still_leads(&mut self, lab: &Lab<'_>, theory: &Theory) -> bool {
        self.theories.update(self.game, lab.trials());
        self.theories.standing().first().is_some_and(|best| best.mistakes == theory.mistakes)
    }

    fn conclude(&self, open: &[Named]) -> Diagnosis {
        let standing = self.theories.standing();
        let named =
            |theory: &Theory| theory.mistakes.iter().map(|&one| one.into()).chain(open.to_vec()).collect();
        let equals = standing[1..].iter().filter(|theory| theory.rank() == standing[0].rank());
        Diagnosis { mistakes: named(&standing[0]), alternatives: equals.map(named).collect() }
    }

    /// Runs inputs on which the leading theory and a rival foretell different answers, while any can be found.
    fn split(&mut self, lab: &mut Lab<'_>, budget: &mut u64) {
        /// Splitting inputs that the program gave no number on. It will likely crash on the next one too.
        const MOST_UNANSWERED: usize = 6;
        let (game, mut unanswered) = (self.game, 0);
        while unanswered < MOST_UNANSWERED {
            let [best, rivals @ ..] = self.theories.standing() else { return };
            let rivals = &rivals[..rivals.len().min(MOST_RIVALS)];
            if rivals.is_empty() {
                return;
            }
            let splits = |input: &Input| {
                let leading = game.predict(input, &best.mistakes);
                let differs = |rival: &Theory| {
                    let other = game.predict(input, &rival.mistakes);
                    other.is_firm() && other.answer != leading.answer
                };
                leading.is_firm() && rivals.iter().any(differs) && !lab.has_tried(input)
            };
            let Some(input) = self.finder.find(budget, rivals.len() + 1, splits) else { return };
            unanswered += usize::from(lab.try_one(&input).and_then(Trial::answer).is_none());
            self.theories.update(game, lab.trials());
        }
    }

    /// Whether `theory` foretells enough wrong answers on fresh inputs. Stops at its first miss.
    fn confirm(&mut self, lab: &mut Lab<'_>, theory: &Theory) -> bool {
        /// Enough to share among cores, and few enough to waste little on a false theory.
        const INPUTS_AT_ONCE: usize = 4;
        if theory.mistakes.is_empty() {
            return true;
        }
        let (game, mut budget) = (self.game, EXPOSING_BUDGET);
        let mut evidence = Evidence::new(theory);
        let mut counted = self.first_fresh;
        let mut unanswered = 0;
        loop {
            unanswered += lab.trials()[counted..].iter().filter(|trial| !evidence.weigh(game, trial)).count();
            counted = lab.trials().len();
            if evidence.is_enough() {
                break;
            }
            let (mut hoped, mut inputs) = (evidence.clone(), Vec::new());
            while inputs.len() < INPUTS_AT_ONCE && !hoped.is_enough() {
                let helps = |input: &Input| hoped.would_help(game, input) && !lab.has_tried(input);
                let Some(input) = self.finder.find(&mut budget, theory.mistakes.len(), helps) else {
                    break;
                };
                hoped.count(game, &input);
                inputs.push(input);
            }
            lab.try_all(inputs);
            let stuck = lab.trials().len() == counted || unanswered > 3 * EXPOSING_INPUTS;
            if stuck || !self.still_leads(lab, theory) {
                return false;
            }
        }
        let large: Vec<Input> = (0..LARGE_INPUTS).map(|_| self.finder.large()).collect();
        lab.try_all(large);
        true
    }
}
