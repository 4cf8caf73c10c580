//! The program, tested as people use it. One binary, because each takes seconds to link.

mod catalogue;
mod check;
mod common;
mod diff;
mod explain;
mod languages;
mod layers;
mod learner;
mod misbehaving;
mod reading;
mod readme;
mod released;
mod replay;
mod rules;
mod solve;
mod usage;
mod viewing;
#[cfg(windows)]
mod windows;
