import MarkdownIt from "markdown-it";
import footnotes from "markdown-it-footnote";
import { wordSet } from "@/lib/text/word-set";
import { takeFigures } from "./figures";
import { LIMITS, TooComplex } from "./limits";
import { parseHtml } from "./parse";
import { splitLines } from "./plain-text";
import { resolveAddresses, tidy } from "./tidy";
import { type Element, element, find, findAll, isHeading, textOf } from "./tree";
import type { FileText } from "./types";
import { visibleBody } from "./visible";

/** The settings that site generators and note apps put first, in YAML or TOML. */
const FRONT_MATTER =
  /^(---|\+\+\+) *\n(?=(?:#.*\n|\n){0,20}[\w-]+ *[:=])([\s\S]{0,20000}?)\n(?:\1|\.\.\.) *(?:\n|$)/;
const TITLE_SETTING = /^title *[:=] *(["']?)([^\s>|].{0,300}?)\1 *$/im;
const NEED_NO_END = wordSet(
  "a area base br col dd div dt embed hr img input li link meta p source td th tr track wbr",
);

// Any address may pass here: `resolveAddresses` keeps only the safe ones.
const markdown = Object.assign(new MarkdownIt({ html: true, maxNesting: LIMITS.markdownDepth + 2 }), {
  validateLink: () => true,
}).use(footnotes);

/** CommonMark with tables, strikethrough and footnotes. Throws `TooComplex`. */
export function extractMarkdown(source: string, url: string): FileText {
  const text = splitLines(source).join("\n");
  const [frontMatter = "", , settings = ""] = FRONT_MATTER.exec(text) ?? [];
  const notes = {};
  const tokens = markdown.parse(text.slice(frontMatter.length), notes);
  // Past its own limit the parser would drop the text without a word.
  if (tokens.some(({ level }) => level > LIMITS.markdownDepth))
    throw new TooComplex("The text is nested too deeply.");
  const html = withStrayTagsAsText(markdown.renderer.render(tokens, markdown.options, notes));
  const content = element("div", visibleBody(parseHtml(`<body>${html}`), "").children);

  const opening = find(content, isHeading);
  const title = TITLE_SETTING.exec(settings)?.[2] ?? (opening?.tag === "h1" ? textOf(opening) : "");
  nameHeadings(content);
  resolveAddresses(content, url, url);
  // On a copy, as none of an author's own pictures is clutter.
  const figures = takeFigures(structuredClone(content));
  tidy(content, title);
  return { title, content, figures };
}

/** A tag that is never closed is a mention, as in "write <name> here". As a tag it would vanish, or hide all after it. */
function withStrayTagsAsText(html: string): string {
  const lastEnds = new Map(
    [...html.matchAll(/<\/([a-z][\w-]*)>/gi)].map((end) => [end[1]?.toLowerCase(), end.index]),
  );
  lastEnds.set("!--", html.lastIndexOf("-->"));
  return html.replace(/<([a-z][\w-]*|!--)(?![^<>]{0,1000}\/>)/gi, (opening, name: string, at: number) => {
    const tag = name.toLowerCase();
    return NEED_NO_END.has(tag) || (lastEnds.get(tag) ?? -1) > at ? opening : `&lt;${name}`;
  });
}

/** Gives headings the ids that GitHub does, which a table of contents links to. */
function nameHeadings(content: Element): void {
  const uses = new Map<string, number>();
  for (const heading of findAll(content, isHeading)) {
    const slug = textOf(heading)
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-");
    const earlier = uses.get(slug) ?? 0;
    uses.set(slug, earlier + 1);
    heading.attributes.id ??= earlier > 0 ? `${slug}-${earlier}` : slug;
  }
}
