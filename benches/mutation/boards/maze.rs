use super::{Dice, Game, text};

pub const GAME: Game = Game { id: "maze", confused_names: &[("N", "M"), ("M", "K")], board };

fn board(dice: &mut Dice) -> Option<String> {
    let (side, runners, longest) = (dice.draw(4..=10), dice.draw(1..=10), dice.rng.pick(&[5, 20, 100]));
    let (seconds, strengths) = (dice.draw(1..=longest), dice.palette(1..=9));
    let mut rows = dice.grid(side, side, &strengths, 0);
    let (exit, repeats) = ([dice.place(side), dice.place(side)], dice.rng.pick(&[0, 0, 50, 100]));
    let mut places: Vec<[usize; 2]> = Vec::new();
    while places.len() < runners {
        let (any, last) = ([dice.place(side), dice.place(side)], places.last().copied());
        places
            .extend(last.filter(|_| dice.rng.percent(repeats)).or(Some(any)).filter(|&place| place != exit));
    }
    for [row, col] in places.into_iter().chain([exit]) {
        rows[row][col] = 0;
        rows.push(vec![row + 1, col + 1]);
    }
    Some(text(&[side, runners, seconds], rows))
}
