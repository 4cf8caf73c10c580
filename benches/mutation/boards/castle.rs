use super::{Dice, Game, text};

pub const GAME: Game = Game { id: "castle", confused_names: &[("N", "M")], board };

fn board(dice: &mut Dice) -> Option<String> {
    let (rows, cols, range) = (dice.draw(3..=15), dice.draw(3..=15), dice.draw(1..=10));
    dice.afford(rows.pow(2) * cols.pow(4) / 4)?;
    Some(text(&[rows, cols, range], dice.grid(rows, cols, &[1], 0)))
}
