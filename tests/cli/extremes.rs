//! Slips outside the catalogue that only an extreme board shows. `benches/mutation` measures all their like.

use std::fs;

use crate::common::{gridsiege, has, repository, run};

/// The suite alone accepts the program, and refuses it with each `(right, wrong)` piece of text changed.
fn suite_catches(game: &str, program: &str, slips: &[(&str, &str)]) {
    if !has("g++") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let verdict = |source: &str| {
        let path = folder.path().join(program);
        fs::write(&path, source).unwrap();
        run(gridsiege(&format!("check {game} --cases 0 --json")).arg(path)).json()["verdict"].clone()
    };
    let source =
        fs::read_to_string(repository().join("benches/mutation/programs").join(game).join(program)).unwrap();
    assert_eq!(verdict(&source), "AC");
    for (right, wrong) in slips {
        assert_eq!(verdict(&source.replace(right, wrong)), "WA", "{wrong}");
    }
}

#[test]
fn a_castle_program_that_never_kills_in_the_top_row_or_loses_the_last_enemy_is_caught() {
    suite_catches(
        "castle",
        "scan.cpp",
        &[("tr[a] >= 0", "tr[a] > 0"), ("turn < N", "turn < N && turn < 14")],
    );
    suite_catches("castle", "list.cpp", &[(">= 45", ">= 44"), ("cell == 1", "cell == 1 && total < 200")]);
}

#[test]
fn a_turret_program_that_drops_the_last_turn_or_one_length_of_route_is_caught() {
    let slips = [("time < K", "time < K && time < 999"), ("packed * 10 +", "packed * 7 +")];
    suite_catches("turret", "flat.cpp", &slips);
    suite_catches(
        "turret",
        "sorted.cpp",
        &[("weak.y] < 100", "weak.y] < 100 && dist[weak.x][weak.y] != 21")],
    );
}

#[test]
fn a_shark_program_that_misses_the_last_cell_or_the_last_meal_is_caught() {
    suite_catches("shark", "rings.cpp", &[("prey < 461", "prey < 460"), ("meal <= 399", "meal < 399")]);
}

#[test]
fn a_rudolph_program_that_cannot_see_the_far_corner_or_packs_its_ties_too_tightly_is_caught() {
    suite_catches("rudolph", "grid.cpp", &[("best = 10000", "best = 4801")]);
    suite_catches("rudolph", "list.cpp", &[("y * 50", "y * 48")]);
}

#[test]
fn a_2048_program_that_stops_short_of_the_last_cell_or_the_last_doubling_is_caught() {
    let slips =
        [("biggest * 32", "biggest * 16"), ("tile[i] = first[i]", "tile[i] = i < 399 ? first[i] : 0")];
    suite_catches("2048", "flags.cpp", &slips);
}
