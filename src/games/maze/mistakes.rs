//! Each rule that people get wrong, as a value, and what the catalogue says of each mistake.

use std::hint::select_unpredictable;

use super::sim::{Maze, Runner, square_reaching, square_round};
use crate::base::grid::{Cell, Grid};
use crate::base::rect::Rect;
use crate::base::text::Text;
use crate::model::{Catalogue, Log};

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Rules {
    pub(super) after_last: AfterLast,
    pub(super) stacks: Stacks,
    pub extra_seconds: usize,
    stride: Stride,
    pub(super) pick: Pick,
    rotates_in_place: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum AfterLast {
    Stops,
    RotatesOnce,
    RotatesForEver,
}

/// What becomes of runners who share a cell.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stacks {
    Kept,
    MergedAtStart,
    MergedByStep,
    AlwaysMerged,
    FirstRotates,
}

#[derive(Clone, Copy, PartialEq)]
enum Stride {
    VerticalFirst,
    Both,
    NoFallback,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pick {
    Smallest,
    FirstRunner,
    ColumnFirst,
    EitherSmaller,
    BothSmaller,
    NearestRunner,
    ManhattanSide,
}

impl Rules {
    pub const RIGHT: Self = Self {
        after_last: AfterLast::Stops,
        stacks: Stacks::Kept,
        extra_seconds: 0,
        stride: Stride::VerticalFirst,
        pick: Pick::Smallest,
        rotates_in_place: false,
    };

    /// Where a runner moves to, if it does.
    #[inline(always)]
    pub fn step(&self, from: Cell, exit: Cell, walls: &Grid<u8>) -> Option<Cell> {
        let toward = |own: usize, goal: usize| own + usize::from(own < goal) - usize::from(own > goal);
        let (row, col) = (toward(from.row, exit.row), toward(from.col, exit.col));
        let [vertical, sideways] = [Cell::new(row, from.col), Cell::new(from.row, col)];
        // What bars each step: a wall, or being level with the exit. As numbers, they need only one branch.
        let bars = [walls[vertical] | u8::from(row == from.row), walls[sideways] | u8::from(col == from.col)];
        match self.stride {
            _ if bars[0].min(bars[1]) > 0 => None,
            Stride::Both if bars[0] == 0 && walls[Cell::new(row, col)] == 0 => Some(Cell::new(row, col)),
            Stride::NoFallback if walls[vertical] > 0 && row != from.row => None,
            _ => Some(select_unpredictable(bars[0] == 0, vertical, sideways)),
        }
    }

    /// The square to rotate, while a runner remains.
    #[cold]
    pub(super) fn square(&self, maze: &Maze, log: &mut Log) -> Rect {
        let (exit, cells) = (maze.exit, maze.runners.iter().map(|runner| runner.cell));
        let own = |cell| square_round(exit, cell);
        let squares = cells.clone().map(own);
        let replaced_if = |wins_tie: fn(Cell, Cell) -> bool| {
            squares.clone().reduce(|old, new| {
                let wins = if new.rows == old.rows { wins_tie(new.corner, old.corner) } else { new < old };
                if wins { new } else { old }
            })
        };
        let square = match self.pick {
            Pick::Smallest => squares.clone().min(),
            Pick::FirstRunner => cells.min_by_key(|&cell| (own(cell).rows, cell)).map(own),
            Pick::ColumnFirst => replaced_if(|new, old| (new.col, new.row) < (old.col, old.row)),
            Pick::EitherSmaller => replaced_if(|new, old| new.row < old.row || new.col < old.col),
            Pick::BothSmaller => replaced_if(|new, old| new.row <= old.row && new.col <= old.col),
            Pick::NearestRunner => cells.min_by_key(|&cell| (cell.steps_to(exit), own(cell))).map(own),
            Pick::ManhattanSide => cells.map(|cell| square_reaching(exit, cell, cell.steps_to(exit))).min(),
        };
        let (square, side) = (square.expect("a runner remains"), maze.walls.rows());
        log.unsure_if(square.rows > side);
        Rect::square(square.corner, square.rows.min(side))
    }

    /// Where the rotation leaves a runner, given those with lower numbers.
    #[inline(always)]
    pub(super) fn carried(&self, mut from: Cell, square: Rect, earlier: &[Runner]) -> Cell {
        let is_stacked = || earlier.iter().any(|other| other.cell == from);
        if !square.contains(from) || (self.stacks == Stacks::FirstRotates && is_stacked()) {
            return from;
        }
        while self.rotates_in_place && square.turned(from) > from {
            from = square.turned(from);
        }
        square.turned(from)
    }
}

pub(super) fn add(all: &mut Catalogue<Rules>) {
    changes! { all, rules:
        NO_STOP_WHEN_EMPTY "crash" "It crashes, or never ends." "런타임 에러가 나거나 끝나지 않습니다." => rules.after_last = AfterLast::Stops;
        NO_STOP_WHEN_EMPTY "once" "It rotates the last square once more." "직전의 정사각형을 한 번 더 회전합니다." => rules.after_last = AfterLast::RotatesOnce;
        NO_STOP_WHEN_EMPTY "every-second" "It rotates the last square in every second left." "남은 시간 내내 직전의 정사각형을 회전합니다." => rules.after_last = AfterLast::RotatesForEver;
        STACKED_RUNNERS_LOST "at-start" "It does so as it reads the input." "입력을 읽을 때 그렇습니다." => rules.stacks = Stacks::MergedAtStart;
        STACKED_RUNNERS_LOST "after-step" "It does so after each move." "이동한 뒤에 그렇습니다." => rules.stacks = Stacks::MergedByStep;
        STACKED_RUNNERS_LOST "always" "It does so from the start, and after each move." "입력을 읽을 때와 이동한 뒤에 그렇습니다." => rules.stacks = Stacks::AlwaysMerged;
        STACKED_RUNNERS_LOST "first-rotates" "Only the first of them is rotated." "그중 첫 번째 참가자만 회전시킵니다." => rules.stacks = Stacks::FirstRotates;
        SQUARE_TIE_BY_RUNNER => rules.pick = Pick::FirstRunner;
        SQUARE_TIE_BREAK "column-first" "The column is compared before the row." "열을 행보다 먼저 비교합니다." => rules.pick = Pick::ColumnFirst;
        SQUARE_TIE_BREAK "either" "A smaller column wins even with a larger row." "행이 더 커도 열이 작으면 바꿉니다." => rules.pick = Pick::EitherSmaller;
        SQUARE_TIE_BREAK "both" "A smaller row loses if its column is larger." "행이 더 작아도 열이 크면 바꾸지 않습니다." => rules.pick = Pick::BothSmaller;
        SQUARE_BY_MANHATTAN "runner" "It takes the square of the nearest runner." "가장 가까운 참가자의 정사각형을 고릅니다." => rules.pick = Pick::NearestRunner;
        SQUARE_BY_MANHATTAN "side" "It makes the side that distance + 1." "그 거리 + 1을 한 변의 길이로 삼습니다." => rules.pick = Pick::ManhattanSide;
        RUNNER_ROTATED_TWICE => rules.rotates_in_place = true;
        NO_SIDEWAYS_FALLBACK => rules.stride = Stride::NoFallback;
        TWO_STEPS => rules.stride = Stride::Both;
        EXTRA_SECOND => rules.extra_seconds = 1;
    }
    all.is_open_ended(&NO_STOP_WHEN_EMPTY);
}

const STEP: Text = Text::new(
    "In a second a runner takes one step nearer to the exit: up or down if it can, and otherwise sideways.",
    "참가자는 1초에 한 칸, 출구에 가까워지는 쪽으로 갑니다. 상하로 갈 수 있으면 상하로, 아니면 좌우로 갑니다.",
);
const SMALLEST: Text = Text::new(
    "Of the squares that hold the exit and a runner, the smallest rotates; then the one whose top left has the least row, then the least column.",
    "출구와 참가자를 포함하는 가장 작은 정사각형이 회전합니다. 여럿이면 좌상단의 행이 작은 것, 행도 같으면 열이 작은 것입니다.",
);
const STOP: Text = Text::new(
    "The game ends after K seconds, or as soon as the last runner escapes, with no further rotation.",
    "K초가 지나면 끝납니다. 그 전에 마지막 참가자가 탈출하면 회전하지 않고 바로 끝납니다.",
);

mistakes! {
    NO_STOP_WHEN_EMPTY "no-stop-when-empty" STOP,
        "It goes on after the last escape" "모두 탈출한 뒤에도 멈추지 않음"
        "Looks for a square when no runner is left." "남은 참가자가 없는데도 정사각형을 찾습니다."
        "The test that all have escaped. It belongs between the move and the rotation."
        "모두 탈출했는지 확인하는 곳을 보세요. 이동과 회전 사이에 있어야 합니다.";
    STACKED_RUNNERS_LOST "stacked-runners-lost" Text::new(
        "Any number of runners may share a cell, even at the start. Each moves, rotates and counts.",
        "한 칸에 참가자가 여럿 있을 수 있고, 처음부터 그럴 수도 있습니다. 저마다 움직이고 회전하며 이동 거리도 따로 셉니다.",
    ),
        "Runners on one cell are taken for one" "같은 칸의 참가자를 한 명으로 봄"
        "Handles only one of the runners on a cell." "한 칸에 있는 참가자 가운데 한 명만 처리합니다."
        "Runners kept as a mark on the grid or in a set, or looked up by their cell. Keep a list, and go through all of it."
        "참가자를 격자의 표시나 set으로 저장하거나 좌표로 찾는 곳을 보세요. 리스트에 두고 전부 순회해야 합니다.";
    SQUARE_TIE_BY_RUNNER "square-tie-by-runner" SMALLEST,
        "A tie between squares goes by the runner's cell" "정사각형의 동점을 참가자의 좌표로 가림"
        "Among equal sides, takes the square of the topmost, then leftmost, runner." "크기가 같으면 행과 열이 가장 작은 참가자의 정사각형을 고릅니다."
        "A sort of the runners by (side, row, column). Work out each one's top left corner, and compare those."
        "참가자를 (크기, 행, 열)로 정렬하는 곳을 찾으세요. 참가자마다 좌상단을 구한 뒤 그것을 비교해야 합니다.";
    SQUARE_TIE_BREAK "square-tie-break" SMALLEST,
        "Equal squares are compared wrongly" "크기가 같은 정사각형을 잘못 비교함"
        "Does not compare top left corners by row and then column." "좌상단을 행, 열의 순서로 비교하지 않습니다."
        "The comparison of two squares. The column counts only when the rows are equal: compare (side, row, column)."
        "두 정사각형을 비교하는 조건을 보세요. 열은 행이 같을 때만 봅니다. (크기, 행, 열)로 비교하세요.";
    SQUARE_BY_MANHATTAN "square-by-manhattan" SMALLEST,
        "The square is found by Manhattan distance" "정사각형을 맨해튼 거리로 정함"
        "Uses |r1 - r2| + |c1 - c2| to find the square." "정사각형을 찾을 때 |r1 - r2| + |c1 - c2|를 씁니다."
        "The distance in the search for the square. The side is max(|r1 - r2|, |c1 - c2|) + 1."
        "정사각형을 찾을 때 쓰는 거리를 보세요. 한 변의 길이는 max(|r1 - r2|, |c1 - c2|) + 1입니다.";
    RUNNER_ROTATED_TWICE "runner-rotated-twice" Text::new(
        "All that is in the square turns by 90°, once.",
        "정사각형 안의 모든 것이 90°씩 한 번만 회전합니다.",
    ),
        "A runner is rotated more than once" "참가자가 여러 번 회전함"
        "Moves runners while it scans the square, and so meets some again." "정사각형의 칸을 훑는 도중에 참가자를 옮겨서, 옮긴 참가자를 또 옮깁니다."
        "A loop over the runners inside the loop over the cells. Go through the runners once, on their own."
        "칸을 도는 반복문 안에서 참가자의 좌표를 바꾸는지 보세요. 참가자는 따로 한 번씩만 회전시켜야 합니다.";
    NO_SIDEWAYS_FALLBACK "no-sideways-fallback" STEP,
        "A blocked runner does not try sideways" "상하가 막히면 좌우를 보지 않음"
        "Leaves a runner where it is when its vertical step is a wall." "상하로 갈 칸이 벽이면 참가자를 그대로 둡니다."
        "An else between the vertical and the horizontal step. Skip the second only if the first was taken."
        "상하 이동과 좌우 이동 사이의 else를 보세요. 상하로 실제로 움직였을 때만 좌우를 건너뛰어야 합니다.";
    TWO_STEPS "two-steps-a-second" STEP,
        "A runner takes two steps in a second" "참가자가 1초에 두 칸을 움직임"
        "Takes the vertical step, and then the horizontal one too." "상하로 움직인 뒤에 좌우로도 움직입니다."
        "A missing continue or return after the vertical step." "상하로 움직인 뒤에 continue나 return이 빠지지 않았는지 보세요.";
    EXTRA_SECOND "extra-second" STOP,
        "One second too many is played" "1초를 더 진행함"
        "Plays K + 1 seconds." "K + 1초 동안 진행합니다."
        "The bounds of the main loop." "시간을 세는 반복문의 범위를 보세요.";
}
