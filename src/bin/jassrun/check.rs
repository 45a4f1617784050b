//! `jassrun check`.

use std::path::PathBuf;

use clap::Args;
use jass_parser::{History, Mode, Scope, Severity, Source};
use jassrun::{Library, Loader, Target};
use natives::api::HISTORY;

use super::arguments::GameArguments;
use super::exit::{Error, Exit, NO_BLIZZARD_J};
use super::terminal::{self, counted};

/// Parse and type-check scripts or maps, without running them
#[derive(Args)]
pub(super) struct Arguments {
    /// Scripts, each of which sees those before it, or maps
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Refuse what pjass refuses, even where the game would load it
    #[arg(long)]
    strict: bool,
    /// Do not load common.j and Blizzard.j first
    #[arg(long)]
    no_library: bool,
}

pub(super) fn run(arguments: &Arguments, game: &GameArguments) -> Result<Exit, Error> {
    let loader = game.loader()?;
    let all_maps = arguments.files.iter().all(|path| Target::is_map(path));
    let groups = arguments.files.chunks(if all_maps { 1 } else { arguments.files.len() });
    let exits = groups.map(|paths| check(paths, arguments, &loader).unwrap_or_else(|e| e.report()));
    Ok(exits.max().unwrap_or_default())
}

fn check(paths: &[PathBuf], arguments: &Arguments, loader: &Loader) -> Result<Exit, Error> {
    let subject = match paths {
        [only] => only.display().to_string(),
        _ => counted(paths.len(), "file"),
    };
    let subject = terminal::harmless(&subject);
    let target = Target::open(paths)?;
    let library = (!arguments.no_library).then(|| Library::find(loader.files(), &target));
    let library = library.transpose()?;
    let mut scope = match library.as_ref().map(|library| loader.compile_library(library)) {
        None => Scope::default(),
        Some(Ok(mut script)) => {
            for source in target.sources().iter().filter(|_| target.map().is_none()) {
                // Its names then stay unknown, which the check reports.
                script.add_bot_for(source).ok();
            }
            script.scope().clone()
        }
        Some(Err(failure)) => {
            terminal::rendered(&(failure.render(true) + "\n"));
            terminal::rendered(&format!("{subject}: not checked, as its library has errors"));
            return Ok(Exit::ScriptFault);
        }
    };
    let mode = match target {
        _ if arguments.strict => Mode::Strict,
        Target::Map(_) => Mode::Map,
        Target::Scripts(_) => Mode::Game,
    };
    let has_library = library.as_ref().is_some_and(|library| !library.sources.is_empty());
    let history = if has_library { HISTORY } else { History::UNKNOWN };
    let found = if arguments.strict && arguments.no_library {
        // This stands in for pjass, which knows nothing of patches.
        sources(&target)
            .into_iter()
            .flat_map(|source| scope.add(source, mode).diagnostics)
            .collect()
    } else {
        scope.add_for_game(sources(&target), mode, history)
    };

    if let Some(map) = target.map() {
        map.warnings().for_each(terminal::warning);
        // The game reads neither of these, and protectors wreck them so that the editor cannot.
        for cause in [map.regions().err(), map.placed_units().err()].into_iter().flatten() {
            terminal::note(format!("{cause}; only the editor needs it"));
        }
    }
    for diagnostic in &found {
        terminal::rendered(&(diagnostic.render(&scope, true) + "\n"));
    }
    let errors = found.iter().filter(|each| each.severity == Severity::Error).count();
    if errors > 0 && library.is_some_and(|library| library.lacks_blizzard_j) {
        terminal::note(NO_BLIZZARD_J);
    }
    let counts = [counted(errors, "error"), counted(found.len() - errors, "warning")].join(", ");
    terminal::rendered(&format!("{subject}: {counts}"));
    Ok(if errors == 0 { Exit::Success } else { Exit::ScriptFault })
}

/// The game does not decode a map's script, so one in UTF-16 is left as it is.
fn sources(target: &Target) -> Vec<Source> {
    let as_stored = |source: Source| match target.map() {
        Some(map) if map.script.len() > source.bytes().len() + "\u{feff}".len() => {
            Source::new(source.name(), map.script.clone())
        }
        _ => source,
    };
    target.sources().into_iter().map(as_stored).collect()
}
