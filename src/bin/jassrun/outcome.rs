//! What `run`, `repl` and `desync` share: where a game starts from, and the files made of its end.

use std::path::{Path, PathBuf};

use clap::Args;
use jassrun::debug::Course;
use jassrun::files::read_file;
use jassrun::profile::Profile;
use jassrun::record::Recorder;
use jassrun::save::Save;
use jassrun::{Game, Loaded, Options, Report};

use super::arguments::{GameArguments, SetupArguments};
use super::campaign::CampaignArguments;
use super::exit::{Error, Exit};
use super::outputs::{self, Inputs, Kind};
use super::verdict::Judge;
use super::{findings, terminal};

#[derive(Args)]
pub(super) struct OutcomeArguments {
    #[command(flatten)]
    pub(super) judge: Judge,
    /// Save the game at the end of the run
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Start from a save of the same TARGET and --with files; --for counts from there
    #[arg(long, value_name = "FILE")]
    pub(super) load: Option<PathBuf>,
    /// Open a save although the tables or the map's data have changed since it was made
    #[arg(long)]
    allow_changed_data: bool,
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
    /// Checks the outputs, then compiles the target.
    pub(super) fn load_target(
        &self,
        targets: &[PathBuf],
        setup: &SetupArguments,
        game: &GameArguments,
    ) -> Result<(Loaded, Inputs), Error> {
        self.load_campaign(targets, setup, &CampaignArguments::default(), game)
    }

    /// As [`Self::load_target`], for the first of several maps.
    pub(super) fn load_campaign(
        &self,
        targets: &[PathBuf],
        setup: &SetupArguments,
        campaign: &CampaignArguments,
        game: &GameArguments,
    ) -> Result<(Loaded, Inputs), Error> {
        let target = setup.open(targets)?;
        let loader = setup.vjass.apply(&game.loader()?)?;
        // The save of `--load` is left out, so that a game can go on in one file.
        let read = [targets, &setup.script, &setup.with, loader.files().game_paths()];
        let inputs = Inputs::new(read.into_iter().flatten().chain(campaign.scripts()));
        let outputs = [
            (&self.save, Kind::Save),
            (&self.report, Kind::Report),
            (&self.record, Kind::Recording),
            (&self.profile, Kind::Profile),
        ];
        inputs.check(outputs.iter().filter_map(|(path, kind)| Some((path.as_deref()?, *kind))))?;
        let loaded = loader.load_campaign(
            &target,
            targets.last().map(AsRef::as_ref),
            setup.add_scripts(campaign.campaign()?)?,
        )?;
        for (_, warning) in loaded.script.vjass_warnings().render(loaded.script.scope(), true) {
            terminal::rendered(&warning);
        }
        if self.save.is_some() {
            // The files may change while the game is played.
            loaded.data.provenance.digests();
        }
        Ok((loaded, inputs))
    }

    /// `options`, with what these arguments need.
    pub(super) fn adjust(&self, mut options: Options) -> Options {
        options.profile = self.profile.is_some();
        options.record = self.record.is_some();
        options.allow_changed_data = self.allow_changed_data;
        options
    }

    pub(super) fn start(&self, loaded: &Loaded, options: &Options) -> Result<Game, Error> {
        match &self.load {
            Some(path) => load_save(path, loaded, options),
            None => Ok(loaded.start(options)?),
        }
    }

    /// The same start, for a debugger to play.
    pub(super) fn course(&self, loaded: &Loaded, options: &Options) -> Result<Course, Error> {
        match &self.load {
            Some(path) => Ok(Course::resuming(load_save(path, loaded, options)?, options)),
            None => Ok(Course::starting(loaded, options)?),
        }
    }

    pub(super) fn recorder(&self, targets: &[PathBuf], game: &Game) -> Option<Recorder> {
        let name = targets.last().and_then(|path| path.file_name());
        let title = name.map_or("The empty map".into(), |name| name.to_string_lossy());
        self.record.is_some().then(|| Recorder::new(&title, game))
    }

    /// Writes every output that can be written. `page` is the recording.
    pub(super) fn write(
        &self,
        inputs: &Inputs,
        game: &Game,
        report: &Report,
        page: Option<String>,
    ) -> Exit {
        let profile = self.profile.as_ref().and_then(|_| Profile::new(game));
        profile.iter().for_each(findings::print_profile);
        // Its threads may have been cut short, as in no real game.
        let is_broken = game.is_halted() || game.is_interrupted();
        if let Some(path) = self.save.as_ref().filter(|_| is_broken) {
            let state = if game.is_halted() { "a halted" } else { "an interrupted" };
            terminal::note(format!("{state} game is not saved to {}", path.display()));
        }
        let write = |path: &Option<PathBuf>, kind, content: &dyn Fn() -> Option<Vec<u8>>| {
            let wanted = path.as_ref().and_then(|path| Some((path, content()?)));
            wanted.map_or(Ok(()), |(path, bytes)| inputs.write(path, kind, &bytes))
        };
        let json = || serde_json::to_string_pretty(report).expect("a report is plain data") + "\n";
        outputs::worst([
            write(&self.report, Kind::Report, &|| Some(json().into())),
            write(&self.save, Kind::Save, &|| (!is_broken).then(|| Save::of(game).encode())),
            write(&self.profile, Kind::Profile, &|| Some(profile.as_ref()?.speedscope().into())),
            write(&self.record, Kind::Recording, &|| page.clone().map(Vec::from)),
        ])
    }
}

pub(super) fn load_save(path: &Path, loaded: &Loaded, options: &Options) -> Result<Game, Error> {
    let game = Save::decode(&read_file(path)?).and_then(|save| save.restore(loaded, options));
    game.map_err(|cause| Error::Save { path: path.to_owned(), cause })
}
