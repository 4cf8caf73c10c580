//! Seeded randomness. Ranges are sampled here, so that a seed means the same on every platform and
//! after every upgrade of a dependency.

use std::ops::RangeInclusive;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng as _;

pub(crate) struct Rng(Pcg32);

impl Rng {
    /// Each `stream` of one seed is a sequence of its own.
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Pcg32::new(scatter(seed ^ scatter(stream)), stream))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub fn size(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    pub fn value(&mut self, range: RangeInclusive<i32>) -> i32 {
        range.start() + self.below((range.end() - range.start() + 1) as usize) as i32
    }

    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).rev().for_each(|last| items.swap(last, self.below(last + 1)));
    }

    /// Mostly the small ones of `sizes`: they run quickly, and a failure on one says more.
    pub fn mostly_small<const N: usize>(&mut self, sizes: [RangeInclusive<usize>; N]) -> [usize; N] {
        let spread = match self.below(100) {
            0..55 => 2,
            55..92 => 5,
            _ => usize::MAX,
        };
        sizes.map(|range| self.size(*range.start()..=range.start().saturating_add(spread).min(*range.end())))
    }
}

/// Neighbouring PCG states start out alike, and users type seeds such as 1, 2 and 3.
fn scatter(number: u64) -> u64 {
    let product = number.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ (product >> 29)
}
