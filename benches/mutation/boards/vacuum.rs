use super::{Dice, Game, Rows, text};

pub const GAME: Game = Game { id: "vacuum", confused_names: &[("N", "M")], board };

fn board(dice: &mut Dice) -> Option<String> {
    let (rows, cols) = (dice.draw(3..=50), dice.draw(3..=50));
    // The shape is that of the walls, or of the floor.
    let (shape, wall) = (dice.shape(rows - 2, cols - 2), dice.rng.percent(60));
    let mut inside: Rows =
        shape.iter().map(|row| row.iter().map(|&taken| (taken == wall).into()).collect()).collect();
    if dice.rng.percent(15) {
        dice.add_walls(&mut inside, 1);
    }
    let mut room = vec![vec![1; cols]; rows];
    room[1..].iter_mut().zip(inside).for_each(|(row, inside)| row[1..cols - 1].copy_from_slice(&inside));
    let (row, col) = (1 + dice.place(rows - 2), 1 + dice.place(cols - 2));
    room[row][col] = 0;
    room.insert(0, vec![row, col, dice.rng.below(4)]);
    Some(text(&[rows, cols], room))
}
