//! A game as the commands, the checker and the reports see it.

use serde_json::Value;

use super::engine::{Engine, play_out};
use super::{Answer, Budget, Handout, Input, Log, Prediction, Scenery, Situation, Solution, Spec, Variant};
use crate::base::rng::Rng;
use crate::base::text::{Text, Voice};

/// Work, in cells visited, after which a mistaken game is taken never to end.
const MOST_MISTAKEN_WORK: u64 = 1_000_000;

pub(crate) struct Game {
    pub spec: Spec,
    pub engine: &'static dyn Engine,
    pub plans: Option<Plans>,
    pub kinds: &'static [Kind],
    /// The inputs that every program is tried on first.
    pub designed: fn() -> Vec<Input>,
    pub situations: &'static [Situation],
    pub scenery: Scenery,
    pub handout: Handout,
}

/// A named generator of random inputs.
pub(crate) struct Kind {
    pub name: &'static str,
    pub about: Text,
    /// Rows and columns that suit it, inside the judge's limits.
    pub size: fn(&mut Rng) -> (usize, usize),
    /// An input on a board of any accepted size, which keeps the judge's other limits.
    pub fill: fn(&mut Rng, usize, usize) -> Input,
}

impl Kind {
    pub fn input(&self, rng: &mut Rng) -> Input {
        let (rows, cols) = (self.size)(rng);
        (self.fill)(rng, rows, cols)
    }
}

/// What the player chooses, as a few numbers that mean something to the game. Most games have nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Plan {
    length: usize,
    choices: [u16; 20],
}

impl Plan {
    pub fn of(choices: impl IntoIterator<Item = usize>) -> Self {
        choices.into_iter().fold(Self::default(), Self::then)
    }

    pub fn then(mut self, choice: usize) -> Self {
        self.choices[self.length] = choice as u16;
        self.length += 1;
        self
    }

    pub fn choices(self) -> impl ExactSizeIterator<Item = usize> {
        self.choices.into_iter().take(self.length).map(usize::from)
    }
}

/// How a game's plans are typed and shown.
pub(crate) struct Plans {
    /// Of the flag that gives one, and of its field in JSON.
    pub name: &'static str,
    pub placeholder: &'static str,
    pub help: Text,
    pub noun: Text,
    /// The error says what to type instead.
    pub read: fn(&str, &Input, Voice) -> Result<Plan, String>,
    pub write: fn(Plan, Voice) -> String,
    pub json: fn(Plan) -> Value,
}

/// One playing of an input.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Play<'a> {
    pub input: &'a Input,
    /// The rules to get wrong; none for the right game.
    pub mistakes: &'a [Variant],
    pub plan: Plan,
}

impl Game {
    /// Solves any accepted input, on the calling thread.
    pub fn solve(&self, input: &Input) -> Solution {
        self.engine.solve(input, &Budget::unlimited()).expect("nothing outlasts no limit")
    }

    /// The right game with its best plan.
    pub fn best_play<'a>(&self, input: &'a Input) -> Play<'a> {
        let plan = self.plans.as_ref().map(|_| self.solve(input).plan).unwrap_or_default();
        Play { input, mistakes: &[], plan }
    }

    /// The best plan under mistaken rules.
    pub fn search(&self, input: &Input, mistakes: &[Variant]) -> Option<Solution> {
        self.engine.search(input, mistakes, &mut metered())
    }

    pub fn answer_of(&self, play: Play<'_>) -> Answer {
        let mut log = Log::default();
        let mut game = self.engine.start(play.input, play.mistakes, play.plan, &mut log);
        play_out(&mut *game, &mut log);
        game.current_answer()
    }

    /// What a program with exactly these mistakes would answer.
    pub fn predict(&self, input: &Input, mistakes: &[Variant]) -> Prediction {
        let mut log = metered();
        let solution = self.engine.search(input, mistakes, &mut log);
        let open_ended = self.engine.open_ended().iter().enumerate();
        let reached = open_ended.filter(|(_, open)| log.pitfalls.iter().any(|(one, _)| one.id == open.id));
        Prediction {
            unsure: log.is_unsure || solution.is_none(),
            // With no plan to try, a program prints whatever its maximum started from.
            answer: solution.map_or(Answer::of(0), |solution| solution.answer),
            pitfalls: reached.fold(0, |bits, (place, _)| bits | 1 << place),
            turns_before_pitfall: log.pitfalls.first().map(|&(_, turn)| turn.saturating_sub(1)),
        }
    }

    /// Whether the right game on `input`, with its best plan, brings about each of [`Self::situations`].
    pub fn situations_on(&self, input: &Input) -> Vec<bool> {
        let mut log = Log::default();
        log.situations = Some(Vec::new());
        play_out(&mut *self.engine.start(input, &[], self.best_play(input).plan, &mut log), &mut log);
        let arisen = log.situations.unwrap_or_default();
        self.situations.iter().map(|situation| arisen.contains(&situation.id)).collect()
    }

    pub fn cost(&self, input: &Input) -> u64 {
        self.engine.cost(input)
    }

    /// All but a last one called `largest`, which would keep a learner waiting, and is made only on request.
    pub fn usual_kinds(&self) -> &'static [Kind] {
        self.kinds
            .split_last()
            .filter(|(last, _)| last.name == "largest")
            .map_or(self.kinds, |(_, rest)| rest)
    }

    /// The designed inputs, the quickest first.
    pub fn suite(&self) -> Vec<Input> {
        let mut inputs = (self.designed)();
        inputs.sort_by_key(|input| self.cost(input));
        inputs
    }

    /// The catalogue.
    pub fn variants(&self) -> &'static [Variant] {
        self.engine.variants()
    }

    /// The variant called `id:name`, or the first one of the mistake called `id`.
    pub fn variant(&self, wanted: &str) -> Option<Variant> {
        self.variants().iter().copied().find(|variant| variant.id() == wanted || variant.full_id() == wanted)
    }

    pub fn variants_of(&self, id: &str) -> impl Iterator<Item = Variant> {
        self.variants().iter().copied().filter(move |variant| variant.id() == id)
    }
}

fn metered() -> Log {
    let mut log = Log::default();
    log.work_left = Some(MOST_MISTAKEN_WORK);
    log
}
