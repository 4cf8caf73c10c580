//! Each rule that people get wrong, as a value, and what the catalogue says of each mistake.

use super::sim::{Duel, Member};
use crate::base::rect::Rect;
use crate::base::text::Text;
use crate::games::board::ones;
use crate::model::Catalogue;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Rules {
    pub(super) ghost: Ghost,
    pub(super) rejoin: Rejoin,
    pub blocked_push_hurts: bool,
    pub dead_remain: bool,
    pub dies_at: i32,
    contact: Contact,
    tests_far_corner: bool,
    /// Rows and columns at the bottom and the right that count as outside.
    margin: usize,
    ordered_hurt: OrderedHurt,
    saves_ordered: bool,
    saves_pushed: bool,
    moves_alone: bool,
}

/// What a dead knight does when it is ordered.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ghost {
    Rests,
    Moves,
    OnlyPushes,
    Returns,
}

/// Who joins a group more than once.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Rejoin {
    Nobody,
    Ordered,
    PerCell,
}

#[derive(Clone, Copy, PartialEq)]
enum Contact {
    Overlap,
    HeightForWidth,
    HoldsCorner,
    RowsOrColumns,
}

#[derive(Clone, Copy, PartialEq)]
enum OrderedHurt {
    Never,
    Always,
    IfNobodyElseIs,
}

impl Rules {
    pub const RIGHT: Self = Self {
        ghost: Ghost::Rests,
        rejoin: Rejoin::Nobody,
        blocked_push_hurts: false,
        dead_remain: false,
        dies_at: 0,
        contact: Contact::Overlap,
        tests_far_corner: true,
        margin: 0,
        ordered_hurt: OrderedHurt::Never,
        saves_ordered: true,
        saves_pushed: true,
        moves_alone: true,
    };

    pub fn is_inside(&self, area: Rect, side: usize) -> bool {
        let is_near = |place: usize| place < side - self.margin;
        let (first, last) = (area.corner, if self.tests_far_corner { area.last() } else { area.corner });
        first.row.max(first.col) < side && is_near(last.row.max(last.col))
    }

    /// The knights in the way of one that moves to `to`, as bits.
    #[inline]
    pub(super) fn touched(&self, duel: &Duel, to: Rect) -> u64 {
        let [in_rows, in_columns] = duel.sides.level_with(to);
        let holds_corner = |other: Rect| to.contains(other.corner) || other.contains(to.corner);
        match self.contact {
            Contact::Overlap => in_rows & in_columns,
            Contact::HeightForWidth => duel.sides.overlapping(Rect::square(to.corner, to.rows)),
            Contact::HoldsCorner => {
                ones(in_rows).map(|one| u64::from(holds_corner(duel.knights[one].area)) << one).sum()
            }
            Contact::RowsOrColumns => in_rows | in_columns,
        }
    }

    pub fn pushes_again(&self) -> bool {
        self.rejoin == Rejoin::PerCell
    }

    /// How often a knight on `area` joins the group for being touched by `pusher`.
    pub(super) fn times_pushed(&self, pusher: Member, knight: usize, area: Rect) -> usize {
        match self.rejoin {
            Rejoin::PerCell if knight == pusher.knight => 0,
            Rejoin::PerCell => pusher.to.cells().filter(|&cell| area.contains(cell)).count(),
            _ => 1,
        }
    }

    /// Whether this member of the group ends up where it moved to.
    pub(super) fn keeps_move(&self, duel: &Duel, knight: usize) -> bool {
        if knight != duel.group[0].knight {
            return self.saves_pushed;
        }
        let only_pushes = self.ghost == Ghost::OnlyPushes && duel.knights[knight].is_dead;
        self.saves_ordered && !only_pushes && (self.moves_alone || duel.group.len() > 1)
    }

    pub fn hurts_ordered(&self, nobody_else_is: impl FnOnce() -> bool) -> bool {
        self.ordered_hurt == OrderedHurt::Always
            || (self.ordered_hurt == OrderedHurt::IfNobodyElseIs && nobody_else_is())
    }
}

pub(super) fn add(all: &mut Catalogue<Rules>) {
    changes! { all, rules:
        DEAD_KNIGHT_OBEYS "moves" "It moves as it pushes." "밀면서 자기도 움직입니다." => rules.ghost = Ghost::Moves;
        DEAD_KNIGHT_OBEYS "only-pushes" "It stays where it died." "자기는 사라진 자리에 그대로 있습니다." => rules.ghost = Ghost::OnlyPushes;
        DEAD_KNIGHT_OBEYS "returns" "Once it has moved, it is on the board again." "움직이고 나면 체스판에 다시 나타납니다." => rules.ghost = Ghost::Returns;
        DEAD_KNIGHT_CRASHES => rules.ghost = Ghost::Rests;
        OVERLAP_TEST "h-for-w" "It uses the pusher's h for its w." "미는 기사의 w 자리에 h를 씁니다." => rules.contact = Contact::HeightForWidth;
        OVERLAP_TEST "corner" "One must hold the other's top left cell." "한쪽이 다른 쪽의 좌상단 칸을 덮어야만 겹친다고 봅니다." => rules.contact = Contact::HoldsCorner;
        OVERLAP_TEST "rows-or-columns" "Shared rows or shared columns are enough." "행이나 열 가운데 하나만 겹쳐도 겹친다고 봅니다." => rules.contact = Contact::RowsOrColumns;
        EDGE_CHECKS_CORNER_ONLY => rules.tests_far_corner = false;
        ORDERED_KNIGHT_HURT "always" "It does so at every move." "움직일 때마다 그렇습니다." => rules.ordered_hurt = OrderedHurt::Always;
        ORDERED_KNIGHT_HURT "alone" "It does so when nobody else is hurt." "다른 기사가 대미지를 받지 않을 때 그렇습니다." => rules.ordered_hurt = OrderedHurt::IfNobodyElseIs;
        POSITION_NOT_SAVED "ordered" "The ordered knight stays." "명령을 받은 기사가 그대로 남습니다." => rules.saves_ordered = false;
        POSITION_NOT_SAVED "pushed" "The pushed knights stay." "밀려난 기사가 그대로 남습니다." => rules.saves_pushed = false;
        POSITION_NOT_SAVED "all" "Every knight stays." "모든 기사가 그대로 남습니다." => (rules.saves_ordered, rules.saves_pushed) = (false, false);
        ORDERED_KNIGHT_MOVES_TWICE => rules.rejoin = Rejoin::Ordered;
        BLOCKED_PUSH_HURTS => rules.blocked_push_hurts = true;
        DEAD_KNIGHTS_REMAIN => rules.dead_remain = true;
        WRONG_EDGE => rules.margin = 1;
        PUSHED_TWICE => rules.rejoin = Rejoin::PerCell;
        LONE_KNIGHT_STAYS => rules.moves_alone = false;
        SURVIVES_AT_ZERO => rules.dies_at = -1;
    }
    all.is_open_ended(&DEAD_KNIGHT_CRASHES);
}

const DEATH: Text = Text::new(
    "A knight whose health is 0 or less leaves the board, and an order to it does nothing.",
    "체력이 0 이하가 된 기사는 체스판에서 사라지고, 명령을 받아도 아무 일도 일어나지 않습니다.",
);
const PUSH: Text = Text::new(
    "The ordered knight, and every knight that it pushes directly or through others, each move one cell.",
    "명령을 받은 기사와, 그 기사에게 연쇄적으로 밀려나는 모든 기사가 한 칸씩 움직입니다.",
);
const BLOCK: Text = Text::new(
    "If any cell of a moving knight would be on a wall or outside the board, nobody moves and nobody is hurt.",
    "움직일 기사의 한 칸이라도 벽이나 체스판 밖에 놓이게 되면, 아무도 움직이지 않고 대미지도 없습니다.",
);

mistakes! {
    DEAD_KNIGHT_OBEYS "dead-knight-obeys" DEATH,
        "A dead knight obeys orders" "사라진 기사가 명령을 따름"
        "Lets a dead knight push others from where it died." "사라진 기사가 마지막 자리에서 다른 기사를 밉니다."
        "The start of an order. Skip it if that knight's health is 0 or less."
        "명령을 처리하는 첫머리를 보세요. 그 기사의 체력이 0 이하이면 건너뛰어야 합니다.";
    DEAD_KNIGHT_CRASHES "dead-knight-crashes" DEATH,
        "An order to a dead knight is not skipped" "사라진 기사에게 내린 명령을 건너뛰지 않음"
        "Crashes, or goes wrong, when an order names a dead knight." "사라진 기사에게 명령하면 런타임 에러가 나거나 틀립니다."
        "Where the ordered knight is looked up. It may have been removed." "명령을 받은 기사를 찾는 곳을 보세요. 이미 지운 기사일 수 있습니다.";
    OVERLAP_TEST "overlap-test" Text::new(
        "A knight pushes every knight that shares a cell with its new rectangle.",
        "기사는 옮겨 갈 직사각형과 한 칸이라도 겹치는 기사를 모두 밉니다.",
    ),
        "The test for overlapping knights is wrong" "기사가 겹치는지 잘못 판단함"
        "Pushes knights that are not in the way, or misses some that are." "겹치지 않는 기사를 밀거나, 겹치는 기사를 놓칩니다."
        "The comparison of two rectangles. They overlap when both their rows (r, h) and their columns (c, w) do."
        "두 직사각형을 비교하는 조건을 보세요. 행의 범위(r, h)와 열의 범위(c, w)가 둘 다 겹쳐야 합니다.";
    EDGE_CHECKS_CORNER_ONLY "edge-checks-corner-only" BLOCK,
        "Only the top left cell is kept on the board" "좌상단 칸만 체스판 안인지 봄"
        "Lets a knight overhang the bottom or the right edge." "기사가 아래나 오른쪽으로 체스판을 벗어납니다."
        "The test of the bounds. It also needs r + h - 1 ≤ L and c + w - 1 ≤ L."
        "범위를 확인하는 조건을 보세요. r + h - 1 ≤ L과 c + w - 1 ≤ L도 확인해야 합니다.";
    ORDERED_KNIGHT_HURT "ordered-knight-hurt" Text::new(
        "Traps hurt only the knights that were pushed, and never the ordered one.",
        "함정의 대미지는 밀려난 기사만 받고, 명령을 받은 기사는 받지 않습니다.",
    ),
        "The ordered knight is hurt" "명령을 받은 기사도 대미지를 받음"
        "Takes health from the ordered knight for the traps under it." "명령을 받은 기사의 체력도 함정의 수만큼 깎습니다."
        "The loop that deals damage. Leave out the ordered knight." "대미지를 주는 반복문에서 명령을 받은 기사를 빼는지 보세요.";
    POSITION_NOT_SAVED "position-not-saved" PUSH,
        "A new position is not stored" "움직인 위치를 저장하지 않음"
        "Works out a move and its damage, but keeps the old position." "이동과 대미지는 계산하지만 예전 위치가 남습니다."
        "Where r and c are written back. Every knight that moved needs it, hurt or not."
        "r과 c를 갱신하는 곳을 보세요. 대미지와 상관없이 움직인 기사는 모두 갱신해야 합니다.";
    ORDERED_KNIGHT_MOVES_TWICE "ordered-knight-moves-twice" PUSH,
        "The ordered knight pushes itself" "명령을 받은 기사가 자기 자신을 밂"
        "Moves the ordered knight two cells when it overlaps its own old place." "명령을 받은 기사가 자기의 원래 자리와 겹치면 두 칸을 움직입니다."
        "The start of the search. Mark the ordered knight as visited." "탐색을 시작할 때 명령을 받은 기사에 방문 표시를 하는지 보세요.";
    BLOCKED_PUSH_HURTS "blocked-push-hurts" BLOCK,
        "A blocked push still hurts" "벽에 막혔는데도 대미지를 줌"
        "Keeps the damage that it counted before it found the wall." "벽을 발견하기 전까지 센 대미지가 그대로 남습니다."
        "Health that changes during the search. Apply the damage only once nobody is blocked."
        "탐색 도중에 체력을 깎는지 보세요. 아무도 막히지 않는 것을 확인한 뒤에 반영해야 합니다.";
    DEAD_KNIGHTS_REMAIN "dead-knights-remain" DEATH,
        "Dead knights stay on the board" "사라진 기사가 체스판에 남음"
        "Lets dead knights be pushed, push on, and block." "사라진 기사가 밀려나고, 다른 기사를 밀고, 벽에 막힙니다."
        "The search for knights in the way. Skip the dead, or erase them from the grid."
        "밀려날 기사를 찾는 곳을 보세요. 사라진 기사는 건너뛰거나 격자에서 지워야 합니다.";
    WRONG_EDGE "wrong-edge" BLOCK,
        "The last row and column count as outside" "마지막 행과 열을 체스판 밖으로 봄"
        "Blocks any move that ends on row L or column L." "L행이나 L열에 닿게 되는 이동을 모두 막습니다."
        "The test of the bounds. A knight's last row is r + h - 1, which may be L."
        "범위를 확인하는 조건을 보세요. 기사의 마지막 행은 r + h - 1이고, L과 같아도 됩니다.";
    PUSHED_TWICE "pushed-twice" PUSH,
        "A knight is pushed more than once" "한 기사가 여러 번 밀려남"
        "Moves and hurts a knight once for each cell that pushes it." "맞닿은 칸의 수만큼 기사를 움직이고 대미지를 줍니다."
        "The list of knights to move. Mark each as visited, so that it is added once."
        "움직일 기사를 모으는 곳을 보세요. 방문 표시를 해서 한 번만 넣어야 합니다.";
    LONE_KNIGHT_STAYS "lone-knight-stays" PUSH,
        "A knight that pushes nobody does not move" "밀 기사가 없으면 움직이지 않음"
        "Skips the move when the ordered knight is alone." "명령을 받은 기사 혼자일 때는 이동을 건너뜁니다."
        "An early exit when only one knight is to move." "움직일 기사가 한 명일 때 건너뛰는 조건이 있는지 보세요.";
    SURVIVES_AT_ZERO "survives-at-zero" DEATH,
        "A knight survives at health 0" "체력이 0인 기사가 살아남음"
        "Removes a knight only below 0." "체력이 음수가 되어야 기사를 없앱니다."
        "< where <= belongs, in the test for death." "기사가 사라지는 조건에서 <= 대신 <를 쓰지 않았는지 보세요.";
}
