//! The `twoeyes` command.

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    twoeyes::run()
}

/// WebAssembly has no terminal, and gets the library alone.
#[cfg(target_family = "wasm")]
fn main() {}
