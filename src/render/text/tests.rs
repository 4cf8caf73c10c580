use super::*;
use crate::check::{catalogue, showcase};
use crate::games::{ALL, by_name};
use crate::grid::Grid;

const ENGLISH: Voice = Voice { lang: Lang::En, origin: 1 };

fn plain(text: &str) -> String {
    let mut pieces = text.split('\x1b');
    let first = pieces.next().unwrap();
    [first].into_iter().chain(pieces.map(|piece| piece.split_once('m').unwrap().1)).collect()
}

#[test]
fn dump() {
    for game in ALL {
        let mut last = ("", 0);
        for &v in game.variants() {
            last = if last.0 == v.id() { (v.id(), last.1 + 1) } else { (v.id(), 0) };
            if last.1 > 0 && !["no-stop-at-one-turret", "target-chosen-after-bonus"].contains(&v.id()) { continue; }
            let Some(board) = v.witness(game) else { continue };
            let m = [v];
            let archers = showcase::placement(game, &board, &m);
            let r = Play { board: &board, mistakes: &[], archers };
            let t = plain(&parting(game, r, Play { mistakes: &m, ..r }, ENGLISH).unwrap_or_default());
            println!("#### {}\n{}", v.full_id(), t.lines().filter(|l| v.id() == "sequential-shots" || v.id() == "no-wrap" || !(l.is_empty() || l.contains('|') || l.contains("+--") || l.contains("marks the") || l.starts_with("      ") && !l.starts_with("            "))).collect::<Vec<_>>().join("\n"));
        }
    }
}
