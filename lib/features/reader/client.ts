// What the site may bundle, for the browser too.

export { GLOSS_MODES, SPEECH_RATES, TYPE_SIZES } from "@/lib/learners/reader-options";
export {
  documentIdOf,
  documentTarget,
  linkKeyOf,
  linkTarget,
  readerPath,
  readerQuery,
  urlOf,
} from "@/lib/learners/target";
export { MAX_EARLIER_USES, MAX_READ_AHEAD, occurrenceIn } from "@/lib/text/occurrence";
export { scanSentences } from "@/lib/text/sentences";
export { ENOUGH_COVERAGE, isLikelyKnown, minutesToRead, percent } from "@/lib/vocabulary/prediction";

/** A word is glossed again when this many words have passed since its last gloss. */
export const LONG_GAP = 400;
