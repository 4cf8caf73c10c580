use super::{Dice, Game, text};

pub const GAME: Game = Game { id: "2048", confused_names: &[], board };

fn board(dice: &mut Dice) -> Option<String> {
    let side = dice.draw(1..=20);
    dice.afford(3_000 * side * side)?;
    let tiles: Vec<usize> = dice.palette(1..=10).into_iter().map(|exponent| 1 << exponent).collect();
    Some(text(&[side], dice.grid(side, side, &tiles, 1)))
}
