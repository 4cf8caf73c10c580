//! Goodbye, Fine Dust!, played as the statement reads.

use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Duration;

use serde_json::json;

use super::mistakes::{self, LowerLoop, Rules};
use super::wind::{Half, Wind};
use super::{PURIFIER, situation, upper_row};
use crate::base::direction::Direction;
use crate::base::grid::{Cell, Grid};
use crate::base::text::{Particle, Voice, plural};
use crate::base::words;
use crate::model::{
    Answer, Catalogue, Input, Log, Plan, Scene, Simulator, StepName, Stroke, Telling, nanoseconds,
};

pub(super) const SPREAD: StepName = StepName::new("spread", "Spread", "확산");
pub(super) const WIND: StepName = StepName::new("wind", "Wind", "바람");

/// A cell gives this part of its dust to each neighbour.
const PARTS: u16 = 5;

/// Its grids have an empty column after the room's last, so that spreading is one run over all cells. No cell
/// ever holds more than 4 above the most at the start.
pub(super) struct Room {
    rules: Rules,
    dust: Grid<u16>,
    /// How many shares each cell gives. It is 0 where dust cannot be.
    outlets: Grid<u16>,
    /// One share of each cell, between two empty rows.
    shares: Vec<u16>,
    winds: [Wind; 2],
    seconds: u32,
    limit: u32,
}

impl Simulator for Room {
    type Rules = Rules;
    const RIGHT: Rules = Rules::RIGHT;

    fn mistakes(all: &mut Catalogue<Rules>) {
        mistakes::add(all);
    }

    fn start(input: &Input, rules: Rules, _: Plan, log: &mut Log) -> Self {
        let (room, limit) = (&input.tables[1], input.header()[2] as u32);
        let (rows, cols, upper) =
            (room.rows(), room.cols(), upper_row(input).expect("the spec guarantees it"));
        let holds_dust = |cell| room.get(cell).is_some_and(|value| value != PURIFIER);
        let takes = |cell| holds_dust(cell) || rules.spreads_into_purifier && room.get(cell).is_some();
        let outlets = Grid::from_fn(rows, cols + 1, |cell| {
            Direction::ALL.iter().filter(|way| holds_dust(cell) && takes(cell.moved(way.delta()))).count()
                as u16
        });
        let dust = Grid::from_fn(rows, cols + 1, |cell| room.get(cell).unwrap_or(0).max(0) as u16);
        let winds = [Half::Upper, Half::Lower].map(|half| Wind::new(half, upper, (rows, cols), &rules));
        log.unsure_if(rules.lower_loop == LowerLoop::AsTallAsUpper && 2 * upper + 2 > rows);
        log.situation(&situation::TALL, || rows > cols);
        log.situation(&situation::WIDE, || rows < cols);
        log.situation(&situation::UPPER_TALLER, || 2 * upper + 2 > rows);
        log.situation(&situation::LOWER_TALLER, || 2 * upper + 2 < rows);
        log.situation(&situation::SECOND_SECOND, || limit > 1);
        log.situation(&situation::FULL_CIRCLE, || {
            winds.iter().any(|wind| wind.route.len() <= limit as usize)
        });
        log.say(|voice| {
            let [one, other] = [upper, upper + 1].map(|row| voice.cell(Cell::new(row, 0)));
            let time = plural(limit as usize, "second");
            tr!(
                voice.lang,
                "The purifier stands at {one} and {other}, and runs for {time}. A turn is a second.",
                "공기청정기는 {one}, {other}에 있고 {limit}초 동안 작동합니다. 한 턴은 1초입니다."
            )
        });
        Self { rules, dust, outlets, shares: vec![0; (rows + 2) * (cols + 1)], winds, seconds: 0, limit }
    }

    fn turn(&mut self, log: &mut Log) -> ControlFlow<()> {
        if self.seconds == self.limit {
            log.say(|voice| {
                let (limit, time, total) = (self.limit, plural(self.limit as usize, "second"), self.answer());
                tr!(
                    voice.lang,
                    "After {time}, the dust adds up to {total}.",
                    "{limit}초가 지났습니다. 남은 미세먼지의 합은 {total}입니다."
                )
            });
            return Break(());
        }
        self.seconds += 1;
        self.spread(log);
        self.blow(log);
        Continue(())
    }

    fn scene(&self) -> Scene {
        let value = |cell| if self.outlets[cell] == 0 { PURIFIER.into() } else { self.dust[cell].into() };
        let grid = Grid::from_fn(self.dust.rows(), self.dust.cols() - 1, value);
        Scene { grid, actors: Vec::new(), gauges: vec![self.total()] }
    }

    fn answer(&self) -> Answer {
        Answer::of(self.total())
    }

    fn cost(input: &Input) -> u64 {
        input.size() as u64 * (input.header()[2] as u64 + 4)
    }

    fn worst_case(input: &Input) -> Duration {
        nanoseconds(Self::cost(input) as f64)
    }
}

impl Room {
    fn total(&self) -> i64 {
        let purifier = if self.rules.sums_purifier { 2 * i64::from(PURIFIER) } else { 0 };
        purifier + self.dust.values().iter().copied().map(i64::from).sum::<i64>()
    }

    fn spread(&mut self, log: &mut Log) {
        let mut givers = self.dust.cells().filter(|&cell| self.dust[cell] >= PARTS);
        log.situation(&situation::SPREADS, || givers.next().is_some());
        log.situation(&situation::BESIDE_PURIFIER, || {
            self.winds.iter().any(|wind| self.dust[wind.intake].max(self.dust[wind.route[0].to]) >= PARTS)
        });
        log.tell(|told, voice| self.tell_spread(told, voice));

        let (width, count) = (self.dust.cols(), self.dust.values().len());
        let (dust, outlets) = (&mut self.dust.values_mut()[..count], &self.outlets.values()[..count]);
        self.shares[width..].iter_mut().zip(&*dust).for_each(|(share, amount)| *share = amount / PARTS);
        let [above, left, own, right, below] =
            [0, width - 1, width, width + 1, 2 * width].map(|start| &self.shares[start..][..count]);
        let overwrites_from = self.rules.overwrites_inflow_from;
        for at in 0..count {
            let earlier = if dust[at] < overwrites_from { above[at] + left[at] } else { 0 };
            let amount = dust[at] - own[at] * outlets[at] + earlier + right[at] + below[at];
            dust[at] = if outlets[at] == 0 { 0 } else { amount };
        }
        log.situation(&situation::OVER_1000, || self.dust.values().iter().any(|&amount| amount > 1_000));
        log.say(|voice| {
            let total = self.total();
            tr!(voice.lang, "The dust now adds up to {total}.", "확산한 뒤 미세먼지의 합은 {total}입니다.")
        });
        log.step(SPREAD, || self.scene());
    }

    fn tell_spread(&self, told: &mut Telling, voice: Voice) {
        let (lang, givers) = (voice.lang, || self.dust.cells().filter(|&cell| self.dust[cell] >= PARTS));
        let Some(fullest) = givers().min_by_key(|&cell| std::cmp::Reverse(self.dust[cell])) else {
            return told.say(tr!(
                lang,
                "No cell holds 5 or more, so nothing spreads.",
                "양이 5 이상인 칸이 없어 확산이 일어나지 않습니다."
            ));
        };
        let (count, cell, amount, outlets) =
            (givers().count(), voice.cell(fullest), self.dust[fullest], self.outlets[fullest]);
        let (cells, topic, share) = (plural(count, "cell"), Particle::Topic.after(&cell), amount / PARTS);
        let (kept, object) = (amount - share * outlets, Particle::Object.after(amount - share * outlets));
        told.say(tr!(
            lang,
            "Dust spreads from {cells} of 5 or more, all at once.",
            "양이 5 이상인 {count}칸에서 동시에 확산합니다."
        ));
        told.say(tr!(
            lang,
            "The fullest, {cell}, gives {amount} / 5 = {share} to each of {outlets} neighbours, and keeps {kept}.",
            "가장 많은 {topic} 이웃한 {outlets}칸에 {amount} / 5 = {share}씩 주고 {object} 남깁니다."
        ));
    }

    fn blow(&mut self, log: &mut Log) {
        let mut taken = [0; 2];
        for (half, wind) in self.winds.iter().enumerate() {
            let mut before = None;
            log.tell(|_, _| before = Some(self.dust.clone()));
            taken[half] = self.dust[wind.intake];
            let is_stuck =
                self.rules.moves_only_dust && self.dust[wind.route[wind.route.len() - 2].from] == 0;
            let (width, dust) = (self.dust.cols(), self.dust.values_mut());
            for leg in &wind.handovers[usize::from(is_stuck)..] {
                dust[leg.to.row * width + leg.to.col] = dust[leg.from.row * width + leg.from.col];
            }
            if let Some(before) = before {
                log.tell(|told, voice| self.tell_wind(told, half, &before, voice));
            }
        }
        log.situation(&situation::UPPER_INTAKE, || taken[0] > 0);
        log.situation(&situation::LOWER_INTAKE, || taken[1] > 0);
        log.fact("purified", || json!(taken));
        log.step(WIND, || self.scene());
    }

    fn tell_wind(&self, told: &mut Telling, half: usize, before: &Grid<u16>, voice: Voice) {
        let (lang, wind) = (voice.lang, &self.winds[half]);
        let name = match half {
            0 => lang.pick("The upper wind blows anticlockwise", "위쪽 바람이 반시계 방향으로"),
            _ => lang.pick("The lower wind blows clockwise", "아래쪽 바람이 시계 방향으로"),
        };
        let (cell, amount) = (voice.cell(wind.intake), before[wind.intake]);
        let subject = Particle::Subject.after(amount);
        told.say(match amount {
            0 => tr!(
                lang,
                "{name}; {cell} has no dust to purify.",
                "{name} 붑니다. {cell}에는 정화할 미세먼지가 없습니다."
            ),
            _ => tr!(
                lang,
                "{name}, and the {amount} at {cell} is purified.",
                "{name} 불어, {cell}에 있던 {subject} 정화됩니다."
            ),
        });
        let legs = wind.route[..wind.route.len() - 1].iter();
        let missed: Vec<Cell> =
            legs.filter(|leg| self.dust[leg.to] != before[leg.from]).map(|leg| leg.to).collect();
        if !missed.is_empty() {
            let cells = words::cells(&missed, voice);
            told.say(tr!(
                lang,
                "But what was one cell upwind does not arrive at {cells}.",
                "그런데 {cells}에는 바로 앞 칸에 있던 양이 옮겨 오지 않습니다."
            ));
        }
        told.strokes.push(Stroke::Stream(wind.route.clone()));
    }
}
