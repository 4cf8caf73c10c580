//! The right game as tables of numbers, any of which a variable may mirror. Gauges are left out: they follow from
//! the rest, and a program's running totals only look like them.

use std::mem::Discriminant;

use crate::base::grid::Cell;
use crate::base::text::Voice;
use crate::model::{
    Actor, Answer, CellValues, Condition, Game, Input, Plan, Play, Scene, Step, Story, Stroke,
};

/// A script is cut after the turn in which it gets this many steps.
const MOST_STEPS: usize = 600;

/// A table's entries: a board's in reading order. In the right game, `None` is one that may hold anything; in a
/// program's, one that cannot be read.
pub(super) type State = Vec<Option<i64>>;

pub(super) type Manner = Option<Discriminant<Stroke>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Axis {
    Row,
    Column,
}

impl Axis {
    fn of(self, cell: Cell) -> i64 {
        (if self == Self::Row { cell.row } else { cell.col }) as i64
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Table {
    Grid,
    /// One of the game's own [`crate::model::Mirror`]s.
    Mirror(usize),
    /// A board with the number of each actor of this cast in its cell.
    Crowd(usize),
    Place {
        cast: usize,
        axis: Axis,
    },
    /// 1 for each actor that is still in the game.
    Roll(usize),
    Stat {
        cast: usize,
        stat: usize,
    },
    /// The cell that the step with this id has chosen in this turn.
    Choice {
        step: &'static str,
        axis: Axis,
    },
}

/// How a variable's number is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reading {
    /// Programs leave a spent amount below 0, or mark an empty cell so.
    Amount,
    /// Only 1 is there: other numbers mark a piece for removal.
    Presence,
    /// Counted from this number.
    Coordinate(i64),
    Exact,
    /// 1 for a number other than 0.
    Set,
    /// 1 for 0.
    Unset,
    /// 1 for a number from 0 up; programs drop the place of an actor that is out, or make it negative.
    Placed,
    /// Whether it has changed in this turn.
    Stamp,
}

impl Table {
    pub fn all(game: &Game, scripts: &[&Script]) -> Vec<Self> {
        const AXES: [Axis; 2] = [Axis::Row, Axis::Column];
        let mut tables = vec![Self::Grid];
        tables.extend((0..game.engine.mirrors().len()).map(Self::Mirror));
        for (cast, kind) in game.scenery.cast.iter().enumerate() {
            tables.extend([Self::Crowd(cast), Self::Roll(cast)]);
            tables.extend(AXES.map(|axis| Self::Place { cast, axis }));
            tables.extend((0..kind.stats.len()).map(|stat| Self::Stat { cast, stat }));
        }
        for step in scripts.iter().flat_map(|script| &script.steps).filter(|step| step.told.chosen.len() == 1)
        {
            let choices = AXES.map(|axis| Self::Choice { step: step.name.id, axis });
            if !tables.contains(&choices[0]) {
                tables.extend(choices);
            }
        }
        tables
    }

    pub fn is_board(self) -> bool {
        matches!(self, Self::Grid | Self::Mirror(_) | Self::Crowd(_))
    }

    pub fn is_choice(self) -> bool {
        matches!(self, Self::Choice { .. })
    }

    pub fn readings(self, game: &Game) -> &'static [Reading] {
        match self {
            Self::Mirror(index) if game.engine.mirrors()[index].is_stamp => &[Reading::Stamp],
            Self::Grid | Self::Mirror(_) if game.scenery.values == CellValues::Presence => {
                &[Reading::Presence]
            }
            Self::Grid | Self::Mirror(_) | Self::Crowd(_) => &[Reading::Amount],
            Self::Place { .. } | Self::Choice { .. } => &[Reading::Coordinate(0), Reading::Coordinate(1)],
            Self::Roll(_) => &[Reading::Set, Reading::Unset, Reading::Placed],
            Self::Stat { .. } => &[Reading::Exact],
        }
    }

    /// What it holds after the first `steps` steps.
    fn state(self, game: &Game, script: &Script, steps: usize) -> State {
        let scene = script.scene(steps);
        let is_in = |actor: &&Actor| actor.condition != Condition::Gone;
        let standing_on = |cell: Cell| scene.actors.iter().filter(is_in).find(|actor| actor.cell == cell);
        let of_cast = |cast: usize| scene.actors.iter().filter(move |actor| actor.cast == cast);
        let cells = scene.grid.cells();
        match self {
            // Programs often write an actor into the grid.
            Self::Grid => cells.map(|cell| standing_on(cell).is_none().then(|| scene.grid[cell])).collect(),
            Self::Mirror(index) => (game.engine.mirrors()[index].grid)(&script.start, &script.steps[..steps]),
            Self::Crowd(cast) => {
                let number = |actor: &Actor| actor.label.parse().ok().filter(|_| actor.cast == cast);
                cells.map(|cell| standing_on(cell).map_or(Some(0), number)).collect()
            }
            Self::Place { cast, axis } => {
                of_cast(cast).map(|it| is_in(&it).then(|| axis.of(it.cell))).collect()
            }
            Self::Roll(cast) => of_cast(cast).map(|actor| Some(is_in(&actor).into())).collect(),
            Self::Stat { cast, stat } => of_cast(cast).map(|actor| Some(actor.stats[stat])).collect(),
            Self::Choice { step, axis } => {
                let chosen = script.latest(step, steps).and_then(|at| script.steps[at].told.chosen.first());
                vec![chosen.map(|&cell| axis.of(cell))]
            }
        }
    }
}

/// The right game on one input, with one plan.
pub(super) struct Script {
    pub plan: Plan,
    pub start: Scene,
    pub steps: Vec<Step>,
    /// How many steps there have been after 0 turns, 1 turn, and so on.
    pub turn_ends: Vec<usize>,
    /// Why the game stopped; `None` if the script is cut short.
    pub ending: Option<Vec<String>>,
    pub answer: Answer,
    /// Each table after each number of steps.
    tracks: Vec<(Table, Vec<State>)>,
}

impl Script {
    pub fn new(game: &Game, input: &Input, plan: Plan, voice: Voice) -> Self {
        let mut story = Story::new(game, Play { input, mistakes: &[], plan }, Some(voice));
        let (start, mut steps, mut turn_ends, mut ending) =
            (Scene::clone(&story.scene), Vec::new(), vec![0], None);
        while ending.is_none() && steps.len() < MOST_STEPS {
            if story.advance() {
                steps.append(&mut story.steps);
                turn_ends.push(steps.len());
            } else {
                ending = Some(std::mem::take(&mut story.ending));
            }
        }
        Self { plan, start, steps, turn_ends, ending, answer: story.answer(), tracks: Vec::new() }
    }

    pub fn track(&mut self, game: &Game, tables: &[Table]) {
        let track =
            |table: Table| (0..=self.steps.len()).map(|steps| table.state(game, self, steps)).collect();
        self.tracks = tables.iter().map(|&table| (table, track(table))).collect();
    }

    /// A tracked table after each number of steps.
    pub fn states(&self, table: Table) -> &[State] {
        self.tracks.iter().find(|(tracked, _)| *tracked == table).map_or(&[], |(_, states)| states)
    }

    pub fn turns(&self) -> usize {
        self.turn_ends.len() - 1
    }

    /// The state after `turn`, or the last one if the game was over by then.
    pub fn after_turn(&self, table: Table, turn: usize) -> &State {
        &self.states(table)[self.turn_ends[turn.min(self.turns())]]
    }

    /// Tells turns apart by what is drawn in them: programs have other code for a beam than for a lob.
    pub fn manner(&self, turn: usize) -> Manner {
        let steps = &self.steps[self.turn_ends[turn - 1]..self.turn_ends[turn]];
        steps.iter().flat_map(|step| &step.told.strokes).next().map(std::mem::discriminant)
    }

    fn scene(&self, steps: usize) -> &Scene {
        steps.checked_sub(1).map_or(&self.start, |last| &*self.steps[last].after)
    }

    /// The last step with this id among the first `steps`, if it is in the same turn as the last of those.
    pub fn latest(&self, id: &str, steps: usize) -> Option<usize> {
        let turn_start = *self.turn_ends.iter().rfind(|&&end| end < steps)?;
        (turn_start..steps).rfind(|&at| self.steps[at].name.id == id)
    }
}
