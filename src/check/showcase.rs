//! Where a mistake is easiest to see.

use super::catalogue::Variant;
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

pub(super) fn witness(_game: &dyn Game, _variant: Variant) -> Option<Board> {
    None
}
