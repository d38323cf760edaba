//! The `twoeyes` command.

/// Reading the library and the log is mostly small allocations, on every start.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    twoeyes::run()
}
