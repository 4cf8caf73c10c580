//! The page's own words.

use serde_json::{Value, json};

use crate::base::text::{Lang, join};
use crate::model::{Cast, Game, Mark, Play, Scenery};
use crate::report::turns::right_game_title;

/// The text for one of the template's blanks.
pub(super) fn label(blank: &str, lang: Lang) -> &'static str {
    match blank {
        "lang" => lang.pick("en", "ko"),
        "link" => lang.pick("Copy a link to this frame", "이 장면의 링크 복사"),
        "theme" => lang.pick("Light or dark", "밝게 또는 어둡게"),
        "chart" => lang.pick("Click to jump to a turn", "누르면 그 턴으로 갑니다"),
        "previous_turn" => lang.pick("Previous turn", "이전 턴"),
        "previous" => lang.pick("Previous step", "이전 단계"),
        "play" => lang.pick("Play or pause", "재생 또는 일시 정지"),
        "next" => lang.pick("Next step", "다음 단계"),
        "next_turn" => lang.pick("Next turn", "다음 턴"),
        "slider" => lang.pick("Position in the game", "재생 위치"),
        "speed" => lang.pick("Speed", "재생 속도"),
        "noscript" => {
            lang.pick("This replay needs JavaScript.", "이 리플레이를 보려면 JavaScript를 켜 주세요.")
        }
        _ => unreachable!("the template has no blank {blank}"),
    }
}

pub(super) fn for_script(lang: Lang) -> Value {
    json!({
        "turn": lang.pick("Turn #", "#턴"),
        "outOf": lang.pick("of #", "/ #"),
        "start": lang.pick("Start", "시작"),
        "end": lang.pick("End", "끝"),
        "gone": lang.pick("out", "탈락"),
        "zoom": lang.pick("Close up, or the whole board", "확대해서 보기 또는 전체 보기"),
        "copied": lang.pick("Link copied", "링크를 복사했습니다"),
        "notCopied": lang.pick("Copy the link from the address bar", "주소 표시줄에서 링크를 복사하세요"),
    })
}

pub(super) fn cast(scenery: &Scenery, lang: Lang) -> Value {
    let member = |cast: &Cast| {
        let stats: Value = cast.stats.iter().map(|stat| stat.get(lang)).collect();
        json!({"id": cast.id, "name": cast.name.get(lang), "resting": cast.resting.map(|name| name.get(lang)), "stats": stats})
    };
    scenery.cast.iter().map(member).collect()
}

pub(super) fn legend(scenery: &Scenery, is_pair: bool, lang: Lang) -> Value {
    let mut entries: Vec<Value> =
        scenery.cast.iter().map(|cast| json!([cast.id, cast.name.get(lang)])).collect();
    entries.extend(scenery.piece.map(|name| json!(["piece", name.get(lang)])));
    entries.extend(scenery.empty.map(|name| json!(["empty", name.get(lang)])));
    entries.extend(scenery.terrain.iter().map(|one| json!([one.id, one.name.get(lang)])));
    let drawn = scenery.legend.iter().filter(|&&(mark, _)| mark != Mark::Moved);
    entries.extend(drawn.map(|(mark, meaning)| json!([mark, meaning.get(lang)])));
    entries.extend(is_pair.then(|| json!(["differs", lang.pick("differs", "서로 다른 칸")])));
    entries.into()
}

/// Why both boards show the same game.
pub(super) fn no_parting(game: &Game, mistaken: Play<'_>, lang: Lang) -> &'static str {
    let is_mistaken = |id| mistaken.mistakes.iter().any(|variant| variant.id() == id);
    if game.engine.open_ended().iter().any(|mistake| is_mistaken(mistake.id)) {
        lang.pick(
            "What happens then depends on the program, so both boards follow the rules.",
            "그때 어떻게 되는지는 프로그램마다 달라서, 양쪽 모두 규칙대로 보여 줍니다.",
        )
    } else {
        lang.pick("The two games do not part here.", "여기에서는 두 게임이 갈라지지 않습니다.")
    }
}

/// The heading over one of two boards.
pub(super) fn side_title(play: Play<'_>, lang: Lang) -> String {
    if play.mistakes.is_empty() {
        return right_game_title(lang).to_owned();
    }
    let titles = join(play.mistakes.iter().map(|variant| variant.title(lang)), " + ");
    tr!(lang, "Mistake: {titles}", "실수: {titles}")
}
