import { eld } from "eld/extrasmall";

const SAMPLES = 9;
const SAMPLE_LENGTH = 300;
/** English is full of Latin and French words, so a list of terms or names can score a little higher as those. */
const CLOSE_CALL = 0.95;
/** A few plain letters are too little to tell by. */
const TOO_SHORT = /^[\n -~]{0,30}$/;

/** The ISO 639-1 code of the language that most of the text is in, judged from samples spread over all of it. */
export function languageOf(text: string): string {
  if (TOO_SHORT.test(text)) return "en";
  const count = Math.min(SAMPLES, Math.ceil(text.length / SAMPLE_LENGTH));
  const step = text.length / count;
  const votes = new Map([["en", 0]]);
  for (let index = 0; index < count; index++) {
    const language = languageOfSample(text.slice(index * step, index * step + Math.min(step, SAMPLE_LENGTH)));
    if (language) votes.set(language, (votes.get(language) ?? 0) + 1);
  }
  return [...votes].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}

/** "und" for a script that the detector does not know, and nothing for a sample with no letters. */
function languageOfSample(sample: string): string | null {
  if (!/\p{L}/u.test(sample)) return null;
  const result = eld.detect(sample);
  const scores = result.getScores();
  return (scores.en ?? 0) >= CLOSE_CALL * (scores[result.language] ?? 1) ? "en" : result.language || "und";
}
