//! How a run ended, and why.

use std::process::ExitStatus;

use super::process::Exit;
use crate::base::text::{Lang, clipped, join};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Finished,
    Crashed(Crash),
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Crash {
    ExitCode(i32),
    BadMemoryAccess,
    DivisionByZero,
    Aborted,
    IllegalInstruction,
    StackOverflow,
    /// Python's own limit, which the judge has too.
    RecursionLimit,
    #[cfg_attr(windows, allow(dead_code))]
    Signal(i32),
}

/// What runtimes print when an allocation fails. `MemoryError` is Java's `OutOfMemoryError` too.
const OUT_OF_MEMORY: [&str; 7] = [
    "std::bad_alloc",
    "MemoryError",
    "out of memory",
    "memory allocation of",
    "Array buffer allocation failed",
    "Fatal JavaScript invalid size",
    "Cannot allocate memory",
];
const OUT_OF_STACK: [&str; 3] = ["StackOverflowError", "Maximum call stack size", "has overflowed its stack"];
/// msvcrt's `abort` exits with status 3, after one of these.
const ABORTED: [&str; 4] = [
    "Assertion failed",
    "terminate called",
    "requested the Runtime to terminate",
    "abnormal program termination",
];

impl Ending {
    pub(super) fn of(exit: &Exit, stderr: &str) -> Self {
        if let Some(limit) = exit.limit_passed {
            return limit;
        }
        let says = |signs: &[&str]| signs.iter().any(|sign| stderr.contains(sign));
        // A thread started for its large stack can die while the process ends well.
        let thread_died = exit.output.stdout.is_empty() && says(&["Exception in thread"]);
        if (!exit.status.success() || thread_died) && says(&OUT_OF_MEMORY) {
            Self::MemoryLimit
        } else if exit.status.success() {
            Self::Finished
        } else if says(&OUT_OF_STACK) {
            Self::Crashed(Crash::StackOverflow)
        } else if says(&["RecursionError"]) {
            Self::Crashed(Crash::RecursionLimit)
        } else if exit.status.code() == Some(3) && says(&ABORTED) {
            Self::Crashed(Crash::Aborted)
        } else {
            Self::Crashed(Crash::of(exit.status))
        }
    }
}

impl Crash {
    #[cfg(unix)]
    fn of(status: ExitStatus) -> Self {
        match std::os::unix::process::ExitStatusExt::signal(&status) {
            Some(libc::SIGSEGV | libc::SIGBUS) => Self::BadMemoryAccess,
            Some(libc::SIGFPE) => Self::DivisionByZero,
            Some(libc::SIGABRT) => Self::Aborted,
            Some(libc::SIGILL | libc::SIGTRAP) => Self::IllegalInstruction,
            Some(signal) => Self::Signal(signal),
            None => Self::ExitCode(status.code().unwrap_or(1)),
        }
    }

    #[cfg(windows)]
    fn of(status: ExitStatus) -> Self {
        let code = status.code().unwrap_or(1);
        // Windows ends a process with the NTSTATUS of its exception.
        match code.cast_unsigned() {
            0xC000_0005 => Self::BadMemoryAccess,
            0xC000_0094 | 0xC000_0095 => Self::DivisionByZero,
            0xC000_0374 | 0xC000_0409 => Self::Aborted,
            0xC000_001D | 0xC000_0096 => Self::IllegalInstruction,
            0xC000_00FD => Self::StackOverflow,
            _ => Self::ExitCode(code),
        }
    }

    /// What happened and its usual cause, without a capital or a full stop.
    pub fn describe(self, lang: Lang) -> String {
        match self {
            Self::ExitCode(code) => tr!(lang, "exit code {code}", "종료 코드 {code}"),
            Self::BadMemoryAccess => tr!(
                lang,
                "segmentation fault (often an index outside an array, or endless recursion)",
                "잘못된 메모리 접근 (Segfault: 배열 범위를 벗어났거나 재귀가 끝나지 않을 때 흔합니다)"
            ),
            Self::DivisionByZero => tr!(lang, "division by zero", "0으로 나눔"),
            Self::Aborted => tr!(
                lang,
                "aborted (often a failed assert, an uncaught exception or a write outside an array)",
                "강제 종료 (Abort: assert 실패, 처리하지 않은 예외, 배열 범위를 벗어난 쓰기가 흔한 원인입니다)"
            ),
            Self::IllegalInstruction => tr!(
                lang,
                "illegal instruction (often a function that ends without its return)",
                "잘못된 명령 (값을 돌려줘야 하는 함수에 return이 빠졌을 때 흔합니다)"
            ),
            Self::StackOverflow => tr!(
                lang,
                "stack overflow (often endless recursion)",
                "스택 오버플로 (재귀가 끝나지 않을 때 흔합니다)"
            ),
            Self::RecursionLimit => tr!(
                lang,
                "RecursionError (the recursion is endless, or needs sys.setrecursionlimit)",
                "RecursionError (재귀가 끝나지 않거나 sys.setrecursionlimit이 필요합니다)"
            ),
            Self::Signal(signal) => tr!(lang, "killed by signal {signal}", "시그널 {signal}번을 받고 종료됨"),
        }
    }
}

/// As much of the end of `text` as a report can show.
pub(super) fn last_lines(text: &str) -> String {
    let mut lines: Vec<&str> = text.trim_end().lines().collect();
    // Node's own frames would push the error out of sight.
    lines.retain(|line| !(line.starts_with("    at ") && line.contains("node:")));
    lines.dedup();
    excerpt(&lines[lines.len().saturating_sub(20)..])
}

/// `lines` as one text, with the very long ones cut.
pub(super) fn excerpt(lines: &[&str]) -> String {
    const LONGEST: usize = 300;
    join(lines.iter().map(|line| clipped(line, LONGEST)), "\n")
}
