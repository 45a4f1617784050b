//! A run that would not end, or a suite that would not fit.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};

use nix::pty::openpty;

use crate::sandbox::{Ran, Sandbox, function};

const SPIN: &str = "loop\nendloop";

#[test]
fn a_timer_that_meets_the_op_limit_on_every_tick_halts_the_game() {
    let sandbox = Sandbox::new();
    let periodic = "local trigger t = CreateTrigger()
        call TriggerRegisterTimerEvent(t, 0.5, true)
        call TriggerAddAction(t, function Tick)";
    let timer = "call TimerStart(CreateTimer(), 0.03, true, function Tick)";
    let renewed = "call TimerStart(CreateTimer(), 0.03, false, function Tick)";
    for (tick, start) in [("", timer), ("", periodic), (renewed, renewed)] {
        sandbox.main(&function("Tick", &format!("{tick}\n{SPIN}")), start);
        let told = ["halted", "20 ticks in a row", "at Tick"];
        sandbox.run("run main.j --op-limit 99999 --allow-abort *").expect(1, &told);
    }
    let sometimes = format!("set n = n + 1\nif n / 10 * 10 != n then\n{SPIN}\nendif");
    sandbox.main(
        &("globals\ninteger n = 0\nendglobals\n".to_owned() + &function("Tick", &sometimes)),
        timer,
    );
    sandbox.run("run main.j --op-limit 99999 --for 10s").expect(0, &["stopped at 10s"]);
}

/// Starts a command, sends it Ctrl-C once `cue` is on standard error, and lets it end.
fn interrupted(sandbox: &Sandbox, arguments: &str, cue: &str) -> Ran {
    let mut command = sandbox.command(arguments);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut stderr, mut err) = (BufReader::new(child.stderr.take().unwrap()), String::new());
    while !err.contains(cue) {
        assert_ne!(stderr.read_line(&mut err).unwrap(), 0, "no {cue:?} in {err}");
    }
    Command::new("kill").args(["-INT", &child.id().to_string()]).status().unwrap();
    stderr.read_to_string(&mut err).unwrap();
    Ran { err, ..child.wait_with_output().unwrap().into() }
}

#[test]
fn a_warning_comes_as_it_happens_and_ctrl_c_still_gives_the_report() {
    let sandbox = Sandbox::new();
    let body = format!("call GetFoodUsed('I0ZZ')\ncall TriggerSleepAction(2)\n{SPIN}");
    sandbox.main("", &body);
    let ran = interrupted(&sandbox, "run main.j --op-limit 0 --report r.json --save s", "I0ZZ");
    ran.expect(130, &["interrupted at", "not saved"]);
    assert_eq!(sandbox.json("r.json")["ended"], "interrupted");
    assert!(!sandbox.path("s").exists());
}

#[test]
fn ctrl_c_ends_a_suite_with_its_summary_and_blesses_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("a.test.j", "").main("", SPIN).write("main.expected", "kept\n");
    let ran = interrupted(&sandbox, "test --op-limit 0 --bless --junit j.xml", "has no function");
    ran.expect(130, &["test result:", "0 passed"]);
    assert!(sandbox.read_text("j.xml").ends_with("</testsuites>\n"));
    assert_eq!(sandbox.read_text("main.expected"), "kept\n");
}

#[test]
#[expect(clippy::disallowed_types, reason = "it must stop soon by the wall clock")]
fn ctrl_c_ends_a_search_with_what_it_has_found() {
    let sandbox = Sandbox::new();
    sandbox.main("", "call TriggerSleepAction(1)\ncall I2S(1 / S2I(\"\"))");
    let (child, mut terminal) = {
        let pty = openpty(None, None).unwrap();
        let mut command = sandbox.command("explore main.j --budget 5m --out found");
        let command = command.env("TERM", "xterm").stdout(Stdio::piped()).stderr(pty.slave);
        (command.spawn().unwrap(), File::from(pty.master))
    };
    // The progress bar tells that there is something to report.
    let (mut screen, mut part) = (String::new(), [0; 256]);
    while !screen.contains("lines reached, 1 fault") {
        let length = terminal.read(&mut part).unwrap_or_else(|_| panic!("no bar in {screen:?}"));
        screen += &String::from_utf8_lossy(&part[..length]);
    }
    assert!(screen.contains("% ") && screen.contains(" games, "), "{screen:?}");
    let pressed = std::time::Instant::now();
    Command::new("kill").args(["-INT", &child.id().to_string()]).status().unwrap();
    terminal.read_to_end(&mut Vec::new()).ok();
    let ran = Ran::from(child.wait_with_output().unwrap()).expect(130, &[]);
    assert!(pressed.elapsed().as_secs() < 30);
    for told in ["division by zero", "1 fault in ", "plays them again"] {
        assert!(ran.text().contains(told), "{}", ran.text());
    }
    sandbox.run("test found").expect(1, &["1 failed"]);
    assert!(!sandbox.run("explore main.j --budget 1s").err.contains("lines reached"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_suite_needs_the_memory_of_a_few_files() {
    let sandbox = Sandbox::new();
    let map = String::from_iter((0..3000).map(|n| function(&format!("F{n}"), "call I2S(1)")));
    sandbox.write("map.j", map);
    (0..400).for_each(|n| _ = sandbox.write(&format!("t/{n}.test.j"), function("test_a", "")));
    // Each compiled file holds more than a megabyte.
    let line = "ulimit -d 200000; RAYON_NUM_THREADS=2 exec \"$0\" test t --with map.j";
    Ran::of(&mut sandbox.shell(line)).expect(0, &["400 passed"]);
}

#[test]
fn a_filter_or_a_shard_compiles_only_its_own_files() {
    let sandbox = Sandbox::new();
    sandbox.write("a.test.j", function("test_a", "")).write("b.test.j", function("test_b", "?"));
    sandbox.write("c/c.test.j", function("test_c", "")).write("c/jassrun.toml", "map = 'no.w3x'");
    sandbox.run("test --filter test_a").expect(0, &["1 passed; 0 failed; 2 left out"]);
    sandbox.run("test --shard 1/3").expect(0, &["1 passed"]);
    sandbox.run("test --shard 2/3").expect(1, &["1 failed"]);
}
