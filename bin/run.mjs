// The developer commands of package.json: each sets the checkout up, then runs its tools in turn.
import { spawnSync } from "node:child_process";
import { root } from "./build.mjs";
import { setUp } from "./setup.mjs";

const VITEST = "node_modules/vitest/vitest.mjs";
const TSX = "node_modules/tsx/dist/cli.mjs";
/** @type {Record<string, string[][]>} */
const TASKS = {
  test: [
    [VITEST, "run", "--project", "unit"],
    ["node_modules/@playwright/test/cli.js", "test"],
  ],
  lint: [["node_modules/@biomejs/biome/bin/biome", "check", "."], ["node_modules/typescript/bin/tsc"]],
  integration: [[VITEST, "run", "--project", "integration", "--project", "postgresql"]],
  stress: [[VITEST, "run", "--project", "stress"]],
  eval: [[TSX, "tests/eval/main.ts"]],
  bench: [[TSX, "tests/bench/main.ts"]],
};

const [task = "", ...args] = process.argv.slice(2);
const commands = TASKS[task];
if (!commands) throw new Error(`Choose one of: ${Object.keys(TASKS).join(", ")}.`);

// Tests and evaluations build the site themselves, if those that are chosen need it.
await setUp({ site: task === "bench", tools: true });
for (const command of commands) {
  const { status } = spawnSync(process.execPath, [...command, ...args], { cwd: root, stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}
