use super::{Dice, Game, Rows, text};

pub const GAME: Game = Game { id: "rudolph", confused_names: &[("N", "M"), ("N", "P"), ("C", "D")], board };

fn board(dice: &mut Dice) -> Option<String> {
    let (side, longest) = (dice.draw(3..=50), dice.rng.pick(&[10, 100, 1_000]));
    let (turns, santas) = (dice.draw(1..=longest), dice.draw(1..=30.min(side * side - 1)));
    dice.afford(turns * (santas * 30 + side * side / 4))?;
    let strongest = dice.rng.pick(&[3, side]);
    let header = [side, turns, santas, dice.draw(1..=strongest), dice.draw(1..=strongest)];
    let grid = dice.grid(side, side, &[1], santas);
    let mut cells: Vec<_> = (0..side * side).map(|at| (at / side, at % side)).collect();
    let rudolph = (dice.place(side), dice.place(side));
    cells.retain(|&cell| cell != rudolph);
    cells.sort_by_cached_key(|&(row, col)| (grid[row][col] == 0, dice.rng.below(1 << 30)));
    let mut lines: Rows =
        (1..=santas).zip(cells).map(|(id, (row, col))| vec![id, row + 1, col + 1]).collect();
    lines.sort_by_cached_key(|_| dice.rng.below(1 << 30));
    lines.insert(0, vec![rudolph.0 + 1, rudolph.1 + 1]);
    Some(text(&header, lines))
}
