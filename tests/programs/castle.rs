//! A right program.

fn aim(board: &[usize], m: usize, d: usize, wall: usize, archer: usize) -> Option<usize> {
    let (mut nearest, mut target) = (usize::MAX, None);
    for col in 0..m {
        for row in 0..wall {
            let dist = wall - row + col.abs_diff(archer);
            if board[row * m + col] == 1 && dist <= d && dist < nearest {
                (nearest, target) = (dist, Some(row * m + col));
            }
        }
    }
    target
}

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, m, d) = (numbers[0], numbers[1], numbers[2]);
    let mut best = 0;
    for (a, b) in (0..m).flat_map(|a| (a + 1..m).map(move |b| (a, b))) {
        for c in b + 1..m {
            let (mut board, mut kills) = (numbers[3..].to_vec(), 0);
            for wall in (1..=n).rev() {
                for target in [a, b, c].map(|archer| aim(&board, m, d, wall, archer)).into_iter().flatten() {
                    kills += std::mem::take(&mut board[target]);
                }
            }
            best = best.max(kills);
        }
    }
    println!("{best}");
}
