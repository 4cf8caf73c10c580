//! Arguments that several commands take.

use std::ffi::OsStr;
use std::ops::{Deref, RangeInclusive};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgMatches, Command};

use super::help::help_lang;
use crate::base::failure::Failure;
use crate::base::text::{Lang, Voice, join, printable_line};
use crate::games;
use crate::model::{Game, Input, Plan, Plans, Variant};

/// The GAME argument; flatten it in first.
#[derive(clap::Args, Clone, Copy)]
pub(crate) struct GameArg {
    #[arg(value_name = "GAME", value_parser = GameParser, hide_possible_values = true, help = game_help())]
    pub game: &'static Game,
}

impl Deref for GameArg {
    type Target = Game;

    fn deref(&self) -> &Game {
        self.game
    }
}

fn ids() -> impl Iterator<Item = &'static str> {
    games::ALL.into_iter().map(|game| game.spec.id)
}

fn game_help() -> String {
    let ids = join(ids(), ", ");
    tr!(help_lang(), "{ids}; or a problem's number or title", "{ids} 가운데 하나. 문제 번호나 제목도 됩니다")
}

/// Takes any name of a game, and offers the ids.
#[derive(Clone)]
struct GameParser;

impl TypedValueParser for GameParser {
    type Value = &'static Game;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        name: &OsStr,
    ) -> Result<Self::Value, clap::Error> {
        let refusal =
            || PossibleValuesParser::new(ids()).parse_ref(command, arg, name).expect_err("an id is a name");
        games::by_name(&name.to_string_lossy()).ok_or_else(refusal)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue>>> {
        Some(Box::new(ids().map(PossibleValue::new)))
    }
}

/// A flag for each game that has plans; this holds those that were given.
#[derive(Clone)]
pub(crate) struct PlanArg(Vec<(&'static str, String)>);

fn all_plans() -> impl Iterator<Item = &'static Plans> {
    games::ALL.into_iter().filter_map(|game| game.plans.as_ref())
}

impl clap::Args for PlanArg {
    fn augment_args(command: Command) -> Command {
        let flag = |plans: &Plans| {
            Arg::new(plans.name)
                .long(plans.name)
                .value_name(plans.placeholder)
                .help(plans.help.get(help_lang()))
        };
        command.args(all_plans().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for PlanArg {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self(
            all_plans()
                .filter_map(|plans| Some((plans.name, matches.get_one::<String>(plans.name)?.clone())))
                .collect(),
        ))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|given| *self = given)
    }
}

impl PlanArg {
    pub fn on(&self, game: &Game, input: &Input, voice: Voice) -> Result<Option<Plan>, Failure> {
        let read = |(name, typed): &(&str, String)| match &game.plans {
            Some(plans) if plans.name == *name => (plans.read)(typed, input, voice)
                .map_err(|cure| format!("--{name} {}: {cure}", printable_line(typed))),
            _ => Err(tr!(
                voice.lang,
                "{} has no {name}; leave out --{name}",
                "{}에는 --{name} 옵션이 없습니다. 빼고 실행하세요",
                game.spec.id
            )),
        };
        self.0.iter().try_fold(None, |_, given| read(given).map(Some)).map_err(Failure::Said)
    }
}

/// A parser of whole numbers, which words its refusal in the user's language.
pub(crate) fn number_in(range: RangeInclusive<u64>) -> impl Fn(&str) -> Result<u64, String> + Clone {
    move |word| {
        let (least, most) = (range.start(), range.end());
        let refusal = || {
            tr!(
                help_lang(),
                "give a whole number from {least} to {most}",
                "{least} 이상 {most} 이하의 정수를 적어 주세요"
            )
        };
        word.parse().ok().filter(|number| range.contains(number)).ok_or_else(refusal)
    }
}

/// The mistake that the user named as `ID` or `ID:VARIANT`.
pub(crate) fn find_mistake(game: &Game, typed: &str, lang: Lang) -> Result<Variant, Failure> {
    game.variant(typed).ok_or_else(|| {
        let id = typed.split(':').next().unwrap_or(typed);
        let mut known: Vec<String> = game.variants_of(id).map(Variant::full_id).collect();
        if known.is_empty() {
            known = game.variants().iter().map(|variant| variant.id().to_owned()).collect();
            known.dedup();
        }
        let (typed, known, game) = (printable_line(typed), known.join("\n  "), game.spec.id);
        Failure::Said(tr!(
            lang,
            "{typed}: {game} has no such mistake. Choose one of:\n  {known}",
            "{typed}: {game}에는 그런 실수가 없습니다. 다음 가운데서 골라 주세요.\n  {known}"
        ))
    })
}
