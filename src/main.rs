//! The `twoeyes` command.

fn main() -> std::process::ExitCode {
    twoeyes::run()
}
