export const WORD_STATUSES = ["learning", "unknown", "known"] as const;
export const MAX_NOTE = 5000;
