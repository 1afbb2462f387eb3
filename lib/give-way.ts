// Long work that has to happen in the server's own process is done in slices, between other people's requests.
import { performance } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { oneAtATime } from "./one-at-a-time";

const GLANCE_MS = 1;
/** A request that was seen may be waiting for a child process or the database, and will need more turns soon. */
const LULL_MS = 25;
/** About twice a slice's time, so that long work still gets a third of a process that is never idle. */
const MAX_WAIT_MS = 50;
/** Timers and the garbage collector are active for less. */
const BUSY_MS = 2;

/** Waits for a moment when the process has nothing else to do, but not for long. */
export async function giveWay(): Promise<void> {
  const deadline = performance.now() + MAX_WAIT_MS;
  for (let wait = GLANCE_MS; performance.now() < deadline; wait = LULL_MS) {
    // The slice that has just ended has its own clearing up to do first.
    await new Promise(setImmediate);
    const before = performance.eventLoopUtilization();
    await sleep(wait);
    if (performance.eventLoopUtilization(before).active < BUSY_MS) return;
  }
}

const inTurn = oneAtATime();

/** Runs one slice. Those of all long jobs take turns, so six of them weigh no more on a request than one. */
export const asSlice = <Result>(work: () => Promise<Result>): Promise<Result> =>
  inTurn("", () => giveWay().then(work));

/** About what the database writes in a few hundredths of a second. */
export const SLICE = { rows: 500, characters: 250_000 };

export function* slicesOf<Row>(rows: Iterable<Row>, sizeOf: (row: Row) => number = () => 0): Iterable<Row[]> {
  let [slice, size] = [[] as Row[], 0];
  for (const row of rows) {
    slice.push(row);
    size += sizeOf(row);
    if (slice.length < SLICE.rows && size < SLICE.characters) continue;
    yield slice;
    [slice, size] = [[], 0];
  }
  if (slice.length > 0) yield slice;
}
