//! The part of the report that says why: a named mistake, or else the suspects.

use crate::base::text::{Lang, Voice, join, plural};
use crate::check::suspects::{Suspect, Tally};
use crate::check::{Fault, Finding, Named};
use crate::input::form;
use crate::model::{Game, Variant};
use crate::report::{Block, Document, teaching};

pub(super) fn add(report: &mut Document, game: &Game, finding: &Finding, voice: Voice) {
    let (lang, diagnosis) = (voice.lang, &finding.diagnosis);
    for named in &diagnosis.mistakes {
        let (title, id) = (named.mistake.title.get(lang), named.mistake.id);
        let mut rows = teaching::rows(named.mistake, agreed_variant(finding, named), lang);
        rows[1].0 = tr!(lang, "Yours, it seems", "내 코드(추정)");
        rows.insert(2, (tr!(lang, "Evidence", "근거"), evidence(finding, named, lang)));
        let heading = match diagnosis.is_sure_of(named) {
            true => lang.pick("Mistake", "틀린 이유"),
            false => lang.pick("Possible mistake", "가능한 원인"),
        };
        report.titled(format!("{heading}: {title} [{id}]"), [Block::Labelled(rows)]);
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
    }
    report.append(teaching::parting(
        game,
        &finding.counterexample.input,
        &diagnosis.playable_mistakes(),
        voice,
    ));
    if finding.unexplained > 0
        && (finding.fault != Fault::ExtraOutput || !finding.narrowing.suspects.is_empty())
    {
        add_suspects(report, finding, lang);
        if diagnosis.mistakes.is_empty()
            && finding.unexplained > 5 * finding.foretold.total()
            && finding.fault <= Fault::Crash
        {
            let (title, id, form) =
                (game.spec.title.get(lang), game.spec.id, form::describe(&game.spec, lang));
            report.say(tr!(
                lang,
                "Nearly every input fails. Make sure that this is a program for {title} ({id}), and that it reads {form}.",
                "거의 모든 입력에서 틀립니다. {title}({id}) 풀이가 맞는지, 입력을 형식대로 읽는지부터 확인하세요: {form}"
            ));
        }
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

fn add_suspects(report: &mut Document, finding: &Finding, lang: Lang) {
    let (suspects, exercised) = (&finding.narrowing.suspects, &finding.narrowing.exercised);
    let is_named = !finding.diagnosis.mistakes.is_empty();
    if is_named && suspects.is_empty() {
        return;
    }
    let title = match (is_named, finding.fault) {
        (true, _) => lang.pick(
            "The remaining failures may have another cause",
            "남은 실패는 원인이 따로 있을 수 있습니다",
        ),
        (false, Fault::WrongAnswer) => lang.pick(
            "I don't know the cause: no known mistake gives these answers",
            "원인은 모르겠습니다. 알려진 실수와는 답이 다릅니다",
        ),
        (false, _) => lang.pick("I don't know the cause", "원인은 모르겠습니다"),
    };
    let lines = match &suspects[..] {
        [] => tr!(
            lang,
            "No one situation sets the failing inputs apart.",
            "틀린 입력에만 나타나는 상황도 찾지 못했습니다."
        ),
        _ => join(
            (1..).zip(suspects).map(|(place, suspect)| format!("{place}. {}", suspicion(suspect, lang))),
            "\n",
        ),
    };
    let heading = if suspects.is_empty() {
        ""
    } else {
        lang.pick("Suspects, the likeliest first:\n", "의심되는 상황 (가능성이 큰 순서):\n")
    };
    report.titled(title, [Block::Quoted(format!("{heading}{lines}"))]);
    if !is_named && !exercised.is_empty() {
        let list = join(exercised.iter().map(|situation| format!("- {}", situation.about.get(lang))), "\n");
        report.titled(
            lang.pick("Inputs that passed went through these", "맞힌 입력에서 확인된 상황"),
            [Block::Quoted(list)],
        );
    }
}

fn suspicion(suspect: &Suspect, lang: Lang) -> String {
    let Suspect { situation, with, without } = *suspect;
    let (about, id) = (situation.about.get(lang), situation.id);
    let Tally { failed, passed } = without;
    let (seen, failures, others) = (with.failed, with.failed + failed, without.total());
    let inputs = plural(others, "input");
    match failed {
        0 => tr!(
            lang,
            "On every failing input, {about}. All {inputs} without that pass. [{id}]",
            "{about}: 틀린 입력은 모두 이 경우이고, 그렇지 않은 {others}개는 모두 맞혔습니다. [{id}]"
        ),
        _ => tr!(
            lang,
            "On {seen} of {failures} failing inputs, {about}. {passed} of {inputs} without that pass. [{id}]",
            "{about}: 틀린 입력 {failures}개 중 {seen}개가 이 경우이고, 그렇지 않은 {others}개 중 {passed}개를 맞혔습니다. [{id}]"
        ),
    }
}
