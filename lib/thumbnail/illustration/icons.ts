import { readFileSync } from "node:fs";
import { cosine } from "@/lib/inference/vectors";
import { once } from "@/lib/once";
import { shippedPath } from "@/lib/paths";
import { lookUp, readWordTable, wordsOf } from "@/lib/text/words";
import { seeded } from "./random";

/** The shipped vectors are bytes: their values times this. */
export const VECTOR_SCALE = 400;
const ICONS_KEPT = 6;
const TITLE_WEIGHT = 3;
const LONGEST_ABOUT = 1200;
const SHAKE = 0.45;
const FALLBACK = ["open-book", "books", "light-bulb"].map((icon): [string, number] => [icon, 1]);

export function readIconFile<Value>(name: string): Record<string, Value> {
  return JSON.parse(readFileSync(shippedPath("models", "icons", name), "utf8"));
}

const iconsByWord = once(() => readWordTable("icons", "words.tsv.gz"));

const iconVectors = once(() => {
  const stored = readIconFile<string>("vectors.json");
  return Object.entries(stored).map(([icon, base64]) => ({
    icon,
    vector: Float32Array.from(new Int8Array(Buffer.from(base64, "base64")), (value) => value / VECTOR_SCALE),
  }));
});

/** The table's entries for a text, with how often each occurs. A known phrase hides the words in it. */
function entriesIn(text: string): Map<string, number> {
  const words = wordsOf(text.toLowerCase());
  const counts = new Map<string, number>();
  for (let at = 0; at < words.length; at++) {
    for (let length = Math.min(3, words.length - at); length > 0; length--) {
      const entry = lookUp(iconsByWord(), words.slice(at, at + length).join(" "));
      if (!entry) continue;
      counts.set(entry, (counts.get(entry) ?? 0) + 1);
      at += length - 1;
      break;
    }
  }
  return counts;
}

/** Each word votes for the icons that can stand for it. The leader's score is 1. */
function votes(title: string, about: string): Map<string, number> {
  const scores = new Map<string, number>();
  const parts = [
    { text: title.slice(0, 200), weight: TITLE_WEIGHT },
    { text: about.slice(0, LONGEST_ABOUT), weight: 1 },
  ];
  for (const { text, weight } of parts) {
    for (const [entry, count] of entriesIn(text)) {
      for (const vote of entry.split(" ")) {
        const [icon = "", strength] = vote.split(":");
        scores.set(icon, (scores.get(icon) ?? 0) + weight * Math.sqrt(count) * Number(strength));
      }
    }
  }
  const best = Math.max(...scores.values());
  return new Map([...scores].map(([icon, score]) => [icon, score / best]));
}

/**
 * The best icons, and no weak ones: a wrong icon is worse than one fewer. The seed shakes the order of those
 * that fit about equally, so that pages on one subject do not all lead with the same.
 */
function leaders(scores: [icon: string, score: number][], shareOfBest: number, seed: string): string[] {
  const ranked = (scores.length > 0 ? scores : FALLBACK).toSorted((a, b) => b[1] - a[1]).slice(0, ICONS_KEPT);
  const best = ranked[0]?.[1] ?? 0;
  const random = seeded(`icons ${seed}`);
  return ranked
    .filter(([, score], place) => place < 2 || score >= best * shareOfBest)
    .map(([icon, score]) => ({ icon, score: score + best * random(0, SHAKE * (1 - shareOfBest)) }))
    .sort((a, b) => b.score - a.score)
    .map(({ icon }) => icon);
}

export function iconsByWords(title: string, about: string, seed: string): string[] {
  return leaders([...votes(title, about)], 0.2, seed);
}

/** `meaning` is the embedding of what the page is about. It tells a prison cell from a living one. */
export function iconsByMeaning(title: string, about: string, meaning: Float32Array): string[] {
  const byWords = votes(title, about);
  // An icon that no word votes for is often near only by its spelling, as "symbiosis" is to "mitosis".
  const support = (icon: string): number => (byWords.has(icon) ? 0.25 * (byWords.get(icon) as number) : -0.1);
  return leaders(
    iconVectors().map(({ icon, vector }) => [icon, cosine(vector, meaning) + support(icon)]),
    0.5,
    about.slice(0, LONGEST_ABOUT),
  );
}
