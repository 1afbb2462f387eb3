// A book as one text: its chapters in reading order, with pictures, notes and contents.
import { posix } from "node:path";
import { EMBEDDED } from "../embedded";
import { LIMITS, Locked, TooComplex } from "../limits";
import type { Omission } from "../omissions";
import { titleKey } from "../title";
import { type Element, element, find, findAll, rawText, removeAll, textOf, toHtml } from "../tree";
import { type ChapterTools, chapterOf } from "./chapter";
import { type BookFiles, bookFilesOf, hasScheme, placeIn } from "./files";
import { type Chapter, linkChapters } from "./links";
import { anchorsIn } from "./marks";
import { type BookItem, type BookPackage, readPackage } from "./package";
import { type PictureSize, pictureSize } from "./picture";

const LONGEST_SIDE = 20_000;
const MOST_CSS = 200_000;
/** Before the many elements that only style a book are dropped. */
const MOST_RAW_ELEMENTS = 3 * LIMITS.elements;
/** For the tags that a parser adds. */
const SPARE_ELEMENTS = 1000;
/** With less text than this, what can be read of a book is only its front pages. */
const FEWEST_CHARACTERS = 200;

/** `omit` notes what is left out. */
type Reading = { files: BookFiles; book: BookPackage; omit(code: Omission["code"], name: string): void };

/** Ciphertext is full of control characters. */
const isMarkup = (text: string): boolean =>
  text.includes("<") && (text.slice(0, 1000).match(/[^\P{Cc}\s]/gu)?.length ?? 0) < 10;

function toolsFor({ files, book, omit }: Reading): ChapterTools {
  const sheets = new Map<string, string>();
  return {
    stylesheet(path) {
      if (!sheets.has(path)) sheets.set(path, files.text(path)?.slice(0, MOST_CSS) ?? "");
      return sheets.get(path) as string;
    },
    isPicture: (path) => book.usable(path, ["picture"]).kind === "picture",
    picture(path, { alt = "", width = "", height = "", class: classes = "" }, drawing) {
      const file = encodeURIComponent(drawing === undefined ? book.usable(path, ["picture"]).path : path);
      const src = `${EMBEDDED}${file}${drawing === undefined ? "" : `#${drawing}`}`;
      return element("img", [], { src, alt, width, height, class: classes });
    },
    leaveOut: (name) => omit("unsupported", name),
  };
}

/** Gives each picture its size, so that the text does not move when it loads, and takes out those that cannot be shown. */
async function measurePictures(content: Element, { files, omit }: Reading): Promise<void> {
  const sizes = new Map<string, PictureSize | null>();
  const lost = new Set<Element>();
  for (const picture of findAll(content, ({ attributes }) => attributes.src?.startsWith(EMBEDDED) === true)) {
    const { src = "", alt = "" } = picture.attributes;
    const [file = "", drawing] = src.slice(EMBEDDED.length).split("#");
    const path = decodeURIComponent(file);
    const [width = 0, height = 0] = ["width", "height"].map((side) =>
      Math.max(0, Number(picture.attributes[side]?.replace(/px$/, "")) || 0),
    );
    if (!drawing && !sizes.has(path)) {
      const bytes = files.picture(path);
      sizes.set(path, bytes && (await pictureSize(bytes)));
    }
    const size = drawing ? { width, height } : sizes.get(path);
    if (!size) {
      omit("missing-pictures", posix.basename(path));
      lost.add(picture);
      continue;
    }
    const stated = width / size.width || height / size.height || 1;
    const scale = Math.min(stated, LONGEST_SIDE / Math.max(size.width, size.height));
    const scaled = (side: number): string => `${Math.max(1, Math.round(side * scale))}`;
    picture.attributes = { src, alt, width: scaled(size.width), height: scaled(size.height) };
  }
  removeAll(content, (found) => lost.has(found));
}

/** Files that the text links to belong to the book, even if its spine forgets them. */
function linkedFrom({ path, content }: Chapter, { files, book }: Reading): BookItem[] {
  return findAll(
    content,
    ({ attributes: { href } }) => href !== undefined && !href.startsWith("#") && !hasScheme(href),
  )
    .map(({ attributes }) => book.usable(placeIn(path, attributes.href as string).path, ["page"]))
    .filter((item) => item.kind === "page" && files.find(item.path));
}

function nameIn({ contents }: BookPackage, path: string): string {
  return contents.find((entry) => entry.path === path)?.title || posix.basename(path);
}

const countElements = (content: Element): number => findAll(content, () => true).length + 1;

/** A chapter that is past a limit gives "too-complex". */
function contentOf(
  { path, kind }: BookItem,
  { files, book, omit }: Reading,
  tools: ChapterTools,
): Element | Omission["code"] | "too-complex" {
  if (kind === "picture") return element("section", [element("p", [tools.picture(path, {})])]);
  if (kind === "other") return files.find(path) ? "unsupported" : "damaged";
  const whole = files.text(path);
  const text = whole ?? files.text(path, true);
  if (text === null || !isMarkup(text)) return book.isLocked(path) ? "locked" : "damaged";
  if (whole === null) omit("damaged", nameIn(book, path));
  try {
    return chapterOf(text, path, tools);
  } catch (error) {
    if (error instanceof TooComplex) return "too-complex";
    throw error;
  }
}

function readChapters(reading: Reading): Chapter[] {
  const { files, book, omit } = reading;
  const tools = toolsFor(reading);
  const queue = new Map(book.spine.map((item) => [item.path, item]));
  const chapters: Chapter[] = [];
  const faults: string[] = [];
  let [elements, characters] = [0, 0];
  for (const item of queue.values()) {
    const { path } = item;
    if (elements > MOST_RAW_ELEMENTS || !files.hasRoomFor(path)) {
      faults.push("too-complex");
      omit("too-long", nameIn(book, path));
      break;
    }
    const content = contentOf(item, reading, tools);
    if (typeof content === "string") {
      faults.push(content);
      omit(content === "too-complex" ? "unsupported" : content, nameIn(book, path));
      continue;
    }
    elements += countElements(content);
    characters += rawText(content).replace(/\s+/g, "").length;
    chapters.push({ path, content });
    for (const linked of linkedFrom({ path, content }, reading))
      if (!queue.has(linked.path)) queue.set(linked.path, linked);
  }
  const isBare = characters < FEWEST_CHARACTERS;
  const locked = faults.filter((fault) => fault === "locked").length;
  // A shop leaves the cover and the title page open.
  if (locked > chapters.length || (locked > 0 && isBare)) throw new Locked("The book has DRM.");
  if (isBare && faults.includes("too-complex")) throw new TooComplex("No chapter is within the limits.");
  if (characters === 0 && (book.lost || faults.includes("damaged"))) throw new Error("Nothing can be read.");
  return chapters;
}

/** As many chapters as the reader can open. */
function withinLimits(chapters: Chapter[], { book, omit }: Reading): Element[] {
  let [elements, characters] = [SPARE_ELEMENTS, 0];
  const kept: Element[] = [];
  for (const { path, content } of chapters) {
    elements += countElements(content);
    characters += toHtml(content).length;
    if (elements > LIMITS.elements || characters > LIMITS.epubCharacters) {
      if (kept.length === 0) throw new TooComplex("The first chapter is too long.");
      omit("too-long", nameIn(book, path));
      break;
    }
    kept.push(content);
  }
  return kept;
}

/** The reader shows the title above the text. */
function dropTitle(content: Element, title: string): void {
  const heading = find(content, ({ tag }) => tag === "h1");
  if (
    heading &&
    title &&
    titleKey(textOf(heading)) === titleKey(title) &&
    !find(heading, ({ tag }) => tag === "img")
  )
    heading.children = anchorsIn(heading);
}

/** Throws if the book is locked or too large, or if nothing of it can be read. */
export async function extractEpub(
  body: Uint8Array,
): Promise<{ title: string; content: Element; omissions: Omission[] }> {
  const omitted = new Map<Omission["code"], Set<string>>();
  const omit: Reading["omit"] = (code, name) =>
    void omitted.set(code, (omitted.get(code) ?? new Set()).add(name));
  const files = bookFilesOf(body);
  const book = readPackage(files);
  const reading = { files, book, omit };
  if (book.lost) omit("damaged", posix.basename(book.lost));
  const chapters = readChapters(reading);
  const contents = chapters.map(({ content }) => content);
  await measurePictures(element("div", contents), reading);
  dropTitle(element("div", contents.slice(0, 2)), book.title);
  linkChapters(chapters, book.contents, files);
  const content = element("div", withinLimits(chapters, reading));
  const omissions = [...omitted].map(([code, names]) => ({ code, names: [...names] }));
  return { title: book.title, content, omissions };
}
