//! How text shows a turn's marks, and the legend of them.

use anstyle::{AnsiColor, Style};

use super::block::Dress;
use crate::base::grid::Grid;
use crate::base::text::{Lang, join};
use crate::frame::{self, Frame, Mark, Piece, Scenery, Stroke};

const HEAT: Style = AnsiColor::Yellow.on_default();
const GAINED: Dress = Dress::suffix('+', AnsiColor::Green.on_default());
const LOST: Dress = Dress::suffix('-', AnsiColor::Red.on_default());
const BROKE: Dress = Dress::suffix('x', AnsiColor::Red.on_default().bold());

/// On the board that shows the aim.
fn aiming(mark: Mark) -> Option<Dress> {
    match mark {
        Mark::Actor => Some(Dress::around('[', ']', AnsiColor::Cyan.on_default().bold())),
        Mark::Target => Some(Dress::around('(', ')', AnsiColor::Red.on_default().bold())),
        Mark::Grazed => Some(Dress::suffix('~', HEAT)),
        Mark::Escaped => Some(Dress::suffix('!', HEAT.bold())),
        Mark::Blast | Mark::Rival | Mark::Destroyed | Mark::Moved => None,
    }
}

const MOVED: Dress = Dress::suffix('v', AnsiColor::Green.on_default());

/// The board as the attack found it, with who aims at whom. `after` is the board after all of `frames`.
pub(super) fn aim(after: &Grid<u64>, frames: &[Frame]) -> (Grid<u64>, Grid<Dress>) {
    // Only mistaken rules move anything before the aim is taken.
    let first = frames.iter().position(|frame| frame.changes.is_empty()).unwrap_or(0);
    let board = frame::rewind(after, &frames[first..]);
    let mut dresses = board.map(|_| Dress::PLAIN);
    let mut marks: Vec<_> = frames[first..].iter().flat_map(|frame| &frame.marks).collect();
    marks.sort_by_key(|&&(_, mark)| mark);
    for &(cell, mark) in marks {
        dresses[cell] = aiming(mark).unwrap_or(dresses[cell]);
    }
    for stroke in frames.iter().flat_map(|frame| &frame.strokes) {
        if let Stroke::Beam { cells, ways } = stroke {
            cells
                .iter()
                .zip(ways.chars())
                .skip(1)
                .for_each(|(&cell, way)| dresses[cell] = Dress::suffix(way, HEAT));
        }
    }
    (board, dresses)
}

/// What the turn has changed.
pub(super) fn outcome(piece: Piece, before: &Grid<u64>, after: &Grid<u64>) -> Grid<Dress> {
    Grid::from_fn(after.rows(), after.cols(), |cell| match (piece, before[cell], after[cell]) {
        (Piece::Enemy, _, 1..) => MOVED,
        (Piece::Turret, 1.., 0) => BROKE,
        (Piece::Turret, old, new) if new > old => GAINED,
        (Piece::Turret, old, new) if new < old => LOST,
        _ => Dress::PLAIN,
    })
}

pub(super) fn legend(scenery: &Scenery, lang: Lang) -> String {
    let sample = if scenery.piece == Piece::Enemy { 1 } else { 5 };
    let entry = |dress: Dress, value: u64, meaning: &str| {
        let mut entry = String::new();
        dress.put(value, 0, &mut entry);
        format!("{} {meaning}", entry.trim_end())
    };
    let dress = |mark| if mark == Mark::Moved { Some(MOVED) } else { aiming(mark) };
    let marks = scenery
        .legend
        .iter()
        .filter_map(|&(mark, meaning)| Some(entry(dress(mark)?, sample, meaning.get(lang))));
    let mut lines = vec![marks.collect::<Vec<_>>()];
    if scenery.piece == Piece::Turret {
        lines[0].push(entry(
            Dress::suffix('>', HEAT),
            sample,
            lang.pick("the laser's direction", "레이저의 진행 방향"),
        ));
        lines.push(vec![
            entry(GAINED, sample, lang.pick("rose", "오름")),
            entry(LOST, sample, lang.pick("fell", "내림")),
            entry(BROKE, 0, lang.pick("broke in this turn", "이번 턴에 부서짐")),
            entry(Dress::PLAIN, 0, lang.pick("broken (0)", "부서진 포탑(0)")),
        ]);
    }
    lines.iter().map(|entries| format!("  {}\n", join(entries, "   "))).collect()
}
