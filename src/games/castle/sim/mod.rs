//! Castle Defense, played as the statement reads, with a record of every decision.

#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use super::rules::{Criterion, Offset, Opening, Rules, Scoring, Tried};
use crate::base::grid::{Cell, Grid};
use crate::base::tie_break::{self, Choice};
use crate::board::Board;
use crate::game::Placement;

/// A board under some rules, ready to be played with any placement.
pub(crate) struct Siege<'a> {
    board: &'a Board,
    rules: Rules,
    /// Every offset that an archer reaches, the most preferred first.
    sights: Vec<Offset>,
}

/// One placement's game. Each item is the record of a turn.
pub(crate) struct Sim<'a> {
    siege: &'a Siege<'a>,
    archers: Placement,
    enemies: Grid<u8>,
    enemies_left: usize,
    turn: u32,
    kills: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub number: u32,
    /// From left to right.
    pub shots: [Shot; 3],
    pub killed: Vec<Cell>,
    /// Where those that left the board last stood.
    pub escaped: Vec<Cell>,
    /// The game's score so far.
    pub kills: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shot {
    /// The archer's place, just below the board.
    pub archer: Cell,
    pub aim: Option<Choice<Offset, Criterion>>,
}

impl Shot {
    pub fn target(&self) -> Option<Cell> {
        self.aim.map(|aim| self.cell_at(aim.winner))
    }

    pub fn cell_at(&self, offset: Offset) -> Cell {
        seen_from(self.archer, offset)
    }
}

/// Off the board, the row or column is past the last one.
fn seen_from(archer: Cell, offset: Offset) -> Cell {
    let row = archer.row.wrapping_add_signed(-isize::from(offset.up));
    Cell::new(row, archer.col.wrapping_add_signed(offset.side.into()))
}

impl<'a> Siege<'a> {
    pub fn new(board: &'a Board, rules: Rules) -> Self {
        let (range, widest) = (rules.range.on(board), board.cols() as i16 - 1);
        let mut sights: Vec<Offset> = (1..=board.rows() as i16)
            .flat_map(|up| (-widest..=widest).map(move |side| Offset { up, side }))
            .filter(|&offset| rules.reach.covers(offset, range))
            .collect();
        sights.sort_unstable_by(|a, b| tie_break::order(rules.priority, a, b));
        Self { board, rules, sights }
    }

    pub fn play(&self, archers: Placement) -> Sim<'_> {
        self.play_from(self.board.grid.map(|value| value as u8), archers)
    }

    fn play_from(&self, enemies: Grid<u8>, archers: Placement) -> Sim<'_> {
        let enemies_left = enemies.values().iter().copied().map(usize::from).sum();
        Sim { siege: self, archers, enemies, enemies_left, turn: 0, kills: 0 }
    }

    pub fn kills(&self, archers: Placement) -> u64 {
        self.play(archers).last().map_or(0, |turn| turn.kills)
    }

    /// Each placement with its kills, in lexicographic order.
    pub fn scores(&self) -> impl Iterator<Item = (Placement, u64)> {
        let mut start = self.board.grid.map(|value| value as u8);
        self.rules.tried.on(self.board).map(move |archers| {
            let mut kills = 0;
            for turn in self.play_from(start.clone(), archers) {
                kills = turn.kills;
                if self.rules.tried == Tried::AllOnLeftovers {
                    let moves = turn.number as usize - usize::from(self.rules.opening == Opening::Shoot);
                    turn.killed.iter().for_each(|cell| start[Cell::new(cell.row - moves, cell.col)] = 0);
                }
            }
            (archers, kills)
        })
    }

    /// The first placement with the most kills. Only mistaken rules can leave none to try.
    pub fn best(&self) -> Option<(Placement, u64)> {
        self.scores().min_by_key(|&(_, kills)| Reverse(kills))
    }

    /// The cells that the archer in column `col` can shoot, the most preferred first.
    pub fn reach(&self, col: usize) -> impl Iterator<Item = (Offset, Cell)> {
        let archer = Cell::new(self.board.rows(), col);
        let cells = self.sights.iter().map(move |&offset| (offset, seen_from(archer, offset)));
        cells.filter(|(_, cell)| cell.col < self.board.cols())
    }
}

impl Iterator for Sim<'_> {
    type Item = Turn;

    fn next(&mut self) -> Option<Turn> {
        let Siege { board, rules, .. } = self.siege;
        if self.enemies_left == 0 || self.turn == rules.length.most_turns(board) {
            return None;
        }
        self.turn += 1;
        let ((shots, killed), escaped) = match rules.opening {
            Opening::Shoot => (self.shoot(), self.march()),
            Opening::Move => {
                let escaped = self.march();
                (self.shoot(), escaped)
            }
        };
        self.kills += match rules.scoring {
            Scoring::PerEnemy => killed.len(),
            Scoring::PerShot => shots.iter().filter_map(Shot::target).count(),
        } as u64;
        Some(Turn { number: self.turn, shots, killed, escaped, kills: self.kills })
    }
}

impl Sim<'_> {
    /// The board as it stands now: 1 for an enemy.
    pub fn enemies(&self) -> &Grid<u8> {
        &self.enemies
    }

    fn aim(&self, col: usize) -> Shot {
        let in_reach = self.siege.reach(col).filter(|&(_, cell)| self.enemies[cell] == 1);
        let aim = Choice::first_of(in_reach.map(|(offset, _)| offset), self.siege.rules.priority);
        Shot { archer: Cell::new(self.enemies.rows(), col), aim }
    }

    fn shoot(&mut self) -> ([Shot; 3], Vec<Cell>) {
        let volley = self.siege.rules.volley;
        let mut shots = self.archers.map(|col| self.aim(col));
        let mut waiting = [true; 3];
        let mut killed = Vec::new();
        loop {
            let ranks = [0, 1, 2].map(|index| {
                shots[index].aim.filter(|_| waiting[index]).map(|aim| volley.rank(index, aim.winner))
            });
            let Some(first) = ranks.into_iter().flatten().min() else { return (shots, killed) };
            for index in (0..3).filter(|&index| ranks[index] == Some(first)) {
                waiting[index] = false;
                if let Some(target) = shots[index].target().filter(|target| !killed.contains(target)) {
                    self.enemies[target] = 0;
                    self.enemies_left -= 1;
                    killed.push(target);
                }
            }
            for index in (0..3).filter(|&index| waiting[index] && ranks[index].is_some()) {
                shots[index] = self.aim(self.archers[index]);
            }
        }
    }

    /// Moves every enemy down a row, and returns those that leave the board.
    fn march(&mut self) -> Vec<Cell> {
        let (last_row, cols) = (self.enemies.rows() - 1, self.enemies.cols());
        let bottom = (0..cols).map(|col| Cell::new(last_row, col));
        let escaped: Vec<Cell> = bottom.filter(|&cell| self.enemies[cell] == 1).collect();
        self.enemies_left -= escaped.len();
        self.enemies.move_down();
        escaped
    }
}
