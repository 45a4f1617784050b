//! How time and memory grow with ten times the units, timers, triggers or hours. What an empty run
//! costs is taken off all but the last.

use std::process::Command;

use crate::measure::best;
use crate::{jassrun, scratch};

pub(crate) fn measure() {
    for (what, few, call, length) in [
        ("units fighting", 400, "Armies(COUNT / 2, true)", "30s"),
        ("units among as many regions", 300, "Strollers(COUNT)", "30s"),
        ("timers", 1000, "Timers(COUNT)", "60s"),
        ("timers", 5000, "Timers(COUNT)", "10s"),
        ("triggers", 2000, "Triggers(COUNT)", "30s"),
    ] {
        let sized = |count: u32| run(&call.replace("COUNT", &count.to_string()), length);
        let [none, small, large] = best(5, [&sized(0), &sized(few), &sized(10 * few)]);
        let (time, more_time) = (small.cpu - none.cpu, large.cpu - none.cpu);
        println!(
            "{few} and {} {what}: {time:.3} and {more_time:.3} s, {:.1} times; {:.1} and {:.1} MB",
            10 * few,
            more_time / time,
            small.megabytes - none.megabytes,
            large.megabytes - none.megabytes
        );
    }
    let [short, long] = best(1, [&run("Tidy()", "1h"), &run("Tidy()", "10h")]);
    println!(
        "1 and 10 hours of a tidy script: {:.1} and {:.1} MB",
        short.megabytes, long.megabytes
    );
}

fn run(call: &str, length: &str) -> Command {
    let main = format!("function main takes nothing returns nothing\ncall {call}\nendfunction\n");
    let text = [include_str!("../battle.j"), include_str!("growth.j"), &main].concat();
    let name = call.replace(|letter: char| !letter.is_alphanumeric(), "") + ".j";
    let mut command = jassrun("run");
    command.arg(scratch(&name, text)).args(["--for", length, "--op-limit", "0", "--strict"]);
    command
}
