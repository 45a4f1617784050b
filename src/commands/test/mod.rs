//! `jassrun test`: finds the tests, works out the settings of each, runs them and tells the result.

mod config;
mod describe;
mod find;
mod junit;
mod lcov;
mod print;
mod recording;
mod settings;
mod suite;
mod watch;

use std::path::PathBuf;

use clap::Args;
use jassrun::testing::Verdict;

use self::settings::Settings;
use super::arguments::{GameArguments, Shard, shard};
use super::exit::{Error, Exit, write_file};

/// Run the tests in *.test.j files, and each NAME.j that has a NAME.expected
#[derive(Args)]
pub(super) struct Arguments {
    /// Test files, or folders to search for them
    #[arg(value_name = "PATH", default_value = ".")]
    paths: Vec<PathBuf>,
    /// Run only the tests with TEXT in their FILE::NAME; with several, those with any
    #[arg(long, value_name = "TEXT")]
    filter: Vec<String>,
    /// Make --filter match whole names only
    #[arg(long, requires = "filter")]
    exact: bool,
    /// Run only the Ith of N equal parts of the tests
    #[arg(long, value_name = "I/N", value_parser = shard)]
    shard: Option<Shard>,
    /// Rewrite each NAME.expected to the texts that were shown
    #[arg(long)]
    bless: bool,
    /// Write the results as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Write which lines of the map's script ran, as LCOV
    #[arg(long, value_name = "FILE")]
    lcov: Option<PathBuf>,
    /// Run again whenever a test, the map or a jassrun.toml changes
    #[arg(long)]
    watch: bool,
    #[command(flatten, next_help_heading = "Settings, which jassrun.toml can give too")]
    settings: Settings,
}

pub(super) fn run(arguments: &Arguments, game: &GameArguments) -> Result<Exit, Error> {
    let given = Settings { data: game.clone(), ..arguments.settings.clone() };
    if arguments.watch {
        watch::run(arguments, &given, || once(arguments, &given))
    } else {
        once(arguments, &given)
    }
}

fn once(arguments: &Arguments, given: &Settings) -> Result<Exit, Error> {
    let files = find::test_files(arguments, given)?;
    let run = suite::run(&files, arguments, given)?;
    print::conclusion(&run)?;
    // Only now, so that no test has seen another's files. Of two that wrote one, the later wins.
    for (written, folder) in run.records.iter().filter_map(|record| record.kept.as_ref()) {
        written.write_to(folder)?;
    }
    if let Some(path) = &arguments.junit {
        write_file(path, junit::document(&run).as_bytes())?;
    }
    if let Some(path) = &arguments.lcov {
        lcov::write(path, &run.coverage)?;
    }
    Ok(match run.records.iter().map(|record| record.verdict).max() {
        None | Some(Verdict::Passed) => Exit::Success,
        Some(Verdict::Inconclusive) => Exit::Inconclusive,
        Some(Verdict::Failed) => Exit::ScriptFault,
    })
}
