//! One program's result, in brief.

use super::{Judgement, Verdict};
use crate::base::text::{Lang, join, pad, printable_line};
use crate::check::Fault;
use crate::model::Mistake;
use crate::report::terminal::verdict_style;

pub(crate) struct Row {
    pub file: String,
    /// Missing where the program could not be checked.
    pub verdict: Option<Verdict>,
    pub mistakes: Vec<&'static Mistake>,
    pub cause: String,
    /// The counterexample's input, expected answer and actual one.
    pub case: [String; 3],
    pub runs: usize,
}

impl Row {
    pub fn new(file: &str, judgement: &Judgement, lang: Lang) -> Self {
        let finding = judgement.finding.as_ref();
        let mistakes: Vec<_> = finding
            .iter()
            .flat_map(|finding| {
                finding.diagnosis.mistakes.iter().filter(|named| finding.diagnosis.is_sure_of(named))
            })
            .map(|named| named.mistake)
            .collect();
        let suspect = finding
            .and_then(|finding| finding.suspects.first())
            .map(|suspect| suspect.situation.about.get(lang));
        let cause = match (&judgement.wanted_file, suspect) {
            _ if !mistakes.is_empty() => join(mistakes.iter().map(|mistake| mistake.title.get(lang)), " + "),
            (Some(file), _) => {
                tr!(lang, "reads its input from {}", "{}에서 입력을 읽음", printable_line(&file.name))
            }
            _ if finding.is_some_and(|finding| finding.fault == Fault::ExtraOutput) => {
                tr!(lang, "debug prints", "디버그 출력")
            }
            _ if finding.is_some_and(|finding| finding.fault == Fault::ExitCode) => {
                tr!(lang, "no return 0", "return 0이 없음")
            }
            _ if finding.is_some_and(|finding| finding.other_outcome.is_some()) => {
                tr!(lang, "varies from run to run", "실행할 때마다 결과가 다름")
            }
            (None, Some(about)) => tr!(lang, "unknown (suspect: {about})", "모름 (의심: {about})"),
            (None, None) if judgement.counterexample.is_some() => tr!(lang, "unknown", "모름"),
            (None, None) => String::new(),
        };
        let case = judgement.counterexample.as_ref().map(|case| {
            [case.input.trim_end(), &case.expected, case.actual.as_deref().unwrap_or_default()]
                .map(str::to_owned)
        });
        let runs = judgement.usage.as_ref().map_or(0, |usage| usage.runs);
        Self {
            file: file.to_owned(),
            verdict: Some(judgement.verdict),
            mistakes,
            cause,
            case: case.unwrap_or_default(),
            runs,
        }
    }

    pub fn unchecked(file: &str) -> Self {
        let (mistakes, cause, case, runs) = Default::default();
        Self { file: file.to_owned(), verdict: None, mistakes, cause, case, runs }
    }

    pub fn result(&self, lang: Lang) -> &'static str {
        self.verdict.map_or(lang.pick("Not checked", "채점 못 함"), |verdict| verdict.name(lang))
    }

    pub fn ids(&self) -> String {
        join(self.mistakes.iter().map(|mistake| mistake.id), " ")
    }

    pub fn line(&self, file_width: usize, lang: Lang) -> String {
        let style =
            self.verdict.map(|verdict| verdict_style(verdict == Verdict::Accepted)).unwrap_or_default();
        let id = self.verdict.map_or("", Verdict::id);
        let result = pad(self.result(lang), if lang == Lang::En { 21 } else { 12 });
        let ids = if self.mistakes.is_empty() { String::new() } else { format!(" [{}]", self.ids()) };
        let file = pad(&printable_line(&self.file), file_width);
        format!("{file}  {style}{id:<3} {result}{style:#}  {}{ids}\n", self.cause)
    }
}
