//! What a process costs.
//!
//! The system tells the peak memory only of all children together, so each command runs under a copy
//! of this program that has no other child.

#![expect(clippy::disallowed_types, reason = "this is no part of a game")]

use std::fs::File;
use std::process::Command;
use std::time::Instant;

const METER: &str = "--meter";
/// Set on a command, it names the file that is its standard input.
pub(crate) const INPUT: &str = "JASSRUN_METER_INPUT";
/// The exit code of a run that reached something unimplemented. It was still played to its end.
const INCONCLUSIVE: i32 = 3;

/// One run, or the least of each number over several.
#[derive(Clone)]
pub(crate) struct Cost {
    /// User and system seconds.
    pub(crate) cpu: f64,
    /// Seconds on the clock.
    pub(crate) wall: f64,
    /// The peak of resident memory.
    pub(crate) megabytes: f64,
    /// What it printed.
    pub(crate) output: String,
}

/// The best of `rounds` runs of each command. They take turns, so a busy machine slows all alike.
pub(crate) fn best<const N: usize>(rounds: usize, commands: [&Command; N]) -> [Cost; N] {
    let mut best = commands.map(once);
    for _ in 1..rounds {
        for (best, again) in best.iter_mut().zip(commands.map(once)) {
            best.cpu = best.cpu.min(again.cpu);
            best.wall = best.wall.min(again.wall);
            best.megabytes = best.megabytes.min(again.megabytes);
        }
    }
    best
}

/// The cost of a command and, if there is one, of its rival, in turns.
pub(crate) fn against(
    rounds: usize,
    ours: &Command,
    rival: Option<&Command>,
) -> (Cost, Option<Cost>) {
    match rival {
        Some(rival) => {
            let [ours, rival] = best(rounds, [ours, rival]);
            (ours, Some(rival))
        }
        None => {
            let [ours] = best(rounds, [ours]);
            (ours, None)
        }
    }
}

#[expect(clippy::disallowed_methods, reason = "this is no part of a game")]
pub(crate) fn geometric_mean(ratios: &[f64]) -> f64 {
    ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64)
}

/// Whether a program can be started. If not, this says that what needs it is skipped.
pub(crate) fn is_installed(program: &str) -> bool {
    let found = Command::new(program).arg("-v").output().is_ok();
    if !found {
        println!("skipped: {program} is not on the PATH");
    }
    found
}

fn once(command: &Command) -> Cost {
    let mut meter = Command::new(std::env::current_exe().expect("this program has a path"));
    meter.arg(METER).arg(command.get_program()).args(command.get_args());
    meter.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    if let Some(folder) = command.get_current_dir() {
        meter.current_dir(folder);
    }
    if let Some((_, Some(path))) = command.get_envs().find(|&(name, _)| name == INPUT) {
        meter.stdin(File::open(path).expect("the input was written"));
    }
    let ran = meter.output().expect("this program runs");
    let has_ended = matches!(ran.status.code(), Some(0 | INCONCLUSIVE));
    assert!(has_ended, "{command:?}: {}", String::from_utf8_lossy(&ran.stderr));
    let text = String::from_utf8_lossy(&ran.stdout);
    let (output, last) = text.trim_end().rsplit_once('\n').expect("the meter adds a line");
    let numbers = Vec::from_iter(last.split(' ').filter_map(|number| number.parse().ok()));
    let [cpu, wall, megabytes] = numbers[..] else { panic!("the meter wrote {last}") };
    Cost { cpu, wall, megabytes, output: output.trim().to_owned() }
}

/// If this is the copy, runs the command, adds a line with its cost, and exits.
pub(crate) fn act_as_meter() {
    let words = Vec::from_iter(std::env::args_os().skip(1));
    let [flag, program, arguments @ ..] = &words[..] else { return };
    if flag == METER {
        let start = Instant::now();
        let status = Command::new(program).args(arguments).status().expect("the program runs");
        let wall = start.elapsed().as_secs_f64();
        let (cpu, megabytes) = usage().unwrap_or((wall, f64::NAN));
        println!("\n{cpu} {wall} {megabytes}");
        std::process::exit(status.code().unwrap_or(1));
    }
}

#[cfg(unix)]
fn usage() -> Option<(f64, f64)> {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;

    let usage = getrusage(UsageWho::RUSAGE_CHILDREN).ok()?;
    let unit = if cfg!(target_os = "macos") { 1.0 } else { 1024.0 };
    let micros = (usage.user_time() + usage.system_time()).num_microseconds();
    Some((micros as f64 / 1e6, usage.max_rss() as f64 * unit / 1e6))
}

#[cfg(not(unix))]
fn usage() -> Option<(f64, f64)> {
    None
}
