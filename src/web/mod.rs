//! The library as the web page uses it: one request in, one reply out, both JSON. `web/src/protocol.d.ts` has
//! the page's view of them.

mod doubts;
// Only the command line's feature builds the runner.
#[allow(clippy::duplicate_mod)]
#[path = "../runner/language/hints.rs"]
mod hints;
mod host;
mod judge;
mod own_input;
mod probe;
mod program;

use anstream::adapter::strip_str;
use serde::Deserialize;
use serde_json::{Value, json};

use self::program::Source;
use crate::base::encoding::decode;
use crate::base::text::{Lang, Voice};
use crate::games;
use crate::model::Game;
use crate::report::handout;
use crate::report::terminal::Terminal;

#[derive(Deserialize)]
struct Request {
    /// Any of its names. The first game stands in for an unknown one.
    game: String,
    lang: String,
    #[serde(flatten)]
    task: Task,
}

#[derive(Deserialize)]
#[serde(tag = "task", rename_all = "lowercase")]
enum Task {
    Describe,
    Decode { bytes: Vec<u8> },
    Check { source: Source },
    Play { input: String, source: Option<Source> },
}

// SAFETY: nothing else in a build for the page has this name.
#[unsafe(no_mangle)]
extern "C" fn gridsiege_serve() {
    std::panic::set_hook(Box::new(|panic| host::tell(&json!({"panic": panic.to_string()}))));
    let Request { game, lang, task } = host::ask(&json!({"ask": "request"}));
    let game = games::by_name(&game).unwrap_or(games::ALL[0]);
    let voice = Voice { lang: if lang == "ko" { Lang::Ko } else { Lang::En }, origin: game.spec.origin() };
    let reply = match task {
        Task::Describe => describe(game, voice),
        Task::Decode { bytes } => decode(&bytes).into(),
        Task::Check { source } => judge::check(game, &source, voice),
        Task::Play { input, source } => own_input::play(game, &input, source.as_ref(), voice),
    };
    host::tell(&json!({"reply": reply}));
}

fn describe(game: &Game, voice: Voice) -> Value {
    let entry = |Game { spec, .. }: &Game| json!({"id": spec.id, "title": spec.title.get(voice.lang)});
    let terminal = Terminal { voice, command_line: |words| words.join(" ") };
    let [statement, with_hints] =
        [false, true].map(|hints| strip_str(&handout::statement(game, hints, terminal)).to_string());
    json!({
        "games": games::ALL.map(entry),
        "game": game.spec.id,
        "hints": with_hints.strip_prefix(&statement),
        "statement": statement,
        "example": game.handout.examples.first(),
    })
}
