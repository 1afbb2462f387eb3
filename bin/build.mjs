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
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

const CLIENT_SOURCES = ["prisma/schema.prisma", "prisma/dialects.mjs", "bin/generate-clients.mjs"];
const ENGINE_SOURCES = ["package.json", "tsconfig.json", "bin", "lib", "messages", "prisma"];
/** The site also depends on the files of lib/ and messages/ that it imports. */
const SITE_SOURCES = ["package.json", "tsconfig.json", "app", "next.config.mjs", "postcss.config.mjs"];
export const ALL_SOURCES = [...new Set([...ENGINE_SOURCES, ...SITE_SOURCES, "public"])];
export const OUTPUTS = { clients: "lib/store/generated", engine: "dist", site: ".next" };

Object.assign(process.env, {
  NEXT_TELEMETRY_DISABLED: "1",
  // Loading its compiler, Next.js would otherwise rewrite any lock file that it finds above the working folder.
  NEXT_IGNORE_INCORRECT_LOCKFILE: "1",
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
    if (!existsSync(place)) return;
    if (!statSync(place).isDirectory()) hash.update(path).update(readFileSync(place));
    else
      for (const name of readdirSync(place).sort())
        if (!/^(generated$|\.)/.test(name)) add(`${path}/${name}`);
  };
  paths.forEach(add);
  return hash.digest("hex");
}

/**
 * A stamp's first line is the fingerprint of a step's inputs. Any other lines name the files that those imported.
 * @param {string} folder @param {string} output @param {string[]} inputs
 */
function isCurrent(folder, output, inputs) {
  const stamp = join(folder, output, ".legible-stamp");
  if (!existsSync(stamp)) return false;
  const [stamped, ...imported] = readFileSync(stamp, "utf8").split("\n");
  return stamped === fingerprint([...inputs, ...imported]);
}

/**
 * Runs a step unless the stamp in its output says that it has seen these inputs.
 * @param {string} title @param {string} folder @param {string} output @param {string[]} inputs @param {() => boolean} work
 * @param {() => string[]} [listImported]
 */
export function step(title, folder, output, inputs, work, listImported = () => []) {
  if (isCurrent(folder, output, inputs)) return;
  console.error(`Legible: ${title}…`);
  const imported = listImported();
  const stamp = [fingerprint([...inputs, ...imported]), ...imported].join("\n");
  // A step that fails half way must not look like the last one that succeeded.
  rmSync(join(folder, output, ".legible-stamp"), { force: true });
  if (!work()) {
    console.error(`Legible: ${title} failed. The cause is above; mend it and run the command again.`);
    process.exit(1);
  }
  writeFileSync(join(folder, output, ".legible-stamp"), stamp);
}

/** @returns {string[]} the project's files that Next.js will bundle */
export function siteImports() {
  /** @type {typeof import("esbuild")} */
  const esbuild = createRequire(import.meta.url)("esbuild");
  const { metafile } = esbuild.buildSync({
    absWorkingDir: root,
    entryPoints: ["app/**/*.ts", "app/**/*.tsx"],
    // Named, because esbuild looks for none in an installed package.
    tsconfig: "tsconfig.json",
    bundle: true,
    packages: "external",
    platform: "node",
    format: "esm",
    splitting: true,
    loader: { ".css": "empty" },
    outdir: "unused",
    write: false,
    metafile: true,
  });
  return Object.keys(metafile.inputs).filter((path) => !path.startsWith("app/"));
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
  isCurrent(root, OUTPUTS.engine, ENGINE_SOURCES) &&
  (!site || (!basePath && isCurrent(root, OUTPUTS.site, SITE_SOURCES)));

/** @param {string} folder the project's root, or a copy of it @param {Needs} needs */
export function build(folder, { site, basePath }) {
  const env = { ...process.env, NODE_ENV: /** @type {const} */ ("production"), BASE_PATH: basePath };
  /** @param {string[]} args */
  const runNode = (...args) => succeeds(process.execPath, args, { cwd: folder, env });
  step("building the database clients", folder, OUTPUTS.clients, CLIENT_SOURCES, () =>
    runNode("bin/generate-clients.mjs"),
  );
  step("building the engine", folder, OUTPUTS.engine, ENGINE_SOURCES, () => runNode("bin/build-engine.mjs"));
  const buildSite = () => {
    if (!runNode("node_modules/next/dist/bin/next", "build")) return false;
    replaceLinks(join(folder, ".next/node_modules"));
    return true;
  };
  if (site) step("building the site", folder, OUTPUTS.site, SITE_SOURCES, buildSite, siteImports);
}
