//! The games. Each folder holds the same files, so knowing one is knowing both.

pub(crate) mod castle;
pub(crate) mod turret;

use crate::game::Game;

pub(crate) const ALL: [&dyn Game; 2] = [&castle::Castle, &turret::Turret];

pub(crate) fn by_name(name: &str) -> Option<&'static dyn Game> {
    let name = name.to_lowercase();
    ALL.into_iter().find(|game| game.spec().id == name || game.spec().aliases.contains(&name.as_str()))
}
