import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import type { DebugProtocol as P } from "@vscode/debugprotocol";

import { JASSRUN, ROOT, TARGET, session } from "./client";

const SHOP = {
  "jassrun.toml": 'with = ["shop.j"]\n',
  "shop.j": `globals
    integer gold = 0
endglobals
function Price takes nothing returns integer
    return 100
endfunction
function Buy takes nothing returns nothing
    set gold = gold - Price() // @buy
endfunction
`,
  "shop.test.j": `function mock_Price takes nothing returns integer
    return 30 // @mock
endfunction
function setup takes nothing returns nothing
    call TriggerSleepAction(1)
    set gold = 100 // @setup
endfunction
function IsRich takes nothing returns boolean
    return gold > 1000
endfunction
function test_buying takes nothing returns nothing
    local integer times = TestEach(3) // @each
    call Buy() // @call
    call TestEqualInt(gold, 70 + times) // @assert
endfunction
function test_waiting takes nothing returns nothing
    local integer patience = 2
    call TestWaitUntil(function IsRich, patience) // @wait
endfunction
`,
};

session("a test runs with its settings, setup, mocks and picks", SHOP, async (it) => {
  await it.open({ test: "shop.test.j::test_buying[2]" });
  await it.setExceptionBreakpointsRequest({ filters: ["assertion"] });
  assert.equal(await it.begin(), "assert");
  assert.equal(it.stopped?.text, "expected 72, got 70");
  assert.equal(await it.value("times"), "2");
  assert.deepEqual([await it.who("gold"), await it.who("gold")], ["buy", "setup"]);
  assert.equal(await it.go("stepIn", 4), "each call buy mock");
  assert.equal(await it.go("continue", 2), "assert end");
  assert.match(it.console, /test shop.test.j::test_buying\[2\] \.\.\. FAILED/);
  assert.equal(it.exitCode, 1);
});

session("a wait that runs out stops in the thread that waits", SHOP, async (it) => {
  await it.open({ test: "shop.test.j::test_waiting" });
  await it.setExceptionBreakpointsRequest({ filters: ["assertion"] });
  assert.equal(await it.begin(), "wait");
  assert.equal(await it.value("patience"), "2");
  assert.equal(await it.go("next"), "end");
});

session(
  "a launch that is wrong says why, and can be made again",
  { ...SHOP, "bad.j": "function\n" },
  async (it) => {
    await assert.rejects(it.open({}), /either `target`/);
    const refusals: [object, RegExp][] = [
      [{ target: ["none.j"] }, /none.j/],
      [{ target: ["bad.j"] }, /bad.j:1/],
      [{ target: 5 }, /a string or an array/],
      [{ target: ["shop.j"], args: ["--four"] }, /--four/],
      [{ target: ["shop.j"], args: ["--record", "game.html"] }, /does not take --record/],
      [{ target: ["shop.j"], cwd: "nowhere" }, /cannot work in nowhere/],
      [{ test: "shop.test.j" }, /as in shop.test.j::test_buying/],
      [{ test: "shop.test.j::test_selling" }, /matches none/],
    ];
    for (const [launch, why] of refusals) {
      await assert.rejects(it.launchRequest(launch), why);
    }
    await assert.rejects(it.nextRequest({ threadId: 1 }), /nothing is launched/);
    await assert.rejects(it.customRequest("fly"), /no request `fly`/);
    await it.breakAt("shop.j", { buy: {} });
    await it.launchRequest({ test: "shop.test.j::test_buying[0]" } as object);
    assert.equal(await it.begin(), "buy");
    await assert.rejects(it.scopesRequest({ frameId: 99 }), /no frame 99/);
    await assert.rejects(it.variablesRequest({ variablesReference: 99 }), /no variables 99/);
    assert.equal(await it.go("continue"), "end");
    assert.equal(it.exitCode, 0);
  },
);

session("the client's own check of a stop holds", SHOP, async (it) => {
  await it.start();
  const location = { path: it.path("shop.j"), line: it.line("shop.j", "buy") };
  const launch = it
    .initializeRequest()
    .then(() => it.launchRequest({ test: "shop.test.j::test_buying" } as object));
  await Promise.all([launch, it.waitForEvent("initialized")]);
  await it.breakAt("shop.j", { buy: {} });
  await Promise.all([
    it.assertStoppedLocation("breakpoint", location),
    it.configurationDoneRequest(),
  ]);
});

const WRITER = `function main takes nothing returns nothing
    local gamecache cache = InitGameCache("runs.w3v")
    local integer runs = GetStoredInteger(cache, "all", "runs") // @read
    call StoreInteger(cache, "all", "runs", runs + 1)
    call SaveGameCache(cache)
    call BJDebugMsg("run " + I2S(runs + 1)) // @saved
endfunction
`;

session("files are written once, when the game is over", { "main.j": WRITER }, async (it) => {
  assert.match(it.run("run", "main.j", "--data-dir", "data"), /run 1/);
  const changed = () =>
    readdirSync(it.path("data"), { recursive: true, encoding: "utf8" }).map(
      (name) => statSync(it.path(`data/${name}`)).mtimeMs,
    );
  const before = changed();
  await it.open({ target: ["main.j"], args: ["--data-dir", "data", "--report", "report.json"] });
  await it.breakAt("main.j", { read: {}, saved: {} });
  assert.equal(await it.begin(), "read");
  assert.deepEqual(
    [await it.go("continue"), await it.go("reverseContinue"), await it.go("continue")],
    ["saved", "read", "saved"],
  );
  assert.equal(await it.value("runs"), "1");
  await it.value("SaveGameCache(cache)");
  assert.deepEqual(changed(), before);
  assert.equal(await it.go("continue"), "end");
  assert.match(it.read("report.json"), /state_hash/);
  assert.match(it.run("run", "main.j", "--data-dir", "data"), /run 3/);
});

const ECHO_ISLES = join(
  process.env.JASSRUN_CORPUS ?? join(ROOT, "../shared"),
  "maps/melee/(2)EchoIsles.w3x",
);

if (existsSync(ECHO_ISLES) || process.env.CI) {
  session("a script in an archive is shown with no extracting", {}, async (it) => {
    it.env.JASSRUN_CACHE = process.env.JASSRUN_CACHE ?? join(TARGET, "tmp/cache");
    const args = ["--fetch-stock", "--player", "0=human", "--player", "1=orc:ai", "--for", "20s"];
    await it.open({ target: [ECHO_ISLES], args });
    const { sources } = ((await it.customRequest("loadedSources")) as P.LoadedSourcesResponse).body;
    const source = sources.find((it) => it.name === "war3map.j");
    assert.ok(source?.sourceReference);
    const line =
      (await it.text(source))
        .split("\n")
        .findIndex((it) => it.includes("call MeleeStartingUnits(")) + 1;
    await it.setBreakpointsRequest({ source, breakpoints: [{ line }] });
    assert.match(await it.begin(), new RegExp(`_Actions:${line}$`));
    assert.match((await it.threads())[0] ?? "", /trigger "Melee Initialization"/);
    assert.match(await it.go("stepIn"), new RegExp(`:${line + 1}$`), "Blizzard.j is stepped over");
    assert.match(await it.who("bj_lastCreatedUnit"), /^\w+:\d+$/);
    assert.equal((await it.frames())[0]?.source?.name, "Blizzard.j");
    await it.endsAs(ECHO_ISLES, ...args);
  });
} else {
  test("a script in an archive", { skip: `the corpus has no ${ECHO_ISLES}` });
}

test("input that is no request ends the adapter with a word", () => {
  for (const input of [
    "help\n",
    "Content-Length: 2\r\n\r\n{]",
    "Content-Length: 99999999999\r\n\r\n",
  ]) {
    const { status, stdout, stderr } = spawnSync(JASSRUN, ["dap"], { input, encoding: "utf8" });
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, /^error: /);
  }
});
