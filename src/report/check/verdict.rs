//! The judge's verdicts, under the names that learners know.

use crate::base::text::Lang;
use crate::check::{Fault, Finding};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

impl From<Fault> for Verdict {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::WrongAnswer | Fault::NoAnswer | Fault::ExtraOutput => Self::WrongAnswer,
            Fault::Crash | Fault::ExitCode => Self::RuntimeError,
            Fault::MemoryLimit => Self::MemoryLimit,
            Fault::OutputLimit => Self::OutputLimit,
            Fault::TimeLimit => Self::TimeLimit,
        }
    }
}

impl Verdict {
    pub const ALL: [Self; 7] = [
        Self::Accepted,
        Self::WrongAnswer,
        Self::TimeLimit,
        Self::MemoryLimit,
        Self::OutputLimit,
        Self::RuntimeError,
        Self::CompileError,
    ];

    /// A judge does not read the output of a run that ends badly.
    pub fn of(finding: &Finding) -> Self {
        let exits_badly = finding.counterexample.printed().is_some_and(|printed| printed.exits_badly);
        if exits_badly { Self::RuntimeError } else { finding.fault.into() }
    }

    const fn words(self) -> [&'static str; 3] {
        match self {
            Self::Accepted => ["AC", "Accepted", "맞았습니다!!"],
            Self::WrongAnswer => ["WA", "Wrong answer", "틀렸습니다"],
            Self::TimeLimit => ["TLE", "Time limit exceeded", "시간 초과"],
            Self::MemoryLimit => ["MLE", "Memory limit exceeded", "메모리 초과"],
            Self::OutputLimit => ["OLE", "Output limit exceeded", "출력 초과"],
            Self::RuntimeError => ["RE", "Runtime error", "런타임 에러"],
            Self::CompileError => ["CE", "Compile error", "컴파일 에러"],
        }
    }

    pub const fn id(self) -> &'static str {
        self.words()[0]
    }

    pub const fn name(self, lang: Lang) -> &'static str {
        lang.pick(self.words()[1], self.words()[2])
    }
}
