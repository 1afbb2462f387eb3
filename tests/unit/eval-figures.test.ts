import { expect, test } from "vitest";
import { judge } from "../eval/figures";

test.each([
  [{ value: 0.9 }, "same"],
  [{ value: 0.899 }, "same"],
  [{ value: 0.898 }, "fell"],
  [{ value: 0.898, atLeast: 0.5 }, "fell"],
  [{ value: 0.89, noise: 0.01 }, "same"],
  [{ value: 0.95 }, "rose"],
  [{ value: 0.95, atMost: 1 }, "fell"],
  [{ value: 0.85, better: "lower" }, "rose"],
  [{ value: 0.1, better: "neither" }, "moved"],
  [{ value: Number.NaN, better: "neither" }, "fell"],
  [{ value: 0.1, name: "other" }, "new"],
])("against an accepted 0.9, %o is: %s", (figure, change) => {
  expect(judge([{ name: "F1", ...figure } as never], { F1: 0.9 })[0].change).toBe(change);
});

test("a missed target is not a fall", () => {
  expect(judge([{ name: "F1", value: 0.5, atLeast: 0.8 }], { F1: 0.5 })).toMatchObject([
    { change: "same", isMissed: true },
  ]);
});

test("indented figures are named by their parents, and no two share a name", () => {
  const keys = (...names: string[]) => judge(names.map((name) => ({ name, value: 0 }))).map(({ key }) => key);
  expect(keys("a", "  x", "    y", "b", "  x")).toEqual(["a", "a / x", "a / x / y", "b", "b / x"]);
  expect(() => keys("a", "a")).toThrow("Two figures");
});
