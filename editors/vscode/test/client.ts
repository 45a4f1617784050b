// Microsoft's test client for debug adapters, on `jassrun dap` in a scratch folder with no game data.
// A line of a script is named by a comment such as `// @start`.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { test } from "node:test";

import { DebugClient } from "@vscode/debugadapter-testsupport";
import type { DebugProtocol as P } from "@vscode/debugprotocol";

export const ROOT = resolve(__dirname, "../../../..");
export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
export const JASSRUN = process.env.JASSRUN_BINARY ?? join(TARGET, "debug/jassrun");

type Motion = "continue" | "next" | "stepIn" | "stepOut" | "stepBack" | "reverseContinue";

export class Client extends DebugClient {
  /** All that the debug console has shown. */
  console = "";
  stopped?: P.StoppedEvent["body"];
  exitCode?: number;

  constructor(
    readonly folder: string,
    readonly env: NodeJS.ProcessEnv = {
      ...process.env,
      JASSRUN_CACHE: join(folder, "no cache"),
      JASSRUN_GAME: "",
    },
  ) {
    super(JASSRUN, "dap", "jassrun", { cwd: folder, env }, true);
    this.defaultTimeout = 60_000;
    this.on("output", (event: P.OutputEvent) => (this.console += event.body.output));
  }

  async open(launch: object): Promise<void> {
    await this.start();
    await Promise.all([this.waitForEvent("initialized"), this.initializeRequest()]);
    await this.launchRequest(launch);
  }

  path(file: string): string {
    return join(this.folder, file);
  }

  read(file: string): string {
    return readFileSync(this.path(file), "utf8");
  }

  /** Runs the command with no debugger. */
  run(...args: string[]): string {
    const { stdout, stderr } = spawnSync(JASSRUN, args, {
      cwd: this.folder,
      env: this.env,
      encoding: "utf8",
    });
    return stdout + stderr;
  }

  line(file: string, mark: string): number {
    const index = this.read(file)
      .split(/\r?\n/)
      .findIndex((it) => it.endsWith(`@${mark}`));
    assert.notEqual(index, -1, mark);
    return index + 1;
  }

  async breakAt(
    file: string,
    marks: Record<string, Partial<P.SourceBreakpoint>>,
  ): Promise<P.Breakpoint[]> {
    const breakpoints = Object.entries(marks).map(([mark, rest]) => ({
      line: this.line(file, mark),
      ...rest,
    }));
    const response = await this.setBreakpointsRequest({
      source: { path: this.path(file) },
      breakpoints,
    });
    return response.body.breakpoints;
  }

  async watch(...names: string[]): Promise<void> {
    const { body } = await this.setDataBreakpointsRequest({
      breakpoints: names.map((dataId) => ({ dataId })),
    });
    assert.deepEqual(
      body.breakpoints.filter((it) => !it.verified),
      [],
    );
  }

  /** Makes a request that moves, and gives the mark of the line at which it stops, or `end`. */
  async moveBy(command: string, args?: object): Promise<string> {
    const [event] = await Promise.all([this.halt(), this.customRequest(command, args)]);
    this.stopped = event.event === "stopped" ? (event as P.StoppedEvent).body : undefined;
    if (this.stopped === undefined) {
      this.exitCode = (event as P.ExitedEvent).body.exitCode;
      return "end";
    }
    const [top] = await this.frames();
    assert.ok(top);
    const text = top.source ? await this.text(top.source) : "";
    return (
      /@(\w+)$/.exec(text.split(/\r?\n/)[top.line - 1] ?? "")?.[1] ?? `${top.name}:${top.line}`
    );
  }

  halt(): Promise<P.Event> {
    return new Promise((resolve) => {
      const done = (event: P.Event) => {
        this.off("stopped", done).off("exited", done);
        resolve(event);
      };
      this.on("stopped", done).on("exited", done);
    });
  }

  begin(): Promise<string> {
    return this.moveBy("configurationDone");
  }

  /** The marks at which some moves stop, with blanks between them. */
  async go(motion: Motion, times = 1, threadId = 1): Promise<string> {
    const marks = [];
    while (marks.length < times) {
      marks.push(await this.moveBy(motion, { threadId }));
    }
    return marks.join(" ");
  }

  who(name: string): Promise<string> {
    return this.moveBy("evaluate", { expression: `:who ${name}`, context: "repl" });
  }

  async text(source: P.Source): Promise<string> {
    const { path, sourceReference = 0 } = source;
    return path
      ? readFileSync(path, "utf8")
      : (await this.sourceRequest({ source, sourceReference })).body.content;
  }

  async frames(threadId = 1): Promise<P.StackFrame[]> {
    return (await this.stackTraceRequest({ threadId })).body.stackFrames;
  }

  async stack(threadId = 1): Promise<string[]> {
    return (await this.frames(threadId)).map((it) => it.name);
  }

  async threads(): Promise<string[]> {
    return (await this.threadsRequest()).body.threads.map((it) => it.name);
  }

  async scope(name: string, frame = 0, threadId = 1): Promise<number> {
    const frameId = (await this.frames(threadId))[frame]?.id ?? 0;
    const scope = (await this.scopesRequest({ frameId })).body.scopes.find(
      (it) => it.name === name,
    );
    assert.ok(scope, name);
    return scope.variablesReference;
  }

  /** What is in a container, or in the variable that `path` leads to from there, by name. */
  async variables(variablesReference: number, ...path: string[]): Promise<Record<string, string>> {
    const { variables } = (await this.variablesRequest({ variablesReference })).body;
    if (path.length === 0) {
      return Object.fromEntries(
        variables.map((it) => [it.name, it.type ? `${it.type} ${it.value}` : it.value]),
      );
    }
    const inner = variables.find((it) => it.name === path[0]);
    assert.ok(inner?.variablesReference, `${path[0]} does not open`);
    return this.variables(inner.variablesReference, ...path.slice(1));
  }

  async value(expression: string, frame = 0, threadId = 1): Promise<string> {
    const frameId = (await this.frames(threadId))[frame]?.id;
    return (await this.evaluateRequest({ expression, frameId, context: "watch" })).body.result;
  }

  /** Plays to the end, and checks that the state is that of a run with no debugger. */
  async endsAs(...run: string[]): Promise<void> {
    while ((await this.go("continue")) !== "end");
    const hash = /state [0-9a-f]{16}/;
    assert.match(this.console, hash);
    assert.equal(hash.exec(this.console)?.[0], hash.exec(this.run("run", ...run))?.[0]);
  }
}

export function scratch(files: Record<string, string | Buffer>): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "jassrun-")));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** A test with a client of its own, in a folder with these files. */
export function session(
  name: string,
  files: Record<string, string | Buffer>,
  body: (client: Client) => Promise<void>,
): void {
  test(name, { timeout: 120_000 }, async (context) => {
    const client = new Client(scratch(files));
    context.after(async () => {
      await client.stop();
      rmSync(client.folder, { recursive: true, maxRetries: 5 });
    });
    await body(client);
  });
}
