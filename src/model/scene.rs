//! A game's state at one moment, in a form that any game has and any renderer draws.

use serde::Serialize;

use crate::base::direction::Direction;
use crate::base::flood::Leg;
use crate::base::grid::{Cell, Delta, Grid};
use crate::base::text::Text;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scene {
    pub grid: Grid<i64>,
    /// The same ones, in the same order, throughout a game.
    pub actors: Vec<Actor>,
    /// One for each of [`Scenery::gauges`].
    pub gauges: Vec<i64>,
}

/// Somebody who is not a value of the grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Actor {
    /// Its index in [`Scenery::cast`].
    pub cast: usize,
    /// What tells it from others of its kind.
    pub label: String,
    /// May be in the row just below the board.
    pub cell: Cell,
    pub body: Body,
    /// The way it looks; or which arm of a [`Body::Cross`] is marked.
    pub facing: Option<Direction>,
    pub condition: Condition,
    /// One for each of [`Cast::stats`].
    pub stats: Vec<i64>,
}

impl Actor {
    pub fn new(cast: usize, label: impl ToString, cell: Cell) -> Self {
        let (label, condition) = (label.to_string(), Condition::Active);
        Self { cast, label, cell, body: Body::Single, facing: None, condition, stats: Vec::new() }
    }
}

/// The cells that an actor covers, the same throughout a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Body {
    Single,
    /// A rectangle whose top left is the actor's cell.
    Block {
        rows: usize,
        cols: usize,
    },
    /// The actor's cell and its four neighbours.
    Cross,
}

impl Body {
    /// From the actor's cell, which is the first.
    pub fn offsets(self) -> Vec<Delta> {
        match self {
            Self::Single => vec![(0, 0)],
            Self::Block { rows, cols } => {
                (0..rows as isize).flat_map(|row| (0..cols as isize).map(move |col| (row, col))).collect()
            }
            Self::Cross => [(0, 0)].into_iter().chain(Direction::ALL.map(Direction::delta)).collect(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Condition {
    Active,
    Resting,
    Gone,
}

/// What a game's pictures are made of.
#[derive(Debug)]
pub(crate) struct Scenery {
    pub values: CellValues,
    /// What a cell holds when it is not 0, if it ever does.
    pub piece: Option<Text>,
    /// What a cell that holds 0 is called, if it is more than bare ground.
    pub empty: Option<Text>,
    /// The values that are neither a piece nor a number.
    pub terrain: &'static [Terrain],
    /// How many of the first rows of a scene's grid lie above the board. They are numbered back from it.
    pub rows_above: usize,
    pub cast: &'static [Cast],
    pub legend: &'static [(Mark, Text)],
    /// What the arrows along a route mean, in a game that has routes.
    pub route: Option<Text>,
    /// The numbers worth a chart.
    pub gauges: &'static [Text],
    /// An SVG with a shape for the piece, and for each of the terrain and the cast.
    pub art: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CellValues {
    /// A piece is there or not.
    Presence,
    /// A piece bears a number.
    Labels,
    /// The same, and the number rises and falls in place.
    Amounts,
}

/// A value of the grid that has a look of its own.
#[derive(Debug)]
pub(crate) struct Terrain {
    pub value: i64,
    /// Of its shape in the art.
    pub id: &'static str,
    pub name: Text,
    /// What stands for it in text.
    pub sign: &'static str,
}

/// A kind of actor.
#[derive(Debug)]
pub(crate) struct Cast {
    /// Of its shape in the art.
    pub id: &'static str,
    pub name: Text,
    /// What stands for it in text, before its label.
    pub sign: &'static str,
    /// What it is called while it is [`Condition::Resting`], if it ever is.
    pub resting: Option<Text>,
    pub stats: &'static [Text],
}

/// Where one cell has several, text shows the latest in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Mark {
    Reach,
    Blocked,
    /// Inside a [`Stroke::Turn`]. Only a legend names it.
    Turned,
    /// Inside a [`Stroke::Region`]. Only a legend names it.
    Grouped,
    /// Inside the area of a blast, hurt or not.
    Blast,
    /// Considered, and passed over.
    Rival,
    Grazed,
    Target,
    Actor,
    Destroyed,
    /// Has just come from the cell above.
    Moved,
    /// Has just been made of two.
    Merged,
    /// Has just left the board from this cell.
    Escaped,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Stroke {
    Arrow {
        from: Cell,
        to: Cell,
        label: String,
    },
    /// A shot from cell to cell, which may cross an edge.
    Beam(Vec<Leg>),
    /// A walk from cell to cell.
    Path(Vec<Leg>),
    /// Over whatever lies between.
    Lob {
        from: Cell,
        to: Cell,
    },
    /// Whatever lay along it has just moved one cell on.
    Stream(Vec<Leg>),
    /// An outline round cells that belong together. Two may touch.
    Region(Vec<Cell>),
    /// A square has just turned clockwise, with its pieces and actors.
    Turn {
        top_left: Cell,
        side: usize,
        quarters: u8,
    },
    /// A piece has just slid there.
    Slide {
        from: Cell,
        to: Cell,
    },
}

impl Stroke {
    /// Each cell of a route after its first, with the way on from there.
    pub fn waypoints(&self) -> impl Iterator<Item = (Cell, Direction)> {
        let legs = match self {
            Self::Beam(legs) | Self::Path(legs) | Self::Stream(legs) => &legs[..],
            _ => &[],
        };
        legs.iter().skip(1).map(|leg| (leg.from, leg.direction))
    }
}
