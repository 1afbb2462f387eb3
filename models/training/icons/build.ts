// Builds models/icons/: a vector for each icon, and for each word the icons that can stand for it.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import sharp from "sharp";
import { loadEmbedder } from "@/lib/inference/embeddings";
import { cosine } from "@/lib/inference/vectors";
import { shippedPath } from "@/lib/paths";
import { isStopWord } from "@/lib/text/stop-words";
import { contentWords, lookUp, wordsOf } from "@/lib/text/words";
import { VECTOR_SCALE } from "@/lib/thumbnail/illustration/icons";
import { cached, hubModelsFolder } from "../prompt-forest/hub-models";
import { linked, readWordNet, type Synset, writeWordTable } from "../prompt-forest/wordnet";

type Votes = Map<string, number>;

/** Emoji of these groups show one plain thing, and stand for it without an entry in subjects.txt. */
const PLAIN_THINGS =
  /^(animal|plant|food|drink|dishware|sport|musical-instrument|tool|household|clothing|science|medical|person-role|transport-(ground|water|air)|place-(building|geographic|religious))/;
const UNWANTED = /face|^(wo)?man-|oncoming|love-hotel|japanese|briefs|bikini|nose|facing|^hook|^link|^seat/;

const require = createRequire(import.meta.url);
const art = require("@iconify-json/fluent-emoji-flat/icons.json").icons;
const phrase = (text: string): string => wordsOf(text.toLowerCase()).join(" ");

/** Each icon with its name and the subjects that it stands for. */
function readIcons(): Map<string, string[]> {
  const plainCode = (hex: string): string => hex.toLowerCase().replace(/-fe0f|\b0+/g, "");
  const chars: Record<string, string> = require("@iconify-json/fluent-emoji-flat/chars.json");
  const names = new Map(Object.entries(chars).map(([hex, name]) => [plainCode(hex), name]));
  const { subgroups } = require("emojibase-data/meta/groups.json");
  const icons = new Map<string, string[]>();
  for (const { hexcode, subgroup } of require("emojibase-data/en/data.json")) {
    const name = names.get(plainCode(hexcode)) ?? "";
    if (art[name] && PLAIN_THINGS.test(subgroups[subgroup]) && !UNWANTED.test(name)) icons.set(name, []);
  }
  const subjects = readFileSync(new URL("subjects.txt", import.meta.url), "utf8");
  for (const [, name = "", list = ""] of subjects.matchAll(/^([a-z0-9-]+): (.*)$/gm)) {
    icons.set(name, list.split(", ").map(phrase));
  }
  return icons;
}

function writeIconFile(name: string, entries: unknown[][]): void {
  writeFileSync(shippedPath("models", "icons", name), JSON.stringify(Object.fromEntries(entries), null, 1));
}

const icons = readIcons();
const wordNet = readWordNet();
const embed = cached("icon-embeddings", await loadEmbedder(await hubModelsFolder()));

const vectors = new Map<string, Float32Array>();
const named = new Map<string, Votes>();
for (const [icon, subjects] of icons) {
  vectors.set(icon, await embed([phrase(icon), ...subjects].join(", ")));
  // A subject listed early is the one that the icon shows best.
  for (const [place, word] of [phrase(icon), ...subjects].entries()) {
    named.set(word, (named.get(word) ?? new Map()).set(icon, Math.max(0.8, 1.05 - 0.03 * place)));
  }
}

/** The icons nearest to a sense's definition, helped by those that its kind or its field names. */
async function nearestIcons(synset: Synset): Promise<Votes> {
  const meaning = await embed(`${synset.words[0]}: ${synset.gloss}`.slice(0, 110));
  const kin = [synset, ...linked(synset, "@", "@i", ";c")].flatMap(({ words }) => words.map(phrase));
  const hinted = new Set(
    [...kin, ...contentWords(synset.gloss)].flatMap((word) => [...(lookUp(named, word)?.keys() ?? [])]),
  );
  const scores = [...vectors].map(([icon, vector]): [string, number] => {
    const nearness =
      cosine(vector, meaning) + (hinted.has(icon) ? 0.15 : 0) - (icons.get(icon)?.length ? 0 : 0.08);
    return [icon, Math.min(0.7, 2 * (nearness - 0.3))];
  });
  return new Map(
    scores
      .filter(([, score]) => score > 0.1)
      .sort((a, b) => b[1] - a[1])
      .slice(0, 3),
  );
}

/** A word that is common, or has many senses, says little about a page. */
function salience(word: string): number {
  const senses = wordNet.get(word) ?? [];
  const uses = senses.reduce((sum, sense) => sum + sense.uses, 0);
  return 1 / (1 + 0.06 * senses.length + 0.12 * Math.log1p(uses));
}

/** The noun behind a word's commonest sense: itself, or for "volcanic" the volcano. */
function nounBehind(word: string): Synset | undefined {
  const synset = wordNet.get(word)?.[0]?.synset;
  if (!synset || isStopWord(word) || !/^[a-z]{3,}$/.test(word)) return undefined;
  const noun = synset.wordClass === "adj" ? linked(synset, "\\")[0] : synset;
  const isLatinName = /\b(genus|family|order|suborder) [A-Z]/.test(noun?.words.join() ?? "");
  return noun?.wordClass === "noun" && !isLatinName ? noun : undefined;
}

const nearest = new Map<Synset, Votes>();
const table = new Map<string, string>();
for (const word of new Set([...named.keys(), ...wordNet.keys()])) {
  const noun = nounBehind(word);
  if (noun && !nearest.has(noun)) nearest.set(noun, await nearestIcons(noun));
  // WordNet lists some plurals, such as "cells", apart. The singular's icons suit them better.
  const own = named.get(word) ?? (word.endsWith("s") ? named.get(word.slice(0, -1)) : undefined);
  const guessed = [...((noun && nearest.get(noun)) ?? [])];
  const votes = new Map([
    ...guessed.map(([icon, score]) => [icon, own ? score / 2 : score] as const),
    ...(own ?? []),
  ]);
  const weight = word.includes(" ") ? 1.2 : salience(word);
  const entry = [...votes].map(([icon, score]) => `${icon}:${(score * weight).toFixed(2)}`).join(" ");
  if (entry) table.set(word, entry);
}

writeWordTable(table, "icons", "words.tsv.gz");
const stored = [...vectors].map(([icon, vector]) => [
  icon,
  Buffer.from(Int8Array.from(vector, (value) => Math.round(value * VECTOR_SCALE)).buffer).toString("base64"),
]);
writeIconFile("vectors.json", stored);

const drops = [];
for (const icon of icons.keys()) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">${art[icon].body}</svg>`;
  const { info } = await sharp(Buffer.from(svg))
    .trim({ background: "transparent" })
    .raw()
    .toBuffer({ resolveWithObject: true });
  const drop = info.height / 2 - (info.trimOffsetTop ?? 0) - 16;
  if (Math.abs(drop) > 1) drops.push([icon, drop]);
}
writeIconFile("drops.json", drops);
console.log(`${icons.size} icons, ${table.size} words`);
