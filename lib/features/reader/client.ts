// What the site may bundle, for the browser too.
export { documentIdOf, documentTarget, readerPath } from "@/lib/learners/target";
export { MAX_EARLIER_USES, MAX_READ_AHEAD, occurrenceIn } from "@/lib/text/occurrence";
export { isLikelyKnown, percent } from "@/lib/vocabulary/prediction";
