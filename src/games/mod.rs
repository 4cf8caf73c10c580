//! The games, a folder each, and what castle and turret share.

mod board;
pub(crate) mod castle;
#[cfg(test)]
mod conformance;
pub(crate) mod dust;
pub(crate) mod forest;
pub(crate) mod game2048;
pub(crate) mod knights;
pub(crate) mod log_diff;
pub(crate) mod maze;
pub(crate) mod population;
pub(crate) mod rudolph;
pub(crate) mod ruins;
pub(crate) mod shark;
#[cfg(test)]
mod testing;
pub(crate) mod turret;
pub(crate) mod vacuum;

use crate::base::text::Lang;
use crate::model::Game;

pub(crate) static ALL: [&Game; 12] = [
    &castle::GAME,
    &turret::GAME,
    &shark::GAME,
    &vacuum::GAME,
    &population::GAME,
    &dust::GAME,
    &game2048::GAME,
    &maze::GAME,
    &knights::GAME,
    &rudolph::GAME,
    &ruins::GAME,
    &forest::GAME,
];

/// By its id, an alias or its title, however those are spaced and cased.
pub(crate) fn by_name(name: &str) -> Option<&'static Game> {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase)
    }
    ALL.into_iter().find(|Game { spec, .. }| {
        let own = [spec.id, spec.title.get(Lang::Ko), spec.title.get(Lang::En)];
        own.iter().chain(spec.aliases).any(|known| letters(known).eq(letters(name)))
    })
}
