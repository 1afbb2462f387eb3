// What the site may bundle, for the browser too.

export { GLOSS_MODES, SPEECH_RATES, TYPE_SIZES } from "@/lib/learners/reader-options";
export { documentIdOf, documentTarget, readerPath } from "@/lib/learners/target";
export { MAX_EARLIER_USES, MAX_READ_AHEAD, occurrenceIn } from "@/lib/text/occurrence";
export { scanSentences } from "@/lib/text/sentences";
export { ENOUGH_COVERAGE, isLikelyKnown, percent } from "@/lib/vocabulary/prediction";
