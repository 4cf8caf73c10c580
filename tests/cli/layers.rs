//! The source keeps to the layers that `docs/architecture.md` describes.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::common::repository;

/// Each folder imports only those before it.
const LAYERS: [&str; 11] =
    ["base", "model", "input", "games", "check", "inspect", "report", "runner", "cli", "web", "api"];
const GAME_WORDS: [&str; 17] = [
    "castle",
    "archer",
    "enemy",
    "enemies",
    "placement",
    "turret",
    "laser",
    "shark",
    "fish",
    "rudolph",
    "santa",
    "궁수",
    "포탑",
    "상어",
    "물고기",
    "루돌프",
    "산타",
];

/// Each source file's path below `src`, and its text without its tests.
fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let mut found = Vec::new();
    for path in
        fs::read_dir(repository().join("src").join(folder)).unwrap().map(|entry| entry.unwrap().path())
    {
        let inner = folder.join(path.file_name().unwrap());
        if ["tests", "testing", "conformance"].iter().any(|name| path.file_stem().unwrap() == *name) {
            continue;
        } else if path.is_dir() {
            found.extend(sources(&inner));
        } else {
            let text = fs::read_to_string(path).unwrap();
            found.push((inner, text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned()));
        }
    }
    found
}

/// The modules that a Rust file names, as paths below `src`.
fn imports(file: &Path, text: &str) -> Vec<PathBuf> {
    let module =
        if file.ends_with("mod.rs") { file.parent().unwrap().to_owned() } else { file.with_extension("") };
    let code: String = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let is_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    let starts = code.match_indices("crate::").chain(code.match_indices("super::"));
    let mut found = Vec::new();
    for (start, _) in starts.filter(|&(start, _)| !code[..start].ends_with(':')) {
        let (path, rest) =
            code[start..].split_at(code[start..].find(|letter| !is_name(letter) && letter != ':').unwrap());
        let mut target = module.clone();
        for name in path.split("::") {
            match name {
                "crate" => target.clear(),
                "super" => drop(target.pop()),
                _ => target.push(name),
            }
        }
        let group = rest.strip_prefix('{').map_or("", |rest| rest.split(';').next().unwrap());
        found.extend(
            group
                .split(',')
                .map(|item| target.join(item.trim().split(|letter| !is_name(letter)).next().unwrap())),
        );
    }
    found
}

/// Each pair of folders, side by side at any depth, of which the first imports the second.
fn edges() -> BTreeSet<(PathBuf, PathBuf)> {
    let mut edges = BTreeSet::new();
    for (file, text) in sources(Path::new("")).iter().filter(|(file, _)| file.extension().unwrap() == "rs") {
        for target in imports(file, text) {
            let shared = file.iter().zip(&target).take_while(|(own, other)| own == other).count();
            let [from, to] = [file, &target].map(|path| path.iter().take(shared + 1).collect::<PathBuf>());
            if [&from, &to]
                .iter()
                .all(|path| path.iter().count() > shared && repository().join("src").join(path).is_dir())
            {
                edges.insert((from, to));
            }
        }
    }
    edges
}

#[test]
fn each_layer_imports_only_those_before_it() {
    let rank = |path: &Path| {
        LAYERS.iter().position(|layer| path == *layer).unwrap_or_else(|| panic!("{path:?} is no layer"))
    };
    let between_layers: Vec<_> = edges().into_iter().filter(|(from, _)| from.iter().count() == 1).collect();
    assert!(between_layers.contains(&("report".into(), "check".into())));
    for (from, to) in between_layers {
        assert!(rank(&to) < rank(&from), "{from:?} imports {to:?}");
    }
}

#[test]
fn no_folders_import_each_other_in_a_circle() {
    let mut left = edges();
    // An edge into a folder that imports nothing is on no circle.
    while let Some(edge) = left.iter().find(|(_, to)| left.iter().all(|(from, _)| from != to)).cloned() {
        left.remove(&edge);
    }
    assert!(left.is_empty(), "{left:?}");
}

#[test]
fn the_generic_code_speaks_of_no_game() {
    let generic = LAYERS.iter().filter(|layer| !["games", "api"].contains(layer));
    for (file, text) in generic.flat_map(|layer| sources(Path::new(layer))) {
        // The examples in the help are real command lines, and one fish is a shell.
        for line in text.to_lowercase().lines().filter(|line| {
            !(file.starts_with("cli") && (line.contains("gridsiege ") || line.contains("zsh, fish")))
        }) {
            let words = line.split(|letter: char| !letter.is_alphabetic());
            assert!(
                !words.into_iter().any(|word| GAME_WORDS.iter().any(|own| word.starts_with(own))),
                "{file:?}: {line}"
            );
        }
    }
}

#[test]
fn only_the_command_line_and_the_runner_touch_the_machine() {
    let pure = LAYERS.iter().filter(|layer| !["runner", "cli"].contains(layer));
    for (file, text) in pure.flat_map(|layer| sources(Path::new(layer))) {
        for name in ["std::fs", "std::process", "std::env", "Instant", "SystemTime", "stdout()"] {
            assert!(!text.contains(name), "{file:?}: {name}");
        }
    }
}
