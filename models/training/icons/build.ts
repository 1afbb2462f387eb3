// Builds models/icons/ from subjects.txt: each term's icon, and each icon's drawing.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { gzipSync } from "node:zlib";
import sharp from "sharp";
import { shippedPath } from "@/lib/paths";
import { splitTerms, termOf } from "@/lib/vocabulary/search-terms";

const SIDE = 32;
const ZOOM = 4;

const require = createRequire(import.meta.url);
const emoji: Record<string, { body: string }> = require("@iconify-json/fluent-emoji-flat/icons.json").icons;
const lemmas = (text: string): string => splitTerms(text).map(termOf).join(" ");

/** Moved so that the middle of what is drawn is at 0, 0. A car sits low in its box. */
async function centred(body: string): Promise<string> {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${SIDE} ${SIDE}" width="${SIDE * ZOOM}" height="${SIDE * ZOOM}">${body}</svg>`;
  const { info } = await sharp(Buffer.from(svg))
    .trim({ background: "transparent" })
    .raw()
    .toBuffer({ resolveWithObject: true });
  const [x, y] = [(info.trimOffsetLeft ?? 0) - info.width / 2, (info.trimOffsetTop ?? 0) - info.height / 2];
  return `<g transform="translate(${x / ZOOM} ${y / ZOOM})">${body}</g>`;
}

function writeTable(name: string, rows: string[]): void {
  writeFileSync(shippedPath("models", "icons", name), gzipSync(rows.sort().join("\n"), { level: 9 }));
}

const senses = new Map<string, Set<string>>();
const art: string[] = [];
const subjects = readFileSync(new URL("subjects.txt", import.meta.url), "utf8");
for (const [, icon = "", list = ""] of subjects.matchAll(/^([a-z0-9-]+): (.*)$/gm)) {
  if (!emoji[icon]) throw new Error(`There is no emoji named ${icon}.`);
  art.push(`${icon}\t${await centred(emoji[icon].body)}`);
  for (const subject of list.split(", ")) {
    const [term = "", clues = ""] = subject.split("(").map(lemmas);
    senses.set(term, (senses.get(term) ?? new Set()).add(`${icon} ${clues}`.trim()));
  }
}
writeTable("art.tsv.gz", art);
writeTable(
  "terms.tsv.gz",
  [...senses].map(([term, icons]) => `${term}\t${[...icons].join(",")}`),
);
console.log(`${art.length} icons, ${senses.size} terms`);
