// Shows the tests of each workspace folder in the Test Explorer, and runs or debugs them.

import * as vscode from "vscode";

import { label, lineOfFailure, lineOfTest, listTests, runTests } from "./runner";
import type { Program, Test } from "./runner";

const WATCHED = "**/{*.test.j,*.test.vj,*.test.zn,*.test.lua,*.expected,jassrun.toml}";

interface Known {
  folder: vscode.WorkspaceFolder;
  test: Test;
}

export function programFor(folder: vscode.WorkspaceFolder | undefined): Program {
  const settings = vscode.workspace.getConfiguration("jassrun", folder);
  return {
    path: settings.get("path", "jassrun"),
    cwd: folder?.uri.fsPath ?? process.cwd(),
    args: settings.get<string[]>("testArguments", []),
  };
}

export class Explorer {
  private readonly controller = vscode.tests.createTestController("jassrun", "jassrun");
  private readonly watcher = vscode.workspace.createFileSystemWatcher(WATCHED);
  private readonly known = new WeakMap<vscode.TestItem, Known>();
  /** Counts the searches, so that a slow one does not overwrite a later one. */
  private searches = 0;

  constructor() {
    const { Run, Debug } = vscode.TestRunProfileKind;
    const refresh = () => this.refresh();
    this.controller.refreshHandler = this.controller.resolveHandler = refresh;
    this.controller.createRunProfile(
      "Run",
      Run,
      (request, token) => this.run(request, token),
      true,
    );
    this.controller.createRunProfile("Debug", Debug, (request) => this.debug(request), true);
    for (const onChange of [
      this.watcher.onDidCreate,
      this.watcher.onDidChange,
      this.watcher.onDidDelete,
    ]) {
      onChange(refresh);
    }
  }

  dispose(): void {
    this.watcher.dispose();
    this.controller.dispose();
  }

  private async refresh(): Promise<void> {
    const search = ++this.searches;
    const items = await Promise.all(
      (vscode.workspace.workspaceFolders ?? []).map((it) => this.filesOf(it)),
    );
    if (search === this.searches) {
      this.controller.items.replace(items.flat());
    }
  }

  private async filesOf(folder: vscode.WorkspaceFolder): Promise<vscode.TestItem[]> {
    const files = new Map<string, { item: vscode.TestItem; text: string }>();
    try {
      for (const test of await listTests(programFor(folder))) {
        const uri = vscode.Uri.joinPath(folder.uri, test.file);
        const file = files.get(test.file) ?? {
          item: this.controller.createTestItem(uri.toString(), test.file, uri),
          text: Buffer.from(await vscode.workspace.fs.readFile(uri)).toString(),
        };
        files.set(test.file, file);
        let item = file.item;
        if (test.name !== undefined) {
          const line = lineOfTest(file.text, test.name);
          item = this.controller.createTestItem(test.name, test.name, uri);
          item.range = new vscode.Range(line, 0, line, 0);
          file.item.children.add(item);
        }
        this.known.set(item, { folder, test });
      }
    } catch (error) {
      const item = this.controller.createTestItem(folder.uri.toString(), folder.name);
      item.error = `The tests cannot be listed: ${String(error)}`;
      return [item];
    }
    return [...files.values()].map((it) => it.item);
  }

  /** The tests that a request asks for, by file. */
  private wanted(request: vscode.TestRunRequest): [vscode.TestItem, Known][][] {
    const files = new Map<vscode.TestItem, [vscode.TestItem, Known][]>();
    const add = (item: vscode.TestItem) => {
      if (request.exclude?.includes(item)) {
        return;
      }
      const [known, file] = [this.known.get(item), item.parent ?? item];
      if (known !== undefined) {
        files.set(file, [...(files.get(file) ?? []), [item, known]]);
      }
      item.children.forEach(add);
    };
    (request.include ?? this.controller.items).forEach(add);
    return [...files.values()];
  }

  private async run(
    request: vscode.TestRunRequest,
    token: vscode.CancellationToken,
  ): Promise<void> {
    const [run, abort] = [this.controller.createTestRun(request), new AbortController()];
    token.onCancellationRequested(() => abort.abort());
    for (const file of this.wanted(request)) {
      if (token.isCancellationRequested) {
        break;
      }
      file.forEach(([item]) => run.started(item));
      try {
        const tests = file.map(([, { test }]) => test);
        const { results, output } = await runTests(
          programFor(file[0]?.[1].folder),
          tests,
          abort.signal,
        );
        run.appendOutput(output.replace(/\r?\n/g, "\r\n"));
        file.forEach(([item, { test }], index) => {
          const { verdict, detail = "" } = results[index] ?? {};
          const [message, line] = [
            new vscode.TestMessage(detail),
            lineOfFailure(detail, test.file),
          ];
          if (item.uri !== undefined && line !== undefined) {
            message.location = new vscode.Location(item.uri, new vscode.Position(line, 0));
          }
          if (verdict === "ok") {
            run.passed(item);
          } else if (verdict === "inconclusive") {
            run.skipped(item);
          } else {
            run.failed(item, message);
          }
        });
      } catch (error) {
        const message = new vscode.TestMessage(String(error));
        file.forEach(([item]) =>
          abort.signal.aborted ? run.skipped(item) : run.errored(item, message),
        );
      }
    }
    run.end();
  }

  private async debug(request: vscode.TestRunRequest): Promise<void> {
    const [only, ...others] = this.wanted(request).flat();
    if (only === undefined || others.length > 0) {
      await vscode.window.showErrorMessage("jassrun debugs one test at a time.");
      return;
    }
    const [item, { folder, test }] = only;
    const launch = { type: "jassrun", request: "launch", name: item.label };
    await vscode.debug.startDebugging(folder, {
      ...launch,
      test: label(test),
      args: programFor(folder).args,
    });
  }
}
