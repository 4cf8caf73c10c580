//! The right game as tables of numbers, any of which a variable may mirror.

use std::collections::{HashMap, HashSet};
use std::mem::Discriminant;
use std::ops::Range;

use crate::base::grid::Cell;
use crate::base::text::Voice;
use crate::model::{Actor, Answer, CellValues, Condition, Game, Plan, Play, Scene, Step, Story, Stroke};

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
    /// A board with how many actors of this cast are in each cell.
    Headcount(usize),
    /// A running total that is printed in the end. With several plans, a program's only look like the game's.
    Gauge(usize),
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
    /// Counted downwards from 0, in a grid whose other numbers mean something else.
    Debt,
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
            let stacks = |scene: &Scene| {
                let cells =
                    scene.actors.iter().filter(|it| it.cast == cast && it.condition != Condition::Gone);
                let mut seen = HashSet::new();
                !cells.into_iter().all(|actor| seen.insert(actor.cell))
            };
            let is_stacked = scripts.iter().flat_map(|script| &script.steps).any(|step| stacks(&step.after));
            tables.extend([
                if is_stacked { Self::Headcount(cast) } else { Self::Crowd(cast) },
                Self::Roll(cast),
            ]);
            tables.extend(AXES.map(|axis| Self::Place { cast, axis }));
            tables.extend((0..kind.stats.len()).map(|stat| Self::Stat { cast, stat }));
        }
        let is_printed = |&gauge: &usize| {
            let prints =
                |it: &&Script| it.answer.numbers().contains(&it.scene(it.steps.len()).gauges[gauge].into());
            let only_grows = |it: &&Script| {
                it.steps.iter().all(|step| step.before.gauges[gauge] <= step.after.gauges[gauge])
            };
            game.plans.is_none() && scripts.iter().all(|it| prints(it) && only_grows(it))
        };
        tables.extend((0..game.scenery.gauges.len()).filter(is_printed).map(Self::Gauge));
        let steps = || scripts.iter().flat_map(|script| &script.steps);
        // One cell, or the corners of one block.
        let is_one_thing = |step: &&Step| steps().all(|it| it.name != step.name || it.told.chosen.len() <= 2);
        for step in steps().filter(|step| !step.told.chosen.is_empty()).filter(is_one_thing) {
            let choices = AXES.map(|axis| Self::Choice { step: step.name.id, axis });
            if !tables.contains(&choices[0]) {
                tables.extend(choices);
            }
        }
        tables
    }

    pub fn is_board(self) -> bool {
        matches!(self, Self::Grid | Self::Mirror(_) | Self::Crowd(_) | Self::Headcount(_))
    }

    pub fn is_choice(self) -> bool {
        matches!(self, Self::Choice { .. })
    }

    pub fn readings(self, game: &Game) -> &'static [Reading] {
        match self {
            Self::Mirror(index) if game.engine.mirrors()[index].is_stamp => &[Reading::Stamp],
            Self::Grid | Self::Mirror(_) if game.scenery.values == CellValues::Presence => {
                &[Reading::Presence, Reading::Set]
            }
            Self::Grid | Self::Mirror(_) | Self::Crowd(_) => &[Reading::Amount],
            Self::Place { .. } => &[Reading::Coordinate(0), Reading::Coordinate(1)],
            // A block whose centre is chosen is often known by its corner.
            Self::Choice { .. } => &[Reading::Coordinate(0), Reading::Coordinate(1), Reading::Coordinate(-1)],
            Self::Roll(_) => &[Reading::Set, Reading::Unset, Reading::Placed],
            Self::Headcount(_) => &[Reading::Amount, Reading::Debt],
            Self::Stat { .. } | Self::Gauge(_) => &[Reading::Exact],
        }
    }

    /// What it holds after the first `steps` steps.
    fn state(self, game: &Game, script: &Script, steps: usize) -> State {
        let scene = script.scene(steps);
        let is_in = |actor: &&Actor| actor.condition != Condition::Gone;
        let on_board = scene.actors.iter().rev().filter(|actor| self.is_board() && is_in(actor));
        let covered =
            on_board.flat_map(|it| it.body.offsets().into_iter().map(move |by| (it.cell.moved(by), it)));
        let covered: HashMap<Cell, &Actor> = covered.collect();
        let standing_on = |cell: Cell| covered.get(&cell).copied();
        let of_cast = |cast: usize| scene.actors.iter().filter(move |actor| actor.cast == cast);
        let cells = scene.grid.cells().filter(|cell| cell.row >= game.scenery.rows_above);
        match self {
            Self::Grid if game.scenery.values == CellValues::Presence => {
                cells.map(|cell| Some(i64::from(scene.grid[cell] != 0))).collect()
            }
            // Programs often write an actor into the grid.
            Self::Grid => {
                cells.map(|cell| standing_on(cell).is_none().then(|| scene.grid[cell].max(0))).collect()
            }
            Self::Mirror(index) => (game.engine.mirrors()[index].grid)(&script.start, &script.steps[..steps]),
            Self::Crowd(cast) => {
                let number = |actor: &Actor| actor.label.parse().ok().filter(|_| actor.cast == cast);
                cells.map(|cell| standing_on(cell).map_or(Some(0), number)).collect()
            }
            Self::Headcount(cast) => {
                let count = |cell| of_cast(cast).filter(is_in).filter(|it| it.cell == cell).count() as i64;
                cells
                    .map(|cell| standing_on(cell).is_none_or(|it| it.cast == cast).then(|| count(cell)))
                    .collect()
            }
            Self::Gauge(gauge) => vec![Some(scene.gauges[gauge])],
            Self::Place { cast, axis } => {
                of_cast(cast).map(|it| is_in(&it).then(|| axis.of(it.cell))).collect()
            }
            Self::Roll(cast) => of_cast(cast).map(|actor| Some(is_in(&actor).into())).collect(),
            Self::Stat { cast, stat } => {
                of_cast(cast).map(|it| (is_in(&it) || it.stats[stat] > 0).then(|| it.stats[stat])).collect()
            }
            Self::Choice { step, axis } => {
                let chosen = script.latest(step, steps).and_then(|at| script.steps[at].told.chosen.first());
                vec![chosen.map(|&cell| axis.of(cell.moved((-game.scenery.rows_above.cast_signed(), 0))))]
            }
        }
    }
}

/// The game on one input, with one plan.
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
    pub fn new(game: &Game, play: Play<'_>, voice: Voice) -> Self {
        let (mut story, plan) = (Story::new(game, play, Some(voice)), play.plan);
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

    pub fn steps_of(&self, turn: usize) -> Range<usize> {
        self.turn_ends[turn - 1]..self.turn_ends[turn]
    }

    /// The state after `turn`, or the last one if the game was over by then.
    pub fn after_turn(&self, table: Table, turn: usize) -> &State {
        &self.states(table)[self.turn_ends[turn.min(self.turns())]]
    }

    /// Tells turns apart by what is drawn in them: programs have other code for a beam than for a lob.
    pub fn manner(&self, turn: usize) -> Manner {
        let steps = &self.steps[self.steps_of(turn)];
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
