import { expect } from "vitest";
import { extractDocument, extractHtml } from "@/lib/page/document";

const URL_OF_PAGE = "https://www.example.org/science/tides";

export const SENTENCES = [
  "The tide is the slow rise and fall of the sea, and it happens about twice a day on most of the coasts of the world.",
  "It is caused by the pull of the Moon, which draws the water of the oceans towards itself as the Earth turns below it.",
  "When the Sun and the Moon stand in one line, their pulls add together, and the water climbs higher than at other times.",
];
export const PARAGRAPHS = SENTENCES.map((sentence) => `<p>${sentence}</p>`).join("");

/** An ordinary article with `inside` in the middle of its text. */
export function article(inside = "", { head = "", before = "", after = "" } = {}) {
  return `<!doctype html><html lang="en"><head><title>Tides | Sea School</title>${head}</head><body>${before}
    <nav><a href="/">Home</a> <a href="/about">About</a></nav>
    <article><h1>Tides</h1>${PARAGRAPHS}${inside}${PARAGRAPHS}</article>
    ${after}<footer>Copyright Sea School</footer></body></html>`;
}

export const read = (html: string) => extractHtml(html, URL_OF_PAGE);

export function pageOf(html: string, url = URL_OF_PAGE) {
  const reading = extractHtml(html, url);
  expect(reading.problem).toBeNull();
  return reading.page as NonNullable<typeof reading.page>;
}

/** The lines that `inside` adds to an ordinary article. */
export function linesAddedBy(inside: string, part: "text" | "prose" = "text", head = "") {
  return pageOf(article(inside, { head }))
    [part].split("\n")
    .filter((line) => !SENTENCES.includes(line));
}

export const readBytes = (body: Uint8Array | string, contentType: string) =>
  extractDocument({ body: Buffer.from(body), contentType, url: URL_OF_PAGE });
