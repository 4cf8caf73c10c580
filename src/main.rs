//! The `gridsiege` program.

fn main() -> std::process::ExitCode {
    gridsiege::run_command_line()
}
