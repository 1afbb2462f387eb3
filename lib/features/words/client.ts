// What the site may bundle, for the browser too.
export { MAX_IMPORT_MB, MAX_NOTE, UPLOAD_PIECE_MB, WORD_STATUSES } from "@/lib/learners/statuses";
export { FIRST_LANGUAGES } from "@/lib/vocabulary/languages";
export { cefrLevel, DEFAULT_VOCABULARY, VOCABULARY_CHOICES } from "@/lib/vocabulary/levels";
export { ENCODINGS, NO_COLUMN } from "@/lib/word-lists/choices";
export { EXPORT_FORMATS } from "./export-formats";
