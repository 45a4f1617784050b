//! `run`, `check`, `test` and `repl`.

use std::fs::File;

use super::with_main;
use crate::sandbox::{Ran, Sandbox, function};

#[test]
fn the_root_chunk_runs_and_then_whatever_config_and_main_hold() {
    let text = "\u{feff}print('root')\r\nfunction config() print('config') end\r\n\
        function main() print('main', 1) end\r\n\
        local first = main\r\nmain = function() first() print('hook') end\r\n";
    let ran = with_main(text).run("run main.lua").expect(0, &[]);
    assert_eq!(ran.text(), "root\nconfig\nmain    1\nhook\n");
}

#[test]
fn an_error_is_a_fault_with_its_stack() {
    let sandbox = with_main(
        "local function hit(unit)\n  return unit.life\nend\n\
        function main()\n  TimerStart(CreateTimer(), 1, true, function()\n    hit()\n  end)\nend\n",
    );
    sandbox.run("run main.lua --for 3s --strict").expect(1, &["hit (main.lua:2)"]);
    sandbox.run("run main.lua --for 3s --strict --allow-abort hit --report r.json").expect(0, &[]);
    let fault = &sandbox.json("r.json")["faults"][0];
    assert_eq!((&fault["kind"], &fault["count"]), (&"lua_error".into(), &3.into()));
    assert_eq!(fault["message"], "main.lua:2: attempt to index a nil value (local 'unit')");
    assert_eq!(fault["stack"][1]["line"], 6);
}

#[test]
fn what_cannot_start_fails_with_its_line() {
    for (text, phrases) in [
        ("\nx = = 1", ["main.lua:2", "unexpected symbol"]),
        ("\nerror('early')", ["main chunk (main.lua:2)", "early"]),
        ("function main()\nmain() end", ["main (main.lua:2)", "stack overflow"]),
        ("function main()\nExecuteFunc('main') end", ["main.lua:2", "98 threads"]),
        (
            "function main() coroutine.wrap(function()\nTriggerSleepAction(1) end)() end",
            ["main.lua:2", "inside a coroutine"],
        ),
        ("function main()\npcall(function() while true do end end) end", ["main.lua:2", "halted"]),
    ] {
        with_main(text).run("run main.lua --strict").expect(1, &phrases);
    }
}

#[test]
fn a_game_has_one_language() {
    let sandbox = with_main("function main() end");
    sandbox.main("", "").write("a.test.j", function("test_it", ""));
    sandbox.write("a.test.lua", "function test_it() end");
    sandbox.run("run main.lua --with main.j").expect(1, &["main.j", "is not Lua"]);
    sandbox.run("run main.j --with main.lua").expect(1, &["main.lua", "the game is in JASS"]);
    sandbox.run("test a.test.j --with main.lua").expect(1, &[]);
    sandbox.run("test a.test.lua --with main.j").expect(1, &[]);
    sandbox.run("compile main.lua --out out.j").expect(2, &["main.lua is Lua"]);
}

#[test]
fn each_file_that_runs_with_the_target_has_its_own_scenario() {
    let sandbox = with_main("function main() end");
    sandbox.write("a.lua", "function scenario() print('a') end");
    sandbox.write("b.lua", "function scenario() TriggerSleepAction(1) print('b') end");
    assert_eq!(
        sandbox.run("run main.lua --with a.lua --with b.lua").expect(0, &[]).text(),
        "a\nb\n"
    );
}

#[test]
fn a_save_resumes_with_its_coroutines_and_waiting_threads() {
    let sandbox = with_main(
        "function main()
            local count = coroutine.wrap(function() for n = 1, 99 do coroutine.yield(n) end end)
            local seen = {}
            while true do
                seen[Location(count(), math.random())] = {}
                TimerStart(CreateTimer(), 2, false, function() print(count()) end)
                pcall(TriggerSleepAction, 1)
            end
        end",
    );
    let whole = sandbox.run("run main.lua --for 10s --report whole.json").expect(0, &[]);
    let first = sandbox.run("run main.lua --for 4s --save a.save").expect(0, &[]);
    let rest = sandbox.run("run main.lua --for 6s --load a.save --report rest.json").expect(0, &[]);
    assert_eq!([first.text(), rest.text()].concat(), whole.text());
    assert_eq!(sandbox.json("rest.json")["state_hash"], sandbox.json("whole.json")["state_hash"]);
    sandbox.write("main.lua", "function main() end");
    sandbox.run("run main.lua --load a.save").expect(2, &["main.lua has changed"]);
}

#[test]
fn the_state_hash_covers_the_heap() {
    let hash = |value| {
        let sandbox = with_main(&format!("kept = {{{value} + 0}} function main() end"));
        sandbox.run("run main.lua --report r.json").expect(0, &[]);
        sandbox.json("r.json")["state_hash"].clone()
    };
    assert_eq!(hash(1), hash(1));
    assert_ne!(hash(1), hash(2));
}

#[test]
fn check_warns_of_unknown_globals_and_miscounted_arguments() {
    let sandbox = with_main(
        "function main()\n  KillUnit(GetTrigerUnit())\n  SetUnitX(nil)\n  \
        print(later, math.pi, FourCC('hfoo'), RACE_ORC)\n  Location(table.unpack{1, 2})\n  \
        Player(0, 1)\nend\nlater = 1\n",
    );
    sandbox.run("check main.lua").expect(
        0,
        &[
            "the global `GetTrigerUnit` is read, and never set",
            "did you mean `GetTriggerUnit`?",
            "`SetUnitX` takes 2 arguments, and is given 1",
            "`Player` takes 1 argument, and is given 2",
            "0 errors, 3 warnings",
        ],
    );
    with_main("if then").run("check main.lua").expect(1, &["main.lua:1", "1 error"]);
}

#[test]
fn no_faulty_test_passes() {
    for (text, phrase) in [
        ("function test_it() error('no') end", "a.test.lua:1: no"),
        ("function test_it() pcall(TestEqualInt, 1, 2) end", "expected 2"),
        (
            "function test_it() TimerStart(CreateTimer(), 0, false, error) TriggerSleepAction(1) end",
            "nil",
        ),
        ("_G.test_it = function() error('typed') end", "a.test.lua:1: typed"),
        ("local function test_it() end", "not a global function"),
        ("function test_it() error() end function test_it() end", "the name of two tests"),
        ("function testIt() end", "nothing calls `testIt`"),
        ("function test_it() end error('root')", "root"),
        ("function test_it() end function mock_Nothing() end", "no function or native `Nothing`"),
        ("function test_it( end", "near 'end'"),
    ] {
        let sandbox = Sandbox::new();
        let ran = sandbox.write("a.test.lua", text).run("test").expect(1, &[]);
        assert!(format!("{}{}", ran.text(), ran.err).contains(phrase), "{text}: {}", ran.text());
    }
}

#[test]
fn the_prompt_takes_lua_and_undoes_a_failed_entry() {
    let sandbox = with_main("gold = 5 function main() end");
    let typed = "function twice(n)\n  return 2 * n\nend\ntwice(gold), 'x', nil\n\
        gold = 6 error('no')\n{gold, a = true}\nTriggerSleepAction(2) gold = 7\ngold\n\
        :inspect Player(1)\n:type gold\n:type Player\n:source twice\n:help\n";
    sandbox.write("typed", typed);
    let input = File::open(sandbox.path("typed")).unwrap();
    let ran = Ran::of(sandbox.command("repl main.lua").stdin(input));
    assert!(ran.text().starts_with("10, \"x\", nil\n{5, a = true}\n7\n"), "{}", ran.text());
    for shown in ["layer", "native Player takes", "twice(n)\n  return 2 * n\nend\nType Lua"] {
        assert!(ran.text().contains(shown), "{shown}: {}", ran.text());
    }
    assert!(ran.err.contains("the entry is undone") && ran.err.contains("reads only JASS"));
}

#[test]
fn an_ai_script_is_jass_and_fires_the_triggers_of_lua() {
    let sandbox = with_main(
        "function main()
            local watcher = CreateTrigger()
            TriggerRegisterPlayerStateEvent(watcher, Player(1), PLAYER_STATE_RESOURCE_GOLD, EQUAL, 7)
            TriggerAddAction(watcher, function()
                TriggerSleepAction(1)
                print('paid to ' .. GetPlayerId(GetTriggerPlayer()))
            end)
            StartCampaignAI(Player(1), 'Scripts\\\\pay.ai')
            CommandAI(Player(1), 7, 0)
        end",
    );
    let pay = "call Sleep(2)\ncall SetPlayerState(Player(1), PLAYER_STATE_RESOURCE_GOLD, GetLastCommand())";
    sandbox.write("game/Scripts/pay.ai", function("main", pay));
    let run = "run main.lua --game game --player 0=human --player 1=orc:ai";
    sandbox.run(&format!("{run} --for 1s --save a.save")).expect(0, &[]);
    let ran = sandbox.run(&format!("{run} --for 5s --load a.save")).expect(0, &[]);
    assert_eq!(ran.text(), "paid to 1\n");
}

#[test]
fn strings_that_pass_through_natives_do_not_pile_up() {
    let sandbox = with_main(
        "function main() TimerStart(CreateTimer(), 0.01, true, function()
            SetPlayerName(Player(0), ('%x'):rep(8):format(table.unpack(__jarray(math.random(1 << 30)), 1, 8)))
        end) end",
    );
    let size_after = |time: &str| {
        sandbox.run(&format!("run main.lua --for {time} --save a.save")).expect(0, &[]);
        sandbox.read("a.save").len()
    };
    assert!(size_after("4m") < size_after("10s") + 32_000);
}

#[test]
fn a_preload_file_whose_lua_is_wrong_is_reported() {
    for (lua, phrase) in
        [("x = = 1", "at its line 2, unexpected symbol"), ("error('no')", "a.txt:2: no")]
    {
        let sandbox = with_main("function main() Preloader('a.txt') print('went on') end");
        sandbox.write("data/CustomMapData/a.txt", format!("//!beginusercode\r\n{lua}\r\n"));
        let ran = sandbox.run("run main.lua --data-dir data").expect(0, &[phrase]);
        assert_eq!(ran.text(), "went on\n");
    }
}

#[test]
fn triggers_are_found_by_what_their_functions_mention() {
    let sandbox = with_main(
        "function Hire() CreateUnit(Player(0), FourCC(\"hfoo\"), 0, 0, 0) end
        function main()
            TriggerAddAction(CreateTrigger(), function() Hire() end)
            TriggerAddAction(CreateTrigger(), function() end)
        end",
    );
    sandbox.write("typed", ":triggers CreateUnit\n");
    let input = File::open(sandbox.path("typed")).unwrap();
    let text = Ran::of(sandbox.command("repl main.lua").stdin(input)).text().to_owned();
    assert_eq!((text.lines().count(), text.contains("main.lua:1")), (2, true), "{text}");
}

#[test]
fn the_bot_waits_though_the_map_has_replaced_the_waits() {
    let sandbox = with_main("TriggerSleepAction = coroutine.yield function main() end");
    let test = "function test_it()
        local clock = CreateTimer()
        TimerStart(clock, 60, false, nil)
        BotWait(2)
        TestAssert(TimerGetElapsed(clock) >= 2, 'it has waited')
    end";
    sandbox.write("a.test.lua", test).run("test --map main.lua").expect(0, &["1 passed"]);
}
