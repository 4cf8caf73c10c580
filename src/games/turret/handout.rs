//! The statement, its examples and its worked cases.

use super::sim::{ATTACKER, DAMAGE, ROUTE, TARGET};
use crate::base::text::Text;
use crate::model::{Handout, WorkedCase};

pub(super) const HANDOUT: Handout = Handout {
    statement: Text::new(include_str!("statement.en.md"), include_str!("statement.ko.md")),
    hints: Text::new(include_str!("hints.en.md"), include_str!("hints.ko.md")),
    examples: &[
        "4 4 1\n3 20 40 0\n0 0 0 0\n0 0 0 0\n0 0 0 29\n",
        include_str!("../../../examples/boards/turret.txt"),
    ],
    cases: &[
        WorkedCase::new(
            Text::new(
                "Equal powers: the more recent shooter attacks",
                "공격력이 같으면 더 최근에 공격한 포탑이 공격자",
            ),
            "4 4 2\n1 30 0 0\n0 0 0 0\n0 0 8 0\n0 0 0 0\n",
            2,
            &[ATTACKER],
        ),
        WorkedCase::new(
            Text::new(
                "Equal powers: the less recent shooter is the target",
                "공격력이 같으면 공격한 지 더 오래된 포탑이 공격 대상",
            ),
            "4 4 2\n1 10 0 0\n0 0 0 0\n0 0 8 0\n0 0 0 0\n",
            2,
            &[TARGET],
        ),
        WorkedCase::new(
            Text::new("Still tied: row + column", "그것도 같으면 행과 열의 합"),
            "4 4 1\n0 9 0 2\n0 0 0 0\n9 0 0 0\n0 0 2 0\n",
            1,
            &[ATTACKER, TARGET],
        ),
        WorkedCase::new(
            Text::new("Still tied: the column", "그것도 같으면 열"),
            "4 4 1\n0 9 0 0\n9 0 0 0\n0 0 0 2\n0 0 2 0\n",
            1,
            &[ATTACKER, TARGET],
        ),
        WorkedCase::new(
            Text::new("Equally short routes: right, down, left, up", "최단 경로가 여럿이면 우/하/좌/상 순서"),
            "4 4 1\n7 0 0 1\n9 0 0 7\n0 0 0 0\n0 0 0 0\n",
            1,
            &[ROUTE],
        ),
        WorkedCase::new(
            Text::new("No route: a shell", "경로가 없으면 포탄"),
            "4 4 1\n30 0 0 0\n0 1 0 0\n0 0 0 0\n0 9 0 3\n",
            1,
            &[ROUTE, DAMAGE],
        ),
    ],
};
