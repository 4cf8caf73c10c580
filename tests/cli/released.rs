//! What scripts saw from each release, which every later one must still give them.
//!
//! A line of a record holds a command's words, its standard input, and what the released program gave back.
//! Never edit a record; add one for a new release.

use serde_json::Value;

use crate::common::{gridsiege, has, repository, run};
use crate::learner::PYTHON;

/// Their values depend on the machine, the wording or the generators, so only their form is promised.
const FREE_VALUES: [&str; 7] =
    ["runs", "slowest_ms", "compile_ms", "counterexample", "witness", "title", "rule"];
/// Lists that may gain entries.
const OPEN_LISTS: [&str; 2] = ["mistakes", "variants"];

/// Whether a script written against `old` can read `new`, which may have more fields.
fn keeps(old: &Value, new: &Value, field: &str, is_free: bool) -> bool {
    let is_free = is_free || FREE_VALUES.contains(&field);
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            old.iter().all(|(name, old)| new.get(name).is_some_and(|new| keeps(old, new, name, is_free)))
        }
        (Value::Array(old), Value::Array(new)) if OPEN_LISTS.contains(&field) => {
            old.iter().all(|old| new.iter().any(|new| keeps(old, new, "", is_free)))
        }
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| keeps(old, new, "", is_free))
        }
        _ if is_free => std::mem::discriminant(old) == std::mem::discriminant(new),
        _ => old == new,
    }
}

#[test]
fn every_released_command_keeps_its_exit_status_and_its_json() {
    for line in include_str!("released/format-1.jsonl").lines() {
        let mut record: Value = serde_json::from_str(line).unwrap();
        let words = record["words"].as_str().unwrap().to_owned();
        if words.contains(".py") && !has(PYTHON) {
            continue;
        }
        let stdin = record["stdin"].as_str().unwrap();
        let ran = run(gridsiege(&words).current_dir(repository()).write_stdin(stdin));
        assert_eq!(record["status"], ran.code, "{words}: {}", ran.err);
        assert!(record["stdout"].as_str().is_none_or(|stdout| stdout == ran.out), "{words}: {}", ran.out);
        // The placement goes with the counterexample.
        if let Some(archers) = record.pointer_mut("/json/0/diagnosis/archers") {
            *archers = ran.json()["diagnosis"]["archers"].as_array().unwrap()[..3].into();
        }
        if let Some(old) = record.get("json") {
            let new = ran.out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()).collect();
            assert!(keeps(old, &new, "", false), "{words}:\n{old}\n{new}");
        }
    }
}

#[test]
fn a_lost_or_changed_field_is_a_break_and_an_added_one_is_not() {
    let keeps = |old: &str, new: &str| keeps(&old.parse().unwrap(), &new.parse().unwrap(), "", false);
    assert!(keeps(r#"{"answer":1,"runs":2}"#, r#"{"answer":1,"runs":3,"output":"1"}"#));
    for broken in [r#"{"answer":2,"runs":2}"#, r#"{"answer":1}"#, r#"{"answer":1,"runs":"2"}"#] {
        assert!(!keeps(r#"{"answer":1,"runs":2}"#, broken), "{broken}");
    }
}
