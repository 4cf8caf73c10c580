//! Checks a closure, and prints its mistake: `cargo run --example check`.

use gridsiege::castle::{self, Board};

/// Wrong on purpose: an enemy is removed before the next archer aims.
fn kills(board: &Board, archers: [usize; 3]) -> u64 {
    let mut field: Vec<Vec<u32>> = board.rows().map(<[u32]>::to_vec).collect();
    let mut kills = 0;
    while !field.is_empty() {
        for archer in archers {
            let cells = (0..field.len()).flat_map(|row| (0..field[row].len()).map(move |col| (row, col)));
            let nearest = cells
                .filter(|&(row, col)| field[row][col] == 1)
                .map(|(row, col)| (field.len() - row + col.abs_diff(archer), col, row))
                .min();
            if let Some((_, col, row)) = nearest.filter(|nearest| nearest.0 <= board.range() as usize) {
                field[row][col] = 0;
                kills += 1;
            }
        }
        field.pop();
    }
    kills
}

fn main() {
    let verdict = castle::check(|board| {
        let cols = board.rows().next().map_or(0, <[u32]>::len);
        let placements = (0..cols).flat_map(|c| (0..c).flat_map(move |b| (0..b).map(move |a| [a, b, c])));
        placements.map(|archers| kills(board, archers)).max().unwrap_or(0)
    });
    match verdict {
        Ok(()) => println!("passed"),
        Err(wrong) => {
            println!(
                "{}expected {}, got {}: {:?}",
                wrong.board, wrong.expected, wrong.actual, wrong.mistakes
            );
        }
    }
}
