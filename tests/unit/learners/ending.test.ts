import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { whatWasShared } from "@/app/share/shared";
import { excerptOf } from "@/lib/features/progress/excerpt";
import { subjectToSearch } from "@/lib/features/progress/subject";
import { shippedPath } from "@/lib/paths";
import { openTestLegible } from "../../support/legible";
import { startSampleWeb } from "../../support/site";
import { learnersOf } from "./support";

const web = await startSampleWeb();
const app = await openTestLegible({ LEGIBLE_SEARXNG_URL: web.url, LEGIBLE_PROVIDERS: "library,searxng" });
afterAll(async () => {
  web.close();
  await app.close();
});

const { load, click, addText, visit } = learnersOf(app);
const FIRST = "The ocelot sleeps near the glacier.";
const SECOND = "An ocelot may thwart other ocelots.";
const TEXT = `${FIRST}\n${SECOND} The doctor gave it a vaccine against an adenovirus.`;

async function sit(target: string) {
  await sleep(2);
  return { target, part: 1, openedAt: Date.now() };
}

test.each([true, false])(
  "the words looked up in a text are told from others, with history %s",
  async (keepHistory) => {
    const id = randomUUID();
    await app.learners.setPreferences(id, () => ({ keepHistory }));
    const target = await addText(id, TEXT);
    const lookedUp = async (sitting) => (await app.progress.recap(await load(id), sitting)).words;
    await click(id, "glacier", false, "A glacier is a river of ice.");
    await click(id, "thwart", false, "Rain may thwart us.");
    const sitting = await sit(target);
    expect(await lookedUp(sitting)).toEqual([]);

    await click(id, "ocelot", false, SECOND);
    await click(id, "glacier", false, FIRST);
    await click(id, "doctor", false, "The doctor gave it a vaccine against an adenovirus.");
    await click(id, "doctor", true);
    await click(id, "enzyme", false, "An enzyme, in another tab.");
    await app.words.study(await load(id), [
      { lemma: "vaccine", sentence: "The doctor gave it a vaccine against an adenovirus.", url: "" },
    ]);
    expect(await lookedUp(sitting)).toMatchObject([
      { lemma: "vaccine", isLearning: true },
      { lemma: "glacier", sentence: FIRST, isLearning: false, gloss: expect.stringMatching(/ice/) },
      { lemma: "ocelot", sentence: SECOND },
    ]);
    const later = await lookedUp(await sit(target));
    expect(later.map(({ lemma }) => lemma)).toEqual(["vaccine", "ocelot"]);
    await expect(app.progress.recap(await load(randomUUID()), sitting)).rejects.toMatchObject({
      code: "not-found",
    });
  },
);

test("an exercise hides every use of its word, and offers no word that is in sight", async () => {
  const id = randomUUID();
  const sitting = await sit(await addText(id, TEXT));
  await click(id, "ocelot", false, SECOND);
  await click(id, "thwart", false, SECOND);
  await click(id, "glacier", false, FIRST);
  const { exercises } = await app.progress.recap(await load(id), sitting);
  const { pieces, choices } = exercises.find(({ headword }) => headword === "ocelot");
  expect(pieces).toEqual(["An ", "ocelot", " may thwart other ", "ocelots", "."]);
  expect(choices).toEqual(expect.arrayContaining(["ocelot", "glacier"]));
  expect(new Set(choices).size).toBe(4);
  expect(choices).not.toContain("thwart");
});

test("the next page is unread, on the subject, harder, and has the words again", async () => {
  const id = randomUUID();
  const sitting = await sit(`${web.url}/volcanoes-for-beginners.html`);
  const onward = async () => (await app.progress.onward(await load(id), sitting)).page;
  await click(id, "lava", false);
  const page = await onward();
  expect(page).toMatchObject({ url: expect.stringMatching(/volcanoes-(three|living)/), reused: ["lava"] });
  expect(page.step).toMatch(/harder/);
  await visit(id, page.url);
  expect((await onward()).url).not.toBe(page.url);
  await app.learners.setPreferences(id, () => ({
    sites: ["127.0.0.1", "library"].map((host) => ({ host, rule: "block" as const })),
  }));
  expect(await onward()).toBeNull();
});

test("a learner's own text and a library's file get their next page with no word sent out", async () => {
  const id = randomUUID();
  const name = "gravity-for-beginners.html";
  const own = await app.reader.shelf.addFile(
    await load(id),
    name,
    readFileSync(shippedPath(`samples/${name}`)),
  );
  const before = web.requests.length;
  for (const target of [own, `${app.site}/library/samples/${name}`]) {
    const { page } = await app.progress.onward(await load(id), await sit(target));
    expect(page).toMatchObject({
      url: expect.stringMatching(/library\/samples\/gravity-(?!for)/),
      site: null,
    });
  }
  expect(web.requests.length).toBe(before);
});

test("a long sentence is cut to whole words around its word", () => {
  const words = fc.array(fc.constantFrom("a", "river", "mountains,"), { maxLength: 60 });
  fc.assert(
    fc.property(words, words, (before, after) => {
      const whole = [...before, "ocelot", ...after].join(" ");
      const at = whole.indexOf("ocelot");
      const { sentence, start, end } = excerptOf({
        lemma: "ocelot",
        sentence: whole,
        start: at,
        end: at + 6,
      });
      expect(sentence.slice(start, end)).toBe("ocelot");
      expect(` ${whole} `).toContain(` ${sentence.replace(/^… | …$/g, "")} `);
      expect(sentence.length).toBeLessThanOrEqual(164);
      expect(sentence.length).toBeGreaterThanOrEqual(Math.min(whole.length, 140));
    }),
    { seed: 1 },
  );
});

test("a text's subject is its title's where the text bears that out", () => {
  const text =
    "Opportunity cost is what you give up. Each choice has an opportunity cost. A cost is not a price.";
  expect(subjectToSearch("What is opportunity cost? - Cost Weekly", text).query).toBe("opportunity cost");
  expect(subjectToSearch("Untitled 3", text).query.split(" ").sort()).toEqual(["cost", "opportunity"]);
  expect(subjectToSearch("", "It is 3.").query).toBe("");
});

test.each([
  [{ url: "https://example.org/a", text: "A headline" }, "https://example.org/a"],
  [{ text: "Read this: https://example.org/a?b=1, it is good." }, "https://example.org/a?b=1"],
  [{ text: "(https://example.org/Mercury_(planet))." }, "https://example.org/Mercury_(planet)"],
  [{ text: "「火山」https://example.org/a。" }, "https://example.org/a"],
  [{ title: "https://example.org/a" }, "https://example.org/a"],
])("sharing %j opens its address", (given, address) => {
  expect(whatWasShared(given)).toEqual({ address, text: "" });
});

test("a shared text stays a text, also when it is long and holds a link", () => {
  expect(whatWasShared({ url: "javascript:x", text: TEXT })).toEqual({ address: null, text: TEXT });
  const text = `${TEXT.repeat(9)} See https://example.org/`;
  expect(whatWasShared({ text })).toEqual({ address: "https://example.org/", text });
});
