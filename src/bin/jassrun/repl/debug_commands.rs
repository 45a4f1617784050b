//! The commands of the debugger, in gdb's words.

use jassrun::debug::{
    Breakpoint, BreakpointId, Direction, FrameId, Location, Motion, Scene, ScriptFile, Variable,
};

use super::Failed;
use super::commands::{Command, command, usage};
use super::session::Session;
use crate::summary::clock;
use crate::terminal::{self, harmless};

#[rustfmt::skip]
pub(super) const DEBUG_COMMANDS: [Command; 14] = [
    command("break", "[PLACE [if CONDITION]]", set_breakpoint, "Stop at FILE:LINE, LINE, a function or a native; with no PLACE, list all"),
    command("watch", "NAME", watch, "Stop when a global, or NAME[INDEX], is set; it takes `if CONDITION` too"),
    command("delete", "[N]", delete, "Remove breakpoint N, or all"),
    command("continue", "", |it, _| it.step(Direction::Forward, Motion::Continue), "Go on to the next breakpoint, or to the end of the request"),
    command("catch", "", catch, "Stop at aborted threads and failed assertions"),
    command("step", "", |it, _| it.step(Direction::Forward, Motion::In), "Go to the next line, into calls and triggers"),
    command("next", "", |it, _| it.step(Direction::Forward, Motion::Over), "Go to the next line, over calls and waits"),
    command("finish", "", |it, _| it.step(Direction::Forward, Motion::Out), "Go to the caller's next line"),
    command("back", "[step|finish|continue]", back, "Go back a line, or as that command goes forward"),
    command("who", "NAME", who, "Go back to where a global, or NAME[INDEX], was last set"),
    command("bt", "", backtrace, "Show the calls of the running threads"),
    command("threads", "", threads, "Show the calls of the waiting threads"),
    command("frame", "N", frame, "Have expressions and steps use call N of those"),
    command("locals", "", locals, "Show the locals of that call, and its event responses"),
];

fn print(lines: impl IntoIterator<Item = String>, if_none: &str) -> Result<(), Failed> {
    match Vec::from_iter(lines).join("\n") {
        text if text.is_empty() => terminal::note(if_none),
        text => terminal::result(&harmless(&text))?,
    }
    Ok(())
}

fn describe(id: BreakpointId, breakpoint: &Breakpoint) -> String {
    let condition = breakpoint.condition.as_ref().map(|it| format!(" if {it}")).unwrap_or_default();
    format!("breakpoint {}: {}{condition}", id.0, breakpoint.location)
}

fn with_condition(operand: &str) -> (&str, Option<String>) {
    operand
        .split_once(" if ")
        .map_or((operand, None), |(it, condition)| (it.trim(), Some(condition.trim().into())))
}

fn set_breakpoint(session: &mut Session, operand: &str) -> Result<(), Failed> {
    if operand.is_empty() {
        let all = session.debugging.debugger.breakpoints().map(|(id, it)| describe(id, it));
        return print(all, "there are no breakpoints");
    }
    let (place, condition) = with_condition(operand);
    let (file, line) = place.rsplit_once(':').unwrap_or(("", place));
    let location = match line.parse() {
        Ok(line) if file.is_empty() => {
            Location::Line(ScriptFile::Named(present_file(session)?), line)
        }
        Ok(line) => Location::Line(ScriptFile::Named(file.into()), line),
        Err(_) => Location::Function(place.into()),
    };
    add(session, Breakpoint { condition, ..Breakpoint::at(location) })
}

/// The file of the selected call, or else that of `main`.
fn present_file(session: &mut Session) -> Result<String, Failed> {
    let selected = session.debugging.frame().and_then(|frame| {
        let thread = &session.debugging.debugger.scene().threads()[frame.thread];
        Some(thread.script.resolve(thread.stack().nth(frame.call)?).file.name().to_owned())
    });
    let script = session.game.raw.script();
    let of_main =
        || Some(script.resolve(script.place_of(script.procedure("main")?)).file.name().to_owned());
    selected.or_else(of_main).ok_or_else(|| usage("name the file too, as FILE:LINE"))
}

fn watch(session: &mut Session, operand: &str) -> Result<(), Failed> {
    let (name, condition) = with_condition(operand);
    add(session, Breakpoint { condition, ..Breakpoint::at(Location::Variable(name.into())) })
}

fn catch(session: &mut Session, _: &str) -> Result<(), Failed> {
    [Location::Aborts, Location::Failures]
        .into_iter()
        .try_for_each(|it| add(session, Breakpoint::at(it)))
}

fn add(session: &mut Session, mut breakpoint: Breakpoint) -> Result<(), Failed> {
    let script = session.viewed().raw.script().clone();
    let debugger = &mut session.debugging.debugger;
    match (debugger.locate(&script, &breakpoint.location), &mut breakpoint.location) {
        (Ok(Some(found)), Location::Line(file, line)) => {
            (*file, *line) = (ScriptFile::Named(found.0), found.1)
        }
        // It may be yet to start.
        (Err(_), Location::Line(file, _)) if file.name().to_lowercase().ends_with(".ai") => {}
        (found, _) => drop(found.map_err(usage)?),
    }
    terminal::note(describe(debugger.add(breakpoint.clone()), &breakpoint));
    Ok(())
}

fn delete(session: &mut Session, operand: &str) -> Result<(), Failed> {
    let debugger = &mut session.debugging.debugger;
    let is_meant = |id: BreakpointId| operand.is_empty() || operand.parse() == Ok(id.0);
    if !operand.is_empty() && !debugger.breakpoints().any(|it| is_meant(it.0)) {
        return Err(usage(format!("there is no breakpoint {operand}")));
    }
    debugger.remove(|id, _| is_meant(id));
    Ok(())
}

fn back(session: &mut Session, operand: &str) -> Result<(), Failed> {
    let ways = [
        ("next", Motion::Over),
        ("step", Motion::In),
        ("finish", Motion::Out),
        ("continue", Motion::Continue),
    ];
    let way = ways.into_iter().find(|it| it.0.starts_with(operand));
    let (_, motion) = way.ok_or_else(|| usage("usage: :back [step|finish|continue]"))?;
    session.step(Direction::Backward, motion)
}

fn who(session: &mut Session, name: &str) -> Result<(), Failed> {
    let script = session.viewed().raw.script().clone();
    let debugger = &mut session.debugging.debugger;
    debugger.locate(&script, &Location::Variable(name.into())).map_err(usage)?;
    debugger.aim_at_last_store(name);
    session.follow(false)
}

/// Every call of every thread. A call's number is its place here.
fn frames(scene: &Scene) -> impl Iterator<Item = FrameId> {
    let threads = scene.threads().iter().enumerate();
    threads.flat_map(|(thread, it)| {
        let calls = it
            .stack()
            .enumerate()
            .filter(|&(call, at)| call == 0 || !it.script.resolve(at).is_generated);
        calls.map(move |(call, _)| FrameId { thread, call })
    })
}

fn list_calls(session: &mut Session, of_waiting: bool, if_none: &str) -> Result<(), Failed> {
    let scene = &*session.debugging.debugger.scene();
    let lines =
        frames(scene).enumerate().filter_map(|(number, FrameId { thread: index, call })| {
            let thread =
                Some(&scene.threads()[index]).filter(|it| it.wakes_at.is_some() == of_waiting)?;
            let heading = match thread.wakes_at {
                _ if call > 0 => String::new(),
                Some(time) => {
                    format!("{}, waiting until {}\n", scene.title(index), clock(time.as_secs_f64()))
                }
                None if index > 0 => format!("started by {}\n", scene.title(index)),
                None => String::new(),
            };
            let at = thread.script.resolve(thread.stack().nth(call)?);
            Some(format!("{heading}#{number} {} ({at})", at.function))
        });
    print(lines, if_none)
}

fn backtrace(session: &mut Session, _: &str) -> Result<(), Failed> {
    match session.debugging.stop {
        Some(_) => list_calls(session, false, "no thread is running"),
        None => print([], "no thread is running"),
    }
}

fn threads(session: &mut Session, _: &str) -> Result<(), Failed> {
    list_calls(session, true, "no thread waits")
}

fn frame(session: &mut Session, operand: &str) -> Result<(), Failed> {
    let scene = session.debugging.debugger.scene();
    let frame = operand.parse().ok().and_then(|number| frames(scene).nth(number));
    let frame = Some(frame.ok_or_else(|| {
        usage(format!("there is no call {operand}; :bt and :threads number them"))
    })?);
    session.debugging.stop =
        Some(super::debugging::Standing { game: session.viewed().clone(), frame });
    session.show_frame(&format!("#{operand}"))
}

fn locals(session: &mut Session, _: &str) -> Result<(), Failed> {
    let frame = session.debugging.frame();
    let frame = frame
        .ok_or_else(|| usage("no thread is running; :threads and :frame lead to one that waits"))?;
    let scene = session.debugging.debugger.scene();
    let line =
        |it: Variable| format!("{} {} = {}", it.type_name.unwrap_or_default(), it.name, it.value);
    let all = [scene.locals(frame), scene.responses(frame.thread)].concat();
    print(all.into_iter().map(line), "it has no locals")
}

/// Prints an expression as it is where the debugger stands, with `depth` levels of what is inside.
pub(super) fn evaluate(session: &mut Session, text: &str, depth: usize) -> Result<(), Failed> {
    fn open(
        scene: &mut Scene,
        variable: &Variable,
        indent: usize,
        depth: usize,
        text: &mut String,
    ) {
        for part in variable.parts.iter().flat_map(|it| scene.open(it)).collect::<Vec<_>>() {
            *text += format!("\n{:indent$}{}: {}", "", part.name, part.value).trim_end();
            // A heading has no value of its own.
            if depth > 1 || part.value.is_empty() {
                open(scene, &part, indent + 2, depth.saturating_sub(1), text);
            }
        }
    }
    let (frame, debugger) = (session.debugging.frame(), &mut session.debugging.debugger);
    let variable = debugger.evaluate(frame, text).map_err(|why| {
        terminal::error(why);
        Failed::Script
    })?;
    let mut text = variable.value.clone();
    if depth > 0 || variable.type_name.as_ref().is_some_and(|it| it.ends_with(" array")) {
        open(debugger.scene(), &variable, 2, depth, &mut text);
    }
    print([text], "that ran in a copy of the game, since the debugger has stopped it")
}
