//! Warm runtimes save time and never change a verdict.

mod runtimes;
mod verdicts;

use std::fs;

use crate::common::Ran;
use crate::learner::{Desk, PYTHON, assert_verdict, changed, has_toolchain};

/// A right program that notes whether each run is `warm`, and then does as a test says.
struct Runtime {
    tool: &'static str,
    program: &'static str,
    /// The test's code goes before this, where `n`, `m` and `d` have been read.
    place: &'static str,
    noting: &'static str,
    is_warm: &'static str,
}

const PY: Runtime = Runtime {
    tool: PYTHON,
    program: "castle.py",
    place: "\ndef aim",
    noting: "import os
def note(word): open(os.environ['NOTES'] + '/' + os.urandom(8).hex() + '.' + word, 'w').close()
note(str(warm).lower())\n",
    is_warm: "warm = 'host.py' in repr(sys._getframe().f_back)\n",
};
const JAVA: Runtime = Runtime {
    tool: "javac",
    program: "Castle.java",
    place: "int[] cells",
    noting: r#"new File(System.getenv("NOTES"), new Random().nextLong() + "." + warm).createNewFile();"#,
    is_warm: r#"boolean warm = java.util.Arrays.toString(new Throwable().getStackTrace()).contains("warm.Host");"#,
};
const JS: Runtime = Runtime {
    tool: "node",
    program: "castle.js",
    place: "\nfunction aim",
    noting: r#"require("fs").mkdirSync(`${process.env.NOTES}/${Math.random()}.${warm}`);"#,
    is_warm: "const warm = process.mainModule !== module;",
};

struct Checked {
    ran: Ran,
    warm: usize,
    fresh: usize,
    /// How often a Python program has called `note('seen')`.
    seen: usize,
}

impl Runtime {
    fn source(&self, code: &str) -> String {
        changed(self.program, self.place, &[self.is_warm, self.noting, code, "\n", self.place].concat())
    }

    fn check(&self, desk: &Desk, source: &str, flags: &str) -> Option<Checked> {
        let notes = tempfile::tempdir().unwrap();
        let mut command = desk.save(self.program, source).command(&format!("--json {flags}"));
        let ran = has_toolchain(self.tool)
            .then(|| desk.run(command.arg(self.program).env("NOTES", notes.path())))?;
        let count = |ending: &str| {
            let notes = fs::read_dir(notes.path()).unwrap();
            notes.filter(|note| note.as_ref().unwrap().path().extension().unwrap() == ending).count()
        };
        Some(Checked { ran, warm: count("true"), fresh: count("false"), seen: count("seen") })
    }

    #[track_caller]
    fn expect(&self, verdict: &str, flags: &str, code: &str) {
        if let Some(checked) = self.check(&Desk::new(), &self.source(code), flags) {
            assert_eq!(checked.ran.json()["verdict"], verdict, "{code}\n{}", checked.ran.out);
        }
    }

    #[track_caller]
    fn stays_warm(&self, desk: &Desk, source: &str) {
        let Some(Checked { ran, warm, fresh, .. }) = self.check(desk, source, "") else { return };
        assert_verdict(&ran, "AC");
        assert!(fresh >= 2 && warm > 3 * fresh, "{warm} warm runs and {fresh} fresh ones:\n{source}");
        assert_eq!(ran.json()["runs"], warm + fresh);
    }

    #[track_caller]
    fn passes_in_silence(&self, source: &str) {
        let Some(Checked { ran, .. }) = self.check(&Desk::new(), source, "") else { return };
        assert_verdict(&ran, "AC");
        assert_eq!(ran.err, "");
    }
}
