//! `check --json`

use serde_json::{Value, json};

use super::{Inspection, Judgement, Verdict};
use crate::check::{Finding, Named, showcase};
use crate::model::Game;
use crate::report::json;

/// `file` is given for the programs of a folder.
pub(crate) fn document(judgement: &Judgement, file: Option<&str>) -> Value {
    let game = judgement.game;
    let usage = judgement.usage.as_ref();
    let case = judgement.counterexample.as_ref();
    let mut others: Vec<&str> =
        judgement.other_faults.iter().map(|other| Verdict::from(other.0).id()).collect();
    others.retain(|&id| id != judgement.verdict.id());
    others.dedup();
    let mut fields = json!({
        "verdict": judgement.verdict.id(),
        "seed": judgement.seed,
        "runs": usage.map_or(0, |usage| usage.runs),
        "counterexample": case.map(|case| json!({"input": case.input, "expected": case.expected, "actual": case.actual})),
        "diagnosis": case.map(|_| diagnosis(game, judgement.finding.as_ref())),
        "other_verdicts": others,
        "slowest_ms": usage.map(|usage| usage.slowest.as_millis() as u64),
        "compile_ms": usage.map(|usage| usage.compiling.as_millis() as u64),
        "locate_ms": usage.map(|usage| usage.locating.as_millis() as u64),
        "compiler_message": judgement.compiler_message,
        "wanted_file": judgement.wanted_file.as_ref().map(|file| &file.name),
    });
    if case.is_some() {
        fields["diagnosis"]["location"] = judgement.inspection.as_ref().map(Inspection::json).into();
    }
    if let Some(file) = file {
        fields["file"] = file.into();
    }
    json::document(game, fields)
}

fn diagnosis(game: &Game, finding: Option<&Finding>) -> Value {
    let Some(Finding { diagnosis, suspects, counterexample, .. }) = finding else {
        return json!({"mistakes": [], "alternatives": [], "suspects": []});
    };
    let entry =
        |named: &Named| json!({"id": named.mistake.id, "variant": named.variant.and_then(|one| one.name())});
    let list = |mistakes: &Vec<Named>| mistakes.iter().map(entry).collect::<Vec<_>>();
    let suspects = suspects.iter().map(|suspect| {
        json!({
            "id": suspect.situation.id,
            "with": {"failed": suspect.with.failed, "passed": suspect.with.passed},
            "without": {"failed": suspect.without.failed, "passed": suspect.without.passed},
        })
    });
    let fields = json!({
        "mistakes": list(&diagnosis.mistakes),
        "alternatives": diagnosis.alternatives.iter().map(list).collect::<Vec<_>>(),
        "suspects": suspects.collect::<Vec<_>>(),
    });
    json::with_plan(
        fields,
        game,
        Some(showcase::plan(game, &counterexample.input, &diagnosis.playable_mistakes())),
    )
}
