//! Each rule that people get wrong, as a value, and what the catalogue says of each mistake.

use super::SHARK;
use crate::base::direction::Direction::{self, Down, Left, Right, Up};
use crate::base::flood::Reached;
use crate::base::grid::{Cell, Grid};
use crate::base::text::Text;
use crate::base::tie_break::Preference;
use crate::model::Catalogue;

type By = Preference<Reached>;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Rules {
    pub order: &'static [By],
    /// Of the search; it decides only what `order` leaves open.
    pub directions: [Direction; 4],
    pub passes_larger_by: i32,
    pub start_cell: i32,
    pub counts_meals_afresh: bool,
    measure: Measure,
    caps_clock: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Measure {
    Swum,
    Manhattan,
    OnlyWithoutDetour,
}

impl Rules {
    pub const RIGHT: Self = Self {
        order: &[By::NEAREST, By::TOPMOST, By::LEFTMOST],
        directions: [Up, Left, Right, Down],
        passes_larger_by: 0,
        start_cell: 0,
        counts_meals_afresh: true,
        measure: Measure::Swum,
        caps_clock: false,
    };

    /// A fish is as far as the shark must swim to it.
    pub fn measured(&self, mut fish: Reached, shark: Cell) -> Option<Reached> {
        match self.measure {
            Measure::Swum => {}
            Measure::Manhattan => fish.distance = fish.cell.steps_to(shark),
            Measure::OnlyWithoutDetour => (fish.distance == fish.cell.steps_to(shark)).then_some(())?,
        }
        Some(fish)
    }

    pub fn stops_the_clock(&self, clock: usize, sea: &Grid<i32>) -> bool {
        self.caps_clock && clock > sea.values().len()
    }
}

pub(super) fn add(all: &mut Catalogue<Rules>) {
    let usual = [[Up, Left, Right, Down], [Up, Left, Down, Right]];
    let orders = usual.into_iter().chain(Direction::orders().filter(|order| !usual.contains(order)));
    all.add_orders(&FIRST_FISH_FOUND, orders, |rules, order| {
        (rules.order, rules.directions) = (&[By::NEAREST], order)
    });
    for (measure, passes, label) in [
        (
            Measure::Manhattan,
            i32::MAX,
            ["through-larger", "It swims straight through larger fish.", "큰 물고기도 그대로 지나갑니다."],
        ),
        (
            Measure::Manhattan,
            0,
            [
                "reachable",
                "It does so among the fish that it can reach.",
                "갈 수 있는 물고기인지는 따로 확인합니다.",
            ],
        ),
        (
            Measure::OnlyWithoutDetour,
            0,
            ["no-detour", "It never swims around anything.", "돌아가야 하는 물고기는 먹지 않습니다."],
        ),
    ] {
        all.add_variant(&MANHATTAN_DISTANCE, label, move |rules| {
            (rules.measure, rules.passes_larger_by) = (measure, passes)
        });
    }
    all.add(&MARKER_LEFT, |rules| rules.start_cell = SHARK);
    all.add(&WALLED_OFF_FISH, |_| ());
    all.is_open_ended(&WALLED_OFF_FISH);
    all.add(&POSITION_BEFORE_DISTANCE, |rules| rules.order = &[By::TOPMOST, By::LEFTMOST]);
    all.add(&COLUMN_BEFORE_ROW, |rules| rules.order = &[By::NEAREST, By::LEFTMOST, By::TOPMOST]);
    all.add(&EQUAL_FISH_BLOCK, |rules| rules.passes_larger_by = -1);
    all.add(&MEALS_NOT_RESET, |rules| rules.counts_meals_afresh = false);
    all.add(&CLOCK_CAPPED, |rules| rules.caps_clock = true);
}

const NEAREST: Text = Text::new(
    "The shark eats the nearest fish that it can; among equally near ones, the topmost, then the leftmost.",
    "먹을 수 있는 물고기 가운데 가장 가까운 것을 먹습니다. 여럿이면 가장 위, 그래도 여럿이면 가장 왼쪽입니다.",
);
const SIZES: Text = Text::new(
    "The shark eats any smaller fish, and passes through fish of its own size.",
    "자기보다 작은 물고기는 모두 먹을 수 있고, 크기가 같은 물고기는 지나갈 수 있습니다.",
);
const STOP: Text = Text::new(
    "The game ends when, and only when, the shark can reach no fish that it can eat.",
    "갈 수 있는 곳에 먹을 수 있는 물고기가 없을 때, 그리고 그때만 끝납니다.",
);

mistakes! {
    FIRST_FISH_FOUND "first-fish-found" NEAREST,
        "It eats the first fish that its search meets" "탐색에서 처음 만난 물고기를 먹음"
        "Trusts the order of the directions to break ties. No order does." "방향 순서만으로 동점을 가립니다. 어떤 순서로도 되지 않습니다."
        "A BFS that returns at the first edible fish. Collect all at that distance, and compare them by (row, column)."
        "먹을 수 있는 물고기를 만나자마자 끝내는 BFS를 찾으세요. 같은 거리의 물고기를 모두 모아 (행, 열)로 비교해야 합니다.";
    MANHATTAN_DISTANCE "manhattan-distance" Text::new(
        "A fish's distance is the fewest steps to it, around larger fish.",
        "거리는 큰 물고기를 피해서 갈 때 움직여야 하는 칸 수의 최솟값입니다.",
    ),
        "Distance ignores what is in the way" "가로막는 물고기를 무시하고 거리를 잼"
        "Takes |r1 - r2| + |c1 - c2| for the distance." "거리를 |r1 - r2| + |c1 - c2|로 계산합니다."
        "abs in a distance. Take the distance from the BFS instead." "거리 계산에 abs가 있는지 보세요. BFS로 구한 거리를 써야 합니다.";
    MARKER_LEFT "marker-left-on-board" Text::new(
        "The 9 only shows where the shark starts. That cell is empty.",
        "9는 상어의 처음 위치를 나타낼 뿐이고, 그 칸은 빈 칸입니다.",
    ),
        "The 9 stays on the board" "처음 위치의 9를 지우지 않음"
        "Treats the starting cell as a fish of size 9: a wall at first, and food from size 10."
        "처음 위치를 크기 9인 물고기로 봅니다. 처음에는 벽이 되고, 크기가 10이 되면 먹습니다."
        "Where the shark is found in the input. Set that cell to 0." "입력에서 상어를 찾는 곳을 보세요. 그 칸을 0으로 바꿔야 합니다.";
    WALLED_OFF_FISH "walled-off-fish" STOP,
        "It goes on for fish that cannot be reached" "갈 수 없는 물고기가 남으면 멈추지 않음"
        "Goes wrong when a smaller fish is left behind larger ones." "큰 물고기에 가로막힌 작은 물고기가 남으면 틀립니다."
        "A loop that runs while a smaller fish exists anywhere. Stop as soon as the search finds none."
        "작은 물고기가 어디에든 남아 있으면 계속 도는 반복문을 찾으세요. 탐색에서 찾지 못하면 바로 끝내야 합니다.";
    POSITION_BEFORE_DISTANCE "position-before-distance" NEAREST,
        "The position is compared before the distance" "거리보다 위치를 먼저 봄"
        "Takes the topmost, then leftmost, fish that it can reach, however far." "아무리 멀어도 가장 위, 가장 왼쪽의 물고기를 먹습니다."
        "The key of the sort or the comparison. It must be (distance, row, column)." "정렬이나 비교의 기준을 보세요. (거리, 행, 열) 순서여야 합니다.";
    COLUMN_BEFORE_ROW "column-before-row" NEAREST,
        "A tie goes to the left before the top" "거리가 같을 때 열을 행보다 먼저 봄"
        "Among the nearest fish, takes the leftmost first." "가장 가까운 물고기가 여럿일 때 가장 왼쪽부터 고릅니다."
        "x and y the wrong way round in the key. It must be (distance, row, column)." "비교 기준에서 x와 y가 바뀌지 않았는지 보세요. (거리, 행, 열) 순서여야 합니다.";
    EQUAL_FISH_BLOCK "equal-fish-block" SIZES,
        "Fish of the shark's size block the way" "크기가 같은 물고기를 지나가지 못함"
        "Swims around a fish of its own size." "크기가 같은 물고기를 벽으로 봅니다."
        "< where <= belongs, in the test for entering a cell." "칸에 들어갈 수 있는지 보는 조건에서 <= 대신 <를 쓰지 않았는지 보세요.";
    MEALS_NOT_RESET "meals-not-reset" Text::new(
        "The shark grows when it has eaten as many fish as its size since it last grew.",
        "마지막으로 성장한 뒤에 자기 크기만큼의 물고기를 먹으면 크기가 1 커집니다.",
    ),
        "The count of meals goes on after growing" "성장한 뒤 먹은 수를 초기화하지 않음"
        "Grows at every meal from the second on." "두 번째 물고기부터는 먹을 때마다 성장합니다."
        "Where the size rises. Set the count to 0 there." "크기를 올리는 곳에서 먹은 수를 0으로 되돌리는지 보세요.";
    CLOCK_CAPPED "clock-capped" STOP,
        "The game stops after N × N seconds" "N × N초가 지나면 멈춤"
        "Stops once the clock has passed N × N." "시간이 N × N초를 넘으면 먹을 물고기가 남아도 멈춥니다."
        "A bound on the time in the main loop. The shark crosses cells many times." "반복문에 시간의 상한이 있는지 보세요. 상어는 같은 칸을 여러 번 지나갑니다.";
}
