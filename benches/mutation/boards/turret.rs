use super::{Dice, Game, text};

pub const GAME: Game = Game { id: "turret", confused_names: &[("N", "M")], board };

fn board(dice: &mut Dice) -> Option<String> {
    let (rows, cols, longest) = (dice.draw(4..=10), dice.draw(4..=10), dice.rng.pick(&[3, 30, 1_000]));
    let turns = dice.draw(1..=longest);
    dice.afford(8 * turns * rows * cols)?;
    let powers = dice.palette(1..=5_000);
    let mut grid = dice.grid(rows, cols, &powers, 2);
    if dice.rng.percent(15) {
        dice.add_walls(&mut grid, 0);
        (grid[0][0], grid[rows - 2][cols - 2]) = (dice.draw(1..=5_000), dice.draw(1..=5_000));
    }
    Some(text(&[rows, cols, turns], grid))
}
