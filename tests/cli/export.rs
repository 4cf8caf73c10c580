//! `export`: each package holds the statement, and tests with the answers that `solve` gives.

use std::fs::{self, File};
use std::io::read_to_string;
use std::path::Path;

use zip::ZipArchive;

use crate::common::{games, gridsiege, run};

fn export(words: &str, out: &Path) -> i32 {
    run(gridsiege(&format!("export {words} --out")).arg(out)).code
}

fn solve(game: &str, input: &str) -> String {
    run(gridsiege(&format!("solve {game}")).write_stdin(input)).out
}

fn fields<'a>(xml: &'a str, name: &str) -> Vec<&'a str> {
    xml.split(&format!("<{name}>")).skip(1).map(|rest| rest.split('<').next().unwrap()).collect()
}

#[test]
fn every_game_fills_each_field_of_fps_in_both_languages() {
    let folder = tempfile::tempdir().unwrap();
    for (game, lang) in games().iter().flat_map(|game| [(game, "en"), (game, "ko")]) {
        let out = folder.path().join(format!("{game}-{lang}.xml"));
        assert_eq!(export(&format!("{game} --format fps --cases 1 --lang {lang}"), &out), 0);
        let xml = fs::read_to_string(out).unwrap();
        for name in ["description", "input", "output", "hint"] {
            assert!(fields(&xml, name)[0].contains("&lt;p&gt;"), "{game} {lang} {name}");
        }
        assert!(!xml.contains("u{1b}") && !xml.contains("**"), "{game} {lang}");
        for kind in ["sample", "test"] {
            let [input, answer] =
                ["input", "output"].map(|side| fields(&xml, &format!("{kind}_{side}")).pop());
            assert_eq!(solve(game, input.unwrap()), answer.unwrap());
        }
    }
}

#[test]
fn the_zips_hold_their_judges_files() {
    let folder = tempfile::tempdir().unwrap();
    for (format, [settings, says], [input, answer]) in [
        (
            "domjudge",
            ["domjudge-problem.ini", "timelimit = 1\n"],
            ["data/secret/12.in", "data/secret/12.ans"],
        ),
        ("dmoj", ["init.yml", "\n- {in: 12.in, out: 12.out, points: 1}\n"], ["12.in", "12.out"]),
    ] {
        let out = folder.path().join(format);
        assert_eq!(export(&format!("castle --format {format} --cases 0"), &out), 0);
        let mut zip = ZipArchive::new(File::open(out).unwrap()).unwrap();
        let mut read = |name: &str| read_to_string(zip.by_name(name).unwrap()).unwrap();
        assert!(read(settings).contains(says));
        assert_eq!(solve("castle", &read(input)), read(answer));
    }
}

#[test]
fn another_package_replaces_a_file_only_with_force() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("a.zip");
    let codes = ["", "", "--seed 1", "--seed 1 --force"]
        .map(|flags| export(&format!("shark --format dmoj {flags}"), &out));
    assert_eq!(codes, [0, 0, 2, 0]);
}
