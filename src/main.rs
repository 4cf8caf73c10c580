//! The `gridsiege` program.

#[cfg(target_os = "linux")]
mod huge_pages;

fn main() -> std::process::ExitCode {
    gridsiege::run_command_line()
}
