//! The `jassrun` command: one module for each command, over the library.

mod arguments;
mod audit;
mod campaign;
mod check;
mod compile;
mod completions;
mod dap;
mod desync;
mod exit;
mod extract;
mod findings;
mod game;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod heap;
mod help;
mod interrupt;
mod listing;
mod objects;
mod outcome;
mod outputs;
mod progress;
mod repl;
mod run;
mod stock;
mod summary;
mod teller;
mod terminal;
mod test;
mod trace;
mod verdict;
mod wildcards;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use self::arguments::GameArguments;
use self::exit::{Error, Exit};

#[global_allocator]
static ALLOCATOR: jassrun::Metered = jassrun::Metered;

/// Runs Warcraft III map scripts without the game.
#[derive(Parser)]
#[command(version, after_help = help::JASSRUN)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    game: GameArguments,
}

#[derive(Subcommand)]
enum Command {
    #[command(after_help = help::RUN)]
    Run(run::Arguments),
    #[command(after_help = help::CHECK)]
    Check(check::Arguments),
    #[command(after_help = help::COMPILE)]
    Compile(compile::Arguments),
    #[command(after_help = help::INIT)]
    Init(test::init::Arguments),
    #[command(after_help = help::TEST)]
    Test(test::Arguments),
    #[command(after_help = help::REPL)]
    Repl(repl::Arguments),
    /// Be a debugger for an editor, by the Debug Adapter Protocol on standard input and output
    #[command(after_help = help::DAP)]
    Dap,
    #[command(after_help = help::AUDIT)]
    Audit(audit::Arguments),
    #[command(after_help = help::DESYNC)]
    Desync(desync::Arguments),
    #[command(after_help = help::EXPLORE)]
    Explore(test::explore::Arguments),
    #[command(after_help = help::OBJECTS)]
    Objects(objects::Arguments),
    #[command(after_help = help::EXTRACT)]
    Extract(extract::Arguments),
    /// List the natives, and how much of each is implemented
    #[command(after_help = help::NATIVES)]
    Natives(listing::Arguments),
    /// List the base codes of abilities, and how much of each is implemented
    #[command(after_help = help::ABILITIES)]
    Abilities(listing::Arguments),
    #[command(after_help = help::GAME)]
    Game(game::Arguments),
    #[command(subcommand, after_help = help::STOCK)]
    Stock(stock::Command),
    #[command(after_help = help::COMPLETIONS)]
    Completions(completions::Arguments),
}

impl Command {
    /// The list of files that it takes, if it takes one.
    fn paths(&mut self) -> Option<&mut Vec<PathBuf>> {
        match self {
            Self::Run(arguments) => Some(&mut arguments.targets),
            Self::Check(arguments) => Some(&mut arguments.files),
            Self::Compile(arguments) => Some(&mut arguments.files),
            Self::Test(arguments) => Some(&mut arguments.paths),
            Self::Repl(arguments) => Some(&mut arguments.targets),
            Self::Audit(arguments) => Some(&mut arguments.paths),
            Self::Desync(arguments) => Some(&mut arguments.targets),
            Self::Explore(arguments) => Some(&mut arguments.targets),
            _ => None,
        }
    }
}

fn main() -> ExitCode {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    heap::use_huge_pages();
    // Windows gives the first thread an eighth of the stack that Linux and macOS do.
    let result = stacker::maybe_grow(4 << 20, 8 << 20, || obey(Cli::parse()));
    result.unwrap_or_else(|error| error.report()).code().into()
}

fn obey(Cli { mut command, game }: Cli) -> Result<Exit, Error> {
    command.paths().map_or(Ok(()), wildcards::expand)?;
    match command {
        Command::Run(arguments) => run::run(&arguments, &game),
        Command::Check(arguments) => check::run(&arguments, &game),
        Command::Compile(arguments) => compile::run(&arguments, &game),
        Command::Init(arguments) => test::init::run(&arguments, &game),
        Command::Test(arguments) => test::run(&arguments, &game),
        Command::Repl(arguments) => repl::run(&arguments, &game),
        Command::Dap => dap::run(&game),
        Command::Audit(arguments) => audit::run(&arguments, &game),
        Command::Desync(arguments) => desync::run(&arguments, &game),
        Command::Explore(arguments) => test::explore::run(&arguments, &game),
        Command::Objects(arguments) => objects::run(&arguments, &game),
        Command::Extract(arguments) => extract::run(&arguments, &game),
        Command::Abilities(arguments) => listing::abilities(&arguments, &game),
        Command::Natives(arguments) => listing::natives(&arguments),
        Command::Game(arguments) => game::run(&arguments, &game),
        Command::Stock(command) => stock::run(&command),
        Command::Completions(arguments) => completions::run(&arguments, Cli::command()),
    }
}
