// A build in the data folder, for a sub-path or a package that came unbuilt. The package's folder is never written to.
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import envPaths from "env-paths";
import { ALL_SOURCES, build, fingerprint, root } from "./build.mjs";

/** Not `cpSync`, which would keep the modes of a read-only package. @param {string} from @param {string} to */
function copy(from, to) {
  if (!statSync(from).isDirectory()) return writeFileSync(to, readFileSync(from));
  mkdirSync(to);
  for (const name of readdirSync(from)) copy(join(from, name), join(to, name));
}

/** @param {string} target @param {string} path */
function link(target, path) {
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(realpathSync(target), path, "junction");
}

/** @param {string} folder */
function mirror(folder) {
  for (const source of ALL_SOURCES) copy(join(root, source), join(folder, source));
  for (const shipped of ["models", "samples"]) link(join(root, shipped), join(folder, shipped));
  // npm may have put each dependency in the package's own node_modules, or in one further up.
  const require = createRequire(import.meta.url);
  for (const name of Object.keys(require("../package.json").dependencies)) {
    const installed = require.resolve
      .paths(name)
      ?.map((modules) => join(modules, name))
      .find(existsSync);
    if (installed) link(installed, join(folder, "node_modules", name));
  }
}

/** @param {import("./build.mjs").Needs} needs @returns {string} the folder to run from */
export function ownBuild(needs) {
  const named = process.env.LEGIBLE_DATA_DIR?.trim();
  // Only a start makes a folder that was named, since the name may be mistyped.
  const data = named && (needs.site || existsSync(named)) ? named : envPaths("legible", { suffix: "" }).data;
  const madeFrom = JSON.stringify([root, fingerprint(ALL_SOURCES), needs]);
  const folder = resolve(data, "builds", createHash("sha1").update(madeFrom).digest("hex").slice(0, 12));
  if (existsSync(folder)) return folder;

  mkdirSync(dirname(folder), { recursive: true, mode: 0o700 });
  // Renamed into place, as several processes may start at once.
  const partial = mkdtempSync(`${folder}-`);
  const tidy = () => rmSync(partial, { recursive: true, force: true });
  process.once("exit", tidy);
  mirror(partial);
  build(partial, needs);
  rmSync(join(partial, ".next/cache"), { recursive: true, force: true });
  if (existsSync(folder)) tidy();
  else renameSync(partial, folder);
  return folder;
}
