//! The public API: thin, stable wrappers that keep the rules, the log and the messages private.

pub mod castle;
mod common;
pub mod turret;

pub use common::{Cell, Counterexample};
