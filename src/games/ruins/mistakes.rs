//! Each rule that people get wrong, as a value, and what the catalogue says of each mistake.

use super::sim::Rotation;
use super::site::Shuffle;
use crate::base::text::Text;
use crate::base::tie_break::Preference;
use crate::model::Catalogue;

pub(super) type By = Preference<Rotation>;

const fn by(key: fn(&Rotation) -> isize, en: &'static str, ko: &'static str) -> By {
    // Options are told apart in one way only, so no sentence names what they share.
    By { key, ties: Text::new(en, ko), wins: Text::new(en, ko) }
}

const VALUE: By = by(|one| -(one.value as isize), "is worth more", "가치가 더 큽니다");
pub(super) const ANGLE: By = by(|one| one.rank as isize, "comes first by its angle", "각도에서 앞섭니다");
pub(super) const COLUMN: By = by(|one| one.centre.col as isize, "is further left", "더 왼쪽에 있습니다");
pub(super) const ROW: By = by(|one| one.centre.row as isize, "is further up", "더 위에 있습니다");

const QUARTER: Shuffle = [6, 3, 0, 7, 4, 1, 8, 5, 2];
const ROTATIONS: [Shuffle; 3] = [QUARTER, [8, 7, 6, 5, 4, 3, 2, 1, 0], [2, 5, 8, 1, 4, 7, 0, 3, 6]];

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Rules {
    /// In quarter turns, as a tie prefers them.
    pub(super) angles: [u8; 3],
    pub(super) looks_ahead: bool,
    pub(super) at_zero: AtZero,
    pub(super) prints_total: bool,
    shuffles: [Shuffle; 3],
    is_row_first: bool,
    is_centre_first: bool,
    needs_smaller_angle: bool,
}

/// What a turn does when no rotation makes a relic.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum AtZero {
    Stops,
    PrintsZero,
    PlaysOn,
}

impl Rules {
    pub(super) const RIGHT: Self = Self {
        angles: [1, 2, 3],
        looks_ahead: false,
        at_zero: AtZero::Stops,
        prints_total: false,
        shuffles: ROTATIONS,
        is_row_first: false,
        is_centre_first: false,
        needs_smaller_angle: false,
    };

    pub(super) fn shuffle(&self, quarters: u8) -> &Shuffle {
        &self.shuffles[usize::from(quarters) - 1]
    }

    pub(super) fn order(&self) -> &'static [By] {
        match (self.is_centre_first, self.is_row_first) {
            (false, false) => &[VALUE, ANGLE, COLUMN, ROW],
            (false, true) => &[VALUE, ANGLE, ROW, COLUMN],
            (true, false) => &[VALUE, COLUMN, ROW, ANGLE],
            (true, true) => &[VALUE, ROW, COLUMN, ANGLE],
        }
    }

    /// Every option counts. They come by column, then row, then angle.
    pub(super) fn considers(&self) -> impl FnMut(&Rotation) -> bool {
        let mut best = (0, usize::MAX);
        move |option| {
            let is_taken = self.needs_smaller_angle && option.value > best.0 && option.rank < best.1;
            best = if is_taken { (option.value, option.rank) } else { best };
            is_taken || !self.needs_smaller_angle
        }
    }
}

pub(super) fn add(all: &mut Catalogue<Rules>) {
    const MIRRORS: [Shuffle; 3] = [QUARTER, [8, 5, 2, 7, 4, 1, 6, 3, 0], [6, 7, 8, 3, 4, 5, 0, 1, 2]];
    changes! { all, rules:
        WRONG_ROTATION "always-90" "180° and 270° are really 90°." "180도와 270도도 90도만 돕니다." => rules.shuffles = [QUARTER; 3];
        WRONG_ROTATION "mirrored" "180° and 270° are mirror images." "180도와 270도가 회전이 아니라 뒤집기입니다." => rules.shuffles = MIRRORS;
        WRONG_ROTATION "no-270" "270° is never really tried." "270도 회전이 빠져 있습니다." => rules.shuffles[2] = QUARTER;
        ROW_BEFORE_COLUMN => rules.is_row_first = true;
        NO_STOP_AT_ZERO "prints-zero" "It prints 0 before it stops." "0을 출력하고 나서 끝냅니다." => rules.at_zero = AtZero::PrintsZero;
        NO_STOP_AT_ZERO "plays-on" "It rotates a block and plays on." "격자를 돌리고 탐사를 계속합니다." => rules.at_zero = AtZero::PlaysOn;
        CHOOSES_BY_CHAIN => rules.looks_ahead = true;
        CENTRE_BEFORE_ANGLE => rules.is_centre_first = true;
        ANGLE_TIE_BREAK "270-before-180" "270° wins a tie with 180°." "180도보다 270도를 먼저 고릅니다." => rules.angles = [1, 3, 2];
        ANGLE_TIE_BREAK "anticlockwise" "270° wins a tie, as if it turned anticlockwise."
            "반시계 방향으로 돌린 것처럼 270도를 가장 먼저 고릅니다." => rules.angles = [3, 2, 1];
        ANGLE_TIE_BREAK "smaller-only" "A higher value counts only at a smaller angle."
            "가치가 더 커도 각도까지 더 작아야 고릅니다." => rules.needs_smaller_angle = true;
        PRINTS_TOTAL => rules.prints_total = true;
    }
    all.is_open_ended(&NO_STOP_AT_ZERO);
}

const ORDER: Text = Text::new(
    "Take the highest value before any refill; then the smallest angle, clockwise; then the centre's smallest column; then its smallest row.",
    "1차 획득 가치가 가장 큰 회전을 고릅니다. 같으면 시계 방향 각도가 작은 것, 중심의 열이 작은 것, 중심의 행이 작은 것 순입니다.",
);

mistakes! {
    WRONG_ROTATION "wrong-rotation" Text::new(
        "A block turns by 90°, 180° or 270°: one, two or three quarter turns clockwise.",
        "격자는 시계 방향으로 90도, 180도, 270도 돌립니다. 90도 회전을 한 번, 두 번, 세 번 한 것과 같습니다.",
    ),
        "180° or 270° is rotated wrongly" "180도나 270도 회전이 틀림"
        "The quarter turn is right, but a larger angle is not." "90도 회전은 맞지만 더 큰 각도에서 틀립니다."
        "The rotation. Print a block of 1 to 9 after each angle; each quarter turn must read the result of the last."
        "회전 함수를 보세요. 1~9를 채운 격자를 각도마다 출력해 보고, 90도씩 돌릴 때 직전 결과를 읽는지 확인하세요.";
    ROW_BEFORE_COLUMN "row-before-column" ORDER,
        "A tie goes to the row before the column" "중심을 고를 때 행을 열보다 먼저 봄"
        "Among equal options, takes the topmost centre first." "가치가 같을 때 중심의 행이 작은 것부터 고릅니다."
        "The loops over centres, or the key. The column comes first here, unlike in most problems."
        "중심을 도는 반복문이나 비교 기준을 보세요. 다른 문제와 달리 열이 행보다 먼저입니다.";
    NO_STOP_AT_ZERO "no-stop-at-zero" Text::new(
        "If no rotation makes a relic, the game ends at once, and that turn prints nothing.",
        "어떻게 회전해도 유물이 생기지 않으면 그 턴에는 아무것도 출력하지 않고 바로 끝냅니다.",
    ),
        "It does not stop when no relic can be made" "유물을 얻을 수 없는 턴에 바로 끝내지 않음"
        "Goes wrong in a turn whose best value is 0." "가장 큰 가치가 0인 턴에서 틀립니다."
        "Just after the choice. Leave the loop there if the value is 0, before rotating or printing."
        "회전을 고른 직후를 보세요. 가치가 0이면 돌리거나 출력하기 전에 반복문을 빠져나와야 합니다.";
    CHOOSES_BY_CHAIN "chooses-by-chain" ORDER,
        "Refills count towards the choice" "연쇄 획득까지 더해서 회전을 고름"
        "Ranks the options by the whole turn's score." "조각을 채운 뒤에 생기는 유물까지 더해 가치를 비교합니다."
        "A refill inside the loop over options. Refill only after the choice is made."
        "후보를 비교하는 반복문 안에서 조각을 채우는지 보세요. 회전을 고른 다음에만 채워야 합니다.";
    CENTRE_BEFORE_ANGLE "centre-before-angle" ORDER,
        "A tie goes to the centre before the angle" "가치가 같을 때 중심을 각도보다 먼저 봄"
        "Takes a larger angle at an earlier centre." "각도가 더 커도 중심이 앞서는 회전을 고릅니다."
        "The order of the three loops. With a plain >, the angle's must be outermost."
        "세 반복문의 순서를 보세요. >로만 비교한다면 각도의 반복문이 가장 바깥이어야 합니다.";
    ANGLE_TIE_BREAK "angle-tie-break" ORDER,
        "The angles are ranked wrongly" "각도의 우선순위가 틀림"
        "Compares angles wrongly, or takes one angle for another." "각도를 잘못 비교하거나, 각도와 실제 회전이 뒤바뀌어 있습니다."
        "The comparison of options, and which way the rotation turns. The angle matters only between equal values."
        "후보를 비교하는 조건과 회전 방향을 보세요. 각도는 가치가 같을 때만 따집니다.";
    PRINTS_TOTAL "prints-total" Text::new("Print each turn's own score.", "턴마다 그 턴에 얻은 가치의 합을 출력합니다."),
        "One sum is printed for the whole game" "모든 턴의 합 하나만 출력함"
        "Adds up all the turns, and prints once." "모든 턴의 점수를 더해 한 번만 출력합니다."
        "Where the score is printed. Print it in each turn, and start it again from 0."
        "출력하는 곳을 보세요. 턴마다 출력하고 점수를 0으로 되돌려야 합니다.";
}
