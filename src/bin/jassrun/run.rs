//! `jassrun run`.

use std::convert::Infallible;
use std::path::PathBuf;

use clap::Args;
use jassrun::record::{self, Recorder};
use jassrun::{Ended, Game, Report, Time};

use super::arguments::{GameArguments, SetupArguments, duration};
use super::exit::{Error, Exit};
use super::outcome::OutcomeArguments;
use super::progress::Progress;
use super::teller::Teller;
use super::{interrupt, terminal};

/// How much game time passes before its texts are printed.
pub(super) const SLICE: Time = Time::from_millis(1000);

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
    #[command(flatten)]
    outcome: OutcomeArguments,
}

pub(super) fn run(arguments: &Arguments, game: &GameArguments) -> Result<Exit, Error> {
    let Arguments { targets, duration, setup, outcome } = arguments;
    let (loaded, inputs) = outcome.load_target(targets, setup, game)?;
    if loaded.script.procedure("main").is_none() && setup.with.is_empty() {
        terminal::warning("the script has no `function main takes nothing returns nothing`");
    }
    let options = outcome.adjust(setup.options_alone()?);
    interrupt::catch()?;
    let mut game = outcome.start(&loaded, &options)?;

    let (mut recorder, mut teller) =
        (outcome.recorder(targets, &game), Teller::new(&outcome.judge));
    let progress = Progress::of_play(&game, *duration);
    let ended = play(&mut game, *duration, recorder.as_mut(), |game| {
        progress.follow(game);
        terminal::texts(game.take_texts()).map(|()| teller.tell(game))
    })?;
    drop(progress);
    let report = Report::new(&game, ended);
    teller.conclude(&game, &report);
    let page = recorder.map(|recorder| recorder.page(&game));
    Ok(outcome.write(&inputs, &game, &report, page).max(outcome.judge.verdict(&report)))
}

/// Plays on for `duration`, and lets `watch` take the texts as they come.
pub(super) fn play<E>(
    game: &mut Game,
    duration: Time,
    mut recorder: Option<&mut Recorder>,
    mut watch: impl FnMut(&mut Game) -> Result<(), E>,
) -> Result<Ended, E> {
    let end = game.elapsed() + duration;
    loop {
        watch(game)?;
        let until = game.end_for(end.min(game.elapsed() + SLICE));
        let ended = record::advance(recorder.as_deref_mut(), game, until, Game::run_until);
        if ended != Ended::Time || game.elapsed() >= end {
            return watch(game).map(|()| ended);
        }
    }
}

/// Plays on for `duration`, and drops the texts.
pub(super) fn play_unwatched(
    game: &mut Game,
    duration: Time,
    recorder: Option<&mut Recorder>,
) -> Ended {
    let Ok(ended) = play(game, duration, recorder, |game| {
        game.take_texts();
        Ok::<_, Infallible>(())
    });
    ended
}
