//! One program's result, in brief.

use super::{Judgement, Verdict};
use crate::base::text::{Lang, Voice, join, pad, printable_line};
use crate::check::Fault;
use crate::model::Mistake;
use crate::report::terminal::verdict_style;
use crate::report::{Block, Length};

#[derive(Default)]
pub(crate) struct Row {
    pub student: String,
    pub file: String,
    /// Missing where the program could not be checked.
    pub verdict: Option<Verdict>,
    pub mistakes: Vec<&'static Mistake>,
    /// Or why nothing could be checked.
    pub cause: String,
    /// The counterexample's input, expected answer and actual one.
    pub case: [String; 3],
    pub runs: usize,
    /// How many of the designed inputs it was seen to get right, and how many there are. Only those are the
    /// same for everybody.
    pub tests: Option<(usize, usize)>,
    /// The likeliest line of its source.
    pub source_line: Option<usize>,
    pub advice: String,
    /// The name of its page, if it has one.
    pub page: Option<String>,
}

impl Row {
    pub fn new(student: &str, judgement: &Judgement, voice: Voice) -> Self {
        let lang = voice.lang;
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
        let source_line = judgement.inspection.as_ref().map(|it| it.location.pointers[0].line);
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
            _ if let Some(line) = source_line => {
                tr!(lang, "unknown (see line {line})", "모름 ({line}번째 줄 참고)")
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
        let suite = judgement.game.suite();
        let passed = judgement.trials.iter().filter(|it| it.fault().is_none() && suite.contains(&it.input));
        Self {
            student: student.to_owned(),
            file: judgement.name.clone(),
            tests: Some((passed.count(), suite.len())),
            source_line,
            advice: advice(judgement, &mistakes, voice),
            page: None,
            verdict: Some(judgement.verdict),
            mistakes,
            cause,
            case: case.unwrap_or_default(),
            runs,
        }
    }

    pub fn unchecked(student: &str, file: &str, reason: String) -> Self {
        Self { student: student.to_owned(), file: file.to_owned(), cause: reason, ..Self::default() }
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict == Some(Verdict::Accepted)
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
        let cause = printable_line(self.cause.lines().next().unwrap_or_default());
        format!("{file}  {style}{id:<3} {result}{style:#}  {cause}{ids}\n")
    }
}

/// What to look for in the code; failing that, the first thing that the report says.
fn advice(judgement: &Judgement, mistakes: &[&Mistake], voice: Voice) -> String {
    if !mistakes.is_empty() {
        return join(mistakes.iter().map(|mistake| mistake.look_for.get(voice.lang)), " ");
    }
    if let Some(inspection) = &judgement.inspection {
        return inspection.location.message.clone();
    }
    if judgement.verdict == Verdict::Accepted {
        return judgement.remarks.join(" ");
    }
    let sections = super::document(judgement, Length::Brief, voice).sections;
    // What stands under a title needs the rest of its section.
    let mut said = sections.into_iter().filter(|it| it.title.is_none()).flat_map(|it| it.blocks);
    let error = judgement.compiler_message.iter().flat_map(|message| message.lines());
    let error = error.filter(|line| line.to_lowercase().contains("error")).take(1);
    said.find_map(|block| if let Block::Prose(text) = block { Some(text) } else { None })
        .unwrap_or_else(|| join(error, ""))
}
