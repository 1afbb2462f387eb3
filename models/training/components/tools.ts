// The site generators, themes and typefaces, fetched into the temp folder.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const FOLDER = join(tmpdir(), "legible-components");

const HEXO =
  "hexo-renderer-marked hexo-renderer-ejs hexo-renderer-pug hexo-renderer-stylus hexo-generator-index";
export const HEXO_PLUGINS = HEXO.split(" ");

export const SANS =
  "inter roboto open-sans lato montserrat poppins nunito ibm-plex-sans raleway work-sans carlito".split(" ");
export const SERIF =
  "merriweather lora source-serif-4 pt-serif eb-garamond roboto-slab libre-baskerville stix-two-text noto-serif".split(
    " ",
  );
export const DISPLAY = ["playfair-display", "oswald", "bebas-neue", "pacifico"];
export const INSTALLED = ["Liberation Sans", "Liberation Serif", "DejaVu Sans", "DejaVu Serif"];

const face = (family: string, weight: number, file: string): string =>
  `@font-face{font-family:"${family}";font-weight:${weight};src:url(/npm/${file}.woff2)}`;

export const FONT_FACES = [
  ...[...SANS, ...SERIF, ...DISPLAY].flatMap((name) =>
    (/bebas|pacifico/.test(name) ? [400] : [400, 700]).map((weight) =>
      face(name, weight, `@fontsource/${name}/files/${name}-latin-${weight}-normal`),
    ),
  ),
  face("latin-modern", 400, "latex.css/fonts/LM-regular"),
  face("latin-modern", 700, "latex.css/fonts/LM-bold"),
].join("");

const listed = (name: string): string => join(import.meta.dirname, name);

/** Gives the folder of the Python generators' commands. */
export function installPythonThemes(): string {
  const bin = join(FOLDER, "venv/bin");
  if (!existsSync(join(bin, "mkdocs"))) {
    execFileSync(process.env.PYTHON || "python3", ["-m", "venv", join(FOLDER, "venv")]);
    execFileSync(join(bin, "pip"), ["install", "-r", listed("themes.pypi.txt")]);
  }
  return bin;
}

/** Gives their `node_modules`. */
export function installNodeThemes(): string {
  const folder = join(FOLDER, "npm");
  if (!existsSync(join(folder, "package-lock.json"))) {
    const packages = readFileSync(listed("themes.npm.txt"), "utf8").trim().split("\n");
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
