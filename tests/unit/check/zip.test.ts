import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { hostUpload } from "@/lib/analysis/hosted";
import { MAX_SITE_FILES, MAX_SITE_MB } from "@/lib/limits";
import { openSiteZip, type ZippedSite } from "@/lib/page/site-zip";
import { folderOf, LESSON_FILES, zipOf } from "../../support/lesson";

const opened = (...given: Parameters<typeof openSiteZip>) => openSiteZip(...given) as ZippedSite;

/** Writes over a field in the header of the zip's first file. */
function withField(zip: Buffer, field: "flags" | "size", value: number) {
  if (field === "flags") zip.writeUInt16LE(value, 6);
  else zip.writeUInt32LE(value, 22);
  return zip;
}

describe("a zip", () => {
  test("opens at its index, under any top folder, without what is no part of the site", () => {
    const { page, pages, files } = opened(
      zipOf({
        "site/404.html": "",
        "site/a.html": "",
        "site\\css\\main.css": "",
        "site/index.html": "Hello",
        "site/README.md": "",
        "site/.git/x.html": "",
        "site/node_modules/x/index.html": "",
        "__MACOSX/site/._index.html": "",
      }),
    );
    expect(pages).toEqual(["site/index.html", "site/a.html", "site/404.html"]);
    expect(Buffer.from(files.get(page)).toString()).toBe("Hello");
    expect([...files.keys()].sort()).toEqual([...pages, "site/css/main.css"].sort());
  });

  test("gives the page that is named by the end of its path", () => {
    const zip = zipOf(LESSON_FILES);
    for (const name of ["more/leaves.html", "leaves.html", ".\\more\\leaves.html"])
      expect(opened(zip, name).page).toBe("more/leaves.html");
    for (const name of ["eaves.html", "css/site.css"]) expect(openSiteZip(zip, name)).toBe("no-such-page");
  });

  test("has no name that leaves its folder", () => {
    const part = fc.constantFrom("..", "..", ".", "", "a", "C:", "b c");
    const name = fc
      .tuple(fc.array(part, { maxLength: 5 }), fc.constantFrom("/", "\\"))
      .map(([parts, slash]) => [...parts, "x.html"].join(slash));
    fc.assert(
      fc.property(name, (name) => {
        for (const path of opened(zipOf({ "index.html": "", [name]: "" })).files.keys())
          expect(path).not.toMatch(/^\/|\\|(?:^|\/)\.\.?\//);
      }),
    );
    expect(openSiteZip(zipOf({ "../index.html": "", "a/../../b.html": "" }))).toBe("no-page");
  });

  test.each([
    ["is empty", () => Buffer.alloc(0), "zip-broken"],
    ["is no zip", () => Buffer.from("<p>Hello"), "zip-broken"],
    ["is cut short", () => zipOf(LESSON_FILES).subarray(0, -30), "zip-broken"],
    ["is damaged", () => zipOf(LESSON_FILES).fill(0, 60, 90), "zip-broken"],
    ["unpacks to more than it says", () => withField(zipOf(LESSON_FILES), "size", 10), "zip-broken"],
    ["has a password", () => withField(zipOf(LESSON_FILES), "flags", 1), "zip-encrypted"],
    ["is huge", () => withField(zipOf(LESSON_FILES), "size", MAX_SITE_MB * 2 ** 20), "zip-too-large"],
    [
      "has too many files",
      () =>
        zipOf(Object.fromEntries(Array.from({ length: MAX_SITE_FILES + 1 }, (_, at) => [`${at}.html`, ""]))),
      "zip-too-many",
    ],
    ["has no page", () => zipOf({ "site.css": "" }), "no-page"],
  ])("that %s is refused with its cause", (_, zip, cause) => expect(openSiteZip(zip())).toBe(cause));

  test("that is damaged anywhere is refused, or gives only files as they were", () => {
    const sound = zipOf(LESSON_FILES);
    fc.assert(
      fc.property(fc.noBias(fc.nat(sound.length - 1)), fc.nat(255), (at, byte) => {
        const site = openSiteZip(Buffer.from(sound).fill(byte, at, at + 1));
        for (const bytes of typeof site === "string" ? [] : site.files.values())
          expect(Object.values(LESSON_FILES)).toContain(Buffer.from(bytes).toString());
      }),
      { numRuns: 500 },
    );
  });
});

describe.each([
  ["a zip", (files) => opened(zipOf(files)).files],
  ["a folder", (files) => `${folderOf({ "outside.css": "outside", ...under("in", files) })}/in`],
])("a page in %s", (_, rootOf) => {
  const files = { "site/unit/page.html": "", "site/css/a b.css": "found", "site/.secret.css": "hidden" };
  async function ask(link: string) {
    const folder = { root: rootOf(files), path: "site/unit/page.html" };
    const upload = { name: "page.html", body: Buffer.alloc(0), contentType: "text/html", folder };
    const { url, web, missing } = hostUpload(upload, null);
    const { body } = await web.fetchAsset(new URL(link, url).href, url, {});
    return { text: body.toString(), missing: [...missing] };
  }

  test.each(["../css/a b.css", "/css/a%20b.css?v=2", "/course/css/a b.css"])("finds %s", async (link) =>
    expect(await ask(link)).toEqual({ text: "found", missing: [] }),
  );

  test.each(["../../../outside.css", "/..%2Foutside.css", "/%2e%2e%5Coutside.css", "../.secret.css"])(
    "does not get %s, and is told so",
    async (link) => expect(await ask(link)).toEqual({ text: "", missing: [expect.stringMatching(/\.css$/)] }),
  );
});

function under(folder: string, files: Record<string, string>) {
  return Object.fromEntries(Object.entries(files).map(([path, body]) => [`${folder}/${path}`, body]));
}
