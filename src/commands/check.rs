//! `jassrun check`.

use std::path::PathBuf;

use clap::Args;
use jass_parser::{Mode, Scope, Severity};
use jassrun::files::GameFiles;
use jassrun::{Library, Target};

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
    let exits =
        groups.map(|paths| check(paths, arguments, loader.files()).unwrap_or_else(|e| e.report()));
    Ok(exits.max().unwrap_or_default())
}

fn check(paths: &[PathBuf], arguments: &Arguments, files: &GameFiles) -> Result<Exit, Error> {
    let target = Target::open(paths)?;
    let library = (!arguments.no_library).then(|| Library::find(files, &target)).transpose()?;
    let mut scope = Scope::default();
    let mut found = Vec::new();
    if let Some(library) = &library {
        for (index, source) in library.sources.iter().enumerate() {
            // The library's warnings are not the user's to mend.
            let diagnostics = scope.add(source.clone(), Mode::Game).diagnostics;
            found.extend(diagnostics.into_iter().filter(|each| each.severity == Severity::Error));
            if let Some(later) = library.supplement(index, &scope) {
                scope.add_prelude(later);
            }
        }
        if let Some(fallback) = library.fallback() {
            scope.add_prelude(fallback);
        }
        scope.add_prelude(natives::test_natives(&scope));
    }
    let mode = if arguments.strict { Mode::Strict } else { Mode::Game };
    for source in target.sources() {
        found.extend(scope.add(source, mode).diagnostics);
    }

    for diagnostic in &found {
        terminal::rendered(&(diagnostic.render(&scope, true) + "\n"));
    }
    let errors = found.iter().filter(|each| each.severity == Severity::Error).count();
    if errors > 0 && library.is_some_and(|library| library.lacks_blizzard_j) {
        terminal::note(NO_BLIZZARD_J);
    }
    let subject = match paths {
        [only] => only.display().to_string(),
        _ => counted(paths.len(), "file"),
    };
    let counts = [counted(errors, "error"), counted(found.len() - errors, "warning")].join(", ");
    terminal::rendered(&format!("{}: {counts}", terminal::harmless(&subject)));
    Ok(if errors == 0 { Exit::Success } else { Exit::ScriptFault })
}
