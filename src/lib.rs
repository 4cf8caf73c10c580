//! Solves, traces and judges grid-simulation problems from Korean coding tests. Every [`Game`] is offered by
//! name: parse an input, solve it, generate more, and check your own solution for the rule that it gets wrong.
//!
//! [`castle`] (Castle Defense) and [`turret`] (Destroy the Turret) also have a typed `Board`, to trace turn by turn.
//!
//! ```
//! let board = gridsiege::castle::Board::parse("3 4 1\n1 1 0 0\n0 1 0 1\n1 0 1 1\n")?;
//! assert_eq!(board.solve().answer, 6);
//! # Ok::<(), gridsiege::ReadError>(())
//! ```
//!
//! Without the default feature `cli`, the crate touches no file, process, clock or terminal, and builds for
//! WebAssembly.

// Much of the crate serves only the command line; the default build still reports what is really unused.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

#[macro_use]
mod base;

#[macro_use]
mod model;

mod api;
mod check;
#[cfg(feature = "cli")]
mod cli;
mod games;
mod input;
mod inspect;
mod report;
#[cfg(feature = "cli")]
mod runner;
#[cfg(all(feature = "web", target_family = "wasm"))]
mod web;

pub use api::{Cell, Counterexample, Game, Input, Mismatch, Mistake, Text, castle, turret};
pub use input::ReadError;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run as run_command_line;
