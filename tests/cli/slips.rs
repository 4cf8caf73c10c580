//! Some of the benchmark's wrong programs, which go through none of the product's own rules.

#[allow(dead_code)]
#[path = "../../benches/checking/slips.rs"]
mod listed;

use std::fs;

use crate::common::{gridsiege, has, repository, run};

#[test]
fn a_sample_of_edited_programs_gets_the_right_names() {
    let in_cpp = listed::IN_CATALOGUE.iter().filter(|slip| slip.program.ends_with(".cpp"));
    for slip in in_cpp.step_by(3).filter(|_| has("g++")) {
        let right =
            fs::read_to_string(repository().join("benches/checking/programs").join(slip.program)).unwrap();
        let folder = tempfile::tempdir().unwrap();
        let source = slip.edits.iter().fold(right, |source, (from, to)| source.replace(from, to));
        fs::write(folder.path().join("a.cpp"), source).unwrap();
        let mut check = gridsiege(&format!("check {} a.cpp --json", slip.program.trim_end_matches(".cpp")));
        let report =
            run(check.current_dir(&folder).env("GRIDSIEGE_CACHE", repository().join("Cargo.toml"))).json();
        let named = report["diagnosis"]["mistakes"].as_array().unwrap();
        let mut ids: Vec<&str> = named.iter().map(|mistake| mistake["id"].as_str().unwrap()).collect();
        ids.sort_unstable();
        assert_eq!(ids.join(" "), slip.expected);
    }
}
