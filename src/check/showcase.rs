//! Where a mistake is easiest to see.

use crate::base::rng::Rng;
use crate::input::shrink::{difficulty, shrink};
use crate::model::{Game, Input, Limits, Plan, Play, Variant};

/// The right and the mistaken play that show `mistakes` side by side. They share the plan in which those matter:
/// the mistaken game's best if it scores too high, else the right game's. Only if the mistake is never to try
/// that plan does the mistaken game have its own.
pub(crate) fn plays<'a>(game: &Game, input: &'a Input, mistakes: &'a [Variant]) -> [Play<'a>; 2] {
    let shared = |plan| [&[][..], mistakes].map(|mistakes| Play { input, mistakes, plan });
    if game.plans.is_none() || mistakes.is_empty() {
        return shared(game.best_play(input).plan);
    }
    let right = game.solve(input);
    let Some(mistaken) = game.search(input, mistakes) else { return shared(right.plan) };
    let mut plays = shared(if mistaken.answer > right.answer { mistaken.plan } else { right.plan });
    if game.answer_of(plays[1]) > mistaken.answer {
        plays[1].plan = mistaken.plan;
    }
    plays
}

/// The plan in which `mistakes` matter, in a game that has plans.
pub(crate) fn plan(game: &Game, input: &Input, mistakes: &[Variant]) -> Plan {
    let [right, _] = plays(game, input, mistakes);
    right.plan
}

/// A smallest input inside the judge's limits that shows `variant`.
pub(crate) fn witness(game: &Game, variant: Variant) -> Option<Input> {
    smallest(game, game.suite(), |input| exposes(game, input, variant))
}

/// A smallest input on which the game's situation at `place` arises.
pub(crate) fn instance(game: &Game, place: usize) -> Option<Input> {
    smallest(game, game.suite(), |input| game.situations_on(input)[place])
}

/// Whether every program with this variant gives one and the same wrong answer on `input`; or, for a variant
/// that changes no rule, comes to its pitfall.
pub(crate) fn exposes(game: &Game, input: &Input, variant: Variant) -> bool {
    let prediction = game.predict(input, &[variant]);
    if game.engine.same_rules(&[variant], &[]) {
        let place = game.engine.open_ended().iter().position(|mistake| mistake.id == variant.id());
        return place.is_some_and(|place| prediction.pitfalls & 1 << place != 0);
    }
    !prediction.unsure && prediction.answer != game.solve(input).answer
}

/// The easiest input that can be found, in memory, of those that are `wanted`. Some of `known` should be.
pub(super) fn smallest(game: &Game, mut known: Vec<Input>, wanted: impl Fn(&Input) -> bool) -> Option<Input> {
    const TRIES_PER_SIZE: usize = 400;
    const STARTS: usize = 6;
    const MOST_TURNS: i32 = 8;
    let spec = &game.spec;
    known.sort_by_cached_key(|input| game.cost(input));
    let fallback = shrink(spec, known.into_iter().find(&wanted)?, &wanted);

    // Shrinking gets stuck where no one step keeps the property, so each smaller size is also tried afresh.
    let ([rows, cols], (most_rows, most_cols)) =
        (spec.board_sizes(Limits::Judge), spec.board_size(fallback.header()));
    let mut sizes: Vec<_> = rows.flat_map(|n| cols.clone().map(move |m| (n, m))).collect();
    sizes.retain(|&(rows, cols)| rows * cols <= most_rows * most_cols && (rows == cols || !spec.is_square()));
    sizes.sort_by_key(|(rows, cols)| rows * cols);
    let (mut rng, is_short) =
        (Rng::new(0, 0), |input: &Input| spec.turns(input).is_none_or(|turns| turns <= MOST_TURNS));
    let fresh = sizes.into_iter().find_map(|(rows, cols)| {
        let inputs = game.usual_kinds().iter().cycle().map(|kind| (kind.fill)(&mut rng, rows, cols));
        let starts = inputs.take(TRIES_PER_SIZE).filter(|input| is_short(input) && wanted(input));
        starts
            .take(STARTS)
            .map(|input| shrink(spec, input, &wanted))
            .min_by_key(|input| difficulty(spec, input))
    });
    fresh.into_iter().chain([fallback]).min_by_key(|input| difficulty(spec, input))
}
