//! Finds the knights that a block meets without looking at each of them.

use crate::base::rect::Rect;

/// For the top, left, bottom and right sides, and each grid line: a bit for each knight whose side is before it.
pub(super) struct Sides(Vec<[u64; 4]>);

fn lines(Rect { corner, rows, cols }: Rect) -> [usize; 4] {
    [corner.row, corner.col, corner.row + rows, corner.col + cols]
}

impl Sides {
    /// There is room for knights that overhang the board.
    pub fn new(side: usize, areas: impl Iterator<Item = Rect>) -> Self {
        let mut before = vec![[0; 4]; 2 * side + 1];
        for (knight, area) in areas.enumerate() {
            (0..4).for_each(|side| before[lines(area)[side] + 1][side] |= 1 << knight);
        }
        for line in 1..before.len() {
            (0..4).for_each(|side| before[line][side] |= before[line - 1][side]);
        }
        Self(before)
    }

    /// Follows a knight that has moved one cell.
    pub fn follow(&mut self, knight: usize, from: Rect, to: Rect) {
        for (side, (old, new)) in lines(from).into_iter().zip(lines(to)).enumerate() {
            self.0[old.max(new)][side] ^= u64::from(old != new) << knight;
        }
    }

    /// The knights, dead or alive, that share a row with `area`, and those that share a column.
    pub fn level_with(&self, area: Rect) -> [u64; 2] {
        let [top, left, bottom, right] = lines(area);
        [self.0[bottom][0] & !self.0[top + 1][2], self.0[right][1] & !self.0[left + 1][3]]
    }

    pub fn overlapping(&self, area: Rect) -> u64 {
        let [in_rows, in_columns] = self.level_with(area);
        in_rows & in_columns
    }
}
