use super::{Dice, Game, text};

pub const GAME: Game = Game { id: "dust", confused_names: &[("R", "C")], board };

fn board(dice: &mut Dice) -> Option<String> {
    let (rows, cols, longest) = (dice.draw(6..=50), dice.draw(6..=50), dice.rng.pick(&[10, 100, 1_000]));
    let seconds = dice.draw(1..=longest);
    dice.afford(4 * rows * cols * seconds)?;
    let (upper, palette) = (2 + dice.place(rows - 5), dice.palette(0..=1_000));
    let mut grid = dice.grid(rows, cols, &palette, 0);
    // Rows hold no negative number, so one above any amount stands for the purifier.
    (grid[upper][0], grid[upper + 1][0]) = (1_001, 1_001);
    Some(text(&[rows, cols, seconds], grid).replace("1001", "-1"))
}
