//! The inputs that a knights program is tried on.

use std::ops::RangeInclusive;

use super::sim::{Duel, WAYS};
use super::{GAME, ORDERS, TRAP, WALL};
use crate::base::grid::{Cell, Grid};
use crate::base::rect::Rect;
use crate::base::rng::Rng;
use crate::base::text::Text;
use crate::model::{Input, Kind, Log, Plan, Simulator};

pub(super) static KINDS: [Kind; 7] = [
    Kind {
        name: "random",
        about: Text::new("any knights, and orders at random", "기사와 명령이 무작위"),
        size: |rng| side(rng, 3..=40),
        fill: |rng, side, _| {
            let (extent, traps) = (rng.size(1..=side), rng.size(10..=90));
            Recipe { knights: 1..=30, extent, traps, orders: 1..=100, tries: 1, orders_dead: true, ..USUAL }
                .duel(rng, side)
        },
    },
    Kind {
        name: "chains",
        about: Text::new("small knights that push one another in chains", "작은 기사들이 연쇄적으로 밀려남"),
        size: |rng| side(rng, 4..=10),
        fill: |rng, side, _| Recipe { knights: 3..=12, extent: 2, walls: 2, ..USUAL }.duel(rng, side),
    },
    Kind {
        name: "shapes",
        about: Text::new(
            "long and wide knights, whose pushes fork and join",
            "길거나 넓은 기사가 여럿을 한꺼번에 밂",
        ),
        size: |rng| side(rng, 5..=12),
        fill: |rng, side, _| Recipe { extent: 4, walls: 0, orders: 1..=8, ..USUAL }.duel(rng, side),
    },
    Kind {
        name: "walls",
        about: Text::new("pushes that walls and edges stop", "벽과 체스판의 끝에 자주 막힘"),
        size: |rng| side(rng, 3..=10),
        fill: |rng, side, _| Recipe { walls: 18, tries: 2, ..USUAL }.duel(rng, side),
    },
    Kind {
        name: "deaths",
        about: Text::new("frail knights, who die among the others", "체력이 낮은 기사가 도중에 사라짐"),
        size: |rng| side(rng, 4..=10),
        fill: |rng, side, _| {
            let orders_dead = rng.percent(50);
            Recipe { knights: 3..=9, extent: 2, frail: 50, orders: 4..=30, orders_dead, ..USUAL }
                .duel(rng, side)
        },
    },
    Kind {
        name: "corner",
        about: Text::new(
            "everyone in one corner of the largest board",
            "가장 큰 체스판의 한 구석에 모두 모여 있음",
        ),
        size: |_| (40, 40),
        fill: |rng, side, _| Recipe { window: rng.size(3..=8), frail: 20, tries: 2, ..USUAL }.duel(rng, side),
    },
    Kind {
        name: "largest",
        about: Text::new(
            "30 knights and 100 orders, with long chains",
            "기사 30명과 명령 100개, 긴 연쇄 이동",
        ),
        size: |_| (40, 40),
        fill: |rng, side, _| {
            let packed = Recipe { knights: 30..=30, window: 22, extent: 6, traps: 5, walls: 0, ..USUAL };
            Recipe { orders: 100..=100, tries: 20, ..packed }.duel(rng, side)
        },
    },
];

fn side(rng: &mut Rng, sides: RangeInclusive<usize>) -> (usize, usize) {
    [rng.mostly_small([sides])[0]; 2].into()
}

/// Shares are in percent.
struct Recipe {
    /// Fewer stand if there is no room.
    knights: RangeInclusive<usize>,
    /// The side of the square, in a corner, in which they start.
    window: usize,
    /// The most height and width.
    extent: usize,
    frail: usize,
    traps: usize,
    walls: usize,
    orders: RangeInclusive<usize>,
    /// Each order is the one, of this many, that reaches the most knights. Random orders mostly push nobody.
    tries: usize,
    orders_dead: bool,
}

const USUAL: Recipe = Recipe {
    knights: 2..=7,
    window: usize::MAX,
    extent: 3,
    frail: 0,
    traps: 50,
    walls: 5,
    orders: 2..=16,
    tries: 4,
    orders_dead: false,
};

impl Recipe {
    fn duel(self, rng: &mut Rng, side: usize) -> Input {
        let areas = self.areas(rng, side);
        let board = Grid::from_fn(side, side, |cell| match rng.percent(self.walls) {
            true if !areas.iter().any(|area| area.contains(cell)) => WALL,
            _ => TRAP * i32::from(rng.percent(self.traps)),
        });
        let line = |&Rect { corner, rows, cols }: &Rect| {
            let most = if rng.percent(self.frail) { 3 } else { 100 };
            [corner.row + 1, corner.col + 1, rows, cols, rng.size(1..=most)].map(|number| number as i32)
        };
        let knights = Grid::new(areas.len(), 5, areas.iter().flat_map(line).collect());
        let count = rng.size(self.orders.clone());
        let header = [side, areas.len(), count].map(|number| number as i32);
        let mut input = Input::new(&header, [board, knights, Grid::default()]);
        let mut duel = Duel::start(&input, Duel::RIGHT, Plan::default(), &mut Log::default());
        let orders = (0..count).flat_map(|_| self.order(rng, &mut duel));
        input.tables[ORDERS] = Grid::new(count, 2, orders.collect());
        input
    }

    fn areas(&self, rng: &mut Rng, side: usize) -> Vec<Rect> {
        let (window, count) = (self.window.min(side), rng.size(self.knights.clone()));
        let [top, left] = [(); 2].map(|()| rng.pick(&[0, side - window, side - window]));
        let mut areas: Vec<Rect> = Vec::new();
        for _ in 0..count * count + 3 {
            let [rows, cols] = [(); 2].map(|()| rng.size(1..=self.extent.min(window)));
            let corner = Cell::new(top + rng.size(0..=window - rows), left + rng.size(0..=window - cols));
            let area = Rect::new(corner, rows, cols);
            if areas.len() < count && !areas.iter().any(|other| other.overlaps(area)) {
                areas.push(area);
            }
        }
        areas
    }

    /// Chooses the next order, and plays it.
    fn order(&self, rng: &mut Rng, duel: &mut Duel) -> [i32; 2] {
        let (log, mut best) = (&mut Log::default(), (0, 0, 0));
        for _ in 0..self.tries {
            let (first, count, way) = (rng.below(duel.knights.len()), duel.knights.len(), rng.below(4));
            let may_obey = |&one: &usize| self.orders_dead || !duel.knights[one].is_dead;
            let knight = (first..count).chain(0..first).find(may_obey).unwrap_or(first);
            let is_free = duel.gather(knight, WAYS[way], log).is_none();
            let worth = if is_free { 2 * duel.group.len() } else { duel.group.len().min(3) };
            best = if worth > best.0 { (worth, knight, way) } else { best };
        }
        duel.obey(best.1, WAYS[best.2], log);
        [best.1 as i32 + 1, best.2 as i32]
    }
}

pub(super) fn designed() -> Vec<Input> {
    let trapped = |knights: Vec<[i32; 5]>, orders: &[[i32; 2]]| {
        let tables = [
            Grid::filled(40, 40, TRAP),
            Grid::new(knights.len(), 5, knights.concat()),
            Grid::new(orders.len(), 2, orders.concat()),
        ];
        Input::new(&[40, knights.len() as i32, orders.len() as i32], tables)
    };
    let thirty = |knight: fn(i32) -> [i32; 5]| (1..=30).map(knight).collect();
    let extremes = [
        // One push moves them all, up to each edge and back.
        trapped(thirty(|place| [40, place, 1, 1, 100]), &[[[1, 1]; 12], [[30, 3]; 12]].concat()),
        trapped(thirty(|place| [31 - place, 40, 1, 1, 100]), &[[[30, 2]; 12], [[1, 0]; 12]].concat()),
        // The tallest and the widest, and the most damage that a survivor can have.
        trapped(
            vec![[1, 1, 40, 1, 1], [1, 2, 40, 1, 100], [40, 3, 1, 33, 100], [1, 3, 25, 2, 100]],
            &[[1, 1], [1, 1], [1, 2], [3, 0]],
        ),
        trapped(vec![[40, 1, 1, 40, 100], [39, 1, 1, 33, 100], [38, 40, 2, 1, 7]], &[[1, 0]; 3]),
    ];
    let largest = (0..3).map(|seed| KINDS[KINDS.len() - 1].input(&mut Rng::new(seed, 0)));
    GAME.spec.listed(include_str!("suite.txt")).chain(extremes).chain(largest).collect()
}
