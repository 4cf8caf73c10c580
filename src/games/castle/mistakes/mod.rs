//! The castle catalogue: which rule each mistake changes. The words are in [`words`].

mod words;

use super::rules::{Criterion, Length, Range, Reach, Rules, Tried, Volley};
use crate::model::Catalogue;

pub(super) fn add(all: &mut Catalogue<Rules>) {
    add_volleys(all);
    add_ranges(all);
    add_priorities(all);
    add_loops(all);
}

fn add_volleys(all: &mut Catalogue<Rules>) {
    for (volley, label) in [
        (Volley::LeftToRight, ["left-to-right", "The left archer goes first.", "왼쪽 궁수부터 쏩니다."]),
        (Volley::RightToLeft, ["right-to-left", "The right archer goes first.", "오른쪽 궁수부터 쏩니다."]),
    ] {
        all.add_variant(&words::SEQUENTIAL_SHOTS, label, move |rules| rules.volley = volley);
    }
    all.add(&words::RING_BY_RING, |rules| rules.volley = Volley::NearestFirst);
    all.add(&words::SHARED_TARGET_COUNTED_TWICE, |rules| rules.counts_every_shot = true);
}

fn add_ranges(all: &mut Catalogue<Rules>) {
    all.add(&words::SEARCH_OVERRUNS_RANGE, |rules| rules.reach = Reach::StepsAndOverrun);
    for (range, label) in [
        (Range::OneLess, ["d-minus-1", "It reaches only D - 1.", "D - 1까지만 쏩니다."]),
        (Range::OneMore, ["d-plus-1", "It reaches D + 1.", "D + 1까지 쏩니다."]),
    ] {
        all.add_variant(&words::RANGE_OFF_BY_ONE, label, move |rules| rules.range = range);
    }
    all.add(&words::RANGE_IGNORES_COLUMNS, |rules| rules.reach = Reach::RowsOnly);
    all.add(&words::RANGE_CAPPED_BY_ROWS, |rules| rules.range = Range::CappedByRows);

    let straight = &words::STRAIGHT_LINE_DISTANCE;
    let by_straight_line: &[Criterion] = &[Criterion::NEAREST_IN_STRAIGHT_LINE, Criterion::LEFTMOST];
    all.add_variant(
        straight,
        [
            "both",
            "It does so for the nearest and for the range.",
            "가장 가까운 적과 공격 거리 모두 그렇게 잽니다.",
        ],
        move |rules| (rules.priority, rules.reach) = (by_straight_line, Reach::StraightLine),
    );
    all.add_variant(
        straight,
        ["nearest", "It does so to find the nearest.", "가장 가까운 적을 찾을 때 그렇게 잽니다."],
        move |rules| rules.priority = by_straight_line,
    );
    all.add_variant(
        straight,
        ["range", "It does so to test the range.", "공격 거리 안인지 볼 때 그렇게 잽니다."],
        |rules| rules.reach = Reach::StraightLine,
    );
}

fn add_priorities(all: &mut Catalogue<Rules>) {
    let prefer = |priority: &'static [Criterion]| move |rules: &mut Rules| rules.priority = priority;
    all.add_variant(
        &words::ROW_BEFORE_DISTANCE,
        ["then-leftmost", "In that row it takes the leftmost.", "그 행에서는 가장 왼쪽 적을 고릅니다."],
        prefer(&[Criterion::BOTTOMMOST, Criterion::LEFTMOST]),
    );
    all.add_variant(
        &words::ROW_BEFORE_DISTANCE,
        ["then-nearest", "In that row it takes the nearest.", "그 행에서는 가장 가까운 적을 고릅니다."],
        prefer(&[Criterion::BOTTOMMOST, Criterion::NEAREST_COLUMN, Criterion::LEFTMOST]),
    );
    all.add(&words::COLUMN_BEFORE_DISTANCE, prefer(&[Criterion::LEFTMOST, Criterion::BOTTOMMOST]));
    let ties: [(&[Criterion], _); 5] = [
        (
            &[Criterion::NEAREST, Criterion::BOTTOMMOST, Criterion::LEFTMOST],
            ["bottom-left", "Bottom row first, then left.", "아래 행, 그다음 왼쪽 순입니다."],
        ),
        (
            &[Criterion::NEAREST, Criterion::BOTTOMMOST, Criterion::RIGHTMOST],
            ["bottom-right", "Bottom row first, then right.", "아래 행, 그다음 오른쪽 순입니다."],
        ),
        (
            &[Criterion::NEAREST, Criterion::TOPMOST, Criterion::LEFTMOST],
            ["top-left", "Top row first, then left.", "위 행, 그다음 왼쪽 순입니다."],
        ),
        (
            &[Criterion::NEAREST, Criterion::TOPMOST, Criterion::RIGHTMOST],
            ["top-right", "Top row first, then right.", "위 행, 그다음 오른쪽 순입니다."],
        ),
        (
            &[Criterion::NEAREST, Criterion::SIDES_FIRST, Criterion::BOTTOMMOST],
            [
                "left-right-up",
                "Its search tries left, right, then up.",
                "왼쪽, 오른쪽, 위 순서로 탐색합니다.",
            ],
        ),
    ];
    for (priority, label) in ties {
        all.add_variant(&words::TIE_BY_ROW, label, prefer(priority));
    }
    all.add(&words::TIE_RIGHTMOST, prefer(&[Criterion::NEAREST, Criterion::RIGHTMOST]));
}

fn add_loops(all: &mut Catalogue<Rules>) {
    all.add(&words::MOVE_BEFORE_SHOOTING, |rules| rules.marches_first = true);
    for (length, label) in [
        (Length::Columns, ["m-turns", "It plays M turns.", "M턴만 진행합니다."]),
        (Length::RowsLessOne, ["n-minus-1-turns", "It plays N - 1 turns.", "N - 1턴만 진행합니다."]),
        (Length::Fixed(5), ["5-turns", "It plays 5 turns.", "5턴만 진행합니다."]),
        (Length::Fixed(10), ["10-turns", "It plays 10 turns.", "10턴만 진행합니다."]),
    ] {
        all.add_variant(&words::WRONG_TURN_COUNT, label, move |rules| rules.length = length);
    }
    for (tried, label) in [
        (
            Tried::OnlyTheFirst,
            [
                "emptied",
                "The later ones begin on an empty board.",
                "다음 배치부터는 빈 격자판에서 시작합니다.",
            ],
        ),
        (
            Tried::AllOnLeftovers,
            [
                "kills-kept",
                "Enemies shot there are missing for the later ones.",
                "앞에서 제거한 적이 다음 배치에서도 없습니다.",
            ],
        ),
    ] {
        all.add_variant(&words::BOARD_NOT_RESTORED, label, move |rules| rules.tried = tried);
    }
    all.add(&words::COLUMNS_FROM_ROWS, |rules| rules.tried = Tried::WithinRowCount);
    all.add(&words::LAST_COLUMN_UNUSED, |rules| rules.tried = Tried::WithoutLastColumn);
}
