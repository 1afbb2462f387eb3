import { randomUUID } from "node:crypto";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import sharp from "sharp";
import { afterAll, expect, test } from "vitest";
import { withLinksUnder } from "@/lib/providers/library-links";
import { scratchFolder } from "../../support/app";
import { openTestLegible } from "../../support/legible";
import { PROSE, startSite, status } from "../../support/site";
import { learnersOf } from "../learners/support";

const LEGIBLE_DATA_DIR = scratchFolder();
const app = await openTestLegible({ LEGIBLE_DATA_DIR, LEGIBLE_PUBLIC_URL: "http://127.0.0.1:1" });
afterAll(app.close);

function folderWith(files: Record<string, string | Buffer>) {
  const folder = scratchFolder();
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}
const lesson = (title: string, more = "") =>
  `<title>${title}</title><article><h1>${title}</h1>${PROSE}${more}</article>`;
const found = async (query: string) =>
  (await app.library.provider.search(query, 1)).hits.map(({ url }) => url);

test.each([
  ["text/html", `<img src="@/img/a.png"><link href='@/my%20css/s.css?v=1'><IMG SRC=@/img/b.png>`],
  ["text/html", '<img srcset="@/img/a.png 1x,@/img/b.png 2x" data-src="@/img/c.png" alt="é">'],
  ["text/html", `<style>a{background:url( "@/img/a.png")}</style><p style="background:url(@/img/a.png)">`],
  ["text/html", '<a href="@/my css/s.css"></a><img src="@/図/a.png"><meta content="0; url=@/index.html">'],
  [
    "text/html",
    '<p>Write src="/img/a.png" or url(/img/a.png).</p><a href="/search?q=a"><img src="//img/a.png">',
  ],
  ["text/css", `@import "@/my css/s.css"; a { background: url(@/img/a.png), url(../img/a.png) }`],
  ["image/svg+xml", '<svg><image xlink:href="@/img/a.png"/></svg>'],
  ["text/markdown", '![A leaf](@/img/a.png "Leaf") <img src="@/img/b.png">\n\n[leaf]: @/img/a.png'],
])("in %s, addresses from the root move to the folder: %s", (type, marked) => {
  const text = (root: string) => marked.replaceAll("@/", `${root}/`);
  const moved = withLinksUnder(
    "/library/x",
    ["img", "my css", "図", "index.html"],
    Buffer.from(text("")),
    type,
  );
  expect(moved.toString()).toBe(text("/library/x"));
});

test("a lesson's pictures, styles and links from its folder's root work when it is rendered and read", async () => {
  const picture = await sharp({ create: { width: 600, height: 400, channels: 3, background: "green" } })
    .png()
    .toBuffer();
  await app.library.add(
    folderWith({
      "unit/one.html": lesson(
        "Ferns",
        '<link rel="stylesheet" href="/css/s.css"><img src="/img/x.png" alt="A fern"><p>Now go on to <a href="/next/">the next lesson</a>.</p>',
      ),
      "next/index.html": lesson("Mosses"),
      "css/s.css": '@import "/css/more.css";',
      "css/more.css": "img { width: 444px }",
      "img/x.png": picture,
    }),
  );
  const [url] = await found("ferns");
  const { extract, look } = await app.analyser.afresh(url);
  expect(JSON.stringify(look)).toContain('"width":444');
  const { html } = extract.content.page;
  expect(html).toContain((await found("mosses"))[0]);
  expect((await app.reader.picture(html.match(/<img[^>]* src="([^"]+)/)[1])).body).toEqual(picture);
});

test("adding a source again takes out what it has lost, but a site that is down keeps its page", async () => {
  const folder = folderWith({ "a.html": lesson("Tulips"), "b.html": lesson("Tulips again") });
  await app.library.add(folder);
  rmSync(join(folder, "a.html"));
  expect(await app.library.add(folder)).toMatchObject({ pages: 1, removed: 1 });
  expect(await found("tulips")).toHaveLength(1);
  rmSync(join(folder, "b.html"));
  expect(await app.library.add(folder)).toMatchObject({ pages: 0, removed: 1 });
  expect(await found("tulips")).toEqual([]);

  const site = await startSite({ "/": lesson("Orchids") });
  await app.library.add(site.url);
  for (const [code, left] of [
    [500, 1],
    [404, 0],
  ]) {
    site.routes["/"] = status(code);
    await app.library.add(site.url);
    expect(await found("orchids")).toHaveLength(left);
  }
  site.close();
});

test("a lesson keeps its bookmarks, place, senses and words when the site's address changes", async () => {
  await app.library.add(
    folderWith({ "year 7/a_b.html": lesson("Cacti"), "year 7/a-b.html": lesson("Palms") }),
  );
  const [[old], [other], id] = [await found("cacti"), await found("palms"), randomUUID()];
  const before = learnersOf(app);
  await before.visit(id, old, 0.5);
  await before.visit(id, other, 0.9);
  await before.click(id, "leaf", false, "A leaf takes in light.", old);
  await app.db.senseChoice.create({
    data: { learnerId: id, target: old, lemma: "plant", sense: "plant%1:03:00::" },
  });
  const archive = await before.exported(id);

  const moved = await openTestLegible({ LEGIBLE_DATA_DIR, LEGIBLE_PUBLIC_URL: "http://localhost:2/english" });
  const { load, take, exported } = learnersOf(moved);
  const [present, importer] = [old.replace("127.0.0.1:1", "localhost:2/english"), randomUUID()];
  await take(importer, archive);
  for (const [who, link] of [
    [id, old],
    [importer, present],
  ]) {
    const learner = await load(who);
    expect(await moved.library.follow(link, learner)).toBe(present);
    expect(await moved.reader.open({ target: present }, learner)).toMatchObject({
      title: "Cacti",
      place: 0.5,
      chosen: [["plant", "plant%1:03:00::"]],
    });
    expect((await moved.reader.shelf.history(learner)).map(({ target }) => target).sort()).toEqual([
      other,
      present,
    ]);
    expect(await exported(who, "csv")).toContain(present);
  }
  expect((await moved.analyser.afresh(old, "text")).extract).toMatchObject({
    title: "Cacti",
    finalUrl: present,
  });
  const lookalike = "http://127.0.0.1:1/library/samples/not-ours.html";
  expect(await moved.library.follow(lookalike, await load(id))).toBe(lookalike);
  await moved.close();
});
