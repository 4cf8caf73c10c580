//! The turret catalogue: which rule each mistake changes. The words are in [`words`].

mod attacks;
mod choices;
mod words;

pub(super) use words::{NO_STOP_AT_ONE_TURRET, WEAKEST_SEARCH_CAPPED};

use super::rules::{LastTurret, Rules, Stale};
use crate::model::Catalogue;

pub(super) fn add(all: &mut Catalogue<Rules>) {
    choices::add(all);
    attacks::add(all);
    add_repairs(all);
    add_endings(all);
    all.is_open_ended(&NO_STOP_AT_ONE_TURRET);
    all.is_open_ended(&WEAKEST_SEARCH_CAPPED);
}

fn add_repairs(all: &mut Catalogue<Rules>) {
    for (stale, label) in [
        (
            Stale::Involved,
            [
                "involved",
                "That goes for all who fired or were hit.",
                "공격했거나 공격받은 포탑이 모두 그렇습니다.",
            ],
        ),
        (Stale::Hit, ["hit", "That goes for all who were hit.", "공격받은 포탑이 그렇습니다."]),
        (
            Stale::Grazed,
            ["grazed", "That goes for all who took half damage.", "절반 피해를 받은 포탑이 그렇습니다."],
        ),
        (
            Stale::InvolvedPastColumnN,
            [
                "first-n-columns",
                "It clears only the first N columns, not all M.",
                "M개가 아니라 앞의 N개 열만 초기화합니다.",
            ],
        ),
    ] {
        all.add_variant(&words::STALE_HIT_FLAGS, label, move |rules| rules.stale = stale);
    }
    all.add(&words::BROKEN_TURRETS_REPAIRED, |rules| rules.repairs_broken = true);
}

fn add_endings(all: &mut Catalogue<Rules>) {
    for (ending, label) in [
        (
            LastTurret::GainsEveryTurn,
            [
                "gains-bonus",
                "The last turret gains N + M in every turn.",
                "마지막 포탑이 턴마다 N + M을 얻습니다.",
            ],
        ),
        (
            LastTurret::ShootsItself,
            [
                "shoots-itself",
                "The last turret shoots itself down to 0.",
                "마지막 포탑이 자신을 공격해 0이 됩니다.",
            ],
        ),
    ] {
        all.add_variant(&NO_STOP_AT_ONE_TURRET, label, move |rules| rules.last_turret = ending);
    }
    all.add(&words::BONUS_BEFORE_STOP, |rules| rules.last_turret = LastTurret::GainsOneBonus);
}
