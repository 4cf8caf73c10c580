use super::{Dice, Game, text};

pub const GAME: Game = Game { id: "forest", confused_names: &[("R", "C")], board };

fn board(dice: &mut Dice) -> Option<String> {
    let (rows, cols, most) = (dice.draw(5..=70), dice.draw(5..=70), dice.rng.pick(&[30, 200, 1_000]));
    let count = dice.draw(1..=most);
    dice.afford(count * (200 + rows * cols / 8))?;
    let (columns, exits) = (dice.stretch(cols - 2), dice.palette(0..=3));
    let line = |_| vec![2 + dice.rng.size(columns.clone()), dice.rng.pick(&exits)];
    Some(text(&[rows, cols, count], (0..count).map(line).collect()))
}
