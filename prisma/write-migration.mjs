// Writes the SQL that takes each database from the last commit's schema to the present one.
// Usage: node prisma/write-migration.mjs 002-what-changes
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { PrismaLibSql } from "@prisma/adapter-libsql";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import * as engine from "@prisma/schema-engine-wasm/schema_engine_bg";
import { DIALECTS, inDialect } from "./dialects.mjs";

const [name] = process.argv.slice(2);
if (!/^\d{3}-[a-z-]+$/.test(name ?? "")) throw new Error("Name the migration like 002-what-changes.");

const wasm = readFileSync("node_modules/@prisma/schema-engine-wasm/schema_engine_bg.wasm");
const { instance } = await WebAssembly.instantiate(wasm, { "./schema_engine_bg.js": engine });
engine.__wbg_set_wasm(instance.exports);

const present = readFileSync("prisma/schema.prisma", "utf8");
const committed = spawnSync("git", ["show", "HEAD:prisma/schema.prisma"], { encoding: "utf8" }).stdout;

for (const dialect of DIALECTS) {
  const target = (schema) => ({
    tag: "schemaDatamodel",
    files: [{ path: "schema.prisma", content: inDialect(schema, dialect) }],
  });
  // Two schemas are compared without asking the database anything, so an empty one stands in for both kinds.
  const standIn = Object.assign(new PrismaLibSql({ url: ":memory:" }), {
    provider: dialect === "sqlite" ? dialect : "postgres",
  });
  const differ = await engine.SchemaEngine.new(
    { datamodels: [["schema.prisma", inDialect(present, dialect)]] },
    () => {},
    bindMigrationAwareSqlAdapterFactory(standIn),
  );
  const { stdout } = await differ.diff({
    from: name.startsWith("001") ? { tag: "empty" } : target(committed),
    to: target(present),
    script: true,
    exitCode: false,
    filters: { externalTables: [], externalEnums: [] },
  });
  writeFileSync(`prisma/migrations/${dialect}/${name}.sql`, stdout);
}
