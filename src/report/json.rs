//! What every JSON document shares.

use serde_json::{Value, json};

use crate::model::{Answer, Game, Plan, Solution};

/// The fields that every document starts with, then those of the object `fields`.
pub(crate) fn document(game: &Game, fields: Value) -> Value {
    let mut document = json!({"format": 1, "game": game.spec.id});
    if let (Some(document), Value::Object(fields)) = (document.as_object_mut(), fields) {
        document.extend(fields);
    }
    document
}

/// `fields` with the plan under its game's name for it, in a game that has plans.
pub(crate) fn with_plan(mut fields: Value, game: &Game, plan: Option<Plan>) -> Value {
    if let Some(plans) = &game.plans {
        fields[plans.name] = plan.map_or(Value::Null, plans.json);
    }
    fields
}

pub(crate) fn answer(game: &Game, answer: &Answer, plan: Plan) -> Value {
    document(game, with_plan(json!({"answer": answer.json()}), game, Some(plan)))
}

pub(crate) fn solution(game: &Game, solution: &Solution) -> Value {
    let mut fields = answer(game, &solution.answer, solution.plan);
    if game.plans.is_none() {
        fields["turns_played"] = solution.turns.into();
    }
    fields["output"] = solution.answer.printed(None).into();
    fields
}
