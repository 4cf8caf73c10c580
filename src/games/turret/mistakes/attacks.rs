//! Mistakes in the laser and the shell.

use super::words;
use crate::base::direction::Direction;
use crate::games::turret::rules::{LongestLaser, Rounding, RouteStart, Rules, Spared, SplashPower};
use crate::games::turret::torus::Wrap;
use crate::model::{Catalogue, Mistake};

pub(super) fn add(all: &mut Catalogue<Rules>) {
    add_wraps(all);
    all.add_orders(&words::DIRECTION_ORDER, Direction::orders().skip(1), |rules, order| {
        rules.directions = order
    });
    all.add(&words::ROUTE_FROM_TARGET, |rules| rules.route_start = RouteStart::Target);
    add_route_limits(all);
    all.add(&words::ADJACENT_TARGET_SHELLED, |rules| rules.shortest_laser = 2);
    all.add(&words::TARGET_HIT_BEFORE_ROUTE, |rules| rules.reaches_doomed_target = false);
    add_splashes(all);
    add_per_weapon(all, &words::HALF_ROUNDS_UP, ["", "", ""], Rounding::Up, |rules| {
        (&mut rules.graze_rounding, &mut rules.splash_rounding)
    });
}

/// Three variants: `wrong` goes in the laser's field, the splash's, or both.
fn add_per_weapon<T: Copy + Send + Sync + 'static>(
    all: &mut Catalogue<Rules>,
    mistake: &'static Mistake,
    [name, en, ko]: [&str; 3],
    wrong: T,
    fields: fn(&mut Rules) -> (&mut T, &mut T),
) {
    for (laser, splash, [weapon, weapon_en, weapon_ko]) in [
        (true, true, ["both", "Both the laser and the splash do so.", "레이저와 포탄 모두 그렇습니다."]),
        (true, false, ["laser", "Only the laser does so.", "레이저만 그렇습니다."]),
        (false, true, ["splash", "Only the splash does so.", "포탄만 그렇습니다."]),
    ] {
        let label = [name.to_owned() + weapon, en.to_owned() + weapon_en, ko.to_owned() + weapon_ko];
        all.add_variant(mistake, label.each_ref().map(String::as_str), move |rules| {
            let (of_laser, of_splash) = fields(rules);
            *of_laser = if laser { wrong } else { *of_laser };
            *of_splash = if splash { wrong } else { *of_splash };
        });
    }
}

fn add_wraps(all: &mut Catalogue<Rules>) {
    fn wraps(rules: &mut Rules) -> (&mut Wrap, &mut Wrap) {
        (&mut rules.laser_wrap, &mut rules.splash_wrap)
    }
    for (wrap, label) in [
        (
            Wrap::ColumnsModuloN,
            ["columns-mod-n-", "It takes columns modulo N. ", "열을 N으로 나눈 나머지를 씁니다. "],
        ),
        (Wrap::RowsModuloM, ["rows-mod-m-", "It takes rows modulo M. ", "행을 M으로 나눈 나머지를 씁니다. "]),
        (
            Wrap::SidesSwapped,
            [
                "swapped-",
                "It takes rows modulo M and columns modulo N. ",
                "행은 M으로, 열은 N으로 나눈 나머지를 씁니다. ",
            ],
        ),
        (
            Wrap::RightEdgeAtN,
            ["right-edge-at-n-", "It wraps when column == N. ", "열 == N일 때 첫 열로 넘어갑니다. "],
        ),
        (
            Wrap::RightEdgeFromN,
            ["right-edge-from-n-", "It wraps when column >= N. ", "열 >= N일 때 첫 열로 넘어갑니다. "],
        ),
    ] {
        add_per_weapon(all, &words::WRAP_USES_WRONG_SIDE, label, wrap, wraps);
    }
    add_per_weapon(all, &words::NO_WRAP, ["", "", ""], Wrap::Never, wraps);
}

fn add_route_limits(all: &mut Catalogue<Rules>) {
    let fixed = (10..=30).map(|steps| (LongestLaser::Steps(steps), steps.to_string(), steps.to_string()));
    let by_size = [
        (LongestLaser::RowsPlusColumns, "n-plus-m".into(), "N + M".into()),
        (LongestLaser::UnderRowsPlusColumns, "n-plus-m-minus-1".into(), "N + M - 1".into()),
    ];
    for (limit, name, steps) in fixed.chain(by_size) {
        let en = format!("It gives up past {steps} steps.");
        let ko = format!("{steps}칸보다 긴 경로를 놓칩니다.");
        let label = [&format!("over-{name}")[..], &en, &ko];
        all.add_variant(&words::LONG_ROUTE_SHELLED, label, move |rules| rules.longest_laser = limit);
    }
}

fn add_splashes(all: &mut Catalogue<Rules>) {
    for (spared, when) in [
        (Spared::Nobody, ["always", "It never spares it.", "공격자를 전혀 빼지 않습니다."]),
        (
            Spared::AttackerUnlessAcrossEdge,
            ["across-edge", "That happens only across an edge.", "가장자리를 넘어갈 때만 그렇습니다."],
        ),
    ] {
        for (power, then) in [
            (SplashPower::Fixed, ["", "", ""]),
            (
                SplashPower::RereadForSplash,
                [
                    "-weakening-splash",
                    " The rest of the splash then uses the reduced power.",
                    " 남은 주변 피해는 줄어든 공격력으로 계산합니다.",
                ],
            ),
            (
                SplashPower::RereadForSplashAndTarget,
                [
                    "-weakening-target",
                    " The target's damage then uses the reduced power.",
                    " 공격 대상의 피해도 줄어든 공격력으로 계산합니다.",
                ],
            ),
        ] {
            let label = [0, 1, 2].map(|part| when[part].to_owned() + then[part]);
            all.add_variant(
                &words::SPLASH_HITS_ATTACKER,
                label.each_ref().map(String::as_str),
                move |rules| {
                    (rules.spared, rules.splash_power) = (spared, power);
                },
            );
        }
    }
    for (spared, label) in [
        (
            Spared::AttackersRowAndColumn,
            ["both", "It spares its row and its column.", "같은 행과 같은 열을 모두 뺍니다."],
        ),
        (Spared::AttackersRow, ["row", "It spares its row.", "같은 행을 뺍니다."]),
        (Spared::AttackersColumn, ["column", "It spares its column.", "같은 열을 뺍니다."]),
    ] {
        all.add_variant(&words::SPLASH_SPARES_LINE, label, move |rules| rules.spared = spared);
    }
}
