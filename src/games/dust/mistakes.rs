//! Each rule that people get wrong, as a value, and what the catalogue says of each mistake.

use super::wind::Half;
use crate::base::text::{Lang, Text};
use crate::model::Catalogue;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Rules {
    /// Of each [`Half`].
    pub(super) faults: [Fault; 2],
    pub(super) lower_loop: LowerLoop,
    pub spreads_into_purifier: bool,
    pub moves_only_dust: bool,
    /// A cell that holds this much loses what comes from above and from the left.
    pub overwrites_inflow_from: u16,
    pub sums_purifier: bool,
}

/// A loop's sides are numbered from 0, in the wind's order.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fault {
    None,
    /// The corner at the side's end gets nothing.
    StopsShort(usize),
    /// The corner at its start hands nothing on.
    StartsLate(usize),
    Smears(usize),
    ZeroesIntake,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum LowerLoop {
    Own,
    FromUpperRow,
    AsTallAsUpper,
}

impl Rules {
    pub const RIGHT: Self = Self {
        faults: [Fault::None; 2],
        lower_loop: LowerLoop::Own,
        spreads_into_purifier: false,
        moves_only_dust: false,
        overwrites_inflow_from: u16::MAX,
        sums_purifier: false,
    };
}

pub(super) fn add(all: &mut Catalogue<Rules>) {
    add_faulty_sides(all);
    let label = [
        "starts-in-upper-row",
        "It starts in the row of the upper cell.",
        "공기청정기의 위쪽 칸이 있는 행에서 출발합니다.",
    ];
    all.add_variant(&LOWER_LOOP_FROM_UPPER, label, |rules| rules.lower_loop = LowerLoop::FromUpperRow);
    let label = ["same-height", "It is as tall as the upper loop.", "높이를 위쪽 순환과 같게 잡습니다."];
    all.add_variant(&LOWER_LOOP_FROM_UPPER, label, |rules| rules.lower_loop = LowerLoop::AsTallAsUpper);
    all.add(&SPREADS_INTO_PURIFIER, |rules| rules.spreads_into_purifier = true);
    all.add(&INTAKE_NOT_EMPTIED, |rules| rules.moves_only_dust = true);
    let label =
        ["dusty-cells", "It does so in cells that hold dust.", "미세먼지가 있는 칸에서 그렇게 합니다."];
    all.add_variant(&INFLOW_OVERWRITTEN, label, |rules| rules.overwrites_inflow_from = 1);
    let label = ["every-cell", "It does so in empty cells too.", "빈 칸에서도 그렇게 합니다."];
    all.add_variant(&INFLOW_OVERWRITTEN, label, |rules| rules.overwrites_inflow_from = 0);
    all.add(&PURIFIER_SUMMED, |rules| rules.sums_purifier = true);
}

fn add_faulty_sides(all: &mut Catalogue<Rules>) {
    let short = ["stops-short", "the corner at the end gets nothing", "끝 모서리 칸을 채우지 않습니다"];
    let late = ["starts-late", "the first corner hands nothing on", "첫 모서리 칸의 양을 옮기지 않습니다"];
    let smears = ["smears", "one amount is copied all along", "한 칸의 양이 끝까지 복사됩니다"];
    let zeroes = ["zeroes-intake", "the last cell becomes 0", "마지막 칸을 0으로 만듭니다"];
    for (half, name, name_ko) in [(Half::Upper, "upper", "위쪽"), (Half::Lower, "lower", "아래쪽")] {
        for (side, way) in half.ways().into_iter().enumerate() {
            let (way, way_ko) = (way.name(Lang::En), way.name(Lang::Ko));
            let at_end =
                if side < 3 { (Fault::StopsShort(side), short) } else { (Fault::ZeroesIntake, zeroes) };
            let faults = [(Fault::StartsLate(side), late), at_end, (Fault::Smears(side), smears)];
            for (fault, [id, what, what_ko]) in faults.into_iter().skip(usize::from(side == 0)) {
                let en = format!("Where the {name} wind blows {way}, {what}.");
                let ko = format!("{name_ko} 바람이 {way_ko}으로 부는 구간에서 {what_ko}.");
                let id = format!("{name}-{way}-{id}");
                let label = [&*id, &*en, &*ko];
                all.add_variant(&FAULTY_SIDE, label, move |rules| rules.faults[half as usize] = fault);
            }
        }
    }
    let label = [
        "both-zero-intake",
        "The last cell of each loop becomes 0.",
        "두 순환 모두 마지막 칸을 0으로 만듭니다.",
    ];
    all.add_variant(&FAULTY_SIDE, label, |rules| rules.faults = [Fault::ZeroesIntake; 2]);
}

const LOOPS: Text = Text::new(
    "Every cell of a loop takes what the cell upwind held, be it 0. The first becomes 0, and the last one's dust is purified.",
    "순환하는 길의 모든 칸은 바로 앞 칸에 있던 양을 받습니다. 그 양이 0이어도 그렇습니다. 첫 칸은 0이 되고, 마지막 칸에 있던 미세먼지는 정화됩니다.",
);
const SPREADING: Text = Text::new(
    "All at once, each cell gives a fifth to every neighbour that is in the room and not the purifier, and keeps the rest.",
    "모든 칸이 동시에, 방 안에 있고 공기청정기가 아닌 이웃 칸마다 5분의 1씩을 주고 나머지를 남깁니다.",
);

mistakes! {
    FAULTY_SIDE "faulty-side" LOOPS,
        "One side of a loop is moved wrongly" "순환의 한 구간을 잘못 옮김"
        "Loses or repeats dust on one side of a loop." "순환의 한 구간에서 미세먼지가 사라지거나 복제됩니다."
        "The bounds and the direction of the loop for that side. Start at the purifier's intake and copy against the wind, corners included."
        "그 구간을 옮기는 반복문의 범위와 방향을 보세요. 빨려 들어가는 칸에서 시작해, 모서리까지 바람의 반대 방향으로 당겨 와야 합니다.";
    LOWER_LOOP_FROM_UPPER "lower-loop-from-upper" Text::new(
        "The lower wind starts in the row of the purifier's lower cell, and goes round by the last row.",
        "아래쪽 바람은 공기청정기의 아래쪽 칸이 있는 행에서 출발해 마지막 행을 지나 돌아옵니다.",
    ),
        "The lower loop uses the upper loop's row" "아래쪽 순환에 위쪽의 행 번호를 씀"
        "Builds the lower loop from the purifier's upper cell." "공기청정기의 위쪽 칸을 기준으로 아래쪽 순환을 만듭니다."
        "A name or an index left unchanged in code copied from the upper loop." "위쪽 순환에서 복사한 코드에 바꾸지 않은 변수나 인덱스가 있는지 보세요.";
    SPREADS_INTO_PURIFIER "spreads-into-purifier" SPREADING,
        "Dust spreads into the purifier" "공기청정기 칸으로도 확산함"
        "Counts the purifier as a neighbour, so that share is lost." "공기청정기도 이웃으로 세어서 그만큼이 사라집니다."
        "The test of a neighbour. Besides the bounds, it must leave out both cells of the purifier."
        "이웃 칸을 확인하는 조건을 보세요. 범위뿐 아니라 공기청정기의 두 칸도 걸러야 합니다.";
    INTAKE_NOT_EMPTIED "intake-not-emptied" LOOPS,
        "Dust stays beside the purifier" "정화될 미세먼지가 그대로 남음"
        "Leaves a loop's last cell as it is whenever the cell upwind is empty." "바로 앞 칸이 비어 있으면 순환의 마지막 칸을 그대로 둡니다."
        "A test for dust in the code of the wind. A 0 must move too." "바람을 처리하는 곳에서 미세먼지가 있는 칸만 옮기는지 보세요. 0도 옮겨야 합니다.";
    INFLOW_OVERWRITTEN "inflow-overwritten" SPREADING,
        "What a cell keeps overwrites what it was given" "남은 양으로 받은 양을 덮어씀"
        "Loses the dust that came from above and from the left." "위와 왼쪽에서 받은 미세먼지가 사라집니다."
        "= where += belongs, as a cell's remainder goes into the new board." "남은 양을 새 배열에 적을 때 += 대신 =를 쓰지 않았는지 보세요.";
    PURIFIER_SUMMED "purifier-summed" Text::new(
        "The answer is the dust alone. The two -1s are not dust.",
        "답은 미세먼지만 더한 값입니다. -1 두 개는 미세먼지가 아닙니다.",
    ),
        "The purifier's -1s are added in" "공기청정기의 -1까지 더함"
        "Answers 2 too low." "답이 2만큼 작게 나옵니다."
        "The final sum. Add only cells above 0." "마지막에 합을 구하는 곳을 보세요. 0보다 큰 칸만 더해야 합니다.";
}
