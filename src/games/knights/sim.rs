//! Royal Knights' Duel, played as the statement reads. What mistakes do to each rule is in [`super::mistakes`].

use std::ops::ControlFlow::{self, Break, Continue};

use serde_json::json;

use super::mistakes::{self, DEAD_KNIGHT_CRASHES, Ghost, Rejoin, Rules};
use super::sides::Sides;
use super::{BOARD, KNIGHTS, ORDERS, TRAP, WALL, areas, situation, tell};
use crate::base::direction::Direction::{self, Down, Left, Right, Up};
use crate::base::grid::{Cell, Grid};
use crate::base::rect::Rect;
use crate::games::board::ones;
use crate::model::{Actor, Answer, Body, Catalogue, Condition, Input, Log, Plan, Scene, Simulator, StepName};

pub(super) const ORDER: StepName = StepName::new("order", "Order", "명령");
pub(super) const MOVE: StepName = StepName::new("move", "Move", "이동");
pub(super) const DAMAGE: StepName = StepName::new("damage", "Damage", "대미지");

/// As the input numbers them.
pub(super) const WAYS: [Direction; 4] = [Up, Right, Down, Left];
/// A wall counts as this many traps in [`Duel::tallies`]: more than any board has.
const WALL_TALLY: i32 = 1 << 14;

#[derive(Clone, Copy)]
pub(super) struct Knight {
    pub area: Rect,
    pub health: i32,
    pub damage: i32,
    pub is_dead: bool,
}

/// A knight in the group that an order moves.
#[derive(Clone, Copy)]
pub(super) struct Member {
    pub knight: usize,
    pub pusher: usize,
    pub to: Rect,
}

pub(super) struct Duel {
    pub rules: Rules,
    pub board: Grid<i32>,
    /// The traps and walls above and to the left of each cell, so that any block's are four lookups.
    tallies: Grid<i32>,
    pub knights: Vec<Knight>,
    pub orders: Grid<i32>,
    played: usize,
    /// The ordered knight, and then those that it pushes.
    pub group: Vec<Member>,
    pub sides: Sides,
    /// A bit for each knight on the board: the live ones, but for mistakes.
    standing: u64,
}

impl Simulator for Duel {
    type Rules = Rules;
    const RIGHT: Rules = Rules::RIGHT;

    fn mistakes(all: &mut Catalogue<Rules>) {
        mistakes::add(all);
    }

    fn start(input: &Input, rules: Rules, _: Plan, log: &mut Log) -> Self {
        let (board, lines) = (input.tables[BOARD].clone(), &input.tables[KNIGHTS]);
        let (side, count) = (board.rows(), lines.rows());
        let mut tallies = Grid::filled(side + 1, side + 1, 0);
        for (row, values) in board.each_row().enumerate() {
            let (above, own) = tallies.values_mut()[row * (side + 1) + 1..].split_at_mut(side + 1);
            let mut along = 0;
            for ((own, above), &value) in own.iter_mut().zip(&*above).zip(values) {
                along += if value == WALL { WALL_TALLY } else { value };
                *own = above + along;
            }
        }
        let knight = |(area, health)| Knight { area, health, damage: 0, is_dead: false };
        let knights = areas(input).zip(lines.each_row().map(|line| line[4])).map(knight).collect();
        let (orders, group) = (input.tables[ORDERS].clone(), Vec::with_capacity(count));
        let (sides, standing) = (Sides::new(side, areas(input)), u64::MAX >> (64 - count));
        let duel = Self { rules, board, tallies, knights, orders, played: 0, group, sides, standing };
        log.situation(&situation::MORE_KNIGHTS, || count > side);
        log.situation(&situation::THIRTY_KNIGHTS, || count >= 30);
        log.say(|voice| tell::introduction(&duel, voice.lang));
        duel
    }

    fn turn(&mut self, log: &mut Log) -> ControlFlow<()> {
        if self.played == self.orders.rows() {
            log.say(|voice| tell::ending(self, voice.lang));
            return Break(());
        }
        let order = self.orders.row(self.played);
        self.played += 1;
        self.obey(order[0] as usize - 1, WAYS[order[1] as usize], log);
        Continue(())
    }

    fn scene(&self) -> Scene {
        let actor = |(index, knight): (usize, &Knight)| Actor {
            body: Body::Block { rows: knight.area.rows, cols: knight.area.cols },
            condition: if self.standing >> index & 1 == 1 { Condition::Active } else { Condition::Gone },
            stats: vec![knight.health.into(), knight.damage.into()],
            ..Actor::new(0, index + 1, knight.area.corner)
        };
        let actors = self.knights.iter().enumerate().map(actor).collect();
        let gauges = vec![self.survivors_damage(), self.survivors().count() as i64];
        Scene { grid: self.board.map(i64::from), actors, gauges }
    }

    fn answer(&self) -> Answer {
        Answer::of(self.survivors_damage())
    }

    fn cost(input: &Input) -> u64 {
        let [side, knights, orders] = [0, 1, 2].map(|field| input.header()[field] as u64);
        side * side + orders * (knights * knights / 2 + 2 * side + 10)
    }
}

impl Duel {
    pub fn survivors(&self) -> impl Iterator<Item = &Knight> {
        self.knights.iter().filter(|knight| !knight.is_dead)
    }

    pub fn survivors_damage(&self) -> i64 {
        self.survivors().map(|knight| i64::from(knight.damage)).sum()
    }

    /// Of the part of `area` that is on the board.
    fn tally(&self, Rect { corner, rows, cols }: Rect) -> i32 {
        let [bottom, right] = [corner.row + rows, corner.col + cols].map(|end| end.min(self.board.rows()));
        let at = |row, col| self.tallies[Cell::new(row, col)];
        at(bottom, right) - at(corner.row, right) - at(bottom, corner.col) + at(corner.row, corner.col)
    }

    fn is_barred(&self, area: Rect) -> bool {
        !self.rules.is_inside(area, self.board.rows()) || self.tally(area) >= WALL_TALLY
    }

    fn is_overlapped(&self, knight: usize) -> bool {
        self.sides.overlapping(self.knights[knight].area) & self.standing & !(1 << knight) != 0
    }

    pub fn obey(&mut self, ordered: usize, way: Direction, log: &mut Log) {
        let is_dead = self.knights[ordered].is_dead;
        log.fact("knight", || json!(ordered + 1));
        log.situation(&situation::DEAD_ORDER, || is_dead);
        log.tell(|told, voice| tell::order(told, self, ordered, way, voice.lang));
        if is_dead && self.rules.ghost == Ghost::Rests {
            log.pitfall(&DEAD_KNIGHT_CRASHES);
            return log.step(ORDER, || self.scene());
        }
        // Programs differ in whom a dead knight pushes from under a live one.
        log.unsure_if(is_dead && self.is_overlapped(ordered));
        let blocked = self.gather(ordered, way, log);
        log.tell(|told, voice| tell::group(told, self, blocked, way, voice));
        if let Some(place) = blocked {
            let is_inside = self.rules.is_inside(self.group[place].to, self.board.rows());
            log.situation(if is_inside { &situation::WALLED } else { &situation::EDGED }, || true);
            log.situation(&situation::PUSH_BLOCKED, || place > 0);
            if self.rules.blocked_push_hurts {
                self.hurt_until_blocked(place, log);
            }
            return log.step(ORDER, || self.scene());
        }
        log.step(ORDER, || self.scene());
        self.shift(way, log);
        self.hurt(log);
    }

    /// Forms the group, up to the first member that is blocked, and returns that one's place in it.
    pub fn gather(&mut self, ordered: usize, way: Direction, log: &mut Log) -> Option<usize> {
        /// A search that meets knights again can grow without bound.
        const MOST_MEMBERS: usize = 200;
        let (rules, to) = (self.rules, self.knights[ordered].area.moved(way.delta()));
        self.group.clear();
        self.group.push(Member { knight: ordered, pusher: ordered, to });
        let mut bystanders = self.standing & !(u64::from(rules.rejoin != Rejoin::Ordered) << ordered);
        let mut place = 0;
        while let Some(&member) = self.group.get(place) {
            if self.is_barred(member.to) {
                return Some(place);
            } else if self.group.len() > MOST_MEMBERS {
                log.unsure_if(true);
                self.group.truncate(place + 1);
                break;
            }
            let pushed = rules.touched(self, member.to) & bystanders;
            bystanders ^= if rules.pushes_again() { 0 } else { pushed };
            for knight in ones(pushed) {
                let area = self.knights[knight].area;
                let to = if knight == ordered { to } else { area }.moved(way.delta());
                let joiner = Member { knight, pusher: member.knight, to };
                (0..rules.times_pushed(member, knight, area)).for_each(|_| self.group.push(joiner));
            }
            place += 1;
        }
        None
    }

    fn shift(&mut self, way: Direction, log: &mut Log) {
        let group = &self.group;
        log.situation(&situation::ALONE, || group.len() == 1);
        log.situation(&situation::CHAIN, || group.len() > 2);
        log.situation(&situation::OBLONG, || {
            group.len() > 1 && group.iter().any(|one| one.to.rows != one.to.cols)
        });
        log.situation(&situation::ORDERED_ON_TRAP, || self.tally(group[0].to) > 0);
        log.situation(&situation::JOIN, || {
            let pushes = |one: &Member, other: &Member| {
                one.knight != other.knight && one.to.overlaps(self.knights[other.knight].area)
            };
            group.iter().any(|other| group.iter().filter(|one| pushes(one, other)).count() > 1)
        });
        log.fact("moved", || group.iter().map(|member| member.knight + 1).collect());
        for &Member { knight, .. } in group {
            let (from, to) = (self.knights[knight].area, self.knights[knight].area.moved(way.delta()));
            let is_inside = self.rules.is_inside(to, self.board.rows());
            log.unsure_if(!is_inside);
            if is_inside && self.rules.keeps_move(self, knight) {
                self.knights[knight].area = to;
                self.sides.follow(knight, from, to);
            }
            log.tell(|told, voice| tell::shift(told, knight, [from, self.knights[knight].area], voice));
        }
        self.standing |= u64::from(self.rules.ghost == Ghost::Returns) << group[0].knight;
        let is_astray =
            |one: &Member| self.is_overlapped(one.knight) || self.is_barred(self.knights[one.knight].area);
        log.unsure_if(self.rules.pushes_again() && group.iter().any(is_astray));
        log.step(MOVE, || self.scene());
    }

    fn hurt(&mut self, log: &mut Log) {
        let hurts_ordered =
            self.rules.hurts_ordered(|| self.group[1..].iter().all(|one| self.tally(one.to) == 0));
        for place in 0..self.group.len() {
            let Member { knight, to, .. } = self.group[place];
            let area = if self.rules.pushes_again() { self.knights[knight].area } else { to };
            let is_spared = knight == self.group[0].knight && !hurts_ordered;
            let traps = if is_spared { 0 } else { self.tally(area) % WALL_TALLY };
            log.tell(|told, voice| {
                tell::damage(told, self, knight, (!is_spared).then_some(area), voice.lang)
            });
            let hit = &mut self.knights[knight];
            (hit.health, hit.damage) = (hit.health - traps, hit.damage + traps);
            if hit.health <= self.rules.dies_at && (traps > 0 || !hit.is_dead) {
                hit.is_dead = true;
                self.standing &= !(u64::from(!self.rules.dead_remain) << knight);
                log.situation(&situation::DEATH, || true);
                log.situation(&situation::EXACT_DEATH, || hit.health == 0);
                log.tell(|told, voice| tell::death(told, self, knight, voice.lang));
            }
        }
        log.step(DAMAGE, || self.scene());
    }

    /// The mistake of taking health while still looking for a wall, cell by cell.
    fn hurt_until_blocked(&mut self, blocked: usize, log: &mut Log) {
        for &Member { knight, to, .. } in &self.group[1..=blocked] {
            let passed = to.cells().map_while(|cell| self.board.get(cell).filter(|&value| value != WALL));
            let traps = passed.filter(|&value| value == TRAP).count() as i32;
            let hit = &mut self.knights[knight];
            (hit.health, hit.damage) = (hit.health - traps, hit.damage + traps);
            if traps > 0 {
                log.say(|voice| tell::stray_damage(knight, traps, voice.lang));
            }
        }
    }
}
