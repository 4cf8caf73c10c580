//! A class's zip, from the download to the table and the pages.

use std::fs::{self, File};
use std::io::{Cursor, Seek, Write};
use std::process::Command;
use std::time::{Duration, Instant};

use serde_json::Value;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::slips::{IN_CATALOGUE, OUTSIDE_CATALOGUE};
use super::{right_program, wrong_program};

/// Two minutes for 30, on two cores.
const TIME_A_STUDENT: Duration = Duration::from_secs(4);
const PROGRAMS: [&str; 3] = ["castle.cpp", "castle.py", "Castle.java"];

/// The languages take turns. Of ten students, four are right, five wrong, and one does not compile.
fn work_of(student: usize) -> (&'static str, String, &'static str) {
    let name = PROGRAMS[student % PROGRAMS.len()];
    let (source, verdict) = match student % 10 {
        0..4 => (right_program(name), "AC"),
        4..9 => {
            let slips: Vec<_> =
                IN_CATALOGUE.iter().chain(OUTSIDE_CATALOGUE).filter(|slip| slip.program == name).collect();
            (wrong_program(slips[student / PROGRAMS.len() % slips.len()]), "wrong")
        }
        _ => (right_program(name).replacen(')', "", 1), "CE"),
    };
    // No two files are alike, so nothing can be remembered from one to the next.
    let comment = if name.ends_with(".py") { "#" } else { "//" };
    (name, format!("{comment} {student}\n{source}"), verdict)
}

fn zipped<W: Write + Seek>(out: W, files: impl IntoIterator<Item = (String, Vec<u8>)>) -> W {
    let mut zip = ZipWriter::new(out);
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).expect("the zip takes a file");
        zip.write_all(&bytes).expect("the zip is written");
    }
    zip.finish().expect("the zip is written")
}

pub fn measure(students: usize) -> bool {
    let folder = tempfile::tempdir().expect("a scratch folder");
    let handed_in = (0..students).map(|student| {
        let (name, source, _) = work_of(student);
        let own = zipped(Cursor::new(Vec::new()), [(format!("project/src/{name}"), source.into_bytes())]);
        (format!("학생{student:03}.zip"), own.into_inner())
    });
    zipped(File::create(folder.path().join("class.zip")).expect("a new file"), handed_in);

    let start = Instant::now();
    let output = Command::new(env!("CARGO_BIN_EXE_gridsiege"))
        .args("check castle class.zip --json --csv marks.csv --reports pages".split(' '))
        .current_dir(&folder)
        .output()
        .expect("gridsiege starts");
    let time = start.elapsed();
    let rows: Vec<Value> = String::from_utf8_lossy(&output.stdout).lines().flat_map(str::parse).collect();
    let is_right = |(student, row): &(usize, &Value)| match (work_of(*student).2, row["verdict"].as_str()) {
        ("wrong", Some(verdict)) => !["AC", "CE"].contains(&verdict),
        (expected, verdict) => verdict == Some(expected),
    };
    let right = rows.iter().enumerate().filter(is_right).count();
    let pages = fs::read_dir(folder.path().join("pages")).into_iter().flatten().flatten();
    let pages = pages.filter(|page| page.path().extension().is_some_and(|it| it == "html")).count();
    println!(
        "| a class of {students} in C++, Python and Java, with the table and the pages | {:.0} s; {right} verdicts as expected, {pages} pages |",
        time.as_secs_f64()
    );
    right == students && pages == students + 1 && time <= TIME_A_STUDENT * students as u32
}
