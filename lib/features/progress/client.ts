// What the site may bundle, for the browser too.
export { excerptOf } from "./excerpt";

/** The browser names its time zone in this cookie, so that a day is the learner's own. */
export const ZONE_COOKIE = "legible.zone";

/** The share of its last part that is stored as the place in a text that was read to its end. */
export const FINISHED_SHARE = 0.999_999_9;

export const isFinished = (place: number): boolean => place % 1 > FINISHED_SHARE - 1e-8;

/** Of a text's words, the most useful are listed at its end. The others are in My words. */
export const MOST_LOOKED_UP = 100;
