//! `jassrun game`.

use std::fmt::Write as _;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::{Args, Subcommand};
use jassrun::files::{GameFiles, GameLayer, Part};
use jassrun::{Loader, Target};
use serde::Serialize;

use super::arguments::GameArguments;
use super::exit::{Error, Exit};
use super::outputs::{Inputs, Kind};
use super::terminal::{self, BOLD, YELLOW, counted, harmless};

/// How many of the files that are missing from a part are named.
const MOST_NAMED: usize = 4;

/// Show which game data is in use and what is missing, or export it
#[derive(Args)]
pub(super) struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Print it as JSON, with the name of every missing file
    #[arg(long)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Write the files that jassrun reads from --game to a zip, which --game takes in its place
    #[command(after_help = super::help::GAME_EXPORT)]
    Export {
        /// The zip to write
        #[arg(value_name = "FILE.zip")]
        file: PathBuf,
    },
}

#[derive(Serialize)]
struct Survey<'a> {
    layers: &'a [GameLayer],
    stock_pack: bool,
    patch: &'static str,
    parts: Vec<Part>,
}

pub(super) fn run(arguments: &Arguments, game: &GameArguments) -> Result<Exit, Error> {
    if arguments.json && arguments.command.is_some() {
        return Err(Error::Usage("--json is an option of `jassrun game` alone".into()));
    }
    let files = GameFiles::open(&game.game, game.fetch_stock)?;
    match &arguments.command {
        Some(Command::Export { file }) => export(files, file),
        None => survey(&Loader::new(files), arguments.json),
    }
    .map(|()| Exit::Success)
}

fn survey(loader: &Loader, is_json: bool) -> Result<(), Error> {
    let files = loader.files();
    let survey = Survey {
        layers: files.game_layers(),
        stock_pack: files.has_stock_pack(),
        parts: files.survey()?,
        patch: loader.load(&Target::Scripts(Vec::new()), &[])?.data.provenance.patch,
    };
    if is_json { terminal::json(&survey) } else { terminal::result(&describe(&survey)) }?;
    if survey.layers.is_empty() {
        terminal::note("no game of your own is in use; `--game auto` looks for the installed one");
    }
    Ok(())
}

fn describe(survey: &Survey<'_>) -> String {
    let mut text = format!("{BOLD}Layers{BOLD:#}, of which the first wins:\n");
    for GameLayer { name, identity, exported, .. } in survey.layers {
        let export = if *exported { "exported " } else { "" };
        let _ = writeln!(text, "  {}", harmless(&format!("{name}: {export}{identity}")));
    }
    text += if survey.stock_pack { "  stock pack\n  built-in\n" } else { "  built-in\n" };
    let _ = writeln!(text, "\n{BOLD}Patch{BOLD:#}, by the natives of common.j: {}", survey.patch);
    let _ = write!(text, "\n{BOLD}Files{BOLD:#}:");
    let width = survey.parts.iter().map(|part| part.name.len()).max().unwrap_or(0);
    for Part { name, from, missing, effect, .. } in &survey.parts {
        let _ = write!(text, "\n  {name:width$}  {}", harmless(&from.join(", ")));
        let lack = match missing.len() {
            _ if from.is_empty() => "missing".into(),
            ..=MOST_NAMED => format!(", without {}", harmless(&missing.join(", "))),
            count => format!(", without {}", counted(count, "file")),
        };
        text.extend(effect.map(|effect| format!("{YELLOW}{lack}{YELLOW:#}: {effect}")));
    }
    text
}

fn export(files: GameFiles, path: &Path) -> Result<(), Error> {
    if files.game_layers().is_empty() {
        let cure = "give `--game auto` for the installed game, or --game PATH";
        return Err(Error::Usage(format!("there is no game to export; {cure}")));
    }
    let inputs = Inputs::new(files.game_paths());
    inputs.check([(path, Kind::Export)])?;
    let export = Arc::new(files).export()?;
    inputs.write(path, Kind::Export, &export.bytes)?;
    for layer in &export.unlisted {
        terminal::warning(format!(
            "{layer} has no list of its files, so the export may lack some of its AI scripts, \
             pathing textures and sounds"
        ));
    }
    if export.unread_sounds > 0 {
        terminal::note(format!(
            "{} cannot be read, so built-in lengths stand in, as they do with the game itself",
            counted(export.unread_sounds, "sound")
        ));
    }
    terminal::rendered(&harmless(&format!(
        "wrote {} and the lengths of {} to {} ({:.1} MiB)",
        counted(export.files, "file"),
        counted(export.sounds, "sound"),
        path.display(),
        export.bytes.len() as f64 / f64::from(1 << 20)
    )));
    terminal::note("these are Blizzard's files, so keep them out of public repositories");
    Ok(())
}
