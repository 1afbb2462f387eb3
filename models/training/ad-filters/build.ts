// Derives models/ad-filters/table.txt.br from the filter lists named as arguments.
import { readFileSync, writeFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";
import { shippedPath } from "@/lib/paths";

const lists = process.argv.slice(2);
if (lists.length === 0) throw new Error("Name the filter lists: easylist.txt and easyprivacy.txt.");

// Only rules that hold on every site: a whole host blocked, or a single id or class hidden.
const BLOCKED_HOST =
  /^\|\|([a-z0-9][a-z0-9.-]+)\^(?:\$(?:script,)?third-party(?:,script|,xmlhttprequest)*)?$/;
const HIDDEN_NAME = /^##([#.][\w-]+)$/;

const rules = lists.flatMap((path) => readFileSync(path, "utf8").split(/\r?\n/));
const entries = new Set(
  rules.flatMap((rule) => (BLOCKED_HOST.exec(rule) ?? HIDDEN_NAME.exec(rule))?.[1] ?? []),
);
const table = brotliCompressSync(`${[...entries].sort().join("\n")}\n`);
writeFileSync(shippedPath("models/ad-filters/table.txt.br"), table);
console.log(`${entries.size} entries, ${table.length} bytes`);
