//! Puts a failure into words, the same for the terminal and for JUnit.

use std::env;
use std::path::{Path, PathBuf};

use jassrun::ScriptFailure;
use jassrun::files::with_slashes;
use jassrun::report::{Fault, Frame};
use jassrun::testing::{Outcome, Problem};

use super::find::Variant;
use super::settings::Settings;
use crate::exit::NO_BLIZZARD_J;
use crate::summary::{self, clock};
use crate::terminal::counted;

/// The most problems of one test that are shown.
const MAX_PROBLEMS: usize = 5;
/// How many of the last texts are shown.
const LAST_TEXTS: usize = 5;

/// Why a test failed.
pub(super) struct Explanation {
    /// The first problem, in a line.
    pub(super) headline: String,
    pub(super) detail: String,
    /// The shell command that runs this test alone.
    pub(super) command: String,
}

pub(super) fn broken(failure: &ScriptFailure) -> Explanation {
    let mut detail = failure.render(false);
    if failure.lacks_blizzard_j {
        detail += &format!("\nnote: {NO_BLIZZARD_J}");
    }
    Explanation::new(detail)
}

pub(super) fn failure(outcome: &Outcome) -> Option<Explanation> {
    let first = outcome.problems.first()?;
    let shown = outcome.problems.iter().take(MAX_PROBLEMS);
    let can_bless = outcome.problems.len() == 1 && !outcome.is_doubtful();
    let mut parts = Vec::from_iter(shown.map(|each| problem(each, can_bless)));
    if outcome.problems.len() > MAX_PROBLEMS {
        parts.push(format!("and {}", counted(outcome.problems.len() - MAX_PROBLEMS, "other")));
    }
    parts.extend(outcome.map.iter().map(|map| format!("the test was then on {map}")));
    parts.extend(outcome.allowed_aborts.iter().take(MAX_PROBLEMS).map(allowed_abort));
    parts.extend(outcome.warnings.iter().take(MAX_PROBLEMS).map(|it| format!("warning: {it}")));
    if !outcome.gaps.is_empty() {
        let gaps = outcome.gaps.iter().map(|gap| format!("{} {}", gap.kind, gap.name));
        parts.push(format!("reached, but not implemented: {}", Vec::from_iter(gaps).join(", ")));
    }
    if !outcome.approximate.is_empty() {
        parts.push(summary::approximations(&outcome.approximate));
    }
    if !outcome.texts.is_empty() && !matches!(first, Problem::Text(_)) {
        let last = &outcome.texts[outcome.texts.len().saturating_sub(LAST_TEXTS)..];
        let last = String::from_utf8_lossy(&last.join(&b'\n')).replace('\n', "\n    ");
        parts.push(format!("the last texts shown:\n    {last}"));
    }
    Some(Explanation::new(parts.join("\n")))
}

pub(super) fn allowed_abort(fault: &Fault) -> String {
    format!("as is allowed, {}", summary::fault(fault))
}

pub(super) fn problem(problem: &Problem, can_bless: bool) -> String {
    let (mut text, stack): (_, &[Frame]) = match problem {
        Problem::Assertion(failure) => {
            let time = clock(failure.time);
            (format!("an assertion failed at {time}: {}", failure.message), &failure.stack)
        }
        Problem::Aborted(fault) => {
            let time = clock(fault.time);
            let what =
                if fault.kind.halts() { "the game was halted" } else { "a thread was aborted" };
            (format!("{what} at {time}: {}", fault.message), &fault.stack)
        }
        Problem::Unfinished { limit, is_paused, stack } => {
            let time = clock(limit.as_secs_f64());
            let why = if *is_paused { "the game is paused" } else { "--for gives it longer" };
            (format!("the test did not finish in {time}, and still waits; {why}"), stack)
        }
        Problem::Interrupted(time) => {
            (format!("interrupted at {}", clock(time.as_secs_f64())), &[])
        }
        Problem::Warning(warning) => (format!("a warning, which --strict forbids: {warning}"), &[]),
        Problem::Text(difference) => {
            let cure = if can_bless { "; --bless accepts them" } else { "" };
            (format!("the texts shown are not as expected{cure}\n{difference}"), &[])
        }
        Problem::Save { time, what } => {
            let time = clock(time.as_secs_f64());
            (format!("the game that was saved at {time} {what}; this is a bug in jassrun"), &[])
        }
        Problem::Leak(leak) => {
            let what = counted(leak.count as usize, leak.ty);
            (format!("the test leaks {what}: {}", leak.cause), std::slice::from_ref(&leak.place))
        }
        Problem::Desync(desync) => (format!("a desync {}", crate::desync::describe(desync)), &[]),
        Problem::Misuse { message, stack } => (message.clone(), stack),
    };
    text += &(summary::quote(stack) + &summary::stack(stack));
    if let Problem::Assertion(failure) = problem {
        text += &summary::refused(failure);
    }
    text
}

impl Explanation {
    fn new(detail: String) -> Self {
        let headline = detail.lines().next().unwrap_or_default().to_owned();
        Self { headline, detail, command: String::new() }
    }

    /// What `jassrun.toml` says is found again from the file, so only what was `given` is repeated.
    pub(super) fn repeated_by(
        self,
        file: &Path,
        test: Option<&str>,
        variant: &Variant,
        given: &Settings,
    ) -> Self {
        let mut given = given.clone();
        given.setup.seed = variant.seed.or(given.setup.seed);
        let values = Variant { picks: variant.picks.clone(), ..Variant::default() };
        let test = test.map(|test| format!("{test}{values}"));
        let file = with_slashes(file);
        let file = if file.starts_with('-') { format!("./{file}") } else { file };
        let mut words = vec![program().display().to_string(), "test".into(), file];
        words.extend(
            test.iter().flat_map(|t| ["--filter", t.as_str(), "--exact"]).map(str::to_owned),
        );
        words.extend(given.arguments());
        Self { command: Vec::from_iter(words.iter().map(|word| quoted(word))).join(" "), ..self }
    }
}

/// This program as it was typed. PowerShell hands over the whole path of what it has found on the
/// `PATH`, and would not run that in quotes.
fn program() -> PathBuf {
    let given = PathBuf::from(env::args_os().next().unwrap_or_else(|| "jassrun".into()));
    let searched = env::var_os("PATH").unwrap_or_default();
    let is_found =
        cfg!(windows) && env::split_paths(&searched).any(|it| given.parent() == Some(&it));
    given.file_stem().filter(|_| is_found).map_or_else(|| given.clone(), PathBuf::from)
}

/// A word as the platform's shell reads it back.
fn quoted(word: &str) -> String {
    let is_plain =
        |c: char| c.is_alphanumeric() || "-_./:=+".contains(c) || std::path::is_separator(c);
    if !word.is_empty() && word.chars().all(is_plain) {
        word.to_owned()
    } else if cfg!(windows) {
        // Backslashes count double before a quote, and only there.
        let doubled = |part: &str| format!("{part}{}", &part[part.trim_end_matches('\\').len()..]);
        format!("\"{}\"", Vec::from_iter(word.split('"').map(doubled)).join("\\\""))
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}
