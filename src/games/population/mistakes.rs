//! Each rule that people get wrong, as a value, and what the catalogue says of each mistake.

use crate::base::direction::Direction::{self, Down, Left, Right, Up};
use crate::base::grid::Cell;
use crate::base::text::Text;
use crate::model::Catalogue;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Rules {
    pub(super) pooling: Pooling,
    pub most_unions: usize,
    pub counts_unions: bool,
    pub marks_the_refused: bool,
    pub averages_early: bool,
    /// Of the search; only the two mistakes above make it matter.
    pub directions: [Direction; 4],
    skips_last_lines: bool,
}

/// Which unions share one average.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pooling {
    None,
    Touching,
    All,
}

impl Rules {
    pub const RIGHT: Self = Self {
        pooling: Pooling::None,
        most_unions: usize::MAX,
        counts_unions: false,
        marks_the_refused: false,
        averages_early: false,
        directions: USUAL_ORDERS[0],
        skips_last_lines: false,
    };

    pub fn searches_from(&self, cell: Cell, side: usize) -> bool {
        !self.skips_last_lines || cell.row.max(cell.col) + 1 < side
    }
}

const USUAL_ORDERS: [[Direction; 4]; 6] = [
    [Up, Down, Left, Right],
    [Up, Right, Down, Left],
    [Right, Down, Left, Up],
    [Right, Left, Down, Up],
    [Down, Up, Right, Left],
    [Down, Right, Up, Left],
];

pub(super) fn add(all: &mut Catalogue<Rules>) {
    let label =
        ["all", "All countries with an open border share it.", "국경선이 열린 나라를 모두 한데 묶습니다."];
    all.add_variant(&UNIONS_POOLED, label, |rules| rules.pooling = Pooling::All);
    let label = ["touching", "Unions that touch share it.", "맞닿은 연합끼리 한데 묶습니다."];
    all.add_variant(&UNIONS_POOLED, label, |rules| rules.pooling = Pooling::Touching);
    let label = ["first-union", "It ends the day at the first union.", "첫 연합을 찾으면 그날을 끝냅니다."];
    all.add_variant(&SCAN_CUT_SHORT, label, |rules| rules.most_unions = 1);
    let label = [
        "last-lines",
        "It starts none in the last row or column.",
        "마지막 행과 열에서는 시작하지 않습니다.",
    ];
    all.add_variant(&SCAN_CUT_SHORT, label, |rules| rules.skips_last_lines = true);
    all.add(&UNIONS_COUNTED, |rules| rules.counts_unions = true);
    all.add_orders(&MARKED_WHEN_REFUSED, USUAL_ORDERS.into_iter(), |rules, order| {
        (rules.marks_the_refused, rules.directions) = (true, order)
    });
    all.add_orders(&AVERAGED_DURING_SEARCH, USUAL_ORDERS.into_iter(), |rules, order| {
        (rules.averages_early, rules.directions) = (true, order)
    });
    all.add(&ZERO_AVERAGE, |_| ());
    all.is_open_ended(&ZERO_AVERAGE);
}

const UNION: Text = Text::new(
    "A union is all the countries that open borders join, by any route. Each union has its own average.",
    "열린 국경선을 따라 어떤 길로든 이어지는 나라들이 한 연합입니다. 평균은 연합마다 따로 구합니다.",
);
const DAY: Text = Text::new(
    "All the unions of a day move their people on that day, and the day counts once.",
    "그날 생긴 연합은 모두 그날 인구 이동을 하고, 연합이 몇 개이든 하루로 셉니다.",
);

mistakes! {
    UNIONS_POOLED "unions-pooled" UNION,
        "Separate unions share one average" "서로 다른 연합을 합쳐서 평균을 냄"
        "Takes one average over several unions." "여러 연합의 인구를 합쳐 평균 하나를 구합니다."
        "A sum, a count or a list that is not reset for each union; or a search that follows marked countries instead of open borders."
        "합, 개수, 목록을 연합마다 초기화하는지 보세요. 열린 국경선이 아니라 표시된 나라를 따라 탐색해도 이렇게 됩니다.";
    SCAN_CUT_SHORT "scan-cut-short" DAY,
        "Some unions are never looked for" "일부 연합을 찾지 않고 넘어감"
        "Does not start a search from every country on every day." "날마다 모든 나라에서 탐색을 시작하지는 않습니다."
        "A break in the two loops that start the searches, or their bounds." "탐색을 시작하는 이중 반복문의 범위와, 그 안의 break를 보세요.";
    UNIONS_COUNTED "unions-counted" DAY,
        "Unions are counted, not days" "날이 아니라 연합의 수를 셈"
        "Adds 1 to the answer for each union." "연합 하나마다 답에 1을 더합니다."
        "Where the answer rises. It belongs after the scan of the whole board." "답을 올리는 곳을 보세요. 땅 전체를 다 훑은 뒤에 한 번만 올려야 합니다.";
    MARKED_WHEN_REFUSED "marked-when-refused" UNION,
        "A country behind a closed border is marked as visited" "국경선이 닫힌 나라도 방문 처리함"
        "Marks a neighbour before testing the difference, so that it cannot join by another route."
        "인구 차이를 보기 전에 방문 표시를 해서, 그 나라가 다른 길로는 연합에 들지 못합니다."
        "Where a neighbour is marked. That belongs inside the test of L and R." "방문 표시를 하는 곳을 보세요. L과 R을 확인하는 조건문 안에 있어야 합니다.";
    AVERAGED_DURING_SEARCH "averaged-during-search" Text::new(
        "Every border is judged on the populations at the start of the day.",
        "국경선은 모두 그날이 시작될 때의 인구수로 판단합니다.",
    ),
        "Populations change during the search" "탐색하는 도중에 인구수를 바꿈"
        "Writes the average so far after each country, and judges later borders on it."
        "나라 하나를 꺼낼 때마다 그때까지의 평균을 적고, 바뀐 인구수로 다음 국경선을 판단합니다."
        "The loop that writes the average. It belongs after the queue is empty, not inside that loop."
        "평균을 적는 반복문의 위치와 들여쓰기를 보세요. 큐가 빈 뒤에 적어야 합니다.";
    ZERO_AVERAGE "zero-average" Text::new(
        "Every member gets the union's average, which may be 0.",
        "연합의 모든 나라는 인구수가 평균으로 바뀝니다. 평균은 0일 수도 있습니다.",
    ),
        "An average of 0 is not written" "평균이 0이면 인구수를 바꾸지 않음"
        "Goes wrong when a union has fewer people than countries." "연합의 인구가 나라의 수보다 적으면 틀립니다."
        "0 used for \"unchanged\" in a table of new populations. Use -1." "새 인구수를 적는 배열에서 0을 '바뀌지 않음'으로 쓰는지 보세요. -1을 쓰면 됩니다.";
}
