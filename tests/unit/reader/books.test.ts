import { randomBytes, randomUUID } from "node:crypto";
import sharp from "sharp";
import { afterAll, expect, test } from "vitest";
import { markUp } from "@/lib/gloss/markup";
import { checkRoomForDocuments, pieceKey } from "@/lib/learners/documents";
import { createImports } from "@/lib/learners/imports";
import { MAX_FILES_MB } from "@/lib/learners/target";
import { epub, png } from "../../support/epub";
import { openTestLegible } from "../../support/legible";
import { learnersOf } from "../learners/support";
import { PARAGRAPHS } from "../page/pages";

const app = await openTestLegible();
const as = learnersOf(app);
afterAll(() => app.close());

const REF = "book%2Fa.png";
const pieces = (learnerId) => app.db.filePiece.count({ where: { learnerId } });

async function upload(id, colour = "#f00") {
  // The picture lies in the file's second piece.
  const files = {
    "font.otf": randomBytes(1_100_000),
    "a.png": await png(60, 30, colour),
    "unused.png": await png(),
  };
  const book = epub({ one: `${PARAGRAPHS}<img src="a.png"/><img src="gone.png"/>` }, { files, level: 0 });
  return app.reader.shelf.addFile(await as.load(id), "sea.epub", book);
}

async function colourFor(id, target, ref = REF) {
  const picture = await app.reader.embeddedPicture(target, ref, await as.load(id));
  return picture && ((await sharp(picture.body).stats()).dominant.r > 200 ? "red" : "blue");
}

test("an upload's pictures are its owner's alone, and go when it does", async () => {
  const [owner, other] = [randomUUID(), randomUUID()];
  const target = await upload(owner);
  const opened = await app.reader.open({ target, part: 1 }, await as.load(owner));
  const address = new URLSearchParams(
    /<img[^>]* src="api\/picture\?(.*?)"/.exec(opened.html)[1].replaceAll("&amp;", "&"),
  );
  expect([...address.values()]).toEqual([target, REF]);
  expect(opened.omissions).toEqual([{ code: "missing-pictures", names: ["gone.png"] }]);
  expect([await colourFor(owner, target), await colourFor(other, target)]).toEqual(["red", null]);
  expect(await colourFor(owner, target, "book%2Funused.png")).toBeNull();
  await app.reader.shelf.removeDocument(await as.load(owner), target.split(":")[1]);
  expect([await colourFor(owner, target), await pieces(owner)]).toEqual([null, 0]);
});

test("they are exported and imported whole, and an undo takes them out", async () => {
  const [owner, next] = [randomUUID(), randomUUID()];
  const target = await upload(owner);
  await app.db.document.updateMany({ where: { learnerId: owner }, data: { shareKey: "a secret" } });
  const archive = await as.exported(owner);
  expect(archive).not.toContain("a secret");
  await as.take(next, archive);
  await as.take(next, archive);
  expect([await as.exported(next), await colourFor(next, target)]).toEqual([archive, "red"]);
  await as.undo(next, -1);
  expect(await pieces(next)).toBe(2);
  await as.undo(next);
  expect([await pieces(next), await colourFor(next, target)]).toEqual([0, null]);
  await expect(
    as.take(next, JSON.stringify({ ...JSON.parse(archive), documents: [] })),
  ).rejects.toMatchObject({ code: "bad-archive" });
});

test("a text with the same id and words does not get another learner's pictures", async () => {
  const [owner, other] = [randomUUID(), randomUUID()];
  const target = await upload(owner);
  await colourFor(owner, target);
  await as.take(other, JSON.stringify({ ...JSON.parse(await as.exported(owner)), files: [] }));
  expect(await colourFor(other, target)).toBeNull();
});

test("they move with a guest who signs in, and are erased with the account", async () => {
  const [guest, account] = [randomUUID(), randomUUID()];
  const target = await upload(guest, "#00f");
  await createImports(app.db, app.learners).merge(await as.load(guest), await as.load(account));
  expect([await colourFor(account, target), await pieces(guest)]).toEqual(["blue", 0]);
  await app.learners.erase(account);
  expect(await pieces(account)).toBe(0);
});

test("they count towards the learner's room, and a book with none keeps no file", async () => {
  const id = randomUUID();
  await app.reader.shelf.addFile(await as.load(id), "sea.epub", epub({ one: PARAGRAPHS }));
  expect(await pieces(id)).toBe(0);
  await upload(id);
  const room = (count) =>
    checkRoomForDocuments(
      app.db,
      id,
      Array.from({ length: count }, (_, at) => pieceKey("new", at)),
    );
  await room(MAX_FILES_MB - 2);
  await expect(room(MAX_FILES_MB - 1)).rejects.toMatchObject({ code: "too-many" });
});

const EASY = "The dog runs home. ".repeat(140);
const HARD = "The ocelot thwarts perfidy. ".repeat(140);

async function contentsOf(html: string) {
  const learner = await as.load(randomUUID());
  const id = randomUUID();
  await app.learners.record(learner.id, [], (tx) =>
    tx.document.create({ data: { id, learnerId: learner.id, title: "", html } }),
  );
  return app.reader.contents(`document:${id}`, learner);
}

test("a section's figures are its own and its subsections'", async () => {
  const sections = await contentsOf(
    `<h1>Title</h1><p>${EASY}</p><h2>A</h2><p>${EASY}</p><h3>A1</h3><p>${HARD}</p><h4>Deep</h4><h2>B</h2><p>${HARD}</p>`,
  );
  expect(sections.map(({ title, depth, reading }) => [title, depth, reading.minutes])).toEqual([
    [null, 0, 5],
    ["A", 0, 9],
    ["A1", 1, 5],
    ["B", 0, 4],
  ]);
  const [easy, both, hard] = sections.map(({ reading }) => reading.coverage);
  expect(easy - hard).toBeGreaterThan(0.4);
  expect(both).toBeCloseTo((easy + hard) / 2, 2);
});

test("a long text with no headings lists its parts, and a short one has no contents", async () => {
  expect((await contentsOf(`<p>${EASY}</p>`.repeat(100))).map(({ title, part }) => [title, part])).toEqual([
    [null, 1],
    [null, 2],
  ]);
  expect(markUp("<h2>A</h2><p>Cats run.</p>".repeat(9), 1).hasContents).toBe(false);
});

test("a link inside a text names its part, and its words are counted but take no answer", () => {
  const html = `<p id="top"><a href="#caf%C3%A9">Chapter</a> <a href="#top">lantern</a> <a href="#gone">harpoon</a></p>${`<p>${EASY}</p>`.repeat(100)}<h2 id="café">End</h2>`;
  const { words, counts } = markUp(html, 1, { page: "document=d", pictures: "" });
  expect([words[0].lemma, counts.get("chapter")]).toEqual(["harpoon", 1]);
  expect([...words[0].before.matchAll(/href="(.*?)"/g)].map(([, href]) => href)).toEqual([
    "read?document=d&amp;part=2#article-caf%C3%A9",
    "#article-top",
  ]);
});

test("a picture in its own address is kept, and nothing else that is", () => {
  const { after } = markUp('<img src="data:image/png;base64,AAAA"><img src="data:text/html,x">', 1);
  expect(after.match(/src=".*?"/g)).toEqual(['src="data:image/png;base64,AAAA"']);
});
