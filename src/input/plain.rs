//! The reader's fast path, for text that is exactly what a judge would give.

use crate::board::Board;
use crate::game::Spec;

/// Reads one whole board from the start of `bytes` into `board`, and returns how many bytes it took:
/// N + 1 lines, each with its LF or CRLF. `None` leaves the text to the forgiving reader, and `board` in any state.
pub(crate) fn read_board(_bytes: &[u8], _spec: &Spec, _board: &mut Board) -> Option<usize> {
    None
}
