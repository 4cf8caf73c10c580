//! Solves, explains and judges two grid-simulation problems.

// Much of the crate serves only the command line; the default build still reports what is really unused.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

#[macro_use]
mod text;

mod board;
mod check;
#[cfg(feature = "cli")]
mod cli;
mod frame;
mod game;
mod games;
mod grid;
mod input;
mod log_diff;
mod render;
mod rng;
mod solve;
mod tie_break;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run as run_command_line;
