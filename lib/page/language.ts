import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { once } from "@/lib/once";

/** It takes 50 MB, and most pages need no detector. Its package names the file only for `import`, which cannot be waited for here. */
const detector = once((): typeof import("eld/extrasmall") =>
  createRequire(import.meta.url)(fileURLToPath(import.meta.resolve("eld/extrasmall"))),
);

const SAMPLES = 9;
const SAMPLE_LENGTH = 300;
/** English is full of Latin and French words, so a list of terms or names can score a little higher as those. */
const CLOSE_CALL = 0.95;
/** A few plain letters are too little to tell by. */
const TOO_SHORT = /^[\n -~]{0,30}$/;

/** Words that no other language has as often. English prose has one in about every 35 characters. */
const ENGLISH_WORD = /\b(the|and|of|to|that|which|with|from|this|are|you|have|they|it)\b/gi;
const CHARACTERS_PER_ENGLISH_WORD = 75;
const OTHER_LETTER = /(?![a-z])\p{L}/giu;

const countOf = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

const isPlainlyEnglish = (sample: string): boolean =>
  countOf(sample, ENGLISH_WORD) >= Math.max(2, sample.length / CHARACTERS_PER_ENGLISH_WORD) &&
  /\b(the|and)\b/i.test(sample) &&
  countOf(sample, OTHER_LETTER) < 3;

/** The ISO 639-1 code of the language that most of the text is in, judged from samples spread over all of it. */
export function languageOf(text: string): string {
  if (TOO_SHORT.test(text)) return "en";
  const count = Math.min(SAMPLES, Math.ceil(text.length / SAMPLE_LENGTH));
  const step = text.length / count;
  const samples = Array.from({ length: count }, (_, index) =>
    text.slice(index * step, index * step + Math.min(step, SAMPLE_LENGTH)),
  );
  if (2 * samples.filter(isPlainlyEnglish).length >= count) return "en";
  const votes = new Map([["en", 0]]);
  for (const language of samples.map(languageOfSample)) {
    if (language) votes.set(language, (votes.get(language) ?? 0) + 1);
  }
  return [...votes].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}

/** "und" for a script that the detector does not know, and nothing for a sample with no letters. */
function languageOfSample(sample: string): string | null {
  if (!/\p{L}/u.test(sample)) return null;
  const result = detector().eld.detect(sample);
  const scores = result.getScores();
  return (scores.en ?? 0) >= CLOSE_CALL * (scores[result.language] ?? 1) ? "en" : result.language || "und";
}
