// What esbuild makes of lib/. Paths are from the project's root.
import { readdirSync } from "node:fs";
import { basename } from "node:path";

const childProcesses = readdirSync("lib", { recursive: true, encoding: "utf8" })
  .filter((path) => path.endsWith("-process.ts"))
  .map((path) => ({ in: `lib/${path}`, out: basename(path, ".ts") }));

/** @type {import("esbuild").BuildOptions[]} */
export const BUNDLES = [
  {
    entryPoints: [{ in: "lib/cli/main.ts", out: "cli" }, ...childProcesses],
    outdir: "dist",
    bundle: true,
    splitting: true,
    packages: "external",
    platform: "node",
    format: "esm",
    target: "node20",
    logLevel: "warning",
  },
  // The scripts that run inside a page: one measures it, and one tries changes on it.
  {
    entryPoints: { probe: "lib/visibility/probe/main.ts", trial: "lib/visibility/trial/main.ts" },
    outdir: "dist",
    bundle: true,
    minify: true,
    globalName: "probe",
    logLevel: "warning",
  },
];
