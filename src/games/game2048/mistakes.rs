//! Each rule that people get wrong, as a value, and what the catalogue says of each mistake.

use super::moves::MOST_MOVES;
use super::sim::Tile;
use crate::base::direction::Direction::{self, Down, Left, Right, Up};
use crate::base::text::Text;
use crate::model::Catalogue;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Rules {
    pub moves: usize,
    pub counts_starting_tiles: bool,
    /// The order in which the directions are tried, one after another, on the same board.
    pub unrestored: Option<[Direction; 4]>,
    merges_across_gaps: bool,
    merges_again: bool,
    paired_from_far_end: &'static [Direction],
    prunes_by_side: bool,
}

impl Rules {
    pub const RIGHT: Self = Self {
        moves: MOST_MOVES,
        counts_starting_tiles: true,
        unrestored: None,
        merges_across_gaps: true,
        merges_again: false,
        paired_from_far_end: &[],
        prunes_by_side: false,
    };

    /// The longest sequence that a board goes through.
    pub fn most_played(&self) -> usize {
        self.moves * if self.unrestored.is_some() { 4 } else { 1 }
    }

    /// From the edge on, a tile merges with an equal one before it, unless that one is new.
    pub(super) fn pack(
        &self,
        tiles: impl DoubleEndedIterator<Item = Tile>,
        way: Direction,
        packed: &mut Vec<Tile>,
    ) {
        packed.clear();
        let mut add = |mut tile: Tile| {
            let fits = |last: &mut Tile, tile: &Tile| {
                last.value == tile.value
                    && (self.merges_again || (last.from.1, tile.from.1) == (None, None))
                    && (self.merges_across_gaps || last.from.0.abs_diff(tile.from.0) == 1)
            };
            if let Some(last) = packed.pop_if(|last| fits(last, &tile)) {
                tile = Tile { value: 2 * tile.value, from: (last.from.0, Some(tile.from.0)) };
            }
            packed.push(tile);
        };
        if self.paired_from_far_end.contains(&way) {
            tiles.rev().for_each(&mut add);
            packed.reverse();
        } else {
            tiles.for_each(add);
        }
    }

    /// After `made` moves, each that is left can at most double the `largest` tile.
    pub fn hoped_for(&self, largest: i32, made: usize, side: usize) -> i64 {
        match self.unrestored {
            _ if self.prunes_by_side => (i64::from(largest) << side.min(30).saturating_sub(made)) - 1,
            None if !self.merges_again => i64::from(largest) << (self.moves - made),
            _ => i64::MAX,
        }
    }
}

pub(super) fn add(all: &mut Catalogue<Rules>) {
    all.add(&NO_MERGE_ACROSS_GAP, |rules| rules.merges_across_gaps = false);
    all.add(&STARTING_TILES_IGNORED, |rules| rules.counts_starting_tiles = false);
    let usual = [Up, Right, Down, Left];
    let orders = [usual].into_iter().chain(Direction::orders().filter(|&order| order != usual));
    all.add_orders(&BOARD_NOT_RESTORED, orders, |rules, order| {
        (rules.unrestored, rules.moves) = (Some(order), MOST_MOVES)
    });
    all.add(&CHAIN_MERGE, |rules| rules.merges_again = true);
    let far_ends: [(&[Direction], _); 6] = [
        (
            &[Right, Down],
            [
                "right-and-down",
                "It does so moving right and down.",
                "오른쪽과 아래쪽으로 움직일 때 그렇습니다.",
            ],
        ),
        (&Direction::ALL, ["every-way", "It does so in every direction.", "모든 방향에서 그렇습니다."]),
        (&[Right], ["right", "It does so moving right.", "오른쪽으로 움직일 때 그렇습니다."]),
        (&[Down], ["down", "It does so moving down.", "아래쪽으로 움직일 때 그렇습니다."]),
        (&[Left], ["left", "It does so moving left.", "왼쪽으로 움직일 때 그렇습니다."]),
        (&[Up], ["up", "It does so moving up.", "위쪽으로 움직일 때 그렇습니다."]),
    ];
    for (ways, label) in far_ends {
        all.add_variant(&MERGES_FROM_FAR_END, label, move |rules| rules.paired_from_far_end = ways);
    }
    for moves in [10, 6, 4] {
        let label =
            [format!("{moves}-moves"), format!("It makes {moves}."), format!("{moves}번 움직입니다.")];
        all.add_variant(&WRONG_MOVE_COUNT, label.each_ref().map(String::as_str), move |rules| {
            (rules.moves, rules.unrestored) = (moves, None)
        });
    }
    all.add(&PRUNED_TOO_EARLY, |rules| rules.prunes_by_side = true);
}

const SEARCH: Text = Text::new(
    "Every sequence of up to five moves is tried, each from the starting board.",
    "다섯 번 이하의 모든 이동 순서를, 매번 처음 보드에서 시작해 봐야 합니다.",
);

mistakes! {
    NO_MERGE_ACROSS_GAP "no-merge-across-gap" Text::new(
        "Equal tiles merge even with empty cells between them.",
        "같은 블록은 사이에 빈 칸이 있어도 합쳐집니다.",
    ),
        "Tiles with a gap between them do not merge" "빈 칸을 사이에 둔 블록을 합치지 않음"
        "Compares only neighbouring cells, before it slides them." "블록을 밀기 전에 바로 옆 칸끼리만 비교합니다."
        "A comparison with the next cell. Drop the zeros from the line first, and then merge."
        "바로 옆 칸과 비교하는 곳을 찾으세요. 줄에서 0을 먼저 빼고 나서 합쳐야 합니다.";
    STARTING_TILES_IGNORED "starting-tiles-ignored" Text::new(
        "The answer is the largest tile on the board, even one that was there from the start.",
        "답은 보드에 있는 가장 큰 블록입니다. 처음부터 있던 블록도 포함합니다.",
    ),
        "Only merged tiles count" "합쳐진 블록만 답으로 봄"
        "Records the best only at a merge." "블록이 합쳐질 때만 최댓값을 갱신합니다."
        "Where the maximum is updated. Start it at the largest tile of the input." "최댓값을 갱신하는 곳을 보세요. 입력의 가장 큰 블록에서 시작해야 합니다.";
    BOARD_NOT_RESTORED "board-not-restored" SEARCH,
        "The board is not restored between directions" "방향을 바꿀 때 보드를 되돌리지 않음"
        "Tries the four directions on one board, so each carries the moves before it." "네 방향을 한 보드에서 이어서 움직여, 앞의 이동이 뒤의 방향에 남습니다."
        "The loop over directions. Copy the board, row by row, before each move." "방향 반복문을 보세요. 움직이기 전마다 보드를 행까지 복사해야 합니다.";
    CHAIN_MERGE "chain-merge" Text::new(
        "A tile made in a move does not merge again in that move.",
        "한 번의 이동에서 이미 합쳐진 블록은 또 합쳐지지 않습니다.",
    ),
        "A new tile merges again" "합쳐진 블록을 또 합침"
        "Turns 2 2 4 into 8 in one move." "2 2 4를 한 번에 8로 만듭니다."
        "What follows a merge. Mark the new tile, or skip past both halves." "합친 다음의 처리를 보세요. 합쳐진 블록에 표시를 하거나, 두 블록을 모두 건너뛰어야 합니다.";
    MERGES_FROM_FAR_END "merges-from-far-end" Text::new(
        "Of three equal tiles, the two nearest the edge that they move to merge.",
        "같은 블록이 셋이면 움직이는 쪽 벽에 가까운 둘이 먼저 합쳐집니다.",
    ),
        "Tiles are paired from the wrong end" "반대쪽 끝에서부터 합침"
        "Merges the two furthest from the edge." "벽에서 먼 쪽의 둘을 먼저 합칩니다."
        "The order of the loop along a line. It must start at the edge that the tiles move to."
        "한 줄을 훑는 반복문의 방향을 보세요. 블록이 움직이는 쪽의 벽에서 시작해야 합니다.";
    WRONG_MOVE_COUNT "wrong-move-count" SEARCH,
        "The number of moves is not five" "이동 횟수가 5번이 아님"
        "Searches to another depth." "탐색의 깊이가 다릅니다."
        "The depth at which the search stops, and the one that it starts from." "탐색을 멈추는 깊이와 처음에 넘기는 깊이를 보세요.";
    PRUNED_TOO_EARLY "pruned-too-early" SEARCH,
        "The search gives up too early" "가지치기가 지나침"
        "After m moves, counts on N - m more doublings, not 5 - m." "m번 움직인 뒤 남은 횟수를 5 - m이 아니라 N - m으로 봅니다."
        "N where 5 belongs, in the bound that prunes." "가지치기 조건에서 5 대신 N을 쓰지 않았는지 보세요.";
}
