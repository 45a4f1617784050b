//! The command line: one module for each command, over the library.

mod arguments;
mod audit;
mod check;
mod desync;
mod exit;
mod findings;
mod listing;
mod repl;
mod run;
mod stock;
mod summary;
mod terminal;
mod test;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use self::arguments::GameArguments;

/// Runs Warcraft III map scripts without the game.
#[derive(Parser)]
#[command(version, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    game: GameArguments,
}

const AFTER_HELP: &str = "\
Examples:
  jassrun run \"(2)EchoIsles.w3x\" --fetch-stock --player 0=undead --player 1=nightelf --for 5m
  jassrun check MyMap.w3x
  jassrun test tests --map MyMap.w3x
  jassrun audit Maps --for 10m

Exit codes:
  0  success
  1  the script is at fault
  2  wrong usage or unreadable input
  3  inconclusive: something unimplemented was reached";

#[derive(Subcommand)]
enum Command {
    Run(run::Arguments),
    Check(check::Arguments),
    Test(test::Arguments),
    Repl(repl::Arguments),
    Audit(audit::Arguments),
    Desync(desync::Arguments),
    /// List the natives, and how much of each is implemented
    Natives(listing::Arguments),
    /// List the base codes of abilities, and how much of each is implemented
    Abilities(listing::Arguments),
    #[command(subcommand)]
    Stock(stock::Command),
}

pub(crate) fn main() -> ExitCode {
    let Cli { command, game } = Cli::parse();
    let result = match command {
        Command::Run(arguments) => run::run(&arguments, &game),
        Command::Check(arguments) => check::run(&arguments, &game),
        Command::Test(arguments) => test::run(&arguments, &game),
        Command::Repl(arguments) => repl::run(&arguments, &game),
        Command::Audit(arguments) => audit::run(&arguments, &game),
        Command::Desync(arguments) => desync::run(&arguments, &game),
        Command::Abilities(arguments) => listing::abilities(&arguments, &game),
        Command::Natives(arguments) => listing::natives(&arguments),
        Command::Stock(command) => stock::run(&command),
    };
    result.unwrap_or_else(|error| error.report()).into()
}
