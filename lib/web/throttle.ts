// Requests to one host or service take turns: so many at once, so many in a while, and none during a rest.
import { LRUCache } from "lru-cache";
import type { Settings } from "@/lib/settings";
import type { Limiter, Limiters, Pace } from "@/lib/store/limiters";
import { WebFailure, type WebProblem } from "./failure";

/** Throttles with one `name` and host are one throttle, in all the processes of an installation. */
export type ThrottleLimits = { name: string; atOnce: number; paces: [Pace, ...Pace[]] };

export type Turn = {
  /** Higher goes first. */
  priority: number;
  patienceMs: number;
  /** The longest rest that is waited out. By default, any within the patience. */
  restMs?: number;
  /** Uses only the first half of an allowance, so that what matters more finds some left. */
  spare?: boolean;
  signal?: AbortSignal;
};

export type Throttle = {
  /** Rejects as soon as it is plain that the turn will not come in time: with the rest's cause, or else `busy`. */
  run<Value>(work: () => Promise<Value>, turn: Turn): Promise<Value>;
  rest(seconds: number, cause: WebProblem): Promise<void>;
  /** Takes back the turns that were counted, when their requests never left. */
  reset(): Promise<void>;
};

export type Throttles = (limits: ThrottleLimits, host?: string) => Throttle;

type Waiter = Turn & { deadline: number; start(): void; refuse(failure: WebFailure): void };

/** Once a host has asked for a rest. */
const GENTLY_AT_ONCE = 2;

/** The earliest time at which one more request keeps to every pace, in any window that the host may count. */
function nextTurn(starts: number[], paces: Pace[], spare = false): number {
  const times = paces.map(
    ({ requests, seconds }) =>
      (starts.at(-Math.ceil(spare ? requests / 2 : requests)) ?? -Infinity) + seconds * 1000,
  );
  return Math.max(...times);
}

function createThrottle(mostAtOnce: number, paces: Pace[], shared: Limiter, key: string): Throttle {
  const remembered = Math.max(1, ...paces.map(({ requests }) => requests));
  let atOnce = mostAtOnce;
  let waiters: Waiter[] = [];
  let starts: number[] = [];
  let running = 0;
  let closed = { until: 0, cause: "busy" as WebProblem };
  let timer: NodeJS.Timeout | undefined;

  function close(ms: number, cause: WebProblem): void {
    const until = performance.now() + ms;
    if (until > closed.until) closed = { until, cause };
  }

  /** Starts those whose turn it is, and refuses those whose turn would come too late. */
  function advance(): void {
    const now = performance.now();
    const planned = [...starts];
    const isResting = closed.until > now;
    let wakeAt = Infinity;
    waiters = waiters.filter((waiter) => {
      const at = Math.max(now, closed.until, nextTurn(planned, paces, waiter.spare));
      const canStart = at === now && running < atOnce;
      const restsTooLong = closed.cause !== "busy" && closed.until - now > (waiter.restMs ?? Infinity);
      if (waiter.signal?.aborted || (!canStart && (at >= waiter.deadline || restsTooLong))) {
        waiter.refuse(new WebFailure(isResting ? closed.cause : "busy"));
        return false;
      }
      planned.push(at);
      if (!canStart) {
        wakeAt = Math.min(wakeAt, at > now ? at : waiter.deadline);
        return true;
      }
      starts = [...starts, now].slice(-remembered);
      running++;
      waiter.start();
      return false;
    });
    clearTimeout(timer);
    if (wakeAt < Infinity) timer = setTimeout(advance, Math.ceil(wakeAt - now));
  }

  return {
    async run(work, turn) {
      const deadline = performance.now() + turn.patienceMs;
      for (;;) {
        await new Promise<void>((start, refuse) => {
          const place = waiters.findLastIndex(({ priority }) => priority >= turn.priority) + 1;
          waiters.splice(place, 0, { ...turn, deadline, start, refuse });
          advance();
        });
        try {
          // Other processes may have used the allowance, or been asked for a rest.
          const wait = await shared.take(key);
          if (wait === 0) return await work();
          starts.pop();
          close(wait, closed.until > performance.now() ? closed.cause : "busy");
        } finally {
          running--;
          advance();
        }
      }
    },
    rest(seconds, cause) {
      atOnce = Math.min(atOnce, GENTLY_AT_ONCE);
      close(seconds * 1000, cause);
      advance();
      return shared.rest(key, seconds);
    },
    reset() {
      starts = [];
      return shared.reset(key);
    },
  };
}

export function createThrottles({ LEGIBLE_RATE_LIMIT }: Settings, limiters: Limiters): Throttles {
  const counters = new Map<string, Limiter>();
  const throttles = new LRUCache<string, Throttle>({ max: 2000 });
  return ({ name, atOnce, paces }, host = "") => {
    const counter = counters.get(name) ?? limiters(name, paces[0]);
    const throttle =
      throttles.get(`${name} ${host}`) ??
      createThrottle(atOnce, LEGIBLE_RATE_LIMIT > 0 ? paces : [], counter, host);
    counters.set(name, counter);
    throttles.set(`${name} ${host}`, throttle);
    return throttle;
  };
}
