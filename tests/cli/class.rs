//! `check` on a class's download: who gets a row, what is handed back, and what is never lost.

use std::fs;
use std::io::{Cursor, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::common::{Ran, has, run};
use crate::learner::{Desk, changed, right, wrong};

/// Refused by any compiler, and so judged quickly.
const BROKEN: &[u8] = b"int main( {";

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        let method = if bytes.is_empty() { CompressionMethod::Stored } else { CompressionMethod::Deflated };
        zip.start_file(name, SimpleFileOptions::default().compression_method(method)).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// The library writes only honest zips with names in UTF-8.
fn patched(mut zip: Vec<u8>, from: &[u8], to: &[u8]) -> Vec<u8> {
    let places: Vec<usize> = (0..zip.len()).filter(|&at| zip[at..].starts_with(from)).collect();
    assert_eq!(places.len(), 2, "once in each of its headers");
    places.into_iter().for_each(|at| zip[at..at + to.len()].copy_from_slice(to));
    zip
}

fn rows(ran: &Ran) -> Vec<Value> {
    ran.out.lines().map(|line| line.parse().unwrap()).collect()
}

/// Each row's student and verdict.
fn results(ran: &Ran) -> Value {
    rows(ran).iter().map(|row| json!([row["student"], row["verdict"]])).collect()
}

fn read(desk: &Desk, name: &str) -> String {
    fs::read_to_string(desk.home().join(name)).unwrap()
}

fn table(desk: &Desk) -> Vec<csv::StringRecord> {
    csv::Reader::from_reader(read(desk, "m.csv").as_bytes()).records().map(Result::unwrap).collect()
}

fn small_class() -> Option<Desk> {
    let desk = has("gcc").then(Desk::new)?;
    desk.save("class/a.c", BROKEN).save("class/b.c", BROKEN);
    Some(desk)
}

#[test]
fn every_student_has_a_row_with_the_reason_where_nothing_is_judged() {
    let Some(desk) = has("gcc").then(Desk::new) else { return };
    desk.save("class/a.zip", zipped(&[("hw/main.c", BROKEN), ("hw/util.c", b"int x;"), (".vs/x.c", BROKEN)]));
    desk.save("class/b/보고서.hwp", "").save("class/c.kt", "").save("class/d/main.c.txt", "");
    desk.save("class/e_7_assignsubmission_file_/p/p.sln", "");
    desk.save("class/e_7_assignsubmission_file_/p/a/b/c/d/e/p.c", BROKEN);
    desk.save("class/f.zip", "torn").save("class/g/.DS_Store", "").save("class/h.egg", "");
    desk.save("class/notes.txt", "");
    let ran = desk.check("--json", "class");
    let expected = json!([
        ["a", "CE"],
        ["b", null],
        ["c", null],
        ["d", null],
        ["e_7", "CE"],
        ["f", null],
        ["g", null],
        ["h", null]
    ]);
    assert_eq!((results(&ran), ran.code), (expected, 1));
    let reasons = rows(&ran).into_iter().filter_map(|row| Some(row["reason"].as_str()?.to_owned()));
    for (reason, word) in reasons.zip(["보고서.hwp", "c.kt", "as text", "damaged", "nothing", "unpacked"])
    {
        assert!(reason.contains(word), "{reason}");
    }
    assert!(ran.err.contains("notes.txt") && ran.err.contains("[8/8]"), "{}", ran.err);
}

#[test]
fn a_zip_keeps_its_korean_names_and_its_sections() {
    let Some(desk) = has("gcc").then(Desk::new) else { return };
    let from_windows = patched(zipped(&[("XXXXXX.c", BROKEN)]), b"XXXXXX", b"\xc8\xab\xb1\xe6\xb5\xbf");
    let class = zipped(&[
        ("과제/1반/\u{1100}\u{1175}\u{11b7}/main.c", BROKEN),
        ("과제/1반/박/a.hwp", b""),
        ("과제\\1반\\홍.zip", &from_windows),
        ("과제/2반/이/main.c", BROKEN),
        ("__MACOSX/과제/._a.c", b""),
    ]);
    let ran = desk.save("반.zip", class).check("--json", "반.zip");
    assert_eq!(results(&ran), json!([["1반/김", "CE"], ["1반/박", null], ["1반/홍", "CE"], ["2반", "CE"]]));
    assert_eq!(rows(&ran)[2]["file"].as_str().unwrap().replace('\\', "/"), "과제/1반/홍.zip/홍길동.c");
}

#[test]
fn a_project_is_judged_once_with_its_other_classes() {
    let Some(desk) = has("javac").then(Desk::new) else { return };
    let main = "package com.x; public class Main { public static void main(String[] a) { Other.go(); } }";
    let other = "package com.x; class Other { static void go() { System.exit(3); } }";
    desk.save("class/kim/src/main/java/com/x/Main.java", main);
    desk.save("class/kim/src/main/java/com/x/Other.java", other);
    desk.save("class/kim/src/main/java/module-info.java", "module x {}").save("class/kim/pom.xml", "");
    assert_eq!(results(&desk.check("--json", "class")), json!([["kim", "RE"]]));
}

#[test]
fn a_zip_past_a_limit_is_refused_and_costs_nobody_else() {
    let Some(desk) = small_class() else { return };
    let names: Vec<String> = (0..20_001).map(|number| format!("{number}/")).collect();
    let crowd = zipped(&names.iter().map(|name| (name.as_str(), &b""[..])).collect::<Vec<_>>());
    let stated =
        |size: u32| patched(zipped(&[("a.c", &[0; 70_001])]), &70_001_u32.to_le_bytes(), &size.to_le_bytes());
    let nested = (0..4).fold(zipped(&[("a.c", BROKEN)]), |inner, _| zipped(&[("z.zip", &inner)]));
    let outside = zipped(&[("../../escaped.c", BROKEN)]);
    let cases = [(crowd, "many"), (stated(1 << 30), "512 MB"), (stated(9), "damaged"), (outside, "outside")];
    for (zip, word) in cases {
        let ran = desk.save("class/c.zip", zip).check("", "class/c.zip");
        assert!(ran.code == 2 && ran.err.contains(word), "{word}: {}", ran.err);
    }
    let ran = desk.save("class/d.zip", nested).check("--json", "class");
    assert_eq!(results(&ran), json!([["a", "CE"], ["b", "CE"], ["c", null], ["d", null]]));
    assert!(rows(&ran)[3]["reason"].as_str().unwrap().contains("nested"));
}

#[test]
fn each_student_gets_a_page_and_the_class_an_index() {
    let Some(desk) = has("gcc").then(Desk::new) else { return };
    let markup = "puts(\"<x-y>\");";
    desk.save("class/index.c", right("castle.c")).save("class/kim/main.c", wrong("castle.c"));
    desk.save("class/a&b.c", changed("castle.c", r#"printf("%d\n", best);"#, markup));
    let check = || run(desk.command("--csv m.csv --reports class/out").arg("class"));
    assert_eq!(check().code, 1);
    let rows = table(&desk);
    let cells = |column: usize| rows.iter().map(|row| &row[column]).collect::<Vec<_>>();
    assert_eq!(cells(9), ["a&b", "index", "kim"]);
    assert_eq!(cells(14), ["a_b.html", "index-2.html", "kim-main.html"]);
    let [none, all, some] = [0, 1, 2].map(|row| rows[row][10].parse::<usize>().unwrap());
    assert!(none == 0 && 0 < some && some < all && all.to_string() == rows[2][11], "{rows:?}");
    assert!(rows[2][12].parse::<usize>().is_ok() && !rows[2][13].is_empty(), "{rows:?}");

    let page = read(&desk, "class/out/kim-main.html");
    for part in ["Wrong answer", "tie-rightmost", &rows[2][5], "<mark>", "<iframe", "dist &lt;= nearest"] {
        assert!(page.contains(part), "{part}");
    }
    let (page, index) = (read(&desk, "class/out/a_b.html"), read(&desk, "class/out/index.html"));
    assert!(page.contains("&lt;x-y&gt;") && !page.contains("<x-y") && !page.contains("kim"));
    assert!(index.contains(r#"<a href="a_b.html">a&amp;b</a>"#) && index.contains(&rows[2][4]), "{index}");
}

#[test]
fn only_what_is_as_gridsiege_left_it_is_replaced() {
    let Some(desk) = small_class() else { return };
    let check =
        |flags: &str| run(desk.command(&format!("--csv m.csv --reports class/out {flags}")).arg("class"));
    assert_eq!([check("").code, check("--lang ko").code], [1, 1]);
    assert_eq!(table(&desk).len(), 2, "the reports are no student");
    for name in ["m.csv", "class/out/b.html", "class/out/index.html"] {
        let edited = read(&desk, name).replace("컴파일 에러", "잘했어요");
        desk.save(name, &edited);
        let ran = check("");
        assert!(ran.code == 2 && ran.out.is_empty() && ran.err.contains("--force"), "{}", ran.err);
        assert_eq!(read(&desk, name), edited);
        assert_eq!(check("--force --lang ko").code, 1);
    }
}

#[test]
fn an_output_that_cannot_be_written_is_refused_before_the_first_run() {
    let Some(desk) = small_class() else { return };
    for flags in ["--csv class/a.c/m.csv", "--reports class/a.c", "--csv class"] {
        let ran = desk.check(flags, "class");
        assert!(ran.code == 2 && ran.out.is_empty() && !ran.err.contains("[1/2]"), "{flags}: {}", ran.err);
    }
}

fn start(desk: &Desk) -> std::process::Child {
    let mut check = Command::new(env!("CARGO_BIN_EXE_gridsiege"));
    check.args("check castle class --lang en --csv m.csv --reports out".split(' ')).current_dir(desk.home());
    check.env("TMPDIR", desk.temp()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap()
}

#[test]
fn a_closed_pipe_costs_no_row() {
    let Some(desk) = small_class() else { return };
    let mut check = start(&desk);
    drop(check.stdout.take());
    assert_eq!((check.wait().unwrap().code(), table(&desk).len()), (Some(1), 2));
}

#[cfg(unix)]
#[test]
fn an_interrupted_class_keeps_the_rows_that_are_done() {
    use std::io::{BufRead, BufReader};

    let Some(desk) = small_class() else { return };
    desk.save("class/b.c", "#include <unistd.h>\nint main(void) { sleep(60); }");
    let mut check = start(&desk);
    BufReader::new(check.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    Command::new("kill").arg(check.id().to_string()).status().unwrap();
    assert_eq!((check.wait().unwrap().code(), table(&desk).len()), (Some(130), 1));
    assert!(
        read(&desk, "out/index.html").contains("the first 1 of 2")
            && read(&desk, "out/a.html").contains("CE")
    );
}

#[test]
fn a_table_of_format_1_is_replaced_and_kept_unless_it_shows_an_edit() {
    const OLD: &str = "\u{feff}file,verdict,result,mistakes,cause,counterexample,expected,actual,runs\r\n\
        a.c,WA,Wrong answer,,unknown,\"3 3 1\n0 0 0\n0 0 0\n0 0 1\",1,0,161\r\nb.c,AC,Accepted,,,,,,334\r\n";
    let Some(desk) = small_class() else { return };
    let edits = [("WA", "AC"), ("WA,Wrong answer", "AC,Accepted"), ("Accepted", "A+"), ("\r\n", ",9\r\n")];
    for edited in edits.map(|(from, to)| OLD.replace(from, to)) {
        desk.save("m.csv", &edited);
        assert_eq!(run(desk.command("--csv m.csv").arg("class")).code, 2, "{edited}");
        assert_eq!(read(&desk, "m.csv"), edited);
    }
    desk.save("m.csv", OLD);
    assert_eq!(run(desk.command("--csv m.csv").arg("class")).code, 1);
    assert_eq!((&table(&desk)[0][1], &*read(&desk, "m.old.csv")), ("CE", OLD));
}
