//! Sessions through a pipe.

use std::fs;
use std::io::Write;
use std::process::Stdio;

use tempfile::TempDir;

use super::repl;
use crate::sandbox::{Ran, function};
use crate::support::{corpus, jassrun, stock_pack};

pub(super) fn feed(command: &mut std::process::Command, input: impl AsRef<[u8]>) -> Ran {
    let command = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A session that cannot start does not read.
    child.stdin.take().unwrap().write_all(input.as_ref()).ok();
    child.wait_with_output().unwrap().into()
}

pub(super) fn session(input: impl AsRef<[u8]>) -> Ran {
    feed(&mut repl(TempDir::new().unwrap().path()), input)
}

impl Ran {
    #[track_caller]
    pub(super) fn prints(&self, code: i32, out: &str) -> &Self {
        assert_eq!((self.code, self.text()), (code, out), "{}", self.err);
        self
    }

    #[track_caller]
    fn complains(&self, text: &str) -> &Self {
        assert!(self.err.contains(text), "no `{text}` in:\n{}", self.err);
        self
    }
}

#[test]
fn values_print_by_their_type() {
    let pairs = [
        ("1 + 2", "3"),
        ("1.5", "1.500"),
        ("2. / 3", "0.667  // 0.6666667"),
        ("1 < 2", "true"),
        (r#""a\"b\n" + "é""#, r#""a\"b\né""#),
        (r#"SubString("é", 0, 1)"#, r#""\xc3""#),
        ("null", "null"),
        ("OrderId(\"move\")", "851986  // order \"move\""),
        ("ConvertRace(2)", "RACE_ORC"),
        ("ConvertPlayerColor(0)", "PLAYER_COLOR_RED"),
        ("ConvertRace(77)", "<race #77>"),
        ("Location(1.5, -2)", "<location (1.5, -2)>"),
        ("Rect(0, 0, 64, 32)", "<rect (0, 0) to (64, 32)>"),
        ("function F takes nothing returns nothing\nendfunction\nfunction F", "function F"),
        ("I2S", "native I2S takes integer n returns string"),
        ("group g\ng = null\ng", "null"),
        ("string array a\na[3] = \"x\"\na", "<string array, 1 set>\n  [3] = \"x\""),
        (":type a", "string array"),
        (":type 1 / 0.", "real"),
    ];
    let lines = |lines: [&str; 19]| lines.join("\n") + "\n";
    let outcome = session(lines(pairs.map(|pair| pair.0)));
    outcome.prints(0, &lines(pairs.map(|pair| pair.1)));
    assert_eq!(outcome.err, "");
}

#[test]
fn objects_show_their_state() {
    let input = function("F", "")
        + "timer t = CreateTimer()\nTimerStart(t, 2, true, function F)\n:run 0.5s\n:timers\n\
        trigger r = CreateTrigger()\ncall TriggerAddAction(r, function F)\n\
        call TriggerRegisterPlayerEvent(r, Player(0), EVENT_PLAYER_LEAVE)\n\
        call TriggerRegisterPlayerChatEvent(r, Player(0), \"-go\", true)\n:triggers LEAVE\n\
        DestroyTimer(t)\nt";
    let outcome = session(input);
    let without_ids =
        outcome.text().split('#').map(|part| part.trim_start_matches(char::is_numeric));
    assert_eq!(
        without_ids.collect::<String>(),
        "t = <timer , every 2s, next in 1.5s, calls F>\n\
        r = <trigger , on EVENT_PLAYER_LEAVE + chat \"-go\", calls F, runs: 0>\n\
        <destroyed timer >\n"
    );
}

#[test]
fn a_map_is_live_after_its_main() {
    let (Some(map), Some(game)) = (corpus("maps/melee/(2)EchoIsles.w3x"), corpus("game/1.30.4"))
    else {
        return;
    };
    let Some(_) = stock_pack() else { return };
    let input = "'hfoo'\nunit u = CreateUnit(Player(1), 'hfoo', 0, 0, 0)\nSetUnitX(u, 10)\n\
        SetUnitY(u, 20)\nSetWidgetLife(u, 50)\nu\n:units footman\n:players\n\
        IsTriggerEnabled(gg_trg_Melee_Initialization)";
    let seats = ["--player", "0=undead", "--player", "1=orc"];
    let unit = "<unit Footman 'hfoo' of Player(1), life 50/420, at (10, 20)>";
    feed(jassrun().arg("repl").arg(map).arg("--game").arg(game).args(seats), input).prints(
        0,
        &format!(
            "1751543663  // 'hfoo' Footman\n{unit}\n{unit}\n\
            player 0 (undead, user): 500 gold, 150 lumber, 5/10 food, 6 units\n\
            player 1 (orc, user): 500 gold, 150 lumber, 7/10 food, 7 units\ntrue\n"
        ),
    );
}

#[test]
fn a_redefined_function_is_used_by_all_that_hold_it() {
    let says = |text| function("F", &format!("call BJDebugMsg(\"{text}\")"));
    let users = "TimerStart(CreateTimer(), 1, true, function F)\ntrigger t = CreateTrigger()\n\
        call TriggerAddAction(t, function F)\n";
    let use_all = "G()\nTriggerExecute(t)\n:run 1s\n";
    let input = says("old") + &function("G", "call F()") + users + use_all + &says("new") + use_all;
    session(input).prints(0, "old\nold\nold\nnew\nnew\nnew\n");
}

#[test]
fn a_variable_can_be_declared_again() {
    let input = "integer x = 1\n".to_owned()
        + &function("F", "call BJDebugMsg(I2S(x))")
        + "integer x = x + 1\nF()\nreal x = x / 4.\nx\nF()\nreal RACE_ORC\n";
    let outcome = session(input);
    outcome.prints(1, "2\n0.500\n2\n").complains("this hides the earlier `x`");
    outcome.complains("`RACE_ORC` is already declared");
}

#[test]
fn an_entry_that_fails_leaves_no_trace() {
    let setup = "integer x = 1\ntimer t = CreateTimer()\nTimerStart(t, 99, false, null)\n";
    for (entry, complaint) in [
        ("x = = 2", "<input 4>:1"),
        ("x = \"2\"", "expected `integer`"),
        ("integer y = x / 0", "error: division by zero"),
        ("if true then\nx = 2\nTriggerSleepAction(5)\nx = x / 0\nendif", "(<input 4>:4)"),
        ("loop\nx = x + 1\nendloop", "the op limit"),
        ("loop\nx = 2\nTriggerSleepAction(3600)\nendloop", "still waiting"),
        ("if true then\nx = 2\nTestEqualInt(x, 3)\nendif", "expected 3, got 2"),
    ] {
        let outcome = session(format!("{setup}{entry}\nx\nTimerGetElapsed(t)\ny"));
        outcome.prints(1, "1\n0.000\n").complains(complaint);
        outcome.complains("cannot find the variable `y`");
    }
}

#[test]
fn a_variable_may_wait_for_its_value() {
    let slow = "function Slow takes nothing returns integer\ncall TriggerSleepAction(2)\nreturn 7\nendfunction\n";
    let input = "timer t = CreateTimer()\nTimerStart(t, 99, false, null)\n\
        integer n = 1 + Slow() * Slow()\nn\nR2S(TimerGetElapsed(t))\n";
    session(slow.to_owned() + input).prints(0, "50\n\"4.200\"\n");
}

#[test]
fn a_wait_advances_the_game_and_other_threads_are_heard() {
    let folder = TempDir::new().unwrap();
    let scenario = function("scenario", "call TriggerSleepAction(1)\ncall BJDebugMsg(\"one\")");
    fs::write(folder.path().join("with.j"), scenario).unwrap();
    let input = "integer unset\n".to_owned()
        + &function("Bad", "set unset = unset + 1")
        + "TimerStart(CreateTimer(), 0.5, true, function Bad)\n\
        if true then\nTriggerSleepAction(3)\nBJDebugMsg(\"three\")\nendif\n";
    let arguments = ["--with", "with.j", "--report", "report.json"];
    let outcome = feed(repl(folder.path()).args(arguments), &input);
    outcome.prints(0, "one\nthree\n");
    assert_eq!(outcome.err.matches("`unset` was read before it was set").count(), 1);
    let report = fs::read(folder.path().join("report.json")).unwrap();
    let report: serde_json::Value = serde_json::from_slice(&report).unwrap();
    assert_eq!((&report["game_time"], &report["faults"][0]["count"]), (&3.1.into(), &6.into()));
    feed(repl(folder.path()).arg("--strict"), &input).prints(1, "three\n");
}

#[test]
fn a_gap_is_told_once() {
    let input = "native Missing takes nothing returns nothing\nMissing()\nMissing()";
    let outcome = feed(repl(TempDir::new().unwrap().path()).arg("--strict"), input);
    assert_eq!(
        outcome.prints(3, "").err,
        "warning: reached, but not implemented: native Missing\n"
    );
}

#[test]
fn reloading_a_file_takes_its_edits_and_keeps_its_state() {
    let folder = TempDir::new().unwrap();
    for (name, step, label) in [("old.j", 1, "a"), ("new one.j", 10, "b")] {
        let globals = format!(
            "type mine extends handle\nglobals\nconstant integer STEP = {step}\n\
            constant integer TWICE = 2 * STEP\ninteger count = 0\nstring label = \"{label}\"\n\
            endglobals\n"
        );
        let bump =
            function("Bump", "set count = count + TWICE\ncall BJDebugMsg(label + I2S(count))");
        fs::write(folder.path().join(name), globals + &bump).unwrap();
    }
    let input = "Bump()\n:load new one.j\nBump()\n:load\nBump()\n";
    feed(repl(folder.path()).arg("old.j"), input).prints(0, "a2\nb22\nb42\n");
}

#[test]
fn restore_and_reset_go_back() {
    let input = "integer x = 1\n:save\nx = 2\n:restore\nx\nx = 3\n:restore\nx\n:reset\nx";
    session(input).prints(1, "1\n1\n").complains("cannot find the variable `x`");
}

#[test]
fn a_save_holds_the_definitions_and_their_waiting_threads() {
    let folder = TempDir::new().unwrap();
    let later =
        |text| function("F", &format!("call TriggerSleepAction(5)\ncall BJDebugMsg({text})"));
    let input = "integer x = 7\nreal x = x\ntypo\n".to_owned()
        + &later("\"old\"")
        + "ExecuteFunc(\"F\")\n:run 2s\n"
        + &later("R2S(x)")
        + ":save a.sav\n";
    feed(repl(folder.path()).args(["--save", "b.sav"]), input).prints(1, "");
    feed(&mut repl(folder.path()), ":restore a.sav\nF()").prints(0, "old\n7.000\n");
    feed(repl(folder.path()).args(["--load", "b.sav", "--for", "4s"]), "x")
        .prints(0, "old\n7.000\n");
}

#[test]
fn wrong_commands_are_explained_and_the_session_goes_on() {
    for (line, complaint) in [
        (":res", "`:res` may be :restore or :reset"),
        (":", "there is no command `:`"),
        (":run", "usage: :run TIME"),
        (":run soon", "expected a game time"),
        (":reset now", "usage: :reset"),
        (":restore", "nothing is saved"),
        (":restore missing.sav", "missing.sav"),
        (":load missing.j", "missing.j"),
        (":dis I2S", "is a native"),
    ] {
        session(format!("{line}\n1\n:q\n2")).prints(2, "1\n").complains(complaint);
    }
}

#[test]
fn code_can_be_listed() {
    let twice = "function Twice takes integer n returns integer\n    return n + n\nendfunction\n";
    let outcome = session(format!("{twice}:source Twice\n:dis Twice\n:help"));
    assert!(
        outcome.text().starts_with(&format!("// <input 1>:1\n{twice}Twice: ")),
        "{}",
        outcome.text()
    );
    assert!(outcome.text().contains("r0 is n") && outcome.text().contains(":restore [FILE]"));
}

#[test]
fn input_may_be_any_bytes_but_must_not_end_in_a_block() {
    session(b"StringLength(\"\xe9\n\")\r\n\r\n// note\r\n\xff\x00\nloop\nBJDebugMsg(\"no\")\n")
        .prints(1, "2\n")
        .complains("this `loop` has no `endloop`");
}

#[test]
fn guessed_game_data_is_told_once_and_reported() {
    let folder = TempDir::new().unwrap();
    fs::create_dir_all(folder.path().join("game/Units")).unwrap();
    fs::write(folder.path().join("game/Units/HumanUnitFunc.txt"), "[htow]\npathTex=Odd.tga\n")
        .unwrap();
    let mut command = repl(folder.path());
    command.args(["--game", "game", "--report", "report.json"]);
    let entries =
        "unit u = CreateUnit(Player(0), 'htow', 0, 0, 0)\n:run 2s\nRemoveUnit(u)\n:run 1s";
    let outcome = feed(&mut command, entries);
    assert_eq!(outcome.err.matches("the pathing texture Odd.tga").count(), 1, "{}", outcome.err);
    assert!(fs::read_to_string(folder.path().join("report.json")).unwrap().contains("Odd.tga"));
}
