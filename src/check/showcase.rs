//! Where a mistake is easiest to see.

use super::catalogue::Variant;
use super::shrink::{difficulty, shrink};
use crate::base::rng::Rng;
use crate::board::Board;
use crate::game::{Game, Placement, Play, placements};

/// The placement in which `mistakes` matter: the mistaken game's best if it scores too high, else the right
/// game's. `None` for a game without placements.
pub(crate) fn placement(game: &dyn Game, board: &Board, mistakes: &[Variant]) -> Option<Placement> {
    if !game.spec().has_placements {
        return None;
    }
    let answer = |mistakes, archers| game.simulate(Play { board, mistakes, archers });
    let (right, mistaken) = (answer(&[], None), answer(mistakes, None));
    let (rules, best) = if mistaken > right { (mistakes, mistaken) } else { (&[][..], right) };
    placements(board.cols()).find(|&archers| answer(rules, Some(archers)) == best)
}

pub(super) fn witness(game: &dyn Game, variant: Variant) -> Option<Board> {
    smallest(game, game.suite(), |board| exposes(game, board, &[variant]))
}

/// Whether every program with these mistakes gives one and the same wrong answer on `board`.
pub(super) fn exposes(game: &dyn Game, board: &Board, mistakes: &[Variant]) -> bool {
    let prediction = game.predict(board, mistakes);
    !prediction.unsure && prediction.answer != game.solve(board).answer
}

/// The easiest board that can be found, in memory, of those that are `wanted`. Some of `known` should be.
pub(super) fn smallest(
    game: &dyn Game,
    mut known: Vec<Board>,
    wanted: impl Fn(&Board) -> bool,
) -> Option<Board> {
    const TRIES_PER_SIZE: usize = 400;
    const STARTS: usize = 6;
    const LONGEST_PARAM: u32 = 8;
    let judge = &game.spec().judge;
    known.sort_by_key(|board| game.effort(board));
    let fallback = shrink(known.into_iter().find(&wanted)?, judge, &wanted);

    // Shrinking gets stuck where no one step keeps the property, so each smaller size is also tried afresh.
    let mut sizes: Vec<_> =
        judge.rows.clone().flat_map(|n| judge.cols.clone().map(move |m| (n, m))).collect();
    sizes.retain(|(rows, cols)| rows * cols <= fallback.grid.values().len());
    sizes.sort_by_key(|(rows, cols)| rows * cols);
    let mut rng = Rng::new(0, 0);
    let fresh = sizes.into_iter().find_map(|(rows, cols)| {
        let boards = game.kinds().iter().cycle().map(|kind| (kind.fill)(&mut rng, rows, cols));
        let starts =
            boards.take(TRIES_PER_SIZE).filter(|board| board.param <= LONGEST_PARAM && wanted(board));
        starts.take(STARTS).map(|board| shrink(board, judge, &wanted)).min_by_key(difficulty)
    });
    fresh.into_iter().chain([fallback]).min_by_key(difficulty)
}

/// The right and the mistaken play that show `mistakes` side by side. They share the [`placement`], unless
/// the mistake is never to try it.
pub(crate) fn plays<'a>(game: &dyn Game, board: &'a Board, mistakes: &'a [Variant]) -> (Play<'a>, Play<'a>) {
    let archers = placement(game, board, mistakes);
    let (right, mut mistaken) = (Play { board, mistakes: &[], archers }, Play { board, mistakes, archers });
    let answer = game.simulate(Play { archers: None, ..mistaken });
    if answer.is_some() && game.simulate(mistaken) > answer {
        let reaches =
            |&archers: &Placement| game.simulate(Play { archers: Some(archers), ..mistaken }) == answer;
        mistaken.archers = placements(board.cols()).find(reaches).or(placements(board.cols()).next());
    }
    (right, mistaken)
}
