import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { readSettings } from "@/lib/settings";
import { type Limiters, memoryLimiters, noLimits } from "@/lib/store/limiters";
import { hostLimits } from "@/lib/web/host-limits";
import { createThrottles } from "@/lib/web/throttle";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const throttleOf = (requests: number, atOnce = 2, limiters: Limiters = noLimits) =>
  createThrottles(readSettings({}), limiters)({ name: "test", atOnce, paces: [{ requests, seconds: 10 }] });
const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** For each turn, the second at which it started, or the cause for which it was refused and when. */
async function outcomes(throttle, turns: object[]) {
  const start = performance.now();
  const second = () => Math.round((performance.now() - start) / 1000);
  const all = turns.map((turn) =>
    throttle
      .run(async () => second(), { priority: 0, patienceMs: 60_000, ...turn })
      .catch(({ code }) => `${code} at ${second()}`),
  );
  await vi.advanceTimersByTimeAsync(60_000);
  return Promise.all(all);
}

test("no window has more than its requests, no moment more than its share, and all are served", async () => {
  const arrivals = fc.array(fc.record({ at: fc.nat(30_000), takes: fc.nat(3000), priority: fc.nat(3) }), {
    maxLength: 30,
  });
  await fc.assert(
    fc.asyncProperty(arrivals, async (requests) => {
      const throttle = throttleOf(4);
      const starts: number[] = [];
      let [open, most] = [0, 0];
      for (const { at, takes, priority } of requests) {
        const work = async () => {
          starts.push(performance.now());
          most = Math.max(most, ++open);
          await pause(takes);
          open--;
        };
        void pause(at).then(() => throttle.run(work, { priority, patienceMs: 200_000 }));
      }
      await vi.advanceTimersByTimeAsync(200_000);
      expect(starts).toHaveLength(requests.length);
      expect(most).toBeLessThanOrEqual(2);
      expect(starts.filter((start, at) => start - starts[at - 4] < 10_000)).toEqual([]);
    }),
    { numRuns: 30 },
  );
});

test("the higher priority goes first, and a turn that would come too late is refused at once", async () => {
  expect(await outcomes(throttleOf(1), [{}, {}, { priority: 1 }, { patienceMs: 25_000 }])).toEqual([
    0,
    20,
    10,
    "busy at 0",
  ]);
});

test("what can be spared leaves half of the allowance", async () => {
  const spare = { spare: true, patienceMs: 1000 };
  expect(await outcomes(throttleOf(4), [spare, spare, spare, {}, {}])).toEqual([0, 0, "busy at 0", 0, 0]);
});

test("a rest is waited out by the patient, and named to the others", async () => {
  const throttle = throttleOf(100);
  await throttle.rest(20, "rate-limited");
  expect(await outcomes(throttle, [{}, { restMs: 12_000 }, { patienceMs: 1000 }])).toEqual([
    20,
    "rate-limited at 0",
    "rate-limited at 0",
  ]);
});

test("two processes share an allowance and a rest", async () => {
  const shared = memoryLimiters("test", { requests: 2, seconds: 10 });
  const [one, other] = [throttleOf(2, 2, () => shared), throttleOf(2, 2, () => shared)];
  await one.run(async () => {}, { priority: 0, patienceMs: 0 });
  expect(await outcomes(other, [{}, {}])).toEqual([0, 10]);
  await one.rest(30, "rate-limited");
  expect(await outcomes(other, [{}])).toEqual([30]);
});

test.each([
  ["https://simple.wikipedia.org/wiki/Leaf", "wikimedia-site"],
  ["https://en.wiktionary.org/w/load.php", "wikimedia-site"],
  ["https://upload.wikimedia.org/wikipedia/commons/a/ab/Leaf.jpg", "wikimedia-media"],
  ["https://thumb.wikimedia.org/wikipedia/commons/thumb/a/ab/Leaf.jpg/250px-Leaf.jpg", "wikimedia-media"],
  ["https://wikimedia.org/api/rest_v1/media/math/render/svg/ab", "wikimedia-rest"],
  ["https://notwikipedia.org/wiki/Leaf", "host"],
  ["https://wikipedia.org.example/api/a", "host"],
])("%s has the limits of %s", (url, name) => {
  expect(hostLimits(readSettings({}))(new URL(url), new URL("https://blog.example/")).name).toBe(name);
});
