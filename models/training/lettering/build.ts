// Builds models/lettering/: the outlines of the site's typeface. The card gives the two packages that it needs.
import { copyFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { gzipSync } from "node:zlib";
import { shippedPath } from "@/lib/paths";
import { UNITS_PER_EM } from "@/lib/thumbnail/illustration/lettering";

const FONT = "@fontsource/atkinson-hyperlegible-next";
const WANTED = /[\p{Script=Latin}\d '’·-]/u;

const require = createRequire(import.meta.url);
const rows = new Map<string, string>();
for (const subset of ["latin", "latin-ext"]) {
  const path = require.resolve(`${FONT}/files/atkinson-hyperlegible-next-${subset}-700-normal.woff`);
  const font = require("fontkit").openSync(path);
  const scale = UNITS_PER_EM / font.unitsPerEm;
  for (const code of font.characterSet) {
    const letter = String.fromCodePoint(code);
    if (!WANTED.test(letter)) continue;
    const glyph = font.glyphForCodePoint(code);
    const outline = glyph.path.scale(scale, -scale).toSVG();
    const rounded = outline.replace(/-?[\d.]+/g, (number: string) => `${Math.round(Number(number))}`);
    rows.set(letter, `${letter}\t${Math.round(glyph.advanceWidth * scale)},${rounded}`);
  }
}
const folder = shippedPath("models", "lettering");
writeFileSync(`${folder}/letters.tsv.gz`, gzipSync([...rows.values()].join("\n"), { level: 9 }));
copyFileSync(require.resolve(`${FONT}/LICENSE`), `${folder}/OFL.txt`);
console.log(`${rows.size} letters`);
