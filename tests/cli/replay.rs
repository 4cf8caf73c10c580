//! `gridsiege replay`, end to end.

use std::fs;
use std::path::Path;

use crate::common::{Ran, gridsiege, run};
use crate::viewing::{example, long_game};
use serde_json::{Value, json};
use tempfile::tempdir;

fn replay_to(out: &Path, words: &str, board: &str) -> Ran {
    run(gridsiege(&format!("replay {words} --html")).arg(out).write_stdin(board))
}

/// The page, or the error.
fn replay(words: &str, board: &str) -> Result<String, String> {
    let folder = tempdir().unwrap();
    let out = folder.path().join("page.html");
    let ran = replay_to(&out, words, board);
    assert_eq!(ran.code, if out.exists() { 0 } else { 2 }, "{}", ran.err);
    fs::read_to_string(out).map_err(|_| ran.err)
}

fn recorded(words: &str, board: &str) -> Value {
    let page = replay(words, board).unwrap();
    let (_, data) = page.split_once(r#"type="application/json">"#).unwrap();
    serde_json::from_str(data.split_once("</script>").unwrap().0).unwrap()
}

/// Empty if the field is left out.
fn list<T: serde::de::DeserializeOwned>(field: &Value) -> Vec<T> {
    serde_json::from_value::<Option<_>>(field.clone()).unwrap().unwrap_or_default()
}

#[test]
fn a_page_names_no_other_file_or_host() {
    let page = replay("castle --lang ko", &example("castle")).unwrap();
    assert!(page.contains(r#"<html lang="ko">"#) && page.contains("<h1>캐슬 디펜스</h1>"));
    for reference in ["://", "src=", "\nimport ", "{{lang"] {
        assert!(!page.contains(reference), "{reference}");
    }
}

#[test]
fn a_thousand_turns_on_ten_by_ten_stay_under_two_megabytes() {
    // One winding corridor, with the weakest at one end: routes are long, and many turrets are repaired.
    let corridor = |row: usize, col: usize| match (row, col) {
        (0, 0) => 1,
        (9, _) | (_, 9) => 0,
        _ if row.is_multiple_of(2) || col == [8, 0][row / 2 % 2] => 1_000_000 + row * 9 + col,
        _ => 0,
    };
    let row = |row| (0..10).map(|col| format!("{} ", corridor(row, col))).collect::<String>() + "\n";
    for board in [format!("10 10 1000\n{}", (0..10).map(row).collect::<String>()), long_game(1000)] {
        assert_eq!(recorded("turret", &board)["sides"][0]["turns"].as_array().unwrap().len(), 1 + 1000);
        let size = replay("turret --lang ko", &board).unwrap().len();
        assert!(size < 2_000_000, "{size}");
    }
}

#[test]
fn a_game_too_long_is_refused_with_turns_that_do_fit() {
    let error = replay("turret", &long_game(100_000_000)).unwrap_err();
    let advice = &error[error.find("--turns").unwrap()..];
    assert!(replay(&format!("turret {advice}"), &long_game(100_000_000)).is_ok(), "{error}");
}

#[test]
fn a_board_too_big_is_refused() {
    let error = replay("castle", &format!("80 80 3\n{}", ("1 ".repeat(80) + "\n").repeat(80))).unwrap_err();
    assert!(error.contains("80×80") && error.contains("--turns"), "{error}");
}

#[test]
fn only_our_own_pages_are_replaced_unasked() {
    let folder = tempdir().unwrap();
    let out = folder.path().join("index.html");
    fs::write(&out, "<!doctype html><title>My blog</title>").unwrap();
    assert_eq!(replay_to(&out, "castle", &example("castle")).code, 2);
    assert!(fs::read_to_string(&out).unwrap().contains("My blog"));
    assert_eq!(replay_to(&out, "castle --force", &example("castle")).code, 0);
    assert_eq!(replay_to(&out, "turret", &example("turret")).code, 0);
    assert!(fs::read_to_string(&out).unwrap().contains("<h1>Destroy the Turret</h1>"));
}

#[test]
fn a_mistake_is_played_beside_the_right_game_on_the_board_given() {
    let data = recorded("turret --mistake splash-hits-attacker", &example("turret"));
    assert_eq!((&data["cols"], &data["parting"]["turn"]), (&json!(5), &json!(2)));
    assert_eq!(data["sides"][0]["title"], "By the rules");
    assert!(data["sides"][1]["title"].as_str().unwrap().starts_with("Mistake: "));
    let page = replay("turret --mistake half-rounds-up --turns 1", &example("turret")).unwrap();
    assert!(page.contains("do not part"));
}

#[test]
fn with_no_board_a_mistake_is_played_on_one_that_shows_it() {
    for words in ["castle --mistake search-overruns-range", "turret --mistake wrong-bonus:m-plus-m"] {
        assert!(recorded(words, "")["parting"].is_object(), "{words}");
    }
}

#[test]
fn a_pair_opens_at_the_first_step_that_differs() {
    // The first differs in the order of its steps; the second only in an aim, long before any kill.
    for mistake in ["move-before-shooting", "range-ignores-columns"] {
        let data = recorded(&format!("castle --mistake {mistake}"), "");
        let [right, mistaken] = [0, 1].map(|side| data["sides"][side]["turns"][1].as_array().unwrap());
        let differs = |(one, other): (&Value, &Value)| {
            one["step"] != other["step"] || one["marks"]["target"] != other["marks"]["target"]
        };
        let step = 1 + right.iter().zip(mistaken).position(differs).unwrap();
        assert_eq!(
            (&data["parting"]["turn"], &data["parting"]["step"]),
            (&json!(1), &json!(step)),
            "{mistake}"
        );
    }
}

#[test]
fn games_that_end_differently_are_never_said_not_to_part() {
    let data = recorded("2048 --mistake starting-tiles-ignored", "1\n2\n");
    assert_eq!(data["parting"]["label"], "They part in the answer");
    let page = replay("shark --mistake walled-off-fish", "").unwrap();
    assert!(page.contains("depends on the program") && !page.contains("do not part"));
}

#[test]
fn a_piece_drawn_as_destroyed_has_left_the_board() {
    for words in ["castle --mistake sequential-shots", "turret --mistake wrong-bonus"] {
        let data = recorded(words, &example(&words[..6]));
        let mut destroyed = 0;
        for side in data["sides"].as_array().unwrap() {
            let mut board: Vec<i64> = list(&side["board"]);
            for frame in list::<Vec<Value>>(&side["turns"]).iter().flatten() {
                for change in list::<Vec<i64>>(&frame["changes"]) {
                    change[1..].iter().for_each(|&cell| board[cell as usize] += change[0]);
                }
                for cell in list::<usize>(&frame["marks"]["destroyed"]) {
                    assert_eq!(board[cell], 0, "{words}: {frame}");
                    destroyed += 1;
                }
            }
        }
        assert!(destroyed > 0, "{words}");
    }
}

#[test]
fn a_mistake_in_the_placements_tried_shows_each_sides_own_best() {
    let data = recorded("castle --mistake board-not-restored", &example("castle"));
    let cell =
        |side: usize, archer: usize| data["sides"][side]["actors"][archer]["start"][0].as_u64().unwrap();
    let columns = |side| [0, 1, 2].map(|archer| cell(side, archer) % 6);
    assert_eq!([columns(0), columns(1)], [[1, 4, 5], [0, 1, 2]]);
}

#[test]
fn an_unknown_mistake_or_variant_is_refused_with_the_choices() {
    assert!(replay("castle --mistake nonsense", "").unwrap_err().contains("\n  tie-rightmost\n"));
    assert!(replay("turret --mistake wrong-bonus:x", "").unwrap_err().contains("wrong-bonus:n-plus-n"));
}

#[cfg(target_os = "linux")]
#[test]
fn without_html_the_page_is_kept_and_handed_to_the_browser() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempdir().unwrap();
    let mut command = gridsiege("replay castle");
    command.env("PATH", folder.path()).env("TMPDIR", folder.path()).write_stdin(example("castle"));
    let ran = run(&mut command);
    assert!(ran.code == 0 && ran.err.contains("open the file above"), "{}", ran.err);
    assert!(fs::read_to_string(ran.out.trim()).unwrap().contains("<h1>Castle Defense</h1>"));

    let (opener, opened) = (folder.path().join("xdg-open"), folder.path().join("opened"));
    fs::write(&opener, "#!/bin/sh\necho \"$1\" > \"$TMPDIR/opened\"\n").unwrap();
    fs::set_permissions(&opener, fs::Permissions::from_mode(0o755)).unwrap();
    let ran = run(&mut command);
    let arrives = (0..500).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(20));
        fs::read_to_string(&opened).is_ok_and(|path| path == ran.out)
    });
    assert!(arrives, "{}", ran.err);
}

#[cfg(unix)]
#[test]
fn the_page_works_in_chromium() {
    // `.ci/web` installs the last.
    let playwright = crate::common::repository().join("node_modules/.bin/playwright-core");
    if !["node", "chromium", playwright.to_str().unwrap()].into_iter().all(crate::common::has) {
        return;
    }
    let mut node = assert_cmd::Command::new("node");
    node.arg(crate::common::repository().join("tests/browser/replay.mjs"));
    node.env("GRIDSIEGE", env!("CARGO_BIN_EXE_gridsiege")).env("CHROMIUM", which::which("chromium").unwrap());
    let ran = run(&mut node);
    assert_eq!(ran.code, 0, "{}{}", ran.out, ran.err);
}
