//! `jassrun check`.

use std::path::{Path, PathBuf};

use clap::Args;
use jass_parser::{History, Mode, Scope, Source, tokens};
use jassrun::files::maps_at;
use jassrun::{Library, Loader, Target, read_script, split_library};
use natives::api::HISTORY;
use natives::{Findings, Role, Script, is_disguised_vjass, is_lua, is_vjass};

use super::arguments::{GameArguments, VjassArguments};
use super::exit::{Error, Exit, NO_BLIZZARD_J};
use super::terminal::{self, counted};

/// Parse and type-check scripts or maps, without running them
#[derive(Args)]
pub(super) struct Arguments {
    /// Scripts, each of which sees those before it; or maps, or AI scripts, each on its own
    #[arg(value_name = "FILE", required = true)]
    pub(super) files: Vec<PathBuf>,
    /// Refuse what pjass refuses, even where the game would load it
    #[arg(long)]
    strict: bool,
    /// Do not load common.j and Blizzard.j first
    #[arg(long)]
    no_library: bool,
    #[command(flatten)]
    vjass: VjassArguments,
}

pub(super) fn run(arguments: &Arguments, game: &GameArguments) -> Result<Exit, Error> {
    let loader = arguments.vjass.apply(&game.loader()?)?;
    let files = &Vec::from_iter(arguments.files.iter().flat_map(|path| maps_at(path)));
    let alone = |paths: Vec<PathBuf>| {
        let subject = paths.last().map(|path| path.display().to_string()).unwrap_or_default();
        (paths, subject)
    };
    let groups = match ai_programs(files) {
        programs if programs.len() > 1 => Vec::from_iter(programs.into_iter().map(alone)),
        _ if files.len() == 1 || files.iter().all(|path| Target::is_map(path)) => {
            Vec::from_iter(files.iter().map(|path| alone(vec![path.clone()])))
        }
        programs if files.iter().any(|path| is_ai(path)) => {
            vec![(programs.concat(), counted(files.len(), "file"))]
        }
        _ => vec![(files.clone(), counted(files.len(), "file"))],
    };
    let exits = groups.iter().map(|(paths, subject)| {
        check(paths, subject, arguments, &loader).unwrap_or_else(|error| error.report())
    });
    Ok(exits.max().unwrap_or_default())
}

/// The files of each AI script. One with a `main` is a program, which sees the files before it that
/// have none. common.j and common.ai come first, wherever a pattern of the shell has put them.
fn ai_programs(files: &[PathBuf]) -> Vec<Vec<PathBuf>> {
    let place = |path: &&PathBuf| {
        let name = path.file_name().unwrap_or_default();
        ["common.j", "common.ai"].iter().position(|it| name.eq_ignore_ascii_case(it)).unwrap_or(2)
    };
    let mut files = Vec::from_iter(files);
    files.sort_by_key(place);
    let (mut shared, mut programs) = (Vec::new(), Vec::new());
    for (index, &path) in files.iter().enumerate() {
        shared.push(path.clone());
        // One that cannot be read is told of once, and does not cost the others their check.
        if index + 1 == files.len()
            || is_ai(path) && read_script(path).map_or(true, |it| has_main(&it))
        {
            programs.push(shared.clone());
            shared.pop();
        }
    }
    programs
}

fn is_ai(path: &Path) -> bool {
    path.extension().is_some_and(|end| end.eq_ignore_ascii_case("ai"))
}

fn has_main(source: &Source) -> bool {
    let text = source.bytes();
    let words = Vec::from_iter(tokens(text).map(|(_, span)| &text[span.range()]));
    words.windows(3).any(|three| matches!(three, [b"function", b"main", b"takes"]))
}

fn check(
    paths: &[PathBuf],
    subject: &str,
    arguments: &Arguments,
    loader: &Loader,
) -> Result<Exit, Error> {
    let target = Target::open(paths)?;
    let loader = &loader.with_map_at(paths.first().map(AsRef::as_ref));
    let library = (!arguments.no_library).then(|| Library::find(loader.files(), &target));
    let library = library.transpose()?;
    let mut script = match library.as_ref().map(|library| loader.compile_library(library)) {
        None => loader.prepared(Script::default()),
        Some(Ok(mut script)) => {
            for source in target.sources().iter().filter(|it| target.map().is_none() && !is_lua(it))
            {
                // Its names then stay unknown, which the check reports.
                script.add_bot_for(source).ok();
            }
            script
        }
        Some(Err(failure)) => {
            terminal::rendered(&(failure.render(true) + "\n"));
            let subject = terminal::harmless(subject);
            terminal::rendered(&format!("{subject}: not checked, as its library has errors"));
            return Ok(Exit::ScriptFault);
        }
    };
    if target.sources().iter().any(is_lua) {
        let found = check_lua(&mut script, &target);
        return Ok(tell(&found, script.scope(), subject, false));
    }
    let mode = match target {
        _ if arguments.strict => Mode::Strict,
        Target::Map(_) => Mode::Map,
        Target::Scripts(_) => Mode::Game,
    };
    let has_library = library.as_ref().is_some_and(|library| !library.sources.is_empty());
    let history = if has_library { HISTORY } else { History::UNKNOWN };
    let judge = |scope: &mut Scope, sources: Vec<Source>| {
        if arguments.strict && arguments.no_library {
            // This stands in for pjass, which knows nothing of patches.
            sources.into_iter().flat_map(|source| scope.add(source, mode).diagnostics).collect()
        } else {
            scope.add_for_game(sources, mode, history)
        }
    };
    let (sources, mut scope) = (sources(&target), script.scope().clone());
    let (own_library, own) = split_library(&sources);
    let is_forced = loader.translates_jass() || own.iter().any(is_disguised_vjass);
    // The game takes a map's script as JASS.
    let as_jass = (!is_forced || target.map().is_some())
        .then(|| Findings::from(judge(&mut scope, sources.clone())));
    let is_whole = target.map().is_none() || scope.find_callee("main").is_some();
    let stands = |it: &Findings| it.counts().0 == 0 && is_whole || !own.iter().any(is_vjass);
    let found = match as_jass.filter(stands) {
        Some(found) => found,
        None => {
            for source in own_library {
                script.add(source.clone(), Role::Library).ok();
            }
            if target.map().is_some() {
                terminal::warning("the map's script is vJASS, which the game cannot load as it is");
            }
            script.translate(own, |scope, jass| judge(scope, vec![jass])).findings
        }
    };

    if let Some(map) = target.map() {
        map.warnings().for_each(terminal::warning);
        // The game reads neither of these, and protectors wreck them so that the editor cannot.
        for cause in [map.regions().err(), map.placed_units().err()].into_iter().flatten() {
            terminal::note(format!("{cause}; only the editor needs it"));
        }
    }
    Ok(tell(&found, &scope, subject, library.is_some_and(|library| library.lacks_blizzard_j)))
}

fn check_lua(script: &mut Script, target: &Target) -> Findings {
    let sources = target.sources();
    let (own_library, own) = split_library(&sources);
    let added =
        own_library.iter().try_for_each(|it| script.add(it.clone(), Role::Library).map(drop));
    target.map().iter().flat_map(|map| map.warnings()).for_each(terminal::warning);
    match added.and_then(|()| script.add_own(&own.into(), target.map().is_some())) {
        Ok(()) => script.lua_warnings(),
        Err(error) => error.into_findings(script),
    }
}

/// Prints errors and warnings, and then their number.
pub(super) fn tell(found: &Findings, scope: &Scope, subject: &str, lacks_blizzard_j: bool) -> Exit {
    found.render(scope, true).for_each(|(_, text)| terminal::rendered(&(text + "\n")));
    let (errors, warnings) = found.counts();
    if errors > 0 && lacks_blizzard_j {
        terminal::note(NO_BLIZZARD_J);
    }
    let counts = [counted(errors, "error"), counted(warnings, "warning")].join(", ");
    terminal::rendered(&format!("{}: {counts}", terminal::harmless(subject)));
    if errors == 0 { Exit::Success } else { Exit::ScriptFault }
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
