//! Follows a game turn by turn: `cargo run --example trace`.

use gridsiege::{ReadError, turret};

fn main() -> Result<(), ReadError> {
    for turn in turret::Board::parse(include_str!("boards/turret.txt"))?.trace() {
        println!(
            "turn {}: {:?} hits {:?} for {} with a {:?}, and grazes {:?}",
            turn.number, turn.attacker, turn.target, turn.power, turn.weapon, turn.grazed
        );
    }
    Ok(())
}
