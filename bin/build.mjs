// Builds the engine and the site from the sources, unless what is there was made from the same ones.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

const ENGINE_SOURCES = ["package.json", "tsconfig.json", "bin", "lib", "messages", "prisma"];
export const SITE_SOURCES = [...ENGINE_SOURCES, "app", "next.config.mjs", "postcss.config.mjs"];

Object.assign(process.env, {
  NEXT_TELEMETRY_DISABLED: "1",
  CHECKPOINT_DISABLE: "1",
  ORT_DISABLE_TELEMETRY: "1",
});

/**
 * Output goes to standard error, which leaves standard output to `--json`.
 * @param {string} command @param {string[]} args @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function succeeds(command, args, options) {
  return spawnSync(command, args, { cwd: root, stdio: ["ignore", 2, 2], ...options }).status === 0;
}

/** @param {string[]} paths files and folders, from the project's root */
export function fingerprint(paths) {
  const hash = createHash("sha1");
  /** @param {string} path */
  const add = (path) => {
    const place = join(root, path);
    if (!statSync(place).isDirectory()) hash.update(path).update(readFileSync(place));
    else
      for (const name of readdirSync(place).sort())
        if (!/^(generated$|\.)/.test(name)) add(`${path}/${name}`);
  };
  paths.forEach(add);
  return hash.digest("hex");
}

/** @param {string} folder @param {string} output @param {string} wanted */
function isStamped(folder, output, wanted) {
  const stamp = join(folder, output, ".legible-stamp");
  return existsSync(stamp) && readFileSync(stamp, "utf8") === wanted;
}

/**
 * Runs a step unless the stamp in its output says that it has seen these inputs.
 * @param {string} title @param {string} folder @param {string} output @param {string[]} inputs @param {() => boolean} work
 */
export function step(title, folder, output, inputs, work) {
  const wanted = fingerprint(inputs);
  if (isStamped(folder, output, wanted)) return;
  console.error(`Legible: ${title}…`);
  if (!work()) {
    console.error(`Legible: ${title} failed. The cause is above; mend it and run the command again.`);
    process.exit(1);
  }
  writeFileSync(join(folder, output, ".legible-stamp"), wanted);
}

/** Next.js reaches some packages through links, which npm does not pack. @param {string} folder */
function replaceLinks(folder) {
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    const link = join(folder, name);
    if (name.startsWith("@")) {
      replaceLinks(link);
      continue;
    }
    const target = readlinkSync(link).replaceAll("\\", "/").split("node_modules/").at(-1);
    rmSync(link);
    mkdirSync(link);
    writeFileSync(join(link, "index.js"), `module.exports = require(${JSON.stringify(target)});\n`);
  }
}

/** @typedef {{ site: boolean, basePath: string }} Needs */

/** Whether the package came with what is needed. @param {Needs} needs */
export const comesBuilt = ({ site, basePath }) =>
  isStamped(root, "dist", fingerprint(ENGINE_SOURCES)) &&
  (!site || (!basePath && isStamped(root, ".next", fingerprint(SITE_SOURCES))));

/** @param {string} folder the project's root, or a copy of it @param {Needs} needs */
export function build(folder, { site, basePath }) {
  const env = { ...process.env, NODE_ENV: /** @type {const} */ ("production"), BASE_PATH: basePath };
  /** @param {string[]} args */
  const runNode = (...args) => succeeds(process.execPath, args, { cwd: folder, env });
  step("building the engine", folder, "dist", ENGINE_SOURCES, () => runNode("bin/build-engine.mjs"));
  if (!site) return;
  step("building the site", folder, ".next", SITE_SOURCES, () => {
    if (!runNode("node_modules/next/dist/bin/next", "build")) return false;
    replaceLinks(join(folder, ".next/node_modules"));
    return true;
  });
}
