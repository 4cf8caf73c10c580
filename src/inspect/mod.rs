//! What a program's variables show: the line at which it first breaks the rules, crashes or hangs.
//!
//! It is asked only about a program whose answers have already failed it. A wrong line costs a learner more than
//! no line, so each part gives up when the evidence is thin.

mod answer;
mod blame;
mod clock;
mod comparison;
pub(crate) mod crash;
mod departure;
mod duties;
pub(crate) mod failure;
mod fit;
mod hunt;
pub(crate) mod job;
mod location;
pub(crate) mod outline;
pub(crate) mod recording;
pub(crate) mod slow;
mod table;
mod text;
mod trail;
mod tree;
pub(crate) mod value;
mod view;
mod vote;
mod words;

pub(crate) use comparison::Comparison;
pub(crate) use location::{Kind, Location};

use crate::base::text::Voice;
use crate::model::{Answer, Game, Input, Variant};
use outline::Outline;
use recording::{Recording, Request};

/// An instrumented program.
pub(crate) trait Recorder {
    fn outline(&self) -> &Outline;

    /// One recording for each input. A run that could not be made has an empty one.
    fn record(&mut self, inputs: &[String], request: &Request) -> Vec<Recording>;
}

/// A program that has failed.
pub(crate) struct Case<'a> {
    pub game: &'a Game,
    pub voice: Voice,
    pub source: &'a str,
    /// Inputs with their wrong answers: the counterexample, and then the quickest.
    pub failures: Vec<(Input, Answer)>,
    /// Those of the catalogue that account for its answers.
    pub mistakes: Vec<Variant>,
}

/// The first departure from the rules.
pub(crate) fn departure(case: &Case, recorder: &mut dyn Recorder) -> Option<Location> {
    hunt::locate(case, recorder)
}
