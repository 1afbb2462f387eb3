import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { paced } from "@/lib/updates";

const LONG_MS = 600_000;

async function* counting(last: number) {
  for (let count = 1; count <= last; count++) yield sleep(1, count);
}

async function all(updates) {
  const seen = [];
  for await (const value of updates) seen.push(value);
  return seen;
}

test("within a pause, only the first update, the milestone and the last are passed on", async () => {
  expect(await all(paced(counting(9), LONG_MS, (count) => count >= 4))).toEqual([1, 4, 9]);
  expect(await all(paced(counting(4), LONG_MS, (count) => count >= 4))).toEqual([1, 4]);
});

test("an update that is held is passed on after the pause, though no other follows", async () => {
  async function* stalling() {
    yield* counting(2);
    await new Promise(() => {});
  }
  const updates = paced(stalling(), 20, () => false);
  expect([(await updates.next()).value, (await updates.next()).value]).toEqual([1, 2]);
});

test("a failure reaches a follower who is slow to ask", async () => {
  async function* failing() {
    yield 1;
    throw new Error("Lost.");
  }
  const updates = paced(failing(), LONG_MS, () => false);
  await updates.next();
  await sleep(10);
  await expect(updates.next()).rejects.toThrow("Lost.");
});

test("a follower who leaves ends the updates", async () => {
  const source = counting(9);
  for await (const _ of paced(source, LONG_MS, () => false)) break;
  expect((await source.next()).done).toBe(true);
});
