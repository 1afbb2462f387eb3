// The forms in the browser use these too.
export const MAX_NAME = 60;
export const MIN_PASSWORD = 8;
export const MAX_PASSWORD = 200;

/** A page names its learner by their tag, which opens nothing, in the request header or form field of this name. */
export const LEARNER_TAG = "x-legible-learner";
