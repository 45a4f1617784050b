//! Coverage, leaks, the profile, the trace, desyncs and source maps.

use super::with_main;
use crate::sandbox::Sandbox;

#[test]
fn coverage_counts_lines_and_functions() {
    let sandbox =
        with_main("function Sign(n)\n  if n < 0 then\n    return -1\n  end\n  return 1\nend\n");
    sandbox.write("a.test.lua", "function test_it() Sign(1) Sign(2) end");
    sandbox.run("test --with main.lua --lcov lcov.info").expect(0, &[]);
    let text = sandbox.read_text("lcov.info");
    for line in ["SF:main.lua", "FNDA:2,Sign", "DA:2,2", "DA:3,0", "DA:5,2"] {
        assert!(text.lines().any(|it| it == line), "no {line} in {text}");
    }
}

const TICKING: &str = "function Tick()
    kept = kept or Location(0, 0)
    Location(1, 1)
    RemoveLocation(Location(2, 2))
end
function main() TimerStart(CreateTimer(), 1, true, Tick) end";

#[test]
fn an_object_that_no_value_leads_to_is_a_leak() {
    let sandbox = with_main(TICKING);
    sandbox.run("run main.lua --for 5s --leaks --report r.json").expect(0, &[]);
    let leaks = sandbox.json("r.json")["leaks"].as_array().unwrap().clone();
    let rows = leaks.iter().map(|it| format!("{} {} {}", it["count"], it["type"], it["line"]));
    assert_eq!(Vec::from_iter(rows), ["5 \"location\" 3"]);
}

#[test]
fn the_profile_counts_calls_and_changes_no_state() {
    let sandbox = with_main(TICKING);
    sandbox.run("run main.lua --for 5s --report plain.json").expect(0, &[]);
    let ran = sandbox.run("run main.lua --for 5s --profile p.json --record r.html --report r.json");
    let err = ran.expect(0, &["timer of main:6"]).err;
    for (name, calls) in [("Tick", "5"), ("Location", "11")] {
        let is_row =
            |line: &str| [name, calls].iter().all(|it| line.split(' ').any(|word| word == *it));
        assert!(err.lines().any(is_row), "{err}");
    }
    assert_eq!(sandbox.json("r.json")["state_hash"], sandbox.json("plain.json")["state_hash"]);
}

#[test]
fn the_trace_has_the_lines_of_lua() {
    let ran = with_main(TICKING).run("run main.lua --for 1s --trace natives");
    ran.expect(0, &["main.lua:3", "Location(1", "function Tick"]);
}

#[test]
fn desync_finds_what_only_lua_gets_wrong() {
    let users = "desync main.lua --player 0=human --player 1=human";
    let pay = "local function pay(n) SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, n) end";
    let run = |body: &str, more: &str| {
        with_main(&format!("{pay}\nfunction main()\n{body}\nend")).run(&format!("{users}{more}"))
    };
    for (cause, body) in [
        (
            "pairs",
            "local set = {} for n = 1, 50 do set[{}] = n end for _, n in pairs(set) do pay(n) end",
        ),
        ("os.clock", "pay(math.floor(os.clock()))"),
        (
            "a weak table",
            "local weak, n = setmetatable({}, {__mode = 'v'}), 0
        for _ = 1, 3 do weak[1] = {} while weak[1] do n = n + #{n} end end pay(n)",
        ),
    ] {
        let ran = run(body, "").expect(1, &[]);
        assert!(ran.text().contains("SetPlayerState"), "{}", ran.text());
        assert!(ran.text().contains(&format!("because {cause}")), "{}", ran.text());
        run(body, " --identical-machines").expect(0, &[]);
    }
    let two = "local set = {} for n = 1, 50 do set[{}] = n end pay(select(2, next(set)) + os.clock() // 1)";
    assert!(run(two, "").expect(1, &[]).text().contains("were made to differ"));
    let ran = run("if GetLocalPlayer() == Player(0) then pay(1) end", "").expect(1, &[]);
    assert!(ran.text().contains("because GetLocalPlayer"), "{}", ran.text());
    let harmless = "for name, n in pairs{a = 1, b = 2, c = 3} do pay(n) end print(os.clock())
        TimerStart(CreateTimer(), 0.01, true, function()
            for n = 1, 20 do RemoveLocation(Location(n, #{n})) end
        end)";
    run(harmless, "").expect(0, &[]);
}

/// A bundle as TypeScriptToLua lays one out, whose lines 4 and 5 are lines 2 and 20 of the source.
const BUNDLE: &str =
    "\nlocal ____modules = {}\nfunction main()\n  local list = nil\n  return #list\nend\n";
const SOURCE_MAP: &str = r#"{"sources": ["../src/main.ts"], "mappings": ";;;AACA,CAAC;AAkBA;"}"#;

#[test]
fn a_source_map_leads_to_the_line_of_typescript() {
    let sandbox = Sandbox::new();
    sandbox.write("src/main.ts", "\n".repeat(19) + "return list.length;\n");
    sandbox.write("dist/main.lua.map", SOURCE_MAP).write("a.test.lua", "function test_it() end");
    for editors_script in ["", "function config()\nend\n"] {
        sandbox.write("dist/main.lua", format!("{editors_script}{BUNDLE}"));
        sandbox.run("run dist/main.lua").expect(1, &["main.ts:20)", "return list.length;"]);
    }
    sandbox.run("test --with dist/main.lua --allow-abort main --lcov lcov.info");
    let text = sandbox.read_text("lcov.info");
    assert!(text.contains("main.ts\n") && text.contains("DA:2,1\nDA:20,1\n"), "{text}");
    sandbox.write("dist/main.lua.map", "{");
    sandbox.run("run dist/main.lua").expect(1, &["its source map cannot be read"]);
}
