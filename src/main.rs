//! The `puyo` command. It uses only the library's public API.

mod cli;
mod control;
mod workbench;

fn main() -> std::process::ExitCode {
    cli::main()
}
