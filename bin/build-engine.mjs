// Builds what Next.js does not: the command line, the child processes and the probe.
import { rmSync } from "node:fs";
import { build } from "esbuild";
import { BUNDLES } from "./bundles.mjs";

rmSync("dist", { recursive: true, force: true });
// esbuild has already printed the cause.
await Promise.all(BUNDLES.map((bundle) => build(bundle))).catch(() => process.exit(1));
