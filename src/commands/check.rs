//! `jassrun check`.

use std::path::PathBuf;

use clap::Args;
use jass_parser::{Mode, Scope, Severity};
use jassrun::{Library, Loader, Target};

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
        Some(Ok(script)) => script.scope().clone(),
        Some(Err(failure)) => {
            terminal::rendered(&(failure.render(true) + "\n"));
            terminal::rendered(&format!("{subject}: not checked, as its library has errors"));
            return Ok(Exit::ScriptFault);
        }
    };
    let mut found = Vec::new();
    let mode = match target {
        _ if arguments.strict => Mode::Strict,
        Target::Map(_) => Mode::Map,
        Target::Scripts(_) => Mode::Game,
    };
    for source in target.sources() {
        found.extend(scope.add(source, mode).diagnostics);
    }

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
