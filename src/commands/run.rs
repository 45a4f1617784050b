//! `jassrun run`.

use std::path::{Path, PathBuf};

use clap::Args;
use jassrun::files::read_file;
use jassrun::profile::Profile;
use jassrun::record::{self, Recorder};
use jassrun::save::Save;
use jassrun::{Ended, Game, Loaded, Options, Report, Target, Time};

use super::arguments::{GameArguments, SetupArguments, duration};
use super::exit::{Error, Exit, write_file};
use super::{findings, summary, terminal};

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

/// Where a game starts from, and what is made of its end.
#[derive(Args)]
pub(super) struct OutcomeArguments {
    /// Exit 1 if a thread was aborted, else 3 if anything unimplemented was reached
    #[arg(long)]
    pub(super) strict: bool,
    /// Save the game at the end of the run
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Start from a save of the same TARGET and --with files; --for counts from there
    #[arg(long, value_name = "FILE")]
    pub(super) load: Option<PathBuf>,
    /// Write the outcome as JSON
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    /// Write the game as a page to watch in a browser
    #[arg(long, value_name = "FILE.html")]
    pub(super) record: Option<PathBuf>,
    /// Write where the script's operations went, for speedscope, and print the largest
    #[arg(long, value_name = "FILE")]
    profile: Option<PathBuf>,
}

impl OutcomeArguments {
    pub(super) fn start(&self, loaded: &Loaded, options: &Options) -> Result<Game, Error> {
        let options = &self.adjust(options);
        match &self.load {
            Some(path) => load_save(path, loaded, options),
            None => Ok(loaded.start(options)?),
        }
    }

    pub(super) fn recorder(&self, targets: &[PathBuf], game: &Game) -> Option<Recorder> {
        let name = targets.last().and_then(|path| path.file_name());
        let title = name.map_or("The empty map".into(), |name| name.to_string_lossy());
        self.record.is_some().then(|| Recorder::new(&title, game))
    }

    pub(super) fn write_recording(
        &self,
        recorder: Option<Recorder>,
        game: &Game,
    ) -> Result<(), Error> {
        let wanted = self.record.as_ref().zip(recorder);
        wanted.map_or(Ok(()), |(path, recorder)| write_file(path, recorder.page(game).as_bytes()))
    }

    /// `options`, with what these arguments need counted.
    pub(super) fn adjust(&self, options: &Options) -> Options {
        let mut options = options.clone();
        options.profile = self.profile.is_some();
        options
    }

    pub(super) fn write(&self, game: &Game, report: &Report) -> Result<(), Error> {
        if let Some((path, profile)) = self.profile.as_ref().zip(Profile::new(game)) {
            findings::print_profile(&profile);
            write_file(path, profile.speedscope().as_bytes())?;
        }
        match &self.save {
            Some(path) if game.is_halted() => {
                terminal::note(format!("a halted game is not saved to {}", path.display()));
            }
            Some(path) => write_file(path, &Save::of(game).encode())?,
            None => {}
        }
        if let Some(path) = &self.report {
            let json = serde_json::to_string_pretty(report).expect("a report is plain data");
            write_file(path, (json + "\n").as_bytes())?;
        }
        Ok(())
    }
}

pub(super) fn run(arguments: &Arguments, game: &GameArguments) -> Result<Exit, Error> {
    let (target, with) = (Target::open(&arguments.targets)?, arguments.setup.with_sources()?);
    let loaded = game.loader()?.load(&target, &with)?;
    if loaded.script.procedure("main").is_none() && with.is_empty() {
        terminal::warning("the script has no `function main takes nothing returns nothing`");
    }
    let mut game = arguments.outcome.start(&loaded, &arguments.setup.options_alone())?;

    let mut recorder = arguments.outcome.recorder(&arguments.targets, &game);
    let ended = play(&mut game, arguments.duration, recorder.as_mut(), |game| {
        terminal::texts(game.log_mut().texts.drain(..))
    })?;
    let report = Report::new(&game, ended);
    summary::print(&report, arguments.outcome.strict);
    arguments.outcome.write(&game, &report)?;
    arguments.outcome.write_recording(recorder, &game)?;
    Ok(summary::verdict(&report, arguments.outcome.strict))
}

pub(super) fn load_save(path: &Path, loaded: &Loaded, options: &Options) -> Result<Game, Error> {
    let game = Save::decode(&read_file(path)?).and_then(|save| save.restore(loaded, options));
    game.map_err(|cause| Error::Save { path: path.to_owned(), cause })
}

/// Plays on for `duration`, and lets `watch` take the texts as they come.
pub(super) fn play<E>(
    game: &mut Game,
    duration: Time,
    mut recorder: Option<&mut Recorder>,
    mut watch: impl FnMut(&mut Game) -> Result<(), E>,
) -> Result<Ended, E> {
    let end = game.world().now() + duration;
    loop {
        watch(game)?;
        let until = end.min(game.world().now() + SLICE);
        let ended = record::advance(recorder.as_deref_mut(), game, until, Game::run_until);
        if ended != Ended::Time || game.world().now() >= end {
            return watch(game).map(|()| ended);
        }
    }
}
