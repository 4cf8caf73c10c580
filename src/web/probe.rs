//! Runs the command line's probe for Python, whose files `runner/probe/mod.rs` describes.

use std::collections::HashMap;

use super::program::{Job, SLOWDOWN};
use crate::inspect::outline::Outline;
use crate::inspect::recording::{Recording, Request};
use crate::inspect::{Recorder, job};

pub(super) struct Probe<'a> {
    source: &'a str,
    outline: Outline,
}

impl<'a> Probe<'a> {
    pub fn prepare(source: &'a str) -> Option<Self> {
        let mut probe = Self { source, outline: Outline::default() };
        let files = probe.play(&[], &Request::untraced(0), vec!["outline".to_owned()]);
        probe.outline = serde_json::from_str(files.get("outline")?).ok()?;
        Some(probe)
    }

    fn play(&self, inputs: &[String], request: &Request, wanted: Vec<String>) -> HashMap<String, String> {
        let script =
            include_str!("../runner/probe/probe.py").replace("@FOLDER@", ".").replace("@INPUT_FILE@", "");
        let boards = inputs.iter().enumerate().map(|(board, input)| (format!("in-{board}"), input.clone()));
        let mut job = Job {
            seconds: 6 * SLOWDOWN,
            output_limit: 16 << 20,
            script: Some(script),
            files: boards.collect(),
            wanted,
            ..Job::default()
        };
        job.files.insert("source".to_owned(), self.source.to_owned());
        job.files.insert("job".to_owned(), job::text(inputs.len(), request, &self.outline));
        job.run().files
    }
}

impl Recorder for Probe<'_> {
    fn outline(&self) -> &Outline {
        &self.outline
    }

    fn record(&mut self, inputs: &[String], request: &Request) -> Vec<Recording> {
        let names = (0..inputs.len()).map(|board| [format!("log-{board}"), format!("out-{board}")]);
        let mut files = self.play(inputs, request, names.clone().flatten().collect());
        let parse = |names: [String; 2]| {
            let [log, stdout] = names.map(|name| files.remove(&name).unwrap_or_default());
            Recording::parse(&log, stdout.into_bytes(), &self.outline)
        };
        names.map(parse).collect()
    }
}
