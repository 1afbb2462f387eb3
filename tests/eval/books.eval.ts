// The EPUBs in the folder that EPUB_FOLDER names, as the reader has them, against the same files in Chromium.
import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { unzipSync } from "fflate";
import type { Browser } from "playwright-core";
import { markUp } from "@/lib/gloss/markup";
import { extractDocument } from "@/lib/page/document";
import { embeddedPicture } from "@/lib/page/embedded-picture";
import { launchTestBrowser } from "../support/browser";
import type { Figure } from "./main";

const ORIGIN = "http://book.invalid/";
const TYPES = {
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".opf": "application/xml",
  ".xml": "application/xml",
};

// As strings, so that no helper of the TypeScript compiler's is sent to the page with them.
const SPINE = `(async () => {
  const open = async (url) => new DOMParser().parseFromString(await (await fetch(url)).text(), "application/xml");
  const url = new URL((await open(location.href)).querySelector("rootfile").getAttribute("full-path"), new URL("..", location.href));
  const book = await open(url);
  return [...book.querySelectorAll("itemref")].map((one) => book.getElementById(one.getAttribute("idref")))
    .filter((item) => item?.getAttribute("media-type").includes("html")).map((item) => new URL(item.getAttribute("href").split("#")[0], url).href);
})()`;
/** A person sees a mark as apart from its word: it is raised, or a link, or floats in the margin. */
const SEEN = `(() => {
  const marks = [...document.querySelectorAll("sup, a, span")].filter((one) => {
    if (!/^\\W*\\d+\\W*$/.test(one.textContent)) return false;
    const { verticalAlign, float, position } = getComputedStyle(one);
    return one.hasAttribute("href") || verticalAlign === "super" || float !== "none" || position === "absolute";
  });
  for (const mark of marks) mark.textContent = " " + mark.textContent + " ";
  const isShown = (one) => one.checkVisibility() && one.getBoundingClientRect().width > 1;
  const pictures = [...document.images].filter((one) => one.naturalWidth > 1 && isShown(one)).map((one) => one.src);
  const drawings = [...document.querySelectorAll("svg:not(svg *)")].filter(isShown).length;
  const hidden = [...document.querySelectorAll("body *")].filter((one) => getComputedStyle(one).display === "none" && one.parentElement.checkVisibility());
  return { text: document.body?.innerText ?? "", hidden: hidden.map((one) => one.textContent).join(" "), pictures, drawings };
})()`;

async function inChromium(browser: Browser, body: Buffer) {
  const files = unzipSync(body);
  const page = await browser.newPage({ bypassCSP: true });
  await page.route("**", (route) => {
    const url = route.request().url();
    const path = url.startsWith(ORIGIN) ? decodeURIComponent(new URL(url).pathname.slice(1)) : "";
    if (!files[path]) return route.abort();
    const contentType =
      route.request().isNavigationRequest() && path !== "mimetype"
        ? "application/xhtml+xml"
        : TYPES[extname(path)];
    const headers = { "content-security-policy": "script-src 'none'" };
    return /\.js$/.test(path)
      ? route.abort()
      : route.fulfill({ body: Buffer.from(files[path]), contentType, headers });
  });
  await page.goto(ORIGIN + Object.keys(files).find((name) => name.endsWith("META-INF/container.xml")));
  const pages = [];
  for (const url of new Set<string>(await page.evaluate(SPINE))) {
    if (!files[decodeURIComponent(url.slice(ORIGIN.length))]) continue;
    await page.goto(url);
    pages.push(await page.evaluate(SEEN));
  }
  await page.close();
  return pages;
}

const wordsOf = (text: string) =>
  (
    text
      .replace(/[\u00ad\u2060\ufeff]/g, "")
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  ).filter((word) => /\p{L}/u.test(word));

/** What `some` holds more often than `others` does. */
function beyond(some: string[], others: string[]) {
  const left = new Map<string, number>();
  for (const one of others) left.set(one, (left.get(one) ?? 0) + 1);
  return some.filter((one) => left.set(one, (left.get(one) ?? 0) - 1).get(one) < 0);
}

async function measure(browser: Browser, body: Buffer) {
  const seen = await inChromium(browser, body);
  const { page } = await extractDocument({
    body,
    contentType: "application/epub+zip",
    url: ORIGIN,
    whole: true,
  });
  const html = page?.html ?? "";
  const parts = Array.from({ length: markUp(html, 1).parts }, (_, at) => markUp(html, at + 1));
  const written = parts.flatMap(({ words, after }) => [...words.map(({ before }) => before), after]).join("");
  const refs = [...written.matchAll(/src="api\/picture\?&amp;ref=([^"]*)/g)].map(([, ref]) =>
    decodeURIComponent(ref),
  );
  const decodes = new Map<string, boolean>();
  for (const ref of new Set(refs)) decodes.set(ref, (await embeddedPicture(body, ref)) !== null);
  const shown = refs.filter((ref) => decodes.get(ref)).map(decodeURIComponent);

  const pictures = seen
    .flatMap((one) => one.pictures)
    .filter((url) => url.startsWith(ORIGIN))
    .map((url) => decodeURIComponent(url.slice(ORIGIN.length)));
  const drawings = seen.reduce((sum, one) => sum + one.drawings, 0);
  const [theirs, ours] = [
    wordsOf(seen.map(({ text }) => text).join("\n")),
    wordsOf(parts.map(({ text }) => text).join("\n")),
  ];
  return {
    opens: page !== null,
    figures: pictures.length + drawings,
    lostFigures: beyond(pictures, shown).length + Math.max(0, drawings - beyond(shown, pictures).length),
    words: ours.length,
    // A word that a style hides is still spelt as the book has it.
    wrong: beyond(beyond(ours, theirs), wordsOf(seen.map(({ hidden }) => hidden).join(" "))),
    seenWords: theirs.length,
    lost: beyond(theirs, wordsOf(page?.text ?? "")),
  };
}

export default async function evaluate(): Promise<Figure[]> {
  const folder = process.env.EPUB_FOLDER;
  if (!folder) {
    console.log("  Not run: set EPUB_FOLDER to a folder of EPUBs.");
    return [];
  }
  const browser = await launchTestBrowser();
  const books = [];
  for (const name of readdirSync(folder).filter((file) => file.endsWith(".epub"))) {
    const book = await measure(browser, readFileSync(join(folder, name)));
    const some = (words: string[]) => `${words.length} (${[...new Set(words)].slice(0, 6).join(" ")})`;
    console.log(
      `  ${name}: ${book.lostFigures} of ${book.figures} figures lost; of ${book.words} words, wrong ${some(book.wrong)}, lost ${some(book.lost)}`,
    );
    books.push(book);
  }
  await browser.close();

  const sum = (count) => books.reduce((total, book) => total + count(book), 0);
  const share = (part: number, whole: number, per = 1) => ({
    value: (per * part) / whole,
    note: `${part} of ${whole}`,
  });
  const illustrated = books.filter(({ figures }) => figures > 0);
  return [
    {
      name: "Books that open",
      ...share(
        sum(({ opens }) => opens),
        books.length,
      ),
    },
    {
      name: "Books that keep all their figures",
      ...share(illustrated.filter(({ lostFigures }) => lostFigures === 0).length, illustrated.length),
      atLeast: 0.95,
    },
    {
      name: "Figures kept",
      ...share(
        sum(({ figures, lostFigures }) => figures - lostFigures),
        sum(({ figures }) => figures),
      ),
    },
    {
      name: "Words welded, split or glued to a mark, in 2,000",
      ...share(
        sum(({ wrong }) => wrong.length),
        sum(({ words }) => words),
        2000,
      ),
      atMost: 1,
    },
    {
      name: "Words lost, in 2,000",
      ...share(
        sum(({ lost }) => lost.length),
        sum(({ seenWords }) => seenWords),
        2000,
      ),
      better: "lower",
    },
  ];
}
