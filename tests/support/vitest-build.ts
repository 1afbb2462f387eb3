import type { TestProject } from "vitest/node";
import { buildFor } from "./build";

export default async function setup(project: TestProject) {
  // Every project inherits this file, and the root's set-up always runs first.
  if (!project.isRootProject()) return;
  project.onTestsRerun((tests) => buildFor(tests.map(({ moduleId }) => moduleId)));
  await buildFor(project.vitest.state.getPaths());
}
