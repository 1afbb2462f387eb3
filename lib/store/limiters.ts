import { type RateLimiterAbstract, RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";

export type Pace = { requests: number; seconds: number };

export type Limiter = {
  /** Uses one turn. Returns 0, or the milliseconds to wait when none is left. */
  take(key: string): Promise<number>;
  /** Gives no turns for a while. */
  rest(key: string, seconds: number): Promise<void>;
  reset(key: string): Promise<void>;
};

/** Makes the counter of that name, which holds across all the processes of an installation. */
export type Limiters = (name: string, pace: Pace) => Limiter;

export function asLimiter(limiter: RateLimiterAbstract): Limiter {
  return {
    take: (key) =>
      limiter.consume(key).then(
        () => 0,
        (refusal) => {
          if (refusal instanceof RateLimiterRes) return Math.max(1, refusal.msBeforeNext);
          throw refusal;
        },
      ),
    rest: async (key, seconds) => void (await limiter.block(key, seconds)),
    reset: async (key) => void (await limiter.delete(key)),
  };
}

export const memoryLimiters: Limiters = (name, { requests, seconds }) =>
  asLimiter(new RateLimiterMemory({ keyPrefix: name, points: requests, duration: seconds }));

/** Gives every turn, but still lets a host or provider that asked for a rest have it. */
export const noLimits: Limiters = (name) => memoryLimiters(name, { requests: 1e9, seconds: 1 });
