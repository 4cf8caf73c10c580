//! The public API: thin, stable wrappers that keep the rules, the log and the messages private.

mod by_name;
pub mod castle;
mod common;
pub mod turret;

pub use by_name::{Game, Input, Mismatch, Mistake, Text};
pub use common::{Cell, Counterexample};
