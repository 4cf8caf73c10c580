//! Each rule that people get wrong, as a method whose comment is the rule, and what the catalogue says of each
//! mistake. The first choice of each enum is the real one.

use super::sim::{Rebellion, Santa, Sighting};
use crate::base::direction::Direction::{self, Down, Left, Right, Up};
use crate::base::grid::{Cell, Delta};
use crate::base::text::Text;
use crate::base::tie_break::Preference;
use crate::model::Catalogue;

type By = Preference<Sighting>;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Rules {
    pub target_order: &'static [By],
    pub directions: [Direction; 4],
    pub keeps_shoved_off: bool,
    listing: Listing,
    out: Out,
    chain: Chain,
    stun: Stun,
    shoves_itself: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Listing {
    Ignored,
    IsActingOrder,
    IsNumbering,
}

#[derive(Clone, Copy, PartialEq)]
enum Out {
    Gone,
    SeenAtPlaceholder,
    SeenWhereItLanded,
    BlocksWhereItStood,
}

#[derive(Clone, Copy, PartialEq)]
enum Chain {
    UpToAGap,
    AcrossGaps,
    OnlyTheFirst,
}

#[derive(Clone, Copy, PartialEq)]
enum Stun {
    Restarts,
    AddsUp,
    NotRestarted,
    EndsWithTheTurn,
}

impl Rules {
    pub const RIGHT: Self = Self {
        target_order: &[By::NEAREST, By::BOTTOMMOST, By::RIGHTMOST],
        directions: [Up, Right, Down, Left],
        keeps_shoved_off: false,
        listing: Listing::Ignored,
        out: Out::Gone,
        chain: Chain::UpToAGap,
        stun: Stun::Restarts,
        shoves_itself: false,
    };

    /// Each line's Santa has the number that is `listed`, and they act by number.
    pub fn numbers_and_order(&self, listed: &[usize]) -> (Vec<usize>, Vec<usize>) {
        let ascending = || (0..listed.len()).collect();
        match self.listing {
            Listing::Ignored => (listed.to_vec(), ascending()),
            Listing::IsActingOrder => (listed.to_vec(), listed.to_vec()),
            Listing::IsNumbering => (ascending(), ascending()),
        }
    }

    /// Rudolph sees the Santas that are still in.
    pub(super) fn seen_at(&self, santa: &Santa) -> Option<Cell> {
        match (santa.out_at, self.out) {
            (None, _) => Some(santa.cell),
            (_, Out::SeenAtPlaceholder) => Some(Cell::new(0, 0).moved((-1, -1))),
            (landing, Out::SeenWhereItLanded) => landing,
            _ => None,
        }
    }

    /// A Santa does not step onto one that is still in.
    pub(super) fn is_taken(&self, game: &Rebellion, cell: Cell) -> bool {
        game.santas.iter().any(|santa| {
            santa.cell == cell && (santa.out_at.is_none() || self.out == Out::BlocksWhereItStood)
        })
    }

    /// A collision stuns for the rest of this turn and the whole of the next.
    pub fn stunned_through(&self, so_far: usize, turn: usize) -> usize {
        match self.stun {
            Stun::AddsUp => so_far.max(turn - 1) + 2,
            Stun::NotRestarted if so_far >= turn => so_far,
            Stun::EndsWithTheTurn => turn,
            _ => turn + 1,
        }
    }

    /// A Santa that runs into Rudolph flies D cells.
    pub fn rebound(&self, power: isize) -> isize {
        power + isize::from(self.shoves_itself && power == 1)
    }

    /// Those who stand in an unbroken line from where `santa` lands.
    pub(super) fn shoved(&self, game: &Rebellion, santa: usize, landing: Cell, way: Delta) -> Vec<usize> {
        let line = std::iter::successors(Some(landing), |cell| Some(cell.moved(way)));
        let standing =
            line.take_while(|&cell| game.is_on_board(cell)).map(|cell| game.santa_at(cell, Some(santa)));
        match self.chain {
            Chain::AcrossGaps if game.santa_at(landing, Some(santa)).is_some() => {
                standing.flatten().collect()
            }
            Chain::OnlyTheFirst => standing.take(1).flatten().collect(),
            _ => standing.map_while(|other| other).collect(),
        }
    }
}

pub(super) fn add(all: &mut Catalogue<Rules>) {
    for (out, label) in [
        (
            Out::SeenAtPlaceholder,
            [
                "placeholder",
                "They draw Rudolph to a cell just outside the top left corner.",
                "왼쪽 위 바깥의 임시 좌표로 루돌프를 끌어당깁니다.",
            ],
        ),
        (
            Out::SeenWhereItLanded,
            [
                "landing",
                "They draw Rudolph to where they landed.",
                "게임판 밖의 떨어진 곳으로 루돌프를 끌어당깁니다.",
            ],
        ),
        (
            Out::BlocksWhereItStood,
            [
                "blocking",
                "They block other Santas at their last cell.",
                "마지막으로 있던 칸에서 다른 산타를 막습니다.",
            ],
        ),
    ] {
        all.add_variant(&OUT_SANTAS_REMAIN, label, move |rules| rules.out = out);
    }
    for (chain, label) in [
        (
            Chain::AcrossGaps,
            ["across-gaps", "It shoves on past empty cells.", "빈 칸 너머의 산타까지 밉니다."],
        ),
        (
            Chain::OnlyTheFirst,
            ["only-the-first", "It shoves one Santa, onto the next.", "한 명만 밀어서 다음 산타와 겹칩니다."],
        ),
    ] {
        all.add_variant(&BROKEN_CHAIN, label, move |rules| rules.chain = chain);
    }
    for (listing, label) in [
        (
            Listing::IsActingOrder,
            ["acting-order", "They move in the order listed.", "입력에 나온 순서대로 움직입니다."],
        ),
        (
            Listing::IsNumbering,
            ["numbered-by-line", "They are numbered by their line.", "입력에 나온 순서를 번호로 씁니다."],
        ),
    ] {
        all.add_variant(&INPUT_ORDER, label, move |rules| rules.listing = listing);
    }
    all.add(&SHOVED_OFF_STAYS_IN, |rules| rules.keeps_shoved_off = true);
    all.add(&SHOVES_ITSELF, |rules| rules.shoves_itself = true);
    for (stun, label) in [
        (Stun::AddsUp, ["adds-up", "It adds a new stun to the old.", "새 기절을 남은 기절에 더합니다."]),
        (
            Stun::NotRestarted,
            [
                "not-restarted",
                "A Santa hit while stunned wakes as if it had not been.",
                "기절한 채 또 부딪혀도 원래대로 깨어납니다.",
            ],
        ),
        (
            Stun::EndsWithTheTurn,
            ["one-turn-short", "A Santa moves again in the next turn.", "바로 다음 턴부터 움직입니다."],
        ),
    ] {
        all.add_variant(&STUN_LENGTH, label, move |rules| rules.stun = stun);
    }
    let ties: [(&[By], _); 4] = [
        (
            &[By::NEAREST, By::BOTTOMMOST, By::LEFTMOST],
            ["smaller-column", "It takes the smaller column.", "열이 작은 산타를 고릅니다."],
        ),
        (
            &[By::NEAREST, By::TOPMOST, By::LEFTMOST],
            [
                "smaller-both",
                "It takes the smaller row, then the smaller column.",
                "행이 작은 산타, 열이 작은 산타 순입니다.",
            ],
        ),
        (
            &[By::NEAREST, By::RIGHTMOST, By::BOTTOMMOST],
            ["column-first", "It compares columns before rows.", "열을 행보다 먼저 비교합니다."],
        ),
        (
            &[By::NEAREST, By::BOTTOMMOST],
            [
                "column-ignored",
                "Within a row it takes the lowest number.",
                "행이 같으면 번호가 작은 산타를 고릅니다.",
            ],
        ),
    ];
    for (order, label) in ties {
        all.add_variant(&TARGET_TIE_BREAK, label, move |rules| rules.target_order = order);
    }
    // Only an upright step ever ties with a sideways one, so many orders behave alike.
    let mut seen = Vec::new();
    let orders = [Rules::RIGHT.directions].into_iter().chain(Direction::orders()).filter(|order| {
        let place = |way| order.iter().position(|&other| other == way);
        let wins = [Up, Down].map(|upright| [Left, Right].map(|sideways| place(upright) < place(sideways)));
        !seen.contains(&wins) && {
            seen.push(wins);
            true
        }
    });
    all.add_orders(&SANTA_DIRECTION_ORDER, orders.skip(1), |rules, order| rules.directions = order);
    for mistake in [&NO_STOP_WHEN_EMPTY, &NEAREST_SEARCH_CAPPED] {
        all.add(mistake, |_| ());
        all.is_open_ended(mistake);
    }
}

const SHOVE: Text = Text::new(
    "A Santa that another lands on is shoved one cell on, and so is each that it meets. One shoved off the board is out.",
    "다른 산타가 떨어진 칸의 산타는 같은 방향으로 한 칸 밀려나고, 그 칸의 산타도 연달아 밀려납니다. 밖으로 밀려나면 탈락합니다.",
);
const TARGET: Text = Text::new(
    "Rudolph targets the nearest Santa still in; among equally near ones, the larger row, then the larger column.",
    "루돌프는 탈락하지 않은 가장 가까운 산타에게 돌진합니다. 여럿이면 행이 큰 산타, 그다음 열이 큰 산타입니다.",
);

mistakes! {
    OUT_SANTAS_REMAIN "out-santas-remain" Text::new("A Santa that is out takes no further part.", "탈락한 산타는 그 뒤의 게임에 아무 영향도 주지 않습니다."),
        "Santas that are out still count" "탈락한 산타가 게임에 남음"
        "Keeps Santas that are out in the game." "탈락한 산타를 계속 게임에 넣습니다."
        "Every loop over the Santas, and the board. Skip those that are out, and clear their cell."
        "산타를 도는 반복문과 게임판을 모두 보세요. 탈락한 산타는 건너뛰고, 있던 칸은 비워야 합니다.";
    BROKEN_CHAIN "broken-chain" SHOVE,
        "A chain of shoves goes wrong" "연쇄 상호작용이 틀림"
        "Shoves the wrong Santas." "밀려나는 산타가 규칙과 다릅니다."
        "The loop that shoves. It must go on while the next cell holds a Santa, and stop at the first empty one."
        "산타를 미는 반복문을 보세요. 다음 칸에 산타가 있는 동안 이어지고, 빈 칸을 만나면 멈춰야 합니다.";
    INPUT_ORDER "input-order" Text::new(
        "Santas are listed in any order. They move, and their scores are printed, by number.",
        "산타는 아무 순서로나 주어집니다. 움직이는 순서와 출력하는 순서는 번호순입니다.",
    ),
        "Santas are taken in the order listed" "산타를 입력 순서대로 다룸"
        "Takes the list of Santas to be sorted." "산타가 번호순으로 주어진다고 봅니다."
        "Where the Santas are read. Store each under the number on its line." "산타를 읽는 곳을 보세요. 그 줄에 적힌 번호의 자리에 저장해야 합니다.";
    SHOVED_OFF_STAYS_IN "shoved-off-stays-in" SHOVE,
        "A Santa shoved off the board stays in" "상호작용으로 밖에 나간 산타가 탈락하지 않음"
        "Leaves the last Santa of a chain where it stood, still scoring." "연쇄의 마지막 산타가 제자리에 남아 계속 점수를 얻습니다."
        "The bounds test in the loop that shoves. Mark that Santa as out before leaving the loop."
        "산타를 미는 반복문의 범위 검사를 보세요. 반복문을 나가기 전에 그 산타를 탈락시켜야 합니다.";
    SHOVES_ITSELF "shoves-itself" Text::new(
        "With D = 1, a Santa that runs into Rudolph lands on the cell that it left, and shoves nobody.",
        "D가 1이면 루돌프에게 부딪힌 산타는 원래 칸으로 돌아갈 뿐, 아무도 밀지 않습니다.",
    ),
        "A Santa shoves itself" "산타가 자기 자신을 밀어냄"
        "Finds the Santa on its own landing cell, and shoves it one further." "떨어질 칸에서 자기 자신을 발견하고 한 칸 더 밀어냅니다."
        "The Santa's old cell. Clear it before looking at where it lands." "떨어질 칸을 보기 전에 산타가 원래 있던 칸을 비우는지 보세요.";
    STUN_LENGTH "stun-length" Text::new(
        "A collision in turn k stuns through turn k + 1, even a Santa that is stunned already.",
        "k턴에 충돌한 산타는 k + 1턴까지 기절합니다. 이미 기절해 있었어도 마찬가지입니다.",
    ),
        "A stun lasts too long or too short" "기절하는 기간이 틀림"
        "Wakes a Santa in another turn." "산타가 다른 턴에 깨어납니다."
        "Where the stun is set. Assign the turn of waking, k + 2; do not add to a counter." "기절을 기록하는 곳을 보세요. 더하지 말고, 깨어날 턴인 k + 2를 대입하세요.";
    TARGET_TIE_BREAK "target-tie-break" TARGET,
        "Rudolph's tie-break is wrong" "루돌프가 산타를 고르는 기준이 틀림"
        "Picks another of the nearest Santas." "가장 가까운 산타가 여럿일 때 다른 산타를 고릅니다."
        "The key of the comparison. It must be (distance, -row, -column)." "비교 기준을 보세요. (거리, -행, -열) 순서여야 합니다.";
    SANTA_DIRECTION_ORDER "santa-direction-order" Text::new(
        "Of two steps that bring it equally near, a Santa takes the first of up, right, down, left.",
        "똑같이 가까워지는 방향이 둘이면 산타는 상/우/하/좌 순서로 고릅니다.",
    ),
        "Santas try the directions in another order" "산타의 방향 우선순위가 틀림"
        "Takes the other of two equally good steps." "똑같이 가까워지는 두 방향 가운데 다른 쪽으로 갑니다."
        "The direction arrays, (-1,0), (0,1), (1,0), (0,-1); and a <= that lets a later one win."
        "방향 배열이 (-1,0), (0,1), (1,0), (0,-1) 순서인지, 나중 방향으로 덮어쓰는 <=가 있는지 보세요.";
    NO_STOP_WHEN_EMPTY "no-stop-when-empty" Text::new("The game stops as soon as every Santa is out.", "산타가 모두 탈락하면 그 즉시 게임이 끝납니다."),
        "The game does not stop when all are out" "산타가 모두 탈락해도 멈추지 않음"
        "Goes wrong once every Santa is out with turns still to play." "턴이 남았는데 산타가 모두 탈락하면 틀립니다."
        "The start of each turn. With no Santa left, leave the loop and print the scores." "턴을 시작할 때 남은 산타가 없으면 반복문을 빠져나와 점수를 출력하세요.";
    NEAREST_SEARCH_CAPPED "nearest-search-capped" TARGET,
        "The search for the nearest starts too low" "최소 거리의 초깃값이 너무 작음"
        "Goes wrong when the nearest Santa is at distance 1,000 or more." "가장 가까운 산타의 거리가 1,000 이상이면 틀립니다."
        "The first value of a minimum. A squared distance reaches 4,802." "최솟값의 초깃값을 보세요. 제곱한 거리는 4,802까지 커집니다.";
}
