export const MAX_UPLOAD_MB = 50;
export const MAX_JSON_MB = 5;
/** Of the pages, styles, scripts, pictures and fonts in a site's zip, once unpacked. */
export const MAX_SITE_MB = 100;
export const MAX_SITE_FILES = 5000;

/** The vocabulary sizes that can be asked for. */
export const MIN_VOCABULARY = 100;
export const MAX_VOCABULARY = 40_000;

export const MAX_TEXT_CHARACTERS = 500_000;
