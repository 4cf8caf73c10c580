//! The program, tested as people use it. One binary, because each takes seconds to link.

mod cache;
mod catalogue;
mod check;
mod class;
mod common;
mod diff;
mod explain;
mod export;
mod extremes;
mod inspecting;
mod judges_settings;
mod languages;
mod layers;
mod learner;
mod misbehaving;
mod reading;
mod readme;
mod released;
mod replay;
mod report;
mod rules;
#[cfg(target_os = "linux")]
mod signals;
mod slips;
mod solve;
mod usage;
mod viewing;
mod warm;
#[cfg(windows)]
mod windows;
