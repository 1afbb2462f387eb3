import fc from "fast-check";
import { expect, test } from "vitest";
import { fitLine } from "@/app/read/gloss-line";

const EDGES = { left: 16, right: 344 };

test("glosses stay inside the line, over their words and apart, and the most important is never left out", () => {
  const word = fc.record({
    gap: fc.integer({ min: 5, max: 60 }),
    length: fc.integer({ min: 8, max: 90 }),
    width: fc.integer({ min: 10, max: 328 }),
    weight: fc.nat(),
  });
  fc.assert(
    fc.property(fc.array(word, { minLength: 1 }), (words) => {
      let end = EDGES.left;
      const labels = words
        .map(({ gap, length, width, weight }) => {
          end += gap + length;
          return { start: end - length, end, width, weight };
        })
        .filter((label) => label.end <= EDGES.right)
        .sort((a, b) => b.weight - a.weight);
      const fitted = fitLine(labels, EDGES);
      expect(fitted.has(labels[0])).toBe(true);
      let edge = EDGES.left;
      for (const [{ start, end, width }, left] of [...fitted].sort((a, b) => a[0].start - b[0].start)) {
        expect(left).toBeGreaterThanOrEqual(edge);
        expect(Math.min(end, left + width)).toBeGreaterThan(Math.max(start, left));
        edge = left + width;
      }
      expect(edge).toBeLessThanOrEqual(EDGES.right + 1e-9);
    }),
  );
});

test("a gloss with room is centred, and one wider than the line is left out", () => {
  const [short, long] = [
    { start: 100, end: 140, width: 80 },
    { start: 200, end: 240, width: 400 },
  ];
  expect([...fitLine([long, short], EDGES)]).toEqual([[short, 80]]);
});
