use super::*;
use crate::base::rng::Rng;
use crate::base::text::Lang;
use crate::board::Board;
use crate::games::turret::torus::{self, Direction, Wrap};

#[test]
fn the_direction_order_is_credited_exactly_when_another_order_takes_another_route() {
    let mut rng = Rng::new(1, 0);
    let orders: Vec<[Direction; 4]> = (0..256)
        .map(|code| [0, 2, 4, 6].map(|shift| Direction::IN_ORDER[code >> shift & 3]))
        .filter(|order| Direction::IN_ORDER.iter().all(|direction| order.contains(direction)))
        .collect();
    let mut seen = [0, 0];
    for _ in 0..500 {
        let (rows, cols) = (rng.size(3..=7), rng.size(3..=7));
        let board = Board::new(Grid::from_fn(rows, cols, |_| rng.value(0..=2) * rng.value(1..=50)), 1);
        let mut story = Turret.story(Play::right(&board), Voice { lang: Lang::En, origin: 1 });
        story.advance();
        let Some(frame) = story.frames().into_iter().find(|frame| frame.step == route::ROUTE) else {
            continue;
        };
        if story.facts()["weapon"] == "laser" {
            let (powers, ends) =
                (board.grid.map(u64::from), [frame.chosen[0], *frame.chosen.last().unwrap()]);
            let routes: Vec<_> =
                orders.iter().map(|&order| torus::route(&powers, ends, order, Wrap::Around)).collect();
            let matters = routes.iter().any(|route| *route != routes[0]);
            assert_eq!(frame.sentences.concat().contains("comes first in the order"), matters, "{board}");
            seen[usize::from(matters)] += 1;
        }
    }
    assert!(seen.iter().all(|&count| count > 50), "{seen:?}");
}
