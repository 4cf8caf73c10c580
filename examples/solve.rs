//! Solves a board of each game: `cargo run --example solve`.

use gridsiege::{ReadError, castle, turret};

fn main() -> Result<(), ReadError> {
    let best = castle::Board::parse(include_str!("boards/castle.txt"))?.solve();
    println!("castle: {} kills, with archers in columns {:?}", best.answer, best.archers);

    let end = turret::Board::parse(include_str!("boards/turret.txt"))?.solve();
    println!("turret: the highest power is {} after {} turns", end.answer, end.turns_played);
    Ok(())
}
