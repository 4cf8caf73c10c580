use super::{Dice, Game, text};

pub const GAME: Game =
    Game { id: "knights", confused_names: &[("L", "N"), ("N", "Q"), ("h", "w"), ("H", "W")], board };

fn board(dice: &mut Dice) -> Option<String> {
    let (side, most, orders) = (dice.draw(3..=40), dice.draw(1..=30), dice.draw(1..=100));
    let (down, across) = (dice.stretch(side), dice.stretch(side));
    let (extent, walls) = (dice.rng.pick(&[1, 2, 4, 8, side]), dice.rng.pick(&[0, 0, 3, 20]));
    let mut rows = dice.grid(side, side, &[1], 0);
    let mut is_free = vec![vec![true; side]; side];
    for _ in 0..10 * most {
        let (top, left) = (dice.rng.size(down.clone()), dice.rng.size(across.clone()));
        let [height, width] = [top, left].map(|start| dice.rng.size(1..=extent.min(side - start)));
        let lines = &mut is_free[top..top + height];
        if rows.len() < side + most && lines.iter().all(|line| !line[left..left + width].contains(&false)) {
            lines.iter_mut().for_each(|line| line[left..left + width].fill(false));
            rows.push(vec![top + 1, left + 1, height, width, dice.draw(1..=100)]);
        }
    }
    for (cell, &is_free) in rows.iter_mut().flatten().zip(is_free.iter().flatten()) {
        *cell = if is_free && dice.rng.percent(walls) { 2 } else { *cell };
    }
    let (knights, repeats, mut order) = (rows.len() - side, dice.rng.pick(&[0, 50, 85]), Vec::new());
    for _ in 0..orders {
        if order.is_empty() || !dice.rng.percent(repeats) {
            order = vec![1 + dice.place(knights), dice.rng.below(4)];
        }
        rows.push(order.clone());
    }
    Some(text(&[side, knights, orders], rows))
}
