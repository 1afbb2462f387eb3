// Measures the extraction of every PDF in a folder, against what Poppler (`pdftotext`, `pdfimages`) finds in it.
// Usage: npx tsx tests/eval/pdf-folder.ts FOLDER [--list]. docs/pdf.md explains the figures.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import sharp from "sharp";
import { extractDocument } from "@/lib/page/document";
import { EMBEDDED } from "@/lib/page/embedded";
import { parseHtml } from "@/lib/page/parse";
import { pdfPicture } from "@/lib/page/pdf/picture";
import { find, findAll, textOf } from "@/lib/page/tree";
import { kindOf } from "@/lib/vocabulary/lexicon";

const poppler = (tool: string, ...args: string[]) =>
  execFileSync(tool, args, {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    stdio: ["ignore", "pipe", "ignore"],
  }).normalize("NFKC");
const isWord = (word: string) => ["word", "capitalised"].includes(kindOf(word));
const wordsOf = (text: string) => text.toLowerCase().match(/\p{L}+(?:-\p{L}+)*/gu) ?? [];
const CAPTION = /^fig(?:ure|\.) ?(\d+(?:[.–-]\d+)*)(?:\s*:|\.\s+[A-Z(])/i;

/** Words that the document spells within a line, where no break can have changed them. */
function spelledWords(reference: string) {
  return new Set(wordsOf(reference.replace(/\S*[-‐\u00ad]\n\f?\S*/g, " ")));
}

function wordFaults(prose: string, reference: string) {
  const spelled = spelledWords(reference);
  const words = wordsOf(prose);
  const cuts = (word: string) => [...word].map((_, at) => [word.slice(0, at), word.slice(at)]);
  const welded = words.filter(
    (word) =>
      !spelled.has(word) &&
      !isWord(word) &&
      cuts(word).some(
        ([a, b]) => spelled.has(`${a}-${b}`) || (a.length > 2 && b.length > 2 && isWord(a) && isWord(b)),
      ),
  );
  const split = [...prose.matchAll(/(?<![\p{L}'’-])(\p{L}{2,})(?=(-?\s|-)(\p{Ll}{2,}))/gu)].flatMap(
    ([, start, gap, end]) => {
      const [a, whole] = [start.toLowerCase(), (start + end).toLowerCase()];
      const isCut =
        gap === "-"
          ? isWord(whole) && !spelled.has(`${a}-${end}`)
          : isWord(whole) || (gap !== " " && gap !== "\n");
      const areWords =
        gap.length === 1
          ? kindOf(a) && kindOf(end) && (gap !== "-" || (isWord(a) && isWord(end)))
          : /^(?:and|or|to)$/.test(end);
      return isCut && !areWords ? [start + gap + end] : [];
    },
  );
  const leftOpen = prose.match(/\p{Ll}{2}-\n(?!\p{Ll}{2})/gu) ?? [];
  // A name such as "data1" is used again, and a note's mark is not.
  const marked = [
    ...prose.matchAll(/(?<![\w./-])(\p{L}\p{Ll}{2,})[.,]?(?:\d{1,2}|[*∗†‡§])(?=[.,;]?(?:\s|$))/gu),
  ];
  const glued = marked.flatMap(([token, word]) =>
    isWord(word.toLowerCase()) && prose.indexOf(token) === prose.lastIndexOf(token) ? [token] : [],
  );
  const loose = prose.match(/\p{L}{2,}[´¨ˆ˜ˇ¸\ufffd]\p{L}*|[´¨ˆ˜ˇ¸\ufffd]\p{L}{2,}/gu) ?? [];
  return { words: words.length, welded, split: [...split, ...leftOpen], glued: [...glued, ...loose] };
}

/** The pages with a bitmap of an inch or more each way that is no logo, and the numbers of the figures' captions. */
function figuresIn(file: string, reference: string) {
  const bitmaps = poppler("pdfimages", "-list", file)
    .split("\n")
    .slice(2)
    .map((line) => line.trim().split(/\s+/))
    .filter((row) => row[2] === "image")
    .map((row) => ({ page: Number(row[0]), id: row[10], sides: [row[3] / row.at(-4), row[4] / row.at(-3)] }));
  const isLogo = ({ id }) =>
    new Set(bitmaps.filter((other) => other.id === id).map(({ page }) => page)).size > 2;
  const isScan = ({ sides }) => sides[0] * sides[1] > 50;
  const pages = bitmaps
    .filter((one) => Math.min(...one.sides) >= 1 && !isLogo(one) && !isScan(one))
    .map(({ page }) => page);
  const lines = reference.split(/[\n\f]/);
  // A sentence may end with "Figure 2." at the start of a line.
  const captions = lines.flatMap((line, at) =>
    / (?:in|see|of|and|by|to|from|on)$/.test(lines[at - 1] ?? "") ? [] : (CAPTION.exec(line)?.[1] ?? []),
  );
  return { pages: [...new Set(pages)], captions: [...new Set(captions)] };
}

async function lostFigures(file: string, html: string, reference: string) {
  const { pages, captions } = figuresIn(file, reference);
  const root = find(parseHtml(html), ({ tag }) => tag === "div");
  const [body, shownPages, shownCaptions] = [readFileSync(file), new Set(), new Set()];
  for (const [at, block] of root.children.entries()) {
    const ref =
      block.tag === "figure" && find(block, ({ tag }) => tag === "img").attributes.src.slice(EMBEDDED.length);
    const [caption = block] = findAll(block, ({ tag }) => tag === "figcaption" || tag === "caption");
    const number = CAPTION.exec(textOf(caption))?.[1];
    const page = ref && Number.parseInt(ref, 10);
    if (ref && (number || (pages.includes(page) && !shownPages.has(page)))) {
      const picture = await pdfPicture(body, ref);
      if (!picture || (await sharp(picture).stats()).channels.every(({ stdev }) => stdev < 1)) continue;
      shownPages.add(page);
    }
    // A listing or a table that is captioned as a figure is kept as text.
    const isByText = [root.children[at - 1], block].some((near) => ["pre", "table"].includes(near?.tag));
    if (ref || isByText) shownCaptions.add(number);
  }
  const lost = [
    ...pages.filter((page) => !shownPages.has(page)).map((page) => `page ${page}`),
    ...captions.filter((number) => !shownCaptions.has(number)).map((number) => `figure ${number}`),
  ];
  return { figures: pages.length + captions.length, lost };
}

const { values, positionals } = parseArgs({ options: { list: { type: "boolean" } }, allowPositionals: true });
const [folder] = positionals;
if (!folder) throw new Error("Name a folder of PDFs.");
const results = [];
for (const name of readdirSync(folder).filter((file) => file.endsWith(".pdf"))) {
  const file = join(folder, name);
  const { page, problem } = await extractDocument({
    body: readFileSync(file),
    contentType: "application/pdf",
    url: "",
    whole: true,
  });
  if (!page) {
    console.log(`${name}: refused as ${problem}`);
    continue;
  }
  const reference = poppler("pdftotext", "-raw", file, "-");
  const result = { ...wordFaults(page.prose, reference), ...(await lostFigures(file, page.html, reference)) };
  results.push(result);
  const faults = ["lost", "welded", "split", "glued"].filter((kind) => result[kind].length > 0);
  const shown = faults.map(
    (kind) => `${kind} ${values.list ? JSON.stringify(result[kind].slice(0, 12)) : ""}${result[kind].length}`,
  );
  console.log(`${name}: ${result.words} words, ${result.figures} figures. ${shown.join(", ")}`);
}

const total = (amount: (result) => number, some = results) =>
  some.reduce((sum, result) => sum + amount(result), 0);
const illustrated = results.filter(({ figures }) => figures > 0);
const [words, figures] = [total((one) => one.words), total((one) => one.figures)];
const faultsOf = ({ welded, split, glued }) => welded.length + split.length + glued.length;
const rate = (count: number) => `${count} (${((2000 * count) / words).toFixed(2)} in 2,000)`;
console.log(`
Files read                        ${results.length}, with ${words} words
Files that keep all their figures ${total(({ lost }) => Number(lost.length === 0), illustrated)} of ${illustrated.length}
Figures kept                      ${figures - total(({ lost }) => lost.length)} of ${figures}
Words welded                      ${rate(total(({ welded }) => welded.length))}
Words split                       ${rate(total(({ split }) => split.length))}
Words glued to a mark or accent   ${rate(total(({ glued }) => glued.length))}
All three                         ${rate(total(faultsOf))}
Files with under 1 in 2,000       ${total((one) => Number(2000 * faultsOf(one) < one.words))} of ${results.length}`);
