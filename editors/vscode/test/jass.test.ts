import assert from "node:assert/strict";

import { session } from "./client";

const MAIN = `globals
    integer count = 0 // @count
    integer array marks // @marks
    real level = 0 // @level
    unit hero = null // @hero
endglobals

function Double takes integer n returns integer
    local integer twice = n * 2 // @twice
    return twice // @return
endfunction

function OnDeath takes nothing returns nothing
    local unit victim = GetTriggerUnit() // @victim
    set count = count + 100 // @bonus
    set victim = null // @forget
endfunction

function Tick takes nothing returns nothing
    set count = count + 1 // @tick
    set marks[count - count / 4 * 4] = count // @mark
endfunction

function main takes nothing returns nothing
    local trigger death = CreateTrigger() // @first
    local string array words // @words
    local integer later // @later
    local integer four = Double(2) // @double
    set words[3] = "three" // @three
    set hero = CreateUnit(Player(0), 'hfoo', 0, 0, 0) // @create
    call TriggerRegisterUnitEvent(death, hero, EVENT_UNIT_DEATH) // @register
    call TriggerAddAction(death, function OnDeath) // @action
    call TimerStart(CreateTimer(), 0.5, true, function Tick) // @timer
    call TriggerSleepAction(2.2) // @sleep
    call KillUnit(hero) // @kill
    call BJDebugMsg("dead") // @text
    if count > 0 then // @if
        set later = 1 // @set
    endif
    set level = later // @last
endfunction
`;
const FILES = { "main.j": MAIN };
const LAUNCH = { target: ["main.j"], args: ["--for", "10s"] };

session("steps go in, over and out, across a wait and into a trigger", FILES, async (it) => {
  await it.open({ ...LAUNCH, stopOnEntry: true });
  assert.equal(await it.begin(), "count");
  assert.equal(it.stopped?.reason, "entry");
  assert.equal(await it.go("next", 6), "level hero first words later double");
  assert.equal(await it.go("stepIn"), "twice");
  assert.deepEqual(await it.stack(), ["Double", "main"]);
  assert.equal(await it.go("stepOut"), "three");
  assert.equal(await it.go("next", 6), "create register action timer sleep kill");
  assert.equal(await it.value("count"), "4");
  assert.equal(await it.go("stepIn", 2), "victim bonus");
  assert.deepEqual(await it.stack(), ["OnDeath", "started by main", "main"]);
  assert.equal(await it.go("stepOut"), "text");
  assert.doesNotMatch(it.console, /dead/);
  assert.equal(await it.go("stepIn", 4), "if set last tick");
  assert.equal(it.console, "dead\n");
  await it.endsAs("main.j", "--for", "10s");
  assert.equal(it.exitCode, 0);
});

session("steps go back over calls and waits, and out of a trigger", FILES, async (it) => {
  await it.open(LAUNCH);
  await it.breakAt("main.j", { forget: {} });
  assert.equal(await it.begin(), "forget");
  assert.equal(await it.value("count"), "104");
  assert.equal(await it.go("stepBack", 3), "bonus victim kill");
  assert.equal(await it.value("GetWidgetLife(hero)"), "420.000");
  assert.equal(await it.go("stepBack", 8), "sleep timer action register create three double later");
  assert.equal(await it.value("count"), "0");
  assert.equal(await it.go("stepBack", 6), "words first hero level count count");
  assert.match(it.console, /none before this/);
  assert.equal(await it.go("continue"), "forget");
  await it.endsAs("main.j", "--for", "10s");
});

session(
  "a stop shows locals, responses, globals, handles and waiting threads",
  FILES,
  async (it) => {
    await it.open(LAUNCH);
    await it.breakAt("main.j", { tick: {}, bonus: {} });
    assert.equal(await it.begin(), "tick");
    assert.deepEqual(await it.threads(), ["Tick, running at 0.5s", "main, waiting until 2.3s"]);
    const waiting = await it.scope("Locals", 0, 2);
    assert.deepEqual(await it.variables(waiting, "words"), { "[3]": 'string "three"' });
    assert.equal((await it.variables(waiting)).later, "integer <not set>");
    assert.equal(await it.value("words[3] + I2S(four)", 0, 2), '"three4"');
    await assert.rejects(it.value("later + 1", 0, 2), /`later` is not set/);
    assert.deepEqual(Object.keys(await it.variables(await it.scope("Event"))), [
      "GetExpiredTimer()",
    ]);

    await it.breakAt("main.j", { bonus: {} });
    assert.equal(await it.go("next", 1, 2), "kill");
    assert.equal(await it.go("continue"), "bonus");
    assert.match(
      (await it.variables(await it.scope("Locals"))).victim ?? "",
      /^unit <unit Footman/,
    );
    assert.equal((await it.variables(await it.scope("Locals", 2))).four, "integer 4");
    const event = await it.variables(await it.scope("Event"));
    assert.match(event["GetDyingUnit()"] ?? "", /Footman/);
    assert.equal(event["GetTriggerEventId()"], "eventid EVENT_UNIT_DEATH");
    assert.equal(await it.value("GetTriggerUnit() == hero"), "true");
    assert.equal(await it.value("GetTriggerUnit()", 2), "null");
    const globals = await it.scope("Globals");
    assert.deepEqual(Object.keys(await it.variables(globals)), ["count", "marks", "level", "hero"]);
    assert.equal((await it.variables(globals, "marks"))["[2]"], "integer 2");
    assert.equal((await it.variables(globals, "hero")).armor, "2");
    assert.ok("gold" in (await it.variables(await it.scope("Event"), "GetTriggerPlayer()")));
  },
);

session("an expression changes nothing, and says why it has no value", FILES, async (it) => {
  await it.open(LAUNCH);
  await it.breakAt("main.j", { kill: {} });
  assert.equal(await it.begin(), "kill");
  assert.match(await it.value("CreateUnit(Player(1), 'hpea', 0, 0, 0)"), /Peasant/);
  assert.match(await it.value("set count = 77"), /copy/);
  assert.match(await it.value("KillUnit(hero)"), /copy/);
  assert.equal(await it.value("Double(count + four)"), "16");
  assert.equal(await it.value("marks"), "<integer array, 4 set>");
  await assert.rejects(it.value("four / (count - 4)"), /division by zero/);
  await assert.rejects(it.value("TriggerSleepAction(1)"), /cannot wait/);
  await assert.rejects(it.value("fuor"), /fuor/);
  await assert.rejects(it.value("1 +"));
  await it.endsAs("main.j", "--for", "10s");
});

session("breakpoints have conditions, counts and messages", FILES, async (it) => {
  await it.open(LAUNCH);
  const set = await it.breakAt("main.j", {
    tick: { logMessage: 'tick {count} {"of"} {nothing_}', condition: "count < 2" },
    mark: { hitCondition: "% 3", condition: "count > 1" },
    kill: { hitCondition: "often" },
  });
  assert.deepEqual(
    set.map((it) => it.verified),
    [true, true, false],
  );
  assert.equal(await it.begin(), "mark");
  assert.deepEqual(it.stopped?.hitBreakpointIds, [set[1]?.id]);
  assert.equal(await it.value("count"), "4");
  assert.match(it.console, /^tick 0 of <.*nothing_.*>\ntick 1 of <.*>\n$/);
  assert.equal(await it.go("continue"), "mark");
  assert.equal(await it.value("count"), "107");
  assert.equal(await it.go("reverseContinue"), "mark");
  assert.equal(await it.value("count"), "4");
  assert.equal(await it.go("continue"), "mark");
  assert.equal(await it.value("count"), "107", "a hit that is passed again is not counted again");
  await it.breakAt("main.j", { tick: { condition: "count" } });
  assert.equal(await it.go("continue"), "tick");
  assert.match(it.stopped?.text ?? "", /not a boolean/);
  assert.equal(await it.go("reverseContinue", 1), "tick");
  await it.breakAt("main.j", {});
  assert.equal(await it.go("reverseContinue"), "count");
});

session(
  "a breakpoint moves to a line with code, or says why it cannot",
  { ...FILES, "other.j": "// no\n" },
  async (it) => {
    await it.open(LAUNCH);
    const set = async (file: string, line: number) =>
      (await it.setBreakpointsRequest({ source: { path: it.path(file) }, breakpoints: [{ line }] }))
        .body.breakpoints[0];
    assert.equal((await set("main.j", 7))?.line, 9);
    assert.match((await set("main.j", 999))?.message ?? "", /no code from line 999/);
    assert.equal((await set("other.j", 1))?.verified, false);
    const breakpoints = ["Double", "KillUnit", "Doubel"].map((name) => ({ name }));
    const { body } = await it.setFunctionBreakpointsRequest({ breakpoints });
    assert.match(body.breakpoints[2]?.message ?? "", /did you mean `Double`/);
    assert.equal(await it.begin(), "twice");
    assert.equal(it.stopped?.reason, "function breakpoint");
    assert.equal(await it.go("continue"), "kill");
    assert.equal(await it.value("GetWidgetLife(hero)"), "420.000");
    assert.equal(await it.go("continue"), "end");
  },
);

session("a watch stops at assignments in both directions", FILES, async (it) => {
  await it.open({ ...LAUNCH, stopAtEnd: true });
  await it.watch("marks[2]", "level");
  assert.equal(await it.begin(), "level");
  assert.equal(await it.go("continue"), "mark");
  assert.equal(it.stopped?.text, "marks[2] was 0, and is now 2");
  assert.equal(await it.value("marks[2]"), "2");
  const variablesReference = await it.scope("Globals");
  await it.variables(variablesReference);
  assert.equal(
    (await it.dataBreakpointInfoRequest({ variablesReference, name: "hero" })).body.dataId,
    "hero",
  );
  assert.equal((await it.dataBreakpointInfoRequest({ name: "four" })).body.dataId, null);
  await it.watch();
  assert.equal(await it.go("continue"), "between events:0");
  assert.equal(await it.value("count"), "120");
  assert.equal(await it.who("level"), "last");
  assert.equal(it.stopped?.text, "level was 0.000, and is now 1.000");
  assert.equal(await it.who("count"), "bonus");
  assert.equal(await it.who("hero"), "create");
  await assert.rejects(
    it.evaluateRequest({ expression: ":who four", context: "repl" }),
    /no global `four`/,
  );
  await it.endsAs("main.j", "--for", "10s");
});

session("a condition leaves the game alone, whatever it does", FILES, async (it) => {
  await it.open(LAUNCH);
  await it.breakAt("main.j", {
    tick: { condition: "GetRandomInt(0, 9) > 9 or CreateTimer() == null" },
    mark: { condition: 'I2S(count) + "!" == "never"' },
    if: { condition: "later == 0" },
  });
  const condition = "GetWidgetLife(hero) > marks[1] * 400 and four == 4";
  await it.setFunctionBreakpointsRequest({ breakpoints: [{ name: "KillUnit", condition }] });
  assert.equal(await it.begin(), "kill");
  assert.equal(it.stopped?.text, "KillUnit is about to run");
  assert.equal(await it.go("continue"), "if");
  assert.match(it.stopped?.text ?? "", /`later` is not set/);
  await it.endsAs("main.j", "--for", "10s");
});

session("a game from a save is debugged, with the threads that waited in it", FILES, async (it) => {
  it.run("run", "main.j", "--for", "1s", "--save", "one.save");
  const args = ["--load", "one.save", "--for", "3s"];
  await it.open({ target: ["main.j"], args, stopOnEntry: true });
  assert.equal(await it.begin(), "tick");
  assert.equal(await it.go("next", 1, 2), "kill");
  assert.equal(await it.go("stepBack"), "kill", "its earlier lines are before the save");
  await it.endsAs("main.j", ...args);
});

const BROKEN = `function Share takes integer gold, integer players returns integer
    return gold / players // @divide
endfunction
function main takes nothing returns nothing
    local integer players = 0 // @players
    call Share(100, players) // @share
endfunction
`;

session("an abort stops with its calls in place", { "main.j": BROKEN }, async (it) => {
  await it.open(LAUNCH);
  await it.setExceptionBreakpointsRequest({ filters: ["abort"] });
  assert.equal(await it.begin(), "divide");
  assert.equal(it.stopped?.reason, "exception");
  assert.equal(
    (await it.exceptionInfoRequest({ threadId: 1 })).body.description,
    "division by zero",
  );
  assert.deepEqual(await it.variables(await it.scope("Locals")), {
    gold: "integer 100",
    players: "integer 0",
  });
  assert.equal(await it.go("stepBack", 3), "divide share players");
  assert.equal(await it.go("continue", 2), "divide end");
  assert.equal(it.exitCode, 1);
});

const ENDLESS = `globals
    integer turns = 0
endglobals
function main takes nothing returns nothing
    call BJDebugMsg("looping")
    loop
        set turns = turns + 1 // @turn
    endloop
endfunction
`;

session("an endless loop can be paused, and left", { "main.j": ENDLESS }, async (it) => {
  await it.open({ target: "main.j", args: ["--op-limit", "0"] });
  await it.breakAt("main.j", { turn: { hitCondition: "1" } });
  assert.equal(await it.begin(), "turn");
  await it.breakAt("main.j", {});
  await it.continueRequest({ threadId: 1 });
  await new Promise((resolve) => setTimeout(resolve, 100));
  assert.deepEqual(await it.threads(), ["the game"]);
  assert.equal(await it.moveBy("pause", { threadId: 1 }), "turn");
  const turns = Number(await it.value("turns"));
  assert.ok(turns > 0);
  assert.equal(await it.go("stepBack"), "turn");
  assert.equal(Number(await it.value("turns")), turns - 1);
  await it.continueRequest({ threadId: 1 });
});

const WINDOWS = "\ufeff" + MAIN.replaceAll("\n", "\r\n");

session(
  "a file with a byte order mark and CRLF has the same lines",
  { "main.j": WINDOWS },
  async (it) => {
    await it.open(LAUNCH);
    await it.breakAt("main.j", { bonus: {} });
    assert.equal(await it.begin(), "bonus");
    assert.equal((await it.frames())[0]?.source?.path, it.path("main.j"));
  },
);
