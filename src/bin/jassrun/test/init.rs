//! `jassrun init`.
//!
//! The first test is played before anything is written. What the map already does wrong in it is
//! accepted by name in `jassrun.toml` and told, so that the next failure is one of the user's making.

use std::collections::BTreeSet;
use std::fmt::Write as _;
use std::fs::File;
use std::io::Write as _;
use std::path::{Path, PathBuf};

use clap::Args;
use jassrun::files::with_slashes;
use jassrun::report::Fault;
use jassrun::testing::{Problem, Stage, Verdict};
use jassrun::{Loaded, Reason, Seat, Source, Target};
use sim::PlayerState;

use super::config::{self, FILE_NAME, array, quoted};
use super::describe;
use super::settings::{Settings, spell_seat, tidy};
use crate::arguments::{GameArguments, seat};
use crate::exit::{Error, Exit};
use crate::{summary, terminal};

/// For a map in JASS, and in Lua.
const TEST_FILES: [&str; 2] = ["first.test.j", "first.test.lua"];
const TEST_NAME: &str = "test_the_map_starts";
/// How many of the map's variables, and of its triggers, the first test names.
const MAX_NAMED: usize = 10;

/// Write a jassrun.toml and a first test for a map, in the working folder
#[derive(Args)]
pub(crate) struct Arguments {
    /// A map archive or an unpacked map folder
    #[arg(value_name = "MAP")]
    map: PathBuf,
    /// Fill a player slot in the tests, as for `jassrun run` [default: all of the map's]
    #[arg(long, value_name = "N=RACE[:ai]", value_parser = seat)]
    player: Vec<Seat>,
    /// Test the map with this script in the place of its own
    #[arg(long, value_name = "FILE")]
    script: Vec<PathBuf>,
}

pub(crate) fn run(arguments: &Arguments, game: &GameArguments) -> Result<Exit, Error> {
    for name in [FILE_NAME].into_iter().chain(TEST_FILES) {
        if Path::new(name).symlink_metadata().is_ok() {
            return Err(Error::Usage(format!(
                "{name} is here already, and is left as it is; run `jassrun test`, or start in \
                 another folder"
            )));
        }
    }
    if arguments.map.exists() && !Target::is_map(&arguments.map) {
        return Err(Error::Usage(format!("{} is not a map", arguments.map.display())));
    }
    let mut toml = settings_text(arguments, game);
    let settings = |toml: &str| {
        Ok::<_, Error>(config::for_folder("".as_ref())?.under(&config::of_text(toml)?))
    };
    let at_first = settings(&toml)?;
    let loaded = at_first.load(&at_first.data.loader()?)?;
    let test_file = TEST_FILES[usize::from(loaded.script.is_lua())];
    let test = test_text(&loaded, &at_first)?;

    let stage = Stage::new(loaded, at_first.options())?;
    let file =
        stage.compile(Source::new(test_file, test.as_bytes())).map_err(jassrun::LoadError::from)?;
    let play = |settings: &Settings| {
        file.test(TEST_NAME).map(|it| file.run(it, &settings.rules())).unwrap_or_default()
    };
    let mut outcome = play(&at_first);
    if outcome.verdict() != Verdict::Passed {
        toml += &accept(&outcome);
        outcome = play(&settings(&toml)?);
    }
    for (name, text) in [(FILE_NAME, &toml), (test_file, &test)] {
        let written = File::create_new(name).and_then(|mut file| file.write_all(text.as_bytes()));
        written.map_err(|cause| Error::Write { path: name.into(), cause })?;
        terminal::result(&format!("wrote {name}"))?;
    }
    if let Some(failure) = describe::failure(&outcome) {
        terminal::error(format!("the first test fails: {}", failure.detail));
        return Ok(Exit::ScriptFault);
    }
    terminal::note(format!("run `jassrun test`, and add your own tests to {test_file}"));
    Ok(Exit::Success)
}

fn settings_text(arguments: &Arguments, game: &GameArguments) -> String {
    let spelled =
        |path: &PathBuf| with_slashes(&if path.is_absolute() { tidy(path) } else { path.clone() });
    let mut text =
        String::from("# Options for `jassrun test` in this folder and those below it.\n");
    let _ = writeln!(text, "map = {}", quoted(&spelled(&arguments.map)));
    text += &array("script", arguments.script.iter().map(spelled));
    text += &array("game", game.game.iter().map(spelled));
    text += if game.fetch_stock { "fetch-stock = true\n" } else { "" };
    text += &array("player", arguments.player.iter().map(spell_seat));
    text + "\n# The game time that a test may take.\nfor = \"2m\"\n"
}

fn test_text(loaded: &Loaded, settings: &Settings) -> Result<String, Error> {
    let game = loaded.start(&settings.options())?;
    let player = game.raw.local_player();
    let gold = game.raw.world().player(player).state(PlayerState::Gold);
    if loaded.script.is_lua() {
        return Ok(format!(
            "\
-- Each global function whose name starts with test_ is a test, and gets a game of its own.
-- It fails if a check does, or if any trigger raises an error while it runs.
function {TEST_NAME}()
    TestEqualInt(GetPlayerState(Player({}), PLAYER_STATE_RESOURCE_GOLD), {gold})
    -- This waits until 10 seconds of game time, so it is over at once.
    TestAdvanceTo(10)
end
",
            player.index()
        ));
    }
    let mut text = format!(
        "\
// Each function whose name starts with test_ is a test, and gets a game of its own.
// It fails if a check does, or if any trigger is aborted while it runs.
function {TEST_NAME} takes nothing returns nothing
    call TestEqualInt(GetPlayerState(Player({}), PLAYER_STATE_RESOURCE_GOLD), {gold})
    // This waits in game time, so it is over at once.
    call TriggerSleepAction(10)
endfunction
",
        player.index()
    );
    let scope = loaded.script.scope();
    for (prefix, what) in
        [("udg_", "read and set your variables"), ("gg_trg_", "run your triggers")]
    {
        let names = scope.globals().iter().map(|global| scope.name(global.name));
        let names = names.filter(|name| name.starts_with(prefix)).take(MAX_NAMED);
        let names = Vec::from_iter(names.map(|name| with_editors_name(loaded, name)));
        if !names.is_empty() {
            let _ =
                writeln!(text, "\n// A test can {what}, such as:\n//   {}", names.join("\n//   "));
        }
    }
    Ok(text)
}

/// The editor makes a trigger's global from its name, with `_` for whatever is not ASCII.
fn with_editors_name(loaded: &Loaded, global: &str) -> String {
    let name = loaded.script.trigger_of_global(global).filter(|name| !name.is_ascii());
    name.map_or_else(|| global.into(), |name| format!("{global}, which is \"{name}\""))
}

/// The lines of `jassrun.toml` that accept the aborts and the gaps of a test.
fn accept(outcome: &jassrun::testing::Outcome) -> String {
    let mut functions = BTreeSet::new();
    for problem in &outcome.problems {
        if let Problem::Aborted(fault) = problem
            && let Some(name) = culprit(fault)
        {
            terminal::warning(format!(
                "{}\n{FILE_NAME} accepts this for now",
                summary::fault(fault)
            ));
            functions.insert(name.to_owned());
        }
    }
    let gaps = Vec::from_iter(outcome.gaps.iter().filter(|gap| !gap.allowed));
    for gap in &gaps {
        let (kind, name) = (gap.kind, &gap.name);
        terminal::warning(format!("{kind} {name} is not implemented; {FILE_NAME} accepts that"));
    }
    let aborts = array("allow-abort", functions.into_iter());
    let gaps = array("allow-unimplemented", gaps.iter().map(|gap| gap.name.clone()));
    let sections = [
        ("These are aborted as the map starts. Mend each, and take it out of the list.", aborts),
        ("jassrun lacks these, so the real game may go otherwise.", gaps),
    ];
    let used = sections.iter().filter(|(_, line)| !line.is_empty());
    used.fold(String::new(), |text, (comment, line)| format!("{text}\n# {comment}\n{line}"))
}

/// The narrowest name by which an abort can be accepted, if it can.
fn culprit(fault: &Fault) -> Option<&str> {
    let own = fault.stack.iter().find(|frame| frame.file != "Blizzard.j").or(fault.stack.first());
    let frame = own.filter(|_| !fault.kind.halts())?;
    Some(if fault.kind == Reason::DoesNotCompile { &frame.file } else { &frame.function })
}
