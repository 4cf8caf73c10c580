//! Who attacks whom, and the criterion that settled it.

use crate::base::grid::Cell;
use crate::base::text::{Lang, Particle, Text, Voice};
use crate::base::words::{capitalized, list};
use crate::games::turret::sim::{Fight, Pick};
use crate::games::turret::tie_breaks::{Criterion, Key, Standing};
use crate::model::{Mark, Telling};

/// What a choice is for.
struct Purpose {
    order: &'static [Criterion],
    /// The turret that may not be chosen.
    barred: Option<Cell>,
    /// Opens the first sentence.
    among: Text,
    /// Closes the last.
    outcome: Text,
}

pub(crate) fn attacker(told: &mut Telling, fight: &Fight, choice: &Pick, voice: Voice) {
    let (order, outcome) = (fight.rules.attacker_order, Text::new("so it attacks", "공격자가 됩니다"));
    match fight.rules.weakest_cap.filter(|&cap| fight.live().all(|turret| turret.power >= cap)) {
        None => tell(
            told,
            fight,
            &Purpose { order, barred: None, among: Text::new("", ""), outcome },
            choice,
            voice,
        ),
        Some(cap) => {
            let cell = voice.cell(choice.winner.cell);
            let subject = Particle::Subject.after(&cell);
            told.say(tr!(
                voice.lang,
                "No live turret has a power below {cap}, so the search finds none and {cell} attacks by default.",
                "공격력이 {cap}보다 낮은 포탑이 없어 아무것도 찾지 못하고, 초깃값인 {subject} 공격자가 됩니다."
            ));
        }
    }
    told.chosen.push(choice.winner.cell);
    told.mark([choice.winner.cell], Mark::Actor);
}

pub(crate) fn target(told: &mut Telling, fight: &Fight, attacker: Cell, choice: &Pick, voice: Voice) {
    let (barred, among) = match fight.rules.may_target_itself(fight) {
        true => {
            (None, Text::new("with the attacker's bonus counted, ", "공격자의 공격력을 올린 뒤에 보면, "))
        }
        false => (Some(attacker), Text::new("of the others, ", "나머지 가운데 ")),
    };
    let outcome = Text::new("so it is the target", "공격 대상이 됩니다");
    tell(told, fight, &Purpose { order: fight.rules.target_order, barred, among, outcome }, choice, voice);
    told.chosen.push(choice.winner.cell);
    told.mark([attacker], Mark::Actor);
    told.mark([choice.winner.cell], Mark::Target);
}

fn tell(told: &mut Telling, fight: &Fight, purpose: &Purpose, choice: &Pick, voice: Voice) {
    let (lang, winner) = (voice.lang, choice.winner);
    let (cell, power) = (voice.cell(winner.cell), winner.power);
    let (subject, among, outcome) =
        (Particle::Subject.after(&cell), purpose.among.get(lang), purpose.outcome.get(lang));
    let extreme = match purpose.order[0] {
        Criterion::Lowest(_) => lang.pick("lowest", "낮"),
        Criterion::Highest(_) => lang.pick("highest", "높"),
    };
    let at_power = Particle::Toward.after(power);
    match choice.runner_up {
        None => told.say(tr!(
            lang,
            "{cell}, with power {power}, is the only candidate, {outcome}.",
            "후보가 하나뿐이므로 공격력이 {power}인 {subject} {outcome}."
        )),
        Some((_, criterion)) if criterion.key() == Key::Power => told.say(tr!(
            lang,
            "{among}{cell} has the {extreme} power, {power}, {outcome}.",
            "{among}공격력이 {at_power} 가장 {extreme}은 {subject} {outcome}."
        )),
        Some((other, criterion)) => {
            let is_rival = |&cell: &Cell| {
                (fight.powers[cell] == power || cell == other.cell)
                    && cell != winner.cell
                    && Some(cell) != purpose.barred
            };
            told.mark(fight.powers.cells().filter(is_rival), Mark::Rival);
            let (rival, tied, with) =
                (voice.cell(other.cell), told.marks.len() + 1, Particle::And.after(&cell));
            told.say(match tied {
                2 => tr!(
                    lang,
                    "{among}{cell} and {rival} both have the {extreme} power, {power}.",
                    "{among}{with} {rival}의 공격력이 똑같이 {at_power} 가장 {extreme}습니다."
                ),
                _ => tr!(
                    lang,
                    "{among}{tied} turrets have the {extreme} power, {power}; it comes down to {cell} and {rival}.",
                    "{among}포탑 {tied}개의 공격력이 똑같이 {at_power} 가장 {extreme}습니다. 마지막까지 남는 후보는 {with} {rival}입니다."
                ),
            });
            told.sentences.extend(tie_break(fight, purpose, [winner, other], criterion, voice));
        }
    }
    told.sentences = told.sentences.iter().map(|sentence| capitalized(sentence)).collect();
}

/// How two turrets of one power were told apart.
fn tie_break(
    fight: &Fight,
    purpose: &Purpose,
    pair: [Standing; 2],
    settled_by: Criterion,
    voice: Voice,
) -> Vec<String> {
    let lang = voice.lang;
    let tied = purpose.order[1..].iter().take_while(|&&criterion| criterion != settled_by);
    let tied: Vec<Key> = tied.map(|criterion| criterion.key()).collect();
    let mut sentences = Vec::new();
    if tied.contains(&Key::Fired) || settled_by.key() == Key::Fired {
        sentences.extend(pair.iter().filter_map(|turret| misrecording(fight, turret, voice)));
    }
    let caveat =
        if sentences.is_empty() { "" } else { lang.pick("by that record, ", "그 기록대로라면 ") };
    let ties: Vec<String> = tied.iter().map(|&key| tie(key, &pair[0], voice)).collect();
    let ties = match lang {
        _ if ties.is_empty() => String::new(),
        Lang::En => list(ties, lang) + "; ",
        Lang::Ko => ties.join(" ") + ", ",
    };
    sentences.push(format!("{caveat}{ties}{}{}.", win(settled_by, pair, voice), purpose.outcome.get(lang)));
    sentences
}

fn misrecording(fight: &Fight, turret: &Standing, voice: Voice) -> Option<String> {
    let (lang, truth) = (voice.lang, fight.really_fired[turret.cell]);
    let cell = voice.cell(turret.cell);
    let topic = Particle::Topic.after(&cell);
    let real = match truth {
        0 => tr!(lang, "has never fired", "공격한 적이 없는데"),
        _ => tr!(lang, "last fired in turn {truth}", "{truth}턴에 마지막으로 공격했는데"),
    };
    let recorded = match turret.fired {
        0 => tr!(lang, "never having fired", "공격한 적이 없는"),
        turn => tr!(lang, "having fired in turn {turn}", "{turn}턴에 공격한"),
    };
    (truth != fight.fired[turret.cell]).then(|| {
        tr!(
            lang,
            "{cell} {real}, but is recorded as {recorded}.",
            "{topic} {real} {recorded} 것으로 기록되어 있습니다."
        )
    })
}

/// A key's value as the person counts rows and columns.
fn shown(key: Key, turret: &Standing, voice: Voice) -> u64 {
    let origins = match key {
        Key::Power | Key::Fired => 0,
        Key::Column | Key::Row => 1,
        Key::RowPlusColumn => 2,
    };
    key.of(turret) + origins * voice.origin as u64
}

fn name(key: Key, lang: Lang) -> &'static str {
    match key {
        Key::Power => lang.pick("power", "공격력"),
        Key::Fired => lang.pick("last turn fired", "마지막으로 공격한 턴"),
        Key::RowPlusColumn => lang.pick("row + column", "행과 열의 합"),
        Key::Column => lang.pick("column", "열"),
        Key::Row => lang.pick("row", "행"),
    }
}

fn tie(key: Key, turret: &Standing, voice: Voice) -> String {
    let (lang, value, name) = (voice.lang, shown(key, turret, voice), name(key, voice.lang));
    let at_value = Particle::Toward.after(value);
    match (key, value) {
        (Key::Fired, 0) => tr!(lang, "neither has fired yet", "둘 다 공격한 적이 없고"),
        (Key::Fired, _) => {
            tr!(lang, "both last fired in turn {value}", "둘 다 {value}턴에 마지막으로 공격했고")
        }
        _ => tr!(lang, "both have {name} {value}", "{name}도 {at_value} 같고"),
    }
}

/// The clause that leads up to a purpose's outcome.
fn win(criterion: Criterion, pair: [Standing; 2], voice: Voice) -> String {
    let (lang, key) = (voice.lang, criterion.key());
    let [cell, rival] = pair.map(|turret| voice.cell(turret.cell));
    let [own, other] = pair.map(|turret| shown(key, &turret, voice));
    let (subject, topic, name) =
        (Particle::Subject.after(&cell), Particle::Topic.after(&rival), name(key, lang));
    let (name_topic, rival_subject) = (Particle::Topic.after(name), Particle::Subject.after(&rival));
    let unlike = match other {
        0 => tr!(lang, "{rival} never has", "{topic} 공격한 적이 없으므로"),
        _ => tr!(lang, "{rival} last did in turn {other}", "{topic} {other}턴에 마지막으로 공격했으므로"),
    };
    match criterion {
        Criterion::Highest(Key::Fired) => tr!(
            lang,
            "{cell} fired more recently, in turn {own}, whereas {unlike}, ",
            "{unlike}, 더 최근인 {own}턴에 공격한 {subject} "
        ),
        Criterion::Lowest(Key::Fired) if own == 0 => {
            tr!(lang, "{cell} has never fired, whereas {unlike}, ", "{unlike}, 공격한 적이 없는 {subject} ")
        }
        Criterion::Lowest(Key::Fired) => tr!(
            lang,
            "{cell} fired longer ago, in turn {own}, whereas {unlike}, ",
            "{unlike}, 더 오래전인 {own}턴에 공격한 {subject} "
        ),
        Criterion::Highest(_) => tr!(
            lang,
            "{cell} has the larger {name} ({own} against {other}), ",
            "{name_topic} {subject} {own}, {rival_subject} {other}이므로 값이 더 큰 {subject} "
        ),
        Criterion::Lowest(_) => tr!(
            lang,
            "{cell} has the smaller {name} ({own} against {other}), ",
            "{name_topic} {subject} {own}, {rival_subject} {other}이므로 값이 더 작은 {subject} "
        ),
    }
}
