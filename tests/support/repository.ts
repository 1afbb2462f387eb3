// For tests that install Legible as its users do.
import { execFile } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { shippedPath } from "@/lib/paths";
import { type Env, scratchFolder } from "./app";

/** Unsets what `npm run` hands down, which would make an inner npm act on this checkout. */
export const WITHOUT_NPM: Env = Object.fromEntries(
  Object.keys(process.env)
    .filter((name) => /^npm_(?!config_(registry|cache))|^NODE_ENV/i.test(name))
    .map((name) => [name, undefined]),
);

export async function run(cwd: string, command: string, ...args: string[]) {
  const env = { ...process.env, ...WITHOUT_NPM, ONNXRUNTIME_NODE_INSTALL: "skip" } as never;
  return (await promisify(execFile)(command, args, { cwd, env })).stdout.trim();
}

/** A new repository of the working tree, and not of the last commit. */
export async function commitWorkingTree() {
  const repository = scratchFolder();
  const files = await run(
    shippedPath(),
    "git",
    "ls-files",
    "-z",
    "--cached",
    "--others",
    "--exclude-standard",
  );
  for (const file of files.split("\0"))
    if (file && existsSync(shippedPath(file))) cpSync(shippedPath(file), join(repository, file));
  await run(repository, "git", "init");
  await run(repository, "git", "add", ".");
  await run(
    repository,
    "git",
    "-c",
    "user.name=Test",
    "-c",
    "user.email=test@example.org",
    "commit",
    "-qm",
    "Test",
  );
  return repository;
}
