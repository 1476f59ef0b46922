//! The `puyo` command. It is a thin layer over the library and its app.

mod cli;

fn main() -> std::process::ExitCode {
    cli::main()
}
