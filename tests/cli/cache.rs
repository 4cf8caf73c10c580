//! The precompiled header in the user's cache folder.

use std::fs;

use crate::common::has;
use crate::learner::{Desk, assert_verdict, changed, files_in, right, wrong};

#[test]
#[cfg_attr(target_os = "macos", ignore = "only GCC's header is cached")]
fn the_cache_is_bounded_and_neither_its_use_nor_its_ruin_changes_a_verdict() {
    if !has("g++") {
        return;
    }
    let desk = Desk::new();
    let cache = desk.aside("캐시");
    let expect = |verdict, source: String| {
        desk.save("a.cpp", source);
        assert_verdict(&desk.run(desk.command("--json a.cpp").env("GRIDSIEGE_CACHE", &cache)), verdict);
    };
    fs::create_dir(&cache).unwrap();
    let older = ["mine.txt", "stdc++-1.gch", "stdc++-2.gch"].map(|name| cache.join(name));
    older.iter().for_each(|path| fs::write(path, "old").unwrap());

    expect("AC", right("castle.cpp"));
    let (kept, new): (Vec<_>, Vec<_>) = files_in(&cache).into_iter().partition(|path| older.contains(path));
    assert!(kept.len() == 2 && kept[0] == older[0] && new.len() == 1, "{kept:?} {new:?}");
    let size = fs::metadata(&new[0]).unwrap().len();
    assert!(size > 1 << 20);
    expect("WA", wrong("castle.cpp"));
    expect("CE", changed("castle.cpp", "int n, m, d;", "int n, m;"));

    // Only a compiler that is given the entry can find it ruined.
    fs::File::options().write(true).open(&new[0]).unwrap().set_len(size / 100).unwrap();
    expect("AC", right("castle.cpp"));
    assert_eq!(files_in(&cache), kept);
}
