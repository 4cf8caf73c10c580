//! A game's state at one moment, in a form that any game has and any renderer draws.

use serde::Serialize;

use crate::base::direction::Direction;
use crate::base::flood::Leg;
use crate::base::grid::{Cell, Grid};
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
    pub condition: Condition,
    /// One for each of [`Cast::stats`].
    pub stats: Vec<i64>,
}

impl Actor {
    pub fn new(cast: usize, label: impl ToString, cell: Cell) -> Self {
        Self { cast, label: label.to_string(), cell, condition: Condition::Active, stats: Vec::new() }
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
    pub cast: &'static [Cast],
    pub legend: &'static [(Mark, Text)],
    /// What the arrows along a route mean, in a game that has routes.
    pub route: Option<Text>,
    /// The numbers worth a chart.
    pub gauges: &'static [Text],
    /// An SVG with a shape for the piece and for each of the cast.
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
    /// A piece has just slid there.
    Slide {
        from: Cell,
        to: Cell,
    },
}

impl Stroke {
    /// Each cell of a route after its first, with the way on from there.
    pub fn waypoints(&self) -> impl Iterator<Item = (Cell, Direction)> {
        let legs = if let Self::Beam(legs) | Self::Path(legs) = self { &legs[..] } else { &[] };
        legs.iter().skip(1).map(|leg| (leg.from, leg.direction))
    }
}
