//! `jassrun test`: finds the tests, works out the settings of each, runs them and tells the result.

mod config;
pub(super) mod debug;
mod describe;
pub(super) mod explore;
mod find;
pub(super) mod init;
mod job;
mod junit;
mod lcov;
mod plan;
mod print;
mod recording;
mod select;
mod settings;
mod suite;
mod watch;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use clap::Args;
use jassrun::testing::Verdict;

use self::find::Found;
use self::settings::Settings;
use super::arguments::{GameArguments, Shard, shard};
use super::exit::{Error, Exit};
use super::outputs::{self, Inputs, Kind, take_data_dir};
use super::trace::TraceArguments;
use super::{interrupt, terminal};

/// Run the tests in *.test.j and *.test.lua files, and each NAME.j that has a NAME.expected
#[derive(Args)]
pub(super) struct Arguments {
    /// Test files, or folders to search for them
    #[arg(value_name = "PATH", default_value = ".")]
    pub(super) paths: Vec<PathBuf>,
    /// Run only the tests with TEXT in their FILE::NAME; with several, those with any
    #[arg(long, value_name = "TEXT")]
    filter: Vec<String>,
    /// Make --filter match whole names only
    #[arg(long, requires = "filter")]
    exact: bool,
    /// Run only the Ith of N equal parts of the tests
    #[arg(long, value_name = "I/N", value_parser = shard)]
    shard: Option<Shard>,
    /// List the tests, and run none
    #[arg(long, conflicts_with_all = ["bless", "junit", "lcov", "watch"])]
    list: bool,
    /// Print the texts that each test showed, even if it passes
    #[arg(long)]
    nocapture: bool,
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
    #[command(flatten)]
    trace: TraceArguments,
    #[command(flatten, next_help_heading = "Settings, which jassrun.toml can give too")]
    settings: Settings,
}

pub(super) fn run(arguments: &Arguments, game: &GameArguments) -> Result<Exit, Error> {
    let given = Settings { data: game.clone(), ..arguments.settings.clone() };
    if arguments.list {
        return list(arguments, &given);
    }
    interrupt::catch()?;
    if arguments.trace.is_on() {
        // One test at a time, so that their traces do not mix.
        rayon::ThreadPoolBuilder::new().num_threads(1).build_global().ok();
    }
    if arguments.watch {
        watch::run(arguments, &given, || once(arguments, &given))
    } else {
        once(arguments, &given)
    }
}

fn list(arguments: &Arguments, given: &Settings) -> Result<Exit, Error> {
    let files = find::test_files(arguments, given)?;
    let names = plan::Plan::new(&files, arguments)?.names()?;
    names.iter().try_for_each(|name| terminal::result(&terminal::harmless(name)))?;
    terminal::rendered(&terminal::counted(names.len(), "test"));
    Ok(Exit::Success)
}

fn once(arguments: &Arguments, given: &Settings) -> Result<Exit, Error> {
    let files = find::test_files(arguments, given)?;
    let inputs = check_outputs(&files, arguments)?;
    // In the order of their paths, so that two runs cannot wait for each other.
    let kept = files.iter().filter_map(|found| found.settings.keeps_data_in().transpose());
    let kept = kept.collect::<Result<BTreeSet<_>, _>>()?.into_iter();
    let kept = kept.map(|path| Ok((path, take_data_dir(path)?)));
    let kept = kept.collect::<Result<BTreeMap<_, _>, Error>>()?;

    let run = suite::run(&files, arguments, given, &inputs)?;
    print::conclusion(&run)?;
    let junit = arguments.junit.iter();
    let junit = junit.map(|path| inputs.write(path, Kind::Junit, junit::document(&run).as_bytes()));
    let lcov = arguments.lcov.iter().map(|path| lcov::write(path, &inputs, &run.coverage));
    // Only now, so that no test has seen another's files. Of two that wrote one, the later wins.
    let data = run.records.iter().filter_map(|record| record.kept.as_ref());
    let data = data.map(|(written, folder)| Ok(written.write_to(&kept[&**folder])?));
    let late = run.errors.iter().map(Error::report).max().unwrap_or_default();
    let verdict = match run.records.iter().map(|record| record.verdict).max() {
        _ if interrupt::is_pressed() => Exit::Interrupted,
        None | Some(Verdict::Passed) => Exit::Success,
        Some(Verdict::Inconclusive) => Exit::Inconclusive,
        Some(Verdict::Failed) => Exit::ScriptFault,
    };
    Ok(outputs::worst(junit.chain(lcov).chain(data)).max(late).max(verdict))
}

/// Returns all that the run reads, apart from the `.expected` files, which `--bless` may rewrite.
fn check_outputs(files: &[Found], arguments: &Arguments) -> Result<Inputs, Error> {
    let read = files.iter().flat_map(|Found { path, settings, .. }| {
        let Settings { map, setup, campaign, data, .. } = settings;
        std::iter::once(path)
            .chain(map)
            .chain(setup.scripts())
            .chain(campaign.scripts())
            .chain(&data.game)
    });
    let read = BTreeSet::from_iter(read);
    let expected = files.iter().filter_map(|found| found.expected.as_ref());
    let outputs = [(&arguments.junit, Kind::Junit), (&arguments.lcov, Kind::Lcov)];
    let outputs = outputs.iter().filter_map(|(path, kind)| Some((path.as_deref()?, *kind)));
    Inputs::new(read.iter().copied().chain(expected)).check(outputs)?;
    let folders = BTreeSet::from_iter(files.iter().filter_map(|it| it.settings.record.as_deref()));
    folders.into_iter().try_for_each(recording::check)?;
    Ok(Inputs::new(read))
}
