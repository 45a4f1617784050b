//! What starts with a colon. One table gives the dispatch, `:help`, the completions and the hints.

use std::path::{Path, PathBuf};

use jass_parser::hir::{Callee, FunctionId};
use jass_parser::{Source, tokens};
use jass_vm::Place;
use jassrun::report::Player;
use jassrun::save::Save;
use jassrun::{Game, PlayerId, Time, read_script};
use natives::{Addition, Script, is_lua};

use super::Failed;
use super::debug_commands::{self, DEBUG_COMMANDS};
use super::hints::declaration;
use super::session::{Session, clock};
use crate::arguments::duration;
use crate::exit::Error;
use crate::outcome::load_save;
use crate::outputs::Kind;
use crate::terminal::{self, BOLD, harmless};
use crate::trace::{self, TraceArguments};
use crate::{objects, summary};

pub(super) struct Command {
    pub(super) name: &'static str,
    /// What follows the name, in brackets if it can be left out.
    pub(super) operand: &'static str,
    about: &'static str,
    run: fn(&mut Session, &str) -> Result<(), Failed>,
}

#[rustfmt::skip]
const COMMANDS: [Command; 17] = [
    command("run", "TIME", run_for, "Advance the game by 10s, 5m, 250ms or the like"),
    command("units", "[N|TEXT]", units, "List the units: all, player N's, or those that mention TEXT"),
    command("players", "", players, "List the players, with their resources"),
    command("type", "EXPRESSION", type_of, "Show a type or a signature, and run nothing"),
    command("inspect", "EXPRESSION", inspect, "Show what is inside a unit, a hashtable or any other value"),
    command("triggers", "[TEXT]", triggers, "List the triggers: all, or those whose events or functions mention TEXT"),
    command("timers", "[TEXT]", timers, "List the timers"),
    command("trace", "KIND,…|off [TEXT]", trace, "Show events, triggers, orders, refusals or natives as they happen"),
    command("objects", "[TEXT]", objects, "Show the object types whose id or name has TEXT"),
    command("dis", "FUNCTION|EXPRESSION", disassemble, "Show the bytecode"),
    command("load", "[FILE.j]", load, "Add a file's globals and functions; with no FILE, the last one's again"),
    command("save", "[FILE]", save, "Keep the game and the definitions, in memory or in FILE"),
    command("source", "NAME", source, "Show where and how a name is declared"),
    command("restore", "[FILE]", restore, "Go back to what :save kept"),
    command("reset", "", reset, "Go back to the first prompt"),
    command("help", "", help, "Show this"),
    command("quit", "", quit, "Leave, as Ctrl-D does"),
];

const IN_JASS: &str = "\
Type JASS or vJASS: an expression, a statement or a declaration. `set`, `call` and `globals` may be
left out.";
const IN_LUA: &str = "\
Type Lua: an expression or statements. A `local` lasts only for its entry, so keep values in
globals.";
const INTRODUCTION: &str = "\
A wait advances the game. An entry that does not reach its end is undone.
Tab completes, Ctrl-R searches the history, and Ctrl-C stops a run or drops what has been typed.
";

pub(super) const fn command(
    name: &'static str,
    operand: &'static str,
    run: fn(&mut Session, &str) -> Result<(), Failed>,
    about: &'static str,
) -> Command {
    Command { name, operand, about, run }
}

pub(super) fn all() -> impl Iterator<Item = &'static Command> {
    COMMANDS.iter().chain(&DEBUG_COMMANDS)
}

/// The only command that starts with `name`. One letter, or `tr`, stands for the first that does.
/// Those of the debugger count only if no other does.
pub(super) fn find(name: &str) -> Option<&'static Command> {
    let is_meant = |command: &&Command| command.name.starts_with(name);
    let table =
        if COMMANDS.iter().any(|it| is_meant(&it)) { &COMMANDS[..] } else { &DEBUG_COMMANDS };
    let mut matches = table.iter().filter(is_meant);
    matches.next().filter(|_| name.len() == 1 || name == "tr" || matches.next().is_none())
}

/// Carries out a line, given without its colon.
pub(super) fn run(session: &mut Session, line: &str) -> Result<(), Failed> {
    let (name, operand) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let command = find(name).ok_or_else(|| {
        let meant = all().filter(|it| it.name.starts_with(name)).map(|it| format!(":{}", it.name));
        usage(match Vec::from_iter(meant) {
            meant if meant.is_empty() || name.is_empty() => {
                format!("there is no command `:{name}`; try :help")
            }
            meant => format!("`:{name}` may be {}", meant.join(" or ")),
        })
    })?;
    let operand = operand.trim();
    if !command.operand.starts_with('[') && operand.is_empty() != command.operand.is_empty() {
        return Err(usage(format!("usage: :{} {}", command.name, command.operand).trim_end()));
    }
    (command.run)(session, operand)
}

pub(super) fn usage(message: impl Into<String>) -> Failed {
    Error::Usage(message.into()).into()
}

fn run_for(session: &mut Session, time: &str) -> Result<(), Failed> {
    let time: Time = duration(time).map_err(usage)?;
    session.play_debugged(time)
}

fn units(session: &mut Session, filter: &str) -> Result<(), Failed> {
    let (game, owner) = (session.viewed(), filter.parse().ok().and_then(PlayerId::new));
    let mut units = game.raw.world().unit_ids();
    let owner_of = |&id: &_| game.raw.world().unit(id).map(sim::Unit::owner);
    units.retain(|id| owner.is_none() || owner_of(id) == owner);
    units.sort_by_key(owner_of);
    let lines = units.into_iter().map(|id| game.raw.describe_unit(id));
    list("units", lines, if owner.is_some() { "" } else { filter })
}

fn players(session: &mut Session, _: &str) -> Result<(), Failed> {
    list("players", Player::all(session.viewed().raw.world()).iter().map(summary::player), "")
}

fn triggers(session: &mut Session, filter: &str) -> Result<(), Failed> {
    let found = session.viewed().raw.find_triggers(filter);
    print_all("triggers", found.iter().map(ToString::to_string).collect(), filter)
}

fn inspect(session: &mut Session, text: &str) -> Result<(), Failed> {
    if session.debugging.stop.is_some() {
        return debug_commands::evaluate(session, text, 1);
    } else if session.game.raw.script().is_lua() {
        let opened = session.inspect_lua(Source::new("<input>", text.as_bytes()))?;
        return Ok(terminal::result(&harmless(&opened))?);
    }
    let game = &session.game.raw;
    let global = game.script().scope().find_global(game.script().compiled_name(text));
    let array = global.and_then(|it| game.inspect_array(it));
    let field = match array {
        Some(array) => array,
        None => {
            let (script, function, layout) = compile_expression(session, text)?;
            session.inspect(script, function, layout.as_deref())?
        }
    };
    Ok(terminal::result(&harmless(&field.to_string()))?)
}

fn timers(session: &mut Session, filter: &str) -> Result<(), Failed> {
    list("timers", session.viewed().raw.describe_all("timer"), filter)
}

fn trace(session: &mut Session, operand: &str) -> Result<(), Failed> {
    let (kinds, only) = operand.split_once(char::is_whitespace).unwrap_or((operand, ""));
    let kinds = kinds.split(',').filter(|_| kinds != "off").map(trace::kind);
    let (trace, trace_only) =
        (kinds.collect::<Result<_, _>>().map_err(usage)?, vec![only.trim().into()]);
    session.options.trace = TraceArguments { trace, trace_only }.trace();
    session.game.raw.set_trace(session.options.trace.clone());
    Ok(())
}

fn objects(session: &mut Session, text: &str) -> Result<(), Failed> {
    Ok(objects::print(&objects::find(session.game.raw.world().data(), text), text)?)
}

/// Prints the lines that mention `filter`, in any letter case.
fn list(what: &str, lines: impl IntoIterator<Item = String>, filter: &str) -> Result<(), Failed> {
    let filter = filter.to_lowercase();
    let lines = Vec::from_iter(lines.into_iter().filter(|it| it.to_lowercase().contains(&filter)));
    print_all(what, lines, &filter)
}

fn print_all(what: &str, lines: Vec<String>, filter: &str) -> Result<(), Failed> {
    match (lines.is_empty(), filter.is_empty()) {
        (false, _) => terminal::result(&harmless(&lines.join("\n")))?,
        (true, true) => terminal::note(format!("there are no {what}")),
        (true, false) => terminal::note(format!("no {what} mention `{filter}`")),
    }
    Ok(())
}

/// The script, for a command that reads it as JASS.
fn jass(session: &Session) -> Result<&Script, Failed> {
    let script = Some(&**session.game.raw.script()).filter(|script| !script.is_lua());
    script.ok_or_else(|| usage("that command reads only JASS, and this script is Lua"))
}

fn type_of(session: &mut Session, text: &str) -> Result<(), Failed> {
    let script = &**session.game.raw.script();
    let is_declared =
        place_of(script, text).is_some_and(|it| !is_lua(script.scope().source(it.0.file)));
    if script.is_lua()
        && is_declared
        && let Some(declaration) = declaration(script, text)
    {
        return Ok(terminal::result(&declaration)?);
    }
    let script = jass(session)?;
    // A variable of a struct's type is an integer in the JASS.
    let answer = match declaration(script, text).filter(|it| it != "integer") {
        Some(declaration) => declaration,
        None => {
            let (script, function, layout) = compile_expression(session, text)?;
            let (scope, layout) = (script.scope(), layout.and_then(|it| script.layout(&it)));
            let plain = || scope.type_name(scope.functions()[function.index()].returns).into();
            layout.map_or_else(plain, |it| it.display)
        }
    };
    Ok(terminal::result(&answer)?)
}

fn disassemble(session: &mut Session, text: &str) -> Result<(), Failed> {
    let listing = |script: &Script, function| {
        let entry = script.program().entry(function).expect("every function is compiled");
        Ok(terminal::result(script.program().disassemble(script.scope(), entry).trim_end())?)
    };
    let script = jass(session)?;
    match script.scope().find_callee(script.compiled_name(text)) {
        Some(Callee::Function(function)) => listing(script, function),
        Some(Callee::Native(_)) => Err(usage(format!("`{text}` is a native, and has no bytecode"))),
        None => {
            let (script, function, _) = compile_expression(session, text)?;
            listing(&script, function)
        }
    }
}

/// The script with an expression, the function that gives its value, and the struct that this is.
fn compile_expression(
    session: &mut Session,
    text: &str,
) -> Result<(Script, FunctionId, Option<String>), Failed> {
    let (script, added) =
        session.compile(Addition::Entry(Source::new("<input>", text.as_bytes())))?;
    Ok((script, added.function.ok_or_else(|| usage("expected an expression"))?, added.layout))
}

fn source(session: &mut Session, name: &str) -> Result<(), Failed> {
    let script = &**session.game.raw.script();
    let (start, has_body) = place_of(script, script.compiled_name(name))
        .ok_or_else(|| usage(format!("there is no function or variable `{name}`")))?;
    let is_last = |&place: &Place| {
        let line = script.jass_at(place);
        !has_body || line.is_none_or(|it| it.trim_ascii_start().starts_with(b"endfunction"))
    };
    let on = |line| Place { line, ..start };
    let end = match script.is_lua() {
        true => script.last_line_of_lua(start).map(on),
        false => (start.line..).map(on).find(is_last),
    };
    let end = end.unwrap_or(start);
    let (first, last) = (script.resolve(start), script.resolve(end));
    let (file, lines) = match start.function.and_then(|it| script.in_editor_source(it)) {
        Some((file, line)) => (file, line..=end_of_body(file, line)),
        None if last.file.name() != first.file.name() => (first.file, first.line..=first.line),
        None => (first.file, first.line..=last.line.max(first.line)),
    };
    let mut text = format!("// {}:{}", file.name(), lines.start());
    for line in lines.map_while(|number| file.line(number)) {
        text = text + "\n" + &String::from_utf8_lossy(line);
    }
    Ok(terminal::result(&harmless(&text))?)
}

/// The line on which a function or a method of vJASS or Zinc ends.
fn end_of_body(file: &Source, first: u32) -> u32 {
    let mut braces = 0;
    let mut is_end = |word: &[u8]| {
        braces += i32::from(word == b"{") - i32::from(word == b"}");
        matches!(word, b"endfunction" | b"endmethod") || word == b"}" && braces <= 0
    };
    let mut lines = (first..).map_while(|number| Some((number, file.line(number)?)));
    let last = lines.find(|(_, line)| tokens(line).any(|(_, span)| is_end(&line[span.range()])));
    last.map_or(first, |(number, _)| number)
}

/// Where a declaration starts, and whether more lines belong to it.
fn place_of(script: &Script, name: &str) -> Option<(Place, bool)> {
    let scope = script.scope();
    let (file, line) = match scope.find_callee(name) {
        Some(Callee::Function(function)) => return Some((script.place_of(function), true)),
        Some(native) => (scope.signature(native).file, scope.signature(native).line),
        None => {
            let global = &scope.globals()[scope.find_global(name)?.index()];
            (global.file, global.line)
        }
    };
    Some((Place { file, line, function: None }, false))
}

fn load(session: &mut Session, operand: &str) -> Result<(), Failed> {
    let path = path(operand).or_else(|| session.last_loaded.clone());
    let path = path.ok_or_else(|| usage("usage: :load FILE.j"))?;
    let source = read_script(&path)?;
    // A file with errors counts too, since the next step is to mend it and load it again.
    session.last_loaded = Some(path.clone());
    session.add_debugged(Addition::Files(source.into()))?;
    terminal::note(format!("loaded {}", path.display()));
    Ok(())
}

fn save(session: &mut Session, operand: &str) -> Result<(), Failed> {
    session.require_rest()?;
    match path(operand) {
        Some(path) => session.inputs.write(&path, Kind::Save, &Save::of(&session.game).encode())?,
        None => session.kept = Some(session.game.clone()),
    }
    terminal::note(format!("saved at {}", clock(&session.game)));
    Ok(())
}

fn restore(session: &mut Session, operand: &str) -> Result<(), Failed> {
    let game = match path(operand) {
        Some(path) => load_save(&path, &session.loaded, &session.options)?,
        None => session.kept.clone().ok_or_else(|| usage("nothing is saved; :save comes first"))?,
    };
    go_back(session, game)
}

fn reset(session: &mut Session, _: &str) -> Result<(), Failed> {
    go_back(session, session.first.clone())
}

fn go_back(session: &mut Session, game: Game) -> Result<(), Failed> {
    terminal::note(format!("back at {}", clock(&game)));
    session.switch_to(game);
    Ok(())
}

fn help(session: &mut Session, _: &str) -> Result<(), Failed> {
    let row = |Command { name, operand, about, .. }: &Command| {
        let width = 28 - name.len();
        format!("\n  {BOLD}:{name}{BOLD:#} {operand:width$} {about}")
    };
    let language = if session.game.raw.script().is_lua() { IN_LUA } else { IN_JASS };
    let rows = String::from_iter(all().map(row));
    Ok(terminal::result(&format!("{language} {INTRODUCTION}{rows}"))?)
}

fn quit(session: &mut Session, _: &str) -> Result<(), Failed> {
    session.has_quit = true;
    Ok(())
}

/// The path that an operand spells. It may hold blanks, be in quotes, and start with `~`.
pub(super) fn path(operand: &str) -> Option<PathBuf> {
    let bare = operand.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(operand);
    let path = Some(Path::new(bare)).filter(|_| !bare.is_empty())?;
    Some(match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.to_owned(),
    })
}
