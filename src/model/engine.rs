//! What a game's folder implements, and the one adapter that hides its types, so that all else is compiled once.

use std::marker::PhantomData;
use std::ops::ControlFlow;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::LazyLock;
use std::time::Duration;

use fearless_simd::Level;

use super::{
    Answer, Budget, Catalogue, Input, Log, Mirror, Mistake, Plan, Scene, Solution, TooLong, Variant,
    nanoseconds,
};

/// A game in progress, played as its statement reads.
pub(crate) trait Simulator: Sized + Send + Sync + RefUnwindSafe + UnwindSafe + 'static {
    /// Each rule that people get wrong, as a value.
    type Rules: Copy + PartialEq + 'static;
    const RIGHT: Self::Rules;

    fn mistakes(all: &mut Catalogue<Self::Rules>);

    fn start(input: &Input, rules: Self::Rules, plan: Plan, log: &mut Log) -> Self;

    /// Plays the next turn. If the game is over, it breaks, says why, and changes nothing.
    fn turn(&mut self, log: &mut Log) -> ControlFlow<()>;

    fn scene(&self) -> Scene;

    /// What the answer would be if the game ended here.
    fn answer(&self) -> Answer;

    /// Roughly how much work [`Self::search`] is, in cells visited. Budgets count this and never a clock.
    fn cost(input: &Input) -> u64;

    /// Other boards by which people's programs keep track of the game.
    const MIRRORS: &[Mirror] = &[];

    /// Where programs search a tree of moves, and play no plan from start to end: the choices for each move.
    const BRANCHES: usize = 0;

    /// The plans that a program plays one after another, ascending.
    fn plans(_input: &Input) -> Vec<Plan> {
        vec![Plan::default()]
    }

    /// The best plan and its result. Only mistaken rules can leave no plan to try.
    fn search(input: &Input, rules: Self::Rules, log: &mut Log) -> Option<Solution> {
        let mut game = Self::start(input, rules, Plan::default(), log);
        let turns = play_out(&mut game, log);
        Some(Solution { answer: game.answer(), plan: Plan::default(), turns })
    }

    /// Solves an input by the right rules, unless that would take longer than the budget allows. A game with a
    /// tuned solver replaces this and the next two.
    fn solve(input: &Input, budget: &Budget<'_>) -> Result<Solution, TooLong> {
        budget.admit(Self::worst_case(input))?;
        Ok(Self::search(input, Self::RIGHT, &mut Log::default()).expect("the right rules have a plan"))
    }

    fn solve_each(inputs: &[Input], level: Level) -> Vec<Solution> {
        let budget = Budget { level, ..Budget::unlimited() };
        inputs.iter().map(|input| Self::solve(input, &budget).expect("nothing outlasts no limit")).collect()
    }

    /// The longest that solving is likely to take, on one core of an ordinary machine.
    fn worst_case(input: &Input) -> Duration {
        const NANOS_PER_CELL: f64 = 20.0;
        nanoseconds(NANOS_PER_CELL * Self::cost(input) as f64)
    }
}

/// Returns how many turns it took.
pub(super) fn play_out(game: &mut (impl Running + ?Sized), log: &mut Log) -> u32 {
    log.turn = 1;
    while game.play_turn(log).is_continue() && log.affords(1) {
        log.turn += 1;
    }
    log.turn - 1
}

/// What a program with some mistakes would answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Prediction {
    pub answer: Answer,
    /// Programs with these mistakes differ on this input, so `answer` is only the likeliest.
    pub unsure: bool,
    /// Bit `i` is set where the game reaches the pitfall of open-ended mistake `i`.
    pub pitfalls: u8,
    /// How many turns are played before the first of those.
    pub turns_before_pitfall: Option<u32>,
}

impl Prediction {
    pub fn certain(answer: Answer) -> Self {
        Self { answer, unsure: false, pitfalls: 0, turns_before_pitfall: None }
    }

    /// Whether another answer would prove the mistakes wrong, whatever else the program has.
    pub fn is_firm(&self) -> bool {
        !self.unsure && self.pitfalls == 0
    }
}

/// The bounds are those of the public iterators over turns.
pub(crate) trait Running: Send + Sync + RefUnwindSafe + UnwindSafe {
    fn play_turn(&mut self, log: &mut Log) -> ControlFlow<()>;
    fn current_scene(&self) -> Scene;
    fn current_answer(&self) -> Answer;
}

impl<S: Simulator> Running for S {
    fn play_turn(&mut self, log: &mut Log) -> ControlFlow<()> {
        self.turn(log)
    }

    fn current_scene(&self) -> Scene {
        self.scene()
    }

    fn current_answer(&self) -> Answer {
        self.answer()
    }
}

/// A [`Simulator`] whose rules are named by mistakes.
pub(crate) trait Engine: Sync {
    fn variants(&self) -> &[Variant];
    fn open_ended(&self) -> &[&'static Mistake];
    fn same_rules(&self, a: &[Variant], b: &[Variant]) -> bool;
    fn start(&self, input: &Input, mistakes: &[Variant], plan: Plan, log: &mut Log) -> Box<dyn Running>;
    fn search(&self, input: &Input, mistakes: &[Variant], log: &mut Log) -> Option<Solution>;
    fn mirrors(&self) -> &'static [Mirror];
    fn branches(&self) -> usize;
    fn plans(&self, input: &Input) -> Vec<Plan>;
    fn cost(&self, input: &Input) -> u64;
    fn solve(&self, input: &Input, budget: &Budget<'_>) -> Result<Solution, TooLong>;
    fn solve_each(&self, inputs: &[Input], level: Level) -> Vec<Solution>;
    fn worst_case(&self, input: &Input) -> Duration;
}

pub(crate) struct Adapter<S: Simulator> {
    catalogue: LazyLock<Catalogue<S::Rules>>,
    simulator: PhantomData<fn() -> S>,
}

impl<S: Simulator> Adapter<S> {
    pub const fn new() -> Self {
        Self { catalogue: LazyLock::new(|| Catalogue::of(S::mistakes)), simulator: PhantomData }
    }

    fn rules(&self, mistakes: &[Variant]) -> S::Rules {
        self.catalogue.apply(S::RIGHT, mistakes)
    }
}

impl<S: Simulator> Engine for Adapter<S> {
    fn variants(&self) -> &[Variant] {
        &self.catalogue.variants
    }

    fn open_ended(&self) -> &[&'static Mistake] {
        &self.catalogue.open_ended
    }

    fn same_rules(&self, a: &[Variant], b: &[Variant]) -> bool {
        self.rules(a) == self.rules(b)
    }

    fn start(&self, input: &Input, mistakes: &[Variant], plan: Plan, log: &mut Log) -> Box<dyn Running> {
        Box::new(S::start(input, self.rules(mistakes), plan, log))
    }

    fn search(&self, input: &Input, mistakes: &[Variant], log: &mut Log) -> Option<Solution> {
        S::search(input, self.rules(mistakes), log)
    }

    fn mirrors(&self) -> &'static [Mirror] {
        S::MIRRORS
    }

    fn branches(&self) -> usize {
        S::BRANCHES
    }

    fn plans(&self, input: &Input) -> Vec<Plan> {
        S::plans(input)
    }

    fn cost(&self, input: &Input) -> u64 {
        S::cost(input)
    }

    fn solve(&self, input: &Input, budget: &Budget<'_>) -> Result<Solution, TooLong> {
        S::solve(input, budget)
    }

    fn solve_each(&self, inputs: &[Input], level: Level) -> Vec<Solution> {
        S::solve_each(inputs, level)
    }

    fn worst_case(&self, input: &Input) -> Duration {
        S::worst_case(input)
    }
}
