export const WORD_STATUSES = ["learning", "unknown", "known"] as const;
export const MAX_NOTE = 5000;
export const MAX_SENTENCE = 1000;
/** Above what the limits on texts, their files and answers let a learner export. */
export const MAX_IMPORT_MB = 3000;
export const UPLOAD_PIECE_MB = 1;
