//! The result of `jassrun explore`, in words or as JSON.

use std::fmt::Write;
use std::io;

use jassrun::explore::Survey;
use jassrun::files::with_slashes;
use jassrun::testing::Problem;
use serde_json::json;

use super::super::describe;
use super::{Arguments, Reported};
use crate::summary::{self, clock};
use crate::terminal::{self, BOLD, GREEN, RED, counted, harmless};

/// The longest test that is shown as well as written.
const MAX_STEPS: usize = 25;

pub(super) fn problem(problem: &Problem) -> String {
    let Problem::Leak(leak) = problem else { return describe::problem(problem, false) };
    let stack = std::slice::from_ref(&leak.place);
    format!(
        "a leak of type {}: {}{}{}",
        leak.ty,
        leak.cause,
        summary::quote(stack),
        summary::stack(stack)
    )
}

pub(super) fn text(
    survey: &Survey,
    reported: &[Reported],
    arguments: &Arguments,
) -> io::Result<()> {
    for (number, Reported { problem, steps, file }) in (1..).zip(reported) {
        let mut text = self::problem(problem);
        match file {
            Some(file) => _ = write!(text, "\n  its test is {}", with_slashes(file)),
            None if steps.is_empty() => {}
            None => text += "\n  to repeat it in a test:",
        }
        // Leaks come by the hundred.
        let is_brief = !matches!(problem, Problem::Leak(_)) && steps.len() <= MAX_STEPS;
        for step in steps.iter().filter(|_| is_brief || file.is_none()) {
            let _ = write!(text, "\n    {step}");
        }
        terminal::result(&format!("{RED}{number}.{RED:#} {}\n", harmless(&text)))?;
    }
    let missed = Vec::from_iter(survey.triggers.iter().filter(|trigger| !trigger.ran));
    if !missed.is_empty() {
        let places = String::from_iter(missed.iter().map(|it| format!("\n    {}", it.place)));
        terminal::result(&format!(
            "{BOLD}triggers that did not run:{BOLD:#}{}\n",
            harmless(&places)
        ))?;
    }
    let all = survey.triggers.len();
    let (ran, idle) = (all - missed.len(), survey.triggers.iter().filter(|it| it.ran_idle).count());
    terminal::result(&match (100 * ran).checked_div(all) {
        Some(share) => format!(
            "{ran} of {} ran ({share}%), and {idle} in {} with no player acting",
            counted(all, "trigger"),
            clock(survey.idle.as_secs_f64())
        ),
        None => "the script has no triggers".into(),
    })?;
    let (colour, faults) = match reported.len() {
        0 => (GREEN, "no faults".into()),
        count => (RED, counted(count, "fault")),
    };
    let (games, seed) = (survey.games, arguments.setup.seed.unwrap_or(0));
    let played = counted(games as usize, "game");
    terminal::result(&format!(
        "{colour}{faults}{colour:#} in {played}; --games {games} --seed {seed} plays them again"
    ))?;
    match &arguments.out {
        _ if reported.is_empty() => {}
        Some(folder) => terminal::note(format!("`jassrun test {}` repeats them", folder.display())),
        None => terminal::note("add --out FOLDER to get a test for each"),
    }
    Ok(())
}

pub(super) fn json(survey: &Survey, reported: &[Reported]) -> io::Result<()> {
    let finding = |Reported { problem, steps, file }: &Reported| {
        let (kind, detail) = match problem {
            Problem::Aborted(fault) => ("fault", json!(fault)),
            Problem::Assertion(failure) => ("failure", json!(failure)),
            Problem::Desync(desync) => ("desync", json!(desync)),
            Problem::Leak(leak) => ("leak", json!(leak)),
            _ => return None,
        };
        let test = file.as_ref().map(|path| with_slashes(path));
        Some(json!({ kind: detail, "steps": steps, "test": test }))
    };
    terminal::json(&json!({
        "games": survey.games,
        "game_time": survey.played.as_secs_f64(),
        "idle_time": survey.idle.as_secs_f64(),
        "findings": Vec::from_iter(reported.iter().filter_map(finding)),
        "triggers": survey.triggers,
        "unimplemented": survey.unimplemented,
    }))
}
