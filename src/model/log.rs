//! The one record of a game. A simulator reports everything to it, through closures that are called only when
//! somebody wants to know.

use std::sync::Arc;

use serde_json::{Map, Value};

use super::{Actor, Mark, Mistake, Scene, Stroke};
use crate::base::grid::Cell;
use crate::base::text::{Particle, Text, Voice};
use crate::base::tie_break::{Choice, Preference};
use crate::base::words::list;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct StepName {
    pub id: &'static str,
    pub title: Text,
}

impl StepName {
    pub const fn new(id: &'static str, en: &'static str, ko: &'static str) -> Self {
        Self { id, title: Text::new(en, ko) }
    }
}

/// Something that happens on some inputs and not on others.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Situation {
    pub id: &'static str,
    /// A clause that says what happens.
    pub about: Text,
}

impl Situation {
    pub const fn new(id: &'static str, en: &'static str, ko: &'static str) -> Self {
        Self { id, about: Text::new(en, ko) }
    }
}

/// Defines a constant for each of a game's situations, and `ALL`.
macro_rules! situations {
    ($($name:ident $id:literal $en:literal $ko:literal)*) => {
        $(pub(super) const $name: $crate::model::Situation = $crate::model::Situation::new($id, $en, $ko);)*
        pub(super) const ALL: &[$crate::model::Situation] = &[$($name),*];
    };
}

/// How a step is told and drawn.
#[derive(Clone, Debug, Default)]
pub(crate) struct Telling {
    pub sentences: Vec<String>,
    /// Lines that back up the sentence with this index, for text; a picture shows them on the board.
    pub figures: (usize, Vec<String>),
    /// What the step settled on.
    pub chosen: Vec<Cell>,
    pub marks: Vec<(Cell, Mark)>,
    pub strokes: Vec<Stroke>,
    /// The index of the actor whose step this is.
    pub focus: Option<usize>,
}

impl Telling {
    pub fn say(&mut self, sentence: String) {
        self.sentences.push(sentence);
    }

    pub fn mark(&mut self, cells: impl IntoIterator<Item = Cell>, mark: Mark) {
        self.marks.extend(cells.into_iter().map(|cell| (cell, mark)));
    }

    /// Marks the winner of `choice` and its closest rival, and says what told them apart.
    pub fn choice<T: Copy>(
        &mut self,
        choice: Choice<T, Preference<T>>,
        order: &[Preference<T>],
        cell: impl Fn(T) -> Cell,
        voice: Voice,
    ) {
        self.chosen.push(cell(choice.winner));
        self.mark([cell(choice.winner)], Mark::Target);
        let Some((other, settled_by)) = choice.runner_up else { return };
        self.mark([cell(other)], Mark::Rival);
        let (lang, winner, other) = (voice.lang, voice.cell(cell(choice.winner)), voice.cell(cell(other)));
        let (subject, wins) = (Particle::Subject.after(&winner), settled_by.wins.get(lang));
        let ties =
            list(order.iter().take_while(|&&one| one != settled_by).map(|one| one.ties.get(lang)), lang);
        let same = Particle::Subject.after(&ties);
        self.say(match ties.is_empty() {
            true => tr!(
                lang,
                "The next choice is {other}; {winner} is {wins}.",
                "다음 후보인 {other}보다 {subject} {wins}."
            ),
            false => tr!(
                lang,
                "{other} is {ties}, but {winner} is {wins}.",
                "{other}도 {same} 같지만 {subject} {wins}."
            ),
        });
    }
}

/// One step of a turn.
#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub name: StepName,
    pub told: Telling,
    pub before: Arc<Scene>,
    pub after: Arc<Scene>,
}

impl Step {
    /// Each cell that it changes, and by how much.
    pub fn changes(&self) -> impl Iterator<Item = (Cell, i64)> {
        let gains =
            self.after.grid.cells().map(|cell| (cell, self.after.grid[cell] - self.before.grid[cell]));
        gains.filter(|&(_, gain)| gain != 0)
    }

    /// Each actor that it changes, with its index.
    pub fn changed_actors(&self) -> impl Iterator<Item = (usize, &Actor)> {
        self.after.actors.iter().enumerate().filter(|&(index, actor)| *actor != self.before.actors[index])
    }
}

/// The default one keeps only what a prediction needs.
#[derive(Default)]
pub(crate) struct Log {
    /// Whom sentences are for.
    voice: Option<Voice>,
    /// The scene after the last step, if steps are kept.
    scene: Option<Arc<Scene>>,
    pub(super) steps: Vec<Step>,
    /// What has been told since the last step.
    pub(super) told: Telling,
    pub(super) facts: Map<String, Value>,
    /// The ids of those that have arisen, if they are kept.
    pub(super) situations: Option<Vec<&'static str>>,
    /// The turn being played, from 1.
    pub(super) turn: u32,
    /// Each with the turn in which it was first reached.
    pub(super) pitfalls: Vec<(&'static Mistake, u32)>,
    pub(super) is_unsure: bool,
    /// Work that a mistaken game may still do.
    pub(super) work_left: Option<u64>,
}

impl Log {
    /// Keeps the steps that follow `scene`, with their words if there is a `voice`.
    pub(super) fn new(scene: Option<Arc<Scene>>, voice: Option<Voice>) -> Self {
        Self { scene, voice, ..Self::default() }
    }

    /// Makes several reports at once, out of line. Even unused closures slow a turn that is only a few dozen steps.
    #[inline(always)]
    pub fn if_watched(&mut self, report: impl FnOnce(&mut Self)) {
        #[cold]
        #[inline(never)]
        fn call(log: &mut Log, report: impl FnOnce(&mut Log)) {
            report(log);
        }
        if self.scene.is_some() | self.voice.is_some() | self.situations.is_some() {
            call(self, report);
        }
    }

    /// Adds to the step under way; before the first turn, to the introduction; in a turn that finds the game
    /// over, to the ending.
    #[inline]
    pub fn tell(&mut self, tell: impl FnOnce(&mut Telling, Voice)) {
        if let Some(voice) = self.voice {
            tell(&mut self.told, voice);
        }
    }

    #[inline]
    pub fn say(&mut self, sentence: impl FnOnce(Voice) -> String) {
        self.tell(|told, voice| told.say(sentence(voice)));
    }

    /// Ends a step, which has left `scene`.
    #[inline]
    pub fn step(&mut self, name: StepName, scene: impl FnOnce() -> Scene) {
        if let Some(last) = &mut self.scene {
            let (before, scene) = (last.clone(), scene());
            if **last != scene {
                *last = Arc::new(scene);
            }
            self.steps.push(Step { name, told: std::mem::take(&mut self.told), before, after: last.clone() });
        }
    }

    /// A field of the turn in `explain --json`.
    #[inline]
    pub fn fact(&mut self, name: &str, value: impl FnOnce() -> Value) {
        if self.scene.is_some() {
            self.facts.insert(name.to_owned(), value());
        }
    }

    #[inline]
    pub fn situation(&mut self, situation: &Situation, arises: impl FnOnce() -> bool) {
        if let Some(arisen) = &mut self.situations
            && !arisen.contains(&situation.id)
            && arises()
        {
            arisen.push(situation.id);
        }
    }

    /// The game has come to the point at which programs with this open-ended mistake do anything at all.
    pub fn pitfall(&mut self, mistake: &'static Mistake) {
        if self.pitfalls.iter().all(|&(reached, _)| !std::ptr::eq(reached, mistake)) {
            self.pitfalls.push((mistake, self.turn));
        }
    }

    /// Mistaken rules have led somewhere that programs with those mistakes handle in different ways.
    #[inline]
    pub fn unsure_if(&mut self, condition: bool) {
        self.is_unsure |= condition;
    }

    /// Counts work, in cells visited. `false` once a mistaken game has done so much that it must be given up.
    pub fn affords(&mut self, work: u64) -> bool {
        self.work_left = self.work_left.map(|left| left.saturating_sub(work));
        self.unsure_if(self.work_left == Some(0));
        self.work_left != Some(0)
    }
}
