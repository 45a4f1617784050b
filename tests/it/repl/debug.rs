//! The debugger's commands. `editors/vscode/test` has the tests of the debugger itself.

use crate::sandbox::{Ran, Sandbox, function};

use super::pipe::feed;

const MAIN: &str = "globals
    integer count = 0
endglobals
function Add takes integer step returns nothing
    set count = count + step
endfunction
function Tick takes nothing returns nothing
    call Add(1)
    call BJDebugMsg(I2S(count))
endfunction
function main takes nothing returns nothing
    local string mood = \"sleepy\"
    call TimerStart(CreateTimer(), 1, true, function Tick)
    call TriggerSleepAction(2.5)
    call Add(10)
endfunction
";

fn session(arguments: &str, input: &str) -> (Ran, Sandbox) {
    let sandbox = Sandbox::new();
    sandbox.write("main.j", MAIN);
    (feed(&mut sandbox.command(format!("repl main.j {arguments}").trim_end()), input), sandbox)
}

/// What was printed, without the quoted lines.
fn told(ran: &Ran) -> Vec<&str> {
    ran.text().lines().filter(|line| !line.contains(" | ")).collect()
}

#[test]
fn a_run_stops_at_a_breakpoint_and_goes_on() {
    let input = ":b Add if count == 1\n:run 3s\n:bt\n:threads\nstep + 1\n:frame 2\n:locals\n:next\n\
                 :step\n:back finish\n:delete\n:continue\ncount\n";
    let expected = [
        "1",
        "[2s] breakpoint 1, in Add (main.j:5)",
        "#0 Add (main.j:5)",
        "#1 Tick (main.j:8)",
        "main, waiting until 2.6s",
        "#2 main (main.j:14)",
        "2",
        "#2 main (main.j:14)",
        "string mood = \"sleepy\"",
        "2",
        "[2.6s] main (main.j:15)",
        "[2.6s] Add (main.j:5)",
        "[2.6s] main (main.j:15)",
        "13",
        "13",
    ];
    assert_eq!(told(&session("", input).0.expect(0, &[])), expected);
}

#[test]
fn the_past_holds_all_that_was_typed_and_not_undone() {
    let input = ":run 1s\ncount = 50\nAdd(1 / (count - 50))\n:run 1s\n:who count\n:who count\n\
                 :who count\n:who count\n:who count\n:continue\ncount\n";
    let expected = [
        "1",
        "51",
        "[2s] count was 50, and is now 51, in Add (main.j:5)",
        "[1s] count was 1, and is now 50, in <input> (<input 2>:1)",
        "[1s] count was 0, and is now 1, in Add (main.j:5)",
        "[0s] count was 0, and is now 0, in globals (main.j:2)",
        "1",
        "51",
        "51",
    ];
    assert_eq!(told(&session("", input).0.expect(1, &["undone", "none before this"])), expected);
}

#[test]
fn an_entry_is_debugged_before_it_is_undone() {
    let input = function("Fail", "call Add(5)\ncall Add(1 / (count - 5))")
        + ":catch\nFail()\ncount\n:continue\ncount\n";
    let expected = ["[0s] aborted: division by zero, in Fail (<input 1>:3)", "5", "0"];
    assert_eq!(told(&session("", &input).0.expect(1, &["the entry is undone"])), expected);
}

#[test]
fn a_debugged_session_ends_in_the_same_state() {
    let hash = |input: &str| {
        let (ran, sandbox) = session("--report report.json", input);
        ran.expect(0, &[]);
        sandbox.json("report.json")["state_hash"].clone()
    };
    let debugged = ":watch count\n:run 3s\nCreateTimer()\n:back\n:c\n:c\n:delete\n:c\n:step\n:c\n";
    assert_eq!(hash(debugged), hash(":run 4s\n"));
}

#[test]
fn the_past_finds_the_files_as_they_were() {
    let input = "gamecache cache = InitGameCache(\"a.w3v\")\n\
                 count = GetStoredInteger(cache, \"a\", \"b\") + 1\n\
                 StoreInteger(cache, \"a\", \"b\", 41)\nSaveGameCache(cache)\n:who count\n";
    let ran = session("--data-dir data", input).0.expect(0, &[]);
    assert_eq!(told(&ran), ["true", "[0s] count was 0, and is now 1, in <input> (<input 2>:1)"]);
}

#[test]
fn a_wrong_command_says_why() {
    let input =
        ":break 99\n:break Tock\n:watch mood\n:delete 7\n:frame 9\n:back up\n:step\n:run 1s\n";
    let phrases = [
        "no code from line 99",
        "did you mean `Tick`?",
        "no global `mood`",
        "no breakpoint 7",
        "no call 9",
        "usage: :back",
        ":continue comes first",
    ];
    session("", input).0.expect(2, &phrases);
}
