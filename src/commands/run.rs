//! `jassrun run`.

use std::path::PathBuf;

use clap::Args;
use jassrun::{Ended, Game, Report, Target, Time};

use super::arguments::{GameArguments, SetupArguments, duration};
use super::exit::{Error, Exit, write_file};
use super::{summary, terminal};

/// How much game time passes before its texts are printed.
const SLICE: Time = Time::from_millis(1000);

/// Run a map or loose scripts, and print the texts that the local player sees
#[derive(Args)]
pub(super) struct Arguments {
    /// A map archive, an unpacked map folder, or .j files to run on an empty map
    #[arg(value_name = "TARGET", required = true)]
    targets: Vec<PathBuf>,
    /// Game time to run, such as 90s, 10m or 1h
    #[arg(long = "for", value_name = "TIME", value_parser = duration, default_value = "60s")]
    duration: Time,
    #[command(flatten)]
    setup: SetupArguments,
    /// Exit 1 if a thread was aborted, else 3 if anything unimplemented was reached
    #[arg(long)]
    strict: bool,
    /// Write the outcome as JSON
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
}

pub(super) fn run(arguments: &Arguments, game: &GameArguments) -> Result<Exit, Error> {
    let (target, with) = (Target::open(&arguments.targets)?, arguments.setup.with_sources()?);
    let loaded = game.loader()?.load(&target, &with)?;
    loaded.data.textures.warnings.iter().for_each(terminal::warning);
    let mut game = loaded.start(&arguments.setup.options())?;

    let ended = play(&mut game, arguments.duration, |game| {
        terminal::texts(game.log_mut().texts.drain(..))
    })?;
    let report = Report::new(&game, ended);
    summary::print(&report, arguments.strict);
    if let Some(path) = &arguments.report {
        let json = serde_json::to_string_pretty(&report).expect("a report is plain data");
        write_file(path, (json + "\n").as_bytes())?;
    }
    Ok(summary::verdict(&report, arguments.strict))
}

/// Plays on for `duration`, and lets `watch` take the texts as they come.
pub(super) fn play<E>(
    game: &mut Game,
    duration: Time,
    mut watch: impl FnMut(&mut Game) -> Result<(), E>,
) -> Result<Ended, E> {
    let end = game.world().now() + duration;
    loop {
        watch(game)?;
        let ended = game.run_until(end.min(game.world().now() + SLICE));
        if ended != Ended::Time || game.world().now() >= end {
            return watch(game).map(|()| ended);
        }
    }
}
