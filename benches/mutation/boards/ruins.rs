use super::{Dice, Game, Rows, text};

pub const GAME: Game = Game { id: "ruins", confused_names: &[("K", "M")], board };

/// The judge's guarantees hold only of a game that has been played, so this plays it.
fn board(dice: &mut Dice) -> Option<String> {
    let (turns, length) = (dice.draw(1..=10), dice.draw(10..=300));
    let [on_board, on_wall] = [(); 2].map(|()| dice.rng.size(1..=5)..=7);
    let mut start: Rows = vec![vec![0; 5]; 5];
    while let holes @ [_, ..] = &relics(&start)[..] {
        holes.iter().for_each(|&(row, col)| start[row][col] = dice.rng.size(on_board.clone()));
    }
    let wall: Vec<usize> = (0..length).map(|_| dice.rng.size(on_wall.clone())).collect();
    let (mut site, mut unused) = (start.clone(), wall.iter());
    for _ in 0..turns {
        // Of equals, `max_by_key` takes the last.
        let options = (0..27).rev().map(|option| rotated(&site, option % 3, option / 3 % 3, 1 + option / 9));
        site = options.max_by_key(|option| relics(option).len())?;
        if relics(&site).is_empty() {
            break;
        }
        while let holes @ [_, ..] = &relics(&site)[..] {
            for &(row, col) in holes {
                site[row][col] = *unused.next()?;
            }
        }
    }
    (unused.len() < length).then(|| text(&[turns, length], [start, vec![wall.clone()]].concat()))
}

fn rotated(site: &Rows, top: usize, left: usize, quarters: usize) -> Rows {
    let mut turned = site.clone();
    for (row, col) in (0..9).map(|at| (at / 3, at % 3)) {
        let (to_row, to_col) = (0..quarters).fold((row, col), |(row, col), _| (col, 2 - row));
        turned[top + to_row][left + to_col] = site[top + row][left + col];
    }
    turned
}

/// In the order of refilling.
fn relics(site: &Rows) -> Vec<(usize, usize)> {
    let equals = |(row, col): (usize, usize)| {
        let beside = [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)];
        beside.into_iter().filter(move |&(r, c)| r < 5 && c < 5 && site[r][c] == site[row][col])
    };
    let in_relic =
        |&cell: &(usize, usize)| equals(cell).any(|next| equals(cell).count() + equals(next).count() > 2);
    (0..25).map(|at| (4 - at % 5, at / 5)).filter(in_relic).collect()
}
