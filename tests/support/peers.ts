// Runs Python against the real Lute and Anki, installed once into a virtual environment in the temp folder.
import { execFile } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

const PACKAGES = ["lute3==3.10.3", "anki==26.9.3"];

const run = promisify(execFile);
const folder = join(tmpdir(), `legible-peers-${PACKAGES.join("-").replaceAll("==", "-")}`);
const python = join(folder, process.platform === "win32" ? "Scripts" : "bin", "python");

export async function installPeers() {
  const finished = join(folder, "finished");
  if (existsSync(finished)) return;
  await run("python3", ["-m", "venv", folder]);
  await run(python, ["-m", "pip", "install", "--quiet", "--no-compile", ...PACKAGES]);
  writeFileSync(finished, "");
}

/** What the script prints. */
export async function runWithPeers(script: string, cwd: string) {
  return (await run(python, ["-X", "utf8", "-c", script], { cwd })).stdout;
}
