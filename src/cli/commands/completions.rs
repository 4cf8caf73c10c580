//! `gridsiege completions`

use clap_complete::Shell;

use crate::base::failure::Failure;
use crate::cli::failure::Status;
use crate::cli::help::help;
use crate::cli::output;

#[derive(clap::Args)]
#[command(
    about = help("Print a script that completes commands when you press Tab", "Tab 키로 명령을 자동 완성하는 스크립트를 출력합니다"),
    after_help = format!("{}{EXAMPLES}", help("Examples:", "예:")),
)]
pub(crate) struct Args {
    #[arg(value_name = "SHELL", ignore_case = true, hide_possible_values = true,
          help = help("bash, zsh, fish, powershell or elvish", "bash, zsh, fish, powershell, elvish 가운데 하나"))]
    shell: Shell,
}

const EXAMPLES: &str = "
  source <(gridsiege completions bash)
  gridsiege completions fish > ~/.config/fish/completions/gridsiege.fish
  gridsiege completions powershell | Out-String | Invoke-Expression";

pub(crate) fn run(args: &Args, mut grammar: clap::Command) -> Result<Status, Failure> {
    // The generator panics when it cannot write, so it is given memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut grammar, "gridsiege", &mut script);
    let script = String::from_utf8_lossy(&script);
    output::print(&if args.shell == Shell::PowerShell { in_ascii(&script) } else { script.into_owned() })?;
    Ok(Status::Fine)
}

/// Windows PowerShell reads a program's output as CP949, where the last byte of a UTF-8 letter can swallow
/// the quote after it. So the descriptions spell such letters as escapes.
fn in_ascii(script: &str) -> String {
    let mend = |line: &str| match line.rsplit_once(", '").filter(|_| !line.is_ascii()) {
        Some((call, description)) => {
            let escape = |unit: u16| match u8::try_from(unit) {
                Ok(ascii) if ascii.is_ascii() && ascii != b'\\' => char::from(ascii).to_string(),
                _ => format!("\\u{unit:04x}"),
            };
            format!(
                "{call}, [regex]::Unescape('{})\n",
                description.encode_utf16().map(escape).collect::<String>()
            )
        }
        None => format!("{line}\n"),
    };
    script.lines().map(mend).collect()
}
