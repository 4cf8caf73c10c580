//! The inputs that are measured, as files.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::process::Process;

pub struct Workload {
    pub game: &'static str,
    pub is_batch: bool,
    pub file: PathBuf,
}

impl Workload {
    /// One that `workloads.py` writes. Its name starts with the game.
    pub fn shared(name: &'static str, shared: &Path, folder: &Path) -> Self {
        let file = folder.join(name);
        let mut python = Command::new(if cfg!(windows) { "python" } else { "python3" });
        python
            .arg(shared.join("workloads.py"))
            .arg(name)
            .stdout(File::create(&file).expect("a scratch file"));
        assert!(python.status().expect("the shared workloads need Python").success(), "{python:?} failed");
        Self { game: name.split('-').next().unwrap_or(name), is_batch: name.ends_with("batch"), file }
    }

    pub fn solved_on(&self, threads: usize) -> Process {
        let words = format!("solve {} --threads {threads} {}", self.game, self.batch_flag());
        Process::new(env!("CARGO_BIN_EXE_gridsiege"), &words, &self.file)
    }

    pub fn batch_flag(&self) -> &'static str {
        if self.is_batch { "--batch" } else { "" }
    }
}

/// A kind of square random board.
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    game: &'static str,
    side: usize,
    param: u32,
    percent_occupied: u32,
    max_value: u32,
}

impl Recipe {
    pub const fn castle(side: usize, range: u32, percent_enemies: u32) -> Self {
        Self { game: "castle", side, param: range, percent_occupied: percent_enemies, max_value: 1 }
    }

    pub const fn turret(side: usize, turns: u32, percent_broken: u32) -> Self {
        Self { game: "turret", side, param: turns, percent_occupied: 100 - percent_broken, max_value: 5_000 }
    }

    /// The same boards every time.
    pub fn boards(self) -> impl Iterator<Item = String> {
        let mut rng = Self::rng();
        std::iter::repeat_with(move || {
            let mut text = Vec::new();
            self.write_board(&mut rng, &mut text);
            String::from_utf8(text).expect("digits are ASCII")
        })
    }

    /// The first `count` of [`Self::boards`]: a batch, unless there is only one.
    pub fn write(self, count: usize, folder: &Path) -> Workload {
        let Self { game, side, param, percent_occupied, .. } = self;
        let file = folder.join(format!("{game}-{side}-{param}-{percent_occupied}-{count}"));
        let mut out = BufWriter::new(File::create(&file).expect("a scratch file"));
        if count > 1 {
            writeln!(out, "{count}").expect("room for the boards");
        }
        let mut rng = Self::rng();
        (0..count).for_each(|_| self.write_board(&mut rng, &mut out));
        out.flush().expect("room for the boards");
        Workload { game, is_batch: count > 1, file }
    }

    fn rng() -> Pcg32 {
        Pcg32::new(0, 0)
    }

    fn write_board(self, rng: &mut Pcg32, out: &mut impl Write) {
        let Self { side, param, percent_occupied, max_value, .. } = self;
        writeln!(out, "{side} {side} {param}").expect("room for the boards");
        for cell in 1..=side * side {
            let value =
                if rng.next_u32() % 100 < percent_occupied { 1 + rng.next_u32() % max_value } else { 0 };
            write!(out, "{value}{}", if cell % side == 0 { '\n' } else { ' ' }).expect("room for the boards");
        }
    }
}
