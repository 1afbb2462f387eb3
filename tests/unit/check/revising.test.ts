import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { progressSince } from "@/lib/features/check/client";
import { reportJson } from "@/lib/features/check/json";
import { pageAddress } from "@/lib/input";
import { MAX_TEXT_CHARACTERS } from "@/lib/limits";
import { en } from "@/messages/en";
import { openTestLegible } from "../../support/legible";
import { BAD_STYLES, folderOf, HARD_TEXT, LESSON_FILES, LONG_SENTENCE, zipOf } from "../../support/lesson";
import { startSite } from "../../support/site";

let legible: Awaited<ReturnType<typeof openTestLegible>>;
beforeAll(async () => {
  legible = await openTestLegible({ LEGIBLE_ALLOW_HOSTS: "" });
});
afterAll(() => legible.close());

const check = async (source, options = {}) =>
  reportJson(await legible.check.report(await legible.accounts.load("author"), source, options));
const styled = (css: string) => ({ name: "site.zip", body: zipOf({ ...LESSON_FILES, "css/site.css": css }) });

describe("the look", () => {
  test("of a bad page rises with each change, to the score that was promised", async () => {
    const before = await check(styled(BAD_STYLES));
    const { changes } = before;
    const scores = [before.visibility.score, ...changes.map(({ score }) => score)];
    expect(changes.map(({ code }) => code).sort()).toEqual(["faint-text", "long-lines", "small-text"]);
    expect(scores).toEqual(scores.toSorted((a, b) => a - b));
    expect(scores[3] - scores[0]).toBeGreaterThan(0.5);
    expect(changes.reduce((sum, { gain }) => sum + gain, 0)).toBeCloseTo(scores[3] - scores[0]);
    // At the bottom of the scale, too, a grave fault is worth more than a point.
    expect(before.visibility.reasons[0].effect).toBeLessThan(-0.05);

    const after = await check(styled(BAD_STYLES + changes.flatMap(({ css }) => css).join("")));
    expect(after.visibility.score).toBeCloseTo(scores[3], 1);
    expect(progressSince(before.summary, after.summary, en.check)).toContainEqual({
      text: "Mended: Faint text",
      trend: "better",
    });
  });

  test("of headings is mended on the headings, though they take their type from the body", async () => {
    const { changes } = await check(
      styled("body { font: 18px/1.6 Arial; max-width: 560px; margin: auto } h1, h2 { font: inherit }"),
    );
    const { css } = changes.find(({ code }) => code === "weak-headings");
    expect(new Set(css.map((rule) => rule.split(" ")[0]))).toEqual(new Set(["h1", "h2"]));
  });
});

describe("a check that falls short says what to do", () => {
  test("for a folder that lacks a style sheet", async () => {
    const report = await check({ root: folderOf({ "index.html": LESSON_FILES["index.html"] }) });
    expect(report.nextStep).toContain("not here: css/site.css");
  });

  test("for a private address with no scheme, which is not opened", async () => {
    const site = await startSite({ "*": "Hello" });
    const report = await check(pageAddress(`localhost:${new URL(site.url).port}/page`)).finally(site.close);
    expect(report.nextStep).toMatch(/folder.*LEGIBLE_ALLOW_HOSTS=localhost/);
    expect(site.connections()).toBe(0);
  });

  test.each([
    ["no-page", () => ({ root: folderOf({ "site.css": "" }) })],
    ["zip-broken", () => ({ name: "site.zip", body: Buffer.from("Hello") })],
    ["no-text", () => ({ text: " \n" })],
    ["long-text", () => ({ text: "a".repeat(MAX_TEXT_CHARACTERS + 1) })],
    ["not-english", () => ({ text: "植物は光を使って、水と空気から自分の食べ物を作ります。".repeat(4) })],
  ])("for %s", (code, source) => expect(check(source())).rejects.toMatchObject({ code }));
});

describe("a text", () => {
  const markedIn = ({ text }, marks) => marks.map(({ start, end }) => text.slice(start, end));

  test("is marked for its audience", async () => {
    const [weak, strong] = [
      (await check({ text: HARD_TEXT }, { vocabulary: 2000 })).writing,
      (await check({ text: HARD_TEXT }, { vocabulary: 20_000 })).writing,
    ];
    expect(markedIn(weak, weak.hardWords)).toEqual(expect.arrayContaining(["utilize", "arduous"]));
    expect(markedIn(weak, weak.longSentences)).toEqual([LONG_SENTENCE]);
    expect(markedIn(strong, strong.hardWords)).not.toContain("utilize");
    expect(strong.longSentences).toEqual([]);
  });

  test("whose lines were cut keeps its sentences, and its offsets", async () => {
    const text = LONG_SENTENCE.replace(/(.{45}) /g, "$1\n").replace("people ", "people\n");
    const { writing } = await check({ text }, { vocabulary: 2000 });
    expect(markedIn({ text }, writing.longSentences)).toEqual([text]);
  });

  test("that is very long is marked at its start", async () => {
    const { writing } = await check({ text: `${HARD_TEXT}\n`.repeat(400) });
    expect(writing.isCut).toBe(true);
    expect(new Set(markedIn(writing, writing.longSentences))).toEqual(new Set([LONG_SENTENCE]));
  });
});
