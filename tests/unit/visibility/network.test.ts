import fc from "fast-check";
import { expect, test } from "vitest";
import type { FactorValue } from "@/lib/visibility/factor-values";
import { FACTORS } from "@/lib/visibility/factors";
import { CELL, coverage, masksOf, total } from "@/lib/visibility/grid";
import { runOnPage } from "@/lib/visibility/network";
import { channelsOf, SCREEN } from "@/lib/visibility/pixels";

/** A screen of one colour with stripes of others. */
const screens = fc
  .tuple(fc.uint8Array({ minLength: 3, maxLength: 3 }), fc.uint8Array({ minLength: 1, maxLength: 90 }))
  .map(([paper, stripes]) => {
    const rgb = Buffer.alloc(SCREEN.width * SCREEN.height * 3, paper);
    return rgb.fill(stripes, 0, rgb.length / 4);
  });

test("the network is blind to light against dark, and to a turn of the hues", () => {
  fc.assert(
    fc.property(screens, (rgb) => {
      const seen = Buffer.from(channelsOf(rgb));
      expect(seen.equals(channelsOf(rgb.map((value) => 255 - value)))).toBe(true);
      expect(seen.equals(channelsOf(rgb.map((_, at) => rgb[at % 3 === 2 ? at - 2 : at + 1])))).toBe(true);
    }),
    { numRuns: 10 },
  );
});

test("a worse measurement lowers the log odds by exactly the change in its term", async () => {
  const screen = channelsOf(new Uint8Array(SCREEN.width * SCREEN.height * 3));
  const run = (severities: number[]) =>
    runOnPage({
      screens: [screen],
      masks: masksOf([], [0]),
      factorValues: severities.map((severity) => ({ severity }) as FactorValue),
    });
  const severities = fc.array(fc.double({ min: -1, max: 2, noNaN: true }), {
    minLength: FACTORS.length,
    maxLength: FACTORS.length,
  });
  await fc.assert(
    fc.asyncProperty(severities, fc.nat(FACTORS.length - 1), async (before, at) => {
      const [better, worse] = [await run(before), await run(before.with(at, before[at] + 1))];
      expect(worse.logit).toBeLessThan(better.logit);
      expect(worse.logit - better.logit).toBeCloseTo(worse.terms[at] - better.terms[at], 3);
      expect(better.terms[at] * before[at]).toBeLessThanOrEqual(0);
    }),
    { numRuns: 60 },
  );
});

test("a mask holds the area of its box that is on the screen", () => {
  const place = fc.integer({ min: -2000, max: 2000 });
  fc.assert(
    fc.property(fc.record({ x: place, y: place, width: fc.nat(3000), height: fc.nat(3000) }), (box) => {
      const within = (start: number, length: number, from: number, to: number) =>
        Math.max(0, Math.min(start + length, to) - Math.max(start, from));
      const area = within(box.x, box.width, 0, 1280) * within(box.y, box.height, 500, 1300);
      expect(total(coverage([box], [500]))).toBeCloseTo(area / CELL ** 2, 2);
    }),
  );
});
