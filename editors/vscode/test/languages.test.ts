import assert from "node:assert/strict";

import { session } from "./client";

const VJASS = `library Shop initializer Open
    globals
        private integer price = 7 // @price
        private Item last = 0
    endglobals

    private function Taxed takes integer gold returns integer
        return gold + 1 // @inlined
    endfunction

    struct Item
        integer count = 0
        Item before

        method add takes integer more returns nothing
            local thistype other = .before // @other
            set count = count + more * price // @add
        endmethod
    endstruct

    private function Open takes nothing returns nothing
        local Item first = Item.create() // @first
        set last = Item.create() // @second
        set last.before = first // @link
        call first.add(Taxed(1)) // @call
        call last.add.evaluate(3) // @evaluate
        set price = 8 // @raise
    endfunction
endlibrary
function main takes nothing returns nothing
endfunction
`;

session("vJASS has its own lines, names and structs", { "shop.vj": VJASS }, async (it) => {
  await it.open({ target: ["shop.vj"] });
  await it.breakAt("shop.vj", { first: {} });
  assert.equal(await it.begin(), "first");
  assert.equal(await it.go("stepIn", 5), "second link call other add");
  assert.deepEqual((await it.stack()).slice(0, 2), ["Item.add", "Shop.Open"]);
  assert.deepEqual(await it.variables(await it.scope("Locals")), {
    this: "Item <Item #1>",
    more: "integer 2",
    other: "Item <null Item>",
  });
  assert.equal(await it.go("next"), "evaluate");
  assert.equal(await it.go("stepIn", 2), "other add");
  assert.equal(await it.value(".before.count + other.count + count + more * price"), "49");
  assert.equal(await it.value("last.before"), "<Item #1>");
  assert.equal((await it.variables(await it.scope("Locals"), "this", "before")).count, "14");
  const globals = await it.variables(await it.scope("Globals"));
  assert.deepEqual(Object.keys(globals).sort(), [
    "Item.before",
    "Item.count",
    "Shop.last",
    "Shop.price",
  ]);
  assert.equal(globals["Shop.last"], "Item <Item #2>");
  assert.equal(await it.who("Item.count[1]"), "add");
  assert.equal(it.stopped?.text, "Item.count[1] was 0, and is now 14");
  await it.endsAs("shop.vj");
});

session(
  "vJASS stops in inlined functions, and once in a call by trigger",
  { "shop.vj": VJASS },
  async (it) => {
    await it.open({ target: ["shop.vj"] });
    await it.breakAt("shop.vj", { inlined: {} });
    await it.setFunctionBreakpointsRequest({
      breakpoints: [{ name: "Item.add", condition: "more > 0" }],
    });
    assert.equal(await it.begin(), "call");
    assert.equal(await it.go("continue", 3), "other other end");
  },
);

const LUA = `count = 0 -- @count
scores = {red = {}} -- @scores
local step = 1 -- @step

local function double(n) -- @define
    local twice = n * 2 -- @twice
    return twice -- @return
end

local function on_death()
    local victim = GetTriggerUnit() -- @victim
    count = count + 100 -- @bonus
end -- @died

function main()
    local four = double(2) + double(0) -- @double
    local hero = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0) -- @create
    local death = CreateTrigger() -- @trigger
    TriggerRegisterUnitEvent(death, hero, EVENT_UNIT_DEATH) -- @register
    TriggerAddAction(death, on_death) -- @action
    TimerStart(CreateTimer(), 0.5, true, function()
        count = count + step -- @tick
        for _ = 1, 300 do scores.red[count] = {tostring(count), Location(0, 0)} end -- @score
    end)
    TriggerSleepAction(2.2) -- @sleep
    KillUnit(hero) -- @kill
    print("dead") -- @text
    local nobody = scores.blue -- @nobody
    return nobody.name -- @fail
end
`;
const IN_LUA = { target: ["main.lua"], args: ["--for", "10s"] };

session("Lua steps in both directions", { "main.lua": LUA }, async (it) => {
  await it.open(IN_LUA);
  await it.breakAt("main.lua", { double: {}, sleep: {} });
  assert.equal(await it.begin(), "double");
  assert.equal(await it.go("stepIn", 2), "twice return");
  assert.equal(await it.go("next", 5), "create trigger register action main:21");
  assert.equal(await it.go("continue"), "sleep");
  assert.equal(await it.go("next"), "kill");
  assert.equal(await it.go("stepIn", 2), "victim bonus");
  assert.deepEqual(await it.stack(), ["on_death", "started by main", "main"]);
  assert.equal(await it.go("stepOut"), "text");
  assert.equal(await it.value("count"), "104");
  assert.equal(await it.go("stepBack", 2), "kill sleep");
  assert.equal(await it.value("count"), "0");
  await it.breakAt("main.lua", {});
  await it.endsAs("main.lua", "--for", "10s");
});

session(
  "Lua shows locals, upvalues and tables, and stops at errors and assignments",
  { "main.lua": LUA },
  async (it) => {
    await it.open(IN_LUA);
    await it.breakAt("main.lua", { tick: { condition: "count == 2 * step" } });
    await it.setExceptionBreakpointsRequest({ filters: ["abort"] });
    assert.equal(await it.begin(), "tick");
    assert.deepEqual(await it.variables(await it.scope("Locals")), { step: "number 1" });
    assert.equal((await it.variables(await it.scope("Locals", 0, 2))).four, "number 4");
    assert.equal((await it.variables(await it.scope("Locals", 0, 2), "hero")).life, "420/420");
    assert.equal(
      (await it.variables(await it.scope("Globals"), "scores", "red", "[2]"))["[1]"],
      'string "2"',
    );
    assert.equal(await it.value("double(four), #scores.red", 0, 2), "8, 2");
    assert.match(await it.value("count = 50"), /copy/);
    await assert.rejects(it.value("scores.blue.name"), /attempt to index a nil value/);
    await assert.rejects(it.value("1 +"));

    await it.watch("scores.red[4]");
    assert.equal(await it.go("continue"), "score");
    assert.match(it.stopped?.text ?? "", /^scores.red\[4\] was nil, and is now \{"4", /);
    await it.watch();
    assert.equal(await it.go("continue"), "fail");
    assert.match(it.stopped?.text ?? "", /attempt to index a nil value \(local 'nobody'\)/);
    assert.equal(await it.value("nobody"), "nil");
    assert.equal(await it.who("count"), "bonus");
    assert.equal(it.stopped?.text, "count was 4, and is now 104");
    assert.match((await it.variables(await it.scope("Event")))["GetDyingUnit()"] ?? "", /Footman/);
    await it.endsAs("main.lua", "--for", "10s");
  },
);

const COROUTINE = `function main()
    local next_number = coroutine.wrap(function()
        for number = 1, 2 do -- @for
            coroutine.yield(number) -- @yield
        end
    end)
    local first = next_number() -- @first
    local second = next_number() -- @second
    return first + second -- @sum
end
`;

session(
  "a coroutine is a part of the stack of the thread that resumes it",
  { "main.lua": COROUTINE },
  async (it) => {
    await it.open(IN_LUA);
    await it.breakAt("main.lua", { first: {} });
    assert.equal(await it.begin(), "first");
    assert.equal(await it.go("next"), "second");
    assert.equal(await it.go("stepIn", 2), "for yield");
    assert.equal((await it.stack()).length, 2);
    assert.deepEqual([await it.value("number"), await it.value("first", 1)], ["2", "1"]);
    assert.equal(await it.go("next"), "sum");
  },
);

const WITH_AI = {
  "main.j": `globals
    integer waves = -1
endglobals
function OnDeath takes nothing returns nothing
    set waves = 1000 // @death
endfunction
function main takes nothing returns nothing
    local trigger death = CreateTrigger()
    call TriggerRegisterPlayerUnitEvent(death, Player(1), EVENT_PLAYER_UNIT_DEATH, null)
    call TriggerAddAction(death, function OnDeath)
    call StartCampaignAI(Player(1), "waves.ai")
endfunction
`,
  "game/Scripts/waves.ai": `globals
    integer waves = 0
endglobals
function main takes nothing returns nothing
    local string name = "wave"
    loop
        set waves = waves + 1 // @wave
        call Sleep(1) // @sleep
        call KillUnit(CreateUnit(Player(1), 'hfoo', 0, 0, 0)) // @kill
    endloop
endfunction
`,
};

session("an AI script is debugged among its own globals", WITH_AI, async (it) => {
  const args = ["--game", "game", "--player", "0=human", "--player", "1=orc:ai", "--for", "5s"];
  await it.open({ target: ["main.j"], args });
  const [pending] = await it.breakAt("game/Scripts/waves.ai", {
    wave: { condition: "waves == 1" },
  });
  assert.equal(pending?.verified, false);
  const verified = it.waitForEvent("breakpoint");
  assert.equal(await it.begin(), "wave");
  assert.deepEqual((await verified).body, {
    reason: "changed",
    breakpoint: { id: pending.id, verified: true, line: 7 },
  });
  assert.match((await it.threads())[0] ?? "", /^main, of the AI of Player\(1\)/);
  assert.deepEqual(await it.variables(await it.scope("Globals")), { waves: "integer 1" });
  assert.equal(await it.value("name + I2S(waves)"), '"wave1"');
  assert.equal(await it.go("stepIn", 3), "sleep kill death");
  assert.deepEqual([await it.value("waves"), await it.value("waves", 2)], ["1000", "2"]);
  assert.equal((await it.variables(await it.scope("Locals", 2))).name, 'string "wave"');
  assert.equal(await it.go("stepBack", 3), "kill sleep wave");
  await it.endsAs("main.j", ...args);
});

const VARIABLE_EVENT = `globals(function(_ENV) udg_level = 0.0 end)
function main()
    globals.udg_level = 2.0 -- @raise
end
`;

session(
  "a real of the editor's variable events can be watched in Lua",
  { "main.lua": VARIABLE_EVENT },
  async (it) => {
    await it.open({ ...IN_LUA, stopAtEnd: true });
    await it.begin();
    await it.who("globals.udg_level");
    assert.equal(it.stopped?.text, "globals.udg_level was 0.0, and is now 2.0");
    assert.equal((await it.frames())[1]?.line, it.line("main.lua", "raise"));
  },
);

const ZINC = `//! zinc
library Shop {
    integer total = 0;
    function Add(integer more) {
        total += more; // @add
        BJDebugMsg(I2S(total)); // @show
    }
    function onInit() {
        integer count = 2; // @count
        Add(count); // @call
        total = 0; // @clear
    }
}
//! endzinc
`;

const IN_PARTS = {
  "parts/1-shop.j": ZINC,
  "parts/2-main.j": "function main takes nothing returns nothing\nendfunction\n",
};

session("Zinc steps in both directions, in files that a wildcard names", IN_PARTS, async (it) => {
  await it.open({ target: ["parts/*.j"] });
  await it.breakAt("parts/1-shop.j", { count: {} });
  assert.equal(await it.begin(), "count");
  assert.equal(await it.go("stepIn", 3), "call add show");
  assert.equal(await it.value("total + more"), "4");
  assert.equal(await it.go("stepBack"), "add");
  assert.equal(await it.go("stepOut"), "clear");
});

const FROM_TYPESCRIPT = {
  "src/main.ts": `// Two lines before the code, which the Lua lacks.

function main() {
  let gold = 5; // @five
  gold *= 2; // @double
  print(gold); // @print
}
`,
  "main.lua": "function main()\n  local gold = 5\n  gold = gold * 2\n  print(gold)\nend\n",
  "main.lua.map": JSON.stringify({
    sources: ["src/main.ts"],
    mappings: "AAEA;AACA;AACA;AACA;AACA",
  }),
};

session("a source map leads to the lines of TypeScript", FROM_TYPESCRIPT, async (it) => {
  await it.open(IN_LUA);
  await it.breakAt("src/main.ts", { five: {} });
  assert.equal(await it.begin(), "five");
  assert.equal(await it.go("next", 2), "double print");
  assert.equal(await it.value("gold"), "10");
  assert.equal(await it.go("stepBack"), "double");
});
