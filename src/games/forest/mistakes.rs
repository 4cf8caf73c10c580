//! Each rule that people get wrong, as a value, and what the catalogue says of each mistake.

use std::cell::RefCell;

use super::woods::{ABOVE, Woods};
use crate::base::direction::Direction::{self, Down, Left, Right, Up};
use crate::base::flood::{Flood, Leg};
use crate::base::text::Text;
use crate::model::Catalogue;

/// The rows are those of a centre, and count the rows above the forest.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Rules {
    pub(super) start_row: usize,
    pub(super) first_rolling_row: usize,
    pub(super) highest_stop: usize,
    pub(super) rows_lost: usize,
    pub(super) walk: Walk,
    keeps_rolling: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Walk {
    Free,
    Cached,
    OneCrossing,
    MarksRefused,
    NeverNorth,
}

impl Rules {
    pub(super) const RIGHT: Self = Self {
        start_row: 1,
        first_rolling_row: 0,
        highest_stop: ABOVE + 1,
        rows_lost: 0,
        walk: Walk::Free,
        keeps_rolling: false,
    };

    /// The moves to try, in order, after one to `last`.
    pub(super) fn ways(&self, last: Direction) -> [Direction; 3] {
        match last {
            Left if self.keeps_rolling => [Left, Right, Down],
            Right if self.keeps_rolling => [Right, Down, Left],
            _ => [Down, Left, Right],
        }
    }
}

impl Walk {
    /// The spirit's search, cell by cell.
    fn flood(self, woods: &Woods, index: usize) -> Flood {
        let refused = RefCell::new(Vec::new());
        Flood::new(&woods.owners, (woods.golems[index].centre, None), [Up, Right, Down, Left], |from, way| {
            let to = from.moved(way.delta());
            let (here, there) = (woods.golem_at(from)?, woods.golem_at(to)?);
            let is_open = here == there || from == woods.golems[here].exit_cell();
            let is_taken = match self {
                Self::Free | Self::Cached => true,
                Self::OneCrossing => here == there || here == index,
                Self::NeverNorth => way != Up,
                Self::MarksRefused => {
                    refused.borrow_mut().extend((!is_open).then_some(to));
                    !refused.borrow().contains(&to)
                }
            };
            (is_open && is_taken).then_some(to)
        })
    }

    pub fn deepest(self, woods: &mut Woods, index: usize) -> usize {
        let (own, recorded) =
            (woods.golems[index].centre.row + 1, |other: usize| woods.golems[other].reached);
        match self {
            Self::Free => woods.deepest_from(index),
            Self::Cached => woods.beside_exit(index).map(recorded).into_iter().fold(own, usize::max),
            _ => self.flood(woods, index).0.iter().fold(own, |row, reached| row.max(reached.cell.row)),
        }
    }

    /// A shortest way to `row`.
    pub fn route(self, woods: &Woods, index: usize, row: usize) -> Vec<Leg> {
        let flood = self.flood(woods, index);
        let goal = flood.0.iter().find(|reached| reached.cell.row == row);
        goal.and_then(|goal| flood.route_to(goal.cell)).unwrap_or_default()
    }
}

pub(super) fn add(all: &mut Catalogue<Rules>) {
    changes! { all, rules:
        OVERFLOW_CHECKS_CENTRE "from-just-above" "Its golems start just above the forest."
            "골렘은 숲 바로 위에서 출발합니다." => (rules.highest_stop, rules.start_row) = (ABOVE, 1);
        OVERFLOW_CHECKS_CENTRE "from-higher" "Its golems start higher, and roll off that arm."
            "골렘은 더 위에서 출발해, 튀어나온 팔을 타고 회전합니다." => (rules.highest_stop, rules.start_row) = (ABOVE, 0);
        STARTS_TOO_LOW "arm-inside" "It rolls only once its south arm is inside."
            "남쪽 팔이 숲에 들어온 뒤에야 회전합니다." => rules.first_rolling_row = ABOVE - 1;
        STARTS_TOO_LOW "centre-inside" "It rolls only once its centre is inside."
            "중앙이 숲에 들어온 뒤에야 회전합니다." => rules.first_rolling_row = ABOVE;
        STARTS_TOO_LOW "all-inside" "It rolls only once all of it is inside."
            "몸 전체가 숲에 들어온 뒤에야 회전합니다." => rules.first_rolling_row = ABOVE + 1;
        BAD_RESET "row-short" "The new forest is a row short." "새로 만든 숲이 한 행 모자랍니다." => rules.rows_lost = 1;
        KEEPS_ROLLING => rules.keeps_rolling = true;
        CACHED_DEPTH => rules.walk = Walk::Cached;
        VISITED_TOO_EARLY => rules.walk = Walk::MarksRefused;
        NEVER_WALKS_NORTH => rules.walk = Walk::NeverNorth;
        WALK_CUT_SHORT => rules.walk = Walk::OneCrossing;
    }
    all.is_open_ended(&BAD_RESET);
}

const WALKING: Text = Text::new(
    "From the exit of whichever golem it is in, the spirit may step onto any golem beside that exit, in all four directions.",
    "정령은 지금 있는 골렘의 출구에서 상하좌우로 맞닿은 어느 골렘으로든 옮겨 갈 수 있고, 거기서도 마찬가지입니다.",
);

mistakes! {
    OVERFLOW_CHECKS_CENTRE "overflow-checks-centre" Text::new(
        "The forest is emptied if any cell of the golem is above it, the north arm included.",
        "골렘의 몸이 한 칸이라도 숲을 벗어나면 숲을 비웁니다. 북쪽 팔도 포함됩니다.",
    ),
        "A golem stays with its north arm outside" "북쪽 팔이 숲을 벗어나도 숲을 비우지 않음"
        "Lets a golem stay and score with its centre in the top row." "중앙이 맨 위 행에 있는 골렘을 그대로 두고 점수도 더합니다."
        "The test after the golem stops. The row above its centre must be inside too."
        "골렘이 멈춘 뒤의 조건을 보세요. 중앙의 한 칸 위도 숲 안이어야 합니다.";
    STARTS_TOO_LOW "starts-too-low" Text::new(
        "A golem starts wholly above the forest, and may roll there too.",
        "골렘은 몸 전체가 숲 밖에 있는 채로 출발하고, 숲 밖에서도 회전할 수 있습니다.",
    ),
        "A golem cannot roll above the forest" "숲에 들어오기 전에는 회전하지 못함"
        "Misses the first rolls, and empties the forest too soon." "처음의 회전을 놓쳐서 숲을 너무 일찍 비웁니다."
        "The starting row, and the bounds in the tests for a roll. Add three free rows above the forest."
        "출발하는 행과 회전 조건의 범위 검사를 보세요. 숲 위에 빈 행을 세 줄 두면 편합니다.";
    BAD_RESET "bad-reset" Text::new(
        "Once emptied, the forest is just as it was at the start. The total so far is kept.",
        "숲을 비우면 처음과 똑같은 상태에서 다음 골렘이 내려옵니다. 그때까지의 합은 그대로 둡니다.",
    ),
        "It goes wrong once the forest has been emptied" "숲을 비운 다음부터 틀림"
        "Is right until a golem comes down into an emptied forest." "비운 숲에 다음 골렘이 내려오기 전까지는 맞습니다."
        "Where the forest is emptied. Every array, the exits' too, must get its first size and contents."
        "숲을 비우는 곳을 보세요. 출구를 적는 배열까지 모두 처음과 같은 크기와 내용이 되어야 합니다.";
    KEEPS_ROLLING "keeps-rolling" Text::new(
        "After every move, a golem tries south first, then west, then east.",
        "골렘은 한 번 움직일 때마다 다시 남쪽, 서쪽, 동쪽 순서로 시도합니다.",
    ),
        "It rolls on without trying south again" "회전한 뒤 남쪽부터 다시 보지 않음"
        "Repeats each kind of move until that is blocked." "한 가지 이동을 막힐 때까지 되풀이합니다."
        "A loop of its own for each move. Use one loop with if, else if, else if."
        "이동마다 반복문이 따로 있는지 보세요. 반복문 하나에서 if, else if로 골라야 합니다.";
    CACHED_DEPTH "cached-depth" WALKING,
        "An earlier spirit's result is reused" "앞선 정령의 결과를 그대로 씀"
        "Takes the row recorded for the golem beside the exit." "출구에 맞닿은 골렘에 적어 둔 행을 그대로 가져옵니다."
        "An array of results by golem. A later golem can open a new way, so search afresh each time."
        "골렘별로 결과를 저장하는 배열을 찾으세요. 나중에 온 골렘이 새 길을 열기도 하므로 매번 탐색해야 합니다.";
    VISITED_TOO_EARLY "visited-too-early" WALKING,
        "A cell is marked as seen without being entered" "가지 못한 칸에도 방문 표시를 함"
        "Marks a cell that it may not step onto, which shuts a later way in." "갈 수 없는 칸에 방문 표시를 해서, 나중에 출구로도 들어가지 못합니다."
        "Where the search marks a cell. Mark it only when it enters the queue." "방문 표시를 하는 곳을 보세요. 큐에 넣을 때만 표시해야 합니다.";
    NEVER_WALKS_NORTH "never-walks-north" WALKING,
        "The spirit never steps north" "정령이 북쪽으로는 가지 않음"
        "Searches only east, south and west." "동쪽, 남쪽, 서쪽으로만 탐색합니다."
        "The directions of the search. A way south may begin by going north." "탐색 방향을 보세요. 북쪽으로 돌아가야 더 내려가는 길도 있습니다.";
    WALK_CUT_SHORT "walk-cut-short" WALKING,
        "The spirit changes golems only once" "정령이 골렘을 한 번만 옮겨 탐"
        "Never leaves the second golem by its exit." "두 번째 골렘의 출구로는 나가지 않습니다."
        "The test for an exit. It must hold for every golem's exit, not only the first one's."
        "출구인지 보는 조건을 확인하세요. 처음 골렘뿐 아니라 모든 골렘의 출구에서 옮겨 탈 수 있어야 합니다.";
}
