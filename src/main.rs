//! The `jassrun` command.

mod commands;

#[global_allocator]
static ALLOCATOR: jassrun::Metered = jassrun::Metered;

fn main() -> std::process::ExitCode {
    commands::main()
}
