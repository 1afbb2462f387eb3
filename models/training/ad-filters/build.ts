// Derives models/ad-filters/table.txt.br from the copies of EasyList and EasyPrivacy that Debian ships.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { shippedPath } from "@/lib/paths";

const PACKAGE = "webext-ublock-origin-chromium";
const LISTS = "usr/share/chromium/extensions/ublock-origin/assets/thirdparties/easylist";

// Only rules that hold on every site: a whole host blocked, or a single id or class hidden.
const BLOCKED_HOST =
  /^\|\|([a-z0-9][a-z0-9.-]+)\^(?:\$(?:script,)?third-party(?:,script|,xmlhttprequest)*)?$/;
const HIDDEN_NAME = /^##([#.][\w-]+)$/;

const cwd = mkdtempSync(join(tmpdir(), "legible-ad-filters-"));
execFileSync("apt-get", ["download", PACKAGE], { cwd });
execFileSync("dpkg", ["-x", ...readdirSync(cwd), "."], { cwd });
const rules = ["easylist.txt", "easyprivacy.txt"].flatMap((name) =>
  readFileSync(join(cwd, LISTS, name), "utf8").split(/\r?\n/),
);
rmSync(cwd, { recursive: true });

const entries = new Set(
  rules.flatMap((rule) => (BLOCKED_HOST.exec(rule) ?? HIDDEN_NAME.exec(rule))?.[1] ?? []),
);
const table = brotliCompressSync(`${[...entries].sort().join("\n")}\n`);
writeFileSync(shippedPath("models/ad-filters/table.txt.br"), table);
console.log(`${entries.size} entries, ${table.length} bytes`);
