//! How time and memory grow with ten times the load. What a run with no load costs is taken off all
//! but the last.

use std::path::Path;
use std::process::Command;

use crate::games::sized;
use crate::measure::{INPUT, best};
use crate::{jassrun, scratch};

pub(crate) fn measure() {
    for (what, few, call, length) in [
        ("units fighting", 400, "Armies(COUNT / 2, true)", "30s"),
        ("units among as many regions", 300, "Strollers(COUNT)", "30s"),
        ("timers", 1000, "Timers(COUNT)", "60s"),
        ("timers", 5000, "Timers(COUNT)", "10s"),
        ("triggers", 2000, "Triggers(COUNT)", "30s"),
    ] {
        compare(what, few, |count| run_call(&call.replace("COUNT", &count.to_string()), length));
    }
    for (what, few, name, constant, length) in [
        ("units that look for items", 200, "enum_items.j", "N", "60s"),
        ("units with auras", 200, "auras.j", "N", "20s"),
        ("units that are counted", 200, "unit_count.j", "N", "120s"),
        ("units that leave a group", 2000, "group_removal.j", "N", "20s"),
        ("creeps in a maze", 100, "maze.j", "CREEPS", "3m"),
    ] {
        compare(what, few, |count| run(&sized(name, &[(constant, count)]), length));
    }
    compare("entries in the REPL", 1000, repl);
    compare("triggers with --profile", 10_000, |count| {
        let mut command = run_call(&format!("Triggers({count})"), "2s");
        command.arg("--profile").arg(Path::new(env!("CARGO_TARGET_TMPDIR")).join("profile.json"));
        command
    });
    let [short, long] = best(1, [&run_call("Tidy()", "1h"), &run_call("Tidy()", "10h")]);
    println!(
        "1 and 10 hours of a tidy script: {:.1} and {:.1} MB",
        short.megabytes, long.megabytes
    );
}

fn compare(what: &str, few: u32, sized: impl Fn(u32) -> Command) {
    let [none, small, large] = best(3, [&sized(0), &sized(few), &sized(10 * few)]);
    let (time, more_time) = (small.cpu - none.cpu, large.cpu - none.cpu);
    println!(
        "{few} and {} {what}: {time:.3} and {more_time:.3} s, {:.1} times; {:.1} and {:.1} MB",
        10 * few,
        more_time / time,
        small.megabytes - none.megabytes,
        large.megabytes - none.megabytes
    );
}

/// Entries that declare a global or a function, run a statement, or have a value, in turn.
fn repl(entries: u32) -> Command {
    let entry = |number: u32| match (number / 4, number % 4) {
        (n, 0) => format!("integer count{n} = {n}\n"),
        (n, 1) => {
            format!("function Get{n} takes nothing returns integer\nreturn count{n}\nendfunction\n")
        }
        (n, 2) => format!("set count{n} = Get{n}() + 1\n"),
        (n, _) => format!("I2S(count{n})\n"),
    };
    let mut command = jassrun("repl");
    command
        .env(INPUT, scratch(&format!("{entries}.txt"), String::from_iter((0..entries).map(entry))));
    command
}

fn run_call(call: &str, length: &str) -> Command {
    let main = format!("function main takes nothing returns nothing\ncall {call}\nendfunction\n");
    let text = [include_str!("../battle.j"), include_str!("growth.j"), &main].concat();
    let name = call.replace(|letter: char| !letter.is_alphanumeric(), "") + ".j";
    run(&scratch(&name, text), length)
}

fn run(script: &Path, length: &str) -> Command {
    let mut command = jassrun("run");
    command.arg(script).args(["--for", length, "--op-limit", "0", "--strict"]);
    command
}
