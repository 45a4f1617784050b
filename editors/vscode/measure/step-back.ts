// Times steps at minute 20 of DotA, beside a run of the same game, and compares their states.

import assert from "node:assert/strict";
import { join } from "node:path";

import { Client, ROOT } from "../test/client";

const CORPUS = process.env.JASSRUN_CORPUS ?? join(ROOT, "../shared");
const DOTA = join(CORPUS, "maps/custom/DotA Allstars v6.37.w3x");
const BOTS = join(ROOT, "benches/games/bots.j");
const ARGS = ["--fetch-stock", "--with", BOTS, "--chat", "3s:1:-ar", "--for", "20m"];

async function time(what: string, times: number, body: () => unknown): Promise<void> {
  const all = [];
  while (all.length < times) {
    const start = performance.now();
    await body();
    all.push((performance.now() - start) / 1000);
  }
  all.sort((a, b) => a - b);
  console.log(
    `${what}: median ${all[times >> 1]?.toFixed(3)} s, at most ${all.at(-1)?.toFixed(3)} s`,
  );
}

async function main(): Promise<void> {
  const it = new Client(CORPUS, process.env);
  const move = (command: string) =>
    Promise.all([it.halt(), it.customRequest(command, { threadId: 1 })]);
  await time("run", 3, () => it.run("run", DOTA, ...ARGS));
  await it.open({ target: [DOTA], args: ARGS, stopAtEnd: true });
  await time("the same in the debugger", 1, () => move("configurationDone"));
  await time("stepBack", 100, () => move("stepBack"));
  await time("next", 20, () => move("next"));
  await time("an expression", 5, () => it.value("GetRandomInt(0, 9)"));
  assert.match((await it.threads())[0] ?? "", /running at (19m|20m)/);
  await it.endsAs(DOTA, ...ARGS);
  console.log("both end in the same state");
  await it.stop();
}

void main();
