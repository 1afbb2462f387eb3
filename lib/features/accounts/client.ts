// The forms in the browser use these too.
export const MAX_NAME = 60;
export const MIN_PASSWORD = 8;
export const MAX_PASSWORD = 200;
