//! Prints the CPU time of the eight programs beside that of Lua 5.4.
//!
//! Whole processes are timed, start-up included. The two take turns, and the best of several runs
//! counts, so a busy machine slows both alike. Arguments pick programs by name.

mod support;

use std::process::Command;

use crate::support::{OP_LIMIT, programs};

const ROUNDS: usize = 5;

/// The user and system seconds of all children that have ended.
#[cfg(unix)]
fn clock() -> f64 {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;

    let usage = getrusage(UsageWho::RUSAGE_CHILDREN).expect("a process can ask about its children");
    (usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6
}

/// Wall time, for want of CPU time.
#[cfg(not(unix))]
#[expect(clippy::disallowed_types, reason = "this is no part of a game")]
fn clock() -> f64 {
    std::time::SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64()
}

fn seconds(command: &mut Command, checksum: &str) -> f64 {
    let before = clock();
    let output = command.output().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    assert_eq!(String::from_utf8_lossy(&output.stdout).trim(), checksum, "{command:?}: {output:?}");
    clock() - before
}

fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let mut ratios = Vec::new();
    println!("{:10} {:>9} {:>9} {:>6}", "program", "jassrun", "lua5.4", "ratio");
    for program in programs().filter(|each| wanted.is_empty() || wanted.contains(&each.name)) {
        let mut ours = Command::new(env!("CARGO_BIN_EXE_jassrun"));
        ours.arg("run").arg(&program.jass).args(["--op-limit", &OP_LIMIT.to_string()]);
        let mut lua = Command::new("lua5.4");
        lua.arg(program.jass.with_extension("lua")).current_dir(program.jass.parent().unwrap());

        let mut best = [f64::MAX; 2];
        for _ in 0..ROUNDS {
            for (best, command) in best.iter_mut().zip([&mut ours, &mut lua]) {
                *best = best.min(seconds(command, &program.checksum));
            }
        }
        let ([ours, lua], name) = (best, &program.name);
        println!("{name:10} {ours:8.3}s {lua:8.3}s {:6.2}", ours / lua);
        ratios.push(ours / lua);
    }
    #[expect(clippy::disallowed_methods, reason = "this is no part of a game")]
    let mean = ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64);
    println!("{:30} {mean:6.2}", "geometric mean");
}
