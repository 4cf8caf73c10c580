//! Boards inside the judge's limits, made without `check`'s generators.

mod castle;
mod dust;
mod forest;
mod game2048;
mod knights;
mod maze;
mod population;
mod rudolph;
mod ruins;
mod shark;
mod turret;
mod vacuum;

use std::ops::RangeInclusive;

use crate::rng::Rng;

pub struct Game {
    pub id: &'static str,
    /// Names that a slip swaps for one another.
    pub confused_names: &'static [(&'static str, &'static str)],
    pub board: fn(&mut Dice) -> Option<String>,
}

pub const GAMES: &[Game] = &[
    castle::GAME,
    turret::GAME,
    shark::GAME,
    rudolph::GAME,
    game2048::GAME,
    vacuum::GAME,
    population::GAME,
    dust::GAME,
    maze::GAME,
    knights::GAME,
    ruins::GAME,
    forest::GAME,
];

type Rows = Vec<Vec<usize>>;

/// How a board's numbers are drawn from their ranges.
#[derive(Clone, Copy)]
enum Spread {
    Uniform,
    /// At or beside an end of the range.
    Extreme,
    /// Low, where a board costs little and ties are common.
    Low,
}

pub struct Dice {
    rng: Rng,
    spread: Spread,
}

impl Dice {
    pub fn new(index: usize) -> Self {
        let spreads = [Spread::Uniform, Spread::Low, Spread::Extreme, Spread::Low];
        Self { rng: Rng::new(0x006d_7574, index as u64), spread: spreads[index % spreads.len()] }
    }

    fn draw(&mut self, range: RangeInclusive<usize>) -> usize {
        let (low, high) = range.clone().into_inner();
        match self.spread {
            Spread::Uniform => self.rng.size(range),
            Spread::Extreme if self.rng.percent(25) => self.rng.size(range),
            Spread::Extreme => {
                self.rng.pick(&[low, low, low + 1, high - 1, high, high, high]).clamp(low, high)
            }
            Spread::Low => {
                let top = self.rng.size(range).min(low + self.rng.pick(&[3, 8, 30]));
                self.rng.size(low..=top.max(low + 1).min(high))
            }
        }
    }

    /// A stretch of `0..side`, often all of it or at one end.
    fn stretch(&mut self, side: usize) -> RangeInclusive<usize> {
        let length = self.rng.size(1..=side).min(self.rng.pick(&[2, 4, 6, side]));
        let start = self.rng.below(side - length + 1);
        self.rng
            .pick(&[
                &(0..=side - 1),
                &(0..=length - 1),
                &(side - length..=side - 1),
                &(start..=start + length - 1),
            ])
            .clone()
    }

    /// Which cells are taken: any share of all of them or of a few rectangles, or a handful.
    fn shape(&mut self, rows: usize, cols: usize) -> Vec<Vec<bool>> {
        let mut taken = vec![vec![false; cols]; rows];
        let (patches, is_whole) = (self.rng.pick(&[1, 1, 2, 3]), self.rng.percent(45));
        for _ in 0..patches {
            let (down, across) = if is_whole {
                (0..=rows - 1, 0..=cols - 1)
            } else {
                (self.stretch(rows), self.stretch(cols))
            };
            let (any, handful) =
                (self.rng.size(5..=100), 300 / (down.clone().count() * across.clone().count()));
            let share = self.rng.pick(&[any, any, any, any, 100, handful + 1]);
            for row in &mut taken[down] {
                row[across.clone()].fill_with(|| self.rng.percent(share));
            }
        }
        taken
    }

    /// Values from all of the range, from a narrow band of it, or from just a few.
    fn palette(&mut self, range: RangeInclusive<usize>) -> Vec<usize> {
        let (anchor, width) = (self.draw(range.clone()), self.rng.pick(&[1, 2, 3, 10, 40, 300, 5_000]));
        let band = anchor.saturating_sub(width).max(*range.start())..=(anchor + width).min(*range.end());
        let mut values: Vec<_> =
            (0..self.rng.pick(&[2, 3, 100, 100])).map(|_| self.rng.size(band.clone())).collect();
        values.extend(self.rng.percent(30).then(|| self.draw(range)));
        values
    }

    /// A grid with at least `fewest` cells that are not 0.
    fn grid(&mut self, rows: usize, cols: usize, palette: &[usize], fewest: usize) -> Rows {
        loop {
            let shape = self.shape(rows, cols);
            if shape.iter().flatten().filter(|taken| **taken).count() >= fewest {
                let mut cell = |&taken: &bool| if taken { self.rng.pick(palette) } else { 0 };
                return shape.iter().map(|row| row.iter().map(&mut cell).collect()).collect();
            }
        }
    }

    /// Turns every other row into a wall with one gap, so that routes are long.
    fn add_walls(&mut self, grid: &mut Rows, wall: usize) {
        let (last, zigzags) = (grid[0].len() - 1, self.rng.percent(60));
        for (index, row) in grid.iter_mut().skip(1).step_by(2).enumerate() {
            let gap = if zigzags { last * (1 - index % 2) } else { self.rng.size(0..=last) };
            let kept = row[gap];
            row.fill(wall);
            row[gap] = kept;
        }
    }

    /// A board that takes a plain program many steps is kept only now and then.
    fn afford(&mut self, steps: usize) -> Option<()> {
        (self.rng.below(steps) < 60_000).then_some(())
    }

    fn place(&mut self, side: usize) -> usize {
        let any = self.rng.below(side);
        self.rng.pick(&[0, side - 1, any, any])
    }
}

fn text(header: &[usize], rows: Rows) -> String {
    let line = |row: &[usize]| row.iter().map(usize::to_string).collect::<Vec<_>>().join(" ") + "\n";
    line(header) + &rows.iter().map(|row| line(row)).collect::<String>()
}
