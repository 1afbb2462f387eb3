// A learner's day runs from midnight to midnight where they are.

const HOUR_MS = 3_600_000;
/** Every time zone's midnight falls on a quarter of an hour. */
const STEP_MS = HOUR_MS / 4;
/** More than any day has, whatever its clocks did. */
const LONGEST_DAY_MS = 27 * HOUR_MS;

/** In milliseconds since 1970. `end` is the next day's `start`. */
export type Day = { start: number; end: number };

export type Calendar = (time: number) => Day;

function formatFor(timeZone?: string): Intl.DateTimeFormat {
  try {
    return new Intl.DateTimeFormat("en", { timeZone });
  } catch {
    return formatFor();
  }
}

/** `zone` is a name such as "Asia/Tokyo". Without one that is known, the days are the server's. */
export function calendarOf(zone?: string): Calendar {
  const { format } = formatFor(zone);
  return (time) => {
    const [date, within] = [format(time), time - (time % STEP_MS)];
    /** The last quarter of an hour, on the way to `outside`, that has this date. */
    function edge(outside: number): number {
      let inside = within;
      while (Math.abs(outside - inside) > STEP_MS) {
        const middle = Math.round((inside + outside) / 2 / STEP_MS) * STEP_MS;
        if (format(middle) === date) inside = middle;
        else outside = middle;
      }
      return inside;
    }
    return { start: edge(within - LONGEST_DAY_MS), end: edge(within + LONGEST_DAY_MS) + STEP_MS };
  };
}
