// What the site may bundle, for the browser too.
export { lookPoints, wayToEasy } from "@/lib/visibility/look-level";
export { DEFAULT_VOCABULARY, VOCABULARY_CHOICES } from "@/lib/vocabulary/levels";
export { documentTypeOf, isHiddenName, isSiteFile } from "@/lib/web/file-types";
export { type CheckSummary, isSameWork, type ProgressLine, progressSince } from "./progress";
