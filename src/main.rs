//! The `flipdeck` command.

fn main() -> std::process::ExitCode {
    flipdeck::cli::main()
}
