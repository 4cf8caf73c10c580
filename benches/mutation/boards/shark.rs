use super::{Dice, Game, text};

pub const GAME: Game = Game { id: "shark", confused_names: &[], board };

fn board(dice: &mut Dice) -> Option<String> {
    let side = dice.draw(2..=20);
    dice.afford(3 * side.pow(4))?;
    let mut sizes = dice.palette(1..=6);
    // Without small fish the game ends at once.
    for size in 1..=dice.rng.below(5) {
        sizes.extend(vec![size; sizes.len() / 3 + 1]);
    }
    let mut grid = dice.grid(side, side, &sizes, 0);
    if dice.rng.percent(20) {
        let wall = dice.rng.size(3..=6);
        dice.add_walls(&mut grid, wall);
    }
    let (row, col) = (dice.place(side), dice.place(side));
    grid[row][col] = 9;
    Some(text(&[side], grid))
}
