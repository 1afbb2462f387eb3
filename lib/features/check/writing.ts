// Help with the words: which are too hard for an audience, what could stand in their place, and which sentences are long.
import { type Analyser, refuseAsTooHard } from "@/lib/analysis/analyser";
import type { Swap } from "@/lib/gloss/easier/swaps";
import type { Glossary } from "@/lib/gloss/glossary";
import type { WritingOutline } from "@/lib/gloss/writing-outline";
import { MAX_GLOSSES_AT_ONCE, subjectOf, wordInText } from "@/lib/text/occurrence";
import { type CefrLevel, cefrLevel } from "@/lib/vocabulary/levels";
import { type LearnerModel, probabilityKnown } from "@/lib/vocabulary/model";
import { isLikelyKnown } from "@/lib/vocabulary/prediction";
import { coverageFor, mostUsefulUnknown } from "@/lib/vocabulary/readability";

/** Those whom a text is written for: typical learners who know `size` words. */
type Audience = { size: number; model: LearnerModel };

/** `easier` is empty where no word can be trusted to mean the same. The `gloss` is in words that the audience knows. */
export type HardWord = { start: number; end: number; lemma: string; gloss: string | null; easier: Swap[] };
export type LongSentence = WritingOutline["sentences"][number];

export type Writing = {
  audience: { size: number; level: CefrLevel; longestSentence: number };
  coverage: number;
  /** Of the whole text, the most used first. */
  hardLemmas: string[];
  /** The part that is marked, which the offsets point into. It `isCut` from a longer text. */
  text: string;
  isCut: boolean;
  hardWords: HardWord[];
  longSentences: LongSentence[];
};

/** Characters. About a long lesson. */
const MARKED = 30_000;
/** In words. A rule of thumb: plain-language guides ask for 20 to 25 even for native readers. */
const LONGEST_SENTENCE: Record<CefrLevel, number> = { A1: 12, A2: 16, B1: 22, B2: 28, C1: 35, C2: 40 };

export const writingOutlineOf = (
  analyser: Analyser,
  text: string,
  isPasted: boolean,
): Promise<WritingOutline> =>
  analyser.pool.run("outlineWriting", [text, isPasted, MARKED]).catch(refuseAsTooHard);

export async function writingOf(
  outline: WritingOutline,
  { size, model }: Audience,
  glossary: Glossary,
  owner: string,
): Promise<Writing> {
  const { profile, tokens, sentences } = outline;
  const knows = (lemma: string): number => probabilityKnown(model, lemma);
  const hard = tokens.filter(({ lemma, isRest }) => !isRest && !isLikelyKnown(knows(lemma)));
  const surplus = hard[MAX_GLOSSES_AT_ONCE]?.start;
  // The marks end where a sentence does, so that no hard word before that point goes without one.
  const end = surplus ? sentences.findLast(({ start }) => start <= surplus)?.start || surplus : Infinity;
  const text = outline.text.slice(0, end);
  const marked = hard.filter((token) => token.end <= text.length);

  const requests = marked.map((token) => ({ ...wordInText(text, marked, token), language: "en", knows }));
  const around = { subject: subjectOf("", text), owner };
  const glosses = await glossary.glosses(requests, around);
  const easier = await glossary.easierWords(requests, around);

  const level = cefrLevel(size);
  const longestSentence = LONGEST_SENTENCE[level];
  return {
    audience: { size, level, longestSentence },
    coverage: coverageFor(profile, model),
    hardLemmas: mostUsefulUnknown(new Map(Object.entries(profile.lemmas)), model),
    text,
    isCut: outline.isCut || surplus !== undefined,
    hardWords: marked.map(({ start, end, lemma }, at) => ({
      start,
      end,
      lemma,
      gloss: glosses[at]?.gloss ?? null,
      easier: easier[at] ?? [],
    })),
    longSentences: sentences.filter(({ words, end }) => words > longestSentence && end <= text.length),
  };
}
