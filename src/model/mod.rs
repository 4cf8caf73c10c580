//! What a game is: its input as data, its simulator, and the log that the simulator reports to.

mod answer;
#[macro_use]
mod catalogue;
mod engine;
mod game;
mod handout;
mod input;
#[macro_use]
mod log;
mod mirror;
mod parting;
mod scene;
mod solver;
mod spec;
mod story;

pub(crate) use answer::{Answer, Output};
pub(crate) use catalogue::{Catalogue, Mistake, Variant};
pub(crate) use engine::{Adapter, Prediction, Simulator};
pub(crate) use game::{Game, Kind, Plan, Plans, Play};
pub(crate) use handout::{Handout, WorkedCase};
pub(crate) use input::Input;
pub(crate) use log::{Log, Situation, Step, StepName, Telling};
pub(crate) use mirror::Mirror;
pub(crate) use parting::Parting;
pub(crate) use scene::{Actor, Body, Cast, CellValues, Condition, Mark, Scene, Scenery, Stroke, Terrain};
pub(crate) use solver::{Budget, Solution, TooLong, nanoseconds};
pub(crate) use spec::{Field, Guarantee, Limits, Part, Role, Spec};
pub(crate) use story::Story;
