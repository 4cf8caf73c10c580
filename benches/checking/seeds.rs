//! The programs of two blog posts, read from `../shared/seeds`, each also with the bug that its post confesses.

use std::fs;
use std::path::Path;

pub struct Seed {
    pub file_name: &'static str,
    pub right: String,
    pub wrong: String,
    pub mistake: &'static str,
}

/// Empty where the folder is absent.
pub fn all() -> Vec<Seed> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/seeds");
    let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
    let mut posts: Vec<String> =
        entries.filter_map(|entry| fs::read_to_string(entry.ok()?.path()).ok()).collect();
    posts.sort();
    posts.iter().filter_map(|post| castle(post).or_else(|| turret(post))).collect()
}

/// From the first `start` to the end of the line that holds the next `last`.
fn excerpt<'a>(post: &'a str, start: &str, last: &str) -> Option<&'a str> {
    let code = &post[post.find(start)?..];
    let last = code.find(last)? + last.len();
    Some(&code[..last + code[last..].find('\n')?])
}

/// The bug: no test of the distance before a cell is expanded.
fn castle(post: &str) -> Option<Seed> {
    let right = excerpt(post, "const fs", "console.log")?.to_owned();
    let wrong = right.lines().filter(|line| !line.contains(">= d)")).collect::<Vec<_>>().join("\n");
    Some(Seed { file_name: "castle.js", right, wrong, mistake: "search-overruns-range" })
}

/// The bug: whoever is marked as damaged also gets the turn recorded.
fn turret(post: &str) -> Option<Seed> {
    let right = excerpt(post, "#include", "return 0;\n}")?.to_owned();
    let also_the_turn = |line: &str| match line
        .trim()
        .strip_prefix("isDamaged")
        .and_then(|rest| rest.strip_suffix("true;"))
    {
        Some(place) => format!("{line} turnManage{place} turn;\n"),
        None => format!("{line}\n"),
    };
    let wrong = right.lines().map(also_the_turn).collect();
    Some(Seed { file_name: "turret.cpp", right, wrong, mistake: "hit-counts-as-fired" })
}
