//! The part of the report that says why: a named mistake, or else the suspects.

use crate::base::text::{Lang, Voice, join};
use crate::check::suspects::Suspect;
use crate::check::{Fault, Finding, Named};
use crate::input::form;
use crate::model::{Game, Variant};
use crate::report::{Block, Document, Length, teaching};

pub(super) fn add(
    report: &mut Document,
    game: &Game,
    finding: &Finding,
    is_located: bool,
    length: Length,
    voice: Voice,
) {
    let (lang, diagnosis) = (voice.lang, &finding.diagnosis);
    let (shown, elsewhere): (Vec<&Named>, Vec<&Named>) =
        diagnosis.mistakes.iter().partition(|named| finding.shows(game, named));
    for (place, named) in shown.iter().chain(&elsewhere).enumerate() {
        let heading = match (place < shown.len(), diagnosis.is_sure_of(named)) {
            (true, true) => lang.pick("Mistake", "틀린 이유"),
            (true, false) => lang.pick("Possible mistake", "가능한 원인"),
            (false, true) => lang.pick("Mistake, on other inputs", "다른 입력에서 틀린 이유"),
            (false, false) => lang.pick("Possible mistake, on other inputs", "다른 입력에서 틀린 이유(추정)"),
        };
        let mut rows = teaching::rows(named.mistake, agreed_variant(finding, named), lang);
        rows[1].0 = tr!(lang, "Yours, it seems", "내 코드(추정)");
        if length == Length::Full {
            rows.insert(2, (tr!(lang, "Evidence", "근거"), evidence(finding, named, lang)));
        }
        let title = format!("{heading}: {} [{}]", named.mistake.title.get(lang), named.mistake.id);
        report.titled(title, [Block::Labelled(rows.clone())]);
        if place > 0 || shown.is_empty() || is_located {
            report.or_shortly([Block::Labelled(rows[1..2].into())]);
        }
    }
    if !diagnosis.alternatives.is_empty() {
        let one = |named: &Named| {
            named.variant.map_or_else(|| named.mistake.id.to_owned(), |variant| variant.full_id())
        };
        let lists = [&diagnosis.mistakes].into_iter().chain(&diagnosis.alternatives);
        report.titled(
            lang.pick(
                "No input could tell these apart, so it may be any of them",
                "다음은 어떤 입력으로도 구별하지 못했습니다. 이 가운데 하나입니다",
            ),
            [Block::Quoted(join(lists.map(|list| join(list.iter().map(one), " + ")), "\n"))],
        );
        report.or_shortly([]);
    }
    if !shown.is_empty() {
        let mut parting = teaching::parting(
            game,
            &finding.counterexample.input,
            &diagnosis.playable_mistakes(),
            length,
            voice,
        );
        parting.sections.iter_mut().for_each(|section| section.short = Some(Vec::new()));
        report.append(parting);
    }
    if finding.unexplained > 0 && !is_located {
        add_suspects(report, game, finding, !shown.is_empty(), length, lang);
    }
}

/// The variant, unless an alternative that fits as well has another.
fn agreed_variant(finding: &Finding, named: &Named) -> Option<Variant> {
    let mut rivals =
        finding.diagnosis.alternatives.iter().flatten().filter(|other| other.mistake.id == named.mistake.id);
    named.variant.filter(|_| rivals.all(|other| other.variant == named.variant))
}

fn evidence(finding: &Finding, named: &Named, lang: Lang) -> String {
    if let Some(place) = named.pitfall {
        let (failed, tried) = (finding.in_pitfalls[place].failed, finding.in_pitfalls[place].total());
        return tr!(
            lang,
            "It fails on {failed} of the {tried} inputs where that happens.",
            "그런 상황이 생기는 입력 {tried}개 가운데 {failed}개에서 틀렸습니다."
        );
    }
    let (inputs, wrong, aside) = (finding.foretold.total(), finding.foretold.failed, finding.set_aside);
    match aside {
        0 => tr!(
            lang,
            "This matches your answer on all {inputs} inputs, {wrong} of them wrong.",
            "입력 {inputs}개 모두에서 이 실수를 했을 때와 같은 답이 나왔습니다. 그중 {wrong}개가 오답입니다."
        ),
        _ => tr!(
            lang,
            "This matches your answer on {inputs} inputs, {wrong} of them wrong; on {aside} more, the answer depends on other details of the code.",
            "입력 {inputs}개에서 이 실수를 했을 때와 같은 답이 나왔고, 그중 {wrong}개가 오답입니다. 코드의 다른 부분에 따라 답이 달라지는 {aside}개는 뺐습니다."
        ),
    }
}

/// With `is_explained`, the suspects concern other failures than the one that is shown.
fn add_suspects(
    report: &mut Document,
    game: &Game,
    finding: &Finding,
    is_explained: bool,
    length: Length,
    lang: Lang,
) {
    let arisen = game.situations_on(&finding.counterexample.input);
    let arises = |suspect: &Suspect| {
        game.situations.iter().zip(&arisen).any(|(it, &has)| has && it.id == suspect.situation.id)
    };
    let listed = finding
        .suspects
        .iter()
        .filter(|suspect| length == Length::Full || (!is_explained && arises(suspect)));
    let lines: Vec<(String, String)> = (1..)
        .zip(listed)
        .map(|(place, suspect)| (format!("{place}."), suspicion(suspect, arises(suspect), length, lang)))
        .collect();
    if is_explained && lines.is_empty() {
        return;
    }
    let title = match (is_explained, finding.fault) {
        (true, _) => lang.pick(
            "The remaining failures may have another cause",
            "남은 실패는 원인이 따로 있을 수 있습니다",
        ),
        (false, Fault::WrongAnswer) if finding.diagnosis.mistakes.is_empty() => lang.pick(
            "I don't know the cause: no known mistake gives these answers",
            "원인은 모르겠습니다. 알려진 실수 유형과 일치하지 않습니다",
        ),
        (false, Fault::Crash) => {
            lang.pick("I don't know what leads to the crash", "어떤 실수 때문에 죽는지는 모르겠습니다")
        }
        (false, _) => lang.pick("I don't know the cause", "원인은 모르겠습니다"),
    };
    let fails_everywhere =
        finding.diagnosis.mistakes.is_empty() && finding.unexplained > 5 * finding.foretold.total();
    let (name, id, form) = (game.spec.title.get(lang), game.spec.id, form::describe(&game.spec, lang));
    let mut blocks = Vec::from_iter((fails_everywhere && finding.fault <= Fault::Crash).then(|| Block::Prose(tr!(
        lang,
        "Nearly every input fails. Make sure that this is a program for {name} ({id}), and that it reads {form}.",
        "거의 모든 입력에서 틀립니다. {name}({id}) 풀이가 맞는지, 입력을 형식대로 읽는지부터 확인하세요: {form}"
    ))));
    let heading = Block::Prose(match length {
        Length::Brief => tr!(
            lang,
            "It fails most when this happens, as it does on this input:",
            "이런 상황에서 주로 틀립니다. 위 반례에도 나옵니다:"
        ),
        Length::Full => tr!(lang, "Suspects, the likeliest first:", "의심되는 상황 (가능성이 큰 순서):"),
    });
    let short = match lines.first() {
        Some(first) => vec![heading.clone(), Block::Labelled(vec![first.clone()])],
        None => Vec::new(),
    };
    blocks.extend([heading, Block::Labelled(lines)].into_iter().filter(|_| !short.is_empty()));
    if blocks.is_empty() {
        blocks.push(Block::Prose(tr!(
            lang,
            "Nor does a situation on this input set the failures apart.",
            "이 반례에서는 의심되는 상황도 찾지 못했습니다."
        )));
    }
    report.titled(title, blocks);
    report.or_shortly(short);
}

fn suspicion(
    &Suspect { situation, with, without }: &Suspect,
    arises: bool,
    length: Length,
    lang: Lang,
) -> String {
    let (about, id) = (situation.about.get(lang), situation.id);
    let (seen, inside, others, outside) = (with.failed, with.total(), without.failed, without.total());
    let counts = tr!(
        lang,
        "It fails on {seen} of {inside} inputs with that, and on {others} of {outside} without.",
        "이런 입력은 {inside}개 중 {seen}개를 틀렸습니다. 나머지는 {outside}개 중 {others}개를 틀렸습니다."
    );
    let absent = if arises {
        ""
    } else {
        lang.pick(" It does not happen on the input above.", " 위 반례에는 나오지 않는 상황입니다.")
    };
    match length {
        Length::Brief => format!("{about} [{id}]"),
        Length::Full => format!("{about} [{id}]\n{counts}{absent}"),
    }
}
