//! Every game by its name, with inputs and answers as text.

use std::fmt;

use crate::base::text::{self, Lang};
use crate::check::{self, Outcome, Printed, Schedule, Subject, finder};
use crate::input::{ReadError, read_one};
use crate::{games, model};

/// One of the problems.
///
/// ```
/// let game = gridsiege::Game::named("shark").unwrap();
/// assert_eq!(game.parse("3\n0 0 1\n0 0 0\n0 9 0\n")?.solve(), "3\n");
/// # Ok::<(), gridsiege::ReadError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Game(&'static model::Game);

/// All that a program reads for one [`Game`]. `Display` writes it as a judge would.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    game: Game,
    input: model::Input,
}

/// A text in both languages. Its wording may change in any release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Text {
    /// In English.
    pub en: &'static str,
    /// In Korean.
    pub ko: &'static str,
}

/// A rule that people get wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// As `gridsiege mistakes` lists it.
    pub id: &'static str,
    /// A few words for it.
    pub title: Text,
    /// What the statement says.
    pub rule: Text,
    /// What a program with the mistake does instead.
    pub does: Text,
    /// What to look for in the code.
    pub look_for: Text,
}

/// An input on which a checked function is wrong, and the reason where one is known.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mismatch {
    /// A small input inside the judge's limits.
    pub input: Input,
    /// The right answer, without its last line break.
    pub expected: String,
    /// What was taken for the function's answer.
    pub actual: String,
    /// The mistakes that together account for its answers. Empty when no known ones do.
    pub mistakes: Vec<Mistake>,
}

impl Game {
    /// As `gridsiege games` lists them. Later releases may have more.
    pub fn all() -> impl Iterator<Item = Self> {
        games::ALL.into_iter().map(Self)
    }

    /// By its id, its number at BOJ, or its title in either language.
    pub fn named(name: &str) -> Option<Self> {
        games::by_name(name).map(Self)
    }

    /// The name that the command line and its JSON use.
    pub fn id(self) -> &'static str {
        self.0.spec.id
    }

    /// The problem's title.
    pub fn title(self) -> Text {
        both(self.0.spec.title)
    }

    /// Reads one input, in any spelling and encoding that the command line takes.
    ///
    /// # Errors
    ///
    /// If the text is not exactly one input inside the accepted limits.
    pub fn parse(self, text: impl AsRef<[u8]>) -> Result<Input, ReadError> {
        read_one(text.as_ref(), &self.0.spec).map(|input| Input { game: self, input })
    }

    /// Endless random inputs inside the judge's limits: those of `gridsiege gen --seed`.
    pub fn generate(self, seed: u64) -> impl Iterator<Item = Input> {
        finder::random_inputs(self.0, seed).map(move |input| Input { game: self, input })
    }

    /// Tries `function` on the designed inputs and on `count` random ones, as `gridsiege check` tries a
    /// program. It returns what a submission would print. After a failure it is given more inputs, to find the
    /// cause.
    ///
    /// # Errors
    ///
    /// A small input that it gets wrong. A pass is no proof.
    ///
    /// ```
    /// let game = gridsiege::Game::named("vacuum").unwrap();
    /// assert!(game.check(7, 20, |input| input.solve()).is_ok());
    /// assert_eq!(game.check(7, 20, |_| 0).unwrap_err().actual, "0");
    /// ```
    pub fn check<A: fmt::Display>(
        self,
        seed: u64,
        count: usize,
        function: impl FnMut(&Input) -> A,
    ) -> Result<(), Mismatch> {
        let schedule = Schedule { seed, cases: count, ..Schedule::default() };
        let Some(finding) = check::examine(self.0, &mut Function(self, function), &schedule).failure else {
            return Ok(());
        };
        let (trial, diagnosis) = (finding.counterexample, finding.diagnosis);
        let sure = diagnosis.mistakes.iter().filter(|named| diagnosis.is_sure_of(named));
        let mistakes = sure.map(|named| {
            let &model::Mistake { id, title, rule, does, look_for } = named.mistake;
            Mistake { id, title: both(title), rule: both(rule), does: both(does), look_for: both(look_for) }
        });
        Err(Mismatch {
            expected: trial.expected.to_string(),
            actual: trial.actual().unwrap_or_default(),
            input: Input { game: self, input: trial.input },
            mistakes: mistakes.collect(),
        })
    }
}

impl Input {
    /// Its numbers, a line at a time.
    pub fn lines(&self) -> impl Iterator<Item = &[i32]> {
        self.input.tables.iter().flat_map(|table| table.each_row())
    }

    /// Exactly what a right submission prints, worked out on the calling thread however long that takes.
    pub fn solve(&self) -> String {
        self.game.0.solve(&self.input).answer.printed(None)
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl Eq for Game {}

impl fmt::Debug for Game {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_tuple("Game").field(&self.id()).finish()
    }
}

impl fmt::Display for Input {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.input.fmt(out)
    }
}

fn both(text: text::Text) -> Text {
    Text { en: text.get(Lang::En), ko: text.get(Lang::Ko) }
}

struct Function<F>(Game, F);

impl<A: fmt::Display, F: FnMut(&Input) -> A> Subject for Function<F> {
    fn run(&mut self, inputs: &[model::Input]) -> Vec<Outcome> {
        let Self(game, function) = self;
        let run = |input: &model::Input| {
            let answer = function(&Input { game: *game, input: input.clone() }).to_string();
            Outcome::Printed(Printed::read(&answer, game.0.spec.output, false))
        };
        inputs.iter().map(run).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_game_reads_what_it_generates_and_passes_its_own_answers() {
        for game in Game::all() {
            assert_eq!(Game::named(game.title().ko), Some(game));
            let input = game.generate(3).next().unwrap();
            assert_eq!(game.parse(input.to_string()).unwrap(), input);
            assert_eq!(input.lines().count(), input.to_string().lines().count());
            assert_eq!(game.check(3, 2, Input::solve), Ok(()), "{game:?}");
        }
    }

    #[test]
    fn a_mistake_comes_with_its_words() {
        let game = Game::named("17135").unwrap();
        let slip = game.0.variant("tie-rightmost").unwrap();
        let wrong = game.check(0, 10, |input| game.0.predict(&input.input, &[slip]).answer).unwrap_err();
        assert_eq!((wrong.mistakes[0].id, wrong.mistakes[0].title.ko), (slip.id(), slip.title(Lang::Ko)));
        assert_eq!(wrong.input.solve().trim_end(), wrong.expected);
        assert_ne!(wrong.expected, wrong.actual);
    }
}
