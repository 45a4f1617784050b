// Runs `jassrun test`, and reads what it prints. It knows nothing of VS Code.

import { spawn } from "node:child_process";

export interface Program {
  path: string;
  cwd: string;
  /** The user's further options. */
  args: string[];
}

/** A case, which is a whole file, has no name. */
export interface Test {
  file: string;
  name?: string;
}

export type Verdict = "ok" | "inconclusive" | "FAILED";

export interface Result {
  verdict: Verdict;
  detail: string;
}

interface Ran {
  code: number | null;
  out: string;
  err: string;
}

const FROM_BEST: Verdict[] = ["ok", "inconclusive", "FAILED"];

function run(program: Program, args: string[], signal?: AbortSignal): Promise<Ran> {
  return new Promise((resolve, reject) => {
    const env = { ...process.env, NO_COLOR: "1" };
    const child = spawn(program.path, ["test", ...program.args, ...args], {
      cwd: program.cwd,
      env,
      signal,
    });
    let [out, err] = ["", ""];
    child.stdout.setEncoding("utf8").on("data", (text: string) => (out += text));
    child.stderr.setEncoding("utf8").on("data", (text: string) => (err += text));
    child.on("error", reject).on("close", (code) => resolve({ code, out, err }));
  });
}

export function label({ file, name }: Test): string {
  return name === undefined ? file : `${file}::${name}`;
}

export async function listTests(program: Program): Promise<Test[]> {
  const { code, out, err } = await run(program, ["--list"]);
  if (code !== 0 && !err.includes("found no test")) {
    throw new Error(err.trim());
  }
  return out
    .split(/\r?\n/)
    .filter((line) => line !== "")
    .map((line) => {
      const [file = line, name] = line.split("::");
      return { file, name };
    });
}

/** Runs some tests of one file. Of those that `TestEach` or `--seeds` make of one, the worst counts. */
export async function runTests(
  program: Program,
  tests: Test[],
  signal?: AbortSignal,
): Promise<{ results: Result[]; output: string }> {
  const filters = tests.flatMap(({ name }) => (name === undefined ? [] : [`--filter=${name}`]));
  const exact = filters.length > 0 ? ["--exact"] : [];
  const { out, err } = await run(
    program,
    [...filters, ...exact, "--", tests[0]?.file ?? "."],
    signal,
  );
  const [head = "", ...failures] = out.split(/^---- /m);
  const lines = [...head.matchAll(/^test (.*) \.\.\. (ok|inconclusive|FAILED)(.*)$/gm)];
  const results = tests.map((test): Result => {
    // A file that does not compile fails under its own name.
    const isOf = (told: string) =>
      [label(test), test.file].some(
        (it) => told.startsWith(it) && /^($|\[| )/.test(told.slice(it.length)),
      );
    const own = lines.filter((line) => isOf(line[1] ?? ""));
    const verdict = FROM_BEST.findLast((it) => own.some((line) => line[2] === it));
    if (verdict === undefined) {
      return { verdict: "FAILED", detail: err.trim() };
    }
    const details = failures.filter(isOf).map((it) => it.slice(it.indexOf("\n")));
    return { verdict, detail: [...details, ...own.map((line) => line[3])].join("").trim() };
  });
  return { results, output: out + err };
}

/** The line, from 0, on which a test is declared. */
export function lineOfTest(text: string, name: string): number {
  const lines = text.split(/\r\n?|\n/).map((line) => line.split(/\W+/));
  return Math.max(
    0,
    lines.findIndex(
      (words) => words.includes(name) && (words.includes("function") || words.includes("method")),
    ),
  );
}

/** The innermost line of a failure's stack that is in this file, from 0. */
export function lineOfFailure(detail: string, file: string): number | undefined {
  const frames = [...detail.matchAll(/^ +at .* \((.*):(\d+)[,)]/gm)];
  const line = frames.find((frame) => frame[1] === file)?.[2];
  return line === undefined ? undefined : Number(line) - 1;
}
