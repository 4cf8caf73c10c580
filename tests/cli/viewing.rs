//! Boards for the tests of `explain` and `replay`.

use crate::common::repository;

pub fn example(game: &str) -> String {
    std::fs::read_to_string(repository().join(format!("examples/boards/{game}.txt"))).unwrap()
}

/// A full 10×10 board of turrets so strong that they last for millions of turns.
pub fn long_game(turns: u32) -> String {
    let power = |cell: u32| if cell == 0 { 1 } else { 1_000_000_000 - cell * 7 % 31 };
    let cells = (0..100).map(|cell| format!("{}{}", power(cell), if cell % 10 == 9 { '\n' } else { ' ' }));
    format!("10 10 {turns}\n{}", cells.collect::<String>())
}
