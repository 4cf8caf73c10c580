use super::{Dice, Game, text};

pub const GAME: Game = Game { id: "population", confused_names: &[("L", "R")], board };

fn board(dice: &mut Dice) -> Option<String> {
    let (side, least) = (dice.draw(1..=50), dice.draw(1..=100));
    dice.afford(100 * side * side)?;
    let (most, palette) = (dice.draw(least..=100), dice.palette(0..=100));
    let mut grid = dice.grid(side, side, &palette, 0);
    if dice.rng.percent(15) {
        dice.add_walls(&mut grid, 100);
    }
    Some(text(&[side, least, most], grid))
}
