// Starts `jassrun dap` for VS Code's debugger. All debugging is done there.

import * as vscode from "vscode";

import { Explorer, programFor } from "./explorer";

/** What the menu of a variable passes to its commands. */
interface Clicked {
  variable: { name: string; evaluateName?: string };
}

export function activate(context: vscode.ExtensionContext): void {
  context.subscriptions.push(
    new Explorer(),
    vscode.debug.registerDebugAdapterDescriptorFactory("jassrun", {
      createDebugAdapterDescriptor({ workspaceFolder }) {
        const { path, cwd } = programFor(workspaceFolder);
        return new vscode.DebugAdapterExecutable(path, ["dap"], { cwd });
      },
    }),
    vscode.debug.registerDebugConfigurationProvider("jassrun", {
      // With no launch.json, the file in the editor is run.
      resolveDebugConfiguration: (_, given) =>
        given.type
          ? given
          : { type: "jassrun", request: "launch", name: "Debug this file", target: ["${file}"] },
    }),
    vscode.commands.registerCommand("jassrun.whoSet", goToLastAssignment),
  );
}

async function goToLastAssignment(clicked?: Clicked): Promise<void> {
  const prompt = "A global, or an element such as heroes[3]";
  const name = clicked?.variable.evaluateName ?? (await vscode.window.showInputBox({ prompt }));
  if (name) {
    const evaluate = { expression: `:who ${name}`, context: "repl" };
    await vscode.debug.activeDebugSession?.customRequest("evaluate", evaluate);
  }
}
