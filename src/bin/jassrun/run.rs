//! `jassrun run`.

use std::convert::Infallible;
use std::path::{Path, PathBuf};

use clap::Args;
use jassrun::campaign::{Arrival, Journey, JourneyError, Pending, Visits};
use jassrun::debug::{Act, Debugger};
use jassrun::record::{self, Recorder};
use jassrun::{Ended, Game, Options, Report, Time};

use super::arguments::{GameArguments, SetupArguments, duration};
use super::campaign::CampaignArguments;
use super::dap::Debuggee;
use super::exit::{Error, Exit};
use super::outcome::OutcomeArguments;
use super::outputs::{self, Kind};
use super::progress::Progress;
use super::teller::Teller;
use super::trace::TraceArguments;
use super::{interrupt, summary, terminal};

/// How much game time passes before its texts are printed.
pub(super) const SLICE: Time = Time::from_millis(1000);

/// Run a map or loose scripts, and print the texts that the local player sees
#[derive(Args)]
pub(super) struct Arguments {
    /// A map archive, an unpacked map folder, or scripts to run on an empty map
    #[arg(value_name = "TARGET", required = true)]
    pub(super) targets: Vec<PathBuf>,
    /// Game time to run, such as 90s, 10m or 1h
    #[arg(long = "for", value_name = "TIME", value_parser = duration, default_value = "60s")]
    duration: Time,
    #[command(flatten)]
    setup: SetupArguments,
    #[command(flatten)]
    campaign: CampaignArguments,
    #[command(flatten)]
    outcome: OutcomeArguments,
    #[command(flatten)]
    trace: TraceArguments,
}

pub(super) fn run(arguments: &Arguments, game: &GameArguments) -> Result<Exit, Error> {
    let Arguments { targets, setup, campaign, outcome, .. } = arguments;
    let (loaded, inputs) = outcome.load_campaign(targets, setup, campaign, game)?;
    if loaded.script.procedure("main").is_none() && setup.with.is_empty() {
        terminal::warning(match loaded.script.is_lua() {
            true => "the script has no `function main()`",
            false => "the script has no `function main takes nothing returns nothing`",
        });
    }
    let mut options = outcome.adjust(setup.options_alone()?);
    options.follow = campaign.follows();
    options.trace = arguments.trace.trace();
    interrupt::catch()?;
    let pending = if outcome.load.is_none() { Pending::open(&loaded, &options)? } else { None };
    let (pending, mut game) = match pending {
        Some((pending, game)) => {
            let path = pending.path.display();
            terminal::note(format!("going on from {path}, which an earlier run's LoadGame left"));
            (Some(pending), game)
        }
        None => (None, outcome.start(&loaded, &options)?),
    };

    let (mut journey, mut visits) = (Journey::new(&loaded, &options, &game), Visits::default());
    let (mut title, mut pages, mut troubles) = (targets.clone(), 0, Vec::new());
    let stopped = loop {
        let (report, page) = visit(arguments, &mut game, &journey, &title)?;
        visits.add(&journey, report);
        pages += 1;
        troubles.extend(outcome.record.as_ref().zip(page).map(|(path, page)| {
            inputs.write(&numbered(path, pages), Kind::Recording, page.as_bytes())
        }));
        match journey.go_on(&mut game) {
            Ok(Some(next)) => game = next,
            other => break other.map(drop),
        }
        title = vec![journey.map_name().into()];
        terminal::note(arrival(&journey, &game));
    };
    let stopped = stopped.and_then(|()| hand_over(pending, &mut game, &options));
    let mut report = visits.report().expect("a game was played");
    let stopped = stopped.map_err(Error::from).inspect_err(|error| {
        report.file_errors.extend((error.exit() == Exit::BadInput).then(|| error.to_string()));
    });
    let troubles = outputs::worst(troubles.into_iter().chain([stopped]));
    let written = outcome.write(&inputs, &game, &report, None);
    // The process ends now, and to free its script and tables piece by piece takes a while.
    std::mem::forget(game);
    Ok(written.max(troubles).max(outcome.judge.verdict(&report)))
}

/// The run for a debugger, which stays in one game. Its files are written once it is over.
pub(super) fn for_debugger(arguments: Arguments, game: &GameArguments) -> Result<Debuggee, Error> {
    let Arguments { targets, duration, setup, campaign, outcome, trace } = arguments;
    let refused = [
        ("--follow", campaign.follows()),
        ("--record", outcome.record.is_some()),
        ("--trace", trace.is_on()),
    ];
    Debuggee::refuse(&refused)?;
    let (loaded, inputs) = outcome.load_campaign(&targets, &setup, &campaign, game)?;
    let play = Act::Play { time: duration, step: Game::run_until, goes_on: |_| true };
    let course = outcome.course(&loaded, &outcome.adjust(setup.options()))?.then(play);
    let conclude = move |debugger: &mut Debugger| {
        let (game, ended) = debugger.finished_game();
        let report = Report::new(&game, ended);
        Teller::new(&outcome.judge).conclude(&game, &report);
        let kept = setup
            .data_dir
            .iter()
            .map(|path| Ok(game.raw.written().write_to(&outputs::take_data_dir(path)?)?));
        let written = outputs::worst(kept).max(outcome.write(&inputs, &game, &report, None));
        Ok(written.max(outcome.judge.verdict(&report)))
    };
    let folders = [targets, game.game.clone()].concat();
    Ok(Debuggee { course, script: loaded.script, folders, conclude: Box::new(conclude) })
}

/// Plays one map for the time that is left, and returns its report and its recording.
fn visit(
    arguments: &Arguments,
    game: &mut Game,
    journey: &Journey,
    title: &[PathBuf],
) -> Result<(Report, Option<String>), Error> {
    let (outcome, left) = (&arguments.outcome, arguments.duration - journey.played(game));
    let (mut recorder, mut teller) = (outcome.recorder(title, game), Teller::new(&outcome.judge));
    let progress = Progress::of_play(game, left);
    let ended = play(game, left, recorder.as_mut(), |game| {
        progress.follow(game);
        terminal::texts(game.take_texts()).map(|()| teller.tell(game))
    })?;
    drop(progress);
    let report = Report::new(game, ended);
    teller.conclude(game, &report);
    Ok((report, recorder.map(|recorder| recorder.page(game))))
}

fn arrival(journey: &Journey, game: &Game) -> String {
    let (map, time) = (journey.map_name(), summary::clock(game.world().now().as_secs_f64()));
    match journey.arrival() {
        Arrival::Load => format!("going on with {map}, from its save at {time}"),
        Arrival::Restart => format!("starting {map} again"),
        _ => format!("going on with {map}"),
    }
}

/// `game.html` for the first map, then `game-2.html`.
fn numbered(path: &Path, number: usize) -> PathBuf {
    if number == 1 || path.starts_with("/dev") {
        return path.to_owned();
    }
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
}

/// Tells the data folder which save the next run is to go on from.
fn hand_over(
    used: Option<Pending>,
    game: &mut Game,
    options: &Options,
) -> Result<(), JourneyError> {
    if game.is_halted() || game.is_interrupted() {
        return Ok(());
    }
    used.map_or(Ok(()), Pending::close)?;
    if let Some(map) = Pending::leave(game, options)? {
        terminal::note(format!(
            "the next run of {map} with this --data-dir goes on from that save"
        ));
    }
    Ok(())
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
