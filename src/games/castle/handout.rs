//! The statement, its examples and its worked cases.

use super::sim::{AIMS, KILLS};
use crate::base::text::Text;
use crate::model::{Handout, WorkedCase};

pub(super) const HANDOUT: Handout = Handout {
    statement: Text::new(include_str!("statement.en.md"), include_str!("statement.ko.md")),
    hints: Text::new(include_str!("hints.en.md"), include_str!("hints.ko.md")),
    examples: &["3 4 1\n1 1 1 1\n0 0 0 0\n1 0 0 1\n", include_str!("../../../examples/boards/castle.txt")],
    cases: &[
        WorkedCase::new(
            Text::new("The nearest enemy, whatever its row", "어느 행에 있든 가장 가까운 적"),
            "3 5 3\n0 0 0 0 0\n0 0 1 0 0\n1 0 0 0 0\n",
            1,
            &[AIMS[0]],
        )
        .planned(&[2, 3, 4]),
        WorkedCase::new(
            Text::new("Among equally near ones, the leftmost", "거리가 같으면 가장 왼쪽의 적"),
            "3 5 2\n0 0 0 0 0\n0 0 1 0 0\n0 0 0 1 0\n",
            1,
            &[AIMS[2]],
        )
        .planned(&[0, 1, 2]),
        WorkedCase::new(
            Text::new(
                "Archers aim together, and may waste arrows",
                "동시에 조준하므로 같은 적을 쏠 수도 있음",
            ),
            "3 3 3\n0 0 0\n0 0 1\n1 0 0\n",
            1,
            &[AIMS[0], AIMS[1], AIMS[2], KILLS],
        )
        .planned(&[0, 1, 2]),
    ],
};
