// Generates Prisma's client for each kind of database from the one schema.
import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { DIALECTS, inDialect } from "../prisma/dialects.mjs";

const GENERATED = "lib/store/generated";

/** @param {string} dialect */
async function generateClient(dialect) {
  const schema = `${GENERATED}/${dialect}.prisma`;
  const model = inDialect(readFileSync("prisma/schema.prisma", "utf8"), dialect);
  writeFileSync(schema, model.replace(/(output\s*=\s*)".*"/, `$1"${dialect}"`));
  const command = ["node_modules/prisma/build/index.js", "generate", "--no-hints", "--schema", schema];
  await promisify(execFile)(process.execPath, command, {
    // Generating needs no engine, but Prisma downloads one unless this names an executable.
    env: { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: "1" },
  });
}

mkdirSync(GENERATED, { recursive: true });
await Promise.all(DIALECTS.map(generateClient));
