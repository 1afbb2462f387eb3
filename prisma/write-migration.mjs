// Writes the SQL that takes the database from the last commit's schema to the present one.
// Usage: node prisma/write-migration.mjs 002-what-changes
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { PrismaLibSql } from "@prisma/adapter-libsql";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import * as engine from "@prisma/schema-engine-wasm/schema_engine_bg";

const [name] = process.argv.slice(2);
if (!/^\d{3}-[a-z-]+$/.test(name ?? "")) throw new Error("Name the migration like 002-what-changes.");

const wasm = readFileSync("node_modules/@prisma/schema-engine-wasm/schema_engine_bg.wasm");
const { instance } = await WebAssembly.instantiate(wasm, { "./schema_engine_bg.js": engine });
engine.__wbg_set_wasm(instance.exports);

const present = readFileSync("prisma/schema.prisma", "utf8");
const committed = spawnSync("git", ["show", "HEAD:prisma/schema.prisma"], { encoding: "utf8" }).stdout;
const target = (content) => ({ tag: "schemaDatamodel", files: [{ path: "schema.prisma", content }] });

const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaLibSql({ url: ":memory:" }));
const differ = await engine.SchemaEngine.new({ datamodels: [["schema.prisma", present]] }, () => {}, adapter);
const isFirst = readdirSync("prisma/migrations/sqlite").length === 0;
const { stdout } = await differ.diff({
  from: isFirst ? { tag: "empty" } : target(committed),
  to: target(present),
  script: true,
  exitCode: false,
  filters: { externalTables: [], externalEnums: [] },
});
writeFileSync(`prisma/migrations/sqlite/${name}.sql`, stdout);
