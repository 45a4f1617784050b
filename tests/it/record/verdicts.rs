//! The page of a failed test opens on why it failed.

use serde_json::json;

use super::browser::{Browser, ESCAPE};
use crate::sandbox::Sandbox;

const TESTS: &str = r#"globals
    unit scout
endglobals
function setup takes nothing returns nothing
    set scout = CreateUnit(Player(0), 'hpea', 2000, 0, 0)
    call CreateUnit(Player(0), 'hbar', -2000, 0, 0)
    call TriggerSleepAction(3)
endfunction
function test_asserts takes nothing returns nothing
    local unit hurt = CreateUnit(Player(0), 'hfoo', 0, 900, 0)
    call SetWidgetLife(hurt, 7)
    call TestEqualReal(GetWidgetLife(hurt), 420, 1) // <b>
endfunction
function test_waits takes nothing returns nothing
    loop
        exitwhen GetUnitY(scout) > 500
        call TriggerSleepAction(1)
    endloop
endfunction
function test_leaks takes nothing returns nothing
    call TriggerSleepAction(2)
    call GetUnitLoc(scout)
    call TriggerSleepAction(2)
    call CreateGroup()
    call TriggerSleepAction(5)
endfunction
function Avenge takes nothing returns nothing
    local integer zero = 0
    set zero = 1 / zero
endfunction
function test_aborts takes nothing returns nothing
    local trigger avenger = CreateTrigger()
    call TriggerRegisterUnitEvent(avenger, scout, EVENT_UNIT_DEATH)
    call TriggerAddAction(avenger, function Avenge)
    call KillUnit(scout)
    call RemoveUnit(scout)
    call TriggerSleepAction(5)
endfunction"#;

const CASE: &str = r#"local unit guard = CreateUnit(Player(0), 'hfoo', 900, 0, 0)
    call BJDebugMsg("one\ntwo")
    call TriggerSleepAction(4)
    call BJDebugMsg(R2S(GetWidgetLife(guard)))
    call TriggerSleepAction(4)
    call BJDebugMsg("last")"#;

/// Each page, with its verdict's moment, a part of its words and of its line, and its unit.
#[rustfmt::skip]
const PAGES: [[&str; 5]; 6] = [
    ["a.test.j+test_asserts", "0:03", "expected 420 within 1, got 7", "420, 1) // <b>", "Footman"],
    ["a.test.j+test_waits", "0:23", "ran out of time", "TriggerSleepAction(1)", "Peasant"],
    ["a.test.j+test_aborts", "0:03", "division by zero", "1 / zero", "Peasant"],
    ["main.j", "0:04", "expected \"400\", got \"420.000\"", "GetWidgetLife(guard)", "Footman"],
    ["short.j", "0:08", "expected \"more\" next", "BJDebugMsg(\"last\")", ""],
    ["a.test.j+test_leaks", "0:05", "location: made by GetUnitLoc", "GetUnitLoc(scout)", "Peasant"],
];

#[test]
fn each_kind_of_failure_opens_on_its_moment_line_and_unit() {
    let Some(browser) = &Browser::start() else { return };
    let sandbox = Sandbox::new();
    sandbox.write("a.test.j", TESTS).main("", CASE).write("main.expected", "one\ntwo\n400\nlast");
    sandbox.write("short.j", sandbox.read("main.j"));
    sandbox.write("short.expected", "one\ntwo\n420.000\nlast\nmore");
    sandbox.run("test --for 20s --leaks --record pages").expect(1, &["6 failed"]);

    for [page, time, words, line, unit] in PAGES {
        browser.open(&sandbox.path(&format!("pages/{page}.html")), "");
        assert_eq!([browser.text("#now"), browser.text("#card-name")], [time, unit], "{page}");
        browser.shows("#fault", words);
        browser.shows("#fault-code mark", line);
        browser.shows("#log [aria-selected]", words);
        assert_ne!(browser.text("#filters .fault"), "Faults 0", "{page}");
        assert_eq!(browser.value("document.querySelectorAll('b').length"), 1, "only the clock");
    }

    // The unit is in the middle of the map, and the second leak has its own moment.
    browser.press(ESCAPE);
    browser.click("#map", [0, 0]);
    assert_eq!(browser.text("#card-name"), "Peasant");
    browser.press('v');
    browser.shows("#fault-code mark", "CreateGroup()");
    assert_eq!([browser.text("#now"), browser.text("#fault-next")], ["0:07", "2 of 2 ›"]);
    browser.click("#fault-close", [0, 0]);
    assert_eq!(browser.text("#fault"), "");
    browser.click("#verdict", [0, 0]);
    assert_eq!(browser.text("#now"), "0:05");
    assert_eq!(browser.errors(), [json!(null); 0]);
}
