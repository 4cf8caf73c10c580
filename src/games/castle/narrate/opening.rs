//! Where the archers stand, and how that compares with the other placements.

use std::cmp::Reverse;

use super::{Tale, enemies};
use crate::base::text::{join, plural};
use crate::frame::words::list;
use crate::game::Placement;
use crate::games::castle::SPEC;
use crate::games::castle::rules::Tried;

const RUNNERS_UP: usize = 3;

pub(super) fn tell(tale: &Tale<'_>) -> Vec<String> {
    let (voice, lang) = (tale.voice, tale.voice.lang);
    let columns = list(tale.archers.map(|col| voice.number(col)), lang);
    let (count, range) = (tale.start.occupied(), tale.rules.range.on(tale.start));
    let foes = enemies(count);
    let mut sentences = vec![tr!(
        lang,
        "Archers A, B and C stand in columns {columns} with range {range}, against {foes}.",
        "궁수 A, B, C를 {columns}열에 배치합니다. 공격 거리 제한은 {range}, 적은 {count}명입니다."
    )];
    // Ranking means playing every placement on the simulator.
    if tale.start.rows() <= *SPEC.judge.rows.end() && tale.start.cols() <= *SPEC.judge.cols.end() {
        sentences.extend(ranking(tale));
    }
    sentences
}

fn ranking(tale: &Tale<'_>) -> Vec<String> {
    let (voice, lang) = (tale.voice, tale.voice.lang);
    let mut ranked: Vec<(Placement, u64)> = tale.siege.scores().collect();
    ranked.sort_by_key(|&(_, kills)| Reverse(kills));
    let (total, tried) = (ranked.len(), plural(ranked.len(), "placement"));
    let mut sentences = Vec::new();
    if tale.rules.tried == Tried::AllOnLeftovers {
        return vec![tr!(
            lang,
            "Enemies shot in one placement are missing in all the later ones.",
            "한 배치에서 제거한 적이 그 뒤의 배치에서도 사라진 채로 남습니다."
        )];
    }
    if tale.rules.tried != Tried::All {
        sentences.push(tr!(lang, "It tries {tried} in all.", "배치를 모두 {total}가지만 시도합니다."));
    }
    let Some(&(_, own)) = ranked.iter().find(|(archers, _)| *archers == tale.archers) else {
        sentences.push(tr!(lang, "This one is never tried.", "이 배치는 시도하지 않습니다."));
        return sentences;
    };
    let (best, most) = (voice.columns(&ranked[0].0), ranked[0].1);
    let (tied, kills) =
        (ranked.iter().filter(|&&(_, kills)| kills == most).count(), plural(most as usize, "kill"));
    sentences.push(if own < most {
        tr!(
            lang,
            "This placement scores {own}. The best of the {total} is {best}, with {kills}.",
            "이 배치로는 {own}명을 제거합니다. {total}가지 가운데 최선의 배치는 {best}열이며 {most}명을 제거합니다."
        )
    } else if total == 1 {
        tr!(lang, "It is the only placement, with {kills}.", "배치는 이 한 가지뿐이며 {most}명을 제거합니다.")
    } else if tied == 1 {
        tr!(
            lang,
            "It is the best of the {tried}, with {kills}, and none ties with it.",
            "{total}가지 배치 가운데 이 배치만 최대인 {most}명을 제거합니다."
        )
    } else {
        tr!(
            lang,
            "It is one of {tied} of the {tried} that tie for the best, with {kills}; the first is {best}.",
            "{total}가지 배치 가운데 이 배치를 포함한 {tied}가지가 최대인 {most}명을 제거합니다. 사전순으로는 {best}열이 처음입니다."
        )
    });
    if own == most && tied < total {
        let each = ranked[tied..].iter().take(RUNNERS_UP).map(|(archers, kills)| {
            let columns = voice.columns(archers);
            tr!(lang, "{columns} with {kills}", "{columns}열 {kills}명")
        });
        let runners_up = join(each, lang.pick("; ", " / "));
        sentences.push(tr!(lang, "Runners-up: {runners_up}.", "그다음 배치: {runners_up}."));
    }
    sentences
}
