import { type CefrLevel, cefrLevel } from "@/lib/vocabulary/levels";
import { probabilityKnown, typicalModel } from "@/lib/vocabulary/model";
import type { TextProfile } from "@/lib/vocabulary/profile";
import { readabilityOf } from "@/lib/vocabulary/readability";

/** A typical learner at each level from A2 to C1. */
const SIZES = [2000, 4000, 6000, 10_000];
const WORDS_SHOWN = 12;

export type LevelReport = { level: CefrLevel; size: number; coverage: number; words: string[] };

/** For an author: at each level, the coverage, and the commonest words that only the next level knows. */
export function hardestWords(profile: TextProfile): LevelReport[] {
  return SIZES.map((size, at) => {
    const { coverage, unknownWords } = readabilityOf(profile, typicalModel(size));
    const next = SIZES[at + 1];
    const words = unknownWords.filter((lemma) => !next || probabilityKnown(typicalModel(next), lemma) >= 0.5);
    return { level: cefrLevel(size), size, coverage, words: words.slice(0, WORDS_SHOWN) };
  });
}
