export const MAX_UPLOAD_MB = 50;
export const MAX_JSON_MB = 5;

/** The vocabulary sizes that can be asked for. */
export const MIN_VOCABULARY = 100;
export const MAX_VOCABULARY = 40_000;

export const MAX_TEXT_CHARACTERS = 500_000;
