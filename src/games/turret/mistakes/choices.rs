//! Mistakes in choosing the attacker and the target, and in the bonus.

use super::words;
use crate::games::turret::rules::{Bonus, Fired, Rules, Targeting};
use crate::games::turret::tie_breaks::{Criterion, Key};
use crate::model::Catalogue;

pub(super) fn add(all: &mut Catalogue<Rules>) {
    for (fired, label) in [
        (
            Fired::AlsoEveryoneHit,
            [
                "everyone-hit",
                "It does so for every turret hit.",
                "피해를 받은 포탑을 모두 그렇게 기록합니다.",
            ],
        ),
        (Fired::AlsoTheTarget, ["target", "It does so for the target.", "공격 대상을 그렇게 기록합니다."]),
    ] {
        all.add_variant(&words::HIT_COUNTS_AS_FIRED, label, move |rules| rules.fired = fired);
    }
    all.add(&words::TURNS_COUNTED_FROM_ZERO, |rules| rules.first_turn = 0);
    for cap in [5001, 5000] {
        let en = format!("Its minimum starts at {cap}; with none below that, the top left cell fires.");
        let ko =
            format!("최솟값을 {cap}에서 시작해, 그보다 약한 포탑이 없으면 왼쪽 위 칸을 공격자로 씁니다.");
        let label = [&format!("from-{cap}")[..], &en, &ko];
        all.add_variant(&words::WEAKEST_SEARCH_CAPPED, label, move |rules| rules.weakest_cap = Some(cap));
    }
    for (order, label) in wrong_orders(Rules::RIGHT.attacker_order) {
        all.add_variant(&words::ATTACKER_TIE_BREAK, label, move |rules| rules.attacker_order = order);
    }
    for (order, label) in wrong_orders(Rules::RIGHT.target_order) {
        all.add_variant(&words::TARGET_TIE_BREAK, label, move |rules| rules.target_order = order);
    }
    for (targeting, label) in [
        (
            Targeting::MayShellItself,
            ["shells-itself", "It then shells itself.", "그러면 자신에게 포탄을 떨어뜨립니다."],
        ),
        (
            Targeting::MayLaserItself,
            ["lasers-itself", "It then breaks itself alone.", "그러면 자기 자신만 부숩니다."],
        ),
        (
            Targeting::MayShellItselfUnharmed,
            [
                "splashes-neighbours",
                "It then splashes its own neighbours.",
                "그러면 자기 주위 8칸만 피해를 받습니다.",
            ],
        ),
    ] {
        all.add_variant(&words::TARGET_CHOSEN_AFTER_BONUS, label, move |rules| rules.targeting = targeting);
    }
    for (bonus, label) in [
        (Bonus::TwiceTheRows, ["n-plus-n", "It adds N + N.", "N + N을 더합니다."]),
        (Bonus::TwiceTheColumns, ["m-plus-m", "It adds M + M.", "M + M을 더합니다."]),
    ] {
        all.add_variant(&words::WRONG_BONUS, label, move |rules| rules.bonus = bonus);
    }
}

fn wrong_orders(right: &[Criterion]) -> [(&'static [Criterion], [&'static str; 3]); 7] {
    let [power, fired, sum, column] = [0, 1, 2, 3].map(|place| right[place]);
    [
        (
            vec![power, fired.flipped(), sum, column],
            [
                "recency-flipped",
                "It has the last turn fired the wrong way round.",
                "마지막으로 공격한 턴을 거꾸로 비교합니다.",
            ],
        ),
        (
            vec![power, fired, sum.flipped(), column],
            ["sum-flipped", "It has row + column the wrong way round.", "행과 열의 합을 거꾸로 비교합니다."],
        ),
        (
            vec![power, fired, sum, column.flipped()],
            [
                "column-flipped",
                "It has the column the wrong way round, or compares rows there.",
                "열을 거꾸로 비교하거나, 열 대신 행을 비교합니다.",
            ],
        ),
        (
            vec![power, fired, sum.flipped(), column.flipped()],
            [
                "sum-and-column-flipped",
                "It has both row + column and the column the wrong way round.",
                "행과 열의 합, 열을 모두 거꾸로 비교합니다.",
            ],
        ),
        (
            vec![power, sum, column],
            [
                "recency-dropped",
                "It ignores the last turn fired.",
                "마지막으로 공격한 턴을 비교하지 않습니다.",
            ],
        ),
        // Without the sum, turrets in one column tie, and the scan's direction decides.
        (
            vec![power, fired, column, Criterion::Lowest(Key::Row)],
            [
                "sum-dropped-top-first",
                "It ignores row + column, and within a column takes the top one.",
                "행과 열의 합을 비교하지 않고, 열이 같으면 위쪽을 고릅니다.",
            ],
        ),
        (
            vec![power, fired, column, Criterion::Highest(Key::Row)],
            [
                "sum-dropped-bottom-first",
                "It ignores row + column, and within a column takes the bottom one.",
                "행과 열의 합을 비교하지 않고, 열이 같으면 아래쪽을 고릅니다.",
            ],
        ),
    ]
    .map(|(order, label)| (&*order.leak(), label))
}
