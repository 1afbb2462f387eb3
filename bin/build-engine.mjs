// Builds what Next.js does not: the database client, the command line and the child processes.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { build } from "esbuild";

execFileSync(process.execPath, ["node_modules/prisma/build/index.js", "generate", "--no-hints"], {
  // Generating needs no engine, but Prisma downloads one unless this names an executable.
  env: { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath },
});

rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: {
    cli: "lib/cli/main.ts",
    "page-process": "lib/analysis/processes/page-process.ts",
    "prompt-process": "lib/analysis/processes/prompt-process.ts",
  },
  outdir: "dist",
  bundle: true,
  splitting: true,
  packages: "external",
  platform: "node",
  format: "esm",
  target: "node20",
  logLevel: "warning",
});
