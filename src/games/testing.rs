//! What the tests of both games' solvers share.

use std::ops::RangeInclusive;

use fearless_simd::Level;

use crate::base::rng::Rng;
use crate::model::Budget;

/// A budget for each set of vector instructions that this machine runs, and for the portable code.
pub(crate) fn budget_on_each_level() -> Vec<Budget<'static>> {
    let best = Level::new();
    let levels = [
        Some(best),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        best.as_avx512().and(best.as_avx2()).map(Level::Avx2),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        best.as_avx2().and(best.as_sse4_2()).map(Level::Sse4_2),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        best.as_sse4_2().and(best.as_sse2()).map(Level::Sse2),
        Some(Level::fallback()),
    ];
    levels.into_iter().flatten().map(|level| Budget { level, ..Budget::unlimited() }).collect()
}

pub(crate) fn size_favouring_ends(rng: &mut Rng, sizes: &RangeInclusive<usize>) -> usize {
    if rng.percent(25) { rng.pick(&[*sizes.start(), *sizes.end()]) } else { rng.size(sizes.clone()) }
}
