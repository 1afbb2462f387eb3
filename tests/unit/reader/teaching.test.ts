import { readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { markUp } from "@/lib/gloss/markup";
import { createImports } from "@/lib/learners/imports";
import { documentIdOf, linkTarget } from "@/lib/learners/target";
import { extractHtml } from "@/lib/page/document";
import { shippedPath } from "@/lib/paths";
import { profileText } from "@/lib/vocabulary/profile";
import { textLevel } from "@/lib/vocabulary/text-level";
import { openTestLegible } from "../../support/legible";
import { article, PROSE } from "../../support/site";
import { learnersOf } from "../learners/support";

const legible = await openTestLegible();
afterAll(() => legible.close());
const { reader, learners } = legible;
const as = learnersOf(legible);
const { shelf } = reader;
const open = async (id: string, target: string, more = {}) =>
  reader.open({ target, ...more }, await learners.load(id));

async function sharedText(owner: string) {
  const learner = await learners.load(owner);
  const target = await shelf.addText(learner, "The crane is wading in the marsh near its nest.");
  const id = documentIdOf(target);
  await shelf.setShared(learner, id, true);
  return { learner, target, id, link: await shelf.linkOf(learner, id) };
}

test("a link shows the text with the pupil's own words, and nothing else of its owner's, until it is withdrawn", async () => {
  const { learner, target, id, link } = await sharedText("teacher");
  await legible.words.answer(learner, { answers: [{ word: "nest", known: false }] });
  await reader.meanings.choose(learner, {
    lemma: "crane",
    sense: "crane%1:06:00::",
    page: { target, sentence: "A crane." },
  });
  await legible.words.answer(await learners.load("pupil"), { answers: [{ word: "nest", known: true }] });

  const seen = await open("pupil", link);
  expect(seen).toMatchObject({ chosen: [], text: { isPrivate: true } });
  expect(seen.probabilities[seen.lemmas.indexOf("nest")]).toBe(1);
  expect(JSON.stringify(seen) + link).not.toMatch(new RegExp(`${id}|teacher`));
  expect(await open("pupil", target)).toEqual({ problem: "not-found" });

  await shelf.setShared(await learners.load("pupil"), id, false);
  await shelf.setShared(learner, id, true);
  expect([await shelf.linkOf(learner, id), await shelf.linkOf(await learners.load("pupil"), id)]).toEqual([
    link,
    null,
  ]);

  await shelf.setShared(learner, id, false);
  for (const gone of [link, linkTarget("wrong"), linkTarget(id)])
    expect(await open("pupil", gone)).toEqual({ problem: "not-found" });
  await shelf.setShared(learner, id, true);
  expect(await shelf.linkOf(learner, id)).not.toBe(link);
});

test("a pupil's visit by link is history, and the pupil's export imports back", async () => {
  const { link } = await sharedText("owner");
  await learners.setPreferences("private", () => ({ keepHistory: false }));
  for (const id of ["private", "keeper"]) await shelf.visited(await learners.load(id), link, "Cranes", 0.5);
  expect(await shelf.history(await learners.load("private"))).toEqual([]);

  const keeper = await learners.load("keeper");
  const exported = await as.exported("keeper");
  await shelf.clearHistory(keeper);
  expect(await shelf.history(keeper)).toEqual([]);
  await as.take("keeper", exported);
  expect(await shelf.history(keeper)).toMatchObject([{ target: link, title: "Cranes" }]);
});

test.each([
  ["withdrawn", ({ learner, id }) => shelf.setShared(learner, id, false)],
  ["deleted", ({ learner, id }) => shelf.removeDocument(learner, id)],
  ["erased with its owner", ({ learner }) => learners.erase(learner.id)],
])("a text that is %s leaves its pupils' history and home page", async (name, end) => {
  const shared = await sharedText(`teacher ${name}`);
  const pupil = await learners.load(`pupil ${name}`);
  await shelf.visited(pupil, shared.link, "Cranes", 0.5);
  expect(await legible.progress.unfinished(pupil)).toMatchObject({ title: "Cranes" });
  await end(shared);
  expect([await shelf.history(pupil), await legible.progress.unfinished(pupil)]).toEqual([[], null]);
});

test("a guest's link goes on working in their account, and is in no export", async () => {
  const { learner, link } = await sharedText("guest");
  expect(await as.exported("guest")).not.toContain(link.slice(5));
  await createImports(legible.db, learners).merge(learner, await learners.load("account"));
  expect(await open("pupil", link)).toHaveProperty("html");
  expect(await shelf.documents(await learners.load("account"))).toMatchObject([{ isShared: true }]);
});

test("a handout has every new word's gloss, for the level and language chosen", async () => {
  const learner = await learners.load("printer");
  const filler = "We go to the park and sit in the sun with a book.\n\n".repeat(100);
  const target = await shelf.addText(
    learner,
    `The physician came.\n\nThe physician sat.\n\n${filler}The physician saw an ocelot <rt>.`,
  );
  const handout = (more) =>
    reader.handout(learner, { target, style: "above", language: "en", vocabulary: 2000, ...more });
  const { html } = await handout({});
  expect(html.match(/<ruby>physician<rt[^>]*>doctor</g)).toHaveLength(2);
  expect(html).toMatch(/<ruby>ocelot<rt[^>]*>[^<]*cat.*&lt;rt&gt;/);
  expect((await handout({ vocabulary: 12_000 })).html).not.toContain("<ruby>physician");
  const { list } = await handout({ style: "list", language: "es" });
  expect(list.filter(({ word }) => word === "physician")).toEqual([
    { word: "physician", gloss: expect.stringMatching(/médic/), language: "es" },
  ]);
});

test("the short way has a passage of each main section, word for word, and none of the end matter", async () => {
  const more = "<p>It was seen again in the next year by many of the people who lived there.</p>".repeat(60);
  const html = article(
    `<p>A volcano is a mountain that lets hot rock and gas out of the ground.</p>${more}
    <h2>Magma</h2><p>Things are hot down there. Magma is rock that has melted deep under the surface of the Earth.</p>${more}
    <h2>History</h2><p>Roman writers first described an eruption. Their letters are still read today.</p>${more}
    <h2>References</h2><p>Smith wrote a book about this long ago.</p>${more}`,
    "Volcano",
  );
  const target = await shelf.addFile(await learners.load("hurried"), "volcano.html", Buffer.from(html));
  const { html: short } = await open("hurried", target, { isShort: true });
  expect(
    short
      .replace(/<\/(p|h2)>/g, "\n")
      .replace(/<[^>]*>/g, "")
      .trim()
      .split("\n"),
  ).toEqual([
    "A volcano is a mountain that lets hot rock and gas out of the ground.",
    "Magma",
    "Magma is rock that has melted deep under the surface of the Earth.",
    "History",
    "Roman writers first described an eruption. Their letters are still read today.",
  ]);
});

test("lines in bold are sections where there are no headings, and a text with neither has a short way too", async () => {
  const paragraphs = (n) =>
    `Town ${n} was built beside the river. ${"It grew a little in every year after that. ".repeat(60)}`;
  const learner = await learners.load("plain");
  const bold = [1, 2, 3, 4].map(
    (n) => `<font><b>Chapter ${n}</b></font><br><b>Note</b> ${paragraphs(n)}<br>`,
  );
  const page = await shelf.addFile(learner, "old.html", Buffer.from(article(`<div>${bold.join("")}</div>`)));
  expect((await reader.contents(page, learner)).map(({ title }) => title)).toEqual(
    [1, 2, 3, 4].map((n) => `Chapter ${n}`),
  );

  const text = await shelf.addText(learner, Array.from({ length: 12 }, (_, n) => paragraphs(n)).join("\n\n"));
  const { html } = await open("plain", text, { isShort: true });
  expect(html.replace(/<[^>]*>/g, "").match(/Town \d+/g)).toHaveLength(6);
});

test("a text's level rises with its words and sentences, and is the same on its card", () => {
  expect(textLevel(profileText("I have a cat. It is black. We play all day."))).toBe("A1");
  const levels = ["photosynthesis-for-beginners", "inflation-expectations"].map((name) => {
    const { page } = extractHtml(
      readFileSync(shippedPath(`samples/${name}.html`), "utf8"),
      "https://example.org/",
    );
    expect(markUp(page.html, 1).level).toBe(textLevel(profileText(page.prose)));
    return markUp(page.html, 1).level;
  });
  expect(levels).toEqual([expect.stringMatching(/A.|B1/), expect.stringMatching(/C./)]);
});

test("words in a table of data can be looked up, and are not counted", () => {
  const table =
    "<table><tr><td>otter<td>estuary <code>lagoon</code><td><table><tr><td>heron<td>3</table></table>";
  const { words, counts } = markUp(PROSE + table + PROSE, 1);
  expect(words.map(({ lemma }) => lemma).filter((lemma) => /otter|estuary|lagoon|heron/.test(lemma))).toEqual(
    ["otter", "estuary", "heron"],
  );
  expect(counts).toEqual(markUp(PROSE + PROSE, 1).counts);
});
