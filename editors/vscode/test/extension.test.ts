// The extension on the real program, with a stand-in for the few parts of VS Code that it uses.

import assert from "node:assert/strict";
import { readFile, rm } from "node:fs/promises";
import Module, { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";

import { JASSRUN, scratch } from "./client";

class Items extends Array<Item> {
  constructor(private readonly owner?: Item) {
    super();
  }
  add(item: Item) {
    this.push(Object.assign(item, { parent: this.owner }));
  }
  replace(items: Item[]) {
    this.length = 0;
    this.push(...items);
  }
}

class Item {
  readonly children = new Items(this);
  range?: { args: number[] };
  error?: string;
  constructor(
    readonly label: string,
    readonly uri?: string,
  ) {}
}

/** Any class of which only the arguments matter. */
class Made {
  readonly args: unknown[];
  location?: Made;
  constructor(...args: unknown[]) {
    this.args = args;
  }
}

const folder = scratch({
  "a.test.j": `function test_good takes nothing returns nothing
endfunction
function test_good_but_one takes nothing returns nothing
    call TestEqualInt(TestEach(2), 0)
endfunction
`,
  "deep/broken.test.j":
    "function test_lost takes nothing returns nothing\n    call Nowhere()\nendfunction\n",
  "hello.lua": 'print("hello")\n',
  "hello.expected": "hello\n",
});
process.env.JASSRUN_CACHE = join(folder, "no cache");

type Handler = (request: { include?: Item[] }, token: object) => Promise<void>;
const settings: Record<string, unknown> = { path: JASSRUN };
const profiles: Record<string, Handler> = {};
const told: [string, string, Made?][] = [];
const launched: object[] = [];
const nothing = () => undefined;
const tell = (what: string) => (item: Item, message?: Made) =>
  told.push([item.label, what, message]);
const controller = {
  items: new Items(),
  refreshHandler: () => Promise.resolve(),
  createTestItem: (_: string, label: string, uri?: string) => new Item(label, uri),
  createRunProfile: (name: string, _: unknown, handler: Handler) => (profiles[name] = handler),
  createTestRun: () => ({
    passed: tell("passed"),
    failed: tell("failed"),
    errored: tell("errored"),
    started: nothing,
    appendOutput: nothing,
    end: nothing,
  }),
};
let adapterFor: (session: object) => Made;
const vscode = {
  ...Object.fromEntries(
    ["Range", "Position", "Location", "TestMessage", "DebugAdapterExecutable"].map((it) => [
      it,
      Made,
    ]),
  ),
  TestRunProfileKind: {},
  Uri: { joinPath: (base: { fsPath: string }, file: string) => join(base.fsPath, file) },
  tests: { createTestController: () => controller },
  commands: { registerCommand: nothing },
  debug: {
    registerDebugAdapterDescriptorFactory: (
      _: string,
      it: { createDebugAdapterDescriptor: typeof adapterFor },
    ) => (adapterFor = it.createDebugAdapterDescriptor),
    registerDebugConfigurationProvider: nothing,
    startDebugging: (_: unknown, launch: object) => launched.push(launch),
  },
  workspace: {
    workspaceFolders: [{ name: "project", uri: { fsPath: folder, toString: () => folder } }],
    getConfiguration: () => ({ get: (key: string, usual: unknown) => settings[key] ?? usual }),
    createFileSystemWatcher: () => ({
      onDidCreate: nothing,
      onDidChange: nothing,
      onDidDelete: nothing,
    }),
    fs: { readFile },
  },
};

test("the extension lists, runs and launches tests", async (context) => {
  context.after(() => rm(folder, { recursive: true }));
  const loader = Module as unknown as { _load: (name: string, ...rest: unknown[]) => unknown };
  const load = loader._load;
  loader._load = (name, ...rest) => (name === "vscode" ? vscode : load(name, ...rest));
  const extension = createRequire(__filename)("../src/extension") as {
    activate: (context: object) => void;
  };
  extension.activate({ subscriptions: [] });
  const workspaceFolder = vscode.workspace.workspaceFolders[0];
  assert.deepEqual(adapterFor({ workspaceFolder }).args, [JASSRUN, ["dap"], { cwd: folder }]);

  await controller.refreshHandler();
  const second = controller.items[0]?.children[1];
  assert.ok(second);
  assert.deepEqual([second.label, second.range?.args[0]], ["test_good_but_one", 2]);

  await profiles.Run?.({}, { onCancellationRequested: nothing });
  assert.deepEqual(
    told.map(([label, what]) => `${label} ${what}`),
    ["test_good passed", "test_good_but_one failed", "test_lost failed", "hello.lua passed"],
  );
  assert.match(String(told[1]?.[2]?.args[0]), /^an assertion failed at 0s: expected 0, got 1/);
  assert.deepEqual(told[1]?.[2]?.location?.args, [join(folder, "a.test.j"), new Made(3, 0)]);
  assert.match(String(told[2]?.[2]?.args[0]), /Nowhere/);

  await profiles.Debug?.({ include: [second] }, {});
  assert.deepEqual(launched, [
    {
      type: "jassrun",
      request: "launch",
      name: second.label,
      test: "a.test.j::test_good_but_one",
      args: [],
    },
  ]);

  settings.path = join(folder, "no program");
  await controller.refreshHandler();
  assert.match(controller.items[0]?.error ?? "", /cannot be listed.*ENOENT/);
});
