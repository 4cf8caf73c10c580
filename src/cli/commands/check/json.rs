//! `check --json`

use serde_json::{Value, json};

use super::Job;
use super::judge::Judgement;
use super::verdict::Verdict;
use crate::check::{Finding, Named, showcase};
use crate::cli::output;
use crate::game::Game;

/// `file` is given for the programs of a folder.
pub(super) fn line(job: &Job<'_>, judgement: &Judgement, file: Option<&str>) -> String {
    let game = &*job.args.game;
    let effort = judgement.effort.as_ref();
    let case = judgement.counterexample.as_ref();
    let mut others: Vec<&str> =
        judgement.other_faults.iter().map(|other| Verdict::from(other.0).id()).collect();
    others.retain(|&id| id != judgement.verdict.id());
    others.dedup();
    let mut fields = json!({
        "verdict": judgement.verdict.id(),
        "seed": job.plan.seed,
        "runs": effort.map_or(0, |effort| effort.runs),
        "counterexample": case.map(|case| json!({"input": case.input, "expected": case.expected, "actual": case.actual})),
        "diagnosis": case.map(|_| diagnosis(game, judgement.finding.as_ref())),
        "other_verdicts": others,
        "slowest_ms": effort.map(|effort| effort.slowest.as_millis() as u64),
        "compile_ms": effort.map(|effort| effort.compiling.as_millis() as u64),
        "compiler_message": judgement.compiler_message,
        "wanted_file": judgement.wanted_file,
    });
    if let Some(file) = file {
        fields["file"] = file.into();
    }
    output::json_line(game, fields)
}

fn diagnosis(game: &dyn Game, finding: Option<&Finding>) -> Value {
    let Some(Finding { diagnosis, narrowing, counterexample, .. }) = finding else {
        return json!({"mistakes": [], "alternatives": [], "suspects": []});
    };
    let entry =
        |named: &Named| json!({"id": named.mistake.id, "variant": named.variant.and_then(|one| one.name())});
    let list = |mistakes: &Vec<Named>| mistakes.iter().map(entry).collect::<Vec<_>>();
    let suspects = narrowing.suspects.iter().map(|suspect| {
        json!({
            "id": suspect.situation.id,
            "with": {"failed": suspect.with.failed, "passed": suspect.with.passed},
            "without": {"failed": suspect.without.failed, "passed": suspect.without.passed},
        })
    });
    let mut fields = json!({
        "mistakes": list(&diagnosis.mistakes),
        "alternatives": diagnosis.alternatives.iter().map(list).collect::<Vec<_>>(),
        "suspects": suspects.collect::<Vec<_>>(),
    });
    if let Some(archers) = showcase::placement(game, &counterexample.board, &diagnosis.playable_mistakes()) {
        fields["archers"] = json!(archers.map(|col| col + 1));
    }
    fields
}
