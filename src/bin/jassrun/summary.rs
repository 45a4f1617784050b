//! A report in words, for standard error.

use std::fmt::Write;

use jassrun::report::{Failure, Fault, Frame, Player, Refused, Unimplemented};
use jassrun::{Ended, Report};

use super::terminal::{self, counted};

/// The most frames of a stack that are shown.
const MAX_FRAMES: usize = 12;

/// Tells how things stand.
pub(super) fn print_standing(report: &Report) {
    let (time, hash) = (clock(report.game_time), &report.state_hash);
    let state = if hash.is_empty() { String::new() } else { format!(", state {hash}") };
    terminal::rendered(&format!("{} at {time}{state}", ending(report.ended)));
    if let Some(map) = &report.next_level {
        terminal::rendered(&format!("  next level: {}", terminal::harmless(map)));
    }
    if let Some(save) = &report.next_save {
        terminal::rendered(&format!("  next save: {}", terminal::harmless(save)));
    }
    for player in report.players.iter().filter(|p| !p.units.is_empty() || p.result.is_some()) {
        terminal::rendered(&format!("  {}", self::player(player)));
    }
    if let Some(leaks) = &report.leaks {
        super::findings::print_leaks(leaks);
    }
}

pub(super) fn player(player: &Player) -> String {
    let Player { id, race, controller, gold, lumber, food_used, food_cap, .. } = player;
    let result = player.result.map(|result| format!("{result}, ")).unwrap_or_default();
    let units = counted(player.units.values().sum::<u32>() as usize, "unit");
    format!(
        "player {id} ({race}, {controller}): {result}{gold} gold, {lumber} lumber, \
        {food_used}/{food_cap} food, {units}"
    )
}

pub(super) fn fault(fault: &Fault) -> String {
    let (time, stack) = (clock(fault.time), stack(&fault.stack) + &quote(&fault.stack));
    match fault.count {
        _ if fault.kind.halts() => {
            format!("the game was halted at {time}: {}{stack}", fault.message)
        }
        1 => format!("a thread was aborted at {time}: {}{stack}", fault.message),
        count => format!("{count} threads were aborted, from {time} on: {}{stack}", fault.message),
    }
}

pub(super) fn failure(failure: &Failure) -> String {
    let (time, stack) = (clock(failure.time), stack(&failure.stack) + &quote(&failure.stack));
    format!("an assertion failed at {time}: {}{stack}{}", failure.message, refused(failure))
}

/// After a line break, the order that was refused before an assertion failed, if one was.
pub(super) fn refused(failure: &Failure) -> String {
    let note =
        |it: &Refused| format!("\nthe last order refused, at {}: {}", clock(it.time), it.message);
    failure.refused.as_ref().map(note).unwrap_or_default()
}

/// After a line break, the author's line of a stack.
pub(super) fn quote(frames: &[Frame]) -> String {
    let own = Frame::authors(frames);
    own.map(|at| format!("\n{:>6} | {}", at.line, at.source)).unwrap_or_default()
}

/// One line for each frame, each after a line break.
pub(super) fn stack(frames: &[Frame]) -> String {
    let mut text = String::new();
    for frame in frames.iter().take(MAX_FRAMES) {
        let _ = write!(text, "\n    at {frame}");
    }
    if frames.len() > MAX_FRAMES {
        text += "\n    ...";
    }
    text
}

pub(super) fn gaps<'a>(gaps: impl IntoIterator<Item = &'a Unimplemented>) -> String {
    let one = |gap: &Unimplemented| match gap.count {
        1 => format!("{} {}", gap.kind, gap.name),
        count => format!("{} {} ({count} times)", gap.kind, gap.name),
    };
    Vec::from_iter(gaps.into_iter().map(one)).join(", ")
}

pub(super) fn how_to_allow(gap: &str) -> String {
    // A shell would split or misread a name such as `Cheat(greedisgood)`.
    let quote =
        if gap.chars().all(|c| c.is_alphanumeric() || "_.".contains(c)) { "" } else { "\"" };
    format!("if it does not matter here, accept it with --allow-unimplemented {quote}{gap}{quote}")
}

/// What may have made a run go otherwise than the game would.
pub(super) fn approximations(all: &[Unimplemented]) -> String {
    let line = |it: &Unimplemented| {
        format!("\n    {} {}: {}", it.kind, it.name, it.note.unwrap_or_default())
    };
    "reached, and only approximate:".to_owned() + &String::from_iter(all.iter().map(line))
}

pub(super) fn ending(ended: Ended) -> &'static str {
    match ended {
        Ended::Time | Ended::Returned => "stopped",
        Ended::Idle => "nothing more to do",
        Ended::GameOver => "game over",
        Ended::Interrupted => "interrupted",
        Ended::Halted => "halted",
    }
}

/// A game time, as `2.5s` or `5m30s`, which `--for` reads back.
pub(super) fn clock(seconds: f64) -> String {
    let millis = (seconds * 1000.0).round() as u64;
    match (millis / 60_000, (millis % 60_000) as f64 / 1000.0) {
        (0, seconds) => format!("{seconds}s"),
        (minutes, 0.0) => format!("{minutes}m"),
        (minutes, seconds) => format!("{minutes}m{seconds}s"),
    }
}
