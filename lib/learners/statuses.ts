export const WORD_STATUSES = ["learning", "unknown", "known"] as const;
export const MAX_NOTE = 5000;
export const MAX_SENTENCE = 1000;
/** Above what the limits on texts and answers let a learner export. */
export const MAX_IMPORT_MB = 2000;
export const UPLOAD_PIECE_MB = 1;
