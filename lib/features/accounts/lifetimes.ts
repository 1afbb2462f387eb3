export const DAY_SECONDS = 86_400;
/** Both count from the last use. 400 days is the longest that browsers keep a cookie. */
export const GUEST_SECONDS = 400 * DAY_SECONDS;
export const SESSION_SECONDS = 30 * DAY_SECONDS;

export const secondsFromNow = (seconds: number): Date => new Date(Date.now() + seconds * 1000);
