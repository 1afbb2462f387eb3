import { chmodSync } from "node:fs";
import type { TestProject } from "vitest/node";
import { scratchFolder } from "./app";
import { buildFor } from "./build";

export default async function setup(project: TestProject) {
  // Every project inherits this file, and the root's set-up always runs first.
  if (!project.isRootProject()) return;
  // Workers are killed, so their folders go inside one that this process removes. Some tests run as another user.
  process.env.TEST_SCRATCH = scratchFolder();
  chmodSync(process.env.TEST_SCRATCH, 0o755);
  project.onTestsRerun((tests) => buildFor(tests.map(({ moduleId }) => moduleId)));
  await buildFor(project.vitest.state.getPaths());
}
