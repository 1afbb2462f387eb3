// Open stylesheets from npm and manuals from Debian, fetched into the temp folder for more designs to learn from.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const WORK_FOLDER = join(tmpdir(), "legible-visibility");

const BOOTSWATCH =
  "cerulean cyborg darkly journal litera lux minty morph quartz sketchy slate solar vapor yeti";

/** Package, version, and the stylesheets in it. A package counts as one site. */
export const STYLE_PACKAGES: [name: string, version: string, sheets: string[]][] = [
  ["98.css", "0.1.21", ["dist/98.css"]],
  ["@exampledev/new.css", "1.1.3", ["new.css"]],
  ["@picocss/pico", "2.1.1", ["css/pico.css"]],
  ["bamboo.css", "1.4.0", ["dist/light.min.css", "dist/dark.min.css"]],
  ["bootswatch", "5.3.8", BOOTSWATCH.split(" ").map((theme) => `dist/${theme}/bootstrap.min.css`)],
  ["chota", "0.9.2", ["dist/chota.css"]],
  ["github-markdown-css", "5.9.0", ["github-markdown-light.css", "github-markdown-dark.css"]],
  ["marx-css", "4.1.4", ["css/marx.css"]],
  ["milligram", "1.4.1", ["dist/milligram.css"]],
  ["mini.css", "3.0.1", ["dist/mini-default.css", "dist/mini-dark.css", "dist/mini-nord.css"]],
  ["mvp.css", "1.18.0", ["mvp.css"]],
  ["papercss", "1.9.2", ["dist/paper.css"]],
  ["picnic", "7.1.0", ["picnic.css"]],
  [
    "sakura.css",
    "1.5.1",
    ["", "-dark", "-pink", "-radical", "-vader"].map((name) => `css/sakura${name}.css`),
  ],
  ["simpledotcss", "2.3.7", ["simple.css"]],
  ["skeleton-css", "2.0.4", ["css/skeleton.css"]],
  ["spectre.css", "0.5.9", ["dist/spectre.css"]],
  ["tacit-css", "1.9.7", ["dist/tacit-css.css"]],
  ["terminal.css", "0.7.5", ["dist/terminal.css"]],
  ["water.css", "2.1.1", ["out/light.css", "out/dark.css"]],
];

export function installStyles(): string {
  const folder = join(WORK_FOLDER, "styles");
  if (!existsSync(join(folder, "package-lock.json"))) {
    const packages = STYLE_PACKAGES.map(([name, version]) => `${name}@${version}`);
    execFileSync("npm", [
      "install",
      "--ignore-scripts",
      "--legacy-peer-deps",
      "--prefix",
      folder,
      ...packages,
    ]);
  }
  return join(folder, "node_modules");
}

/** Unpacks a Debian package without installing it, and returns the folder that holds one folder per package. */
export function unpackManuals(packages: string[]): string {
  const folder = join(WORK_FOLDER, "debian");
  for (const name of packages) {
    const cwd = join(folder, name);
    if (existsSync(join(cwd, "usr"))) continue;
    mkdirSync(cwd, { recursive: true });
    execFileSync("apt-get", ["download", name], { cwd });
    execFileSync("dpkg", ["-x", ...readdirSync(cwd), "."], { cwd });
  }
  return folder;
}
