import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { family } from "../support/processes";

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

type Target = { atLeast?: number; atMost?: number };

export function show(name: string, values: number[], unit: string, { atLeast, atMost }: Target = {}) {
  const [low, median, high] = [0.25, 0.5, 0.75].map((share) => quantile(values, share));
  const text = (value: number) => value.toFixed(Math.abs(median) < 10 ? 2 : 0);
  const met = median >= (atLeast ?? -Infinity) && median <= (atMost ?? Infinity);
  const target = atLeast !== undefined ? `≥ ${atLeast}` : atMost !== undefined ? `≤ ${atMost}` : "";
  const spread = values.length > 1 ? `(${text(low)}–${text(high)})` : "";
  console.log(
    `  ${name.padEnd(66)}${text(median).padStart(7)} ${unit.padEnd(3)} ${spread.padEnd(14)}${target && `${target} ${met ? "met" : "MISSED"}`}`.trimEnd(),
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
