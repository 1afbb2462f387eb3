import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { family } from "../support/processes";
import { options } from "./options";

/** Not counted: both sides' code is still being compiled. */
const WARM_UP_ROUNDS = 2;

export async function timed(work: () => unknown) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function repeated(rounds: number, work: (round: number) => unknown) {
  const times: number[] = [];
  for (let round = 0; round < rounds; round++) times.push(await timed(() => work(round)));
  return times;
}

function quantile(values: number[], share: number) {
  const sorted = values.toSorted((a, b) => a - b);
  const at = share * (sorted.length - 1);
  return (sorted[Math.floor(at)] + sorted[Math.ceil(at)]) / 2;
}

export const median = (values: number[]) => quantile(values, 0.5);

type Target = { atLeast?: number; atMost?: number };

export function show(name: string, values: number[], unit: string, { atLeast, atMost }: Target = {}) {
  const [low, middle, high] = [0.25, 0.5, 0.75].map((share) => quantile(values, share));
  const text = (value: number) => value.toFixed(Math.abs(middle) < 10 ? 2 : 0);
  const met = middle >= (atLeast ?? -Infinity) && middle <= (atMost ?? Infinity);
  const target = atLeast !== undefined ? `≥ ${atLeast}` : atMost !== undefined ? `≤ ${atMost}` : "";
  const spread = values.length > 1 ? `(${text(low)}–${text(high)})` : "";
  console.log(
    `  ${name.padEnd(66)}${text(middle).padStart(7)} ${unit.padEnd(3)} ${spread.padEnd(14)}${target && `${target} ${met ? "met" : "MISSED"}`}`.trimEnd(),
  );
}

export const showRatio = (name: string, above: number[], below: number[], target?: Target) =>
  show(
    name,
    above.map((value, round) => value / below[round]),
    "×",
    target,
  );

export const skip = (name: string, why: string) => console.log(`  ${name.padEnd(66)}not run: ${why}`);

function busyTicks() {
  const [user, nice, system] = readFileSync("/proc/stat", "utf8").split(/\s+/).slice(1, 4).map(Number);
  return user + nice + system;
}

/** Waits until the machine has finished what the last step left it to do, so that no side pays for the other. */
export async function quiet() {
  for (let tries = 0; tries < 20; tries++) {
    const before = busyTicks();
    await sleep(250);
    if (busyTicks() - before <= 3) return;
  }
}

export async function afterQuiet(work: () => unknown) {
  await quiet();
  return timed(work);
}

/** Each figure that a round gives, over the rounds that count. */
export async function inRounds(round: (counts: boolean) => Promise<Record<string, number>>) {
  const times: Record<string, number[]> = {};
  for (let at = -WARM_UP_ROUNDS; at < options.rounds; at++) {
    const measured = await round(at >= 0);
    if (at >= 0)
      for (const [name, time] of Object.entries(measured)) times[name] = [...(times[name] ?? []), time];
  }
  return times;
}

/** Proportional set size of a process and all that it started, in MB. */
export function memoryOf(pid: number) {
  return family(pid).reduce((sum, member) => {
    try {
      return (
        sum + Number(readFileSync(`/proc/${member.pid}/smaps_rollup`, "utf8").match(/Pss:\s+(\d+)/)[1]) / 1024
      );
    } catch {
      return sum;
    }
  }, 0);
}
