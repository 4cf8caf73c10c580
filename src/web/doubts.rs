//! The browser is not the judge: the failures that may be its own.

use super::program::{Build, Ending, Language, Run, Source};
use crate::base::text::Lang;

/// What GCC has and this Clang lacks, as its errors name it.
const ONLY_GCC: [&str; 12] = [
    "'ext/",
    "'bits/",
    "'tr1/",
    "intrin.h",
    "__gnu_",
    "_Find_",
    "__builtin_",
    "variable-sized",
    "thread",
    "wasi",
    "WASI",
    "undefined symbol: system",
];

pub(super) fn of_compile_error(source: &Source, message: &str, lang: Lang) -> Option<String> {
    let errors = || message.lines().filter(|line| line.contains("error"));
    let says = |signs: &[&str]| errors().any(|line| signs.iter().any(|sign| line.contains(sign)));
    let is_width = says(&["call to 'max'", "call to 'min'"]) && message.contains("unsigned long");
    (source.language.is_compiled() && (says(&ONLY_GCC) || is_width)).then(|| {
        tr!(
            lang,
            "The compiler here is Clang for WebAssembly. It lacks something that this program uses, which the judge's GCC may well have.",
            "여기서는 WebAssembly용 Clang으로 컴파일합니다. 이 코드가 쓰는 기능이 여기에는 없지만, 채점기의 GCC에서는 될 수 있습니다."
        )
    })
}

/// What is worth knowing of a build, whatever the verdict.
pub(super) fn remarks(source: &Source, build: &Build, lang: Lang) -> Vec<String> {
    let names = build.renamed.join(", ");
    let renamed = (!names.is_empty()).then(|| {
        tr!(
            lang,
            "The standard library uses these names too, so some compilers refuse them: {names}. Rename them before you submit; here they were judged as if you had.",
            "표준 라이브러리에도 있는 이름이라 컴파일러에 따라 컴파일 에러가 납니다: {names}. 여기서는 이름을 바꾼 것으로 치고 채점했으니, 제출하기 전에 바꾸세요."
        )
    });
    let newer = build.needs_newer_standard.then(|| {
        tr!(
            lang,
            "It compiles only as C++20, so choose that language when you submit it.",
            "C++20에서만 컴파일되는 코드입니다. 제출 언어를 C++20으로 고르세요."
        )
    });
    let compiler = (source.language.is_compiled() && build.error.is_some()).then(|| {
        tr!(
            lang,
            "The browser compiles with Clang. The judge's GCC takes a few things that Clang does not.",
            "브라우저에서는 Clang으로 컴파일합니다. 드물게 채점기의 GCC에서만 되는 코드도 있습니다."
        )
    });
    [renamed, newer, compiler].into_iter().flatten().collect()
}

/// `failed` is the run that the report shows. `is_light` tells that its input is too small for speed to matter.
pub(super) fn of_run(source: &Source, failed: &Run, is_light: bool, lang: Lang) -> Option<String> {
    let words: Vec<&str> = source.text.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
    let uses = |names: &[&str]| words.iter().any(|word| names.contains(word));
    let says = |signs: &[&str]| signs.iter().any(|sign| failed.stderr.contains(sign));
    let (is_python, is_compiled) = (source.language == Language::Python, source.language.is_compiled());
    Some(match failed.ending {
        Ending::Stack => tr!(
            lang,
            "The recursion went deeper than a browser allows, which is some thousands of calls at most. The judge allows far more, so unless the recursion is endless, the program may be right.",
            "재귀가 브라우저의 한계(많아야 수천 번)보다 깊어졌습니다. 채점기는 훨씬 깊은 재귀도 허용하므로, 끝나지 않는 재귀가 아니라면 맞는 코드일 수 있습니다."
        ),
        Ending::Unsupported => tr!(
            lang,
            "The program needs a module or a service of the system that a browser does not have.",
            "브라우저에는 없는 모듈이나 운영체제 기능을 쓰는 코드입니다."
        ),
        Ending::Time if !is_light => tr!(
            lang,
            "Programs run slower in a browser, and Python has no PyPy here. The limit allows for some of that, but the judge may be quicker still.",
            "브라우저에서는 프로그램이 더 느리고, PyPy도 없습니다. 그만큼 제한 시간을 늘렸지만, 채점기에서는 시간 안에 끝날 수도 있습니다."
        ),
        _ if uses(&["Thread", "thread", "pthread_create"]) => tr!(
            lang,
            "A browser gives the program no threads. Work that needs them may go otherwise at the judge.",
            "브라우저에서는 스레드를 쓸 수 없습니다. 스레드가 필요한 코드는 채점기에서 결과가 다를 수 있습니다."
        ),
        Ending::Trap if says(&["an exception was thrown"]) && uses(&["catch"]) => tr!(
            lang,
            "C++ cannot catch an exception in this browser, so any throw ends the program. At the judge it may be caught.",
            "브라우저의 C++에서는 예외를 잡을 수 없어서, 예외를 던지면 프로그램이 끝납니다. 채점기에서는 잡힐 수 있습니다."
        ),
        _ if is_compiled && has_plain_long(&source.text) => tr!(
            lang,
            "A long has 32 bits in a browser, and 64 at the judge. Write long long, and check again.",
            "long이 채점기에서는 64비트이지만 브라우저에서는 32비트입니다. long long으로 바꾸고 다시 채점해 보세요."
        ),
        _ if is_python && says(&["OverflowError"]) => tr!(
            lang,
            "In a browser, Python's lengths and indexes have only 32 bits. At the judge they have 64.",
            "브라우저의 Python에서는 길이와 인덱스가 32비트입니다. 채점기에서는 64비트입니다."
        ),
        _ => return None,
    })
}

/// Whether it has the type `long`, as opposed to `long long` and `long double`.
fn has_plain_long(source: &str) -> bool {
    let code = source.lines().map(|line| line.split("//").next().unwrap_or_default());
    let words = code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    words.iter().any(|word| ["LONG_MAX", "LONG_MIN", "ULONG_MAX"].contains(word))
        || words
            .windows(3)
            .any(|near| near[1] == "long" && near[0] != "long" && !["long", "double"].contains(&near[2]))
}
