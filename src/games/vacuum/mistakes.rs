//! Each rule that people get wrong, as a value, and what the catalogue says of each mistake.

use std::ops::Range;

use crate::base::text::Text;
use crate::model::Catalogue;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Rules {
    /// What one turn adds to d.
    pub turn: usize,
    pub turns_before_reversing: usize,
    pub swaps_east_and_west: bool,
    pub counts_revisits: bool,
    pub reverses_through_walls: bool,
    pub backtracks: bool,
    fewest_turns: usize,
    most_turns: usize,
}

impl Rules {
    pub const RIGHT: Self = Self {
        turn: 3,
        turns_before_reversing: 0,
        swaps_east_and_west: false,
        counts_revisits: false,
        reverses_through_walls: false,
        backtracks: false,
        fewest_turns: 1,
        most_turns: 4,
    };

    /// After how many turns the robot looks ahead.
    pub fn looks(&self) -> Range<usize> {
        self.fewest_turns..self.most_turns + 1
    }
}

pub(super) fn add(all: &mut Catalogue<Rules>) {
    all.add(&BACKTRACKS, |rules| rules.backtracks = true);
    all.add(&REVISITS_COUNTED, |rules| rules.counts_revisits = true);
    let kept =
        ["facing-kept", "It then reverses with the facing that it had.", "후진은 원래 방향 그대로 합니다."];
    all.add_variant(&THREE_LOOKS, kept, |rules| rules.most_turns = 3);
    let turned =
        ["three-turns", "It then reverses with its three turns kept.", "세 번 돈 방향 그대로 후진합니다."];
    all.add_variant(&THREE_LOOKS, turned, |rules| (rules.most_turns, rules.turns_before_reversing) = (3, 3));
    all.add(&EAST_AND_WEST_SWAPPED, |rules| rules.swaps_east_and_west = true);
    all.add(&AHEAD_FIRST, |rules| rules.fewest_turns = 0);
    all.add(&TURNS_RIGHT, |rules| rules.turn = 1);
    all.add(&REVERSES_THROUGH_WALLS, |rules| rules.reverses_through_walls = true);
    all.add(&TURNS_BEFORE_REVERSING, |rules| rules.turns_before_reversing = 1);
}

const TURNING: Text = Text::new(
    "While any of its four neighbours is dirty, the robot turns left, and then steps forward if that cell is dirty.",
    "주변 4칸에 청소되지 않은 칸이 있으면 먼저 반시계 방향으로 90° 회전하고, 앞 칸이 청소되지 않았으면 전진합니다.",
);
const REVERSING: Text = Text::new(
    "With no dirty neighbour, the robot steps back and keeps its facing. If a wall is behind it, it stops for good.",
    "주변 4칸에 청소되지 않은 칸이 없으면 방향을 유지한 채 후진합니다. 뒤가 벽이면 작동을 완전히 멈춥니다.",
);

mistakes! {
    BACKTRACKS "backtracks" REVERSING,
        "The search goes on after the robot stops" "작동을 멈춘 뒤에도 탐색을 이어 감"
        "Returns to earlier cells and tries their other directions, so it cleans all the floor that is connected."
        "지나온 칸으로 돌아가 다른 방향도 시도하므로, 이어진 빈 칸을 모두 청소합니다."
        "A recursive call or a push to a queue inside the loop over directions. Return, or break, right after it."
        "방향 반복문 안의 재귀 호출이나 큐에 넣는 곳을 보세요. 그 바로 뒤에서 return이나 break를 해야 합니다.";
    REVISITS_COUNTED "revisits-counted" Text::new(
        "A cell counts once, when it is cleaned.",
        "각 칸은 청소할 때 한 번만 셉니다.",
    ),
        "A step back counts its cell again" "후진한 칸을 다시 셈"
        "Adds 1 for every cell that the robot enters." "들어가는 칸마다 1을 더합니다."
        "Where the count rises. It must do so only if the cell is still dirty." "개수를 올리는 곳을 보세요. 아직 청소되지 않은 칸일 때만 올려야 합니다.";
    THREE_LOOKS "three-looks" TURNING,
        "It looks in only three directions" "세 방향만 살펴봄"
        "Tries left, behind and right, but never straight ahead." "왼쪽, 뒤, 오른쪽만 보고 원래의 앞 칸은 보지 않습니다."
        "The bounds of the loop that turns, such as range(1, 4). It takes four turns to face ahead again."
        "회전하는 반복문의 범위가 range(1, 4)처럼 되어 있는지 보세요. 네 번 돌아야 원래의 앞 칸을 봅니다.";
    EAST_AND_WEST_SWAPPED "east-and-west-swapped" Text::new(
        "d is 0 for north, 1 for east, 2 for south and 3 for west.",
        "d는 0이 북쪽, 1이 동쪽, 2가 남쪽, 3이 서쪽입니다.",
    ),
        "East and west are swapped in d" "d의 동쪽과 서쪽이 바뀜"
        "Reads d as north, west, south, east." "d를 북, 서, 남, 동 순서로 읽습니다."
        "The table of directions. Its entry 1 must add 1 to the column." "방향 배열을 보세요. 1번은 열이 1 커지는 방향이어야 합니다.";
    AHEAD_FIRST "ahead-first" TURNING,
        "It tries the cell ahead before turning" "회전하기 전에 앞 칸부터 봄"
        "Goes straight on whenever the cell ahead is dirty." "앞 칸이 청소되지 않았으면 회전하지 않고 전진합니다."
        "The order inside the loop over directions. Turn first, and then look." "방향 반복문 안의 순서를 보세요. 먼저 회전하고 그다음에 앞 칸을 봐야 합니다.";
    TURNS_RIGHT "turns-right" TURNING,
        "It turns clockwise" "시계 방향으로 회전함"
        "Turns from north to east." "북쪽에서 동쪽으로 돕니다."
        "(d + 1) % 4 with a table of north, east, south, west. A left turn is (d + 3) % 4."
        "북, 동, 남, 서 배열에 (d + 1) % 4를 쓰지 않았는지 보세요. 반시계 방향은 (d + 3) % 4입니다.";
    REVERSES_THROUGH_WALLS "reverses-through-walls" REVERSING,
        "It reverses through walls" "벽을 뚫고 후진함"
        "Stops only at the room's border." "방의 가장자리에서만 멈춥니다."
        "The test before stepping back. It must ask for a wall, and cleaned cells need another value than 1."
        "후진하기 전의 조건을 보세요. 벽인지 확인해야 하고, 청소한 칸은 1이 아닌 값으로 표시해야 합니다.";
    TURNS_BEFORE_REVERSING "turns-before-reversing" REVERSING,
        "It turns once more before reversing" "후진하기 전에 한 번 더 회전함"
        "Makes a fifth turn, and reverses with that facing." "다섯 번째로 회전한 뒤 그 방향에서 후진합니다."
        "A change to d after the loop that turns. Four turns have already restored the facing."
        "회전하는 반복문 뒤에서 d를 또 바꾸는지 보세요. 네 번 돌면 이미 원래 방향입니다.";
}
